"""What a crew reports of itself, and what it is told. A handler returns its readback."""

from __future__ import annotations

from collections.abc import Callable

from actions.contact import phraseology as say
from actions.contact.picture import State
from actions.contact.slots import ACTIONS
from actions.contact.steps import Refusal, Scene
from actions.contact.tracks import with_position_note
from proword.forms import Form

# The steps that each step of a hoist may follow. Rigging and aborting may follow any.
_HOIST_FOLLOWS = {
    "deploy_swimmer": (None, "rig", "deploy_swimmer", "in_cabin", "complete", "abort"),
    "lower_basket": (
        None,
        "rig",
        "deploy_swimmer",
        "raise_basket",
        "in_cabin",
        "complete",
        "abort",
    ),
    "survivor_in_basket": ("lower_basket",),
    "raise_basket": ("lower_basket", "survivor_in_basket", "clear_of_water", "abort"),
    "clear_of_water": ("survivor_in_basket", "raise_basket", "abort"),
    "in_cabin": ("raise_basket", "clear_of_water", "abort"),
    "complete": ("in_cabin", "clear_of_water", "raise_basket", "abort"),
}
# The list in a crew's state that holds each kind of action that was spoken of, but not done.
_NOTES = {"ready": "ready", "request": "requested", "unable": "unable", "prohibit": "prohibited"}
_ORDERS = {*ACTIONS, "move", "hold"} - {"drop_track"}


def is_urgent(form: Form) -> bool:
    """Calls that stop something are never held up by a question."""
    return form["intent"] == "hold" or form.get("step") == "abort"


def is_prohibited(scene: Scene, form: Form) -> bool:
    prohibitions = scene.crew().get("prohibited", ())
    return not _is_order(scene, form) and any(_covers(ban, form) for ban in prohibitions)


def settle_notes(scene: Scene, form: Form) -> None:
    """An action that is done is no longer ordered, awaited, impossible or prohibited."""
    if _is_order(scene, form):
        return
    crew = scene.crew()
    for name in (*_NOTES.values(), "ordered"):
        settles = _covers if name == "prohibited" else _is_same_kind
        if any(settles(note, form) for note in crew.get(name, ())):
            _note(scene, {name: [note for note in crew[name] if not settles(note, form)]})


def _is_same_kind(one: Form, other: Form) -> bool:
    return all(one.get(slot) == other.get(slot) for slot in ("intent", "step", "track"))


def _covers(general: Form, specific: Form) -> bool:
    return all(specific.get(slot) == value for slot, value in general.items())


def _is_order(scene: Scene, form: Form) -> bool:
    step = scene.step
    is_directing = step.addressee is not None or scene.mission.station(step.station).control
    return is_directing and form["intent"] in _ORDERS


def _note(scene: Scene, values: State, crew: str | None = None) -> None:
    scene.record("crew", crew or scene.step.station, values)


def _report(scene: Scene, form: Form) -> str:
    if _is_order(scene, form):
        return _order(scene, form)
    _note(scene, _CHANGES[form["intent"]](scene, form))
    return say.read_back(form)


def _order(scene: Scene, form: Form) -> str:
    """An order changes nothing but the list of orders, until its crew complies."""
    addressee = scene.step.addressee
    if addressee is None:
        raise Refusal(f"say again with the callsign that is to {say.action(form)}")
    crew = scene.crew(addressee)
    others = [order for order in crew.get("ordered", ()) if not _is_same_kind(order, form)]
    bans = [ban for ban in crew.get("prohibited", ()) if not _covers(ban, form)]
    _note(scene, {"ordered": [*others, form], "prohibited": bans}, addressee)
    return f"{say.callsign(addressee)} to {say.action(form)}"


def _comply(scene: Scene, form: Form) -> str:
    orders = scene.crew().get("ordered", ())
    readbacks = []
    for order in orders:
        readbacks.append(say.sentence(HANDLERS[order["intent"]](scene, order)))
        settle_notes(scene, order)
    return " ".join(readbacks) or "wilco noted"


def _speak_of(scene: Scene, form: Form) -> str:
    """Note a readiness, a request, an inability or a prohibition. Never do the action."""
    intent, action = form["intent"], form.get("action")
    name = scene.step.addressee if intent == "prohibit" else None
    crew = scene.crew(name)
    orders = crew.get("ordered", [])
    actions = [action] if action else orders
    values = {}
    for kind in _NOTES.values():
        # A prohibition stands whatever the crew says it is ready or unable to do.
        if kind != "prohibited" or intent == "prohibit":
            values[kind] = [note for note in crew.get(kind, ()) if note not in actions]
    values[_NOTES[intent]] += actions
    if intent in ("unable", "prohibit"):
        values["ordered"] = [
            order for order in orders if not any(_covers(note, order) for note in actions)
        ]
    _note(scene, values, name)
    if not action:
        return ", ".join(f"unable to {say.action(order)}" for order in orders) or "unable noted"
    return say.read_back(form) + (", stand by" if intent == "request" else "")


