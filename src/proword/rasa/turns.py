"""Writes clauses onto a tracker as the user turns that Rasa would have logged for them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from rasa.core.actions.action import ActionExtractSlots
from rasa.shared.core.constants import (
    ACTION_LISTEN_NAME,
    ACTION_VALIDATE_SLOT_MAPPINGS,
    REQUESTED_SLOT,
)
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import (
    ActionExecuted,
    ActiveLoop,
    Event,
    FollowupAction,
    SlotSet,
    UserUtteranceReverted,
    UserUttered,
)
from rasa.shared.core.trackers import DialogueStateTracker

from proword.forms import ANSWER_INTENT
from proword.parse_data import EXTRACTOR, FALLBACK_INTENT, TURN_KEY, intent_keys, to_parse_data
from proword.rasa import backlog
from proword.rasa.clauses import Clause, message_id
from proword.rasa.mappings import clause_entities, domain_slots


def clause_turn(
    clause: Clause,
    intent: str,
    tracker: DialogueStateTracker,
    domain: Domain,
    waiting: Sequence[Clause] = (),
    borrows: bool = False,
) -> UserUttered:
    """A turn that holds this clause alone.

    One that `borrows` may overwrite slots of the active form, and notes the values to give back.
    """
    message = next(
        event
        for event in reversed(tracker.events)
        if is_message(event) and message_id(event.as_dict()) == clause.message_id
    )
    if clause.is_accepted and clause.canonical is None:  # A button, which Rasa has parsed.
        data = dict(message.parse_data)
    else:
        data = to_parse_data(clause.as_result()) | intent_keys(intent, clause.confidence or 1.0)
        asked = tracker.get_slot(REQUESTED_SLOT)
        own = [] if intent == FALLBACK_INTENT else clause_entities(clause, domain, asked)
        data["entities"] = own + _other_entities(message, clause)
    touched = {
        slot for entity in data["entities"] for slot in domain_slots(domain, entity["entity"])
    }
    required = domain.required_slots_for_form(tracker.active_loop_name) if borrows else []
    lent = {slot: tracker.get_slot(slot) for slot in required if slot in touched}
    return _turn(message, data, {"source": backlog.refer_to(clause), "lent": lent}, waiting)


def lent_slots(turn: UserUttered) -> dict[str, Any]:
    return dict(turn.parse_data.get(TURN_KEY, {}).get("lent", {}))


def early_answer(
    clause: Clause, intent: str, form: str, tracker: DialogueStateTracker, domain: Domain
) -> list[SlotSet]:
    """The slots that a clause would fill in the form, unless it adds none or changes one."""
    trial = tracker.copy()
    turn = clause_turn(clause, intent, tracker, domain)
    trial.update_with_events([ActiveLoop(form), SlotSet(REQUESTED_SLOT, None), turn], domain)
    fills = {event.key: event.value for event in extract_slots(trial, domain)}
    asked = [slot for slot in domain.required_slots_for_form(form) if slot in fills]
    if not asked or any(tracker.get_slot(slot) not in (None, fills[slot]) for slot in asked):
        return []
    return [SlotSet(*fill, metadata={TURN_KEY: clause.id}) for fill in fills.items()]


def first_turn_guard(tracker: DialogueStateTracker) -> list[Event]:
    """Keeps the queue going if a fallback takes back the first turn of a session.

    With no event left, Rasa listens without asking any policy, unless that follow-up was cleared
    before the turn. So the turn is taken back here, to make room for the event that clears it.
    """
    applied = tracker.applied_events()
    actions = [index for index, event in enumerate(applied) if isinstance(event, ActionExecuted)]
    if len(actions) != 1 or tracker.active_loop_name:
        return []
    slots = [SlotSet(e.key, e.value) for e in applied[actions[0] :] if isinstance(e, SlotSet)]
    return [UserUtteranceReverted(), FollowupAction(None), *slots, listen()]


def listen(hide_rule_turn: bool = False) -> ActionExecuted:
    return ActionExecuted(ACTION_LISTEN_NAME, hide_rule_turn=hide_rule_turn)


def blank_turn(message: UserUttered, waiting: Sequence[Clause]) -> UserUttered:
    """Stands in for a message whose clauses all wait, so that the form finds no answer in it."""
    data = {"text": "", "entities": [], "logical_forms": [], **intent_keys(ANSWER_INTENT)}
    return _turn(message, data, {"source": None}, waiting)


def is_message(event: Event) -> bool:
    return isinstance(event, UserUttered) and TURN_KEY not in event.parse_data


def needs_action_server(domain: Domain) -> bool:
    """Whether filling slots from a turn calls a custom action."""
    return ACTION_VALIDATE_SLOT_MAPPINGS in domain.user_actions or any(
        mapping.get("action") for slot in domain.slots for mapping in slot.mappings
    )


def extract_slots(tracker: DialogueStateTracker, domain: Domain) -> list[SlotSet]:
    """What Rasa's own slot mappings take from the latest turn, leaving custom actions out."""
    # A policy cannot await. With no custom action to call, this coroutine never has to wait.
    try:
        _LocalExtraction(None).run(None, None, tracker, domain).send(None)
    except StopIteration as finished:
        return list(finished.value)
    raise RuntimeError("Rasa's slot extraction waited for something.")


def slot_changes(tracker: DialogueStateTracker, values: Mapping[str, Any]) -> list[SlotSet]:
    return [
        SlotSet(slot, value) for slot, value in values.items() if tracker.get_slot(slot) != value
    ]


def undone_extraction(tracker: DialogueStateTracker, events: Iterable[Event]) -> list[SlotSet]:
    """Takes back what the mappings made of the whole message, given the events since it."""
    since = list(events)
    slots = [event.key for event in since if isinstance(event, SlotSet)]
    if not slots:
        return []
    before = tracker.init_copy()
    before.events.extend(list(tracker.events)[: -len(since)])
    before.replay_events()
    return slot_changes(tracker, {slot: before.get_slot(slot) for slot in slots})


class _LocalExtraction(ActionExtractSlots):
    async def _run_custom_action(self, *arguments: Any) -> list[Event]:
        return []


def _turn(
    message: UserUttered, data: dict[str, Any], mark: dict[str, Any], waiting: Sequence[Clause]
) -> UserUttered:
    mark = {**mark, "waiting": [backlog.refer_to(clause) for clause in waiting]}
    return UserUttered(
        data["text"],
        data["intent"],
        data["entities"],
        {**data, TURN_KEY: mark},
        input_channel=message.input_channel,
        message_id=message.message_id,
        metadata=dict(message.metadata),
    )


def _other_entities(message: UserUttered, clause: Clause) -> list[dict[str, Any]]:
    """What the pipeline's other extractors found within the clause."""
    return [
        {**entity, "start": entity["start"] - clause.start, "end": entity["end"] - clause.start}
        for entity in message.entities
        if entity.get("extractor") != EXTRACTOR
        and clause.start <= entity.get("start", -1) < clause.end
    ]
