"""Reads HassIL's lists: values, ranges and wildcards."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

import yaml

from proword.convert.draft import Draft
from proword.convert.hassil.notation import wordings
from proword.convert.nodes import entries, note_other_keys
from proword.convert.templates import Piece, Unconvertible, is_sayable
from proword.errors import Location
from proword.forms import ListValue, Scalar, form_key
from proword.grammar.document import Node

_RANGE_KEYS = ("from", "to", "step", "type", "fractions", "multiplier")
_WORD_OR_NUMBER = re.compile(r"[A-Za-z]+|[-+]?\.?\d[\d.]{0,99}(?:[eE][-+]\d+)?")
_LARGEST_FRACTION = {"halves": 0.5, "tenths": 0.9}


class Value(NamedTuple):
    value: Scalar
    spoken: list[str]
    context: Mapping[str, Any]


def data_of(node: Node) -> Any:
    """As HassIL reads it, in YAML 1.1: a bare `on` is true."""
    if isinstance(node.content, dict):
        return {key: data_of(value) for key, value in entries(node, "This").items()}
    if isinstance(node.content, list):
        return list(map(data_of, node.content))
    if node.style or not _WORD_OR_NUMBER.fullmatch(node.content):
        return None if node.is_null else node.content
    value = yaml.safe_load(node.content)
    return node.content if isinstance(value, float) and not math.isfinite(value) else value


def read_values(nodes: Iterable[Node], read: Callable[[str], Piece], draft: Draft) -> list[Value]:
    values: list[Value] = []
    for node in nodes:
        try:
            values += _values(node, read, draft)
        except Unconvertible as reason:
            draft.note(node.place(), f"This value is left out: {reason}.")
    return values


def _values(node: Node, read: Callable[[str], Piece], draft: Draft) -> Iterator[Value]:
    fields = {"in": node}
    if isinstance(node.content, dict):
        fields = entries(node, "A value")
        note_other_keys(draft, node, ("in", "out", "context"))
    if "in" not in fields:
        raise Unconvertible("it has no 'in'")
    text = fields["in"].text("A value")
    is_template = any(mark in text for mark in "()[]{}<>|")
    spoken = wordings(read(text)) if is_template else [" ".join(text.split())]
    if not (spoken := list(filter(is_sayable, spoken))):
        raise Unconvertible("it has no words")
    out = data_of(fields["out"]) if "out" in fields else None
    if not isinstance(out, Scalar | None):
        raise Unconvertible("its 'out' is not text, a number, true or false")
    context = {k: data_of(v) for k, v in entries(fields.get("context"), "'context'").items()}
    if out is None:
        yield from (Value(said, [said], context) for said in spoken)
    else:
        yield Value(out, spoken, context)


def values_definition(values: Iterable[Value]) -> dict[str, Any]:
    merged: dict[Hashable, tuple[Scalar, dict[str, None]]] = {}
    for value, spoken, _ in values:
        merged.setdefault(form_key(value), (value, {}))[1].update(dict.fromkeys(spoken))
    return {"values": [ListValue(value, tuple(spoken)) for value, spoken in merged.values()]}


def read_range(node: Node, draft: Draft) -> dict[str, Any]:
    fields = entries(node, "'range'")
    note_other_keys(draft, node, _RANGE_KEYS)
    if "from" not in fields or "to" not in fields:
        raise node.error("A range needs 'from' and 'to'.", "Add them.")
    numbers = {
        key: _number(fields[key], f"'{key}'")
        for key in ("from", "to", "step", "multiplier")
        if key in fields and not fields[key].is_null
    }
    low, high, step = (int(numbers.get(key, 1)) for key in ("from", "to", "step"))
    definition = range_definition(low, high, step, node.place(), draft)
    if "fractions" in fields and not fields["fractions"].is_null:
        kind = fields["fractions"].text("'fractions'")
        draft.note(fields["fractions"].place(), f"This range takes any decimal, not only {kind}.")
        definition = {"range": [low, high + _LARGEST_FRACTION.get(kind, 0)], "decimals": True}
    if numbers.get("multiplier", 1) not in (0, 1):
        definition["scale"] = numbers["multiplier"]
    return definition


def range_definition(low: int, high: int, step: int, at: Location, draft: Draft) -> dict[str, Any]:
    if low > high or step < 1:
        raise Unconvertible(f"the range from {low} to {high} in steps of {step} is empty")
    if low % step:
        draft.note(at, f"The step is not carried over, as {low} is no multiple of {step}.")
    return {"range": [low, high], **({"step": step} if step > 1 and not low % step else {})}


def _number(node: Node, what: str) -> float:
    """HassIL takes a number in quotes too."""
    return Node(node.source, node.index, node.content).number(what)
