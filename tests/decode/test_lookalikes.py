"""Messages that hold most of one sentence, and mean another or none."""

import pytest

THEATRE = """
intents:
  level:
    sentences: ["bring {lamp} to {number:level} [percent]", "bring {lamp} to full {level=100}"]
  standby: {sentences: ["stand by {crew} cue {number:cue}"]}
  go: {sentences: ["{crew} cue {number:cue} go"]}
  water: {sentences: ["water the {plant}"]}
  repot: {sentences: ["repot the {plant} in a {size} pot"]}
  fan_on: {sentences: [turn on the fan]}
  alarm: {sentences: [activate the alarm]}
  lights_on: {sentences: ["turn on the [{area}] lights"]}
  lights_off: {sentences: ["turn off the [{area}] lights"]}
lists:
  lamp: {values: [footlights, follow spot]}
  crew: {values: [sound, flys]}
  plant: {values: [cactus, fern]}
  size: {values: [small, large]}
  area: {runtime: true}
"""


@pytest.fixture
def parse(written):
    return lambda text, **more: written(THEATRE).parse(text, lists={"area": ["kitchen"]}, **more)


@pytest.mark.parametrize(
    "text",
    [
        "hold sound cue 12",
        "sound cue 12",
        "bring the footlights down 10 percent",
        "is follow spot at 50",
        "the footlights were at 50 yesterday",
        "turn off the fan",
        "fan off",
        "alarm off",
    ],
)
def test_it_gives_no_form(parse, text):
    assert parse(text).logical_forms == []


@pytest.mark.parametrize(
    ("text", "kind", "slot"),
    [
        ("bring the footlights", "missing_slot", "level"),
        ("repot the cactus", "missing_slot", "size"),
        ("turn off the garden lights", "bad_value", "area"),
    ],
)
def test_the_slot_to_ask_for_is_named(parse, text, kind, slot):
    result = parse(text)
    assert result.logical_forms == []
    assert [(problem.kind, problem.slot) for problem in result.problems] == [(kind, slot)]


def test_a_second_object_never_becomes_another_intent(parse):
    forms = parse("stand by flys cue 14 and sound cue 7").logical_forms
    assert {form["intent"] for form in forms} == {"standby"}


@pytest.mark.parametrize("marker", ["no wait", ", no,", ", sorry,", ", actually", "i mean"])
@pytest.mark.parametrize("area", ["", "kitchen"])
def test_an_order_that_is_reversed_is_not_carried_out(parse, marker, area):
    forms = parse(f"turn on the {area} lights {marker} turn off the {area} lights").logical_forms
    assert [form["intent"] for form in forms] in ([["lights_off"]] + [[]] * bool(area))


def test_an_apology_between_two_orders_reverses_neither(parse):
    forms = parse("turn on the fan, sorry, turn off the lights").logical_forms
    assert forms == [{"intent": "fan_on"}, {"intent": "lights_off"}]


def test_one_is_no_number_after_an_adjective(parse):
    assert parse("a small one", expect="size").logical_forms == [
        {"intent": "inform", "size": "small"}
    ]


PHONE = """
intents:
  hang_up: {sentences: ["hang up [on line {number:line}]"]}
  dial: {sentences: ["[dial] {person}"]}
  wake: {sentences: ["wake me in {duration}"]}
lists:
  person: {values: [the doctor, the plumber]}
"""
HANG_UP, DIAL = {"intent": "hang_up"}, {"intent": "dial", "person": "the doctor"}
WAKE = {"intent": "wake", "duration": 600}


@pytest.mark.parametrize(
    ("text", "forms"),
    [
        ("hang up on the doctor", []),
        ("hang up, the doctor", [HANG_UP, DIAL]),
        ("hang up dial the doctor", [HANG_UP, DIAL]),
        ("hang up on line 2 the doctor", [{**HANG_UP, "line": 2}, DIAL]),
        ("wake me for ten minutes", []),
        ("wake me every ten minutes", []),
        ("wake me after ten minutes", [WAKE]),
        ("in ten minutes wake me for it", [WAKE]),
    ],
)
def test_a_preposition_is_not_passed_over_where_it_changes_the_request(written, text, forms):
    assert written(PHONE).parse(text).logical_forms == forms
