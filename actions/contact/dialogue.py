"""What is kept between one speaker's transmissions: open questions, and what can be taken back."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from typing import Any

from actions.contact import phraseology as say
from actions.contact import slots
from actions.contact.picture import Effect
from actions.contact.steps import Step

PATIENCE = 3
"""How many transmissions on other matters a question for a value outlasts."""


@dataclass(frozen=True)
class Question:
    """A step that waits for values, or with no `slots`, for confirmation."""

    step: Step
    slots: list[str]
    reason: str = ""
    patience: int = PATIENCE
    is_optional: bool = False
    """The report is already stored, and the answer would add to it."""

    def wording(self) -> str:
        form = self.step.form
        if not self.slots:
            question = f"Confirm {say.read_back(form)}?"
            return f"{say.sentence(self.reason)} {question}" if self.reason else question
        slot = say.slot_name(self.slots[0])
        if self.is_optional:
            return f"Say {slot} of {say.track_name(form['track'])}."
        if self.reason:
            return f"{say.sentence(f'{say.read_back(form)}: {self.reason}')} Say again {slot}."
        return f"{say.sentence(say.read_back(form))} Say {slot}."

    def abandonment(self) -> str:
        if self.is_optional:
            return f"{say.track_name(self.step.form['track'])} stays without a location"
        return f"not logged: {say.read_back(self.step.form)}"


@dataclass
class Dialogue:
    """`undo` takes transmission `last` back, and `steps` are what a correction may amend."""

    addressee: str | None = None
    latest_track: int | None = None
    readback: str = ""
    questions: list[Question] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    last: int | None = None
    undo: list[Effect] = field(default_factory=list)

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> Dialogue:
        questions = [
            Question(**{**each, "step": Step(**each["step"])}) for each in stored["questions"]
        ]
        steps = [Step(**each) for each in stored["steps"]]
        return cls(**{**stored, "questions": questions, "steps": steps})

    @property
    def half_located(self) -> Step | None:
        """The last transmission's one step with a location, if the next may complete that."""
        located = [step for step in self.steps if slots.askable(step.form, "location")]
        is_open = len(located) == 1 and slots.is_half_located(located[0].form)
        return located[0] if is_open else None

    @property
    def expected_slot(self) -> str | None:
        """What a bare value would be, if the speaker said one now."""
        if self.questions:
            return next(iter(self.questions[0].slots), None)
        return "location" if self.half_located else None

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)
