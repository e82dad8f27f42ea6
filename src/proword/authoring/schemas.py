"""JSON Schemas: of a grammar's file, for editors, and of the forms that one grammar gives."""

from __future__ import annotations

import dataclasses
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any, cast
from urllib.parse import quote

from proword.forms import form_key
from proword.grammar import Frame, Grammar, ValueList
from proword.grammar import expressions as notation
from proword.grammar.meaning import DISCARDED_SLOT, Meaning, to_form
from proword.grammar.values import admit

GRAMMAR_SCHEMA = Path(__file__).with_name("grammar.schema.json")

Schema = dict[str, Any]

_CHARACTERS = {"digits": "[0-9]", "letters": "[A-Z]"}
_MOMENTS = {
    "time": {"pattern": "^([01][0-9]|2[0-3]):[0-5][0-9]$"},
    "date": {"pattern": "^[0-9]{4}-[0-9]{2}-[0-9]{2}$", "format": "date"},
}


def forms_schema(grammar: Grammar) -> Schema:
    """The schema of one logical form. Each intent, part and list in use is under `$defs`."""
    definitions: Schema = {}
    wanted = [frame.name for frame in grammar.intents]
    for name in wanted:
        if name in definitions:
            continue
        if name in grammar.lists:
            definitions[name] = _list(grammar.lists[name])
        elif (frame := grammar.frames[name]).join is not None:
            definitions[name] = {"type": "string"}
        else:
            definitions[name] = _frame(frame)
            wanted += [slot.kind for slot in _kept_slots(frame) if isinstance(slot, notation.Slot)]
    intents = [_reference(frame.name) for frame in grammar.intents]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Logical form",
        **({"oneOf": intents} if intents else {"not": {}}),
        "$defs": definitions,
    }


def _kept_slots(frame: Frame) -> list[notation.Slot | notation.Constant]:
    return [slot for slot in frame.slots if slot.name != DISCARDED_SLOT]


def _frame(frame: Frame) -> Schema:
    fillers: dict[str, list[Schema]] = defaultdict(list)
    for slot in _kept_slots(frame):
        filler = _reference(slot.kind) if isinstance(slot, notation.Slot) else {"const": slot.value}
        fillers[slot.name].append(filler)
    # With nothing said, a form holds its intent and its defaults.
    unsaid = to_form(Meaning(frame))
    properties: Schema = {}
    for name in dict.fromkeys([*unsaid, *fillers]):
        said = [_any_of(fillers[name])] if fillers[name] else []
        if name in frame.many:
            said = [{"type": "array", "items": item, "minItems": 1} for item in said]
        properties[name] = _any_of([*said, *([{"const": unsaid[name]}] if name in unsaid else [])])
    always = _always_filled(notation.Choice(frame.templates))
    return {
        "type": "object",
        "properties": properties,
        "required": [name for name in properties if name in always or name in unsaid],
        "additionalProperties": False,
    }


def _always_filled(expression: notation.Expression) -> set[str]:
    match expression:
        case notation.Slot(name=name) | notation.Constant(name=name):
            return {name}
        case notation.Optional() | notation.Repeat(required=False):
            return set()
        case notation.Choice(options):
            return set.intersection(*map(_always_filled, options))
    return set().union(*map(_always_filled, notation.children(expression)))


def _list(value_list: ValueList) -> Schema:
    if value_list.runtime:
        return {"type": ["string", "number", "boolean"]}
    values = _distinct(entry.value for entry in value_list.values)
    listed = [{"enum": values}] if values else []
    return _any_of([*listed, _builtin(value_list)] if value_list.builtin else listed)


def _builtin(value_list: ValueList) -> Schema:
    builtin = str(value_list.builtin)
    if builtin in _CHARACTERS:
        counts = [f"{{{length}}}" for length in value_list.lengths] or ["+"]
        runs = "|".join(_CHARACTERS[builtin] + count for count in counts)
        return {"type": "string", "pattern": f"^({runs})$"}
    if builtin in _MOMENTS or builtin == "text":
        return {"type": "string", **({} if value_list.format else _MOMENTS.get(builtin, {}))}
    is_whole = builtin == "ordinal" or not value_list.decimals
    is_whole &= float(value_list.scale).is_integer()
    schema: Schema = {"type": "integer" if is_whole else "number"}
    if value_list.bounds:
        # Scaled as values are, so that rounding cannot put a value outside its bounds.
        smooth = dataclasses.replace(value_list, decimals=True, step=0)
        ends = sorted(cast(float, admit(smooth, bound)) for bound in value_list.bounds)
        schema["minimum"], schema["maximum"] = ends
    if is_whole and (step := abs(int(value_list.scale)) * (value_list.step or 1)) > 1:
        schema["multipleOf"] = step
    return schema


def _reference(name: str) -> Schema:
    return {"$ref": f"#/$defs/{quote(name.replace('/', '~1'))}"}


def _any_of(schemas: list[Schema]) -> Schema:
    options = _distinct(schemas)
    return options[0] if len(options) == 1 else {"anyOf": options}


def _distinct(values: Iterable[Any]) -> list[Any]:
    return list({form_key(value): value for value in values}.values())
