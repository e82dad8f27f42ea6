"""How latency grows with a message's intents, a grammar's intents and a list's values.

The grammars are made up here, and the messages are their sentences with noise and a slip.
"""

from __future__ import annotations

import itertools
import json
import random
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from benchmarks.suites import ROOT, SEED
from proword import Parser
from proword.evaluate import Case, run_cases
from proword.fit.noise import Noise
from proword.grammar import Grammar, load_grammar, read_grammar
from proword.grammar.sampling import Sampler
from proword.language import load_language

Setup = tuple[Callable[[], Grammar], list[Case]]

_SYLLABLES = [first + vowel for first in "bdfgklmnprstvz" for vowel in "aeiou"]
_ENDINGS = ("road", "street", "lane", "park", "hall")
_BRIEF = 100


def measure_growth(axis: str, size: int, messages: int) -> dict[str, Any]:
    """Loading counts reading the grammar, and a first message."""
    read, (first, *cases) = AXES[axis][0](size, messages + 1)
    started = time.perf_counter()
    parser = Parser(read())
    parser.parse(first.text, **first.context)
    load_seconds = time.perf_counter() - started
    outcomes = list(run_cases(parser.parse, cases))
    return {
        "axis": axis,
        "size": size,
        "median_ms": 1000 * statistics.median(outcome.seconds for outcome in outcomes),
        "load_seconds": load_seconds,
        "exact": statistics.mean(outcome.is_exact for outcome in outcomes),
        "refused": sum(bool(outcome.error) for outcome in outcomes),
    }


def noisy_cases(grammar: Grammar) -> Iterator[Case]:
    """Brief ones, of one intent each."""
    sampler, noise = Sampler(grammar, SEED), Noise(load_language(grammar.language), SEED)
    while True:
        sample = sampler.sample()
        if len(sample.text) < _BRIEF and not sample.meaning.frame.retracts:
            yield Case(noise.say(sample.text), [sample.form])


def _clauses(name: str) -> Callable[[int, int], Setup]:
    def setup(size: int, count: int) -> Setup:
        path = ROOT / "grammars" / name
        # Free text that runs to the end would take the rest of the message.
        single = (c for c in noisy_cases(load_grammar(path)) if "text" not in c.logical_forms[0])
        groups = (list(itertools.islice(single, size)) for _ in range(count))
        return lambda: load_grammar(path), [
            Case(" and then ".join(c.text for c in group), [c.logical_forms[0] for c in group])
            for group in groups
        ]

    return setup


def _intents(size: int, count: int) -> Setup:
    """Each verb is shared by several intents, and so is each noun."""
    draw, side = random.Random(SEED), round(size**0.5) + 1
    verbs, nouns, places = (_words(draw, number) for number in (side, side, 10))
    intents = {
        f"{verb}_{noun}": {"sentences": [f"{verb} the {noun} [near {{place}}] [to {{number}}]"]}
        for verb, noun in draw.sample(list(itertools.product(verbs, nouns)), size)
    }
    text = json.dumps({"intents": intents, "lists": {"place": {"values": places}}})
    cases = list(itertools.islice(noisy_cases(read_grammar(text)), count))
    return lambda: read_grammar(text), cases


def _values(size: int, count: int) -> Setup:
    draw = random.Random(SEED)
    names = _names(draw, size)
    cases = [_asking_for(draw, names) for _ in range(count)]
    return lambda: read_grammar(_directory({"values": names})), cases


def _runtime_values(size: int, count: int) -> Setup:
    draw, cases = random.Random(SEED), []
    for names in (_names(draw, size) for _ in range(count)):
        case = _asking_for(draw, names)
        cases.append(Case(case.text, case.logical_forms, context={"lists": {"place": names}}))
    return lambda: read_grammar(_directory({"runtime": True})), cases


def _directory(place: dict[str, Any]) -> str:
    intents = {
        "visit": {"sentences": ["(drive | walk) to {place}"]},
        "avoid": {"sentences": ["stay away from {place}"]},
    }
    return json.dumps({"intents": intents, "lists": {"place": place}})


def _asking_for(draw: random.Random, names: Sequence[str]) -> Case:
    """Never word for word the grammar's, and half the time with a letter doubled."""
    name = said = draw.choice(names)
    if draw.random() < 0.5:
        said = name[:3] + name[2:]
    carrier = draw.choice(load_language("en").carriers)
    return Case(f"{carrier} drive over to {said}", [{"intent": "visit", "place": name}])


def _words(draw: random.Random, count: int) -> list[str]:
    words: dict[str, None] = {}
    while len(words) < count:
        words["".join(draw.choices(_SYLLABLES, k=draw.randint(3, 4)))] = None
    return list(words)


def _names(draw: random.Random, count: int) -> list[str]:
    """Of one or two words, with some words shared by many, as in a real directory."""
    shared = _words(draw, round(count**0.5))
    return [
        " ".join([own, *draw.choice([[], [draw.choice(shared)], [draw.choice(_ENDINGS)]])])
        for own in _words(draw, count)
    ]


AXES: dict[str, tuple[Callable[[int, int], Setup], tuple[int, ...]]] = {
    "Intents in a message, robot.yml": (_clauses("robot.yml"), (1, 3, 10, 30)),
    "Intents in a message, contact_reports": (_clauses("contact_reports"), (1, 3, 10, 30)),
    "Intents in a grammar": (_intents, (10, 100, 500, 2_000)),
    "Values in a list": (_values, (10, 1_000, 10_000, 100_000)),
    "Values in a runtime list, new with each message": (_runtime_values, (10, 100, 1_000, 10_000)),
}
"""Each with what makes a grammar and cases of a size, and its sizes."""
