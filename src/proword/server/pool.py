"""Workers behind one bounded queue. Each parses one message at a time."""

from __future__ import annotations

import asyncio
import logging
import time
from collections import deque
from http import HTTPStatus
from typing import Any, NamedTuple

from proword.errors import ProwordError
from proword.server.child import Answer, Child
from proword.server.refusals import Refusal
from proword.server.settings import Settings

STALL_SECONDS = 1.0
"""While the oldest message has waited longer than this, no more are let in."""
MAX_WAIT_SECONDS = 10.0
MAX_WAITING_BYTES = 16_000_000

_TICK_SECONDS = 0.1
_RETRY_SECONDS = 2.0

logger = logging.getLogger(__name__)


class _Job(NamedTuple):
    line: bytes
    answer: asyncio.Future[Answer]
    since: float

    def is_over(self, now: float) -> bool:
        """Whether its client has left, or it has waited too long."""
        return self.answer.done() or now - self.since > MAX_WAIT_SECONDS

    def refuse(self, refusal: Refusal) -> None:
        if not self.answer.done():
            self.answer.set_exception(refusal)


class Pool:
    """`grammar` describes what is being served. `deaths` counts the workers that were lost."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._recipe = b""
        self._serving: set[Child] = set()
        self._idle: deque[Child] = deque()
        self._busy: dict[Child, _Job] = {}
        self._readers: dict[Child, asyncio.Task[None]] = {}
        self._waiting: deque[_Job] = deque()
        self._waiting_bytes = 0
        self._hiring = asyncio.Lock()
        self.grammar: dict[str, Any] = {}
        self.deaths = 0

    @property
    def workers(self) -> int:
        return len(self._serving)

    @property
    def waiting(self) -> int:
        return len(self._waiting)

    def admit(self) -> None:
        """Refuses a new request at once, if it would only wait."""
        if self._waiting and (
            len(self._waiting) >= self._settings.queue
            or self._waiting_bytes >= MAX_WAITING_BYTES
            or time.monotonic() - self._waiting[0].since > STALL_SECONDS
        ):
            raise _overloaded()

    def ask(self, line: bytes) -> asyncio.Future[Answer]:
        job = _Job(line, asyncio.get_running_loop().create_future(), time.monotonic())
        self._waiting.append(job)
        self._waiting_bytes += len(line)
        self._dispatch()
        return job.answer

    async def load(self, recipe: bytes) -> None:
        """Replaces every worker at one moment. If the new ones cannot load, the old ones stay."""
        async with self._hiring:
            children = await _start(recipe, self._settings.workers)
            for child in self._idle:
                child.kill()
            self._idle.clear()
            self._serving.clear()
            self._recipe, self.grammar = recipe, children[0].grammar
            for child in children:
                self._hire(child)

    async def replace_the_dead(self) -> None:
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            try:
                async with self._hiring:
                    if len(self._serving) < self._settings.workers:
                        self._hire(await Child.start(self._recipe))
            except ProwordError as error:
                logger.error("Cannot replace a worker: %s", error)
                await asyncio.sleep(_RETRY_SECONDS)

    async def enforce_deadlines(self) -> None:
        """One clock for all, which costs less than a timer for each message."""
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            now = time.monotonic()
            while self._waiting and self._waiting[0].is_over(now):
                self._next_job().refuse(_overloaded())
            for child, job in self._busy.items():
                if now - job.since > self._settings.timeout:
                    cause = f"Parsing took over {self._settings.timeout} s."
                    job.refuse(Refusal(HTTPStatus.GATEWAY_TIMEOUT, cause, "Send a shorter text."))
                    child.kill()

    async def close(self) -> None:
        self._serving.clear()
        for child in self._readers:
            child.kill()
        await asyncio.gather(*self._readers.values())

    def _hire(self, child: Child) -> None:
        self._serving.add(child)
        self._readers[child] = asyncio.create_task(self._read_answers(child))
        self._idle.append(child)
        self._dispatch()

    def _next_job(self) -> _Job:
        job = self._waiting.popleft()
        self._waiting_bytes -= len(job.line)
        return job

    def _dispatch(self) -> None:
        while self._idle and self._waiting:
            job = self._next_job()
            if not job.answer.done():  # Else its client has left.
                child = self._idle.popleft()
                self._busy[child] = _Job(job.line, job.answer, time.monotonic())
                child.send(job.line)

    async def _read_answers(self, child: Child) -> None:
        while answer := await child.receive():
            job = self._busy.pop(child)
            if not job.answer.done():
                job.answer.set_result(answer)
            if child in self._serving:
                self._idle.append(child)
                self._dispatch()
            else:
                child.kill()
        self._dismiss(child)
        await child.stop()
        del self._readers[child]

    def _dismiss(self, child: Child) -> None:
        if child in self._serving:
            logger.warning("A worker ended, and is being replaced.")
            self._serving.remove(child)
            self.deaths += 1
        if child in self._idle:
            self._idle.remove(child)
        if job := self._busy.pop(child, None):
            # Not passed to another worker: the message may be what ended this one.
            cause = "The worker ended while it parsed the message."
            job.refuse(Refusal(HTTPStatus.SERVICE_UNAVAILABLE, cause, "Send it again."))


async def _start(recipe: bytes, count: int) -> list[Child]:
    """All of them, or none. One goes first, to find a fault once and to fill the caches."""
    starts = [asyncio.create_task(Child.start(recipe))]
    try:
        await starts[0]
        starts += [asyncio.create_task(Child.start(recipe)) for _ in range(count - 1)]
        return await asyncio.gather(*starts)
    except BaseException:
        for start in starts:
            start.cancel()
        for child in await asyncio.gather(*starts, return_exceptions=True):
            if isinstance(child, Child):
                await child.stop()
        raise


def _overloaded() -> Refusal:
    return Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "The server is overloaded.", "Try again soon.")
