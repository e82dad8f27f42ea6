"""The ways that people say a grammar's sentences."""

from pathlib import Path

import pytest

from proword.evaluate import read_cases

NOW = "2030-01-02T09:00:00+00:00"
PEOPLE = {"person": {"p1": ["Dr Okafor"], "p2": ["Katherine"]}}
PHOTO = {"intent": "photo"}


def move(distance, direction="forward", unit="foot"):
    return {"intent": "move", "direction": direction, "distance": distance, "unit": unit}


def turn(side, degrees=90):
    return {"intent": "turn", "side": side, "degrees": degrees}


def switch(state, device, **room):
    return {"intent": "switch", "state": state, "device": device, **room}


def remind(time, task, **date):
    return {"intent": "remind", "time": time, "task": task, **date}


@pytest.mark.parametrize(
    ("text", "forms"),
    [
        ("uh could you um move move forward two feet please", [move(2)]),
        ("go backwards a foot", [move(1, "back")]),
        ("three meters ahead", [move(3, unit="meter")]),
        ("move forward for feet", [move(4)]),
        ("mvoe forwrad ten inchse", [move(10, unit="inch")]),
        ("move for ward six feet", [move(6)]),
        ("rotate a hundred and twenty degrees to your left", [turn("left", 120)]),
        ("turn wright forty uh five degrees", [turn("right", 45)]),
        ("turn right forty de five degrees", [turn("right", 45)]),
        ("turn left, no, right", [turn("right")]),
        ("move forward five sorry six feet", [move(6)]),
        ("turn right thirty d de turn left thirty degrees", [turn("left", 30)]),
        ("turn right and take a picture, i mean turn left", [turn("left"), PHOTO]),
        ("snap a photo", [PHOTO]),
        ("stop turning left", [{"intent": "stop"}]),
        ("then turn left then turn left", [turn("left"), turn("left")]),
        ("take a pic", [PHOTO]),
        ("go ahead and move back a foot and a half", [move(1.5, "back")]),
        ("take a picture send image", [PHOTO]),
        ("turn left take a picture turn left take a picture", [turn("left"), PHOTO]),
        ("turn left and turn left", [turn("left"), turn("left")]),
        ("MOVE BACK 2.5 METERS!", [move(2.5, "back", "meter")]),
    ],
)
def test_orders_to_a_robot(shipped, text, forms):
    assert shipped("robot.yml").parse(text).logical_forms == forms


@pytest.mark.parametrize(
    ("text", "forms"),
    [
        ("kitchen lights off", [switch("off", "light", room="kitchen")]),
        ("turn off the fan and the tv", [switch("off", "fan"), switch("off", "tv")]),
        (
            "turn on the kitchen lights and the bedroom fan",
            [switch("on", "light", room="kitchen"), switch("on", "fan", room="bedroom")],
        ),
        ("turn on the fan no wait the tv", [switch("on", "tv")]),
        ("i was wondering if you could turn on the fan", [switch("on", "fan")]),
        ("set the temperature to 22", [{"intent": "heat", "temperature": 22}]),
        ("set the temperature", [{"intent": "heat", "temperature": 20}]),
        ("start a ten minute timer", [{"intent": "timer", "duration": 600}]),
        ("call catherine", [{"intent": "call", "person": "p2"}]),
        ("call doctor okafor", [{"intent": "call", "person": "p1"}]),
        ("add apples, no, eggs to the list", [{"intent": "buy", "item": [{"food": "eggs"}]}]),
        (
            "put a dozen eggs and milk on my list",
            [{"intent": "buy", "item": [{"count": 12, "food": "eggs"}, {"food": "milk"}]}],
        ),
        ("remind me to call Mum at 5pm", [remind("17:00", "call Mum")]),
        ("remind me at 5pm to buy salt and pepper", [remind("17:00", "buy salt and pepper")]),
        (
            "remind me friday at noon to lock the back door and then turn off the tv",
            [remind("12:00", "lock the back door", date="2030-01-04"), switch("off", "tv")],
        ),
        (
            "turn off the fan after five minutes and turn on the tv",
            [{"intent": "later", "delay": 300, "action": switch("off", "fan")}, switch("on", "tv")],
        ),
    ],
)
def test_requests_at_home(shipped, text, forms):
    assert shipped("home.yml").parse(text, lists=PEOPLE, now=NOW).logical_forms == forms


@pytest.mark.parametrize(
    "case", read_cases(Path(__file__).with_name("contact_cases.jsonl")), ids=lambda case: case.text
)
def test_radio_traffic(shipped, case):
    """The cases are model-written and model-labelled."""
    assert shipped("contact_reports").parse(case.text).logical_forms == case.logical_forms


AIRSPACE = {
    "callsign": {"SKY412": ["Skyline 412"], "SKY77": ["Skyline 77"], "HAR9": ["Harrier 9 heavy"]},
    "fix": {"BOLTO": ["Bolto"], "CARMN": ["Carmen"]},
    "approach": {"I9L": ["ILS Runway 9L"], "I9R": ["ILS Runway 9R"]},
}


@pytest.mark.parametrize(
    ("text", "instructions"),
    [
        ("sky lion four twelve direct bowl toe", [{"intent": "direct", "fix": "BOLTO"}]),
        (
            "Skyline four one two, departure, radar contact, maintain one two, twelve thousand",
            [{"intent": "altitude", "feet": 12000}],
        ),
        (
            "skylight 412 climb and maintain nine or thousand expect i l s nine right",
            [
                {"intent": "altitude", "feet": 9000},
                {"intent": "expect_approach", "approach": "I9R"},
            ],
        ),
        ("skyline 412 contact tower one one eight point seven", [{"intent": "contact_tower"}]),
        ("skyline 412 fly heading one eight three", []),
        ("skyline 412 Carmen altimeter two niner niner two", []),
    ],
)
def test_names_are_matched_by_sound_and_asides_give_no_form(shipped, text, instructions):
    address = {"intent": "address", "callsign": "SKY412"}
    assert shipped("atc.yml").parse(text, lists=AIRSPACE).logical_forms == [address, *instructions]