def _hoist(scene: Scene, form: Form) -> str:
    if _is_order(scene, form):
        return _order(scene, form)
    crew, step = scene.crew(), form["step"]
    previous = crew.get("hoist")
    values = {"hoist": step}
    if step == "survivor_in_basket":
        values["is_basket_occupied"] = True
    elif step in ("in_cabin", "complete") and crew.get("is_basket_occupied"):
        values |= {"is_basket_occupied": False, "recovered": crew.get("recovered", 0) + 1}
    elif step in ("rig", "lower_basket"):
        values["is_basket_occupied"] = False
    _note(scene, values)
    text = say.read_back(form)
    if "recovered" in values:
        text += f", {say.counted(values['recovered'], 'survivor')} aboard"
    if step == previous or previous in _HOIST_FOLLOWS.get(step, (previous,)):
        return text
    # The crew sees the hoist and the log does not, so the call stands, with a warning.
    last = say.read_back({"intent": "hoist", "step": previous}) if previous else "none"
    return f"{text}; out of sequence, your last hoist call was {last}"


def _sight_survivor(scene: Scene, form: Form) -> str:
    sighting = {"count": form.get("count"), "observed": scene.step.time}
    if "location" in form:
        sighting |= scene.locate(form["location"])
    else:
        sighting["unresolved"] = "no location"
    _note(scene, {"sightings": [sighting]})
    return with_position_note(say.read_back(form), sighting)


def _remark(scene: Scene, form: Form) -> str:
    track = scene.step.track
    if track is None:
        _note(scene, {"remarks": [form["text"]]})
        return say.read_back(form)
    scene.record("track", track, {"remarks": [form["text"]]})
    return say.read_back({**form, "track": track})


def _arrive(scene: Scene, form: Form) -> State:
    position = scene.mission.places.get(form["place"])
    return {"position": position, "place": form["place"], "destination": None, "maneuver": None}


def _leave(scene: Scene, form: Form, destination: State | None = None) -> State:
    """Under way, a crew's position is unknown until it arrives."""
    return {"position": None, "place": None, "destination": destination, **_maneuver(scene, form)}


def _depart(scene: Scene, form: Form) -> State:
    return _leave(scene, form, scene.crew().get("destination"))


def _proceed(scene: Scene, form: Form) -> State:
    location = form["location"]
    return {**_leave(scene, form, scene.locate(location)), "heading": location.get("bearing")}


def _return_to_base(scene: Scene, form: Form) -> State:
    home = scene.mission.home
    destination = scene.locate({"place": home}) if home else None
    return {**_leave(scene, form, destination), "heading": None, "on_station": False}


def _take_station(scene: Scene, form: Form) -> State:
    """A crew that was proceeding somewhere is there now."""
    destination = scene.crew().get("destination")
    if not destination:
        return {"on_station": True}
    location = destination["location"]
    place = location["place"] if location.keys() == {"place"} else None
    arrival = {"position": destination["position"], "place": place}
    return {"on_station": True, **arrival, "destination": None, "maneuver": None}


def _maneuver(scene: Scene, form: Form) -> State:
    return {"maneuver": form}


def _with_new(slot: str) -> Callable[[Scene, Form], State]:
    """A turn or a climb with no figure leaves that figure unknown, not as it was."""
    return lambda scene, form: {"maneuver": form, slot: form.get(slot)}


_CHANGES: dict[str, Callable[[Scene, Form], State]] = {
    "arrive": _arrive,
    "depart": _depart,
    "proceed": _proceed,
    "return_to_base": _return_to_base,
    "on_station": _take_station,
    "off_station": lambda scene, form: {"on_station": False},
    "fuel_state": lambda scene, form: {
        "fuel_minutes": form["minutes"],
        "fuel_time": scene.step.time,
        "bingo_fuel": False,
    },
    "bingo_fuel": lambda scene, form: {"bingo_fuel": True},
    **dict.fromkeys(("climb", "descend"), _with_new("altitude")),
    **dict.fromkeys(("turn", "orbit"), _with_new("heading")),
    **dict.fromkeys(("hover", "hold", "move"), _maneuver),
}

HANDLERS: dict[str, Callable[[Scene, Form], str]] = {
    **dict.fromkeys(_CHANGES, _report),
    **dict.fromkeys(_NOTES, _speak_of),
    "hoist": _hoist,
    "wilco": _comply,
    "survivor_in_sight": _sight_survivor,
    "remark": _remark,
}
