"""Tells an answer to an open question from a new call, and gives it to the step that waits."""

from __future__ import annotations

from dataclasses import replace

from actions.contact import slots
from actions.contact.dialogue import Question
from actions.contact.transmission import Clause, faulty_slots
from actions.contact.worker import Worker
from proword.forms import ANSWER_INTENT, Form

# "Track four" and "heading two seven zero" parse as calls, but may be all of an answer.
_CALLS_OF_ONE_VALUE = (("update_contact", "track"), ("turn", "heading"))


def take_answer(worker: Worker, clause: Clause, is_sure: bool) -> bool:
    """Whether the clause was an answer. If so, its step has been tried again."""
    form, impossible = slots.sift(clause.form)
    impossible += faulty_slots(clause, "bad_value")
    questions = worker.dialogue.questions
    for question in list(questions):
        held = question.step
        if not question.slots and _is_restatement(form, held.form):
            # Said afresh, it stands alone: nothing of the doubtful version is kept.
            questions.remove(question)
            return False
        said = _as_update(worker, form, question)
        values = _values(said, question)
        if not (values or _is_wrong_again(said, question, impossible)):
            continue
        questions.remove(question)
        step = replace(held, form=slots.amend(held.form, values), at=worker.number)
        missing = [slot for slot in question.slots if not slots.supplies(values, slot)]
        if question.reason:
            impossible, missing = [*impossible, *missing], []
        # A doubtful step stays doubtful when a part of it is amended.
        worker.attempt(step, is_sure and bool(question.slots), impossible, missing)
        return True
    return False


def _values(said: Form, question: Question) -> Form:
    """The values with which `said` answers or amends the question, if it does."""
    held, intent = question.step.form, said["intent"]
    values = slots.values_for(held, said)
    if question.slots and slots.supplies(values, question.slots[0]):
        is_one_value = (intent, *said.keys() - {"intent"}) in _CALLS_OF_ONE_VALUE
        return values if is_one_value or _is_bare(said) or _is_restatement(said, held) else {}
    if intent == "update_contact":
        # "It's hostile" is about the report that waits, not about the track before it.
        return values if _is_bare(said) and held["intent"] == "report_contact" else {}
    is_amendment = intent == ANSWER_INTENT or (intent == "correction" and not question.is_optional)
    return values if is_amendment else {}


def _is_wrong_again(said: Form, question: Question, impossible: list[str]) -> bool:
    held = question.step.form
    tried = {slots.askable(held, slot) for slot in impossible}
    if tried & {"bearing", "range", "clock", "grid"}:
        tried.add("location")
    return bool(tried & set(question.slots)) and (_is_bare(said) or _is_restatement(said, held))


def _as_update(worker: Worker, said: Form, question: Question) -> Form:
    """A report that is at once given again, with its location, is no second contact."""
    if not (question.is_optional and said["intent"] == "report_contact"):
        return said
    description = {slot: said[slot] for slot in slots.DESCRIPTION if slot in said}
    is_same = _is_restatement(description, worker.track(question.step.form["track"]))
    is_next = question.step.at == worker.dialogue.last
    return {**said, "intent": "update_contact"} if is_same and is_next else said


def _is_bare(said: Form) -> bool:
    """Whether the form gives values, and does not say what they are values of."""
    if said["intent"] == "update_contact":
        return "track" not in said
    return said["intent"] in (ANSWER_INTENT, "correction")


def _is_restatement(said: Form, held: Form) -> bool:
    """Whether `said` is the same call again: nothing in it contradicts what is held."""
    return all(
        _is_restatement(value, held[slot]) if isinstance(value, dict) else value == held[slot]
        for slot, value in said.items()
        if slot in held
    )
