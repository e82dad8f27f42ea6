"""The sections of a pack for numbers, the calendar, comparisons and sounds."""

from __future__ import annotations

import functools
import re
from collections.abc import Collection

from proword.language.numerals import ORDINAL_MARK
from proword.language.spelled import SpelledNumbers
from proword.language.tables import Phrases, Table

_CACHED_WORDS = 20_000


class NumberWords:
    """The pack lists the numbers' names, unless they are `spelled` by a locale's rules."""

    def __init__(
        self, table: Table, spelled: SpelledNumbers | None, small_words: Collection[str]
    ) -> None:
        self.values = {word: value for value, word in enumerate(table.items("small"))}
        self.values |= {word: 10 * tens for tens, word in enumerate(table.items("tens"), 2)}
        self.values |= table.integers("other_spellings")
        self.ordinals = table.integers("ordinals")
        self.said_endings = table.spelled(str).items("ordinal_endings") or ["."]
        self.ordinal_endings = self.said_endings
        self.scales = table.integers("scales")
        if spelled:
            self.values = {word: n for word, n in spelled.digits.items() if word not in small_words}
            # Each digit needs a name, though the only word for one be an article.
            self.values |= {str(n): n for n in range(10) if n not in self.values.values()}
            self.ordinals |= spelled.ordinals
            self.ordinal_endings = [ORDINAL_MARK]
            self.scales = {word: scale for word, scale in self.scales.items() if scale > 100}
        self.is_said_in_groups = table.flag("said_in_groups")
        self.homophones = table.integers("homophones")
        self.split_spellings = Phrases(table.integers("split_spellings"))
        self.groups = table.integers("groups")
        self.denominators = table.integers("denominators")
        self.repeats = table.integers("repeats")
        self.point = table.items("point")
        self.minus = table.items("minus")
        self.plus = table.items("plus")
        self.of = table.items("of")
        self.vague = table.items("vague")


class CalendarWords:
    def __init__(self, table: Table) -> None:
        parts = ("morning", "noon", "evening", "night")
        self.day_parts = Phrases({phrase: part for part in parts for phrase in table.items(part)})
        self.at = table.phrases("at")
        self.on_the_hour = table.phrases("on_the_hour")
        self.after_clock = table.phrases("after_clock")
        self.named_times = Phrases(table.mapping("named_times"))
        self.directions = dict.fromkeys(table.items("past"), 1)
        self.directions |= dict.fromkeys(table.items("to"), -1)
        self.before_hour = Phrases(table.integers("before_hour"))
        self.time_openers = self.named_times.words | self.before_hour.words
        """The words besides numbers with which a time may start."""
        self.after_hour = Phrases(table.integers("after_hour"))
        self.minute_links = table.integers("minute_links")
        self.named_days = Phrases(table.integers("named_days"))
        self.weekdays = table.numbered("weekdays")
        self.months = table.numbered("months", first=1)
        self.date_links = table.items("date_links")
        self.year_links = table.items("year_links")
        self.next = table.items("next")
        self.last = table.items("last")
        self.weeks_after = Phrases(table.integers("after_weekday"))
        self.future = table.items("future")
        self.ago = table.items("ago")
        self.ago_before = table.items("ago_before")
        self.lasting = table.items("lasting")
        self.has_bare_rest = table.flag("bare_rest")
        durations = table.table("durations")
        self.duration_names = {int(size): durations.spelled(str).items(size) for size in durations}
        self.seconds = {name: int(size) for size in durations for name in durations.items(size)}
        if any(len(names) < 2 for names in self.duration_names.values()):
            raise ValueError("each of 'calendar.durations' needs a singular and a plural")


class ComparisonWords:
    """`degrees` and `prepositions` say for each word whether it means more."""

    def __init__(self, table: Table) -> None:
        def directions(more: str, less: str) -> dict[str, bool]:
            return {word: key == more for key in (more, less) for word in table.items(key)}

        self.than = table.items("than")
        self.degrees = directions("more", "less")
        self.prepositions = directions("beyond", "within")
        self.bounds = table.rewordings("bounds")
        self.extremes = table.items("extremes")
        self.like = table.text("like")
        self.equality = table.words("equality")
        self.sameness = table.words("sameness")
        kinds = [(True, False), (False, False), (True, True), (False, True)]
        named = table.items("phrases")
        self.phrases = dict(zip(kinds, named, strict=bool(named)))
        """By whether it means more, and whether it allows equality."""


class SoundRules:
    def __init__(self, table: Table) -> None:
        spellings = table.table("spellings")
        self._spellings = [(re.compile(old), spellings.text(old)) for old in spellings]
        vowels = table.text("vowels") or "aeiou"
        self.vowels = frozenset(vowels)
        self._vowels = re.compile(f"([{vowels}])[{vowels}]*")
        groups = table.items("alike")
        self._marks = {
            ord(letter): group[0].upper() + letter for group in groups for letter in group
        }
        self.consonants = functools.lru_cache(_CACHED_WORDS)(self._consonants)

    def spell(self, word: str) -> str:
        """Two marks for a consonant, one of them shared with those like it, and one for a vowel."""
        return self._vowels.sub(r"\1", self._respelled(word)).translate(self._marks)

    def _consonants(self, word: str) -> str:
        """What words that sound the same have in common. An opening vowel counts as one."""
        opening, *rest = self._vowels.split(self._respelled(word))[::2]
        return (opening or "a") + "".join(rest)

    def _respelled(self, word: str) -> str:
        for pattern, replacement in self._spellings:
            word = pattern.sub(replacement, word)
        return word
