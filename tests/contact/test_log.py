import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import sqlalchemy

from actions.contact.log import Log, LogError, Page

BOAT = {"intent": "report_contact", "type": "vessel", "location": {"place": "harbor"}}


def execute(database, statement):
    with sqlalchemy.create_engine(database, future=True).begin() as connection:
        result = connection.exec_driver_sql(statement)
        return result.all() if result.returns_rows else None


def test_the_picture_and_the_dialogue_come_back_from_the_log(radio_on, any_database):
    radio = radio_on(any_database, "heron 21")
    radio.send(BOAT, {"intent": "descend", "altitude": 500})
    radio.send({"intent": "correction", "type": "tanker"})
    radio.send(BOAT)
    radio.send("disregard")
    radio.send({"intent": "report_contact", "type": "drone"})
    restarted = radio_on(any_database)
    restarted.conversation = radio.conversation
    assert restarted.watch.situation() == radio.watch.situation()
    restarted.send({"intent": "inform", "location": {"place": "bridge"}})
    assert [(n, t["type"], t["location"]["place"]) for n, t in radio.tracks().items()] == [
        (1, "tanker", "harbor"),
        (3, "drone", "bridge"),
    ]


def test_no_row_is_ever_changed(radio_on, any_database):
    radio = radio_on(any_database)
    radio.send(BOAT)
    rows = execute(any_database, "SELECT * FROM contact_transmissions")
    radio.send({"intent": "correction", "type": "tanker"})
    radio.send({"intent": "drop_track", "track": 1})
    radio.send("disregard")
    after = execute(any_database, "SELECT * FROM contact_transmissions ORDER BY number")
    assert (after[:1], len(after)) == (rows, 4)


def test_servers_that_start_and_write_together_share_no_number(radio_on, any_database):
    def report(count):
        radio = radio_on(any_database)
        for _ in range(5):
            radio.send({**BOAT, "count": count})

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(report, range(1, 9)))
    tracks = radio_on(any_database).tracks()
    assert list(tracks) == list(range(1, 41))
    assert sorted(track["count"] for track in tracks.values()) == sorted([*range(1, 9)] * 5)


def test_a_failed_write_leaves_no_trace(radio_on, any_database, monkeypatch):
    radio = radio_on(any_database)
    append = Page.append
    with monkeypatch.context() as patch, pytest.raises(LogError):
        patch.setattr(Page, "append", lambda page, entry: [append(page, entry) for _ in range(2)])
        radio.send(BOAT, BOAT, message_id="first")
    assert radio.tracks() == {}
    assert "Track one" in radio.send(BOAT, message_id="first")


def test_a_newer_schema_is_refused(any_database):
    Log(any_database)
    execute(any_database, "UPDATE contact_schema SET version = 2")
    with pytest.raises(LogError, match=r"schema version 2.*Upgrade"):
        Log(any_database)


def test_a_log_of_schema_version_1_still_opens(radio_on, database):
    Log(database)
    rows = Path(__file__).with_name("log_version_1.jsonl").read_text(encoding="utf-8").splitlines()
    with sqlalchemy.create_engine(database, future=True).begin() as connection:
        table = sqlalchemy.Table(
            "contact_transmissions", sqlalchemy.MetaData(), autoload_with=connection
        )
        connection.execute(table.insert(), list(map(json.loads, rows)))
    radio = radio_on(database)
    radio.conversation = "watch"
    radio.send({"intent": "inform", "bearing": 40})
    assert [track["type"] for track in radio.tracks().values()] == ["tanker", "truck"]


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("contacts.db", "Write it as sqlite:///"),
        ("sqlite://", "in memory"),
        ("sqlite:///{folder}/absent/contacts.db", "unable to open"),
        ("sqlite:///{folder}/notes.txt", "not a database"),
        ("postgresql://watch:secret@/log?host={folder}", r"Cannot use the database .*\*\*\*"),
    ],
)
def test_a_database_that_cannot_be_used_is_explained(tmp_path, url, message):
    (tmp_path / "notes.txt").write_text("not a database at all, but long enough" * 9)
    with pytest.raises(LogError, match=message) as caught:
        Log(url.format(folder=tmp_path))
    assert "secret" not in str(caught.value)
