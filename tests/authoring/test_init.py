import socket
from pathlib import Path
from urllib.parse import urlsplit

import psutil
import pytest

from demo.processes import HOST, Process, ProcessError, Server, free_port, request_json


def test_the_starter_passes_its_own_checks_and_cases(command, tmp_path):
    folder = tmp_path / "new" / "my bot"
    status, output, _ = command("init", folder)
    assert (status, f"cd '{folder}'" in output) == (0, True)
    assert command("check", folder / "grammar.yml", "--strict")[0] == 0
    arguments = folder / "grammar.yml", folder / "cases.jsonl", "--min-accuracy", 1
    assert command("eval", *arguments)[0] == 0


@pytest.mark.parametrize("name", ["domain.yml", "data", "data/rules.yml", "actions/__init__.py"])
def test_a_file_in_the_way_is_kept_and_nothing_is_written(command, tmp_path, name):
    mine = tmp_path / name
    mine.parent.mkdir(exist_ok=True)
    mine.write_text("mine")
    status, _, errors = command("init", tmp_path)
    assert (status, Path(name).parts[0] in errors) == (1, True)
    assert [file for file in tmp_path.rglob("*") if file.is_file()] == [mine]
    assert mine.read_text() == "mine"


def test_other_files_are_no_obstacle(command, tmp_path):
    (tmp_path / "README.md").write_text("mine")
    assert command("init", tmp_path)[0] == 0
    assert (tmp_path / "README.md").read_text() == "mine"


def test_a_port_that_is_taken_is_named(project):
    with socket.create_server((HOST, 0)) as taken, pytest.raises(ProcessError, match="is taken"):
        port = str(taken.getsockname()[1])
        Process("The starter", project, {}, project / "log").run("run.py", "--port", port)


def test_the_first_run_answers_two_intents_on_loopback_without_telemetry(
    project, edit, monkeypatch
):
    monkeypatch.delenv("RASA_TELEMETRY_ENABLED")
    actions_port = free_port()
    edit("endpoints.yml", "5055", str(actions_port))

    def arguments(port):
        return ["run.py", "--serve", "--port", str(port)]

    server = Server("The starter", project, {}, project / "log", arguments, health="/")
    server.start()
    try:
        body = {"sender": "a", "message": "uh water the ferns and sow three tulips please"}
        replies = request_json(f"{server.url}/webhooks/rest/webhook", body)
        alive = (p for p in psutil.Process().children(True) if p.status() != psutil.STATUS_ZOMBIE)
        children = [each for each in alive if each.cwd() == str(project)]
        listeners = {
            tuple(connection.laddr): child
            for child in children
            for connection in child.net_connections()
            if connection.status == psutil.CONN_LISTEN
        }
        # A child shows the environment that Rasa has in run.py's own process.
        assert listeners[HOST, actions_port].environ()["RASA_TELEMETRY_ENABLED"] == "false"
    finally:
        server.stop()
    assert [reply["text"] for reply in replies] == [
        "Watering the fern.",
        "Sowing 3 x tulip in the greenhouse.",
    ]
    assert listeners.keys() == {(HOST, urlsplit(server.url).port), (HOST, actions_port)}
    assert "warning" not in server.log.read_text().lower()
