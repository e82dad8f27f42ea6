"""Real `proword serve` processes, on loopback."""

import http.client
import json
import re
import signal
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, NamedTuple

import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

GRAMMAR = """\
intents:
  turn:
    sentences: ["turn {side} [{number:degrees} degrees]"]
    defaults: {degrees: 90}
  sail: {sentences: ["sail to {port}"]}
  leave: {sentences: ["leave {date}"]}
  anchor: {sentences: [drop anchor]}
  belay: {sentences: [belay everything], retracts: true}
lists:
  side: {values: [left, right]}
  port: {runtime: true, values: [dover]}
"""


class Reply(NamedTuple):
    status: int
    data: Any
    headers: Any


class Served:
    def __init__(self, parser, log, *options):
        self.parser, self.log = parser, log
        executable = Path(sys.executable).with_name("proword")
        with log.open("wb") as stream:
            self.process = subprocess.Popen(
                [executable, "serve", parser, "--port", "0", *options],
                cwd=log.parent,
                stdout=stream,
                stderr=stream,
            )

    def wait_until_ready(self):
        def port():
            assert self.process.poll() is None, self.log.read_text()
            return re.search(r"Serving .* at http://127\.0\.0\.1:(\d+)/", self.log.read_text())

        self.port = int(self.until(port, seconds=300)[1])
        self.url = f"http://127.0.0.1:{self.port}"

    @staticmethod
    def until(condition, seconds=60):
        deadline = time.monotonic() + seconds
        while not (value := condition()):
            assert time.monotonic() < deadline
            time.sleep(0.05)
        return value

    def send(self, path, body=None, **headers):
        """The connection, with its request sent. A dict or a list goes as JSON."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        content = json.dumps(body) if isinstance(body, dict | list) else body
        connection.request("GET" if body is None else "POST", path, content, headers)
        return connection

    @staticmethod
    def receive(connection):
        response = connection.getresponse()
        content = response.read()
        connection.close()
        is_json = response.headers.get_content_type() == "application/json"
        data = json.loads(content) if is_json else content.decode()
        return Reply(response.status, data, response.headers)

    def ask(self, path, body=None, **headers):
        return self.receive(self.send(path, body, **headers))

    def parse(self, text, **context):
        reply = self.ask("/model/parse", {"text": text, **context})
        assert reply.status == 200, reply.data
        return reply.data

    def metric(self, name, **labels):
        families = text_string_to_metric_families(self.ask("/metrics").data)
        samples = (sample for family in families for sample in family.samples)
        return sum(s.value for s in samples if (s.name, s.labels) == (name, labels))

    def workers(self):
        return psutil.Process(self.process.pid).children()

    def stop(self):
        if self.process.poll() is None:
            for worker in self.workers():
                worker.send_signal(signal.SIGCONT)
            self.process.terminate()
            self.process.wait(60)


@pytest.fixture(scope="session")
def start(tmp_path_factory):
    """`start(*options)` serves a fresh copy of the grammar, or else `parser`."""
    servers = []

    def run(*options, parser=None):
        folder = tmp_path_factory.mktemp("served")
        # A worker that imported from its working folder would stop here.
        (folder / "json.py").write_text("raise SystemExit(1)")
        if parser is None:
            parser = folder / "ferry.yml"
            parser.write_text(GRAMMAR)
        servers.append(served := Served(parser, folder / "log", *options))
        served.wait_until_ready()
        return served

    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PROWORD_TOKEN", raising=False)
        yield run
    for served in servers:
        served.stop()


@pytest.fixture(scope="session")
def server(start):
    """With default settings. Tests leave its grammar and its worker alone."""
    return start()


@pytest.fixture(scope="session")
def token():
    return "open-sesame-0123456789"


@pytest.fixture(scope="session")
def locked(start, token):
    return start("--token", token, "--log-messages")
