"""The routes' paths, and what happens around every request."""

from __future__ import annotations

import logging
import time
from http import HTTPStatus

from aiohttp import web
from aiohttp.typedefs import Handler

from proword.errors import ProwordError
from proword.server import PAGE_HEADERS, STATIC
from proword.server.access import check_site
from proword.server.messages import MAX_BODY_BYTES, encode
from proword.server.openapi import describe_api
from proword.server.refusals import describe_failure, status_of
from proword.server.routes import Routes, json_response
from proword.server.settings import Settings

_HINTS: dict[int, dict[str, str]] = {
    HTTPStatus.UNAUTHORIZED: {"WWW-Authenticate": "Bearer"},
    HTTPStatus.SERVICE_UNAVAILABLE: {"Retry-After": "1"},
}

logger = logging.getLogger(__name__)


class Front:
    """`in_flight` counts the requests that a drain waits for."""

    def __init__(self, settings: Settings, routes: Routes) -> None:
        self._settings = settings
        self._routes = routes
        self.in_flight = 0
        self.app = web.Application(middlewares=[self._around], client_max_size=MAX_BODY_BYTES + 1)
        self.app.add_routes(
            [
                web.post("/model/parse", routes.parse),
                web.post("/model/parse/batch", routes.batch),
                web.get("/model/parse/stream", routes.stream),
                web.get("/health", routes.health),
                web.get("/grammar", routes.grammar),
                web.get("/metrics", routes.scrape),
                web.get("/openapi.json", _openapi),
                web.get("/", _page),
                web.static("/static", STATIC),
            ]
        )

    @web.middleware
    async def _around(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        started = time.perf_counter()
        self.in_flight += 1
        try:
            response = await self._answer(request, handler)
        finally:
            self.in_flight -= 1
        resource = request.match_info.route.resource
        route = resource.canonical if resource else "unknown"
        self._routes.metrics.requests(route, response.status).inc()
        if not response.prepared:  # As a WebSocket is, whose length is no latency.
            self._routes.metrics.seconds(route).observe(time.perf_counter() - started)
            response.headers.update(PAGE_HEADERS)
            if self._routes.is_draining:
                response.force_close()
        return response

    async def _answer(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            if not self._settings.token:
                check_site(request)
            return await handler(request)
        except ProwordError as error:
            response = json_response(encode({"error": str(error)}), status_of(error))
            response.headers.update(_HINTS.get(response.status, {}))
        except web.HTTPClientError as error:
            text = f"{error.reason}. /openapi.json describes the routes."
            response = json_response(encode({"error": text}), error.status)
            if allowed := error.headers.get("Allow"):
                response.headers["Allow"] = allowed
        except Exception as error:
            failure = describe_failure(error, self._settings.log_messages)
            logger.error("A request failed.\n%s", failure)
            text = "The server failed. See its log."
            response = json_response(encode({"error": text}), HTTPStatus.INTERNAL_SERVER_ERROR)
        return response


async def _page(request: web.Request) -> web.FileResponse:
    return web.FileResponse(STATIC / "index.html")


async def _openapi(request: web.Request) -> web.Response:
    return json_response(encode(describe_api()))
