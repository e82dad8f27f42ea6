"""The hotel bot, on real Rasa and a real action server, over the REST channel."""

import random

import pytest

from demo.processes import request_json

HOW_MANY, WHICH_DAY, WHAT_NAME = "For how many?", "On which day?", "In what name?"
ROME, PARIS, OSLO = (f"It is sunny in {city}." for city in ("Rome", "Paris", "Oslo"))
BOOKED = "A table for 2 on Friday is booked for Ada Park."
LIGHTS = "The balcony lights are on."
CANNOT = "I cannot help with that."
PAIR = "weather in Paris and weather in Rome"
JUNK = "xylophone"


def ignored(text):
    return f'I did not act on "{text}".'


SCENARIOS = {
    "every clause runs in order, with its own entities": [
        (
            "weather in Paris and turn on the balcony lights and weather in Rome",
            [PARIS, LIGHTS, ROME],
        ),
        ("weather in Oslo", [OSLO]),
    ],
    "more clauses than Rasa's limit of ten actions": [
        (" and ".join([PAIR] * 6), [PARIS, ROME] * 6),
        ("weather in Oslo", [OSLO]),
    ],
    "an action reads its own clause": [
        (
            "bring me two towels and call a porter and bring me one coffee and three pillows",
            [
                "On its way: 2 x towel.",
                "Calling the porter.",
                "On its way: 1 x coffee, 3 x pillow.",
            ],
        ),
        ("bring me four pillows", ["On its way: 4 x pillow."]),
    ],
    "bare answers fill a form": [
        ("book a table", [HOW_MANY]),
        ("two", [WHICH_DAY]),
        ("Friday", [WHAT_NAME]),
        ("Ada Park", [BOOKED]),
    ],
    "later clauses wait for the form": [
        ("weather in Paris and book a table for two and weather in Rome", [PARIS, WHICH_DAY]),
        ("Friday", [WHAT_NAME]),
        ("Ada Park", [BOOKED, ROME]),
        ("weather in Oslo", [OSLO]),
    ],
    "a free-text slot does not swallow a request": [
        ("book a table for two on Friday", [WHAT_NAME]),
        ("turn on the balcony lights", [WHAT_NAME]),
        ("weather in Rome", [WHAT_NAME]),
        ("Ada Park", [BOOKED, LIGHTS, ROME]),
    ],
    "an answer is taken from behind a request": [
        ("book a table for two", [WHICH_DAY]),
        ("weather in Rome and make it Friday", [WHAT_NAME]),
        ("Ada Park", [BOOKED, ROME]),
    ],
    "a form never asks for what its first message said": [
        ("book a table for two and call a porter and make it Friday", [WHAT_NAME]),
        ("Ada Park", [BOOKED, "Calling the porter."]),
    ],
    "a form never asks for what a later message said": [
        ("book a table", [HOW_MANY]),
        ("book a table for two and call a porter and make it Friday", [WHAT_NAME]),
        ("Ada Park", [BOOKED, "Calling the porter."]),
    ],
    "a second form waits for the first": [
        ("book a table for two on Friday and get me a taxi to the airport", [WHAT_NAME]),
        ("Ada Park", [BOOKED, "Taxi ordered: airport."]),
    ],
    "an answer waits with the form that it is for": [
        (
            "get me a taxi and book a table for two and call a porter and make it Friday",
            ["Where to?"],
        ),
        ("the airport", ["Taxi ordered: airport.", WHAT_NAME]),
        ("Ada Park", [BOOKED, "Calling the porter."]),
    ],
    "two bookings stay apart": [
        ("book a table for two on Friday and book a table for six", [WHAT_NAME]),
        ("book a table for nine on Monday", [WHAT_NAME]),
        ("Ada Park", [BOOKED, WHICH_DAY]),
        ("Sunday", [WHAT_NAME]),
        ("Bo Lind", ["A table for 6 on Sunday is booked for Bo Lind.", WHAT_NAME]),
        ("Cy Roth", ["A table for 9 on Monday is booked for Cy Roth."]),
    ],
    "an interrupt ends the form and frees the queue": [
        ("book a table for two on Friday and weather in Rome", [WHAT_NAME]),
        ("never mind", ["Cancelled.", ROME]),
        ("book a table", [HOW_MANY]),
    ],
    "an interrupt comes before the answer beside it": [
        ("get me a taxi", ["Where to?"]),
        (
            "get me a taxi to the airport and call a doctor",
            ["Calling the doctor.", "Taxi ordered: airport."],
        ),
    ],
    "a pattern interrupts, and the form resumes": [
        ("book a table for two on Friday", [WHAT_NAME]),
        ("call a porter and call a doctor", ["Calling the doctor.", WHAT_NAME]),
        ("Ada Park", [BOOKED, "Calling the porter."]),
    ],
    "free text beside an interrupt is still the answer": [
        ("book a table for two on Friday", [WHAT_NAME]),
        ("Ada Park, call a doctor", ["Calling the doctor.", BOOKED]),
        ("book a table for two on Friday", [WHAT_NAME]),
        (
            "call a doctor, Will de la Park",
            ["Calling the doctor.", BOOKED.replace("Ada", "Will de la")],
        ),
    ],
    "an action drops what waits": [
        ("book a table and weather in Rome", [HOW_MANY]),
        ("forget everything", ["Cancelled."]),
        ("weather in Oslo", [OSLO]),
    ],
    "a clause that is not understood is named": [
        (f"{JUNK}, weather in Rome", [ignored(JUNK), ROME]),
        (JUNK, [ignored(JUNK)]),
    ],
    "earlier words are no answer to a later question": [
        (f"book a table for two on Friday, {JUNK}", [WHAT_NAME, ignored(JUNK), WHAT_NAME]),
        ("Ada Park", [BOOKED]),
    ],
    "a clause that no rule covers does not stall the rest": [
        ("make it Friday and weather in Rome", [CANNOT, ROME]),
        ("weather in Paris and make it Monday and weather in Oslo", [PARIS, CANNOT, OSLO]),
    ],
    "a whole first message that no rule covers": [
        ("make it Friday and make it Monday", [CANNOT, CANNOT]),
        ("weather in Oslo", [OSLO]),
    ],
    "a missing slot starts the form": [
        ("get me a taxi and weather in Rome", ["Where to?"]),
        ("the opera", ["Taxi ordered: the opera.", ROME]),
    ],
    "an impossible value is asked again, and no old one is used": [
        ('/weather{"city": "Rome", "guests": 5}', [ROME]),
        ("book a table for ninety people on Friday", [HOW_MANY]),
        ("two", [WHAT_NAME]),
        ("Ada Park", [BOOKED]),
    ],
    "an incomplete clause with no form is never carried out": [
        ("turn on the balcony lights", [LIGHTS]),
        ("turn off the lights", [ignored("turn off the lights")]),
    ],
    "a button is one turn": [
        ("weather in Paris and weather in Rome", [PARIS, ROME]),
        ('/weather{"city": "Oslo"}', [OSLO]),
    ],
    "buttons answer, wait and interrupt": [
        ("book a table for two and weather in Rome", [WHICH_DAY]),
        ('/inform{"day": "Friday"}', [WHAT_NAME]),
        ('/weather{"city": "Oslo"}', [WHAT_NAME]),
        ('/call{"service": "doctor"}', ["Calling the doctor.", WHAT_NAME]),
        ("Ada Park", [BOOKED, ROME, OSLO]),
    ],
    "restart forgets the queue": [
        ("book a table and weather in Rome", [HOW_MANY]),
        ("/restart", []),
        ("weather in Oslo", [OSLO]),
    ],
    "a story runs within one message": [
        (
            "my room is too noisy and yes please",
            ["Would you like another room?", "A new key is at the desk."],
        ),
        ("weather in Oslo", [OSLO]),
    ],
    "a story goes on past rules' turns": [
        (
            "weather in Paris and my room is too cold and weather in Rome",
            [PARIS, "Would you like another room?", ROME],
        ),
        ("yes please and weather in Oslo", ["A new key is at the desk.", OSLO]),
    ],
    "the cap names what it leaves out, but keeps an interrupt": [
        (
            f"{PAIR} and " * 6 + "weather in Lisbon and weather in Oslo and call a doctor",
            [
                *[PARIS, ROME] * 6,
                ignored("weather in Lisbon and weather in Oslo"),
                "Calling the doctor.",
            ],
        ),
        ("weather in Oslo", [OSLO]),
    ],
    "a full queue still takes an answer": [
        ("get me a taxi" + f" and {PAIR}" * 5, ["Where to?"]),
        (PAIR, ["Where to?"]),
        ("weather in Oslo", [ignored("weather in Oslo"), "Where to?"]),
        ("the airport", ["Taxi ordered: airport.", *[PARIS, ROME] * 6]),
    ],
}


