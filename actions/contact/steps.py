"""One form being carried out, and what its handler may see and change."""

from __future__ import annotations

from dataclasses import dataclass

from actions.contact.geometry import Origin, Unresolved, resolve
from actions.contact.mission import Mission
from actions.contact.picture import Effect, Picture, State, Subject
from proword.forms import Form


@dataclass(frozen=True)
class Step:
    """A form with all that is needed to carry it out later, or again after a correction."""

    form: Form
    at: int
    time: str
    station: str
    addressee: str | None = None
    """Set when the speaker is directing another crew, and not reporting on itself."""
    origin: Origin | None = None
    """Set when the speaker's position and heading at `at` are not the ones to measure from."""
    track: int | None = None
    """The track that a report opened, or that a remark is about."""
    is_confirmed: bool = False
    is_correction: bool = False
    """Set for a correction, and for a whole call that follows the word "correction"."""


class Refusal(Exception):
    """A step that cannot be carried out. The text tells the speaker why."""


def crew_state(mission: Mission, name: str, reported: State) -> State:
    """What a crew has reported, over where the mission starts it."""
    start = mission.station(name)
    return {"position": start.position, "place": start.place, "heading": start.heading, **reported}


@dataclass(frozen=True)
class Scene:
    """The picture as of one step. What is recorded shows at once, and is kept in `effects`."""

    step: Step
    mission: Mission
    picture: Picture
    effects: list[Effect]

    def crew(self, name: str | None = None) -> State:
        name = name or self.step.station
        return crew_state(self.mission, name, self.picture.state("crew", name, self.step.at))

    def track(self, number: int) -> State:
        return self.picture.state("track", str(number), self.step.at)

    def origin(self) -> Origin:
        crew = self.crew()
        return self.step.origin or {"position": crew["position"], "heading": crew["heading"]}

    def locate(self, location: Form) -> State:
        """The location as said, with its position or else the reason why it has none."""
        try:
            position = resolve(location, self.origin(), self.mission.places)
        except Unresolved as reason:
            return {"location": location, "position": None, "unresolved": str(reason)}
        return {"location": location, "position": position, "unresolved": None}

    def record(self, subject: Subject, key: str | int, values: State) -> None:
        change: Effect = {"at": self.step.at, "subject": subject, "key": str(key), "values": values}
        self.picture.apply(change)
        self.effects.append(change)
