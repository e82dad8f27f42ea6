"""Grammars that describe things by their attributes, and long listed sentences."""

import pytest

SHOP = """
intents:
  find: {sentences: ["{things}"]}
parts:
  things:
    sentences: |
      - {name}
      - {attribute} of {name}
      - {kind} [{filter} [and {filter}]]
    many: [filter]
  filter:
    sentences: |
      - that {property}
      - whose {attribute} is [not {negated=true} | {comparison}] {things:value}
      - that {verb} {things:object}
      - that {things:subject} {verb}
      - that has the {extreme} {attribute}
lists:
  kind: {values: [bicycle, supplier]}
  name: {values: [red, blue, 12 kilograms, 500 euros, falcon racer]}
  attribute: {values: [colour, weight, price]}
  property: {values: [is foldable]}
  verb: {values: [replaces]}
  comparison: {values: [smaller than, larger than, at most, at least]}
  extreme: {values: [smallest, largest]}
"""


@pytest.mark.parametrize(
    ("text", "canonical"),
    [
        ("show me red bicycles", "whose colour is red"),
        ("bicycles that are not blue", "whose colour is not blue"),
        ("bicycles heavier than 12 kilograms", "whose weight is larger than 12 kilograms"),
        ("bicycles that cost no more than 500 euros", "whose price is at most 500 euros"),
        ("which bicycle is the cheapest", "that has the smallest price"),
        ("foldable bicycles in blue", "that is foldable and whose colour is blue"),
        ("bicycles with the same colour as falcon racer", "whose colour is colour of falcon racer"),
        (
            "bicycles with a lower price than falcon racer",
            "whose price is smaller than price of falcon racer",
        ),
        ("bicycles replaced by falcon racer", "that falcon racer replaces"),
        ("bicycles replacing falcon racer", "that replaces falcon racer"),
    ],
)
def test_what_a_description_leaves_unsaid_is_understood(written, text, canonical):
    result = written(SHOP).parse(text)
    assert [match.canonical for match in result.matches] == [f"bicycle {canonical}"]


def test_an_implied_value_is_less_sure_and_is_no_entity(written):
    implied = written(SHOP).parse("red bicycles").matches[0]
    said = written(SHOP).parse("bicycle whose colour is red").matches[0]
    assert implied.confidence < said.confidence
    assert [entity.entity for entity in implied.entities] == ["name", "kind"]


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("which trains leave at the same time as the night express", "same"),
        ("when does the night express leave", "time"),
        ("trains with fewer cars than the night express", "fewer"),
        ("trains with no fewer cars than the night express", "at_least"),
    ],
)
def test_a_word_that_a_long_sentence_repeats_is_said_once(written, text, intent):
    parser = written("""
intents:
  time: {sentences: [leaving time of night express]}
  same: {sentences: [train whose leaving time is leaving time of night express]}
  fewer:
    sentences: [train whose number of cars is smaller than number of cars of night express]
  at_least:
    sentences: [train whose number of cars is at least number of cars of night express]
""")
    assert parser.parse(text).logical_forms == [{"intent": intent}]
