"""The token, and the checks that stand in for one on loopback."""

import psutil
import pytest

from proword.errors import InputError
from proword.server.lifecycle import serve
from proword.server.settings import Settings

LEFT = {"text": "turn left"}
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}


def test_it_listens_on_loopback_alone(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    assert [each.laddr.ip for each in sockets if each.status == "LISTEN"] == ["127.0.0.1"]


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "0", "localhost.example"])
@pytest.mark.parametrize("missing", [None, ""])
def test_another_address_needs_a_token(host, missing, tmp_path):
    # With no grammar to load, nothing would listen even if this check let it through.
    with pytest.raises(InputError, match="needs a token"):
        serve(Settings(str(tmp_path / "absent.yml"), host=host, token=missing))


@pytest.mark.parametrize(
    ("headers", "is_allowed"),
    [
        ({"Host": "LocalHost:80"}, True),
        ({"Host": "[::1]:80", "Origin": "http://[::1]:80"}, True),
        ({"Host": "elsewhere.example", "Origin": "http://elsewhere.example"}, False),
        ({"Host": "127.0.0.1.elsewhere.example"}, False),
        ({"Origin": "http://elsewhere.example"}, False),
        ({"Origin": "http://127.0.0.1:1"}, False),
        ({"Origin": "null"}, False),
    ],
)
def test_other_sites_in_the_browser_are_kept_out(server, headers, is_allowed):
    statuses = [
        server.ask("/model/parse", LEFT, **headers).status,
        server.ask("/grammar", **headers).status,
        server.ask("/model/parse/stream", **headers, **UPGRADE).status,
    ]
    assert statuses == ([200, 200, 101] if is_allowed else [403] * 3)


def test_the_token_may_come_in_the_header_the_query_or_the_body(locked, token):
    statuses = [
        locked.ask(
            "/model/parse", LEFT, Authorization=f"bearer {token}", Host="nlu.example"
        ).status,
        locked.ask(f"/model/parse?token={token}", LEFT).status,
        locked.ask("/model/parse", {**LEFT, "token": token}).status,
        locked.ask(f"/model/parse/stream?token={token}", **UPGRADE).status,
        locked.ask("/metrics", Authorization=f"Bearer {token}").status,
    ]
    assert statuses == [200, 200, 200, 101, 200]


@pytest.mark.parametrize("wrong", [None, "", "open", True, "\ud800", ["open"]])
def test_a_wrong_token_is_refused(locked, wrong):
    reply = locked.ask("/model/parse", {**LEFT, "message_id": "ada", "token": wrong})
    assert (reply.status, reply.headers["WWW-Authenticate"]) == (401, "Bearer")


def test_only_what_tells_nothing_of_the_grammar_is_open(locked):
    assert locked.ask("/model/parse", b"{").status == 401
    assert locked.ask("/model/parse/batch", {"messages": []}).status == 401
    assert locked.ask("/model/parse/stream", **UPGRADE).status == 401
    assert [locked.ask(path).status for path in ("/metrics", "/grammar")] == [401, 401]
    assert [locked.ask(path).status for path in ("/", "/openapi.json")] == [200, 200]
    assert locked.ask("/health").data == {"status": "ok", "workers": 1}
