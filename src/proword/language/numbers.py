"""Every way to read a stretch of tokens as a number, a string of digits or an ordinal.

Readings compete: "two seven zero" is 270, and also 2, 27, 7, 70 and 0. The decoder chooses.
"""

from __future__ import annotations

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

_DIGITS = re.compile(r"\d+")
_NUMERAL = re.compile(r"-?[\d,]{0,20}\.?\d{1,15}")
_FRACTION = re.compile(r"(\d{1,9})/(\d{1,9})")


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

    def is_number_word(self, index: int) -> bool:
        word = self._words[index]
        return word in self._names.values or word in self._names.scales or word[-1:].isdigit()

    def numbers(self, start: int) -> list[Reading]:
        """The cheapest reading for each end and value."""
        sign = -1 if self._words[start] in self._names.minus else 1
        costs: dict[tuple[int, float], float] = {}
        for end, value, cost in self._unsigned(start + (sign < 0)):
            key = end, round(sign * value, 12)
            costs[key] = min(cost, costs.get(key, cost))
        return [
            Reading(start, end, int(value) if value == int(value) else value, cost)
            for (end, value), cost in costs.items()
        ]

    def digit_strings(self, start: int) -> list[Reading]:
        readings = [Reading(start, *string) for string in self._strings(start, is_quantity=False)]
        zero = "0" if self._is_zero(start) else ""
        for end, value, cost in self._scaled(start):
            readings.append(Reading(start, end, f"{zero}{int(value)}", cost))
        return readings

    def ordinals(self, start: int) -> list[Reading]:
        word, following = self._words[start : start + 2]
        ordinals = self._names.ordinals
        if word in ordinals:
            return [Reading(start, start + 1, ordinals[word])]
        if self._is_integer(word) and following in self._names.ordinal_endings:
            return [Reading(start, start + 2, int(word))]
        if self._names.values.get(word, 0) >= 20 and ordinals.get(following, 10) < 10:
            return [Reading(start, start + 2, self._names.values[word] + ordinals[following])]
        return []

    def _is_zero(self, index: int) -> bool:
        word = self._words[index]
        return 0 in (self._names.values.get(word), self._names.homophones.get(word))

    @staticmethod
    def _is_integer(word: str) -> bool:
        return len(word) <= MAX_DIGITS and _DIGITS.fullmatch(word) is not None

    def _past_hesitation(self, index: int) -> int:
        return index + (self._words[index] in self._language.fillers and not self._is_zero(index))

    def _is_paused(self, index: int) -> bool:
        return index < len(self._tokens) and bool(self._tokens[index].pause)

    def _unsigned(self, start: int) -> Iterator[_Amount]:
        yield from self._fractions(start)
        yield from self._collectives(start)
        yield from self._decimals(_Amount(start, 0, _UNUSUAL_JOIN_COST))
        for whole in [*self._plain(start), *self._scaled(start)]:
            yield whole
            if self._is_paused(whole.end):
                continue
            for amount in [*self._decimals(whole), *self._mixed(whole)]:
                yield amount
                if scale := self._names.scales.get(self._words[amount.end]):
                    yield _Amount(amount.end + 1, amount.value * scale, amount.cost)

    def _plain(self, start: int) -> Iterator[_Amount]:
        """A number with no word of scale: "forty five", "2.5", "zero four five"."""
        word = self._words[start]
        if _NUMERAL.fullmatch(word) and not word.isdigit():
            yield _Amount(start + 1, float(word.replace(",", "")))
        for end, digits, cost in self._strings(start, is_quantity=True):
            if len(digits) <= MAX_QUANTITY_DIGITS:
                yield _Amount(end, int(digits), cost)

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
            is_digits = self._is_integer(word)
            return [_Digits(start + 1, "".join(str(int(d)) for d in word))] if is_digits else []
        value = names.values[word]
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
        if is_split_compound or (hesitates and is_quantity and not are_single):
            return None
        cost = group.cost + _JOIN_COST
        if is_quantity and (self._is_paused(at) or hesitates):
            cost += _PAUSE_COST
        if is_quantity and len(last.digits) > 1:
            cost += _UNUSUAL_JOIN_COST
        return cost

    def _scaled(self, start: int, below: float = float("inf")) -> Iterator[_Amount]:
        """A number with words of scale: "a hundred and five", "one two thousand five hundred"."""
        if self._words[start] in self._names.scales:
            counts = [_Amount(start, 1)]
        elif self._words[start] in self._language.articles:
            counts = [_Amount(start + 1, 1)]
        else:
            counts = list(self._plain(start))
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
        smaller = self._scaled(at, below=scale) if self.is_number_word(at) else ()
        for rest in [*self._plain(at), *smaller]:
            if 0 < rest.value < scale and self._words[at] not in self._names.scales:
                yield _Amount(
                    rest.end, whole.value + rest.value, whole.cost + rest.cost + pause_cost
                )

    def _decimals(self, whole: _Amount) -> Iterator[_Amount]:
        if self._words[whole.end] in self._names.point:
            for end, digits, cost in self._strings(whole.end + 1, is_quantity=False):
                yield _Amount(end, whole.value + float(f"0.{digits}"), whole.cost + cost)

    def _mixed(self, whole: _Amount) -> Iterator[_Amount]:
        """ "two and a half", "2 1/2"."""
        is_joined = self._words[whole.end] in self._names.plus
        if is_joined or _FRACTION.fullmatch(self._words[whole.end]):
            for fraction in self._fractions(whole.end + is_joined):
                yield _Amount(fraction.end, whole.value + fraction.value, whole.cost)

    def _fractions(self, start: int) -> Iterator[_Amount]:
        """ "half", "half a", "three quarters of a", "1/2"."""
        names, word = self._names, self._words[start]
        numerator = 1 if word in self._language.articles else names.values.get(word)
        written = _FRACTION.fullmatch(word)
        if written and int(written[2]):
            end, value = start + 1, int(written[1]) / int(written[2])
        elif numerator and self._words[start + 1] in names.denominators:
            end, value = start + 2, numerator / names.denominators[self._words[start + 1]]
        elif word in names.denominators and word not in names.ordinals:
            end, value = start + 1, 1 / names.denominators[word]
        else:
            return
        yield _Amount(end, value)
        end += self._words[end] in names.of
        if self._words[end] in self._language.articles:
            yield _Amount(end + 1, value)

    def _collectives(self, start: int) -> Iterator[_Amount]:
        """ "a pair of", "two dozen", "half a dozen"."""
        is_article = self._words[start] in self._language.articles
        counts = [_Amount(start + is_article, 1), *self._fractions(start)]
        if self._words[start] in self._names.values:
            counts.append(_Amount(start + 1, self._names.values[self._words[start]]))
        for count in counts:
            if size := self._names.groups.get(self._words[count.end]):
                yield _Amount(count.end + 1, count.value * size)
                if self._words[count.end + 1] in self._names.of:
                    yield _Amount(count.end + 2, count.value * size)
