"""What goes into a parse and what comes out of it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, Literal, NamedTuple, Protocol

Scalar = str | int | float | bool
Form = dict[str, Any]
ProblemKind = Literal["not_understood", "missing_slot", "bad_value"]

ANSWER_INTENT = "inform"
"""The intent of a bare answer to the slot named by `expect`."""


class ListValue(NamedTuple):
    """One value of a list, with the ways to say it. The first is the canonical one."""

    value: Scalar
    spoken: tuple[str, ...]


@dataclass(frozen=True)
class Context:
    """What the caller knows about one message, checked and in one shape."""

    lists: Mapping[str, tuple[ListValue, ...]] = field(default_factory=dict)
    expect: str | None = None
    now: datetime | None = None
    explain: bool = False


@dataclass(frozen=True)
class Entity:
    """A slot's value and the words that gave it.

    `group` is the path to the object that owns the slot: "1" is the first form, "1.action" an
    object nested in it, "1.topping.2" the second of a list. `role` is the slot that holds that
    object, and is None at the top.
    """

    entity: str
    value: Scalar
    start: int
    end: int
    group: str
    role: str | None = None

    def to_dict(self) -> dict[str, Any]:
        return _without_none(vars(self))


@dataclass(frozen=True)
class Match:
    """Where one form was said, its standard wording, and how sure the parser is.

    `retracted` counts the earlier clauses of the message that this one took back.
    """

    canonical: str
    confidence: float
    start: int
    end: int
    entities: tuple[Entity, ...] = ()
    retracted: int = 0

    def to_dict(self) -> dict[str, Any]:
        entities = [entity.to_dict() for entity in self.entities]
        return _without_none(
            {**vars(self), "entities": entities, "retracted": self.retracted or None}
        )


@dataclass(frozen=True)
class Problem:
    """A stretch of the message that gave no accepted form.

    `form` is as much as was understood. `confidence` is set when that form is complete and was
    declined only as too uncertain, so that a dialogue may ask to confirm it.
    """

    kind: ProblemKind
    start: int
    end: int
    slot: str | None = None
    form: Form | None = None
    confidence: float | None = None

    def to_dict(self) -> dict[str, Any]:
        return _without_none(vars(self))


@dataclass(frozen=True)
class Result:
    """One parsed message. `matches[i]` describes `logical_forms[i]`."""

    text: str
    logical_forms: list[Form] = field(default_factory=list)
    matches: list[Match] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    explanation: list[str] | None = None

    def to_dict(self) -> dict[str, Any]:
        return _without_none(
            {
                **vars(self),
                "matches": [match.to_dict() for match in self.matches],
                "problems": [problem.to_dict() for problem in self.problems],
            }
        )


class Method(Protocol):
    """A way to parse a message against one grammar."""

    def parse(self, text: str, context: Context) -> Result: ...

    def save_encoder(self, folder: Path) -> None:
        """Write the encoder so that the folder, given as the `encoder` option, loads offline."""


def form_key(value: Any) -> Hashable:
    """A key that is equal for equal forms: list slots in any order, 2 as 2.0, true not as 1."""
    if isinstance(value, dict):
        return frozenset((slot, form_key(filler)) for slot, filler in value.items())
    if isinstance(value, list):
        return ("list", frozenset(Counter(map(form_key, value)).items()))
    return (isinstance(value, bool), value)


def same_forms(left: Sequence[Form], right: Sequence[Form], any_order: bool = False) -> bool:
    if any_order:
        return form_key(list(left)) == form_key(list(right))
    return list(map(form_key, left)) == list(map(form_key, right))


def _without_none(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value is not None}
