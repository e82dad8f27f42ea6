"""Between Rasa and the watch: a tracker in, one reply and a few events out."""

from __future__ import annotations

import asyncio
import functools
import hashlib
import json
import logging
import re
import sys
from datetime import datetime, timezone
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import (
    ActionExecuted,
    ActiveLoop,
    EventType,
    FollowupAction,
    SessionStarted,
    SlotSet,
)
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.types import DomainDict

from actions.contact.log import LogError
from actions.contact.transmission import Transmission
from actions.contact.watch import Watch
from proword.errors import ProwordError
from proword.forms import Match, Result
from proword.rasa.sdk import current_clause

FORM = "report_form"
NOT_LOGGED = "Unable to log your last. Say again. Over."

# Rasa reloads and sends a whole session with each message. The log holds all that matters, so a
# long one is ended.
_MAX_EVENTS = 100
_MAX_NAME = 200
# No database stores a NUL or half of a surrogate pair as text.
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")

logger = logging.getLogger(__name__)


@functools.cache
def _watch() -> Watch:
    try:
        return Watch.open()
    except ProwordError as error:
        sys.exit(str(error))


class TransmissionAction(Action):
    """Acts on every form of the latest message, in one commit, and gives one reply."""

    def __init__(self) -> None:
        # Opened now, so that a bad mission file or database stops the server as it starts.
        self._watch = _watch()

    def name(self) -> str:
        return "action_transmission"

    async def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict
    ) -> list[EventType]:
        try:
            reply = await asyncio.to_thread(self._watch.receive, _transmission(tracker))
        except LogError as error:
            logger.error("%s", error)
            dispatcher.utter_message(text=NOT_LOGGED)
            return [FollowupAction("action_listen")]
        dispatcher.utter_message(text=reply.text)
        events = _changed(tracker, {**_runtime_lists(), "requested_slot": reply.asks})
        loop = FORM if reply.asks else None
        if loop != tracker.active_loop_name:
            events.append(ActiveLoop(loop))
        if not loop and len(tracker.events) > _MAX_EVENTS:
            return [*events, FollowupAction("action_session_start")]
        # The reply has asked the form's question already.
        return [*events, FollowupAction("action_listen")]


class ReportForm(TransmissionAction):
    """Takes the messages while a value is asked for. Other traffic never waits behind it."""

    def name(self) -> str:
        return FORM


class SessionStart(Action):
    """Tells the parser the mission's places and callsigns before it reads the first message."""

    def name(self) -> str:
        return "action_session_start"

    async def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict
    ) -> list[EventType]:
        lists = [SlotSet(slot, names) for slot, names in _runtime_lists().items()]
        return [SessionStarted(), *lists, ActionExecuted("action_listen")]


def _runtime_lists() -> dict[str, list[str]]:
    mission = _watch().mission
    callsigns = dict.fromkeys((mission.callsign, *mission.stations))
    return {"known_places": list(mission.places), "known_callsigns": list(callsigns)}


def _changed(tracker: Tracker, slots: dict[str, Any]) -> list[EventType]:
    return [
        SlotSet(slot, value) for slot, value in slots.items() if tracker.get_slot(slot) != value
    ]


def _transmission(tracker: Tracker) -> Transmission:
    message = tracker.latest_message
    event = tracker.get_last_event_for("user") or {}
    text = message.get("text") or ""
    parse = message
    if "logical_forms" not in message:
        # A button's `/intent{...}` goes past the parser.
        parse = Result(
            text, [current_clause(tracker).form], [Match(text, 1, 0, len(text))]
        ).to_dict()
    metadata = event.get("metadata")
    given_id = metadata.get("transmission_id") if isinstance(metadata, dict) else None
    return Transmission(
        conversation=_name(tracker.sender_id),
        message_id=_name(given_id or event.get("message_id") or event["timestamp"]),
        text=_storable(text),
        parse={key: _storable(parse[key]) for key in ("logical_forms", "matches", "problems")},
        received=datetime.fromtimestamp(event["timestamp"], timezone.utc),
    )


def _storable(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _storable(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_storable, value))
    return _UNSTORABLE.sub("\ufffd", value) if isinstance(value, str) else value


def _name(value: object) -> str:
    """An identifier that fits a database's index, and stays distinct."""
    name = str(value)
    if len(name) <= _MAX_NAME and not _UNSTORABLE.search(name):
        return name
    return hashlib.sha256(json.dumps(name).encode()).hexdigest()
