"""Tracks and crews, derived from the effects that the log holds."""

from __future__ import annotations

import bisect
from collections import defaultdict
from collections.abc import Iterable
from typing import Any, Literal, TypedDict

State = dict[str, Any]
Subject = Literal["track", "crew"]

_ACCUMULATING = ("equipment", "remarks", "sightings")


class Change(TypedDict):
    """New values for a track or a crew; None unsets one.

    `at` is the transmission that the values belong to. A correction files its values under the
    transmission that it amends, so that it never overwrites what others have reported since.
    """

    at: int
    subject: Subject
    key: str
    values: State


class Retraction(TypedDict):
    """Takes back every change filed under one transmission."""

    retract: int


Effect = Change | Retraction


class Picture:
    def __init__(self) -> None:
        self.highest_track = 0
        self._history: dict[tuple[Subject, str], list[Change]] = defaultdict(list)
        self._changes_at: dict[int, list[Change]] = defaultdict(list)
        self._states: dict[Subject, dict[str, State]] = {"track": {}, "crew": {}}

    def apply(self, effect: Effect) -> None:
        if "retract" in effect:
            self._retract(effect["retract"])  # type: ignore[typeddict-item]
        else:
            self._add(effect)

    def changes_at(self, number: int) -> list[Change]:
        return list(self._changes_at.get(number, ()))

    def state(self, subject: Subject, key: str, as_of: int) -> State:
        """What was known once transmission `as_of` had been acted on."""
        history = self._history.get((subject, key), [])
        if history and history[-1]["at"] > as_of:
            return _fold({}, (change for change in history if change["at"] <= as_of))
        return self._states[subject].get(key, {})

    def tracks(self, with_dropped: bool = False) -> list[State]:
        # A track whose report was retracted has no number, whatever was said of it later.
        opened = (track for track in self._states["track"].values() if "number" in track)
        wanted = (track for track in opened if with_dropped or track["status"] != "dropped")
        return sorted(wanted, key=lambda track: track["number"])

    def crews(self) -> dict[str, State]:
        return {name: state for name, state in self._states["crew"].items() if state}

    def _add(self, change: Change) -> None:
        subject, key = change["subject"], change["key"]
        history = self._history[subject, key]
        bisect.insort(history, change, key=lambda entry: entry["at"])
        self._changes_at[change["at"]].append(change)
        states = self._states[subject]
        is_newest = history[-1] is change
        states[key] = _fold(states.get(key, {}), [change]) if is_newest else _fold({}, history)
        if subject == "track":
            self.highest_track = max(self.highest_track, int(key))

    def _retract(self, number: int) -> None:
        changes = self._changes_at.pop(number, [])
        for subject, key in {(change["subject"], change["key"]) for change in changes}:
            history = self._history[subject, key]
            history[:] = [change for change in history if change["at"] != number]
            self._states[subject][key] = _fold({}, history)


def _fold(start: State, changes: Iterable[Change]) -> State:
    """A new state: those already handed out never change."""
    state = dict(start)
    for change in changes:
        for name, value in change["values"].items():
            if name in _ACCUMULATING:
                held = state.get(name, [])
                value = [*held, *(item for item in value if item not in held)]
            state[name] = value
    return state
