"""Every way to read a stretch of tokens as a number, a string of digits or an ordinal.

Readings compete: "two seven zero" is 270, and also 2, 27, 7, 70 and 0. The decoder chooses.
"""

from __future__ import annotations

import functools
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from proword.forms import Scalar
from proword.language.pack import Language
from proword.language.tokens import Token

MAX_DIGITS = 24
MAX_QUANTITY_DIGITS = 15

HOMOPHONE_COST = 0.7
_JOIN_COST = 0.05
_UNUSUAL_JOIN_COST = 0.6
_PAUSE_COST = 1.0
# "A million and a half" adds half a million, but "a hundred and a half" adds a half.
_LEAST_HALVED_SCALE = 1_000_000
_CACHED_WORDS = 2_000

_DIGITS = re.compile(r"[0-9]+")
_NUMERAL = re.compile(r"-?[0-9,]{0,20}\.?[0-9]{1,15}")
_FRACTION = re.compile(r"(-?[0-9]{1,9})/([0-9]{1,9})")


class Reading(NamedTuple):
    """Tokens `start` to `end` as a value. `cost` grows as the reading gets less likely."""

    start: int
    end: int
    value: Scalar
    cost: float = 0.0


class _Amount(NamedTuple):
    end: int
    value: float
    cost: float = 0.0


class _Digits(NamedTuple):
    end: int
    digits: str
    cost: float = 0.0


class _NumberVocabulary:
    """Lets the reader pass over ordinary words, and recall what a lone word reads as."""

    def __init__(self, language: Language) -> None:
        names = language.numbers
        self._language = language
        self.openers = frozenset().union(
            *(names.values, names.homophones, names.scales, names.groups, names.denominators),
            *(names.repeats, names.point, names.minus, language.articles),
        )
        self.links = frozenset().union(
            names.split_spellings.words, names.plus, names.of, language.fillers, self.openers
        )
        self.alone = functools.lru_cache(_CACHED_WORDS)(self._alone)

    def _alone(self, word: str) -> list[_Amount]:
        return NumberReader([Token(word, 0, len(word))], self._language)._amounts(0)


_vocabulary = functools.cache(_NumberVocabulary)


