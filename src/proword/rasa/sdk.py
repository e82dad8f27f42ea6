"""For the authors of custom actions: the user's message as typed clauses. Needs no Rasa."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from proword.rasa import backlog
from proword.rasa.clauses import Clause, split_message

if TYPE_CHECKING:
    from rasa_sdk import Tracker

__all__ = [
    "Clause",
    "current_clause",
    "drop_waiting_clauses",
    "form_clause",
    "message_clauses",
    "waiting_clauses",
]


def current_clause(tracker: Tracker) -> Clause:
    """The clause that this turn is for. Without MultiIntentPolicy, the message's first."""
    return _clause_of(tracker.latest_message, tracker)


def form_clause(tracker: Tracker) -> Clause | None:
    """The clause that started the active form."""
    trigger = (tracker.active_loop or {}).get("trigger_message")
    return _clause_of(trigger, tracker) if trigger else None


def message_clauses(tracker: Tracker) -> list[Clause]:
    """Every clause of the latest message, accepted or not, in spoken order."""
    message = next(backlog.messages_in(backlog.this_session(reversed(tracker.events))), None)
    return split_message(message) if message else []


def waiting_clauses(tracker: Tracker) -> list[Clause]:
    """The clauses that MultiIntentPolicy has yet to run, oldest first."""
    return backlog.waiting(reversed(tracker.events))


def drop_waiting_clauses() -> dict[str, Any]:
    """An event for an action to return, after which no waiting clause runs."""
    return backlog.drop_event()


def _clause_of(parse_data: Mapping[str, Any], tracker: Tracker) -> Clause:
    message = {"parse_data": parse_data, "message_id": parse_data.get("message_id")}
    mark = backlog.turn_mark(message)
    if mark and mark["source"]:
        for clause in backlog.look_up([mark["source"]], reversed(tracker.events)):
            return clause
    clauses = split_message(message)
    # Rasa's `intent` is that of the first accepted form, even when a problem comes before it.
    return next((clause for clause in clauses if clause.is_accepted), clauses[0])
