"""Decides what becomes of a clause: under which intent it runs, and whether it waits for a form."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from rasa.shared.core.constants import REQUESTED_SLOT
from rasa.shared.core.domain import Domain
from rasa.shared.core.slot_mappings import SlotMapping
from rasa.shared.core.trackers import DialogueStateTracker

from proword.forms import ANSWER_INTENT, Form, form_key
from proword.parse_data import FALLBACK_INTENT
from proword.rasa.clauses import Clause, not_understood
from proword.rasa.mappings import domain_slots, grammar_slots, mappings_of
from proword.rasa.stories import IntentUses


class Standing(IntEnum):
    """A clause's place beside an active form. The lowest runs first."""

    INTERRUPTS = 0
    ANSWERS = 1
    UNHEARD = 2
    WAITS = 3


@dataclass(frozen=True)
class Triage:
    domain: Domain
    uses: IntentUses
    interrupts: Sequence[Form]
    accept_incomplete: Sequence[str] | bool
    min_confidence: float

    def intent_of(self, clause: Clause) -> str:
        """The intent of the clause's turn. Rules never see one that is unsafe to carry out."""
        if clause.is_accepted:
            is_sure = clause.canonical is None or (clause.confidence or 0) >= self.min_confidence
            return clause.intent if is_sure else FALLBACK_INTENT
        return clause.intent if self._can_be_completed(clause) else FALLBACK_INTENT

    def standing(
        self, clause: Clause, form: str, tracker: DialogueStateTracker, is_reply: bool
    ) -> Standing:
        """`is_reply` says that the form has asked nothing since the user sent this clause."""
        intent = self.intent_of(clause)
        if self.is_interrupt(clause):
            return Standing.INTERRUPTS
        if form not in self.domain.form_names:  # Another kind of loop, such as two-stage fallback.
            is_next = is_reply and clause.index == 0
            return Standing.ANSWERS if is_next else Standing.WAITS
        if intent == FALLBACK_INTENT:
            return Standing.UNHEARD
        is_for_the_form = (
            intent == ANSWER_INTENT
            or (intent not in self.uses.outside_forms and not self._is_for_another(clause, form))
            or intent in self.uses.inside_forms.get(form, ())
            or intent in SlotMapping.to_list(self.domain.forms[form].get("ignored_intents"))
            or (is_reply and (self._is_named(intent, tracker) or self._restates(clause, tracker)))
        )
        return Standing.ANSWERS if is_for_the_form else Standing.WAITS

    def is_interrupt(self, clause: Clause) -> bool:
        return self.intent_of(clause) != FALLBACK_INTENT and any(
            _fits(pattern, clause.form) for pattern in self.interrupts
        )

    def capped(self, clauses: Sequence[Clause], room: int) -> list[Clause]:
        """The first `room` clauses, and one fallback clause for the rest, so that none goes mute.

        An interrupt is never the one left out, unless it repeats one that is kept.
        """
        kept, rest = list(clauses[:room]), []
        for clause in clauses[room:]:
            if self.is_interrupt(clause) and all(clause.form != other.form for other in kept):
                kept.append(clause)
            else:
                rest.append(clause)
        return kept + ([not_understood(rest)] if rest else [])

    def _can_be_completed(self, clause: Clause) -> bool:
        if not clause.is_incomplete:
            return False
        accepted = self.accept_incomplete
        if accepted is True or clause.intent in (accepted or ()):
            return True
        return any(
            all(
                set(domain_slots(self.domain, problem.slot))
                & set(self.domain.required_slots_for_form(form))
                for problem in clause.problems
            )
            for form in self.uses.outside_forms.get(clause.intent, ())
        )

    def _is_for_another(self, clause: Clause, form: str) -> bool:
        """Whether the clause has values for some form, but none for this one."""
        filled = {slot for name in clause.form for slot in domain_slots(self.domain, name)}
        helped = [
            other
            for other in self.domain.form_names
            if filled.intersection(self.domain.required_slots_for_form(other))
        ]
        return bool(helped) and form not in helped

    def _is_named(self, intent: str, tracker: DialogueStateTracker) -> bool:
        asked = tracker.get_slot(REQUESTED_SLOT)
        return any(
            intent in SlotMapping.to_list(mapping.get("intent"))
            for mapping in mappings_of(self.domain, asked, "from_intent", "from_text")
        )

    def _restates(self, clause: Clause, tracker: DialogueStateTracker) -> bool:
        """Whether it is the request that started the form, said again with nothing changed."""
        trigger = tracker.active_loop.trigger_message or {}
        if clause.intent != trigger.get("intent", {}).get("name"):
            return False
        known = {
            entity["entity"]: entity["value"]
            for entity in trigger.get("entities", ())
            if "role" not in entity
        }
        for slot in self.domain.required_slots_for_form(tracker.active_loop_name):
            known |= dict.fromkeys(grammar_slots(self.domain, slot), tracker.get_slot(slot))
        return all(
            known.get(slot) is None or form_key(known[slot]) == form_key(value)
            for slot, value in clause.form.items()
        )


def _fits(pattern: Any, value: Any) -> bool:
    if isinstance(pattern, Mapping) and isinstance(value, Mapping):
        return all(slot in value and _fits(part, value[slot]) for slot, part in pattern.items())
    return form_key(pattern) == form_key(value)
