"""Whether a grammar can give a logical form, and if not, why."""

from __future__ import annotations

import itertools
import json
from collections.abc import Iterator, Mapping
from typing import Any

from proword.errors import InputError
from proword.forms import Form, ListValue, form_key
from proword.grammar.document import suggest
from proword.grammar.expressions import Constant, Slot
from proword.grammar.meaning import DISCARDED_SLOT, Fill, Meaning
from proword.grammar.model import Frame, Grammar, ValueList
from proword.grammar.readback import Readback
from proword.grammar.values import admit

_MAX_TRIALS = 200
_WORDED = ("digits", "letters", "time", "date", "text")


class Membership:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._readback = Readback()
        self._values = {
            name: {form_key(value.value): value for value in value_list.values}
            for name, value_list in grammar.lists.items()
        }
        self._lists: Mapping[str, tuple[ListValue, ...]] = {}

    def meaning_of(
        self, form: Form, lists: Mapping[str, tuple[ListValue, ...]], answer: Frame | None = None
    ) -> Meaning:
        """One meaning that gives the form. Raises InputError, with the reason, if none does.

        `answer` is the intent of a bare answer, where one is expected.
        """
        intents = {frame.name: frame for frame in [answer, *self._grammar.intents] if frame}
        name = str(form.get("intent"))
        if name not in intents:
            raise InputError(f"The grammar has no intent '{name}'.", suggest(name, intents).strip())
        self._lists = lists
        return self._meaning(intents[name], form)

    def _meaning(self, frame: Frame, form: Form) -> Meaning:
        if form.get("intent") != (frame.name if frame.is_intent else None):
            raise InputError(f"{json.dumps(form)} is no '{frame.name}'.")
        places = list(dict.fromkeys(frame.slots))
        choices = [
            self._fillers(frame, slot, value, [p for p in places if p.name == slot])
            for slot, value in form.items()
            if slot != "intent"
        ]
        if unsaid := [s for s in frame.defaults if s not in form and frame.defaults[s] != []]:
            raise InputError(f"'{frame.name}' always has '{unsaid[0]}', by its default.")
        discarded = [
            [(), (Fill(place.name, place.kind, "", None, place.kind),)]
            for place in places
            if place.name == DISCARDED_SLOT and isinstance(place, Slot)
        ]
        for trial in itertools.islice(itertools.product(*choices, *discarded), _MAX_TRIALS):
            meaning = Meaning(frame, tuple(itertools.chain(*trial)))
            if self._readback.sentence(meaning) is not None:
                return meaning
        said = ", ".join(slot for slot in form if slot != "intent") or "none"
        raise InputError(f"No sentence of '{frame.name}' has just these slots and values: {said}.")

    def _fillers(
        self, frame: Frame, slot: str, value: Any, places: list[Slot | Constant]
    ) -> list[tuple[Fill, ...]]:
        """The ways to fill one slot, which is left unsaid where its default would do."""
        default = frame.defaults.get(slot)
        is_default = default is not None and form_key(value) in map(form_key, (default, [default]))
        unsaid: list[tuple[Fill, ...]] = [()] * is_default
        if not places and not is_default:
            raise InputError(f"'{frame.name}' has no slot '{slot}'.")
        if isinstance(value, list) != (slot in frame.many) or value == []:
            shape = "a list that is not empty" if slot in frame.many else "one value, not a list"
            raise InputError(f"Slot '{slot}' of '{frame.name}' holds {shape}.")
        try:
            members = [self._fills(places, v) for v in (value if slot in frame.many else [value])]
        except InputError:
            if not is_default:
                raise
            return unsaid
        return [*itertools.islice(itertools.product(*members), _MAX_TRIALS), *unsaid]

    def _fills(self, places: list[Slot | Constant], value: Any) -> list[Fill]:
        fills: list[Fill] = []
        reasons: list[InputError] = []
        for place in places:
            try:
                fills += self._fill(place, value)
            except InputError as reason:
                reasons.append(reason)
        if not fills:
            slot = places[0].name if places else ""
            general = InputError(f"Slot '{slot}' cannot be {json.dumps(value)}.")
            raise reasons[0] if len(reasons) == 1 else general
        return fills

    def _fill(self, place: Slot | Constant, value: Any) -> Iterator[Fill]:
        if isinstance(place, Constant):
            if form_key(place.value) == form_key(value):
                yield Fill(place.name, None, value)
        elif frame := self._grammar.frames.get(place.kind):
            if frame.join is not None and isinstance(value, str):
                yield Fill(place.name, place.kind, value, None, value)
            elif frame.join is None and isinstance(value, dict):
                yield Fill(place.name, place.kind, self._meaning(frame, value))
        elif not isinstance(value, dict | list):
            runtime = {form_key(each.value): each for each in self._lists.get(place.kind, ())}
            listed = self._values[place.kind].get(form_key(value)) or runtime.get(form_key(value))
            if listed or _is_reading(self._grammar.lists[place.kind], value):
                words = listed.spoken[0] if listed else str(value)
                yield Fill(place.name, place.kind, value, None, words)


def _is_reading(value_list: ValueList, value: Any) -> bool:
    if value_list.builtin is None or isinstance(value, bool | None):
        return False
    if value_list.builtin in _WORDED or isinstance(value, str):
        return value_list.builtin in _WORDED and isinstance(value, str)
    return admit(value_list, round(value / value_list.scale, 9)) is not None
