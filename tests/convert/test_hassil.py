"""HassIL's templates keep their meaning, as HassIL itself reads them."""

import json
import random

import hassil
import pytest
import yaml

from proword import InputError, Parser
from proword.convert import convert
from proword.forms import form_key
from proword.grammar import expressions as notation
from proword.grammar.sampling import Sampler

GARDEN = """
language: en
intents:
  Water:
    data:
      - sentences:
          - "<water> [the] {name} (for {1..60:minutes}( |-)minute[s];[right] now)"
        requires_context: {kind: {value: [bed, pot], slot: true}}
        slots: {mode: timed}
        response: watering
      - sentences: ["<water> everything [{strength}]"]
        slots: {strength: 5, all: true, code: "007"}
  Trim:
    data:
      - sentences: ["(trim|cut) [the] {name} by {drop}[ ]cm"]
        excludes_context: {kind: pot}
  Note:
    data:
      - sentences: ["<water> down {words:note}", "rate it {stars}"]
        expansion_rules: {water: "(jot|write)"}
        lists:
          stars: {range: {from: 0, to: 100, step: 20}}
expansion_rules:
  water: "(water|sprinkle)"
  spare: "unused"
lists:
  name:
    values:
      - {in: "rose[ ]bed[s]", out: roses, context: {kind: bed}}
      - {in: "fern", context: {kind: pot}}
      - {in: "hedge", context: {kind: fence}}
  strength:
    values: [{in: "(gently|softly)", out: 1}, {in: hard, out: 9}]
  drop:
    range: {from: 1, to: 30, multiplier: -1}
  words:
    wildcard: true
skip_words: [please, jeeves]
"""


def one(template, **more):
    return json.dumps({"intents": {"Do": {"data": [{"sentences": [template], **more}]}}})


def sentences(conversion, intent="Do"):
    block = yaml.safe_load(conversion.text)["intents"][intent]["sentences"]
    return [line[2:] for line in block.splitlines() if line.startswith("- ")]


def noted(conversion):
    return [(note.line, note.message) for note in conversion.notes]


@pytest.mark.parametrize(
    ("template", "written"),
    [
        ("the light[s]", "the (light | lights)"),
        ("(un|re)lock it", "(unlock | relock) it"),
        ("day[ ]light", "(daylight | day light)"),
        ("all [[of ](the|my)] pots", "all [[of] (the | my)] pots"),
        ("{n}( |-)hour[s]", "{n} (hour | hours)"),
        ("{n}[([ ]%)| percent]", "{n} [% | percent]"),
        ("what['s| is] up", "(what | what's | what is) up"),
        ("go (up;[right] now)", "go (up; [right] now)"),
        ("{owner}'s keys", "{owner} ['s] keys"),
        ("go (|up)", "go [up]"),
        (r"c++ \(*\) #1", r"c\+\+ #1"),
        ("#1 fan", r"\#1 fan"),
        ("count {n:intent}", "count {n:intent_2}"),
        ("say {n:@echo} {@m}", "say {n:_} {m:_}"),
    ],
)
def test_notation(imported, template, written):
    assert sentences(imported(one(template))) == [written]


def test_a_rule_is_pasted_only_where_it_is_part_of_a_word(imported):
    conversion = imported(one("<pot> and <pot>s", expansion_rules={"pot": "[big] (pot|tub)"}))
    assert sentences(conversion) == ["<pot> and [big] (pots | tubs)"]


def expansions(expression):
    match expression:
        case notation.Words(text):
            return {text}
        case notation.Optional(item):
            return {"", *expansions(item)}
        case notation.Choice(items):
            return set().union(*map(expansions, items))
    texts = {""}
    for item in expression.items:
        texts = {f"{text} {more}".strip() for text in texts for more in expansions(item)}
    return texts


def random_template(chance, depth):
    def piece():
        if not depth or chance.random() < 0.6:
            return chance.choice(["a", "bo", " ", " cu", "di ", "e f"])
        inside = "|".join(random_template(chance, depth - 1) for _ in range(chance.randint(1, 2)))
        return chance.choice(["({})", "[{}]"]).format(inside)

    return "".join(piece() for _ in range(chance.randint(1, 3)))


def test_random_templates_say_what_hassil_says(imported):
    chance = random.Random(0)
    for _ in range(200):
        template = f"go{random_template(chance, 2)}{random_template(chance, 1)}"
        theirs = hassil.sample_expression(hassil.parse_sentence(template).expression)
        (ours,) = imported(one(template)).grammar.frames["Do"].templates
        assert expansions(ours) == {" ".join(text.split()) for text in theirs}, template


def test_hassil_gives_the_same_form_for_each_sampled_sentence(imported):
    intents = hassil.Intents.from_dict(yaml.safe_load(GARDEN))
    sampler = Sampler(imported(GARDEN).grammar)
    for intent in ("Water", "Trim", "Note"):
        for sample in (sampler.sample(intent) for _ in range(30)):
            match = hassil.recognize(sample.text, intents)
            form = {"intent": match.intent.name, **{e.name: e.value for e in match.entities_list}}
            assert form_key(form) == form_key(sample.form), sample.text


