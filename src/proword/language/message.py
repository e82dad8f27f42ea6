"""A message as tokens, with competing readings of its spans."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from functools import cached_property, partial

from proword.language.calendar import CalendarReader
from proword.language.numbers import NumberReader, Reading
from proword.language.pack import Language

MAX_LETTERS = 16
_MAX_ACRONYM = 5
# The built-ins whose readings mostly start as a number does.
_NUMERIC = frozenset(["number", "digits", "duration", "ordinal", "time"])


class Message:
    """`readings` index tokens; `span` turns tokens into offsets in the text."""

    def __init__(
        self,
        text: str,
        language: Language,
        now: datetime | None = None,
        is_known: Callable[[str], bool] | None = None,
    ) -> None:
        self.text = text
        self.language = language
        self.tokens = language.tokenize_message(text, is_known)
        self.words = [token.word for token in self.tokens]
        idioms = covered(language.idioms.find(self.words))
        self.number_reader = NumberReader(self.tokens, language, literal=idioms)
        self._readings_from: dict[tuple[str, int], list[Reading]] = {}
        self._now = now
        self._readings: dict[str, list[Reading]] = {}

    def span(self, start: int, end: int) -> tuple[int, int]:
        return self.tokens[start].start, self.tokens[end - 1].end

    def quote(self, start: int, end: int) -> str:
        return self.text[slice(*self.span(start, end))]

    def readings(self, builtin: str) -> list[Reading]:
        """All the readings of one built-in. Free `text` has none: any span can be that."""
        if builtin not in self._readings:
            self._readings[builtin] = [
                reading
                for start, word in enumerate(self.words)
                if self.may_open(builtin, word)
                for reading in self.readings_from(builtin, start)
            ]
        return self._readings[builtin]

    def may_open(self, builtin: str, word: str) -> bool:
        """False for most words, which then need not be read."""
        if builtin not in _NUMERIC or self.number_reader.may_open(word):
            return True
        if builtin == "time":
            names = self.language.calendar
            return word in names.time_openers or word in names.day_parts.words
        return builtin == "ordinal" and word in self.language.numbers.ordinals

    def readings_from(self, builtin: str, start: int) -> list[Reading]:
        found = self._readings_from.get((builtin, start))
        if found is None:
            found = self._readings_from[builtin, start] = list(self._read(builtin, start))
        return found

    def _read(self, builtin: str, start: int) -> Iterable[Reading]:
        match builtin:
            case "number":
                return self.number_reader.numbers(start)
            case "digits":
                return self.number_reader.digit_strings(start)
            case "ordinal":
                return self.number_reader.ordinals(start)
            case "letters":
                return self._letters(start)
            case "time":
                return self._calendar.times(start)
            case "duration":
                return self._calendar.durations(start) if self._calendar.may_last(start) else ()
            case "date":
                return self._calendar.dates(start, (self._now or datetime.now()).date())
        return ()

    @cached_property
    def _calendar(self) -> CalendarReader:
        numbers = partial(self.readings_from, "number")
        return CalendarReader(self.words, self.language, self.number_reader, numbers)

    def _letters(self, start: int) -> Iterator[Reading]:
        letters, end = "", start
        while end < len(self.words) and len(letters) < MAX_LETTERS:
            if named := self.language.alphabet.at(self.words, end):
                end, code = named[0]
                letters += chr(code)
            elif self._is_spelled(end):
                letters += self.words[end].upper()
                end += 1
            else:
                return
            yield Reading(start, end, letters)

    def _is_spelled(self, index: int) -> bool:
        """A lone letter, an acronym in capitals, or letters written against digits."""
        word, start, end, _ = self.tokens[index]
        if not word.isalpha() or len(word) > _MAX_ACRONYM or len(word) != end - start:
            return False
        neighbours = self.text[max(0, start - 1) : start] + self.text[end : end + 1]
        is_shouted = self.text.isupper() and len(self.words) > 1
        is_acronym = self.text[start:end].isupper() and not is_shouted
        return len(word) == 1 or is_acronym or any(map(str.isdigit, neighbours))


def covered(spans: Iterable[tuple[int, int, object]]) -> frozenset[int]:
    """The tokens inside any of the spans."""
    tokens: list[int] = []
    for start, end, _ in spans:
        tokens += range(start, end)
    return frozenset(tokens)
