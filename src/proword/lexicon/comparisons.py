"""Comparisons that are said in pieces: "no more red cars than", "on or before"."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from proword.language import Language, Message

_REACH = 7
_NEARBY = 3


class Comparison(NamedTuple):
    """`phrase` is the usual name of the comparison that `tokens` make. It stands at `place`."""

    phrase: str
    place: int
    tokens: frozenset[int]


def comparisons(message: Message) -> Iterator[Comparison]:
    words, language = message.words, message.language
    names = language.comparison
    for place, word in enumerate(words):
        if word in names.bounds and message.number_reader.is_number_word(place + 1):
            if not _negation(words, place, language):
                yield Comparison(names.bounds[word], place, frozenset([place]))
            continue
        if word in language.disjunctions and place and _is_one_or_two(message, place):
            yield Comparison(names.phrases[False, True], place, frozenset([place - 1, place]))
        if word in names.than:
            earlier = range(place - 1, max(-1, place - 1 - _REACH), -1)
            degree = next((index for index in earlier if words[index] in names.degrees), None)
        else:
            degree = place if word in names.prepositions else None
        if degree is None:
            continue
        is_more = (names.degrees | names.prepositions)[words[degree]]
        equality = _equality(words, degree, place, language)
        negation = _negation(words, min([degree, *equality]), language)
        if degree < place or equality or negation:
            phrase = names.phrases[is_more != bool(negation), bool(equality) != bool(negation)]
            yield Comparison(phrase, place, frozenset([degree, place, *equality, *negation]))


def _is_one_or_two(message: Message, joint: int) -> bool:
    read = message.number_reader.numbers
    return [r.value for r in [*read(joint - 1)[:1], *read(joint + 1)[:1]]] == [1, 2]


def _equality(words: Sequence[str], degree: int, place: int, language: Language) -> list[int]:
    """The tokens of "equal to or" before a comparison, or of "or the same as" after it."""
    sides = [(degree - 1, -1), (degree + 1, 1), (place + 1, 1)]
    for joint, step in sides:
        if 0 <= joint < len(words) and words[joint] in language.disjunctions:
            for index in range(joint + step, joint + step * (_NEARBY + 1), step):
                if 0 <= index < len(words) and words[index] in language.comparison.equality:
                    return [joint, index]
    return []


def _negation(words: Sequence[str], first: int, language: Language) -> list[int]:
    for index in range(first - 1, max(-1, first - 1 - _NEARBY), -1):
        if words[index] in language.negation_words:
            return [index]
        if words[index] not in language.function_words:
            break
    return []
