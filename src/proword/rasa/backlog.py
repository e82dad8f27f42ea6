"""Which clauses are still to run, read from a conversation's events.

Every turn made from a clause records the clauses left after it, so the queue needs no slot and
survives a restart of the server. It is read from all events, not the applied ones, because Rasa
hides the turns inside a form and those that a fallback took back.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import takewhile
from typing import Any

from proword.parse_data import TURN_KEY
from proword.rasa.clauses import Clause, EventData, message_id, not_understood, split_message

"""In parse data, marks a turn made from a clause; in a slot event's metadata, a clause used up."""

_DROP_KEY = "drop_waiting_clauses"

Reference = Mapping[str, Any]


def drop_event() -> dict[str, Any]:
    """Empties the queue. Rasa has no custom events, and this one changes nothing else."""
    return {"event": "cancel_reminder", "name": _DROP_KEY, "metadata": {_DROP_KEY: True}}


def turn_mark(event: EventData) -> Mapping[str, Any] | None:
    return (event.get("parse_data") or {}).get(TURN_KEY)


def refer_to(clause: Clause) -> Reference:
    """A short stand-in for a clause, since a turn is stored and sent to every later action."""
    return {
        "message_id": clause.message_id,
        "index": clause.index,
        "until": None if clause.form else clause.end,
    }


def this_session(latest_first: Iterable[EventData]) -> Iterator[EventData]:
    return takewhile(
        lambda event: event["event"] not in ("restart", "session_started"), latest_first
    )


def messages_in(latest_first: Iterable[EventData]) -> Iterator[EventData]:
    """The messages as the user sent them, without the turns made from their clauses."""
    return (event for event in latest_first if event["event"] == "user" and not turn_mark(event))


def waiting(latest_first: Iterable[EventData]) -> list[Clause]:
    events = this_session(latest_first)
    used = []
    for event in events:
        metadata = event.get("metadata") or {}
        if event["event"] == "cancel_reminder" and _DROP_KEY in metadata:
            break
        if event["event"] == "slot":
            used.append(metadata.get(TURN_KEY))
        elif mark := turn_mark(event):
            clauses = look_up(mark["waiting"], events)
            return [clause for clause in clauses if clause.id not in used]
    return []


def look_up(references: Sequence[Reference], latest_first: Iterable[EventData]) -> list[Clause]:
    wanted = {reference["message_id"] for reference in references}
    found: dict[str, list[Clause]] = {}
    for message in messages_in(latest_first if wanted else ()):
        if message_id(message) in wanted:
            found.setdefault(message_id(message), split_message(message))
        if len(found) == len(wanted):
            break
    return [
        _pick(found[reference["message_id"]], reference)
        for reference in references
        if reference["message_id"] in found
    ]


def _pick(clauses: Sequence[Clause], reference: Reference) -> Clause:
    index, until = reference["index"], reference["until"]
    if until is None:
        return clauses[index]
    return not_understood([clause for clause in clauses[index:] if clause.end <= until])
