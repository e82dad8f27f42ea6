"""Carries out the steps of one transmission, or turns them into questions."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from actions.contact import crews, slots, tracks
from actions.contact import phraseology as say
from actions.contact.dialogue import PATIENCE, Dialogue, Question
from actions.contact.mission import Mission
from actions.contact.picture import Effect, Picture, State
from actions.contact.steps import Refusal, Scene, Step
from proword.forms import Form

HANDLERS = {**tracks.HANDLERS, **crews.HANDLERS}
QUERIES = ("query_contact", "list_contacts")

_ABOUT_LATEST_TRACK = ("update_contact", "lost_contact")
_MOVES = ("arrive", "depart", "proceed", "return_to_base", "on_station")
_TURNS = ("turn", "orbit", "proceed", "return_to_base")


class Worker:
    """Changes `picture` and `dialogue` as it goes. The caller commits `effects`."""

    def __init__(self, number: int, mission: Mission, picture: Picture, dialogue: Dialogue) -> None:
        self.number = number
        self.mission = mission
        self.picture = picture
        self.dialogue = dialogue
        self.effects: list[Effect] = []
        self.undo: list[Effect] = [{"retract": number}]
        self.steps: list[Step] = []
        self.questions: list[Question] = []
        self.readbacks: list[str] = []
        self.is_whole = True

    def scene(self, step: Step) -> Scene:
        return Scene(step, self.mission, self.picture, self.effects)

    def track(self, number: int) -> State:
        return self.picture.state("track", str(number), self.number)

    def refuse(self, text: str) -> None:
        self.is_whole = False
        self.readbacks.append(text)

    def apply(self, effects: list[Effect]) -> None:
        for effect in effects:
            self.picture.apply(effect)
        self.effects += effects

    def attempt(
        self,
        step: Step,
        is_sure: bool = True,
        impossible: Sequence[str] = (),
        missing: Sequence[str] = (),
    ) -> None:
        """Carry the step out if it is whole, possible and sure, beyond the faults already known."""
        form, sifted = slots.sift(step.form)
        step = self._in_context(replace(step, form=form))
        wanted = [
            slots.askable(form, slot)
            for slot in (*impossible, *sifted, *missing, *slots.missing(form))
        ]
        if form["intent"] in _ABOUT_LATEST_TRACK and "track" not in step.form:
            wanted.append("track")
        if None in wanted:
            self.refuse(f"say again all of {say.read_back(form)}")
        elif wanted:
            asked = [slot for slot in dict.fromkeys(wanted) if slot]
            is_impossible = bool(impossible or (sifted and not missing))
            self._hold(
                step, asked, f"impossible {say.slot_name(asked[0])}" if is_impossible else ""
            )
        elif step.is_confirmed or crews.is_urgent(form):
            self._carry_out(step)
        elif crews.is_prohibited(self.scene(step), form):
            self._hold(step, [], f"you were told not to {say.action(form)}")
        elif is_sure:
            self._carry_out(step)
        else:
            self._hold(step, [], "")

    def _in_context(self, step: Step) -> Step:
        """Fix now what the step leans on, since it may wait, or be carried out again."""
        intent = step.form["intent"]
        if intent in _ABOUT_LATEST_TRACK and "track" not in step.form:
            latest = self._latest_track(step.station)
            step = replace(step, form={**step.form, "track": latest}) if latest else step
        if intent == "remark" and step.at == self.number and self.steps and not self.questions:
            last = self.steps[-1]
            step = replace(step, track=last.track or last.form.get("track"))
        waiting = {each.step.form["intent"] for each in (*self.questions, *self.dialogue.questions)}
        if step.origin is None and waiting & {*_MOVES, *_TURNS}:
            # The crew has moved or turned in a way that is not yet known.
            origin = self.scene(step).origin()
            position = None if waiting & set(_MOVES) else origin["position"]
            heading = None if waiting & set(_TURNS) else origin["heading"]
            step = replace(step, origin={"position": position, "heading": heading})
        return step

    def _latest_track(self, station: str) -> int | None:
        number = self.dialogue.latest_track
        if number is not None:
            return number if "number" in self.track(number) else None
        # A crew that has changed conversations still means its own latest track.
        own = [track for track in self.picture.tracks() if track["observed_by"] == station]
        return max(reversed(own), key=lambda track: track["observed"])["number"] if own else None

    def _hold(self, step: Step, wanted: list[str], reason: str) -> None:
        self.is_whole = False
        # A stale "affirm" or correction would land on the wrong thing, so those wait least.
        patience = PATIENCE if wanted and not step.is_correction else 1
        step = replace(step, origin=self.scene(step).origin())
        self.questions.append(Question(step, wanted, reason, patience))

    def _carry_out(self, step: Step) -> None:
        form = step.form
        if form["intent"] == "correction":
            self._correct(form)
            return
        if step.is_correction and self._restate(form):
            return
        step = replace(step, is_correction=False)
        if form["intent"] == "report_contact" and step.track is None:
            step = replace(step, track=self.picture.highest_track + 1)
        scene = self.scene(step)
        try:
            self.readbacks.append(HANDLERS[form["intent"]](scene, form))
        except Refusal as refusal:
            self.refuse(str(refusal))
            return
        crews.settle_notes(scene, form)
        self.steps.append(step)
        self.dialogue.latest_track = step.track or form.get("track", self.dialogue.latest_track)
        if form["intent"] == "report_contact" and "location" not in form:
            self._ask_location(step)

    def _ask_location(self, report: Step) -> None:
        update = {"intent": "update_contact", "track": report.track}
        update |= {slot: report.form[slot] for slot in ("time",) if slot in report.form}
        if all(question.step.form != update for question in self.dialogue.questions):
            step = replace(report, form=update, track=None, origin=None)
            self.questions.append(Question(step, ["location"], is_optional=True))

    def _correct(self, correction: Form) -> None:
        """Give each new value to the earlier step that it fits best."""
        earlier = [*self.dialogue.steps, *self.steps]
        amended = list(earlier)
        for slot in sorted(correction.keys() - {"intent"}):
            offers = [slots.values_for(step.form, {slot: correction[slot]}) for step in earlier]
            takers = [index for index, values in enumerate(offers) if values]
            if not takers:
                self.refuse(f"your last has no {say.slot_name(slot)} to correct, say again all")
                return
            index = max(takers, key=lambda i: (slots.overlap(earlier[i].form, offers[i]), i))
            form = slots.amend(amended[index].form, offers[index])
            amended[index] = replace(amended[index], form=form)
        if len(correction) == 1:
            self.refuse("say again the correction")
        else:
            self._rewrite(earlier, amended)

    def _restate(self, form: Form) -> bool:
        """Let a whole call amend the earlier call of its kind that is most like it, if any."""
        earlier = [*self.dialogue.steps, *self.steps]
        alike = [step for step in reversed(earlier) if step.form["intent"] == form["intent"]]
        if not alike:
            return False
        old = max(alike, key=lambda step: sum(step.form.get(slot) == form[slot] for slot in form))
        new = replace(old, form=form if "action" in form else slots.amend(old.form, form))
        self._rewrite(earlier, [new if step is old else step for step in earlier])
        return True

    def _rewrite(self, earlier: list[Step], amended: list[Step]) -> None:
        """Carry each amended transmission out again, whole, in its place in the log."""
        changed = {new.at for old, new in zip(earlier, amended, strict=True) if old is not new}
        for at in changed:
            if at != self.number:
                self.undo[1:1] = [{"retract": at}, *self.picture.changes_at(at)]
            self.apply([{"retract": at}])
        self.dialogue.steps, self.steps = [], []
        self.readbacks.append("correction")
        for old, new in zip(earlier, amended, strict=True):
            if new.at in changed:
                self._repeat(new, is_news=old is not new)
            else:
                self.steps.append(new)

    def _repeat(self, step: Step, is_news: bool) -> None:
        heard, asked, latest = len(self.readbacks), len(self.questions), self.dialogue.latest_track
        self._carry_out(step)
        del self.questions[asked:]
        if not is_news:
            del self.readbacks[heard:]
            self.dialogue.latest_track = latest
