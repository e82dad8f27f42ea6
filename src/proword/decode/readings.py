"""Candidates for the lists that take a built-in: numbers, digits, letters and times."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from proword.decode import costs
from proword.decode.items import Candidate, Doubt
from proword.decode.leaves import Leaves, Subset
from proword.forms import Scalar
from proword.grammar import ValueList
from proword.grammar.values import admit, say
from proword.language import Reading
from proword.language.numbers import HOMOPHONE_COST, MAX_DIGITS
from proword.lexicon.utterance import Utterance, span_mask
from proword.lexicon.weights import WordClass

_MAX_NUMBER_SPANS = 3_000
_UNUSUAL = 0.55
"""The cost from which a reading is too unlikely to report as out of range."""


class _Weighed(NamedTuple):
    """What a reading is to every list. Only one that `is_whole` is reported as out of range."""

    reading: Reading
    gain: float
    used: int
    loss: float
    doubt: Doubt | None
    is_whole: bool


def has_too_many_digits(utterance: Utterance) -> bool:
    """A run of digits has a reading from each to each, so long ones are left unread."""
    spans = run = 0
    for word_class in utterance.classes:
        run = run + 1 if word_class is WordClass.NUMBER else 0
        spans += run if run < MAX_DIGITS else MAX_DIGITS
    return spans > _MAX_NUMBER_SPANS


def read_builtins(
    utterance: Utterance, lists: Sequence[ValueList], leaves: Leaves
) -> Iterator[Candidate]:
    weighed: dict[str | None, list[_Weighed]] = {}
    articles = list(_articles(utterance)) if any(each.builtin == "number" for each in lists) else []
    for value_list in lists:
        builtin, symbol = value_list.builtin, leaves.symbol(value_list.name)
        if builtin not in weighed:
            weighed[builtin] = _weigh(utterance, str(builtin))
        for reading, gain, used, loss, doubt, is_whole in weighed[builtin]:
            start, end = reading.start, reading.end
            if admitted := _admitted(utterance, value_list, reading):
                yield Candidate(symbol, start, end, gain, used, loss, *admitted, doubt)
            elif is_whole and (not isinstance(reading.value, str) or reading.value.isdigit()):
                gain -= costs.BAD_VALUE
                yield Candidate(symbol, start, end, gain, used, doubt=Doubt.OUT_OF_RANGE)
        for subset, ((start, end, said, _), gain, used) in articles:
            if builtin == "number" and (value := admit(value_list, said)) is not None:
                symbol, words = leaves.symbol(value_list.name, subset), str(said)
                yield Candidate(
                    symbol, start, end, gain, used, 0.0, value, words, Doubt.NEEDS_SUPPORT
                )


def plain_readings(
    utterance: Utterance, value_list: ValueList, start: int
) -> Iterator[tuple[int, Scalar, str]]:
    """The end, value and canonical words of those from `start` that leave no doubt."""
    for reading in utterance.message.readings_from(str(value_list.builtin), start):
        if _is_whole(utterance, reading) and (found := _admitted(utterance, value_list, reading)):
            yield reading.end, *found


def _weigh(utterance: Utterance, builtin: str) -> list[_Weighed]:
    homophones, weighed = utterance.message.language.numbers.homophones, []
    for reading in utterance.message.readings(builtin):
        start, end, _, cost = reading
        is_word = cost >= HOMOPHONE_COST and utterance.words[end - 1] in homophones
        gain, used = utterance.reading_gain(reading), span_mask(start, end)
        if builtin == "number" and start not in utterance.fractions:
            reading, gain, used = _with_fraction(utterance, reading, gain, used)
        elif builtin == "number" or (is_word and end - start == 1):
            continue
        if gain > costs.LEAST_GAIN:
            loss, doubt = (
                max(0.0, utterance.gain(start, end) - gain),
                Doubt.NEEDS_SUPPORT if is_word else None,
            )
            weighed.append(
                _Weighed(reading, gain, used, loss, doubt, _is_whole(utterance, reading))
            )
    return weighed


def _is_whole(utterance: Utterance, reading: Reading) -> bool:
    """Whether it is a whole run of number words, read in a usual way."""
    start, end, _, cost = reading
    return cost < _UNUSUAL and not utterance.cuts_number(start) and not utterance.cuts_number(end)


def _articles(utterance: Utterance) -> Iterator[tuple[Subset, tuple[Reading, float, int]]]:
    language, words = utterance.message.language, utterance.words
    for index in (index for index, word in enumerate(words) if word in language.articles):
        is_measure = any(map(language.is_unit, words[index + 1 : index + 3]))
        gain = utterance.gains[index] - costs.ARTICLE_AS_ONE
        yield (
            Subset.ARTICLE_OF_UNIT if is_measure else Subset.ARTICLE,
            _with_fraction(utterance, Reading(index, index + 1, 1), gain, 1 << index),
        )


def _with_fraction(
    utterance: Utterance, reading: Reading, gain: float, used: int
) -> tuple[Reading, float, int]:
    """The number with what follows its unit: "two feet and a half"."""
    rest = utterance.fractions and utterance.message.number_reader.fraction_after_unit(reading.end)
    if not isinstance(rest, Reading):
        return reading, gain, used
    whole = reading._replace(value=float(reading.value) + float(rest.value))
    gain += utterance.gain(rest.start, rest.end)
    return whole, gain, used | span_mask(rest.start, rest.end)


def _admitted(
    utterance: Utterance, value_list: ValueList, reading: Reading
) -> tuple[Scalar, str] | None:
    """The list's value for a reading, and its canonical words."""
    value = admit(value_list, reading.value)
    if value is None or (value_list.lengths and not _has_length(utterance, value_list, reading)):
        return None
    return value, say(value_list, value, utterance.message.language)


def _has_length(utterance: Utterance, value_list: ValueList, reading: Reading) -> bool:
    """Whether a number was said with as many digits as its list asks for."""
    if isinstance(reading.value, str):
        return True
    strings = utterance.message.readings_from("digits", reading.start)
    return any(s.end == reading.end and len(str(s.value)) in value_list.lengths for s in strings)
