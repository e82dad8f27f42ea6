"""Retries, crowds and crashes, against real servers and both databases."""

import re
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from actions.contact.phraseology import track_name
from actions.transmissions import NOT_LOGGED
from demo.processes import request_json

SENDERS, REPORTS = 20, 3
TANKER = "contact tanker at the harbor"


@pytest.fixture
def any_net(servers, any_database):
    servers.use(any_database)
    return servers


def test_a_retried_action_call_adds_nothing(any_net):
    say = any_net.station()
    reply = say(TANKER)
    call = {
        "next_action": "action_transmission",
        "sender_id": say.conversation.sender,
        "tracker": say.conversation.tracker(),
        "version": "3.6.21",
    }
    any_net.assistant.actions.kill()
    any_net.assistant.actions.start()
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(request_json, [any_net.assistant.actions_url] * 4, [call] * 4))
    assert {answer["responses"][0]["text"] for answer in answers} == {reply}
    assert (list(any_net.tracks()), any_net.watch.last_number()) == ([1], 1)


def test_twenty_senders_and_a_kill_lose_nothing_and_share_no_number(any_net):
    """Each report has its own course. A sender with no reply sends again, under the same id."""
    acknowledged, unanswered = {}, []
    is_under_way, is_restarted = threading.Event(), threading.Event()

    def report(sender):
        conversation = any_net.assistant.conversation()
        for course in range(100 + sender * REPORTS, 100 + (sender + 1) * REPORTS):
            message = (f"{TANKER} course {course}", {"transmission_id": course})
            replies = conversation.say(*message)
            if not replies:
                unanswered.append(course)
                is_restarted.wait(120)
                replies = conversation.say(*message)
            acknowledged[course] = replies[0]
            if len(acknowledged) >= SENDERS // 2:
                is_under_way.set()

    with ThreadPoolExecutor(SENDERS) as pool:
        reports = pool.map(report, range(SENDERS))
        assert is_under_way.wait(120)
        any_net.assistant.actions.kill()
        acknowledged_before = set(acknowledged)
        stored_before = {track["course"] for track in any_net.tracks().values()}
        any_net.assistant.actions.start()
        is_restarted.set()
        list(reports)

    assert unanswered, "The kill interrupted nothing."
    assert acknowledged_before <= stored_before
    tracks = any_net.tracks()
    assert list(tracks) == list(range(1, SENDERS * REPORTS + 1))
    assert {track["course"]: track_name(number) for number, track in tracks.items()} == {
        course: re.search(r"Roger\. (Track [a-z ]+),", reply)[1].lower()
        for course, reply in acknowledged.items()
    }


def test_an_open_question_outlives_the_action_server(net):
    say = net.station()
    say("this is heron two one contact truck bearing four one zero range three miles")
    net.assistant.actions.kill()
    assert say.conversation.say("zero four zero") == []
    net.assistant.actions.start()
    assert "Track one, truck, bearing zero four zero, range three miles" in say("zero four zero")


def test_a_report_that_cannot_be_stored_is_not_acknowledged(net, database):
    say = net.station()
    with closing(sqlite3.connect(database.removeprefix("sqlite:///"))) as file:
        file.execute("ALTER TABLE contact_transmissions RENAME TO elsewhere")
        assert say(TANKER) == NOT_LOGGED
        file.execute("ALTER TABLE elsewhere RENAME TO contact_transmissions")
    assert "Track one, tanker" in say(TANKER)


def test_text_that_postgresql_cannot_hold_is_still_logged(servers, postgres):
    servers.use(postgres())
    (reply,) = servers.assistant.conversation("x" * 5000).say(f"{TANKER} remarks a\x00b")
    assert "Track one, tanker" in reply
