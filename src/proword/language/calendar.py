"""Readings of times of day, dates and durations."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from proword.language.numbers import NumberReader, Reading
from proword.language.pack import Language

_BARE_HOUR_COST = 0.5
_BARE_DAY_COST = 0.3
_CLOCK = re.compile(r"([0-9]{1,2})[:.]([0-9]{2})(?::[0-5][0-9])?")
_ISO_DATE = re.compile(r"([0-9]{4})-([0-9]{2})-([0-9]{2})")
_ABBREVIATION_LETTERS = 2
_DAY_SECONDS = 86400
_LEAP_CYCLE_YEARS = 8


class _Clock(NamedTuple):
    """A time before "pm" or the like is applied. `minutes` is negative in "ten to six"."""

    end: int
    hour: int
    minutes: int = 0
    cost: float = 0.0
    is_bare: bool = False


class CalendarReader:
    """Reads one message. `numbers_at` gives the number readings that start at a token."""

    def __init__(
        self,
        words: Sequence[str],
        language: Language,
        reader: NumberReader,
        numbers_at: Callable[[int], Sequence[Reading]],
    ) -> None:
        self._words = [*words, "", "", ""]
        self._language = language
        self._names = language.calendar
        self._reader = reader
        self._numbers_at = numbers_at

    def times(self, start: int) -> Iterator[Reading]:
        """Times as "HH:MM". An hour with no "pm" or the like stands as it was said."""
        costs = dict.fromkeys(self._named_times(start), 0.0)
        clocks = [*self._clock(start), *self._relative_clock(start)]
        for end, hour, minutes, cost, is_bare in clocks:
            endings = [(end, hour, cost + _BARE_HOUR_COST * is_bare)]
            endings += [(last, full, cost) for last, full in self._day_parts(start, end, hour)]
            for last, full_hour, last_cost in endings:
                total = (full_hour * 60 + minutes) % (24 * 60)
                key = last, f"{total // 60:02}:{total % 60:02}"
                costs[key] = min(last_cost, costs.get(key, last_cost))
        return (Reading(start, end, time, cost) for (end, time), cost in costs.items())

    def _day_parts(self, start: int, end: int, hour: int) -> Iterator[tuple[int, int]]:
        """Each ending such as "pm" or "noon", with the hour of the day that it gives."""
        is_homophone = self._words[start] in self._language.numbers.homophones
        for last, part in self._names.day_parts.at(self._words, end):
            full_hour = _in_day_part(hour, part)
            # "For pm" is a time misheard, and "for tonight" is none.
            is_abbreviated = len("".join(self._words[end:last])) <= _ABBREVIATION_LETTERS
            if (1 <= hour <= 12 or full_hour == hour) and (is_abbreviated or not is_homophone):
                yield last, full_hour
        if hour == 12:
            yield from ((last, int(time[:2])) for last, time in self._named_times(end))

    def _clock(self, start: int) -> Iterator[_Clock]:
        written = _CLOCK.fullmatch(self._words[start])
        strings = self._reader.digit_strings(start)
        if written:
            strings = [Reading(start, start + 1, written[1] + written[2])]
        for _, end, value, cost in strings:
            digits = str(value)
            is_bare = len(digits) <= 2
            hour, minutes = (int(digits), 0) if is_bare else (int(digits[:-2]), int(digits[-2:]))
            is_midnight = digits == "2400"
            if len(digits) > 4 or (hour > 23 and not is_midnight) or minutes > 59:
                continue
            yield _Clock(end, hour, minutes, cost, is_bare)
            if not minutes:
                for last, _ in self._names.on_the_hour.at(self._words, end):
                    yield _Clock(last, hour, 0, cost)

    def _relative_clock(self, start: int) -> Iterator[_Clock]:
        """ "half past six", "ten minutes to seven"."""
        for _, end, value, cost in self._numbers_at(start):
            minutes = float(value) * 60 if float(value) < 1 else float(value)
            end += self._names.seconds.get(self._words[end]) == 60
            direction = self._names.directions.get(self._words[end])
            if direction and 0 < minutes < 60 and minutes == int(minutes):
                hours = [_Clock(at, int(time[:2])) for at, time in self._named_times(end + 1)]
                for last, hour, extra, hour_cost, _ in [*hours, *self._clock(end + 1)]:
                    if not extra:
                        # "Quarter to one" is in the hour of twelve.
                        hour += 12 * (hour == 1 and direction < 0 and not self._has_part(last))
                        yield _Clock(last, hour, direction * int(minutes), cost + hour_cost)

    def _named_times(self, start: int) -> list[tuple[int, str]]:
        return self._names.named_times.at(self._words, start)

    def _has_part(self, start: int) -> bool:
        return bool(self._names.day_parts.at(self._words, start))

    def durations(self, start: int, below: float = float("inf")) -> Iterator[Reading]:
        """Durations in seconds: "ninety seconds", "an hour and a half", "two hours ten minutes"."""
        counts = list(self._numbers_at(start))
        if self._words[start] in self._language.articles:
            counts.append(Reading(start, start + 1, 1))
        for _, end, count, cost in counts:
            size = self._names.seconds.get(self._words[end], below)
            if size >= below or float(count) < 0:
                continue
            seconds = _exact(float(count) * size)
            yield Reading(start, end + 1, seconds, cost)
            is_joined = self._words[end + 1] in self._language.numbers.plus
            at = end + 1 + is_joined
            for _, last, rest, rest_cost in self.durations(at, below=size):
                yield Reading(start, last, _exact(seconds + float(rest)), cost + rest_cost)
            for _, last, fraction, _ in self._numbers_at(at) if is_joined else ():
                if 0 < float(fraction) < 1:
                    yield Reading(start, last, _exact(seconds + float(fraction) * size), cost)

    def dates(self, start: int, today: date) -> Iterator[Reading]:
        """ISO dates. A day with no year is its next occurrence, today included."""
        for end, day, cost in [*self._relative_days(start, today), *self._named_days(start, today)]:
            yield Reading(start, end, day.isoformat(), cost)

    def _relative_days(self, start: int, today: date) -> Iterator[tuple[int, date, float]]:
        names, word = self._names, self._words[start]
        offsets = names.named_days.at(self._words, start)
        is_next, is_last = word in names.next, word in names.last
        for end, weekday in names.weekdays.at(self._words, start + (is_next or is_last)):
            ahead = (weekday - today.weekday()) % 7
            offsets.append((end, ahead - 7 if is_last else ahead or 7 * is_next))
        is_future = word in names.future
        for _, end, seconds, _ in self.durations(start + is_future):
            days, remainder = divmod(float(seconds), _DAY_SECONDS)
            if not remainder and (is_future or self._words[end] in names.ago):
                offsets.append((end, int(days)) if is_future else (end + 1, -int(days)))
        for end, offset in offsets:
            if 1 <= today.toordinal() + offset <= date.max.toordinal():
                yield end, today + timedelta(offset), 0.0

    def _named_days(self, start: int, today: date) -> Iterator[tuple[int, date, float]]:
        if written := _ISO_DATE.fullmatch(self._words[start]):
            year, month, day = map(int, written.groups())
            yield from ((start + 1, found, 0.0) for found in _existing([(year, month, day)]))
        for end, month, day, cost in self._months_and_days(start):
            years = range(today.year, today.year + _LEAP_CYCLE_YEARS + 1)
            coming = [
                found for found in _existing([(y, month, day) for y in years]) if found >= today
            ]
            yield from ((end, found, cost) for found in coming[:1])
            for _, last, said, year_cost in self._numbers_at(end):
                if isinstance(said, int) and 1000 <= said <= 9999:
                    for found in _existing([(said, month, day)]):
                        yield last, found, cost + min(year_cost, _BARE_DAY_COST)

    def _months_and_days(self, start: int) -> Iterator[tuple[int, int, int, float]]:
        for after_month, month in self._names.months.at(self._words, start):
            for _, end, day, cost in self._days(self._past_link(after_month)):
                yield end, month, int(day), cost
        for _, after_day, day, cost in self._days(start):
            for end, month in self._names.months.at(self._words, self._past_link(after_day)):
                yield end, month, int(day), cost

    def _days(self, start: int) -> list[Reading]:
        readings = [*self._reader.ordinals(start), *self._numbers_at(start)]
        return [day for day in readings if isinstance(day.value, int) and 1 <= day.value <= 31]

    def _past_link(self, index: int) -> int:
        return index + (self._words[index] in self._names.date_links)


def _exact(seconds: float) -> float:
    """Without the dust of binary fractions, so that 1.1 hours is a whole number of seconds."""
    return round(seconds, 6)


def _in_day_part(hour: int, part: str) -> int:
    is_morning = part == "morning" or (part == "night" and hour % 12 < 5)
    return hour % 12 + (0 if is_morning else 12)


def _existing(days: list[tuple[int, int, int]]) -> Iterator[date]:
    for day in days:
        try:
            yield date(*day)
        except ValueError:
            continue
