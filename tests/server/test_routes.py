"""What each route answers."""

import socket
import subprocess
import sys

import jsonschema
import psutil
import pytest

from proword import Parser
from proword.parse_data import to_parse_data
from proword.server.refusals import describe_failure

LEFT = {"intent": "turn", "side": "left", "degrees": 90}
ANCHOR = {"intent": "anchor"}
AS_RASA = {"token": None, "message_id": "ada"}


def test_the_answer_is_the_library_s_result_in_rasa_s_shape(server):
    text = "uh turn left and drop the anchor"
    data = server.parse(text)
    assert data["logical_forms"] == [LEFT, ANCHOR]
    assert data == to_parse_data(Parser.load(server.parser).parse(text))


@pytest.mark.parametrize(
    ("text", "context", "form"),
    [
        ("sail to north pier", {"lists": {"port": {"P1": ["north pier"]}}}, {"port": "P1"}),
        ("left", {"expect": "side"}, {"intent": "inform", "side": "left"}),
        ("leave tomorrow", {"now": "2030-01-31T09:00Z"}, {"date": "2030-02-01"}),
        ("purple monkeys", {"alternatives": ["sail to dover"]}, {"port": "dover"}),
        ("left", {"EXPECT": "side", "lists": None, "unknown": 1}, {"side": "left"}),
    ],
)
def test_context_reaches_the_parser(server, text, context, form):
    (found,) = server.parse(text, **context)["logical_forms"]
    assert form.items() <= found.items()


def test_a_runtime_list_is_not_kept_for_the_next_request(server):
    assert server.parse("sail to zanzibar", lists={"port": ["zanzibar"]})["logical_forms"]
    assert server.parse("sail to zanzibar")["logical_forms"] == []


def test_rasa_gets_the_first_form_s_slots_as_plain_entities(server):
    text = "turn left and sail to dover"
    entities = server.parse(text, **AS_RASA)["entities"]
    assert [(e["entity"], e["value"], text[e["start"] : e["end"]]) for e in entities[:2]] == [
        ("side", "left", "left"),
        ("degrees", 90, "turn left"),
    ]
    assert [entity.get("group") for entity in entities] == [None, None, "1", "2"]


@pytest.mark.parametrize("text", ["/", "/turn left", "/@1", "//\n/"])
def test_a_malformed_payload_is_not_taken_for_speech(server, text):
    data = server.parse(text)
    assert (data["intent"]["name"], data["logical_forms"]) == ("nlu_fallback", [])
    assert "payload" in data["error"]


@pytest.mark.parametrize("slots", ['{"a": NaN}', '{"a": 1e999}', '{"a": ' + "[" * 3000 + "}"])
def test_a_payload_gives_only_what_json_can_carry(server, slots):
    data = server.parse(f"/go{slots}")
    assert (data["intent"]["name"], data["entities"]) == ("go", [])


def test_a_batch_keeps_its_order_and_outlives_a_bad_message(server):
    messages = [
        "sail to calais",
        {"text": "sail to cork", "lists": {"port": ["cork"]}},
        {"text": "turn left", "now": "soon"},
        7,
        *(f"turn left {degrees} degrees" for degrees in range(50)),
    ]
    body = {"messages": messages, "lists": {"port": ["calais"]}}
    calais, cork, soon, seven, *turns = server.ask("/model/parse/batch", body).data["results"]
    assert [result["logical_forms"][0]["port"] for result in (calais, cork)] == ["calais", "cork"]
    assert (soon["text"], soon["status"]) == ("turn left", 400)
    assert "ISO date" in soon["error"]
    assert "not a JSON object" in seven["error"]
    assert [result["logical_forms"][0]["degrees"] for result in turns] == list(range(50))
    assert server.ask("/model/parse/batch", {"messages": []}).data == {"results": []}


@pytest.mark.parametrize(
    ("path", "body", "status", "reason"),
    [
        ("/model/parse", b"", 400, "not JSON"),
        ("/model/parse", b'{"text": "caf\xe9"}', 400, "not UTF-8"),
        ("/model/parse", [], 400, "not a JSON object"),
        ("/model/parse", {}, 400, "no 'text'"),
        ("/model/parse", {"text": None, **AS_RASA}, 400, "must be text"),
        ("/model/parse", {"text": "a", "expect": 1}, 400, "'expect' must"),
        ("/model/parse", {"text": "a", "lists": {"prot": []}}, 400, "Did you mean 'port'"),
        ("/model/parse/batch", {"messages": "a"}, 400, "no list of 'messages'"),
        ("/model/parse/batch", {"messages": [], "alternatives": []}, 400, "cannot share"),
        ("/model/parse/stream", None, 400, "openapi.json"),
        ("/model/parse", None, 405, "Not Allowed"),
        ("/nowhere", None, 404, "Not Found"),
    ],
)
def test_a_malformed_request_gets_its_reason_as_json(server, path, body, status, reason):
    reply = server.ask(path, body)
    assert reply.status == status
    assert reason in reply.data["error"]


