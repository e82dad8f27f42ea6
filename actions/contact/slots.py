"""Which slots each form takes, which values are possible, and how a new value amends a form."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from actions.contact.geometry import COMPASS, METERS, Unresolved, grid_point
from proword.forms import Form

DESCRIPTION = ("type", "count", "color", "affiliation", "activity", "equipment", "course", "speed")
HOIST_STEPS = (
    "rig",
    "deploy_swimmer",
    "lower_basket",
    "survivor_in_basket",
    "raise_basket",
    "clear_of_water",
    "in_cabin",
    "complete",
    "abort",
)
ACTIONS = (
    "climb",
    "descend",
    "turn",
    "proceed",
    "orbit",
    "hover",
    "return_to_base",
    "hoist",
    "drop_track",
)

_CONTACT = (*DESCRIPTION, "location", "time")
_SLOTS = {
    "call": ("to", "from"),
    "report_contact": _CONTACT,
    "update_contact": ("track", *_CONTACT),
    "correction": (*_CONTACT, "altitude", "heading"),
    "survivor_in_sight": ("count", "location"),
    "turn": ("side", "heading"),
    "proceed": ("location",),
    "orbit": ("side",),
    "move": ("direction", "amount"),
    "hoist": ("step",),
    "fuel_state": ("minutes",),
    "remark": ("text",),
    **dict.fromkeys(("lost_contact", "drop_track", "query_contact"), ("track",)),
    **dict.fromkeys(("arrive", "depart"), ("place",)),
    **dict.fromkeys(("climb", "descend"), ("altitude",)),
    **dict.fromkeys(("ready", "request", "unable", "prohibit"), ("action",)),
}
_REQUIRED = {
    "report_contact": "type",
    "proceed": "location",
    "move": "direction",
    "hoist": "step",
    "fuel_state": "minutes",
    "remark": "text",
    **dict.fromkeys(("drop_track", "query_contact"), "track"),
    **dict.fromkeys(("arrive", "depart"), "place"),
    **dict.fromkeys(("ready", "request", "prohibit"), "action"),
}
_DIRECTIONS = ("bearing", "clock", "compass")
_LOCATION_PARTS = (*_DIRECTIONS, "range", "place", "grid", "latitude", "longitude")
# A ship has a course and an aircraft a heading, and a bare correction may use either word.
_SYNONYMS = {"heading": "course", "course": "heading"}


def _number(low: float, high: float = 1e9, whole: bool = False) -> Callable[[Any], bool]:
    kinds = (int,) if whole else (int, float)
    return lambda value: type(value) in kinds and low <= value <= high


def _one_of(*choices: str) -> Callable[[Any], bool]:
    return lambda value: value in choices


def _is_text(value: Any) -> bool:
    return isinstance(value, str) and bool(value.strip())


def _is_grid(value: Any) -> bool:
    try:
        return _is_text(value) and bool(grid_point(value))
    except Unresolved:
        return False


def _is_range(value: Any) -> bool:
    return (
        isinstance(value, dict)
        and _number(0)(value.get("value"))
        and _one_of(*METERS)(value.get("unit"))
    )


# The grammar bounds most of these too, but `/intent{...}` payloads go past it.
_POSSIBLE: dict[str, Callable[[Any], bool]] = {
    **dict.fromkeys(("bearing", "course", "heading"), _number(0, 360)),
    **dict.fromkeys(("speed", "altitude", "minutes", "amount"), _number(0)),
    **dict.fromkeys(("count", "track"), _number(1, whole=True)),
    "clock": _number(1, 12),
    "latitude": _number(-90, 90),
    "longitude": _number(-180, 180),
    "compass": _one_of(*COMPASS),
    "step": _one_of(*HOIST_STEPS),
    "grid": _is_grid,
    "range": _is_range,
    "time": lambda value: (
        _is_text(value) and bool(re.fullmatch("([01][0-9]|2[0-3])[0-5][0-9]", value))
    ),
    "equipment": lambda value: isinstance(value, list) and all(map(_is_text, value)),
    "location": lambda value: (
        isinstance(value, dict)
        and bool(value)
        and all(part in _LOCATION_PARTS for part in value)
        and ("latitude" in value) == ("longitude" in value)
    ),
    "action": lambda value: isinstance(value, dict) and value.get("intent") in ACTIONS,
}


def sift(form: Form) -> tuple[Form, list[str]]:
    """The form without its impossible values, and the slots that held those."""
    kept: Form = {}
    impossible = []
    for slot, value in form.items():
        if value == {}:  # What the parser leaves of an object whose only value was impossible.
            continue
        if not _POSSIBLE.get(slot, _is_text)(value):
            impossible.append(slot)
        elif slot in ("location", "action"):
            inner, slots = sift(value)
            impossible += slots
            if inner and not {"latitude", "longitude"} & set(slots):
                kept[slot] = inner
        else:
            kept[slot] = value
    return kept, impossible


def missing(form: Form) -> list[str]:
    if form["intent"] == "turn" and "side" not in form:
        return [] if "heading" in form else ["heading"]
    slot = _REQUIRED.get(form["intent"])
    if slot and slot not in form:
        return [slot]
    return missing(form["action"]) if "action" in form else []


def askable(form: Form, slot: str | None) -> str | None:
    """The slot to ask for so as to mend `slot`, or None if only saying it all again will do."""
    slots = _SLOTS.get(form.get("action", form)["intent"], ())
    if slot in slots:
        return None if slot in ("action", "text", "to", "from") else slot
    if "location" not in slots or slot is None:
        return None
    if slot in ("range", "value", "unit"):
        return "range"
    return slot if slot in ("bearing", "clock", "grid") else "location"


def values_for(form: Form, said: Form) -> Form:
    """The values in `said` that `form` can take, under the names that it has for them."""
    slots = _SLOTS.get(form.get("action", form)["intent"], ())
    values: Form = {}
    for slot, value in said.items():
        if slot in slots:
            values[slot] = value
        elif _SYNONYMS.get(slot) in slots:
            values[_SYNONYMS[slot]] = value
        elif slot in _LOCATION_PARTS and "location" in slots:
            values["location"] = {**values.get("location", {}), slot: value}
    return values


def supplies(values: Form, slot: str) -> bool:
    """Whether the values answer a question for `slot`. Another kind of location does."""
    if slot in values or slot in values.get("location", {}):
        return True
    return slot in _LOCATION_PARTS and bool(values.get("location", {}).keys() - {"range"})


def is_half_located(form: Form) -> bool:
    """Whether a sighting lacks a range or a direction, or a survivor's has no location at all."""
    if "location" not in form:
        return form["intent"] == "survivor_in_sight"
    parts = form["location"].keys()
    return form["intent"] != "proceed" and ("range" in parts) != bool(parts & set(_DIRECTIONS))


