"""The component's output, as `rasa run --enable-api` serves it."""

import pytest

from demo.processes import request_json


def test_parse_data_holds_every_clause(hotel):
    text = "weather in Rome and bring me two towels and one coffee"
    data = hotel.parse(text)
    assert data["logical_forms"] == [
        {"intent": "weather", "city": "Rome"},
        {
            "intent": "room_service",
            "order": [{"count": 2, "item": "towel"}, {"count": 1, "item": "coffee"}],
        },
    ]
    assert [intent["name"] for intent in data["intents"]] == ["weather", "room_service"]
    assert data["intent_ranking"] == [data["intent"]] == data["intents"][:1]
    assert text[data["matches"][0]["start"] : data["matches"][0]["end"]] == "weather in Rome"
    assert data["problems"] == []
    assert [
        (e["entity"], text[e["start"] : e["end"]], e.get("role"), e["group"])
        for e in data["entities"]
    ] == [
        ("city", "Rome", None, "1"),
        ("count", "two", "order", "2.order.1"),
        ("item", "towels", "order", "2.order.1"),
        ("count", "one", "order", "2.order.2"),
        ("item", "coffee", "order", "2.order.2"),
    ]


@pytest.mark.parametrize("text", ["", "   ", "\x00\x1b", "🙂🙂", "天气", "/", "/weather_in_Rome"])
def test_odd_text_is_a_fallback(hotel, text):
    data = hotel.parse(text)
    assert (data["intent"]["name"], data["logical_forms"]) == ("nlu_fallback", [])


def test_an_overlong_message_is_refused_with_its_reason(hotel):
    data = hotel.parse("weather in Rome " * 1000)
    assert (data["intent"]["name"], data["logical_forms"]) == ("nlu_fallback", [])
    assert "the limit is 4,000" in data["error"]


@pytest.mark.parametrize(
    ("metadata", "reason"),
    [
        ({"lists": 3}, "'lists' must map"),
        ({"lists": {"city": ["Bern"]}}, "not a runtime list"),
        ({"lists": {"place": [{}]}}, "wrong shape"),
        ({"now": "soon"}, "ISO date"),
    ],
)
def test_malformed_context_is_refused_with_its_reason(hotel, metadata, reason):
    chat = hotel.conversation()
    assert chat.say("weather in Rome", metadata) == ['I did not act on "weather in Rome".']
    assert reason in chat.latest_parse()["error"]


def test_the_parse_route_carries_no_slots_and_no_metadata(hotel):
    metadata = {"lists": {"place": ["zanzibar wharf"]}}
    for place in ("the museum", "zanzibar wharf"):
        body = {"text": f"get me a taxi to {place}", "metadata": metadata}
        assert request_json(f"{hotel.rasa_url}/model/parse", body)["logical_forms"] == []


def test_the_messages_route_carries_slots_but_no_metadata(hotel):
    url = f"{hotel.rasa_url}/conversations/{hotel.conversation().sender}/messages"
    metadata = {"lists": {"place": ["zanzibar wharf"]}}
    for place, count in (("the museum", 1), ("zanzibar wharf", 0)):
        body = {"text": f"get me a taxi to {place}", "sender": "user", "metadata": metadata}
        assert len(request_json(url, body)["latest_message"]["logical_forms"]) == count


def test_training_and_start_up_print_no_warnings(hotel, trained, hotel_project):
    training = trained(hotel_project).with_name("train.log").read_text()
    start_up = hotel.rasa.log.read_text().partition("Rasa server is up and running")[0]
    assert "Your Rasa model is trained" in training
    # Rasa's validator counts a form's answers and questions as unused.
    lines = [line for line in (training + start_up).splitlines() if "not used in any" not in line]
    assert [line for line in lines if "warning" in line.lower()] == []