@pytest.mark.parametrize("name", SCENARIOS)
def test_scenario(hotel, name):
    chat = hotel.conversation()
    for text, replies in SCENARIOS[name]:
        assert chat.say(text) == replies, text


def test_runtime_lists_come_from_slots_and_metadata(hotel):
    chat = hotel.conversation()
    assert chat.say("get me a taxi to the museum") == ["Taxi ordered: the museum."]
    lists = {"lists": {"place": {"P7": ["zanzibar wharf"]}}}
    assert chat.say("get me a taxi to zanzibar wharf", lists) == ["Taxi ordered: P7."]
    assert chat.say("get me a taxi to zanzibar wharf")[0] == "Where to?"


def test_slots_set_before_the_first_message_are_kept(hotel):
    chat = hotel.conversation()
    chat.say("/session_start")
    url = f"{hotel.rasa_url}/conversations/{chat.sender}/tracker/events"
    request_json(url, [{"event": "slot", "name": "nearby_places", "value": ["the zoo"]}])
    assert chat.say(PAIR) == [PARIS, ROME]
    assert chat.say("get me a taxi to the zoo") == ["Taxi ordered: the zoo."]


def test_clauses_left_behind_with_no_form_expire(hotel):
    chat = hotel.conversation()
    assert chat.say("book a table and weather in Rome") == [HOW_MANY]
    url = f"{hotel.rasa_url}/conversations/{chat.sender}/tracker/events"
    request_json(url, [{"event": "active_loop", "name": None}])
    assert chat.say("weather in Oslo") == [OSLO]
    assert chat.say("weather in Paris") == [PARIS]


