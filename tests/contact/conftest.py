import uuid
from datetime import datetime, timezone
from pathlib import Path

import pytest

from actions.contact.transmission import Transmission
from actions.contact.watch import DATABASE_VARIABLE, MISSION_VARIABLE, Watch
from proword import Match, Problem, Result

PROJECT = Path(__file__).parents[2]
NOON = datetime(2030, 6, 15, 12, 0, 30, tzinfo=timezone.utc)


class Observer:
    def tracks(self):
        return {track["number"]: track for track in self.watch.situation().tracks}

    def crew(self, name):
        return self.watch.situation().crews[name]


class Radio(Observer):
    """Hands the watch forms and problems directly, as one conversation."""

    def __init__(self, watch, conversation=None):
        self.watch = watch
        self.conversation = conversation or uuid.uuid4().hex
        self.asks = None

    def send(self, *clauses, confidence=1.0, message_id=None):
        """A clause is a form, an intent's name, or a problem's keys. Clause 1 reads "words1"."""
        forms, matches, problems = [], [], []
        for index, clause in enumerate(clauses):
            span = {"start": 7 * index, "end": 7 * index + 6}
            if "kind" in clause:
                problems.append(Problem(**span, **clause))
            else:
                forms.append({"intent": clause} if isinstance(clause, str) else clause)
                matches.append(Match("", confidence, **span))
        text = " ".join(f"words{index}" for index in range(len(clauses)))
        parse = Result(text, forms, matches, problems).to_dict()
        message_id = message_id or uuid.uuid4().hex
        reply = self.watch.receive(Transmission(self.conversation, message_id, text, parse, NOON))
        self.asks = reply.asks
        return reply.text


@pytest.fixture
def database(tmp_path):
    return f"sqlite:///{tmp_path / 'contacts.db'}"


@pytest.fixture
def radio_on():
    """`radio_on(database, callsign)` is a new conversation, with a watch of its own."""

    def tune(database, callsign=None):
        radio = Radio(Watch.open(database, str(PROJECT / "mission.yml")))
        if callsign:
            radio.send({"intent": "call", "from": callsign})
        return radio

    return tune


@pytest.fixture
def radio(radio_on, database):
    return radio_on(database, "heron 21")


class Net(Observer):
    """The assistant on real servers, with a view of its log from this process."""

    def __init__(self, assistant):
        self.assistant = assistant
        self.watch = None

    def use(self, database, mission=PROJECT / "mission.yml"):
        self.assistant.actions.kill()
        self.assistant.env |= {DATABASE_VARIABLE: database, MISSION_VARIABLE: str(mission)}
        self.assistant.actions.start()
        self.watch = Watch.open(database, str(mission))

    def station(self):
        """A new conversation, as a function from a transmission to its one reply."""
        conversation = self.assistant.conversation()

        def say(text, metadata=None):
            (reply,) = conversation.say(text, metadata)
            return reply

        say.conversation = conversation
        return say


@pytest.fixture(scope="session")
def servers(serve, tmp_path_factory):
    database = f"sqlite:///{tmp_path_factory.mktemp('net') / 'contacts.db'}"
    return Net(serve(PROJECT, {DATABASE_VARIABLE: database}))


@pytest.fixture
def net(servers, database):
    """The servers on an empty log."""
    servers.use(database)
    return servers


@pytest.fixture(params=["sqlite", "postgresql"])
def any_database(request, database):
    return database if request.param == "sqlite" else request.getfixturevalue("postgres")()
