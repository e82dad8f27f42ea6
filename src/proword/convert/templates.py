"""A template while it is being converted, and its text in our notation."""

from __future__ import annotations

import itertools
import json
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from proword.forms import Scalar
from proword.grammar.document import typed
from proword.grammar.expressions import Constant, Slot

SEQUENCE, CHOICE, ANY_ORDER = " ", " | ", "; "

_MARK = re.compile(r"[][(){}<>|;*+\\]")
_CLITIC = re.compile(r"^['\u2019]\w+")
_SAYABLE = re.compile(r"[^\W_]|[%&°]")


class Unconvertible(Exception):
    """A sentence or a value that a grammar cannot hold. Its text says why."""


@dataclass(frozen=True, eq=False)
class Group:
    """A choice that has an empty item is optional."""

    joint: str
    items: tuple[Piece, ...]

    @cached_property
    def slots(self) -> frozenset[str]:
        return frozenset().union(*map(slots_of, self.items))

    @cached_property
    def size(self) -> int:
        return 1 + sum(map(size_of, self.items))


@dataclass(frozen=True, eq=False)
class Rule:
    name: str
    body: Piece


Piece = str | Slot | Constant | Group | Rule


def group(joint: str, items: Iterable[Piece]) -> Piece:
    flat: list[Piece] = []
    for item in items:
        is_alike = isinstance(item, Group) and item.joint == joint != ANY_ORDER
        flat += item.items if isinstance(item, Group) and is_alike else [item]
    if joint != CHOICE:
        flat = [item for item in flat if item != ""]
    return Group(joint, tuple(flat)) if len(flat) > 1 else next(iter(flat), "")


def slots_of(piece: Piece) -> frozenset[str]:
    match piece:
        case str():
            return frozenset()
        case Rule(_, body):
            return slots_of(body)
        case Group():
            return piece.slots
    return frozenset([piece.name])


def size_of(piece: Piece) -> int:
    """With its rules pasted in."""
    if isinstance(piece, Rule):
        return size_of(piece.body)
    return piece.size if isinstance(piece, Group) else 1


def is_sayable(text: str) -> bool:
    return bool(_SAYABLE.search(text))


def write(piece: Piece, name_rule: Callable[[Rule], str]) -> str:
    """One line of a grammar. `name_rule` gives the text that stands for a rule."""
    line = _write(piece, name_rule)
    # A line that starts so would be read as a comment, or as a list's dash.
    return f"\\{line}" if line.startswith(("#", "-")) else line


def _write(piece: Piece, name_rule: Callable[[Rule], str]) -> str:
    match piece:
        case str():
            words = "".join(c if c.isprintable() else " " * c.isspace() for c in piece).split()
            return _MARK.sub(r"\\\g<0>", " ".join(filter(is_sayable, words)))
        case Slot(kind, name):
            return f"{{{kind}}}" if kind == name else f"{{{kind}:{name}}}"
        case Constant(name, value):
            return f"{{{name}={_constant(value)}}}"
        case Rule():
            return name_rule(piece)
    written = [_write(item, name_rule) for item in piece.items]
    for index, (before, item) in enumerate(itertools.pairwise(piece.items), start=1):
        # A message's "Ann's" is read as "Ann is", which leaves no "s" to be heard.
        if piece.joint == SEQUENCE and isinstance(item, str) and not isinstance(before, str):
            written[index] = _CLITIC.sub(r"[\g<0>]", written[index])
    said = [text for text in written if text]
    if piece.joint == CHOICE:
        said = list(dict.fromkeys(said))
    text = piece.joint.join(said)
    if piece.joint == CHOICE and said and "" in written:
        return f"[{text}]"
    return f"({text})" if len(said) > 1 and piece.joint != SEQUENCE else text


def _constant(value: Scalar) -> str:
    if not isinstance(value, str):
        return json.dumps(value)
    if "{" in value or "}" in value or not value.isprintable():
        raise Unconvertible(f"the fixed value {value!r} cannot be written in a template")
    is_plain = value and value == value.strip(" '\"") and typed(value) == value
    return value if is_plain else f'"{value}"'
