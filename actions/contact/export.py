"""Tracks as SALUTE text, CSV, GeoJSON and Cursor-on-Target XML."""

from __future__ import annotations

import csv
import io
import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any
from xml.etree import ElementTree

from actions.contact import phraseology as say
from actions.contact.geometry import METERS
from actions.contact.mission import Mission
from actions.contact.picture import State

COT_STALE_AFTER = timedelta(hours=1)

_COLUMNS = (
    *("track", "status", "type", "count", "color", "affiliation", "activity", "equipment"),
    *("course", "speed", "location", "latitude", "longitude", "unresolved"),
    *("observed", "observed_by", "reported_by", "remarks"),
)
_COT_AFFILIATIONS = {"friendly": "f", "hostile": "h", "neutral": "n"}
_COT_DIMENSIONS = {
    **dict.fromkeys(("person", "car", "truck", "van", "motorcycle", "tank", "vehicle"), "G"),
    **dict.fromkeys(("fishing_boat", "speedboat", "sailboat", "cargo_ship", "tanker"), "S"),
    **dict.fromkeys(("warship", "life_raft", "vessel"), "S"),
    **dict.fromkeys(("helicopter", "airplane", "drone", "aircraft"), "A"),
    "submarine": "U",
}
_COT_UNKNOWN = "9999999.0"
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


@dataclass(frozen=True)
class Format:
    suffix: str
    media_type: str
    write: Callable[[list[State], Mission], str]


def record(track: State) -> dict[str, Any]:
    """A track as one flat row."""
    flat = {**track, **(track.get("position") or {}), "track": track["number"]}
    if "location" in track:
        flat["location"] = say.location(track["location"], say.WRITTEN)
    else:
        flat["unresolved"] = "no location"
    return {column: flat.get(column) for column in _COLUMNS}


def salute(tracks: list[State], mission: Mission) -> str:
    return "\n".join(map(_salute_report, tracks))


def _salute_report(track: State) -> str:
    row = record(track)
    where = f"unresolved ({row['unresolved']})"
    if row["latitude"] is not None:
        where = f"{row['latitude']:.5f}, {row['longitude']:.5f}"
    if row["location"]:
        where += f"; given by {row['observed_by']} as {row['location']}"
    lines = {
        "Size": say.size(track, say.WRITTEN),
        "Activity": say.activity(track, say.WRITTEN),
        "Location": where,
        "Unit": row["affiliation"],
        "Time": f"{datetime.fromisoformat(row['observed']):%d%H%MZ %b %y}".upper(),
        "Equipment": ", ".join(row["equipment"] or ()),
    }
    if row["remarks"]:
        lines["Remarks"] = " ".join("; ".join(row["remarks"]).split())
    heading = f"TRACK {row['track']} ({row['status']}), reported by {row['reported_by']}\n"
    return heading + "".join(
        f"{name + ':':11}{text or 'not reported'}\n" for name, text in lines.items()
    )


def to_csv(tracks: list[State], mission: Mission) -> str:
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow(_COLUMNS)
    writer.writerows(map(_cell, record(track).values()) for track in tracks)
    return output.getvalue()


def _cell(value: Any) -> Any:
    value = "; ".join(value) if isinstance(value, list) else value
    # A spreadsheet would run such text as a formula.
    is_formula = isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{value}" if is_formula else value


def geojson(tracks: list[State], mission: Mission) -> str:
    features = []
    for row in map(record, tracks):
        coordinates = [row.pop("longitude"), row.pop("latitude")]
        point = None if None in coordinates else {"type": "Point", "coordinates": coordinates}
        features.append(
            {"type": "Feature", "id": row["track"], "geometry": point, "properties": row}
        )
    return json.dumps({"type": "FeatureCollection", "features": features}, indent=1) + "\n"


def cursor_on_target(tracks: list[State], mission: Mission) -> str:
    """One event a track. An event must have a point, so a comment names the tracks with none."""
    events = ElementTree.Element("events")
    for track in tracks:
        if track.get("position"):
            events.append(_event(track, mission))
        else:
            events.append(ElementTree.Comment(f" Track {track['number']} has no position. "))
    ElementTree.indent(events)
    document = ElementTree.tostring(events, encoding="unicode")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{_NOT_XML.sub(" ", document)}\n'


def _event(track: State, mission: Mission) -> ElementTree.Element:
    observed = datetime.fromisoformat(track["observed"])
    stale = observed + COT_STALE_AFTER if track["status"] == "active" else observed
    affiliation = _COT_AFFILIATIONS.get(track.get("affiliation", ""), "u")
    times = {"time": observed, "start": observed, "stale": stale}
    event = ElementTree.Element(
        "event",
        {name: f"{moment:%Y-%m-%dT%H:%M:%SZ}" for name, moment in times.items()},
        version="2.0",
        uid=f"proword.{'-'.join(mission.name.lower().split())}.{track['number']}",
        type=f"a-{affiliation}-{_COT_DIMENSIONS.get(track['type'], 'X')}",
        how="h-e",
    )
    position = track["position"]
    point = {"lat": f"{position['latitude']:.6f}", "lon": f"{position['longitude']:.6f}"}
    ElementTree.SubElement(event, "point", point | dict.fromkeys(("hae", "ce", "le"), _COT_UNKNOWN))
    detail = ElementTree.SubElement(event, "detail")
    ElementTree.SubElement(detail, "contact", callsign=f"Track {track['number']}")
    if track.get("course") is not None and track.get("speed") is not None:
        speed = f"{track['speed'] * METERS['mile'] / 3600:.2f}"
        ElementTree.SubElement(detail, "track", course=str(track["course"] % 360), speed=speed)
    notes = [say.size(track, say.WRITTEN), say.activity(track, say.WRITTEN), track["status"]]
    notes += track.get("remarks", ())
    ElementTree.SubElement(detail, "remarks").text = "; ".join(filter(None, notes))
    return event


FORMATS = {
    "salute": Format("txt", "text/plain", salute),
    "csv": Format("csv", "text/csv", to_csv),
    "geojson": Format("geojson", "application/geo+json", geojson),
    "cot": Format("xml", "application/xml", cursor_on_target),
}
