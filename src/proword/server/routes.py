"""What each route does."""

from __future__ import annotations

import asyncio
import contextlib
import json
import logging
from http import HTTPStatus
from typing import Any

from aiohttp import WSCloseCode, WSMsgType, web
from prometheus_client.exposition import choose_encoder

from proword.errors import InputError, ProwordError
from proword.parse_data import refusal
from proword.server.access import has_token
from proword.server.messages import (
    MAX_BODY_BYTES,
    Outcome,
    decode,
    encode,
    fields_of,
    read_batch,
    read_message,
)
from proword.server.metrics import Metrics
from proword.server.pool import Pool
from proword.server.refusals import Refusal, status_of
from proword.server.reloader import Reloader
from proword.server.settings import Settings
from proword.server.transcript import Transcript

_HEARTBEAT_SECONDS = 30

logger = logging.getLogger(__name__)


def json_response(content: bytes, status: int = HTTPStatus.OK) -> web.Response:
    return web.Response(body=content, status=status, content_type="application/json")


class Routes:
    def __init__(self, settings: Settings, pool: Pool, reloader: Reloader) -> None:
        self._settings = settings
        self._pool = pool
        self._reloader = reloader
        self._idle_sockets: set[web.WebSocketResponse] = set()
        self.metrics = Metrics(pool, reloader)
        self.is_draining = False

    async def parse(self, request: web.Request) -> web.Response:
        fields = await self._read_body(request)
        is_rasa = "message_id" in fields and "token" in fields
        try:
            message = read_message(fields)
            self._pool.admit()
            return json_response(await self._parse({**message, "fills_slots": is_rasa}))
        except InputError as error:
            if not is_rasa or not isinstance(fields.get("text"), str):
                raise
            # Rasa drops any other status, and would carry on with no intent and no reason.
            return json_response(encode(refusal(fields["text"], str(error))))

    async def batch(self, request: web.Request) -> web.Response:
        messages, shared = read_batch(await self._read_body(request))
        self._pool.admit()
        results = [b""] * len(messages)
        remaining = enumerate(messages)

        async def work() -> None:
            for index, message in remaining:
                results[index] = await self._parse_in_batch(message, shared)

        # A few at a time, so that other requests get their turns in between.
        await asyncio.gather(*(work() for _ in range(2 * self._settings.workers)))
        return json_response(b'{"results":[%s]}' % b",".join(results))

    async def stream(self, request: web.Request) -> web.WebSocketResponse:
        self._authorise(request)
        socket = web.WebSocketResponse(
            heartbeat=_HEARTBEAT_SECONDS, max_msg_size=MAX_BODY_BYTES + 1, compress=False
        )
        await socket.prepare(request)
        transcript = Transcript()
        while not self.is_draining:
            self._idle_sockets.add(socket)
            try:
                frame = await socket.receive()
            finally:
                self._idle_sockets.remove(socket)
            if frame.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
                break
            reply = await self._follow(transcript, frame.data)
            with contextlib.suppress(ConnectionError):  # The next receive() says so too.
                await socket.send_str(encode(reply).decode())
        await socket.close(code=WSCloseCode.GOING_AWAY)
        return socket

    async def health(self, request: web.Request) -> web.Response:
        status = "draining" if self.is_draining else "ok" if self._pool.workers else "no_workers"
        report: dict[str, Any] = {"status": status, "workers": self._pool.workers}
        if self._is_authorised(request):  # The error quotes the grammar.
            report["reload_error"] = self._reloader.error
        code = HTTPStatus.OK if status == "ok" else HTTPStatus.SERVICE_UNAVAILABLE
        return json_response(encode(report), code)

    async def grammar(self, request: web.Request) -> web.Response:
        self._authorise(request)
        return json_response(encode({**self._pool.grammar, "reload_error": self._reloader.error}))

    async def scrape(self, request: web.Request) -> web.Response:
        self._authorise(request)
        write, media_type = choose_encoder(request.headers.get("Accept", ""))
        return web.Response(body=write(self.metrics.registry), headers={"Content-Type": media_type})

    async def start_draining(self) -> None:
        """A WebSocket that is owed a reply gets it first, and then closes itself."""
        self.is_draining = True
        closings = [socket.close(code=WSCloseCode.GOING_AWAY) for socket in self._idle_sockets]
        await asyncio.gather(*closings)

    async def _parse(self, message: dict[str, Any]) -> bytes:
        outcome, content = await self._pool.ask(encode(message))
        self.metrics.messages(outcome.value).inc()
        if self._settings.log_messages:
            logger.info("%s %s", outcome.value, json.dumps(message["text"]))
        if outcome is Outcome.REFUSED:
            raise InputError(json.loads(content))
        if outcome is Outcome.FAILED:
            logger.error("The parser failed on a message.\n%s", json.loads(content))
            raise Refusal(HTTPStatus.INTERNAL_SERVER_ERROR, "The parser failed.", "See the log.")
        return content

    async def _parse_in_batch(self, message: Any, shared: dict[str, Any]) -> bytes:
        fields: dict[str, Any] = {}
        try:
            fields = {"text": message} if isinstance(message, str) else fields_of(message)
            return await self._parse(read_message({**shared, **fields}))
        except ProwordError as error:
            await asyncio.sleep(0)  # A long run of refusals would hold the event loop.
            return encode(_failure(fields, error))

    async def _follow(self, transcript: Transcript, frame: str | bytes) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        try:
            fields = decode(frame)
            if not isinstance(fields.get("final"), bool | None):
                raise InputError("'final' must be true or false.", "Write it without quotes.")
            message = read_message(transcript.with_context(fields))
            self._pool.admit()
            data = json.loads(await self._parse(message))
            return transcript.advance(data, final=bool(fields.get("final")))
        except ProwordError as error:
            if fields.get("final") is True:
                transcript.end_utterance()
            return _failure(fields, error)

    async def _read_body(self, request: web.Request) -> dict[str, Any]:
        if (request.content_length or 0) > MAX_BODY_BYTES:
            raise _too_large()
        try:
            fields = decode(await request.read())
        except web.HTTPRequestEntityTooLarge:
            raise _too_large() from None
        except InputError:
            self._authorise(request)
            raise
        self._authorise(request, fields.get("token"))
        return fields

    def _is_authorised(self, request: web.Request, in_body: object = None) -> bool:
        return not self._settings.token or has_token(request, self._settings.token, in_body)

    def _authorise(self, request: web.Request, in_body: object = None) -> None:
        if not self._is_authorised(request, in_body):
            raise Refusal(
                HTTPStatus.UNAUTHORIZED,
                "The token is missing or wrong.",
                "Send it as 'Authorization: Bearer TOKEN'.",
            )


def _failure(fields: dict[str, Any], error: ProwordError) -> dict[str, Any]:
    """Stands in for one result among several."""
    text = fields.get("text")
    said = {"text": text} if isinstance(text, str) else {}
    return {**said, "error": str(error), "status": status_of(error).value}


def _too_large() -> Refusal:
    return Refusal(
        HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
        f"The body is over the limit of {MAX_BODY_BYTES:,} bytes.",
        "Send it in smaller pieces.",
    )
