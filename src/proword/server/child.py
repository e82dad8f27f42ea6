"""The server's end of one worker process."""

from __future__ import annotations

import asyncio
import contextlib
import json
import os
import signal
import sys
from asyncio.subprocess import PIPE, Process
from typing import Any, NamedTuple

from proword.errors import ModelError
from proword.server.messages import Outcome

# The server's import path, and so not the working folder, whose files must not run as code.
_PROGRAM = "import sys; sys.path[:] = sys.argv[1:]; from proword.server.worker import main; main()"
_MAX_ANSWER_BYTES = 2**28


class Answer(NamedTuple):
    """`content` is JSON, which the server can send on without reading it."""

    outcome: Outcome
    content: bytes


class Child:
    def __init__(self, process: Process) -> None:
        self._process = process
        self.grammar: dict[str, Any] = {}

    @classmethod
    async def start(cls, recipe: bytes) -> Child:
        """Returns once the parser is loaded. Raises ModelError with the reason if it cannot be."""
        try:
            process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-W", "ignore", "-c", _PROGRAM, *sys.path),
                stdin=PIPE,
                stdout=PIPE,
                limit=_MAX_ANSWER_BYTES,
                # Each worker has one core. Its own session keeps Ctrl-C from it during a drain.
                env={"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", **os.environ},
                start_new_session=True,
            )
        except OSError as error:
            raise ModelError(f"Cannot start a worker: {error.strerror}.") from None
        child = cls(process)
        try:
            child.send(recipe)
            answer = await child.receive()
            if answer is None:
                raise ModelError("A worker died while it loaded the parser.", "See the log.")
            if answer.outcome is not Outcome.LOADED:
                raise ModelError(json.loads(answer.content))
        except BaseException:
            await child.stop()
            raise
        child.grammar = json.loads(answer.content)
        return child

    def send(self, line: bytes) -> None:
        assert self._process.stdin
        self._process.stdin.write(line + b"\n")

    async def receive(self) -> Answer | None:
        """None once the process has ended."""
        assert self._process.stdout
        line = await self._process.stdout.readline()
        if not line.endswith(b"\n"):
            return None
        outcome, _, content = line[:-1].partition(b" ")
        return Answer(Outcome(outcome.decode()), content)

    def kill(self) -> None:
        if self._process.returncode is None:
            # The whole group, since a worker may be running the encoder's first conversion.
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)

    async def stop(self) -> None:
        self.kill()
        await self._process.wait()
