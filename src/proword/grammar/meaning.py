"""A derivation's meaning as a tree, and the logical form and entities that it gives."""

from __future__ import annotations

import copy
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from proword.forms import Entity, Form, Scalar
from proword.grammar.model import Frame

DISCARDED_SLOT = "_"


class Fill(NamedTuple):
    """One slot's filler. A constant has no `kind`.

    `span` is where it was said, in characters, and `words` is a listed value's canonical wording.
    """

    slot: str
    kind: str | None
    value: Scalar | Meaning
    span: tuple[int, int] | None = None
    words: str = ""


class Meaning(NamedTuple):
    """An intent or a part, with the slots that were said."""

    frame: Frame
    fills: tuple[Fill, ...] = ()

    @property
    def kept_fills(self) -> Iterator[Fill]:
        return (fill for fill in self.fills if fill.slot != DISCARDED_SLOT)


def to_form(meaning: Meaning, unresolved: frozenset[str] = frozenset()) -> Form:
    """`unresolved` slots were said but not understood, and so take no default."""
    frame = meaning.frame
    form: Form = {"intent": frame.name} if frame.is_intent else {}
    for fill in meaning.kept_fills:
        value = _filler(fill.value, unresolved)
        if fill.slot in frame.many:
            form.setdefault(fill.slot, []).append(value)
        else:
            form[fill.slot] = value
    for slot, default in frame.defaults.items():
        if slot not in form and slot not in unresolved:
            is_bare = slot in frame.many and not isinstance(default, list)
            if default != []:
                form[slot] = [default] if is_bare else copy.deepcopy(default)
    return form


def _filler(value: Scalar | Meaning, unresolved: frozenset[str]) -> Scalar | Form:
    if not isinstance(value, Meaning):
        return value
    return to_form(value, unresolved) if value.frame.join is None else _joined(value)


def _joined(meaning: Meaning) -> str:
    parts = (
        _joined(fill.value) if isinstance(fill.value, Meaning) else _as_text(fill.value)
        for fill in meaning.kept_fills
    )
    return (meaning.frame.join or "").join(parts)


def _as_text(value: Scalar) -> str:
    return json.dumps(value) if isinstance(value, bool) else str(value)


def values_of(meaning: Meaning) -> Iterator[Fill]:
    """The fills from lists, at any depth, in order."""
    for fill in meaning.fills:
        if isinstance(fill.value, Meaning):
            yield from values_of(fill.value)
        elif fill.kind:
            yield fill


def entities_of(meaning: Meaning, group: str, role: str | None = None) -> Iterator[Entity]:
    """An entity for each value that was said, at any depth."""
    seen: Counter[str] = Counter()
    for slot, _, value, span, _ in meaning.kept_fills:
        if isinstance(value, Meaning) and value.frame.join is None:
            seen[slot] += 1
            step = f"{slot}.{seen[slot]}" if slot in meaning.frame.many else slot
            yield from entities_of(value, f"{group}.{step}", role=slot)
        elif span is not None:
            scalar = _joined(value) if isinstance(value, Meaning) else value
            yield Entity(slot, scalar, *span, group, role)


def unretracted(frames: Sequence[Frame]) -> list[int]:
    """The indexes of the clauses that no later clause takes back."""
    standing: list[int] = []
    for index, frame in enumerate(frames):
        if frame.retracts:
            standing = [earlier for earlier in standing if frames[earlier].name in frame.keep]
        standing.append(index)
    return standing
