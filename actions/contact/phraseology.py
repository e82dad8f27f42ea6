"""Forms and tracks in the words of the radio."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from actions.contact.picture import State
from proword.forms import Form

_DIGITS = "zero one two three four five six seven eight niner".split()  # noqa: SIM905
_HOURS = [*_DIGITS[:9], "nine", "ten", "eleven", "twelve"]
_ALPHABET = (  # noqa: SIM905
    "alpha bravo charlie delta echo foxtrot golf hotel india juliett kilo lima mike november "
    "oscar papa quebec romeo sierra tango uniform victor whiskey x-ray yankee zulu"
).split()
_CHARACTERS = {
    **dict(zip("0123456789", _DIGITS, strict=True)),
    **{word[0].upper(): word for word in _ALPHABET},
    ".": "decimal",
}
_PLURALS = {"person": "persons", "foot": "feet", "aircraft": "aircraft"}

# Each action as something to do, and as something being done.
_VERBS = {
    "climb": ("climb", "climbing"),
    "descend": ("descend", "descending"),
    "turn": ("turn", "turning"),
    "proceed": ("proceed", "proceeding"),
    "orbit": ("orbit", "orbiting"),
    "hover": ("hover", "hovering"),
    "hold": ("hold position", "holding position"),
    "move": ("move", "moving"),
    "return_to_base": ("return to base", "returning to base"),
    "drop_track": ("drop", "dropping"),
    "arrive": ("arrive at", "arriving at"),
    "depart": ("depart", "departing"),
}
_HOIST = {
    "rig": ("rig for hoist", "rigging for hoist"),
    "deploy_swimmer": ("deploy the swimmer", "deploying the swimmer"),
    "lower_basket": ("lower the basket", "basket going down"),
    "survivor_in_basket": ("put the survivor in the basket", "survivor in the basket"),
    "raise_basket": ("raise the basket", "basket coming up"),
    "clear_of_water": ("lift clear of the water", "clear of the water"),
    "in_cabin": ("bring the basket into the cabin", "in the cabin"),
    "complete": ("complete the hoist", "hoist complete"),
    "abort": ("abort the hoist", "hoist aborted"),
}
_OPENINGS = {
    "ready": "ready to",
    "request": "request to",
    "unable": "unable to",
    "prohibit": "do not",
}
_SLOT_NAMES = {"track": "track number", "minutes": "fuel in minutes", "clock": "clock position"}


@dataclass(frozen=True)
class Figures:
    """How numbers come out: a code (a bearing, a grid), a quantity, and an hour of the clock."""

    code: Callable[[str], str]
    quantity: Callable[[float], str]
    hour: Callable[[float], str]


def _written(number: float) -> str:
    return f"{number:f}".rstrip("0").rstrip(".")


def _spell(code: str) -> str:
    return " ".join(_CHARACTERS.get(character, character) for character in code)


def _say_quantity(number: float) -> str:
    """Round hundreds and thousands as such, and any other number digit by digit."""
    if not number or number % 100:
        return _spell(_written(number))
    thousands, hundreds = divmod(int(number) // 100, 10)
    groups = ((thousands, "thousand"), (hundreds, "hundred"))
    return " ".join(f"{_spell(str(count))} {name}" for count, name in groups if count)


def _say_hour(hour: float) -> str:
    return _HOURS[int(hour)] if hour == int(hour) else _say_quantity(hour)


SPOKEN = Figures(_spell, _say_quantity, _say_hour)
WRITTEN = Figures(str, _written, _written)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")


def callsign(name: str) -> str:
    spoken = re.sub("[0-9]+", lambda digits: f" {_spell(digits[0])} ", name)
    return " ".join(spoken.split()).capitalize()


def track_name(number: int) -> str:
    return f"track {_spell(str(number))}"


def slot_name(slot: str) -> str:
    return _SLOT_NAMES.get(slot, slot)


def counted(amount: float, noun: str, figures: Figures = SPOKEN) -> str:
    return f"{figures.quantity(amount)} {noun if amount == 1 else _plural(noun)}"


def degrees(value: float, figures: Figures = SPOKEN) -> str:
    whole, point, fraction = _written(value).partition(".")
    return figures.code(whole.zfill(3) + point + fraction)


def location(place: Form, figures: Figures = SPOKEN) -> str:
    if "grid" in place:
        return f"grid {figures.code(place['grid'])}"
    if "latitude" in place:
        halves = ((place["latitude"], "north", "south"), (place["longitude"], "east", "west"))
        return " ".join(
            f"{figures.code(_written(abs(value)))} {negative if value < 0 else positive}"
            for value, positive, negative in halves
        )
    reach = place.get("range")
    distance = counted(reach["value"], reach["unit"], figures) if reach else ""
    if "compass" in place:
        reference = f"of {place['place']}" if "place" in place else ""
        return _join(" ", [distance, place["compass"], reference])
    if "clock" in place:
        parts = [f"{figures.hour(place['clock'])} o'clock", distance]
    else:
        bearing = f"bearing {degrees(place['bearing'], figures)}" if "bearing" in place else ""
        parts = [bearing, distance and f"range {distance}"]
    if "place" in place:
        parts.append(f"{'from' if any(parts) else 'at'} {place['place']}")
    return _join(", ", parts)


def size(contact: State, figures: Figures = SPOKEN) -> str:
    """How many there are of what, and their color: "two red trucks"."""
    kind = contact.get("type")
    if kind is None and "count" not in contact:
        return contact.get("color", "")
    noun = "contact" if kind is None else "unknown contact" if kind == "unknown" else _words(kind)
    noun = _join(" ", [contact.get("color"), noun])
    return counted(contact["count"], noun, figures) if "count" in contact else noun


def activity(contact: State, figures: Figures = SPOKEN) -> str:
    parts = [_words(contact.get("activity") or "")]
    if contact.get("course") is not None:
        parts.append(f"course {degrees(contact['course'], figures)}")
    if contact.get("speed") is not None:
        parts.append(f"speed {counted(contact['speed'], 'knot', figures)}")
    return _join(", ", parts)


def contact(values: State) -> str:
    affiliation = values.get("affiliation")
    return _join(
        ", ",
        [
            size(values),
            "affiliation unknown" if affiliation == "unknown" else affiliation,
            values.get("equipment") and f"with {' and '.join(values['equipment'])}",
            values.get("location") and location(values["location"]),
            activity(values),
            values.get("time") and f"time {_spell(values['time'])}",
        ],
    )


def action(form: Form, is_under_way: bool = False) -> str:
    if form["intent"] == "hoist":
        return _HOIST.get(form.get("step", ""), ("hoist", "hoisting"))[is_under_way]
    parts = [_VERBS[form["intent"]][is_under_way]]
    parts += [form.get(slot, "") for slot in ("side", "direction", "place")]
    if "altitude" in form:
        parts.append(f"to {counted(form['altitude'], 'foot')}")
    if "heading" in form:
        parts.append(f"heading {degrees(form['heading'])}")
    if "amount" in form:
        parts.append(_say_quantity(form["amount"]))
    if "track" in form:
        parts.append(track_name(form["track"]))
    if "location" in form:
        parts += ["" if "bearing" in form["location"] else "to"]
        parts.append(location(form["location"]).removeprefix("at "))
    return _join(" ", parts).removesuffix(" at")


def read_back(form: Form) -> str:
    """Any form, whole or partial, as its speaker might have said it."""
    intent = form["intent"]
    track = track_name(form["track"]) if "track" in form else ""
    if intent in _VERBS or intent == "hoist":
        return action(form, is_under_way=True)
    if "action" in form:
        return f"{_OPENINGS[intent]} {action(form['action'])}"
    if intent == "survivor_in_sight":
        who = counted(form["count"], "survivor") if "count" in form else "survivor"
        return _join(", ", [f"{who} in sight", "location" in form and location(form["location"])])
    if intent == "fuel_state" and "minutes" in form:
        return f"fuel {counted(form['minutes'], 'minute')}"
    if intent == "remark":
        return _join(", ", [_join(" on ", ["remarks", track]), form.get("text")])
    if intent == "lost_contact":
        return _join(" on ", ["lost contact", track])
    opening = {
        "report_contact": "contact",
        "update_contact": track or "update",
        "query_contact": f"status of {track or 'a track'}",
    }.get(intent, _words(intent))
    altitude = "altitude" in form and f"altitude {counted(form['altitude'], 'foot')}"
    heading = "heading" in form and f"heading {degrees(form['heading'])}"
    return _join(", ", [opening, contact(form), altitude, heading])


def _plural(noun: str) -> str:
    head, space, last = noun.rpartition(" ")
    return head + space + _PLURALS.get(last, f"{last}s")


def _words(name: str) -> str:
    return name.replace("_", " ")


def _join(separator: str, parts: Iterable[object]) -> str:
    return separator.join(str(part) for part in parts if part)
