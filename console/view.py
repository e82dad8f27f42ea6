"""The situation in the shape and the words that the page shows."""

from __future__ import annotations

from datetime import datetime
from typing import Any

from actions.contact import phraseology as say
from actions.contact.export import record
from actions.contact.log import Entry
from actions.contact.picture import State
from actions.contact.watch import Watch

TRANSMISSIONS_SHOWN = 50

_PENDING = {
    "ordered": "ordered to",
    "ready": "ready to",
    "requested": "requests to",
    "unable": "unable to",
    "prohibited": "must not",
}


def describe(watch: Watch) -> dict[str, Any]:
    situation = watch.situation()
    mission = watch.mission
    crews = {
        name: crew for name, crew in situation.crews.items() if not mission.station(name).control
    }
    return {
        "number": situation.number,
        "mission": mission.name,
        "confirm_below": mission.confirm_below,
        "places": [{"name": name, **point} for name, point in mission.places.items()],
        "tracks": list(map(_track, situation.tracks)),
        "crews": [_crew(name, crew) for name, crew in crews.items()],
        "transmissions": list(map(_transmission, watch.transmissions(TRANSMISSIONS_SHOWN))),
    }


def _track(track: State) -> dict[str, Any]:
    return {
        **record(track),
        "what": say.size(track, say.WRITTEN),
        "doing": say.activity(track, say.WRITTEN),
    }


def _crew(name: str, crew: State) -> dict[str, Any]:
    sightings = crew.get("sightings", ())
    return {
        "name": name,
        "position": crew["position"],
        "heading": crew["heading"],
        "facts": _facts(crew),
        "survivors": [each["position"] for each in sightings if each.get("position")],
    }


def _facts(crew: State) -> list[str]:
    facts = [] if crew["position"] else ["position unknown"]
    if crew.get("place"):
        facts.append(f"at {crew['place']}")
    if crew.get("destination"):
        goal = say.location(crew["destination"]["location"], say.WRITTEN)
        facts.append(f"bound for {goal.removeprefix('at ')}")
    if "on_station" in crew:
        facts.append("on station" if crew["on_station"] else "off station")
    if crew["heading"] is not None:
        facts.append(f"heading {say.degrees(crew['heading'], say.WRITTEN)}")
    if crew.get("altitude") is not None:
        facts.append(say.counted(crew["altitude"], "foot", say.WRITTEN))
    if (crew.get("maneuver") or {}).get("intent") in ("orbit", "hover", "hold", "move"):
        facts.append(say.read_back(crew["maneuver"]))
    if "fuel_minutes" in crew:
        reported = datetime.fromisoformat(crew["fuel_time"])
        facts.append(f"fuel {crew['fuel_minutes']:g} min at {reported:%H%M}Z")
    if crew.get("bingo_fuel"):
        facts.append("bingo fuel")
    if crew.get("sightings"):
        facts.append(say.counted(len(crew["sightings"]), "survivor sighting", say.WRITTEN))
    if crew.get("hoist"):
        facts.append(say.read_back({"intent": "hoist", "step": crew["hoist"]}))
    if crew.get("recovered"):
        facts.append(f"{crew['recovered']} aboard")
    for name, opening in _PENDING.items():
        facts += [f"{opening} {say.action(action)}" for action in crew.get(name, ())]
    return facts + [f"remarks: {remark}" for remark in crew.get("remarks", ())[-1:]]


def _transmission(entry: Entry) -> dict[str, Any]:
    shown = ("number", "conversation", "callsign", "received", "text", "reply")
    return {**{name: getattr(entry, name) for name in shown}, **entry.parse}
