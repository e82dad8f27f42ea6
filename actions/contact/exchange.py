"""One transmission in, one reply out: who speaks, what answers what, and what to say again."""

from __future__ import annotations

from dataclasses import replace

from actions.contact import phraseology as say
from actions.contact import slots
from actions.contact.answers import take_answer
from actions.contact.crews import is_urgent
from actions.contact.dialogue import Question
from actions.contact.mission import DEFAULT_CONFIRM_BELOW
from actions.contact.steps import Step
from actions.contact.transmission import Clause, Transmission, faulty_slots
from actions.contact.worker import HANDLERS, QUERIES, Worker
from proword.forms import ANSWER_INTENT, Form

CONFIRM_FLOOR = 0.2
"""Below this confidence a form is not worth offering for confirmation."""

_MAX_QUOTED = 80


class Exchange:
    def __init__(self, transmission: Transmission, callsign: str | None, worker: Worker) -> None:
        self._transmission = transmission
        self._callsign = callsign
        self._worker = worker
        self._dialogue = worker.dialogue
        self._mission = worker.mission
        self._clauses = transmission.clauses
        self._addressee: str | None = None
        self._has_answered = False
        self._has_news = False
        self._has_garble = False
        self._is_correcting = False
        self._is_repeat = False
        self._procedure = {
            "call": self._call,
            "roger": lambda clause: None,  # It closes an exchange, and confirms nothing.
            "affirm": self._affirm,
            "negative": self._negative,
            "say_again": self._repeat,
            "radio_check": self._radio_check,
            "disregard": self._disregard,
        }

    def run(self) -> str:
        worker = self._worker
        if any(each.intent == "call" and not each.is_accepted for each in self._clauses):
            # Acting on the rest could file it under the wrong crew.
            self._has_garble = True
            worker.refuse("say again your callsign and your message")
        else:
            self._find_addressee()
            for clause in self._clauses:
                self._hear(clause)
        self._close()
        return self._reply()

    def _find_addressee(self) -> None:
        called = self._transmission.called("to")
        if called and self._mission.station(called).control:
            called = None
        if self._callsign is None:
            self._addressee = called
        elif self._mission.station(self._callsign).control:
            self._addressee = self._dialogue.addressee = called or self._dialogue.addressee

    def _hear(self, clause: Clause) -> None:
        form, confidence = clause.form, clause.confidence or 0
        is_sure = clause.is_accepted and confidence >= self._mission.confirm_below
        is_never_confirmed = "intent" in form and (form["intent"] in QUERIES or is_urgent(form))
        if "intent" not in form or not (clause.is_incomplete or confidence >= CONFIRM_FLOOR):
            self._say_again(clause.text)
        elif form["intent"] in self._procedure:
            # These two change the log, but cannot themselves be confirmed.
            is_risky = (
                form["intent"] in ("affirm", "disregard") and confidence < DEFAULT_CONFIRM_BELOW
            )
            if is_sure or (clause.is_accepted and not is_risky):
                self._procedure[form["intent"]](clause)
            else:
                self._say_again(clause.text, is_garble=form["intent"] != "disregard")
        elif (
            form == {"intent": "correction"}
            and clause.is_accepted
            and clause is not self._clauses[-1]
        ):
            self._is_correcting = True
        elif form == {"intent": "unable"} and not is_sure:
            self._say_again(clause.text)  # A stray "not" sounds like it.
        elif form == {"intent": "unable"} and self._dialogue.questions and not self._is_ordered():
            self._negative(clause)
        elif take_answer(self._worker, clause, is_sure or clause.is_incomplete):
            self._has_answered = True
        elif clause.is_accepted and self._completes_location(form):
            self._hear(replace(clause, form={**form, "intent": "correction"}))
        elif is_never_confirmed and not (clause.is_accepted or clause.is_incomplete):
            self._say_again(clause.text)
        elif form["intent"] in (*HANDLERS, "correction"):
            self._has_news = True
            is_correction = form["intent"] == "correction" or self._follows_correction(clause)
            self._is_correcting |= is_correction
            is_sure |= clause.is_accepted and form["intent"] in QUERIES
            faults = faulty_slots(clause, "bad_value"), faulty_slots(clause, "missing_slot")
            self._worker.attempt(
                replace(self._step(form), is_correction=is_correction), is_sure, *faults
            )
        else:
            self._say_again(clause.text)

    def _completes_location(self, form: Form) -> bool:
        step = self._dialogue.half_located
        is_location = form["intent"] == ANSWER_INTENT and "location" in form
        return bool(step and is_location and slots.completes(step.form, form["location"]))

    def _follows_correction(self, clause: Clause) -> bool:
        before = self._clauses[: clause.index][-1:]
        return any(each.is_accepted and each.form == {"intent": "correction"} for each in before)

    def _step(self, form: Form) -> Step:
        station = self._callsign or f"unidentified ({self._transmission.conversation})"
        time = self._transmission.received.isoformat(timespec="seconds")
        return Step(form, self._worker.number, time, station, self._addressee)

    def _is_ordered(self) -> bool:
        return bool(self._worker.scene(self._step({})).crew().get("ordered"))

    def _say_again(self, words: str, is_garble: bool = True) -> None:
        self._has_garble |= is_garble
        words = " ".join(words.split())
        if not words or words == " ".join(self._transmission.text.split()):
            self._worker.refuse("say again")
        else:
            cut = words if len(words) <= _MAX_QUOTED else f"{words[:_MAX_QUOTED]}..."
            self._worker.refuse(f'say again "{cut}"')

    def _call(self, clause: Clause) -> None:
        if all(each.intent == "call" for each in self._clauses):
            self._worker.readbacks[:] = ["go ahead"]

    def _repeat(self, clause: Clause) -> None:
        self._is_repeat = True

    def _radio_check(self, clause: Clause) -> None:
        self._worker.readbacks.append("loud and clear")

    def _affirm(self, clause: Clause) -> None:
        questions = self._dialogue.questions
        if questions and not questions[0].slots:
            self._has_answered = True
            step = replace(questions.pop(0).step, at=self._worker.number, is_confirmed=True)
            self._worker.attempt(step)
        elif not questions:
            self._say_if_alone("nothing awaits confirmation")

    def _negative(self, clause: Clause) -> None:
        if any(each.intent == "correction" for each in self._clauses):
            return
        if self._dialogue.questions:
            self._has_answered = True
            self._worker.readbacks.append(self._dialogue.questions.pop(0).abandonment())
        else:
            self._say_if_alone("say correction and the right value, or disregard")

    def _say_if_alone(self, text: str) -> None:
        others = [each for each in self._clauses if each.intent != "call"]
        if len(others) == 1:
            self._worker.readbacks.append(text)

    def _disregard(self, clause: Clause) -> None:
        worker, dialogue = self._worker, self._dialogue
        if self._transmission.has_taken_back_its_start:
            self._has_garble = True
            worker.readbacks.append("start of this transmission disregarded, earlier ones stand")
            return
        before = {track["number"] for track in worker.picture.tracks()}
        worker.apply(dialogue.undo)
        gone = sorted(before - {track["number"] for track in worker.picture.tracks()})
        text = "your last is disregarded" if dialogue.undo else "nothing to disregard"
        worker.readbacks.append(
            ", ".join([text, *(f"{say.track_name(n)} withdrawn" for n in gone)])
        )
        dialogue.questions = [each for each in dialogue.questions if each.step.at != dialogue.last]
        dialogue.last, dialogue.undo, dialogue.steps = None, [], []

    def _close(self) -> None:
        """Leave the dialogue as the next transmission must find it."""
        worker, dialogue = self._worker, self._dialogue
        older = list(filter(self._is_open, dialogue.questions))
        if self._has_news and not self._has_answered:
            older = [replace(each, patience=each.patience - 1) for each in older]
        worker.readbacks += [each.abandonment() for each in older if not each.patience]
        older = [each for each in older if each.patience]
        dialogue.questions = [*filter(self._is_open, worker.questions), *older]
        if self._has_news or self._has_answered or self._has_garble:
            dialogue.last, dialogue.undo = worker.number, worker.undo
            # A correction that failed may be tried again.
            is_waiting = any(question.step.is_correction for question in dialogue.questions)
            kept = dialogue.steps if self._is_correcting or is_waiting else []
            dialogue.steps = [*kept, *worker.steps]

    def _is_open(self, question: Question) -> bool:
        if not question.is_optional:
            return True
        track = self._worker.track(question.step.form["track"])
        return "number" in track and track["status"] != "dropped" and "location" not in track

    def _reply(self) -> str:
        worker, dialogue = self._worker, self._dialogue
        is_acknowledged = worker.is_whole and any(
            step.form["intent"] not in QUERIES for step in worker.steps
        )
        body = " ".join(map(say.sentence, ["roger"] * is_acknowledged + worker.readbacks))
        repeat = (
            f"I say again. {dialogue.readback}" if self._is_repeat and dialogue.readback else ""
        )
        if body or not self._is_repeat:
            dialogue.readback = body
        question = dialogue.questions[0].wording() if dialogue.questions else ""
        if not (repeat or body or question):
            body = "Nothing to say again." if self._is_repeat else "Nothing further."
        return " ".join(filter(None, (self._greeting(), repeat, body, question, "Over.")))

    def _greeting(self) -> str:
        if self._callsign is None:
            return ""
        names = dict.fromkeys((self._callsign, self._mission.callsign))
        return f"{', '.join(map(say.callsign, names))}."
