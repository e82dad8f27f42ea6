import asyncio
import json

import pytest

from proword import InputError
from proword.fit import read_logs

SAID = ["turn left", "[noise] stop"]


def texts(source):
    return [case.text for case in read_logs(str(source))]


def conversation():
    from rasa.shared.core.events import BotUttered, UserUttered
    from rasa.shared.core.trackers import DialogueStateTracker

    events = [
        UserUttered("turn left", metadata={"lists": {"place": ["pier"]}}),
        UserUttered("left", parse_data={"clause": {}}),
        BotUttered("Turning."),
        UserUttered("/affirm"),
        UserUttered("[noise] stop"),
    ]
    return DialogueStateTracker.from_events("pilot", events)


def test_lines_of_text_as_people_save_them(tmp_path):
    (tmp_path / "log").write_bytes("\ufeff[noise] stop\r\n\r\n turn left \r\n/restart".encode())
    assert texts(tmp_path / "log") == SAID[::-1]


def test_strings_as_json_and_accents_however_they_are_stored(tmp_path):
    for name, text in (("a.txt", '["caf\u00e9", "x"]'), ("a.jsonl", '"cafe\u0301"\n"x"')):
        (tmp_path / name).write_text(text, encoding="utf-8")
        assert texts(tmp_path / name) == ["caf\u00e9", "x"]


def test_trackers_and_exported_events(tmp_path):
    from rasa.shared.core.trackers import EventVerbosity

    state = conversation().current_state(EventVerbosity.ALL)
    for text in (
        json.dumps(state, indent=2),
        json.dumps([state]),
        "\n".join(map(json.dumps, state["events"])),
    ):
        (tmp_path / "log").write_text(text)
        assert texts(tmp_path / "log") == SAID
    assert read_logs(str(tmp_path / "log"))[0].context == {"lists": {"place": ["pier"]}}


@pytest.mark.parametrize("dialect", ["sqlite", "postgresql"])
def test_rasas_own_tracker_store(dialect, tmp_path, request):
    from rasa.core.tracker_store import SQLTrackerStore

    if dialect == "sqlite":
        source = str(tmp_path / "rasa.db")
        store = SQLTrackerStore(db=source)
    else:
        source = request.getfixturevalue("postgres")()
        store = SQLTrackerStore(dialect=dialect, host=source)
    asyncio.run(store.save(conversation()))
    store.engine.dispose()
    assert texts(source) == SAID


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("log.txt", "\n\n", "holds no messages"),
        ("log.jsonl", '{"text": "a"}\n{"text": }', "log.jsonl:2: This is not JSON"),
        ("log.txt", '# exported\n{"text": "a"}', "log.txt:1: This is not JSON"),
        ("log.jsonl", '{"text": "a"}\n{"said": "b"}', "log.jsonl:2: This has no 'text'"),
        ("log.csv", "text\nturn left", "is a table"),
        ("rasa.db", "turn left", "as a tracker store"),
    ],
)
def test_a_faulty_file_is_named(tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    with pytest.raises(InputError, match=message):
        read_logs(str(tmp_path / name))


def test_a_missing_store_is_not_created_and_a_password_is_not_shown(tmp_path):
    for source in (str(tmp_path / "rasa.db"), "nosuchdriver://user:secret@/db"):
        with pytest.raises(InputError) as refusal:
            read_logs(source)
        assert "secret" not in str(refusal.value)
    assert not list(tmp_path.iterdir())
