"""Starts the server, and drains it on a signal."""

from __future__ import annotations

import asyncio
import contextlib
import logging
import os
import signal

from aiohttp import web

from proword.errors import InputError
from proword.server.access import is_loopback
from proword.server.app import Front
from proword.server.pool import Pool
from proword.server.refusals import describe_failure
from proword.server.reloader import Reloader
from proword.server.routes import Routes
from proword.server.settings import Settings

DRAIN_SECONDS = 25
"""Under the 30 s after which Kubernetes kills a process."""

_BACKLOG = 1024
_FLUSH_SECONDS = 2

logger = logging.getLogger(__name__)


def serve(settings: Settings) -> None:
    """Serves until SIGTERM or SIGINT. A second signal cuts the drain short."""
    if not settings.token and not is_loopback(settings.host):
        raise InputError(
            f"Other machines could reach '{settings.host}', so it needs a token.",
            "Set PROWORD_TOKEN to a long secret, or leave --host out.",
        )
    with contextlib.suppress(asyncio.CancelledError):
        asyncio.run(_run(settings))


async def _run(settings: Settings) -> None:
    task = asyncio.current_task()
    assert task
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, task.cancel)
    pool = Pool(settings)
    reloader = Reloader(settings, pool)
    routes = Routes(settings, pool, reloader)
    front = Front(settings, routes)
    runner = web.AppRunner(
        front.app,
        access_log=None,
        logger=_http_logger(settings.log_messages),
        # A compressed body could unpack to any size before its limit was checked.
        auto_decompress=False,
        handler_cancellation=True,
        shutdown_timeout=_FLUSH_SECONDS,
    )
    chores: list[asyncio.Task[None]] = []
    await runner.setup()
    try:
        await reloader.load()
        site = await _listen(runner, settings)
        duties = [pool.replace_the_dead, pool.enforce_deadlines]
        duties += [reloader.watch] if settings.reload else []
        chores = [asyncio.create_task(duty()) for duty in duties]
        with contextlib.suppress(asyncio.CancelledError):
            # A chore ends only by a fault. Better to stop than to serve on without it.
            done, _ = await asyncio.wait(chores, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        logger.info("Draining.")
        await site.stop()
        with contextlib.suppress(asyncio.TimeoutError):
            await asyncio.wait_for(_drain(routes, front), DRAIN_SECONDS)
    finally:
        for chore in chores:
            chore.cancel()
        await asyncio.gather(*chores, return_exceptions=True)
        await pool.close()
        await runner.cleanup()


async def _listen(runner: web.AppRunner, settings: Settings) -> web.TCPSite:
    site = web.TCPSite(runner, settings.host, settings.port, backlog=_BACKLOG)
    try:
        await site.start()
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise InputError(
            f"Cannot listen on {settings.host}, port {settings.port}: {cause}.",
            "Choose another --port or --host.",
        ) from None
    host, port = runner.addresses[0][:2]
    logger.info(
        "Serving %s at http://%s:%d/", settings.path, f"[{host}]" if ":" in host else host, port
    )
    return site


async def _drain(routes: Routes, front: Front) -> None:
    await routes.start_draining()
    # The pause comes first, for requests that were accepted and have yet to be read.
    await asyncio.sleep(0.05)
    while front.in_flight:
        await asyncio.sleep(0.05)


def _http_logger(may_quote: bool) -> logging.Logger:
    """aiohttp logs a malformed request with its bytes, which may hold a message or the token."""

    def reword(record: logging.LogRecord) -> bool:
        if record.exc_info and (error := record.exc_info[1]):
            record.msg, record.args = "A request failed.\n%s", (describe_failure(error, may_quote),)
            record.exc_info = None
        return True

    http_logger = logger.getChild("http")
    http_logger.addFilter(reword)
    return http_logger
