"""Who may ask: anyone on this machine when there is no token, and otherwise whoever has it."""

from __future__ import annotations

import hmac
import ipaddress
import re
from http import HTTPStatus

from aiohttp import web

from proword.server.refusals import Refusal

_PORT = re.compile(r":[0-9]*$")


def is_loopback(host: str) -> bool:
    try:
        return host.lower() == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def check_site(request: web.Request) -> None:
    """Loopback alone does not keep out the other sites that are open in the user's browser.

    One that points its own name at this machine shows in Host, and any other in Origin.
    """
    host = request.headers.get("Host", "localhost")
    if not is_loopback(_PORT.sub("", host).strip("[]")):
        cause = "Without a token, this server answers only to localhost."
    elif request.headers.get("Origin", f"http://{host}") != f"http://{host}":
        cause = "Without a token, this server answers no web page but its own."
    else:
        return
    raise Refusal(HTTPStatus.FORBIDDEN, cause, "Start it with PROWORD_TOKEN set.")


def has_token(request: web.Request, token: str, in_body: object = None) -> bool:
    """Rasa's `nlu: url:` can send it only in the body, and a browser's WebSocket in the query."""
    scheme, _, credentials = request.headers.get("Authorization", "").partition(" ")
    in_header = credentials.strip() if scheme.lower() == "bearer" else None
    return any(
        isinstance(offered, str) and hmac.compare_digest(_bytes(offered), _bytes(token))
        for offered in (in_header, request.query.get("token"), in_body)
    )


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogatepass")
