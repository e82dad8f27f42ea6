"""Values of one list that are said the same, sound the same, or mean the same."""

from __future__ import annotations

import functools
import itertools
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from proword.authoring.check.findings import Finding, Severity
from proword.authoring.check.outline import Outline
from proword.authoring.check.unused import reachable
from proword.decode.candidates import MAX_EMBEDDED_VALUES
from proword.encoders.compact import CompactEncoder
from proword.forms import form_key
from proword.grammar import Grammar, ValueList
from proword.language import load_language
from proword.lexicon.terms import Phrase, terms_of
from proword.lexicon.weights import WordClass, classify

MAX_FINDINGS = 20
"""Of one kind, in one list."""

# A longer list holds names, which the parser does not match by meaning.
# The multilingual encoder puts words of a kind closer than the English one does.
_SYNONYMOUS_IN_ENGLISH, _SYNONYMOUS_ELSEWHERE = 0.82, 0.9
_SHARED_ENDING = 4

_MESSAGES: dict[str, tuple[Severity, str, str]] = {
    "same-value": (
        "error",
        "is said the same as",
        "The parser cannot choose between them. Give each words of its own.",
    ),
    "sound-alike": (
        "warning",
        "sounds like",
        "A recogniser will put one for the other. Reword one, or confirm before you act.",
    ),
    "mean-alike": (
        "warning",
        "means much the same as",
        "Users will say one for the other. Make them spoken forms of one value, or reword one.",
    ),
}


class _Wording(NamedTuple):
    entry: int
    value: Hashable
    spoken: str
    terms: Phrase


_Pair = tuple[_Wording, _Wording]


def alike_values(grammar: Grammar, outline: Outline, encoder: str | None) -> Iterator[Finding]:
    likeness = _Likeness(grammar.language, encoder)
    for name in reachable(grammar):
        if name in grammar.lists and len(grammar.lists[name].values) > 1:
            yield from _findings(grammar.lists[name], likeness, outline)


def _findings(value_list: ValueList, likeness: _Likeness, outline: Outline) -> Iterator[Finding]:
    nodes = outline.values(value_list.name)
    reported: set[frozenset[Hashable]] = set()
    for kind, pairs in likeness.pairs(value_list).items():
        severity, relation, remedy = _MESSAGES[kind]
        new = []
        for first, second in pairs:
            if (
                len(values := frozenset((first.value, second.value))) == 2
                and values not in reported
            ):
                reported.add(values)
                new.append((first, second))
        for first, second in new[:MAX_FINDINGS]:
            later, earlier = (_show(value_list, wording) for wording in (second, first))
            line = nodes[first.entry].place().line
            cause = f"In '{value_list.name}', {later} {relation} {earlier} on line {line}."
            yield Finding.at(nodes[second.entry].place(), severity, kind, cause, remedy)
        if more := new[MAX_FINDINGS:]:
            cause = f"'{value_list.name}' has {len(more):,} more such pairs."
            place = nodes[max(second.entry for _, second in new[: MAX_FINDINGS + 1])].place()
            yield Finding.at(place, "note", kind, cause, "Mend the first ones to see them.")


def _show(value_list: ValueList, wording: _Wording) -> str:
    value = value_list.values[wording.entry].value
    return f'"{wording.spoken}"' + ("" if value == wording.spoken else f" ({value})")


class _Likeness:
    def __init__(self, code: str, encoder: str | None) -> None:
        self._language = language = load_language(code)
        self._least_cosine = _SYNONYMOUS_IN_ENGLISH if code == "en" else _SYNONYMOUS_ELSEWHERE
        self._encoder = functools.cache(lambda: CompactEncoder(encoder or language.encoder))
        self._vector = functools.cache(lambda text: self._encoder().vector(text))
        self._sound = functools.cache(self._sound_of)
        self._is_plain = functools.cache(self._is_plain_word)

    def pairs(self, value_list: ValueList) -> dict[str, Iterator[_Pair]]:
        """By kind, the gravest first. Only a short list's values are compared pair by pair."""
        wordings = [
            _Wording(index, form_key(entry.value), spoken, terms_of(spoken, self._language))
            for index, entry in enumerate(value_list.values)
            for spoken in entry.spoken
        ]
        is_short = len(value_list.values) <= MAX_EMBEDDED_VALUES
        return {
            "same-value": _sharing(wordings, lambda terms: terms),
            "sound-alike": _sharing(wordings, lambda terms: "".join(map(self._sound, terms))),
            "mean-alike": self._synonyms(wordings if is_short else []),
        }

    def _sound_of(self, term: str) -> str:
        if not term.isalpha():
            return f"({term})"
        return self._language.sounds.spell(self._language.homophones.get(term, [term])[0])

    def _synonyms(self, wordings: Sequence[_Wording]) -> Iterator[_Pair]:
        """Those that differ in one word. Whole phrases look alike for the words they share."""
        by_frame: dict[tuple[Phrase, Phrase], list[tuple[str, _Wording]]] = defaultdict(list)
        for wording in wordings:
            terms = wording.terms
            for index, term in enumerate(terms):
                by_frame[terms[:index], terms[index + 1 :]].append((term, wording))
        for group in by_frame.values():
            for (one, first), (other, second) in itertools.combinations(group, 2):
                if first.value != second.value and self._mean_the_same(one, other):
                    yield first, second

    def _mean_the_same(self, one: str, other: str) -> bool:
        language = self._language
        if other in language.equivalents(one):
            return True
        # An encoder also puts opposites and siblings close: weekdays, "upstairs" and "downstairs".
        ends_alike = one[-_SHARED_ENDING:] == other[-_SHARED_ENDING:]
        if (
            ends_alike
            or other in language.rivals(one)
            or not all(map(self._is_plain, (one, other)))
        ):
            return False
        return float(np.dot(self._vector(one), self._vector(other))) >= self._least_cosine

    def _is_plain_word(self, term: str) -> bool:
        """A rare word's vector tells of its spelling, and not of its meaning."""
        calendar = self._language.calendar
        is_date = term in calendar.weekdays.words or term in calendar.months.words
        is_content = classify(term, self._language) is WordClass.CONTENT
        return is_content and not is_date and self._encoder().is_word(term)


def _sharing(wordings: Sequence[_Wording], key: Callable[[Phrase], Hashable]) -> Iterator[_Pair]:
    firsts: dict[Hashable, _Wording] = {}
    for wording in wordings:
        yield firsts.setdefault(key(wording.terms), wording), wording
