"""Keeps what was built from recent runtime lists, within a bound on their values."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

from proword.grammar.inputs import MAX_RUNTIME_VALUES

_OVERHEAD = 200
"""What holding any list costs, counted in values."""

_Built = TypeVar("_Built")


class ListCache(Generic[_Built]):
    def __init__(self, build: Callable[[Any], _Built]) -> None:
        self._build = build
        self._held: dict[Hashable, tuple[_Built, int]] = {}
        self._size = 0

    def get(self, lists: Hashable, values: int) -> _Built:
        entry = self._held.pop(lists, None)
        if entry is None:
            while self._held and self._size + values > MAX_RUNTIME_VALUES:
                self._size -= self._held.pop(next(iter(self._held)))[1]
            entry = self._build(lists), values + _OVERHEAD
            self._size += entry[1]
        self._held[lists] = entry
        return entry[0]
