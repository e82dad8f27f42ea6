"""Readings of times of day, dates and durations."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from proword.language.numbers import NumberReader, Reading
from proword.language.pack import Language

_BARE_HOUR_COST = 0.5
_BARE_DAY_COST = 0.3
_CLOCK = re.compile(r"([0-9]{1,2})[:.]([0-9]{2})(?::[0-5][0-9])?")
_ISO_DATE = re.compile(r"([0-9]{4})-([0-9]{2})-([0-9]{2})")
_ISO_DAY = re.compile(r"--([0-9]{2})-([0-9]{2})")
_LONGEST_LEAD = 5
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
        word = self._words[start]
        for end, _ in self._leads(start) if word in self._names.day_parts.words else ():
            yield from (time._replace(start=start) for time in self._times(end))
        if word in self._names.time_openers or self._reader.may_open(word):
            yield from self._times(start)

    def _times(self, start: int) -> Iterator[Reading]:
        if self._follows(start, self._names.lasting):
            return
        costs = dict.fromkeys(self._named_times(start), 0.0)
        clocks = [*self._hour_first(start), *self._relative_clock(start)]
        part = self._part_before(start) if clocks and self._names.at.words else None
        for end, hour, minutes, cost, is_bare in clocks:
            usual = _in_day_part(hour, part) if part and 1 <= hour <= 12 else hour
            endings = [(end, usual, cost + _BARE_HOUR_COST * is_bare)]
            endings += [(last, full, cost) for last, full in self._day_parts(start, end, hour)]
            for last, full_hour, last_cost in endings:
                total = (full_hour * 60 + minutes) % (24 * 60)
                key = last, f"{total // 60:02}:{total % 60:02}"
                costs[key] = min(last_cost, costs.get(key, last_cost))
        yield from (Reading(start, end, time, cost) for (end, time), cost in costs.items())

    def may_last(self, start: int) -> bool:
        """ "À huit heures" and "il y a huit heures" are no durations, though "huit heures" is."""
        names = self._names
        if names.lasting and self._follows(start, names.at.words):
            return all(clock.is_bare for clock in self._clock(start) if clock.end > start + 1)
        return not self._follows(start, names.ago_before)

    def _follows(self, start: int, words: Collection[str]) -> bool:
        return start > 0 and self._words[start - 1] in words

    def _leads(self, start: int) -> list[tuple[int, str]]:
        """The end and the part of the day of "abends um", which comes before its hour."""
        parts = self._names.day_parts.at(self._words, start)
        return [(end, part) for at, part in parts for end, _ in self._names.at.at(self._words, at)]

    def _part_before(self, start: int) -> str | None:
        for first in range(max(0, start - _LONGEST_LEAD), start):
            for end, part in self._leads(first):
                if end == start:
                    # In "de 10 h du soir à 6 h", the evening belongs to the hour before it.
                    is_taken = self._follows(first, self._names.on_the_hour.words)
                    is_taken |= first > 0 and self._reader.is_number_word(first - 1)
                    return None if is_taken else part
        return None

    def _hour_first(self, start: int) -> Iterator[_Clock]:
        """The clock, with any minutes after its hour: "ocho y diez", "huit heures vingt"."""
        clocks, names = list(self._clock(start)), self._names
        if not names.minute_links:
            yield from clocks
            return
        # "Acht Stunden" holds no hour of the day.
        yield from (c for c in clocks if not self._language.is_unit(self._words[c.end]))
        named = [_Clock(end, int(time[:2])) for end, time in self._named_times(start)]
        for end, hour, minutes, cost, is_bare in [*clocks, *named]:
            if minutes:
                continue
            offsets = names.after_hour.at(self._words, end)
            sign = names.minute_links.get(self._words[end])
            for _, last, count, _ in self._numbers_at(end + bool(sign)):
                # With no word between them, "acht zehn" is a string of digits.
                if isinstance(count, int) and 0 < count < 60 and (sign or not is_bare):
                    last += names.seconds.get(self._words[last]) == 60
                    offsets.append((last, count * (sign or 1)))
            for last, offset in offsets:
                yield _Clock(last, self._counted_from(hour, offset, last), offset, cost)

    def _counted_from(self, hour: int, minutes: int, end: int) -> int:
        """ "Quarter to one" is in the hour of twelve."""
        return hour + 12 * (hour == 1 and minutes < 0 and not self._has_part(end))

    def _before_hour(self, start: int) -> Iterator[_Clock]:
        """ "Halb acht" is half an hour before eight."""
        for end, minutes in self._names.before_hour.at(self._words, start):
            for last, hour, extra, cost, _ in self._clock(end):
                if not extra:
                    yield _Clock(last, self._counted_from(hour, minutes, last), minutes, cost)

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
            endings = self._names.after_clock if minutes else self._names.on_the_hour
            for last, _ in endings.at(self._words, end):
                yield _Clock(last, hour, minutes, cost)

    def _relative_clock(self, start: int) -> Iterator[_Clock]:
        """ "half past six", "ten minutes to seven"."""
        yield from self._before_hour(start)
        for _, end, value, cost in self._numbers_at(start):
            minutes = float(value) * 60 if float(value) < 1 else float(value)
            end += self._names.seconds.get(self._words[end]) == 60
            direction = self._names.directions.get(self._words[end])
            if direction and 0 < minutes < 60 and minutes == int(minutes):
                hours = [_Clock(at, int(time[:2])) for at, time in self._named_times(end + 1)]
                for last, hour, extra, hour_cost, _ in [*hours, *self._clock(end + 1)]:
                    if not extra:
                        hour = self._counted_from(hour, direction, last)
                        yield _Clock(last, hour, direction * int(minutes), cost + hour_cost)
                for clock in self._before_hour(end + 1):
                    yield clock._replace(minutes=clock.minutes + direction * int(minutes))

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
            if self._names.has_bare_rest and size in (60, 3600):
                # "Une heure trente".
                for _, last, rest, _ in self._numbers_at(end + 1):
                    is_counted = self._language.is_unit(self._words[last])
                    if isinstance(rest, int) and 0 < rest < 60 and not is_counted:
                        yield Reading(start, last, seconds + rest * size // 60, cost)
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
            for last, weeks in names.weeks_after.at(self._words, end):
                offsets.append((last, ahead - 7 if weeks < 0 else ahead or 7))
        sign = (word in names.future) - (word in names.ago_before)
        for _, end, seconds, _ in self.durations(start + abs(sign)):
            days, remainder = divmod(float(seconds), _DAY_SECONDS)
            if not remainder and (sign or self._words[end] in names.ago):
                offsets.append((end, sign * int(days)) if sign else (end + 1, -int(days)))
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
            year_start = end + (self._words[end] in self._names.year_links)
            for _, last, said, year_cost in self._numbers_at(year_start):
                if isinstance(said, int) and 1000 <= said <= 9999:
                    for found in _existing([(said, month, day)]):
                        yield last, found, cost + min(year_cost, _BARE_DAY_COST)

    def _months_and_days(self, start: int) -> Iterator[tuple[int, int, int, float]]:
        if written := _ISO_DAY.fullmatch(self._words[start]):
            yield start + 1, int(written[1]), int(written[2]), 0.0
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
    if part == "noon":
        return hour % 12 + (0 if hour % 12 > 9 else 12)
    is_morning = part == "morning" or (part == "night" and hour % 12 < 5)
    return hour % 12 + (0 if is_morning else 12)


def _existing(days: list[tuple[int, int, int]]) -> Iterator[date]:
    for day in days:
        try:
            yield date(*day)
        except ValueError:
            continue
