"""One step of the multi-intent dialogue: let Rasa go on, or start the next clause's turn.

A clause's turn is added to the tracker just where the bot would have stopped to listen. The first
follows the whole message with no action between them, so rules and stories never see the whole.
Nothing is reverted on the usual path: Rasa replays the conversation once for each revert in it,
before every action.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from rasa.core.policies.policy import PolicyPrediction
from rasa.shared.core import events
from rasa.shared.core.constants import (
    ACTION_EXTRACT_SLOTS,
    ACTION_LISTEN_NAME,
    DEFAULT_INTENTS,
    IS_EXTERNAL,
    REQUESTED_SLOT,
)
from rasa.shared.core.trackers import DialogueStateTracker

from proword.parse_data import FALLBACK_INTENT
from proword.rasa import backlog, turns
from proword.rasa.clauses import Clause, EventData, message_id, split_message, without_asides
from proword.rasa.mappings import domain_slots, mappings_of
from proword.rasa.triage import Standing, Triage

_OURS = "proword"
_STEPS = (events.ActionExecuted, events.ActionExecutionRejected, events.UserUttered)


@dataclass(frozen=True)
class Scheduler:
    """`others` gives the joint prediction of the bot's other policies on the tracker as it is."""

    tracker: DialogueStateTracker
    triage: Triage
    others: Callable[[], PolicyPrediction]
    max_clauses: int
    after_message: str | None

    def next_action(self) -> PolicyPrediction | None:
        """None leaves the choice to the other policies."""
        since = self._since(*_STEPS)
        if len(since) == len(self.tracker.events):
            return None
        step = self.tracker.events[-1 - len(since)]
        if turns.is_message(step):
            return self._receive(step, since)
        is_ours = isinstance(step, events.ActionExecuted) and _OURS in step.metadata
        if is_ours and step.action_name == ACTION_EXTRACT_SLOTS:
            # Rules expect their turn to follow the user's, with no action between.
            filled = [event for event in since if isinstance(event, events.SlotSet)]
            self._add(events.ActionReverted(), *(events.SlotSet(e.key, e.value) for e in filled))
            return self._start_turn()
        if is_ours:
            return self._action(ACTION_LISTEN_NAME, hide_rule_turn=step.metadata[_OURS])
        # A fallback takes its turn back, which leaves nothing more to do for it.
        was_reverted = any(isinstance(event, events.UserUtteranceReverted) for event in since)
        return self._carry_on(was_reverted)

    def _receive(
        self, message: events.UserUttered, since: Sequence[events.Event]
    ) -> PolicyPrediction | None:
        held = backlog.waiting(self._history())
        if held and not self.tracker.active_loop_name:
            # They were cut off by a pause or a forced listen, and are too old to run now.
            self._add(events.Event.from_parameters(backlog.drop_event()))
            held = []
        clauses = without_asides(split_message(message.as_dict()))
        if self._is_ordinary(message, clauses):
            return None
        self._add(*turns.undone_extraction(self.tracker, since))
        queue = held + self._admit(clauses, len(held))
        if len(queue) > 1:
            self._add(*turns.first_turn_guard(self.tracker))
        if prediction := self._release(queue):
            return prediction
        self._add(turns.blank_turn(message, queue), events.LoopInterrupted(True))
        return self._action(self.tracker.active_loop_name)

    def _is_ordinary(self, message: events.UserUttered, clauses: Sequence[Clause]) -> bool:
        """Whether Rasa should treat the message as it would without us."""
        if message.parse_data.get("logical_forms"):
            return False
        if message.intent_name == FALLBACK_INTENT:
            asked = self.tracker.get_slot(REQUESTED_SLOT)
            takes_any_text = bool(mappings_of(self.triage.domain, asked, "from_text"))
            return takes_any_text or not any(clause.form for clause in clauses)
        if message.intent_name in DEFAULT_INTENTS or message.metadata.get(IS_EXTERNAL):
            return True
        is_button = (message.text or "").startswith("/")
        ours = (Standing.INTERRUPTS, Standing.WAITS) if is_button else (Standing.INTERRUPTS,)
        return self._standing(clauses[0]) not in ours

    def _admit(self, clauses: Sequence[Clause], held: int) -> list[Clause]:
        # A full queue still lets in what the form is waiting for.
        urgent = [clause for clause in clauses if held and self._standing(clause) < Standing.WAITS]
        urgent = urgent[: self.max_clauses]
        rest = [clause for clause in clauses if clause not in urgent]
        admitted = urgent + self.triage.capped(rest, max(0, self.max_clauses - held))
        return sorted(admitted, key=lambda clause: clause.index)

    def _carry_on(self, was_reverted: bool) -> PolicyPrediction | None:
        tracker, form = self.tracker, self.tracker.active_loop_name
        queue = backlog.waiting(self._history())
        lent = {} if was_reverted else turns.lent_slots(tracker.latest_message)
        if not (queue or lent or self.after_message or was_reverted):
            return None
        prediction = self._action(ACTION_LISTEN_NAME) if was_reverted else self.others()
        action = self._name(prediction)
        if form and action in (form, ACTION_LISTEN_NAME):
            self._add(*turns.slot_changes(tracker, lent))
            if self._has_acted() and any(self._standing(c) < Standing.WAITS for c in queue):
                # More was said to the form, so it resumes without repeating its question.
                if tracker.latest_action_name != form:
                    self._add(events.ActionExecuted(form, hide_rule_turn=prediction.hide_rule_turn))
                return self._release(queue, turns.listen(prediction.hide_rule_turn))
        if action != ACTION_LISTEN_NAME:
            self._take_answers(action, queue)
            return None
        listen = turns.listen(prediction.hide_rule_turn)
        return self._release(queue, listen) or self._finish(prediction)

    def _release(self, queue: Sequence[Clause], *before: events.Event) -> PolicyPrediction | None:
        """Start the turn of the first clause that need not wait, if there is one."""
        tracker, domain = self.tracker, self.triage.domain
        standings = [self._standing(clause) for clause in queue]
        standing = min(standings, default=Standing.WAITS)
        if standing is Standing.WAITS:
            return None
        clause = queue[standings.index(standing)]
        intent = self.triage.intent_of(clause)
        # Words said before a question was asked are no answer to it, even for a free-text slot.
        passes_form = standing is Standing.INTERRUPTS or (
            standing is Standing.UNHEARD and not self._is_reply(clause)
        )
        rest = [other for other in queue if other is not clause]
        turn = turns.clause_turn(clause, intent, tracker, domain, rest, borrows=passes_form)
        self._add(*before)
        if intent != FALLBACK_INTENT:
            # A value left from an earlier request must not stand in for one that was misheard.
            unsaid = [slot for p in clause.problems for slot in domain_slots(domain, p.slot)]
            self._add(*turns.slot_changes(tracker, dict.fromkeys(unsaid)))
        self._add(turn)
        if passes_form:
            self._add(events.ActionExecutionRejected(tracker.active_loop_name))
        if turns.needs_action_server(domain):
            return self._action(ACTION_EXTRACT_SLOTS, action_metadata={_OURS: True})
        self._add(*turns.extract_slots(tracker, domain))
        return self._start_turn()

    def _start_turn(self) -> PolicyPrediction:
        prediction = self.others()
        self._take_answers(self._name(prediction), backlog.waiting(self._history()))
        return prediction

    def _take_answers(self, action: str, queue: Sequence[Clause]) -> None:
        """If the action is a form, fill its empty slots from waiting clauses before it asks."""
        tracker, domain = self.tracker, self.triage.domain
        for clause in queue if action in domain.form_names else ():
            if self.triage.standing(clause, action, tracker, is_reply=False) is Standing.ANSWERS:
                intent = self.triage.intent_of(clause)
                self._add(*turns.early_answer(clause, intent, action, tracker, domain))

    def _finish(self, listen: PolicyPrediction) -> PolicyPrediction:
        done = [getattr(event, "action_name", None) for event in self._since(events.UserUttered)]
        if not self.after_message or self.after_message in done:
            return listen
        metadata = {_OURS: listen.hide_rule_turn}
        return self._action(self.after_message, hide_rule_turn=True, action_metadata=metadata)

    def _standing(self, clause: Clause) -> Standing:
        form = self.tracker.active_loop_name
        if not form:
            return Standing.ANSWERS
        return self.triage.standing(clause, form, self.tracker, self._is_reply(clause))

    def _is_reply(self, clause: Clause) -> bool:
        """Whether the active form's question is still the one that the clause's sender saw."""
        for event in self._history():
            if event["event"] == "active_loop" or (
                event["event"] == "slot" and event["name"] == REQUESTED_SLOT
            ):
                return False
            if event["event"] == "user" and not backlog.turn_mark(event):
                return message_id(event) == clause.message_id
        return False

    def _has_acted(self) -> bool:
        return bool(self.tracker.latest_action_name != ACTION_LISTEN_NAME)

    def _history(self) -> Iterator[EventData]:
        return (event.as_dict() for event in reversed(self.tracker.events))

    def _since(self, *kinds: type) -> list[events.Event]:
        latest_first = reversed(self.tracker.events)
        return list(takewhile(lambda event: not isinstance(event, kinds), latest_first))[::-1]

    def _add(self, *new_events: events.Event) -> None:
        # A prediction's own events would come too late: its action is chosen, and slots are
        # filled, from the tracker as it stands, and they are lost when a form rejects the turn.
        self.tracker.update_with_events(list(new_events), self.triage.domain)

    def _action(self, name: str, **details: object) -> PolicyPrediction:
        probabilities = [float(name == other) for other in self.triage.domain.action_names_or_texts]
        return PolicyPrediction(probabilities, None, **details)

    def _name(self, prediction: PolicyPrediction) -> str:
        return str(self.triage.domain.action_names_or_texts[prediction.max_confidence_index])
