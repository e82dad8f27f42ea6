"""Candidates for the lists that take a built-in: numbers, digits, letters and times."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from proword.decode import costs
from proword.decode.items import Candidate, Doubt
from proword.decode.leaves import Leaves, Subset
from proword.grammar import ValueList
from proword.grammar.values import admit, say
from proword.language import Reading
from proword.language.numbers import HOMOPHONE_COST
from proword.lexicon.utterance import Utterance, span_mask

_UNUSUAL = 0.55
"""The cost from which a reading is too unlikely to report as out of range."""

_Weighed = tuple[Reading, float, int]
"""A reading, what it gains, and the mask of the tokens that it explains."""


def read_builtins(
    utterance: Utterance, lists: Sequence[ValueList], leaves: Leaves
) -> Iterator[Candidate]:
    builtins = {str(value_list.builtin) for value_list in lists}
    weighed = {builtin: _weigh(utterance, builtin) for builtin in builtins}
    articles = list(_articles(utterance)) if "number" in builtins else []
    for value_list in lists:
        symbol = leaves.symbol(value_list.name)
        for each in weighed[str(value_list.builtin)]:
            if candidate := _candidate(utterance, value_list, symbol, each):
                yield candidate
        for subset, ((start, end, said, _), gain, used) in articles:
            if value_list.builtin == "number" and (value := admit(value_list, said)) is not None:
                symbol, words = leaves.symbol(value_list.name, subset), str(said)
                yield Candidate(
                    symbol, start, end, gain, used, 0.0, value, words, Doubt.NEEDS_SUPPORT
                )


def plain_readings(utterance: Utterance, value_list: ValueList, start: int) -> Iterator[Candidate]:
    """Those from `start` that leave no doubt. They have no symbol."""
    for reading in utterance.message.readings(str(value_list.builtin)):
        if reading.start == start and reading.cost < _UNUSUAL:
            is_cut = utterance.cuts_number(start) or utterance.cuts_number(reading.end)
            candidate = _candidate(utterance, value_list, 0, (reading, 0.0, 0))
            if candidate and not candidate.doubt and not is_cut:
                yield candidate


def _weigh(utterance: Utterance, builtin: str) -> list[_Weighed]:
    weighed = [
        (reading, utterance.reading_gain(reading), span_mask(reading.start, reading.end))
        for reading in utterance.message.readings(builtin)
    ]
    if builtin != "number":
        return weighed
    whole = (each for each in weighed if each[0].start not in utterance.fractions)
    return [_with_fraction(utterance, each) for each in whole]


def _articles(utterance: Utterance) -> Iterator[tuple[Subset, _Weighed]]:
    language, words = utterance.message.language, utterance.words
    for index in (index for index, word in enumerate(words) if word in language.articles):
        is_measure = any(map(language.is_unit, words[index + 1 : index + 3]))
        one = (
            Reading(index, index + 1, 1),
            utterance.gains[index] - costs.ARTICLE_AS_ONE,
            1 << index,
        )
        yield (
            Subset.ARTICLE_OF_UNIT if is_measure else Subset.ARTICLE,
            _with_fraction(utterance, one),
        )


def _with_fraction(utterance: Utterance, number: _Weighed) -> _Weighed:
    """The number with what follows its unit: "two feet and a half"."""
    reading, gain, used = number
    rest = utterance.fractions and utterance.message.number_reader.fraction_after_unit(reading.end)
    if not isinstance(rest, Reading):
        return number
    whole = reading._replace(value=float(reading.value) + float(rest.value))
    gain += utterance.gain(rest.start, rest.end)
    return whole, gain, used | span_mask(rest.start, rest.end)


def _candidate(
    utterance: Utterance, value_list: ValueList, symbol: int, weighed: _Weighed
) -> Candidate | None:
    (start, end, said, cost), gain, used = weighed
    language, value = utterance.message.language, admit(value_list, said)
    if value is None or not _has_length(utterance, value_list, weighed[0]):
        # Only a whole run of number words is worth reporting as out of range.
        is_cut = utterance.cuts_number(start) or utterance.cuts_number(end)
        if is_cut or cost >= _UNUSUAL or (isinstance(said, str) and not said.isdigit()):
            return None
        return Candidate(symbol, start, end, gain - costs.BAD_VALUE, used, doubt=Doubt.OUT_OF_RANGE)
    is_word = cost >= HOMOPHONE_COST and utterance.words[end - 1] in language.numbers.homophones
    if is_word and end - start == 1 and value_list.builtin != "number":
        return None
    loss, words = max(0.0, utterance.gain(start, end) - gain), say(value_list, value, language)
    doubt = Doubt.NEEDS_SUPPORT if is_word else None
    return Candidate(symbol, start, end, gain, used, loss, value, words, doubt)


def _has_length(utterance: Utterance, value_list: ValueList, reading: Reading) -> bool:
    """Whether a number was said with as many digits as its list asks for."""
    if not value_list.lengths or isinstance(reading.value, str):
        return True
    strings = utterance.message.number_reader.digit_strings(reading.start)
    return any(s.end == reading.end and len(str(s.value)) in value_list.lengths for s in strings)
