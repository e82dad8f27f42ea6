"""A loaded grammar: every name resolved, every `<rule>` pasted in."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from proword.forms import ListValue, Scalar
from proword.grammar.expressions import Constant, Expression, Slot, Words, slots_in, walk

BUILTINS = ("number", "ordinal", "digits", "letters", "time", "date", "duration", "text")


@dataclass(frozen=True)
class ValueList:
    """What can fill a slot directly: listed values, a built-in's readings, or both.

    A `range` is the built-in `number` with bounds. Bounds hold for what was said, before `scale`.
    """

    name: str
    values: tuple[ListValue, ...] = ()
    runtime: bool = False
    builtin: str | None = None
    bounds: tuple[float, float] | None = None
    decimals: bool = True
    scale: float = 1
    lengths: tuple[int, ...] = ()
    format: str | None = None
    lower: bool = False
    to_end: bool = False
    step: int = 0
    nearest: bool = False


@dataclass(frozen=True)
class Frame:
    """An intent or a part: templates that fill the slots of one object."""

    name: str
    is_intent: bool
    templates: tuple[Expression, ...]
    defaults: Mapping[str, object] = field(default_factory=dict)
    many: frozenset[str] = frozenset()
    join: str | None = None
    retracts: bool = False
    keep: frozenset[str] = frozenset()
    opens: bool = False
    is_ignored: bool = False

    @property
    def slots(self) -> list[Slot | Constant]:
        """Those of all its templates, in written order, with any repeats."""
        return [slot for template in self.templates for slot in slots_in(template)]


@dataclass(frozen=True)
class Grammar:
    """`lists` includes the built-ins. `sources` maps each file's name to its text."""

    language: str
    frames: Mapping[str, Frame]
    lists: Mapping[str, ValueList]
    sources: Mapping[str, str]

    @property
    def intents(self) -> list[Frame]:
        """Those that give a form."""
        return [frame for frame in self.frames.values() if frame.is_intent and not frame.is_ignored]

    def held_frames(self, name: str) -> set[str]:
        """The frames that can fill a slot of this one."""
        slots = self.frames[name].slots
        return {slot.kind for slot in slots if isinstance(slot, Slot) and slot.kind in self.frames}

    def recursive_frames(self) -> list[Frame]:
        """The frames that can hold themselves, at any depth."""
        held = {name: self.held_frames(name) for name in self.frames}

        def reachable(name: str) -> set[str]:
            found: set[str] = set()
            unvisited = [name]
            while unvisited:
                new = held[unvisited.pop()] - found
                found |= new
                unvisited += new
            return found

        return [frame for name, frame in self.frames.items() if name in reachable(name)]

    def wordings(self) -> Iterator[str]:
        """Every run of keywords, and every spoken form of a listed value."""
        for frame in self.frames.values():
            for template in frame.templates:
                yield from (node.text for node in walk(template) if isinstance(node, Words))
        for value_list in self.lists.values():
            yield from (spoken for value in value_list.values for spoken in value.spoken)

    @property
    def fingerprint(self) -> str:
        """Changes whenever the text of any file does."""
        return hashlib.sha256(json.dumps(list(self.sources.values())).encode()).hexdigest()


def plain_value(value: Scalar) -> ListValue:
    """A value that is said as it is written."""
    spoken = json.dumps(value) if isinstance(value, bool) else str(value)
    return ListValue(value, (spoken.replace("_", " "),))
