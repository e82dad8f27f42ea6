"""The console's routes. It writes only through Rasa, and reads only the log."""

from __future__ import annotations

import asyncio
from pathlib import Path

import aiohttp
from aiohttp import web
from aiohttp.typedefs import Handler

from actions.contact.export import FORMATS
from actions.contact.watch import Watch
from console.view import describe
from proword.errors import InputError, ProwordError
from proword.grammar.inputs import check_text
from proword.server import PAGE_HEADERS, STATIC

HOST = "127.0.0.1"
RASA_TIMEOUT_SECONDS = 60

_STATIC = Path(__file__).parent / "static"
_LOOPBACK_NAMES = (HOST, "localhost")


def create_app(watch: Watch, rasa_url: str) -> web.Application:
    console = _Console(watch, f"{rasa_url.rstrip('/')}/webhooks/rest/webhook")
    app = web.Application(middlewares=[_guard], client_max_size=64 * 1024)
    app.router.add_get("/", _page)
    app.router.add_get("/health", _health)
    app.router.add_get("/situation", console.situation)
    app.router.add_post("/transmissions", console.transmit)
    app.router.add_get(f"/export/{{format:{'|'.join(FORMATS)}}}", console.export)
    app.router.add_static("/static", _STATIC)
    app.router.add_static("/shared", STATIC)
    return app


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Loopback alone does not keep out other sites that are open in the user's browser."""
    host = request.headers.get("Host", "")
    own_origin = f"http://{host}"
    is_local = host.partition(":")[0].lower() in _LOOPBACK_NAMES
    if not is_local or request.headers.get("Origin", own_origin) != own_origin:
        raise web.HTTPForbidden(text=f"The console answers only its own page, at http://{HOST}.")
    try:
        response = await handler(request)
    except InputError as error:
        raise web.HTTPBadRequest(text=str(error)) from None
    except ProwordError as error:
        raise web.HTTPServiceUnavailable(text=str(error)) from None
    response.headers.update(PAGE_HEADERS)
    return response


async def _page(request: web.Request) -> web.FileResponse:
    return web.FileResponse(_STATIC / "index.html")


async def _health(request: web.Request) -> web.Response:
    return web.json_response({"status": "ok"})


class _Console:
    def __init__(self, watch: Watch, webhook: str) -> None:
        self._watch = watch
        self._webhook = webhook

    async def situation(self, request: web.Request) -> web.Response:
        """All that the page shows, or nothing if it has already seen the last transmission."""
        number = await asyncio.to_thread(self._watch.last_number)
        if request.query.get("seen") == str(number):
            return web.Response(status=204)
        return web.json_response(await asyncio.to_thread(describe, self._watch))

    async def transmit(self, request: web.Request) -> web.Response:
        try:
            body = await request.json()
            message = {
                "sender": str(body["conversation"]),
                "message": check_text(body["text"]),
                "metadata": {"transmission_id": body.get("transmission_id")},
            }
        except (ValueError, KeyError, TypeError):
            raise InputError('Send JSON with "conversation" and "text".') from None
        timeout = aiohttp.ClientTimeout(total=RASA_TIMEOUT_SECONDS)
        try:
            async with aiohttp.request(
                "POST", self._webhook, json=message, timeout=timeout, raise_for_status=True
            ) as response:
                replies = [reply["text"] for reply in await response.json() if "text" in reply]
        except (aiohttp.ClientError, asyncio.TimeoutError):
            raise web.HTTPBadGateway(
                text="Rasa does not answer. Start it and send again."
            ) from None
        if not replies:
            raise web.HTTPBadGateway(
                text="Not acknowledged. Check that the action server is running, and send again."
            )
        return web.json_response({"reply": " ".join(replies)})

    async def export(self, request: web.Request) -> web.Response:
        chosen = FORMATS[request.match_info["format"]]
        watch = self._watch
        text = await asyncio.to_thread(
            lambda: chosen.write(watch.situation().tracks, watch.mission)
        )
        disposition = f'attachment; filename="tracks.{chosen.suffix}"'
        return web.Response(
            text=text, content_type=chosen.media_type, headers={"Content-Disposition": disposition}
        )
