"""The same limits in the library, the command and the server; and odd text through HTTP."""

import gzip
import json
import subprocess
import sys

import pytest

from proword import InputError, Parser
from proword.grammar import inputs
from proword.server.messages import MAX_BATCH, MAX_BODY_BYTES

LEFT = {"intent": "turn", "side": "left", "degrees": 90}


def with_ports(ports):
    return {"text": "", "lists": {"port": ports}}


SIZED = {
    "message": (inputs.MAX_CHARACTERS, lambda size: {"text": "🙂" * size}),
    "alternatives": (
        inputs.MAX_ALTERNATIVES,
        lambda size: {"text": "", "alternatives": [""] * size},
    ),
    "alternative": (inputs.MAX_CHARACTERS, lambda size: {"text": "", "alternatives": [" " * size]}),
    "values": (inputs.MAX_RUNTIME_VALUES, lambda size: with_ports(["a"] * size)),
    "forms": (inputs.MAX_RUNTIME_SPOKEN_FORMS, lambda size: with_ports({"a": ["a"] * size})),
    "form": (inputs.MAX_SPOKEN_CHARACTERS, lambda size: with_ports(["a" * size])),
}


def test_each_limit_is_at_the_same_place_with_the_same_words_everywhere(server):
    parser = Parser.load(server.parser)
    past, reasons = [], []
    for limit, make in SIZED.values():
        parser.parse(**make(limit))
        server.parse(**make(limit))
        past.append(make(limit + 1))
        with pytest.raises(InputError, match=f"{limit:,}") as caught:
            parser.parse(**past[-1])
        reasons.append(str(caught.value))

    replies = [server.ask("/model/parse", message) for message in past]
    assert [(reply.status, reply.data["error"]) for reply in replies] == [(400, r) for r in reasons]
    for_rasa = [server.parse(**message, token=None, message_id="ada") for message in past]
    assert [data["error"] for data in for_rasa] == reasons
    assert {data["intent"]["name"] for data in for_rasa} == {"nlu_fallback"}
    batch = server.ask("/model/parse/batch", {"messages": past}).data["results"]
    assert [result["error"] for result in batch] == reasons
    command = [sys.executable, "-m", "proword.cli", "parse", server.parser, "--jsonl"]
    lines = subprocess.check_output(command, input="\n".join(map(json.dumps, past)).encode())
    assert [json.loads(line)["error"] for line in lines.splitlines()] == reasons


def test_a_body_has_a_limit_however_it_is_sent(server):
    body = b'{"text": "turn left"}'.ljust(MAX_BODY_BYTES)
    assert server.ask("/model/parse", body).status == 200
    for reply in (
        server.ask("/model/parse", body + b" "),
        server.ask("/model/parse", iter([body, b"  "])),
        server.ask("/model/parse", b"", **{"Content-Length": str(10**12)}),
    ):
        assert reply.status == 413
        assert f"{MAX_BODY_BYTES:,} bytes" in reply.data["error"]
    packed = server.ask("/model/parse", gzip.compress(body), **{"Content-Encoding": "gzip"})
    assert packed.status == 400


def test_a_batch_has_a_limit(server):
    full = server.ask("/model/parse/batch", {"messages": [""] * MAX_BATCH})
    assert len(full.data["results"]) == MAX_BATCH
    over = server.ask("/model/parse/batch", {"messages": [""] * (MAX_BATCH + 1)})
    assert (over.status, f"{MAX_BATCH:,}" in over.data["error"]) == (400, True)


@pytest.mark.parametrize("key", ["lists", "expect", "now", "alternatives"])
@pytest.mark.parametrize("depth", [900, 970, 985, 100_000])
def test_deep_json_is_refused(server, key, depth):
    body = f'{{"text": "a", "{key}": {{"port": {"[" * depth}{"]" * depth}}}}}'
    assert server.ask("/model/parse", body).status == 400


ODD = [
    "",
    " \t\r\n",
    "🙂👩‍👩‍👧",
    "\x00\x1b\x7f",
    "\ud800",
    "\udfff\ud800",
    "天气",
    "مرحبا",
    "İİßﬃ",
    "e\u0301",
]


@pytest.mark.parametrize("odd", ODD, ids=ascii)
def test_odd_text_gives_no_form_and_moves_no_offset(server, odd):
    alone = server.parse(odd)
    assert (alone["text"], alone["logical_forms"]) == (odd, [])
    text = f"{odd}. Turn LEFT. {odd}"
    data = server.parse(text)
    assert (data["text"], data["logical_forms"]) == (text, [LEFT])
    spans = [*data["matches"], *data["entities"]]
    assert [text[span["start"] : span["end"]] for span in spans] == ["Turn LEFT", "LEFT"]


@pytest.mark.parametrize("word", ["turn", "the", "one", "no", "🙂", "\ud800"], ids=ascii)
def test_one_word_said_500_times_gives_no_form(server, word):
    text = " ".join([word] * 500)
    data = server.parse(text)
    assert data["logical_forms"] == []
    assert all(0 <= each["start"] < each["end"] <= len(text) for each in data["problems"])
