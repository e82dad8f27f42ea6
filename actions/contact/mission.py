"""The mission file: named places, and the callsigns on the net."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from actions.contact.geometry import Point, Unresolved, grid_point
from proword.errors import GrammarError, ProwordError
from proword.grammar.document import Node, suggest
from proword.grammar.files import read_documents
from proword.grammar.inputs import MAX_RUNTIME_VALUES, MAX_SPOKEN_CHARACTERS

DEFAULT_CONFIRM_BELOW = 0.6

_KEYS = ("name", "callsign", "home", "confirm_below", "places", "callsigns")
_POINT_KEYS = ("latitude", "longitude", "grid")


class MissionError(ProwordError):
    """A mission file that cannot be loaded."""


@dataclass(frozen=True)
class Station:
    """A callsign as the mission starts. A controlling station gives orders, and does not fly."""

    position: Point | None = None
    heading: float | None = None
    control: bool = False
    place: str | None = None


@dataclass(frozen=True)
class Mission:
    name: str
    callsign: str
    home: str | None
    confirm_below: float
    places: Mapping[str, Point]
    stations: Mapping[str, Station]

    def station(self, callsign: str | None) -> Station:
        return self.stations.get(callsign or "", Station(control=callsign == self.callsign))


def load_mission(path: Path) -> Mission:
    if path.is_dir():
        raise MissionError(f"{path} is a folder.", "Name the mission's file.")
    try:
        return _mission(read_documents(path)[0])
    except GrammarError as error:
        raise MissionError(error.cause, error.remedy, error.location) from None


def _mission(root: Node) -> Mission:
    fields = _given(root, "The mission", _KEYS)
    if not fields:
        raise root.error("The mission file is empty.", "List its 'places' and 'callsigns'.")
    places = {name: _point(node) for name, node in _named(fields.get("places"), "'places'")}
    callsign = _name(fields["callsign"]) if "callsign" in fields else "base"
    stations = {
        name: _station(node, places, name == callsign)
        for name, node in _named(fields.get("callsigns"), "'callsigns'")
    }
    if len(places) + len(stations) > MAX_RUNTIME_VALUES:
        raise root.error(f"The mission has over {MAX_RUNTIME_VALUES:,} names.", "Remove some.")
    confirm_below = DEFAULT_CONFIRM_BELOW
    if "confirm_below" in fields:
        confirm_below = _between(fields["confirm_below"], "'confirm_below'", 0, 1)
    return Mission(
        name=" ".join(fields["name"].text("'name'").split()) if "name" in fields else "Mission",
        callsign=callsign,
        home=_place(fields["home"], places) if "home" in fields else None,
        confirm_below=confirm_below,
        places=places,
        stations=stations,
    )


def _given(node: Node, what: str, keys: tuple[str, ...]) -> dict[str, Node]:
    return {key: value for key, value in node.fields(what, keys).items() if not value.is_null}


def _named(node: Node | None, what: str) -> Iterator[tuple[str, Node]]:
    seen = set()
    for key, value in node.pairs(what) if node else ():
        name = _name(key)
        if name in seen:
            raise key.error(f"'{name}' is listed twice.", "Merge the two, or rename one.")
        seen.add(name)
        yield name, value


def _name(node: Node) -> str:
    typed = unicodedata.normalize("NFKC", node.text("A name"))
    name = " ".join(typed.lower().split()).rstrip(".,; ")
    if not 0 < len(name) <= MAX_SPOKEN_CHARACTERS:
        raise node.error(f"A name has 1 to {MAX_SPOKEN_CHARACTERS} characters.", "Rename it.")
    return name


def _place(node: Node, places: Mapping[str, Point]) -> str:
    name = _name(node)
    if name not in places:
        raise node.error(f"Unknown place '{name}'.", f"{suggest(name, places)}See 'places'.")
    return name


def _point(node: Node) -> Point:
    fields = _given(node, "A position", _POINT_KEYS)
    if fields.keys() == {"latitude", "longitude"}:
        return {
            "latitude": _between(fields["latitude"], "A latitude", -90, 90),
            "longitude": _between(fields["longitude"], "A longitude", -180, 180),
        }
    if fields.keys() != {"grid"}:
        raise node.error(
            "A position needs a latitude and a longitude, or else a grid.",
            "Write {latitude: 32.7, longitude: -117.2} or {grid: 11SMS12345678}.",
        )
    try:
        return grid_point("".join(fields["grid"].text("A grid").upper().split()))
    except Unresolved:
        raise fields["grid"].error("This is no MGRS grid.", "Write it as 11SMS12345678.") from None


def _station(node: Node, places: Mapping[str, Point], is_own: bool) -> Station:
    fields = _given(node, "A callsign", ("at", "heading", "control"))
    at = fields.get("at")
    place = _place(at, places) if at and isinstance(at.content, str) else None
    return Station(
        places[place] if place else _point(at) if at else None,
        _between(fields["heading"], "A heading", 0, 360) if "heading" in fields else None,
        fields["control"].flag("'control'") if "control" in fields else is_own,
        place,
    )


def _between(node: Node, what: str, low: float, high: float) -> float:
    value = node.number(what)
    if not low <= value <= high:
        raise node.error(f"{what} cannot be {value}.", f"Give a number from {low} to {high}.")
    return value
