"""Open, update, lose, drop, query and list tracks. A handler returns its readback."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime, timedelta

from actions.contact import phraseology as say
from actions.contact.picture import State
from actions.contact.slots import DESCRIPTION, contradicted
from actions.contact.steps import Refusal, Scene
from proword.forms import Form

MAX_TRACKS_READ = 10


def held_track(scene: Scene, number: int) -> State:
    track = scene.track(number)
    if "number" not in track:
        raise Refusal(f"negative, no {say.track_name(number)} is held")
    if track["status"] == "dropped":
        raise Refusal(f"negative, {say.track_name(number)} was dropped")
    return track


def with_position_note(text: str, located: State) -> str:
    reason = located.get("unresolved")
    return f"{text}; position unresolved, {reason}" if reason else text


def _report(scene: Scene, form: Form) -> str:
    number = scene.step.track
    assert number is not None
    opening = {"number": number, "reported_by": scene.step.station, "opened": scene.step.time}
    scene.record("track", number, {**opening, **_observation(scene, form, {})})
    return _describe(scene.track(number))


def _update(scene: Scene, form: Form) -> str:
    before = held_track(scene, form["track"])
    if form.keys() == {"intent", "track"}:
        raise Refusal(f"say again what is new on {say.track_name(form['track'])}")
    scene.record("track", form["track"], _observation(scene, form, before))
    return _describe(scene.track(form["track"]), "regained" if before["status"] == "lost" else "")


def _observation(scene: Scene, form: Form, before: State) -> State:
    values = {slot: form[slot] for slot in DESCRIPTION if slot in form}
    values |= dict.fromkeys(contradicted(before, form))
    if "location" in form:
        values |= scene.locate(form["location"])
    return {
        **values,
        "status": "active",
        "time": form.get("time"),
        "observed": _latest_occurrence(form.get("time"), scene.step.time),
        "observed_by": scene.step.station,
    }


def _latest_occurrence(time: str | None, received: str) -> str:
    if time is None:
        return received
    now = datetime.fromisoformat(received)
    moment = now.replace(hour=int(time[:2]), minute=int(time[2:]), second=0)
    return (moment if moment <= now else moment - timedelta(days=1)).isoformat()


def _lose(scene: Scene, form: Form) -> str:
    held_track(scene, form["track"])
    scene.record("track", form["track"], {"status": "lost"})
    return f"{say.track_name(form['track'])} lost"


def _drop(scene: Scene, form: Form) -> str:
    held_track(scene, form["track"])
    scene.record("track", form["track"], {"status": "dropped"})
    return f"{say.track_name(form['track'])} dropped"


def _query(scene: Scene, form: Form) -> str:
    track = held_track(scene, form["track"])
    time = datetime.fromisoformat(track["observed"]).strftime("%H%M")
    text = _describe({**track, "time": time}, "lost" if track["status"] == "lost" else "")
    # A bearing or a clock position means nothing without the station that it was taken from.
    if track["observed_by"] in scene.mission.stations:
        text += f"; reported by {say.callsign(track['observed_by'])}"
    return "; remarks, ".join([text, *track.get("remarks", ())])


def _list(scene: Scene, form: Form) -> str:
    tracks = scene.picture.tracks()
    if not tracks:
        return "no contacts held"
    heading = f"{say.counted(len(tracks), 'contact')} held"
    if len(tracks) > MAX_TRACKS_READ:
        heading += f", the latest {say.SPOKEN.quantity(MAX_TRACKS_READ)} follow"
    lines = [heading]
    for track in tracks[-MAX_TRACKS_READ:]:
        brief: State = {
            slot: track[slot] for slot in ("type", "count", "color", "affiliation") if slot in track
        }
        lost = ", lost" if track["status"] == "lost" else ""
        lines.append(f"{say.track_name(track['number'])}, {say.contact(brief)}{lost}")
    return " ".join(map(say.sentence, lines))


def _describe(track: State, status: str = "") -> str:
    name = f"{say.track_name(track['number'])} {status}".strip()
    return with_position_note(f"{name}, {say.contact(track)}", track)


HANDLERS: dict[str, Callable[[Scene, Form], str]] = {
    "report_contact": _report,
    "update_contact": _update,
    "lost_contact": _lose,
    "drop_track": _drop,
    "query_contact": _query,
    "list_contacts": _list,
}
