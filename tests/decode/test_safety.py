"""The parser declines, and says why, where a form could be the wrong command."""

import pytest

from proword.grammar.sampling import Sampler


def problems(result):
    return [(p.kind, result.text[p.start : p.end], p.slot) for p in result.problems]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        *(
            ("home.yml", text)
            for text in [
                "don't turn on the fan",
                "turn on everything except the fan",
                "add apples but no eggs to the shopping list",
                "add apples no eggs to the list",
                "remove milk from the shopping list",
                "take eggs off the shopping list",
                "cancel the timer for ten minutes",
                "turn on the fan. actually, never mind",
                "raise the temperature by twelve degrees",
                "add black tea to the shopping list",
                "open the front door",
                "the front door",
                "is the front door locked",
                "did you lock the back door",
                "who turned on the fan",
                "the lights are on",
                "i already turned off the tv",
                "if it gets dark turn on the lights",
                "turn on the fan unless it's cold",
                "lock the front door or the back door",
                "i love the smell of fresh bread",
                "how much is the milk",
                "take the eggs off my list",
            ]
        ),
        *(
            ("robot.yml", text)
            for text in [
                "face southwest",
                "do not stop turning left",
                "face south west",
                "how are you today",
                "can you take a message",
                "it's ninety degrees outside",
                "what is your battery level",
            ]
        ),
        *(
            ("contact_reports", text)
            for text in [
                "i'm ready for the weekend",
                "he drives a truck for a living",
                "what is it",
                "say fuel",
                "thanks, out",
                "nice weather today isn't it",
            ]
        ),
    ],
)
def test_what_is_not_a_request_of_the_grammar_gives_no_form(shipped, name, text):
    assert shipped(name).parse(text).logical_forms == []


@pytest.mark.parametrize(
    ("name", "text", "problem"),
    [
        ("home.yml", "turn the lights", ("missing_slot", "turn the lights", "state")),
        ("home.yml", "turn on the toaster", ("bad_value", "toaster", "device")),
        ("home.yml", "turn on the bathroom lights", ("bad_value", "bathroom", "room")),
        ("home.yml", "set the lights to 120 percent", ("bad_value", "120", "brightness")),
        ("home.yml", "set the temperature to warm", ("bad_value", "warm", "temperature")),
        ("home.yml", "lock the door", ("bad_value", "door", "door")),
        ("robot.yml", "move forward three yards", ("bad_value", "yards", "unit")),
        ("robot.yml", "move sideways two feet", ("bad_value", "sideways", "direction")),
        ("robot.yml", "turn right sevent degrees", ("bad_value", "degrees", "degrees")),
        ("robot.yml", "move forward three", ("missing_slot", "move forward three", "unit")),
        ("contact_reports", "truck bearing 410", ("bad_value", "410", "bearing")),
    ],
)
def test_a_value_is_never_bent_or_defaulted_and_its_slot_is_named(shipped, name, text, problem):
    result = shipped(name).parse(text)
    assert result.logical_forms == []
    assert problem in problems(result)
    assert all(problem[2] not in (each.form or {}) for each in result.problems)


@pytest.mark.parametrize("negation", ["do not", "don't", "never", "please do not", "you must not"])
@pytest.mark.parametrize("name", ["robot.yml", "home.yml"])
def test_no_sentence_survives_a_negation(shipped, name, negation):
    sampler = Sampler(shipped(name).grammar, seed=2)
    for text in (f"{negation} {sampler.sample().text}" for _ in range(30)):
        assert shipped(name).parse(text).logical_forms == [], text


@pytest.mark.parametrize(
    "negation", ["do not", "don't", "never", "unable to", "can't", "not ready to"]
)
def test_nor_where_the_grammar_has_sentences_that_hold_the_negation(shipped, negation):
    parser = shipped("contact_reports")
    sampler = Sampler(parser.grammar, seed=2)
    for intent in ["hold", "move", "say_again", "depart", "hover", "hoist", "descend"] * 4:
        text = f"{negation} {sampler.sample(intent).text}"
        intents = {form["intent"] for form in parser.parse(text).logical_forms}
        assert intents <= {"prohibit", "unable"}, text


@pytest.mark.parametrize(
    ("text", "form"),
    [
        ("unable to climb or hover", {"intent": "hover"}),
        ("do not back up 20 feet", {"intent": "move", "direction": "up", "amount": 20}),
        ("do not lower the swimmer down", {"intent": "move", "direction": "down"}),
        ("no survivors in sight", {"intent": "survivor_in_sight"}),
        ("base this is eagle", {"intent": "call", "from": "base"}),
    ],
)
def test_a_clause_does_not_escape_the_words_before_it(shipped, text, form):
    assert form not in shipped("contact_reports").parse(text).logical_forms


def test_a_negation_reaches_only_its_own_clause(shipped):
    result = shipped("home.yml").parse("do not lock the back door, turn on the fan")
    assert result.logical_forms == [{"intent": "switch", "state": "on", "device": "fan"}]
    assert problems(result) == [("not_understood", "not lock the back door", None)]


def test_sentences_that_differ_only_in_what_was_not_said_are_not_guessed_between(written):
    parser = written("""
intents:
  hall: {sentences: [switch on the ceiling lamp in the hallway]}
  study: {sentences: [switch on the ceiling lamp in the study]}
""")
    assert parser.parse("switch on the ceiling lamp").logical_forms == []
    assert parser.parse("study ceiling lamp on").logical_forms == [{"intent": "study"}]


def test_a_negation_that_the_grammar_has_is_heard_in_other_words(written):
    parser = written("""
intents:
  order:
    sentences: ["a sandwich ((with {filling}+)*; (without {filling:omit}+)*)"]
    many: [filling, omit]
lists:
  filling: {values: [ham, cress, mustard]}
""")
    for words in ("no", "hold the", "leave off the", "but skip the"):
        assert parser.parse(f"a sandwich with ham {words} mustard").logical_forms == [
            {"intent": "order", "filling": ["ham"], "omit": ["mustard"]}
        ]


def test_a_negation_reaches_through_a_list(written):
    parser = written("""
intents:
  order:
    sentences: ["a salad ({item}*; (without {item:omit} (or {item:omit})*)*)"]
    many: [item, omit]
lists:
  item: {values: [ham, cress, mustard]}
""")
    assert parser.parse("a salad without ham, cress or mustard").logical_forms == [
        {"intent": "order", "omit": ["ham", "cress", "mustard"]}
    ]


@pytest.mark.parametrize(
    ("text", "forms"),
    [
        ("move 20 into savings from checking", [{"source": "checking", "target": "savings"}]),
        ("move 20 into savings out of checking", [{"source": "checking", "target": "savings"}]),
        ("send Ines 20 dollars", []),
        ("unlock my card", []),
        ("unpause the payments", []),
        ("open the door", []),
        ("close my savings", []),
    ],
)
def test_resemblance_chooses_no_verb_object_or_direction(written, text, forms):
    parser = written("""
intents:
  transfer: {sentences: ["move {number:_} [from {account:source}] to {account:target}"]}
  pay: {sentences: ["pay {payee} {number} dollars"]}
  request: {sentences: ["request {number} dollars from {payee}"]}
  balance: {sentences: ["what is my {account} balance"]}
  freeze: {sentences: [freeze my card]}
  unfreeze: {sentences: [unfreeze my card]}
  pause: {sentences: [pause the payments]}
  ticket: {sentences: [open the ticket]}
lists:
  account: {values: [checking, savings]}
  payee: {values: [Ines]}
""")
    assert parser.parse(text).logical_forms == [{"intent": "transfer", **form} for form in forms]
