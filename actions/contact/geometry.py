"""From a spoken location to a point on the WGS 84 ellipsoid."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import TypedDict

from geographiclib.geodesic import Geodesic
from mgrs import MGRS
from mgrs.core import MGRSError

from proword.forms import Form

METERS = {"mile": 1852.0, "kilometer": 1000.0, "meter": 1.0, "yard": 0.9144, "foot": 0.3048}
COMPASS = {
    "north": 360,
    "northeast": 45,
    "east": 90,
    "southeast": 135,
    "south": 180,
    "southwest": 225,
    "west": 270,
    "northwest": 315,
}

_GRID = re.compile(r"([0-9]{1,2}[A-Z]{3}|[ABYZ][A-Z]{2})([0-9]{2}){0,5}")


class Point(TypedDict):
    latitude: float
    longitude: float


class Origin(TypedDict):
    """Where a speaker is and which way it points, as far as that is known."""

    position: Point | None
    heading: float | None


class Unresolved(Exception):
    """A location that gives no single point. The text says what is lacking."""


def resolve(location: Form, origin: Origin, places: Mapping[str, Point]) -> Point:
    if "grid" in location:
        return grid_point(location["grid"])
    if "latitude" in location:
        return _point(location["latitude"], location["longitude"])
    start = _start(location, origin, places)
    if location.keys() == {"place"}:
        return start
    azimuth = _azimuth(location, origin)
    if "range" not in location:
        raise Unresolved("no range")
    meters = location["range"]["value"] * METERS[location["range"]["unit"]]
    end = Geodesic.WGS84.Direct(start["latitude"], start["longitude"], azimuth, meters)
    return _point(end["lat2"], end["lon2"])


def grid_point(grid: str) -> Point:
    """The southwest corner of an MGRS square."""
    # The C library behind `mgrs` trusts the length of its input.
    if _GRID.fullmatch(grid):
        try:
            return _point(*MGRS().toLatLon(grid))
        except MGRSError:
            pass
    raise Unresolved("no such grid")


def _start(location: Form, origin: Origin, places: Mapping[str, Point]) -> Point:
    if "place" in location:
        if location["place"] not in places:
            raise Unresolved(f"{location['place']} is not in the mission")
        return places[location["place"]]
    if origin["position"] is None:
        raise Unresolved("your position is unknown")
    return origin["position"]


def _azimuth(location: Form, origin: Origin) -> float:
    if "bearing" in location:
        return location["bearing"]
    if "compass" in location:
        return COMPASS[location["compass"]]
    if "clock" not in location:
        raise Unresolved("no bearing")
    if origin["heading"] is None:
        raise Unresolved("your heading is unknown")
    return origin["heading"] + 30 * location["clock"]


def _point(latitude: float, longitude: float) -> Point:
    return {"latitude": round(latitude, 6), "longitude": round(longitude, 6)}
