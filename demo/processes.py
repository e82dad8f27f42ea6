"""Child servers on loopback that are ready when started and gone when stopped."""

from __future__ import annotations

import contextlib
import ctypes
import json
import os
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

HOST = "127.0.0.1"

_START_SECONDS = 300
_STOP_SECONDS = 5
_PORT_ATTEMPTS = 3
_SET_PARENT_DEATH_SIGNAL = 1
# A proxy named in the environment cannot reach this machine's loopback.
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class ProcessError(Exception):
    """A child that failed, with the end of its log."""


def request_json(url: str, body: object = None, timeout: float = 120) -> Any:
    """GET, or POST when there is a body."""
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(url, data, {"Content-Type": "application/json"})
    with _DIRECT.open(request, timeout=timeout) as response:
        return json.load(response)


def free_port(preferred: int = 0) -> int:
    try:
        # Unlike a plain bind, this takes a port that the last run has only just closed.
        probe = socket.create_server((HOST, preferred))
    except OSError:
        probe = socket.create_server((HOST, 0))
    with probe:
        return int(probe.getsockname()[1])


class Process:
    """A Python child with its own process group and log. `env` is read at each start."""

    def __init__(self, name: str, folder: Path, env: Mapping[str, str], log: Path) -> None:
        self.name = name
        self.log = log
        self._folder = folder
        self._env = env
        self._child: subprocess.Popen[bytes] | None = None

    def run(self, *arguments: str) -> None:
        try:
            if self._spawn(arguments).wait():
                raise self.failure("failed")
        finally:
            self.kill()

    def stop(self) -> None:
        if self._child:
            self._child.terminate()
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._child.wait(_STOP_SECONDS)
        self.kill()

    def kill(self) -> None:
        if self._child:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._child.pid, signal.SIGKILL)
            self._child.wait()
            self._child = None

    def _spawn(self, arguments: Sequence[str]) -> subprocess.Popen[bytes]:
        with self.log.open("ab") as log:
            self._child = subprocess.Popen(
                [sys.executable, *arguments],
                cwd=self._folder,
                env={**os.environ, **self._env},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                start_new_session=True,
                preexec_fn=_die_with_parent if sys.platform == "linux" else None,
            )
        return self._child

    def failure(self, what: str) -> ProcessError:
        tail = self.log.read_text(encoding="utf-8", errors="replace").splitlines()[-25:]
        return ProcessError("\n".join([f"{self.name} {what}. Its log ends:", *tail]))


class Server(Process):
    """`arguments` gives the command for a port. The `health` path answers once it is ready."""

    def __init__(
        self,
        name: str,
        folder: Path,
        env: Mapping[str, str],
        log: Path,
        arguments: Callable[[int], Sequence[str]],
        health: str = "/health",
        port: int = 0,
    ) -> None:
        super().__init__(name, folder, env, log)
        self._arguments = arguments
        self._health = health
        self._preferred_port = port
        self._port: int | None = None

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self._port}"

    def start(self) -> None:
        """Keeps its port from one start to the next, since other servers know it."""
        is_first_start = self._port is None
        for _ in range(_PORT_ATTEMPTS):
            port = self._port = self._port or free_port(self._preferred_port)
            if self._wait_until_ready(self._spawn(self._arguments(port))):
                return
            self.kill()
            if not is_first_start or free_port(port) == port:
                break
            self._port = None  # Another program took the port while this one was loading.
        raise self.failure("did not start")

    def restart(self) -> None:
        self.stop()
        self.start()

    def _wait_until_ready(self, child: subprocess.Popen[bytes]) -> bool:
        deadline = time.monotonic() + _START_SECONDS
        while child.poll() is None and time.monotonic() < deadline:
            try:
                with _DIRECT.open(self.url + self._health, timeout=5):
                    return True
            except OSError as error:
                # Rasa listens only once it has tried to load its model, and then says 409.
                if getattr(error, "code", None) == 409:
                    break
                time.sleep(0.1)
        return False


def _die_with_parent() -> None:
    """Covers the one exit that runs no clean-up: a parent that is killed outright."""
    ctypes.CDLL(None).prctl(_SET_PARENT_DEATH_SIGNAL, signal.SIGKILL)