def completes(form: Form, location: Form) -> bool:
    """Whether the location adds to the form's, and replaces none of it."""
    held = form.get("location", {})
    return held.items() <= _amend_location(held, location).items()


def overlap(form: Form, values: Form) -> int:
    """How many of the values replace one that the form already has."""
    held = form.get("action", form)
    shared_parts = held.get("location", {}).keys() & values.get("location", {}).keys()
    return len(held.keys() & values.keys()) + len(shared_parts)


def amend(form: Form, values: Form) -> Form:
    if "action" in form:
        return {**form, "action": amend(form["action"], values)}
    amended = {**form, **values}
    if "location" in form and "location" in values:
        amended["location"] = _amend_location(form["location"], values["location"])
    outdated = contradicted(form, values)
    return {slot: value for slot, value in amended.items() if slot not in outdated}


def contradicted(old: Form, new: Form) -> set[str]:
    """What a contact that has stopped, or started to move, no longer has."""
    if new.get("activity") == "stationary":
        return {"course", "speed"} - new.keys()
    is_under_way = "course" in new or bool(new.get("speed"))
    if is_under_way and old.get("activity") in ("stationary", "moving"):
        return {"activity"} - new.keys()
    return set()


def _amend_location(old: Form, new: Form) -> Form:
    """A new bearing keeps the range, and a new range the bearing. Other shapes replace."""
    is_relative = bool(old.keys() & {*_DIRECTIONS, "range"})
    if is_relative and (new.keys() == {"range"} or new.keys() <= old.keys()):
        return {**old, **new}
    if "range" in old and "place" not in old and new.keys() & set(_DIRECTIONS):
        return {"range": old["range"], **new}
    return new
