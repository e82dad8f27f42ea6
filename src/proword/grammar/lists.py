"""Reads the definition of one list."""

from __future__ import annotations

import math
import re
from fractions import Fraction

from proword.forms import ListValue, Scalar
from proword.grammar.document import Node, suggest
from proword.grammar.model import BUILTINS, ValueList
from proword.language.message import MAX_LETTERS
from proword.language.numbers import MAX_DIGITS

MAX_VALUES = 200_000
MAX_MAGNITUDE = 10**15

# The strftime codes that every platform has, by the built-in that gives them a value.
_FORMAT_CODES = {"time": "HIMSp", "date": "YymdjbBaAw"}

_FLAGS = ("runtime", "decimals", "lower", "to_end", "nearest")
# Each option, and the built-ins that it can shape.
_OPTIONS = {
    "range": ("number", "ordinal", "duration"),
    "decimals": ("number",),
    "scale": ("number", "duration"),
    "step": ("number",),
    "length": ("digits", "letters", "number"),
    "format": ("time", "date"),
    "lower": ("text",),
    "to_end": ("text",),
}


def read_list(name: str, node: Node) -> ValueList:
    if isinstance(node.content, list):
        raise node.error(f"List '{name}' has no 'values' key.", "Write {values: [...]}.")
    fields = node.fields(f"List '{name}'", ("values", "runtime", "nearest", "type", *_OPTIONS))
    flags = {key: fields[key].flag(f"'{key}'") for key in _FLAGS if key in fields}
    builtin = _builtin(fields)
    decimals = flags.get("decimals", "range" not in fields)
    value_list = ValueList(
        name,
        values=_values(fields["values"]) if "values" in fields else (),
        runtime=flags.get("runtime", False),
        builtin=builtin,
        bounds=_bounds(fields["range"], builtin, decimals) if "range" in fields else None,
        decimals=decimals,
        scale=_scale(fields["scale"]) if "scale" in fields else 1,
        lengths=_lengths(fields["length"], builtin) if "length" in fields else (),
        format=_format(fields["format"], str(builtin)) if "format" in fields else None,
        lower=flags.get("lower", False),
        to_end=flags.get("to_end", False),
        step=_step(fields) if "step" in fields else 0,
        nearest=flags.get("nearest", False),
    )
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


def value_nodes(node: Node) -> list[tuple[Node, list[Node]]]:
    """Each entry of a list's `values`, with the spoken forms that are written for it."""
    entries: list[tuple[Node, list[Node]]] = []
    for item in [node] if isinstance(node.content, dict) else _items(node, "'values'"):
        if isinstance(item.content, dict):
            entries += [(key, _items(said, "Spoken forms")) for key, said in item.pairs("A value")]
        else:
            entries.append((item, []))
    return entries


def _values(node: Node) -> tuple[ListValue, ...]:
    entries = value_nodes(node)
    if len(entries) > MAX_VALUES:
        raise node.error(f"A list holds at most {MAX_VALUES:,} values.", "Split or shorten it.")
    return tuple(
        ListValue(
            _value(value),
            tuple(map(_spoken, said)) or (_spoken(value).replace("_", " "),),
        )
        for value, said in entries
    )


def _value(node: Node) -> Scalar:
    if node.is_null:
        raise node.error("A value cannot be null.", "Put quotes around it to mean the word.")
    return node.scalar("A value")


def _items(node: Node, what: str) -> list[Node]:
    """A list's items, less the blank ones."""
    if isinstance(node.content, str) and not node.style and ", " in node.content:
        raise node.error(
            "YAML reads this as one text, commas included.",
            "Write [a, b] for several, or put quotes around a single one.",
        )
    return [item for item in node.items(what) if item.style or item.content != ""]


def _spoken(node: Node) -> str:
    spoken = " ".join(node.text("A spoken form").split())
    if not spoken:
        raise node.error("A spoken form is empty.", "Give it words, or remove it.")
    return spoken


def _bounds(node: Node, builtin: str | None, decimals: bool) -> tuple[float, float]:
    bounds = [item.number("A bound") for item in node.items("'range'")]
    if len(bounds) != 2 or bounds[0] > bounds[1]:
        raise node.error("A range needs two bounds, the lower first.", "Write it as [0, 100].")
    low, high = bounds
    least = -MAX_MAGNITUDE if builtin == "number" else 0
    if low < least or high > MAX_MAGNITUDE:
        raise node.error(f"This range must lie from {least:,} to {MAX_MAGNITUDE:,}.", "Narrow it.")
    if not decimals and math.ceil(low) > high:
        raise node.error("This range holds no whole number.", "Widen it, or add 'decimals: true'.")
    return low, high


def _step(fields: dict[str, Node]) -> int:
    node = fields["step"]
    step = node.number("A step")
    if not isinstance(step, int) or step < 1 or "range" not in fields:
        raise node.error("A step is a whole number above 0, beside a range.", "Write step: 10.")
    low, high = (bound.number("A bound") for bound in fields["range"].items("'range'"))
    if math.ceil(low / step) * step > high:
        raise node.error("The range holds no multiple of this step.", "Widen the range.")
    return step


def _scale(node: Node) -> float:
    text = node.text("A scale")
    try:
        scale = float(Fraction(text)) if "/" in text else node.number("A scale")
    except (ValueError, ArithmeticError):
        scale = 0
    if not 1 / MAX_MAGNITUDE <= abs(scale) <= MAX_MAGNITUDE:
        raise node.error(
            f"A scale is a number whose size is from {1 / MAX_MAGNITUDE:g} to {MAX_MAGNITUDE:g}.",
            "Write it as 1000, -1 or 1/60.",
        )
    return scale


def _lengths(node: Node, builtin: str | None) -> tuple[int, ...]:
    most = MAX_LETTERS if builtin == "letters" else MAX_DIGITS
    lengths = [item.number("A length") for item in node.items("'length'")]
    if not all(isinstance(length, int) and 0 < length <= most for length in lengths):
        raise node.error(
            f"A length of {builtin} is a whole number from 1 to {most}.", "Write 4 or [4, 6]."
        )
    return tuple(map(int, lengths))


def _format(node: Node, builtin: str) -> str:
    text, known = node.text("A format"), _FORMAT_CODES[builtin]
    codes = set(re.findall("%(.?)", text)) - {"%"}
    if not codes or not codes <= set(known) or not text.isprintable():
        raise node.error(
            f"This is not a format for a {builtin}.",
            f"Build it, in quotes, from these strftime codes: %{' %'.join(known)}.",
        )
    return text
