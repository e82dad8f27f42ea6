"""The WebSocket, fed as a recogniser would feed it."""

import asyncio
import json

import aiohttp
import jsonschema

from proword.server.messages import MAX_BODY_BYTES

LEFT = {"intent": "turn", "side": "left", "degrees": 90}
ANCHOR = {"intent": "anchor"}


def converse(server, *updates):
    """The reply to each update, or the code with which the socket closed."""

    async def run():
        replies = []
        async with (
            aiohttp.ClientSession() as session,
            session.ws_connect(f"{server.url}/model/parse/stream") as socket,
        ):
            for update in updates:
                await socket.send_str(update if isinstance(update, str) else json.dumps(update))
                frame = await socket.receive(timeout=60)
                replies.append(frame.json() if frame.type is aiohttp.WSMsgType.TEXT else frame.data)
        return replies

    return asyncio.run(run())


def said(*texts):
    return [{"text": text} for text in texts]


def test_a_form_settles_when_another_follows_it_and_all_do_at_the_end(server):
    pieces = ["turn", "left", "twenty", "five", "degrees", "and", "drop anchor"]
    growing = said(*(" ".join(pieces[: count + 1]) for count in range(len(pieces))))
    replies = converse(server, *growing, {**growing[-1], "final": True}, *said("drop anchor"))
    settled = [
        [form for form, mark in zip(reply["logical_forms"], reply["settled"], strict=True) if mark]
        for reply in replies
    ]
    turn = {**LEFT, "degrees": 25}
    assert replies[1]["logical_forms"] == [LEFT]
    assert settled == [[]] * 6 + [[turn], [turn, ANCHOR], []]
    assert not any(reply["withdrawn"] for reply in replies)
    api = server.ask("/openapi.json").data
    jsonschema.validate(replies[-2], {**api, "$ref": "#/components/schemas/StreamReply"})


def test_a_form_that_the_recogniser_has_only_just_heard_is_not_settled(server):
    texts = ["turn right", "turn left and drop anchor", "turn left and drop anchor now"]
    replies = converse(server, *said(*texts))
    assert [reply["settled"] for reply in replies] == [[False], [False, False], [True, False]]


def test_a_settled_form_that_is_taken_back_is_withdrawn_once(server):
    text = "turn left and drop anchor"
    replies = converse(server, *said("turn left", text, *[f"{text} belay everything"] * 2))
    assert replies[1]["settled"] == [True, False]
    assert [reply["withdrawn"] for reply in replies] == [[], [], [LEFT], []]


def test_context_lasts_for_the_connection_until_it_is_replaced(server):
    cork = {"text": "sail to cork"}
    replies = converse(
        server, {"text": "", "lists": {"port": ["cork"]}}, cork, {**cork, "lists": None}, cork
    )
    assert [len(reply["logical_forms"]) for reply in replies] == [0, 1, 0, 0]


def test_a_bad_update_gets_its_reason_and_the_socket_stays_open(server):
    *failures, last = converse(
        server, "turn left", {"text": "a" * 4001}, {"text": "", "final": "no"}, *said("turn left")
    )
    for failure, reason in zip(failures, ["not JSON", "4,000", "true or false"], strict=True):
        assert reason in failure["error"]
    assert last["logical_forms"] == [LEFT]


def test_a_frame_may_be_as_large_as_a_body(server):
    (reply,) = converse(server, '{"text": "turn left"}'.ljust(MAX_BODY_BYTES))
    assert reply["logical_forms"] == [LEFT]
