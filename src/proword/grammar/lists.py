"""Reads the definition of one list."""

from __future__ import annotations

from dataclasses import replace
from fractions import Fraction

from proword.forms import ListValue
from proword.grammar.document import Node, suggest
from proword.grammar.model import BUILTINS, ValueList

MAX_VALUES = 200_000

# Each option, and the built-ins that it can shape.
_OPTIONS = {
    "range": ("number", "ordinal", "duration"),
    "decimals": ("number",),
    "scale": ("number", "duration"),
    "length": ("digits", "letters"),
    "format": ("time", "date"),
    "lower": ("text",),
    "to_end": ("text",),
}


def read_list(name: str, node: Node) -> ValueList:
    if isinstance(node.content, list):
        raise node.error(f"List '{name}' has no 'values' key.", "Write {values: [...]}.")
    fields = node.fields(f"List '{name}'", ("values", "runtime", "type", *_OPTIONS))
    flags = {key: fields[key].flag(key) for key in ("runtime", "lower", "to_end") if key in fields}
    value_list = ValueList(
        name,
        values=_values(fields["values"]) if "values" in fields else (),
        runtime=flags.get("runtime", False),
        builtin=_builtin(fields),
        bounds=_bounds(fields["range"]) if "range" in fields else None,
        decimals="range" not in fields,
        scale=_scale(fields["scale"]) if "scale" in fields else 1,
        lengths=_lengths(fields["length"]) if "length" in fields else (),
        format=fields["format"].text("A format") if "format" in fields else None,
        lower=flags.get("lower", False),
        to_end=flags.get("to_end", False),
    )
    if "decimals" in fields:
        value_list = replace(value_list, decimals=fields["decimals"].flag("decimals"))
    if not (value_list.values or value_list.runtime or value_list.builtin):
        raise node.error(
            f"List '{name}' is empty.", "Give it 'values', a 'range', a 'type' or 'runtime: true'."
        )
    return value_list


def _builtin(fields: dict[str, Node]) -> str | None:
    builtin = "number" if "range" in fields else None
    if "type" in fields:
        builtin = fields["type"].text("A type")
        if builtin not in BUILTINS:
            raise fields["type"].error(
                f"Unknown type '{builtin}'.",
                f"{suggest(builtin, BUILTINS)}The types are: {', '.join(BUILTINS)}.",
            )
    for option, builtins in _OPTIONS.items():
        if option in fields and builtin not in builtins:
            raise fields[option].error(
                f"'{option}' does not apply to this list.",
                f"Remove it, or set 'type' to {' or '.join(builtins)}.",
            )
    return builtin


def _values(node: Node) -> tuple[ListValue, ...]:
    entries: list[tuple[Node, list[Node]]] = []
    for item in [node] if isinstance(node.content, dict) else node.items("'values'"):
        if isinstance(item.content, dict):
            entries += [(key, said.items("Spoken forms")) for key, said in item.pairs("'values'")]
        elif not item.is_null:
            entries.append((item, []))
    if len(entries) > MAX_VALUES:
        raise node.error(f"A list holds at most {MAX_VALUES:,} values.", "Split or shorten it.")
    return tuple(
        ListValue(
            value.scalar("A value"),
            tuple(map(_spoken, said)) or (_spoken(value).replace("_", " "),),
        )
        for value, said in entries
    )


def _spoken(node: Node) -> str:
    spoken = " ".join(node.text("A spoken form").split())
    if not spoken:
        raise node.error("A spoken form is empty.", "Give it words, or remove it.")
    return spoken


def _bounds(node: Node) -> tuple[float, float]:
    bounds = [item.number("A bound") for item in node.items("'range'")]
    if len(bounds) != 2 or bounds[0] > bounds[1]:
        raise node.error("A range needs two bounds, the lower first.", "Write it as [0, 100].")
    return bounds[0], bounds[1]


def _scale(node: Node) -> float:
    text = node.text("A scale")
    try:
        scale = float(Fraction(text)) if "/" in text else node.number("A scale")
    except (ValueError, ZeroDivisionError):
        scale = 0
    if not scale:
        raise node.error("A scale is a number other than 0.", "Write it as 1000, -1 or 1/60.")
    return scale


def _lengths(node: Node) -> tuple[int, ...]:
    lengths = [item.number("A length") for item in node.items("'length'")]
    if not all(isinstance(length, int) and 0 < length <= 40 for length in lengths):
        raise node.error("A length is a whole number from 1 to 40.", "Write it as 4 or [4, 6].")
    return tuple(map(int, lengths))
