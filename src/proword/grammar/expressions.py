"""The template notation: one class for each construct."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from proword.forms import Scalar
from proword.grammar.document import Position


@dataclass(frozen=True)
class Words:
    """A run of plain words, as the author wrote them."""

    text: str


@dataclass(frozen=True)
class Slot:
    """`{kind:name}`: fill a slot from a list, a part, an intent or a built-in."""

    kind: str
    name: str
    position: Position | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class Constant:
    """`{name=value}`: set a slot with no words."""

    name: str
    value: Scalar
    position: Position | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class Sequence:
    """`a b`. With no items it stands for saying nothing."""

    items: tuple[Expression, ...]


@dataclass(frozen=True)
class Choice:
    """`(a | b)`"""

    items: tuple[Expression, ...]


@dataclass(frozen=True)
class AnyOrder:
    """`(a; b; c*)`. The repeats of one member may lie between the others."""

    items: tuple[Expression, ...]


@dataclass(frozen=True)
class Optional:
    """`[a]`"""

    item: Expression


@dataclass(frozen=True)
class Repeat:
    """`a+` when required, else `a*`."""

    item: Expression
    required: bool


Expression = Words | Slot | Constant | Sequence | Choice | AnyOrder | Optional | Repeat


def children(expression: Expression) -> tuple[Expression, ...]:
    if isinstance(expression, Sequence | Choice | AnyOrder):
        return expression.items
    if isinstance(expression, Optional | Repeat):
        return (expression.item,)
    return ()


def walk(expression: Expression) -> Iterator[Expression]:
    """The expression and all that it holds, in written order."""
    yield expression
    for child in children(expression):
        yield from walk(child)


def slots_in(expression: Expression) -> list[Slot | Constant]:
    return [node for node in walk(expression) if isinstance(node, Slot | Constant)]
