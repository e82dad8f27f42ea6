"""Keeps the pool in step with the grammar's files."""

from __future__ import annotations

import asyncio
import logging
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from proword.errors import ProwordError
from proword.grammar.files import read_sources
from proword.models import is_model
from proword.server.messages import encode
from proword.server.pool import Pool
from proword.server.settings import Settings

_POLL_SECONDS = 0.5
_SETTLE_SECONDS = 0.1

logger = logging.getLogger(__name__)


class _Snapshot(NamedTuple):
    """A grammar's text, or the time at which a model folder was written, or why neither was read.

    Workers load this text and not the files, so one can be replaced while an edit is broken.
    """

    sources: dict[str, str] | None = None
    written: int | None = None
    error: str | None = None


class Reloader:
    """`error` says why the files are not what is being served."""

    def __init__(self, settings: Settings, pool: Pool) -> None:
        self._settings = settings
        self._pool = pool
        self._seen = _Snapshot()
        self.error: str | None = None
        self.results: Counter[str] = Counter(loaded=0, failed=0)

    async def load(self) -> None:
        await self._load(await self._read())

    async def watch(self) -> None:
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            if (snapshot := await self._read()) == self._seen:
                continue
            # Half of a file that is still being written may well be a valid grammar.
            await asyncio.sleep(_SETTLE_SECONDS)
            if await self._read() == snapshot:
                await self._reload(snapshot)

    async def _reload(self, snapshot: _Snapshot) -> None:
        try:
            await self._load(snapshot)
        except ProwordError as error:
            self.error = str(error)
            logger.error("The edit is not served, and the last good grammar still is.\n%s", error)
        else:
            self.error = None
            logger.info("Reloaded %s.", self._settings.path)
        self.results["failed" if self.error else "loaded"] += 1

    async def _load(self, snapshot: _Snapshot) -> None:
        self._seen = snapshot
        if snapshot.error:
            raise ProwordError(snapshot.error)
        keys = ("path", "method", "options", "log_messages")
        recipe = {key: getattr(self._settings, key) for key in keys}
        await self._pool.load(encode({**recipe, "sources": snapshot.sources}))

    async def _read(self) -> _Snapshot:
        return await asyncio.to_thread(_snapshot, Path(self._settings.path))


def _snapshot(path: Path) -> _Snapshot:
    try:
        if is_model(path):
            return _Snapshot(written=path.stat().st_mtime_ns)
        return _Snapshot(read_sources(path))
    except (ProwordError, OSError) as error:
        return _Snapshot(error=str(error))