def test_the_grammar_parses_several_intents_and_heeds_the_context(imported):
    parser = Parser(imported(GARDEN).grammar)
    result = parser.parse(
        "jeeves, water the rose bed for ten minutes now and cut the hedge by 3 cm"
    )
    assert result.logical_forms == [
        {"intent": "Water", "name": "roses", "kind": "bed", "minutes": 10, "mode": "timed"},
        {"intent": "Trim", "name": "hedge", "drop": -3},
    ]
    assert result.problems == []
    assert parser.parse("cut the fern by 3 cm").logical_forms == []


def test_what_is_lost_is_named_with_its_line(imported):
    assert noted(imported(GARDEN)) == [
        (9, "'response' is not carried over."),
        (24, "'spare' is left out, as no sentence uses it."),
    ]


@pytest.mark.parametrize(
    ("template", "reason"),
    [
        ("go (up", "it lacks a ')'"),
        ("go <nowhere>", "the rule <nowhere> is not defined"),
        ("go <loop>", "the rule <loop> holds itself, or rules nest too deep"),
        ("(a|b;c)", "it mixes '|' and ';' in one bracket"),
        ("?!", "it has no words"),
        ("go {9..1:n}", "the range from 9 to 1 in steps of 1 is empty"),
        ("x" + "(a|b)" * 20, "its cut words have over 2,000 spellings"),
    ],
)
def test_a_sentence_that_cannot_be_carried_does_not_stop_the_others(imported, template, reason):
    conversion = imported(f"""
        expansion_rules:
          loop: "a <loop>"
        intents:
          Do:
            data:
              - sentences:
                  - stop
                  - "{template}"
    """)
    assert sentences(conversion) == ["stop"]
    assert (8, f"This sentence is left out: {reason}.") in noted(conversion)


def test_a_slot_with_two_optional_places_stays_single(imported):
    conversion = imported(one("[{room}] lights [in {room}]"))
    assert sentences(conversion) == ["[{room}] lights", "lights [in {room}]"]
    assert not conversion.grammar.frames["Do"].many


def test_a_slot_that_is_said_twice_is_a_list(imported):
    assert imported(one("mix {paint} [and {paint}]")).grammar.frames["Do"].many == {"paint"}


def test_context_from_the_caller_is_named(imported):
    conversion = imported(one("lights on", requires_context={"area": {"slot": True}}))
    assert noted(conversion) == [
        (1, "The context's 'area' is not checked, and 'area' is not filled from it.")
    ]


def test_values_keep_the_types_that_hassil_gives_them(imported):
    conversion = imported("""
        intents: {Do: {data: [{sentences: ["set {state}"]}]}}
        lists:
          state:
            values:
              - {in: lit, out: on}
              - {in: dark, out: "off"}
              - {in: one, out: 1}
              - {in: uno, out: "1"}
              - {in: big, out: "1e3"}
              - {in: tiny, out: 1.0e-7}
              - "null"
              - "a: b, c"
    """)
    values = [value.value for value in conversion.grammar.lists["state"].values]
    assert repr(values) == repr([True, "off", 1, "1", "1e3", 1e-7, "null", "a: b, c"])


LAYOUT = {
    "intents.yaml": """
        Open:
          slot_combinations:
            by_name: {name_domain_groups: {default: [cover, valve]}}
    """,
    "lists/shared.yaml": "lists: {level: {range: {from: 0, to: 100}}}",
    "rules/en/verbs.yaml": "{language: en, expansion_rules: {set: (set|put)}}",
    "sentences/en/Open/by_name.yaml": """
        language: en
        data:
          - {sentences: ["<set> {name} to {level}"], name_domains: default}
    """,
    "sentences/en/Dim/any.yaml": """
        language: en
        data:
          - {sentences: ["<set> {name} to {level}"], name_domains: [light]}
          - {sentences: ["dim {area}"], inferred_domain: light}
    """,
    "tests/en/Dim/any.yaml": "tests: []",
}


def test_home_assistants_layout(folder):
    conversion = convert(folder(LAYOUT))
    assert conversion.notes == []
    lists = {"name_light": ["globe"], "name_valve": ["sluice"], "area": ["attic"]}
    text = "set sluice to 40 then set globe to 10 then dim attic"
    assert Parser(conversion.grammar).parse(text, lists=lists).logical_forms == [
        {"intent": "Open", "name": "sluice", "level": 40},
        {"intent": "Dim", "name": "globe", "level": 10},
        {"intent": "Dim", "area": "attic", "domain": "light"},
    ]


def test_one_file_of_the_layout_brings_its_rules_and_lists(folder):
    conversion = convert(folder(LAYOUT) / "sentences/en/Open/by_name.yaml")
    assert sentences(conversion, "Open") == ["<set> <cover_valve_name> to {level}"]
    assert conversion.grammar.lists["level"].bounds == (0, 100)


def test_one_language_is_chosen_from_several(folder):
    root = folder(
        {**LAYOUT, "sentences/xx/Dim/any.yaml": "{language: xx, data: [{sentences: [z]}]}"}
    )
    with pytest.raises(InputError, match=r"en, xx\. Choose one with --language"):
        convert(root)
    assert convert(root, language="en").text == convert(root / "sentences" / "en").text
    other = convert(root, language="xx")
    assert sentences(other, "Dim") == ["z"]
    assert any("no language pack for 'xx'" in note.message for note in other.notes)
