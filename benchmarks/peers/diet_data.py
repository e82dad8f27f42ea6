"""Rasa training data from samples of a grammar, labelled as a careful Rasa user would."""

from __future__ import annotations

import itertools
import random
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from unicode_rbnf import RbnfEngine

from benchmarks.suites import SEED
from proword.evaluate.samples import draw_clauses
from proword.grammar import Grammar
from proword.grammar.meaning import Fill, Meaning
from proword.grammar.sampling import Sample, Sampler

INTENT_JOINER = "+"

_JOINERS = (" ", " and ", " then ", " and then ")
# A label is learned only if it is seen, so the more intents there are, the fewer one can join.
_MOST_INTENTS_TO_JOIN = {3: 12, 2: 40}
_EXAMPLES_AN_INTENT = 2


def training_data(grammar: Grammar, count: int, lists: Mapping[str, Any]) -> dict[str, Any]:
    """About `count` messages, half of them joined where labels allow it, and lookup tables."""
    joinable = (n for n, most in _MOST_INTENTS_TO_JOIN.items() if len(grammar.intents) <= most)
    joined = max(joinable, default=1)
    if joined == 1:
        sampler = Sampler(grammar, SEED)
        rounds = max(_EXAMPLES_AN_INTENT, count // len(sampler.intents))
        messages = [[sampler.sample(intent)] for intent in sampler.intents * rounds]
    else:
        messages = [
            *itertools.islice(draw_clauses(grammar, 1, SEED, lists), count // 4),
            *itertools.islice(draw_clauses(grammar, joined, SEED + 1, lists), count * 3 // 4),
        ]
    voice = _Voice(grammar.language)
    tables = [
        {"name": name, "elements": [said for value in values.values for said in value.spoken]}
        for name, values in grammar.lists.items()
        if values.values
    ]
    examples = [_example(clauses, voice) for clauses in messages]
    return {"rasa_nlu_data": {"common_examples": examples, "lookup_tables": tables}}


def write_label(intents: Iterable[str]) -> str:
    """As "a__2+b__1". DIET adds up a label's parts, so it cannot learn a+b+a, or a+b from b+a."""
    counts = sorted(Counter(intents).items())
    return INTENT_JOINER.join(f"{name}__{count}" for name, count in counts)


def read_label(label: str) -> list[str]:
    """No intents for Rasa's fallback."""
    parts = re.findall(r"([^+]+)__(\d+)", label)
    return [name for name, count in parts for _ in range(int(count))]


class _Voice:
    """Samples write numbers in figures. People also say them as words, and digit by digit."""

    def __init__(self, language: str) -> None:
        self.random = random.Random(SEED)
        self._engine = RbnfEngine.for_language(language)

    def say(self, text: str) -> str:
        if not re.fullmatch(r"[\d:]+", text):
            return text
        figures = text.replace(":", "")
        ways = [text, self._words(figures), " ".join(map(self._words, figures))]
        return self.random.choice(ways)

    def _words(self, figures: str) -> str:
        return str(self._engine.format_number(int(figures)).text).replace("-", " ")


def _example(clauses: list[Sample], voice: _Voice) -> dict[str, Any]:
    text, entities = "", []
    for group, clause in enumerate(clauses, start=1):
        text += voice.random.choice(_JOINERS) if text else ""
        written = 0
        for path, fill in _said_values(clause.meaning):
            start, end = fill.span or (written, written)
            text += clause.text[written:start]
            said = voice.say(clause.text[start:end])
            entities.append(
                {"start": len(text), "end": len(text) + len(said), "value": said}
                | {"entity": fill.kind, "group": str(group)}
                | ({"role": path} if path != fill.kind else {})
            )
            text, written = text + said, end
        text += clause.text[written:]
    label = write_label(clause.meaning.frame.name for clause in clauses)
    return {"text": text, "intent": label, "entities": entities}


def _said_values(meaning: Meaning, path: str = "") -> Iterator[tuple[str, Fill]]:
    """Each value that has words, with the dotted path of its slot."""
    for fill in meaning.fills:
        # The pieces of a joined part all belong to the slot that holds the part.
        is_piece = meaning.frame.join is not None
        own_path = path if is_piece else f"{path}.{fill.slot}".lstrip(".")
        if isinstance(fill.value, Meaning):
            yield from _said_values(fill.value, own_path)
        elif fill.span:
            yield own_path, fill
