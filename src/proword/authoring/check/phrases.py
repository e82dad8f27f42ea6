"""A finite set of phrases for each list, which shows where it meets other lists and keywords."""

from __future__ import annotations

import functools
import math
from collections import defaultdict
from collections.abc import Iterator

from proword.grammar import Grammar, ValueList
from proword.grammar.expressions import Choice, Words, walk
from proword.grammar.values import admit
from proword.language import Language, load_language
from proword.lexicon.terms import Phrase, terms_of
from proword.lexicon.weights import NUMBER_PREFIX

_SHORT_LIST = 200
_NUMERIC = ("number", "ordinal", "duration")


class Phrasebook:
    """Phrases are tuples of words, spelled as the parser compares them: "five" is "5"."""

    def __init__(self, grammar: Grammar) -> None:
        self._language = load_language(grammar.language)
        self.words = functools.cache(self._words)
        keywords = {
            word
            for frame in grammar.frames.values()
            for node in walk(Choice(frame.templates))
            if isinstance(node, Words)
            for word in self.words(node.text)
        }
        listed = {
            name: [self.words(spoken) for entry in each.values for spoken in entry.spoken]
            for name, each in grammar.lists.items()
        }
        common = keywords.union(
            *(phrase for each in listed.values() if len(each) <= _SHORT_LIST for phrase in each)
        )
        owners: dict[Phrase, list[str]] = defaultdict(list)
        for name, phrases in listed.items():
            for phrase in phrases:
                owners[phrase].append(name)
        # Of the names that stand in the same lists and use no word from elsewhere, one will do.
        deputies = {tuple(names): phrase for phrase, names in reversed(owners.items())}
        kept = set(deputies.values())
        numbers = _telling_numbers(grammar, common.union(*kept))
        common.update(map(str, numbers))
        self.of_list = {
            name: [
                *(each for each in listed[name] if each in kept or common.issuperset(each)),
                *self._open_phrases(value_list, numbers),
            ]
            for name, value_list in grammar.lists.items()
        }

    def _words(self, text: str) -> Phrase:
        terms = terms_of(text, self._language)
        return tuple(word.removeprefix(NUMBER_PREFIX) for term in terms for word in term.split())

    def _open_phrases(self, value_list: ValueList, numbers: list[float]) -> Iterator[Phrase]:
        """What no list spells out stands for itself, so that it meets only its own kind."""
        if value_list.runtime:
            yield (f"{{{value_list.name}}}",)
        if value_list.builtin in _NUMERIC:
            for number in numbers:
                yield from _said(value_list, number, self._language)
        elif value_list.builtin in ("digits", "letters"):
            mark = "1" if value_list.builtin == "digits" else "A"
            yield from ((mark * length,) for length in value_list.lengths or range(1, 9))
        elif value_list.builtin:
            yield (f"{{{value_list.builtin}}}",)


def _telling_numbers(grammar: Grammar, words: set[str]) -> list[float]:
    """Two ranges that meet share one of these, and a number among the words is one too."""
    numbers: set[float] = {2, 60, 120, *(int("1" * length) for length in range(1, 9))}
    numbers.update(int(word) for word in words if word.isascii() and word.isdecimal())
    steps = {each.step or 1 for each in grammar.lists.values()}
    steps |= {math.lcm(one, other) for one in steps for other in steps}
    for low, _ in {each.bounds for each in grammar.lists.values() if each.bounds}:
        numbers.update([low], (math.ceil(low / step) * step for step in steps))
    # The simplest come first, to be the ones that a finding shows.
    return sorted(numbers, key=lambda number: (number < 2, abs(number)))


def _said(value_list: ValueList, number: float, language: Language) -> Iterator[Phrase]:
    if admit(value_list, number) is None:
        return
    is_whole = number == int(number)
    digits = str(int(number) if is_whole else number)
    if value_list.builtin == "number":
        fitting = [length for length in value_list.lengths if length >= len(digits)]
        yield from [(digits.zfill(n),) for n in fitting] if value_list.lengths else [(digits,)]
    elif value_list.builtin == "duration" and number > 0:
        yield tuple(language.say_duration(number).split())
    elif is_whole and number > 0:
        yield (language.say_ordinal(int(number)),)
