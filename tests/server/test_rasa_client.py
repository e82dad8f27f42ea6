"""Real Rasa, with `nlu: url:` pointed at the server."""

import json
from pathlib import Path

import pytest
from rasa.shared.core.training_data.story_reader.yaml_story_reader import YAMLStoryReader
from rasa.shared.nlu.training_data.message import Message

from demo.assistant import RASA
from demo.processes import HOST, Server, request_json

HOTEL = Path(__file__).parents[2] / "examples" / "hotel"


@pytest.mark.filterwarnings("ignore:Failed to parse arguments")
@pytest.mark.parametrize(
    "text",
    [
        "/restart",
        " /faq/hours ",
        "/go@0.5",
        "/go@7",
        "/go@1.2.3",
        '/go {"to": ["a", "b"], "at": {"x": 1}, "note": null}',
        '/go@.25{"to": "🙂"} and more',
        "/go{to: a}",
        '/go{"to": "a"',
        "/go{}",
    ],
)
def test_a_payload_is_read_as_rasa_reads_it(server, text):
    theirs = YAMLStoryReader.unpack_regex_message(Message({"text": text}), None, "ProwordParser")
    ours = server.parse(text)
    assert {key: ours[key] for key in theirs.data} == theirs.data


def test_a_conversation_runs_on_what_the_server_parsed(start, trained, token, tmp_path):
    # The model's own grammar has no Zagreb, so only the server can have understood it.
    grammar = tmp_path / "hotel.yml"
    grammar.write_text((HOTEL / "grammar.yml").read_text().replace("Lisbon", "Zagreb"))
    server = start("--token", token, parser=grammar)
    endpoints = tmp_path / "endpoints.yml"
    endpoints.write_text(json.dumps({"nlu": {"url": server.url, "token": token}}))

    def arguments(port):
        return [
            *(RASA, "run", "--enable-api", "--connector", "rest", "--model", str(trained(HOTEL))),
            *("--endpoints", str(endpoints), "--interface", HOST, "--port", str(port)),
        ]

    def say(text):
        body = {"sender": "ada", "message": text}
        return [reply["text"] for reply in request_json(f"{rasa.url}/webhooks/rest/webhook", body)]

    rasa = Server("Rasa", HOTEL, {}, tmp_path / "rasa.log", arguments, health="/status")
    try:
        rasa.start()
        assert say("weather in Zagreb and turn off the balcony lights") == [
            "It is sunny in Zagreb.",
            "The balcony lights are off.",
        ]
        assert say('/weather{"city": "Bern"}') == ["It is sunny in Bern."]

        # This route runs no policy, so it shows what a bot without ours would have.
        body = {"sender": "user", "text": "weather in Zagreb and call a porter"}
        tracker = request_json(f"{rasa.url}/conversations/bo/messages", body)
        assert (tracker["slots"]["city"], tracker["slots"]["service"]) == ("Zagreb", None)

        refused = request_json(f"{rasa.url}/model/parse", {"text": "a" * 4001})
        assert refused["intent"]["name"] == "nlu_fallback"
        assert "the limit is 4,000" in refused["error"]
    finally:
        rasa.stop()
        server.stop()
