"""The front door: a mission, its log, and the picture that the log gives."""

from __future__ import annotations

import os
import threading
from dataclasses import dataclass
from pathlib import Path

from actions.contact.dialogue import Dialogue
from actions.contact.exchange import Exchange
from actions.contact.log import Entry, Log, Page
from actions.contact.mission import Mission, load_mission
from actions.contact.picture import Picture, State
from actions.contact.steps import crew_state
from actions.contact.transmission import Transmission
from actions.contact.worker import Worker

DATABASE_VARIABLE = "PROWORD_CONTACT_DATABASE"
MISSION_VARIABLE = "PROWORD_MISSION"

_PROJECT = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Reply:
    """`asks` is the slot whose value the reply asks for, or says is lacking."""

    text: str
    asks: str | None


@dataclass(frozen=True)
class Situation:
    """The picture once transmission `number` had been acted on."""

    number: int
    tracks: list[State]
    crews: dict[str, State]


class Watch:
    """Safe to share between threads, and to run in several processes on one database."""

    def __init__(self, mission: Mission, log: Log) -> None:
        self.mission = mission
        self._log = log
        self._lock = threading.Lock()
        self._picture = Picture()
        self._number = 0

    @classmethod
    def open(
        cls, database: str | None = None, mission: str | None = None, create: bool = True
    ) -> Watch:
        """Open the given database and mission file, else the environment's, else the project's."""
        database = database or os.environ.get(DATABASE_VARIABLE)
        mission = mission or os.environ.get(MISSION_VARIABLE)
        return cls(
            load_mission(Path(mission or _PROJECT / "mission.yml")),
            Log(database or f"sqlite:///{_PROJECT / 'contacts.db'}", create),
        )

    def receive(self, transmission: Transmission) -> Reply:
        """Act on a transmission. It is committed by the time this returns, and only ever once."""
        conversation = transmission.conversation
        with self._lock:
            try:
                with self._log.writing() as page:
                    entry = page.latest(
                        conversation=conversation, message_id=transmission.message_id
                    )
                    if entry is None:
                        entry = self._act(page, transmission)
                        page.append(entry)
            except BaseException:
                # The picture may hold effects that the log does not.
                self._picture, self._number = Picture(), 0
                raise
        return Reply(entry.reply, Dialogue.from_dict(entry.dialogue).expected_slot)

    def situation(self, with_dropped: bool = False) -> Situation:
        with self._lock, self._log.reading() as page:
            self._catch_up(page)
            reported = self._picture.crews()
            crews = {
                name: crew_state(self.mission, name, reported.get(name, {}))
                for name in {**self.mission.stations, **reported}
            }
            return Situation(self._number, self._picture.tracks(with_dropped), crews)

    def last_number(self) -> int:
        with self._lock, self._log.reading() as page:
            self._catch_up(page)
            return self._number

    def transmissions(self, limit: int) -> list[Entry]:
        with self._log.reading() as page:
            return page.newest(limit)

    def _catch_up(self, page: Page) -> None:
        for number, effects in page.effects_after(self._number):
            for effect in effects:
                self._picture.apply(effect)
            self._number = number

    def _act(self, page: Page, transmission: Transmission) -> Entry:
        self._catch_up(page)
        self._number += 1
        callsign, dialogue = _speaker(page, transmission)
        worker = Worker(self._number, self.mission, self._picture, dialogue)
        reply = Exchange(transmission, callsign, worker).run()
        return Entry(
            number=self._number,
            conversation=transmission.conversation,
            message_id=transmission.message_id,
            callsign=callsign,
            received=transmission.received.isoformat(timespec="seconds"),
            text=transmission.text,
            parse=transmission.parse,
            reply=reply,
            effects=worker.effects,
            dialogue=dialogue.to_dict(),
        )


def _speaker(page: Page, transmission: Transmission) -> tuple[str | None, Dialogue]:
    """Who speaks, and its own dialogue: several stations may share one conversation."""
    previous = page.latest(conversation=transmission.conversation)
    last_callsign = previous.callsign if previous else None
    callsign = transmission.called("from") or last_callsign
    if last_callsign not in (None, callsign):
        previous = page.latest(conversation=transmission.conversation, callsign=callsign)
    return callsign, Dialogue.from_dict(previous.dialogue) if previous else Dialogue()