def test_a_body_saved_with_a_byte_order_mark_is_read(server):
    reply = server.ask("/model/parse", b'\xef\xbb\xbf{\r\n"Text": "turn left"\r\n}\r\n')
    assert reply.data["logical_forms"] == [LEFT]


def test_metrics_count_requests_and_outcomes(server):
    def counts():
        return [
            server.metric("proword_requests_total", route="/model/parse", status="200"),
            server.metric("proword_requests_total", route="unknown", status="404"),
            server.metric("proword_request_seconds_count", route="/model/parse"),
            server.metric("proword_messages_total", outcome="understood"),
            server.metric("proword_messages_total", outcome="declined"),
        ]

    before = counts()
    for text in ("turn left", "turn right", "purple monkeys"):
        server.parse(text)
    server.ask("/purple-monkeys")
    assert [new - old for old, new in zip(before, counts(), strict=True)] == [3, 1, 3, 2, 1]
    assert server.metric("proword_workers") == 1
    assert "monkeys" not in server.ask("/metrics").data


def test_the_openapi_description_fits_what_the_routes_answer(server):
    api = server.ask("/openapi.json").data
    assert api["components"]["schemas"]["Text"]["maxLength"] == 4000
    for path, operations in api["paths"].items():
        ((method, operation),) = operations.items()
        sent = operation.get("requestBody", {}).get("content", {}).get("application/json")
        assert (method == "post") == bool(sent)
        if sent:
            jsonschema.validate(sent["example"], {**api, **sent["schema"]})
        reply = server.ask(path, sent and sent["example"])
        if "101" not in operation["responses"]:
            described = operation["responses"][str(reply.status)]["content"]
            schema = described[reply.headers.get_content_type()]["schema"]
            jsonschema.validate(reply.data, {**api, **schema})
            with pytest.raises(jsonschema.ValidationError):
                jsonschema.validate({}, {**api, **schema})


def test_text_is_logged_only_on_request(server, locked, token):
    server.parse("sail to xanadu")
    server.ask("/model/parse", {"text": "sail", "lists": {"xanadu": []}})
    server.ask("/model/parse?text=xanadu", b"xanadu")
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(b"sail to xanadu\r\n\r\n")
        assert b" 400 " in connection.recv(100)
    assert "xanadu" not in server.log.read_text()

    locked.ask(f"/model/parse?token={token}", {"text": "sail to\nxanadu"})
    assert r'"sail to\nxanadu"' in locked.log.read_text()
    assert token not in locked.log.read_text()


def test_a_failure_is_described_without_the_words_that_it_holds():
    word = "xanadu"
    with pytest.raises(KeyError) as caught:
        {}[word]
    assert word not in describe_failure(caught.value, may_quote=False)
    assert "test_routes.py" in describe_failure(caught.value, may_quote=False)
    assert word in describe_failure(caught.value, may_quote=True)


@pytest.mark.skipif(sys.platform != "linux", reason="It reads each process's memory map.")
def test_serving_loads_no_heavy_library(server):
    server.parse("could you veer to the left")
    processes = [psutil.Process(server.process.pid), *server.workers()]
    files = " ".join(part.path for process in processes for part in process.memory_maps())
    assert "/onnxruntime/" in files
    assert not any(f"/{name}/" in files for name in ("torch", "tensorflow", "sanic", "scipy"))
    assert sum(process.memory_info().rss for process in processes) < 400e6


@pytest.mark.parametrize("fault", ["port", "grammar"])
def test_a_server_that_cannot_start_says_why(server, tmp_path, fault):
    broken = tmp_path / "broken.yml"
    broken.write_text("intents: {go: {sentences: ['go (']}}")
    arguments, reason = {
        "port": ([server.parser, "--port", str(server.port)], "Choose another --port"),
        "grammar": ([broken, "--port", "0"], "broken.yml:1:32: Unbalanced bracket"),
    }[fault]
    command = [sys.executable, "-m", "proword.cli", "serve", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 1
    assert reason in done.stderr
    assert "Traceback" not in done.stderr