class NumberReader:
    """Reads one message. Tokens in `literal` are never taken for the numbers they sound like."""

    def __init__(
        self, tokens: Sequence[Token], language: Language, literal: frozenset[int] = frozenset()
    ) -> None:
        self._tokens = tokens
        # The padding lets every rule look ahead without checking for the end.
        self._words = [token.word for token in tokens] + [""] * 8
        self._language = language
        self._names = language.numbers
        self._literal = literal
        self._vocabulary = _vocabulary(language)

    def is_number_word(self, index: int) -> bool:
        word = self._words[index]
        return word in self._names.values or word in self._names.scales or word[-1:].isdigit()

    def may_open(self, word: str) -> bool:
        return word in self._vocabulary.openers or word[-1:].isdigit()

    def numbers(self, start: int) -> list[Reading]:
        """The cheapest reading for each end and value."""
        if not self.may_open(self._words[start]):
            return []
        following = self._words[start + 1]
        is_alone = following not in self._vocabulary.links and not following[-1:].isdigit()
        if is_alone and start not in self._literal and not self._is_falter(start + 1):
            alone = self._vocabulary.alone(self._words[start])
            return [Reading(start, start + 1, value, cost) for _, value, cost in alone]
        return [Reading(start, *amount) for amount in self._amounts(start)]

    def digit_strings(self, start: int) -> list[Reading]:
        if not self.may_open(self._words[start]):
            return []
        readings = [Reading(start, *string) for string in self._strings(start, is_quantity=False)]
        zero = "0" if self._is_zero(start) else ""
        for end, value, cost in self._scaled(start, self._plain(start)):
            if isinstance(value, int):
                readings.append(Reading(start, end, f"{zero}{value}", cost))
        return readings

    def fraction_after_unit(self, end: int) -> Reading | None:
        """The "and a half" of "a mile and a half", for a number that ends before the unit."""
        unit, joint = self._words[end : end + 2]
        if joint not in self._names.plus or not self._language.is_unit(unit):
            return None
        for stop, value, _ in self._fractions(end + 2):
            is_of_more = (
                self._words[stop] in self._language.articles or self._words[stop] in self._names.of
            )
            if not is_of_more and not self._language.is_unit(self._words[stop]):
                return Reading(end + 1, stop, value)
            break
        return None

    def ordinals(self, start: int) -> list[Reading]:
        """ "third", "3rd", "twenty third", "one hundred and third"."""
        names, word, following = self._names, self._words[start], self._words[start + 1]
        if word in names.ordinals:
            return [Reading(start, start + 1, names.ordinals[word])]
        if following in names.ordinal_endings and self._is_integer(word.replace(",", "")):
            return [Reading(start, start + 2, int(word.replace(",", "")))]
        if word not in names.values and word not in names.scales:
            return []
        readings = []
        for end, value, cost in self._amounts(start):
            at = end + (self._words[end] in names.plus and value % 100 == 0)
            last = names.ordinals.get(self._words[at], 0)
            if not last or not value or not isinstance(value, int) or self._is_paused(at):
                continue
            if last in names.scales.values():
                readings += [Reading(start, at + 1, value * last, cost)] if value < last else []
            elif value % (10 if last < 10 else 100) == 0 and value % 100 != 10:
                readings.append(Reading(start, at + 1, value + last, cost))
        return readings

    def _amounts(self, start: int) -> list[_Amount]:
        sign = -1 if self._words[start] in self._names.minus else 1
        costs: dict[tuple[int, float], float] = {}
        for end, value, cost in self._unsigned(start + (sign < 0)):
            key = end, round(sign * value, 12)
            costs[key] = min(cost, costs.get(key, cost))
        return [
            _Amount(end, int(value) if value == int(value) else value, cost)
            for (end, value), cost in costs.items()
        ]

    def _is_zero(self, index: int) -> bool:
        word = self._words[index]
        return 0 in (self._names.values.get(word), self._names.homophones.get(word))

    @staticmethod
    def _is_integer(word: str) -> bool:
        return len(word) <= MAX_DIGITS and _DIGITS.fullmatch(word) is not None

    def _past_hesitation(self, index: int) -> int:
        return index + (self._words[index] in self._language.fillers and not self._is_zero(index))

    def _is_falter(self, index: int) -> bool:
        """A hesitation, or the first letters of a word that was broken off."""
        word, language = self._words[index], self._language
        is_word = word in language.function_words or word in language.light_words
        is_scrap = len(word) <= 2 and word.isalpha() and word not in language.negation_words
        return word in language.fillers or (is_scrap and not is_word and not language.is_unit(word))

    def _is_paused(self, index: int) -> bool:
        return index < len(self._tokens) and bool(self._tokens[index].pause)

    def _unsigned(self, start: int) -> Iterator[_Amount]:
        fractions, plain = list(self._fractions(start)), self._plain(start)
        collectives = list(self._collectives(start, fractions))
        for amount in [*fractions, *collectives]:
            yield from self._times_scale(amount)
        yield from self._decimals(_Amount(start, 0, _UNUSUAL_JOIN_COST))
        for whole in [*plain, *self._scaled(start, plain)]:
            yield whole
            if not self._is_paused(whole.end):
                for amount in [*self._decimals(whole), *self._mixed(whole)]:
                    yield from self._times_scale(amount)

    def _times_scale(self, amount: _Amount) -> Iterator[_Amount]:
        """The amount itself, and as in "half a million" or "two and a half dozen"."""
        yield amount
        word = self._words[amount.end]
        scale = self._names.scales.get(word) or self._names.groups.get(word, 0)
        # "Two point five pairs" would count pairs; a dozen is large enough to be a scale.
        if scale >= 10 and not self._is_paused(amount.end):
            yield _Amount(amount.end + 1, amount.value * scale, amount.cost)

    def _plain(self, start: int) -> list[_Amount]:
        """A number with no word of scale: "forty five", "2.5", "zero four five"."""
        word = self._words[start]
        if not word.isalnum() and _NUMERAL.fullmatch(word):
            return [_Amount(start + 1, float(word.replace(",", "")))]
        return [
            _Amount(end, int(digits), cost)
            for end, digits, cost in self._strings(start, is_quantity=True)
            if len(digits) <= MAX_QUANTITY_DIGITS
        ]

    def _groups(self, start: int) -> list[_Digits]:
        """The pieces that digit strings are said in: "seven", "twenty five", "double oh"."""
        names, word, following = self._names, self._words[start], self._words[start + 1]
        if word in names.repeats and following not in names.repeats:
            return [
                group._replace(digits=group.digits * names.repeats[word])
                for group in self._groups(start + 1)
                if len(group.digits) == 1
            ]
        if word in names.homophones and start not in self._literal:
            return [_Digits(start + 1, str(names.homophones[word]), HOMOPHONE_COST)]
        if word not in names.values:
            return [_Digits(start + 1, word)] if self._is_integer(word) else []
        value = names.values[word]
        for end, whole in names.split_spellings.at(self._words, start):
            # "Nine or ten" is two numbers, but "nine or thousand" can only be one.
            if self._words[end] in names.scales or self._is_zero(end):
                return [_Digits(end, str(whole))]
        if value >= 20 and self._is_falter(start + 1):
            unit = names.values.get(self._words[start + 2], 0)
            if 0 < unit < 10:
                return [_Digits(start + 3, str(value + unit)), _Digits(start + 1, str(value))]
        if value >= 20 and not self._is_paused(start + 1):
            if 0 < names.values.get(following, 0) < 10:
                return [
                    _Digits(start + 2, str(value + names.values[following])),
                    _Digits(start + 1, str(value), _PAUSE_COST),
                ]
            if names.homophones.get(following) and start + 1 not in self._literal:
                compound = _Digits(
                    start + 2, str(value + names.homophones[following]), HOMOPHONE_COST
                )
                return [_Digits(start + 1, str(value)), compound]
        return [_Digits(start + 1, str(value))]

    def _strings(self, start: int, is_quantity: bool) -> Iterator[_Digits]:
        """Groups said one after another."""
        open_strings = [(group, group) for group in self._groups(start)]
        while open_strings:
            string, last = open_strings.pop()
            yield string
            at = string.end
            hesitates = self._past_hesitation(at) > at
            for group in self._groups(at + hesitates):
                digits = string.digits + group.digits
                cost = self._join_cost(last, group, at, hesitates, is_quantity)
                if cost is not None and len(digits) <= MAX_DIGITS:
                    open_strings.append((_Digits(group.end, digits, string.cost + cost), group))

    def _join_cost(
        self, last: _Digits, group: _Digits, at: int, hesitates: bool, is_quantity: bool
    ) -> float | None:
        is_split_compound = last.cost == _PAUSE_COST or (
            self._names.values.get(self._words[at - 1], 0) >= 20
            and len(group.digits) == 1
            and group.digits != "0"
            and not self._is_paused(at)
        )
        are_single = len(last.digits) == len(group.digits) == 1
        # "Two 500" is a recogniser's "to 500": a number is not half spelled and half written.
        is_mixed = len(group.digits) > 2 and self._words[at - 1].isalpha()
        is_apart = not are_single and (hesitates or not self._names.is_said_in_groups)
        if is_split_compound or (is_quantity and (is_mixed or is_apart)):
            return None
        cost = group.cost + _JOIN_COST
        if is_quantity:
            cost += _PAUSE_COST * (self._is_paused(at) + hesitates)
        if is_quantity and len(last.digits) > 1:
            cost += _UNUSUAL_JOIN_COST
        return cost

    def _scaled(
        self, start: int, plain: list[_Amount], below: float = float("inf")
    ) -> Iterator[_Amount]:
        """A number with words of scale: "a hundred and five", "one two thousand five hundred"."""
        if self._words[start] in self._names.scales:
            counts = [_Amount(start, 1)]
        elif self._words[start] in self._language.articles:
            counts = [_Amount(start + 1, 1)]
        else:
            counts = plain
        grown = [(count, 0) for count in counts]
        while grown:
            count, last_scale = grown.pop()
            scale = self._names.scales.get(self._words[count.end], 0)
            is_open = last_scale < scale < below and not (
                count.end > start and self._is_paused(count.end)
            )
            if is_open and count.value < max(1000, scale / 10):
                whole = _Amount(count.end + 1, count.value * scale, count.cost)
                for amount in [whole, *self._with_remainder(whole, scale)]:
                    yield amount
                    grown.append((amount, scale))

    def _with_remainder(self, whole: _Amount, scale: int) -> Iterator[_Amount]:
        at = self._past_hesitation(whole.end)
        at = self._past_hesitation(at + (self._words[at] in self._names.plus))
        pause_cost = _UNUSUAL_JOIN_COST if self._is_paused(whole.end) else 0
        plain = self._plain(at)
        smaller = self._scaled(at, plain, below=scale) if self.is_number_word(at) else ()
        for rest in [*plain, *smaller]:
            if 0 < rest.value < scale and self._words[at] not in self._names.scales:
                cost = whole.cost + rest.cost + pause_cost
                yield _Amount(rest.end, self._extended(whole, rest.value), cost)

    def _decimals(self, whole: _Amount) -> Iterator[_Amount]:
        if self._words[whole.end] in self._names.point:
            for end, digits, cost in self._strings(whole.end + 1, is_quantity=False):
                yield _Amount(end, self._extended(whole, float(f"0.{digits}")), whole.cost + cost)

    def _mixed(self, whole: _Amount) -> Iterator[_Amount]:
        """ "two and a half", "2 1/2", "a million and a half"."""
        is_joined = self._words[whole.end] in self._names.plus
        if is_joined or _FRACTION.fullmatch(self._words[whole.end]):
            scale = self._names.scales.get(self._words[whole.end - 1], 1)
            unit = scale if scale >= _LEAST_HALVED_SCALE else 1
            for end, fraction, _ in self._fractions(whole.end + is_joined):
                if 0 < fraction < 1:
                    yield _Amount(end, self._extended(whole, fraction * unit), whole.cost)

    @staticmethod
    def _extended(whole: _Amount, rest: float) -> float:
        """The rest of a number takes its sign: "-2 1/2" is -2.5."""
        return whole.value - rest if whole.value < 0 else whole.value + rest

    def _fractions(self, start: int) -> Iterator[_Amount]:
        """ "half", "half a", "three quarters of a", "1/2"."""
        names, word, following = self._names, self._words[start], self._words[start + 1]
        numerator = 1 if word in self._language.articles else names.values.get(word)
        # "Twenty third" is an ordinal.
        is_ordinal = following in names.ordinals and numerator != 1
        written = "/" in word and _FRACTION.fullmatch(word)
        if written and int(written[2]):
            end, value = start + 1, int(written[1]) / int(written[2])
        elif numerator and following in names.denominators and not is_ordinal:
            end, value = start + 2, numerator / names.denominators[following]
        elif word in names.denominators and word not in names.ordinals:
            end, value = start + 1, 1 / names.denominators[word]
        else:
            return
        yield _Amount(end, value)
        end += self._words[end] in names.of
        if self._words[end] in self._language.articles:
            yield _Amount(end + 1, value)

    def _collectives(self, start: int, fractions: list[_Amount]) -> Iterator[_Amount]:
        """ "a pair of", "two dozen", "half a dozen"."""
        is_article = self._words[start] in self._language.articles
        counts = [_Amount(start + is_article, 1), *fractions]
        if self._words[start] in self._names.values:
            counts.append(_Amount(start + 1, self._names.values[self._words[start]]))
        for count in counts:
            if size := self._names.groups.get(self._words[count.end]):
                yield _Amount(count.end + 1, count.value * size)
                if self._words[count.end + 1] in self._names.of:
                    yield _Amount(count.end + 2, count.value * size)
