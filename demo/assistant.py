"""A Rasa project, trained and served with its action server, and conversations with it."""

from __future__ import annotations

import json
import uuid
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from urllib.parse import quote

from demo.processes import HOST, Process, Server, request_json
from proword.rasa.backlog import messages_in

RASA = str(Path(__file__).with_name("quiet_rasa.py"))


def train(project: Path, work: Path, *options: str, env: Mapping[str, str] | None = None) -> Path:
    """Write the project's model into `work`, and return its path."""
    Process("Training", project, env or {}, work / "train.log").run(
        RASA, "train", "--out", str(work), "--fixed-model-name", "model", *options
    )
    return work / "model.tar.gz"


class Assistant:
    """Both servers, on free loopback ports. Logs and conversations are kept in `work`."""

    def __init__(
        self, project: Path, model: Path, work: Path, env: Mapping[str, str] | None = None
    ) -> None:
        self.env = {"SANIC_HOST": HOST, **(env or {})}  # The action server has no flag for it.
        self._model = model
        self._work = work
        self.actions = Server(
            "The action server", project, self.env, work / "actions.log", _action_arguments
        )
        self.rasa = Server(
            "Rasa", project, self.env, work / "rasa.log", self._rasa_arguments, health="/status"
        )

    @property
    def rasa_url(self) -> str:
        return self.rasa.url

    @property
    def actions_url(self) -> str:
        return f"{self.actions.url}/webhook"

    def start(self) -> None:
        self.actions.start()
        self.rasa.start()

    def stop(self) -> None:
        self.rasa.stop()
        self.actions.stop()

    def parse(self, text: str) -> dict[str, Any]:
        return dict(request_json(f"{self.rasa_url}/model/parse", {"text": text}))

    def conversation(self, sender: str | None = None) -> Conversation:
        return Conversation(self, sender or uuid.uuid4().hex)

    def _rasa_arguments(self, port: int) -> list[str]:
        endpoints = self._work / "endpoints.yml"
        store = {"type": "SQL", "dialect": "sqlite", "db": str(self._work / "conversations.db")}
        settings = {"action_endpoint": {"url": self.actions_url}, "tracker_store": store}
        endpoints.write_text(json.dumps(settings), encoding="utf-8")
        return [
            *(RASA, "run", "--enable-api", "--connector", "rest", "--model", str(self._model)),
            *("--endpoints", str(endpoints), "--interface", HOST, "--port", str(port)),
        ]


class Conversation:
    """One sender, on the REST channel."""

    def __init__(self, assistant: Assistant, sender: str) -> None:
        self.sender = sender
        self._assistant = assistant

    def say(self, text: str, metadata: object = None) -> list[str]:
        body = {"sender": self.sender, "message": text, "metadata": metadata}
        replies = request_json(f"{self._assistant.rasa_url}/webhooks/rest/webhook", body)
        return [reply["text"] for reply in replies if "text" in reply]

    def tracker(self) -> dict[str, Any]:
        path = f"/conversations/{quote(self.sender, safe='')}/tracker"
        return dict(request_json(self._assistant.rasa_url + path))

    def latest_parse(self) -> dict[str, Any]:
        """The parse data of the latest whole message."""
        message = next(messages_in(reversed(self.tracker()["events"])), {})
        return dict(message.get("parse_data", {}))

    def slots(self) -> dict[str, Any]:
        return dict(self.tracker()["slots"])

    def actions(self) -> list[str]:
        return [event["name"] for event in self.tracker()["events"] if event["event"] == "action"]


def _action_arguments(port: int) -> list[str]:
    # With no origin named, the action server would take calls from any web page.
    return [
        "-m",
        "rasa_sdk",
        "--actions",
        "actions",
        "--port",
        str(port),
        "--cors",
        f"http://{HOST}",
    ]