def test_a_failed_action_does_not_lose_the_other_clauses(hotel):
    chat = hotel.conversation()
    hotel.actions.kill()
    try:
        assert chat.say("bring me two towels and weather in Rome") == [ROME]
    finally:
        hotel.actions.start()
    assert chat.say("weather in Oslo") == [OSLO]


def test_the_queue_survives_a_killed_server(hotel):
    chat = hotel.conversation()
    assert chat.say("weather in Paris and book a table for two and weather in Rome") == [
        PARIS,
        WHICH_DAY,
    ]
    assert chat.say("weather in Oslo") == [WHICH_DAY]
    hotel.rasa.kill()
    hotel.rasa.start()
    assert chat.say("Friday") == [WHAT_NAME]
    assert chat.say("Ada Park") == [BOOKED, ROME, OSLO]
    assert chat.actions().count("utter_weather") == 3


@pytest.mark.parametrize("seed", range(4))
def test_any_mix_of_clauses_runs_each_request_once_and_in_order(hotel, seed):
    requests = {
        "weather in Paris": PARIS,
        "weather in Rome": ROME,
        "turn on the balcony lights": LIGHTS,
        "call a porter": "Calling the porter.",
    }
    others = [
        "book a table",
        "get me a taxi",
        "call a doctor",
        "cancel the booking",
        "make it Friday",
        JUNK,
    ]
    answers = {
        HOW_MANY: "two",
        WHICH_DAY: "Friday",
        WHAT_NAME: "Ada Park",
        "Where to?": "the airport",
    }
    draw, chat = random.Random(seed), hotel.conversation()
    expected, replies = [], []
    for _ in range(4):
        clauses = draw.sample([*requests, *others], 3)
        expected += [requests[clause] for clause in clauses if clause in requests]
        replies += chat.say(". ".join(clauses))
    while (state := chat.tracker())["active_loop"]:
        questions = [event["text"] for event in state["events"] if event.get("text") in answers]
        replies += chat.say(answers[questions[-1]])
        assert len(replies) < 100
    assert [reply for reply in replies if reply in requests.values()] == expected
