"""The notation of a pack's file: lists in one text, rivals, and words that inflect."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, TypeVar

Meant = TypeVar("Meant")

_KINDS: dict[type, str] = {str: "one text", dict: "a mapping", list: "a list of texts"}


class Table:
    """A mapping in a pack, in which a missing key is empty. Raises ValueError for a faulty one.

    `normal` turns a phrase as the pack spells it into the words that a message's tokens have.
    """

    def __init__(
        self,
        data: Mapping[str, Any],
        normal: Callable[[str], str] = str,
        paradigms: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        self._data = data
        self._normal = normal
        self._paradigms = paradigms or {}
        self._path = ""
        self._read: set[str] = set()

    def spelled(
        self, normal: Callable[[str], str], paradigms: Mapping[str, Sequence[str]] | None = None
    ) -> Table:
        """The same table, with its phrases read another way."""
        return self._view(self._data, self._path, normal, paradigms or self._paradigms)

    def table(self, key: str) -> Table:
        return self._view(
            self._get(key, dict), f"{self._path}{key}.", self._normal, self._paradigms
        )

    def __iter__(self) -> Iterator[str]:
        return iter(self._data)

    def text(self, key: str) -> str:
        return str(self._get(key, str))

    def flag(self, key: str) -> bool:
        value = self.text(key).lower()
        if value not in ("", "true", "false"):
            raise ValueError(f"'{self._path}{key}' must be true or false")
        return value == "true"

    def items(self, key: str) -> list[str]:
        return self._items(self.text(key))

    def words(self, key: str) -> frozenset[str]:
        return frozenset(self.items(key))

    def phrases(self, key: str) -> Phrases[str]:
        return phrases(self.items(key))

    def rivals(self, key: str) -> list[list[str]]:
        return self._rivals(self.text(key))

    def lines(self, key: str) -> list[list[list[str]]]:
        """The rivals of each line of a list."""
        return [self._rivals(line) for line in self._get(key, list)]

    def mapping(self, key: str) -> dict[str, str]:
        """Texts by phrase. The texts are left as they are written."""
        inner = self.table(key)
        return {phrase: inner.text(name) for name in inner for phrase in self._items(name)}

    def rewordings(self, key: str) -> dict[str, str]:
        """Phrases by phrase."""
        return {phrase: self._normal(other) for phrase, other in self.mapping(key).items()}

    def integers(self, key: str) -> dict[str, int]:
        return {phrase: int(value) for phrase, value in self.mapping(key).items()}

    def numbered(self, key: str, first: int = 0) -> Phrases[int]:
        rivals = enumerate(self.rivals(key), first)
        return Phrases({phrase: number for number, rival in rivals for phrase in rival})

    def unread(self) -> Iterator[str]:
        """The keys that nothing has asked for, which are most likely misspelt."""
        for key, value in self._data.items():
            if self._path + key not in self._read:
                yield self._path + key
            elif isinstance(value, dict):
                yield from self.table(key).unread()

    def _view(
        self,
        data: Mapping[str, Any],
        path: str,
        normal: Callable[[str], str],
        paradigms: Mapping[str, Sequence[str]],
    ) -> Table:
        view = Table(data, normal, paradigms)
        view._path, view._read = path, self._read
        return view

    def _get(self, key: str, kind: type[Any]) -> Any:
        self._read.add(self._path + key)
        value = self._data.get(key) or kind()
        if not isinstance(value, kind) or not all(isinstance(part, str) for part in value):
            raise ValueError(f"'{self._path}{key}' must be {_KINDS[kind]}")
        return value

    def _rivals(self, text: str) -> list[list[str]]:
        return [self._items(rival) for rival in text.split("|")] if text else []

    def _items(self, text: str) -> list[str]:
        written = (form for item in text.split(",") for form in self._forms(item.strip()))
        return [phrase for form in written if (phrase := self._normal(form))]

    def _forms(self, phrase: str) -> Iterable[str]:
        """ "alt+o" is "alto", and "alt" with each other ending of the paradigm "o"."""
        if "+" not in phrase:
            return [phrase]
        choices = []
        for stem, mark, name in (word.partition("+") for word in phrase.split()):
            if mark and name not in self._paradigms:
                raise ValueError(f"'{phrase}' names no paradigm")
            choices.append([stem + end for end in self._paradigms[name]] if mark else [stem])
        return map(" ".join, itertools.product(*choices))


class Phrases(Generic[Meant]):
    """Finds set phrases in a row of words, each with what it stands for."""

    def __init__(self, meanings: Mapping[str, Meant]) -> None:
        self.words = {word for phrase in meanings for word in phrase.split()}
        self._by_first_word: dict[str, list[tuple[list[str], Meant]]] = {}
        for phrase in sorted(meanings, key=len, reverse=True):
            words = phrase.split()
            self._by_first_word.setdefault(words[0], []).append((words, meanings[phrase]))

    def at(self, words: Sequence[str], start: int) -> list[tuple[int, Meant]]:
        """The end and meaning of each phrase that starts here, the longest first."""
        if start >= len(words) or words[start] not in self._by_first_word:
            return []
        return [
            (start + len(phrase), meaning)
            for phrase, meaning in self._by_first_word[words[start]]
            if words[start : start + len(phrase)] == phrase
        ]

    def find(self, words: Sequence[str]) -> list[tuple[int, int, Meant]]:
        openings = self._by_first_word
        if openings.keys().isdisjoint(words):
            return []
        return [
            (start, end, meaning)
            for start, word in enumerate(words)
            if word in openings
            for end, meaning in self.at(words, start)
        ]


def phrases(listed: Iterable[str]) -> Phrases[str]:
    return Phrases({phrase: phrase for phrase in listed})
