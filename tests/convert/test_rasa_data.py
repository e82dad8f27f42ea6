"""Rasa's NLU data gives a grammar that reads its examples, and new ones like them."""

import pytest
import yaml

from proword import Parser
from proword.convert import convert

TRAVEL = """
version: "3.1"
nlu:
- intent: greet
  examples: |
    - good morning!
    - :)
- intent: book
  metadata: {team: sales}
  examples: |
    - fly from [Oslo]{"entity": "city", "role": "origin"} to [NYC]{"entity": "city", "role": "goal", "value": "New York"}
    - book [two](seats) seats to [Rome](city)
    - book [a couple of](seats:2) seats to [rome](city)
    stray line
    - book [it]{"entity": city}
- intent: visit
  examples:
  - text: |
      tour [Lima][{"entity": "city"}, {"entity": "capital"}] and [Oslo](city)
- intent: greet+book
  examples: |
    - good morning, book [3](seats) seats to [Quito](city)
- intent: faq/luggage
  examples: |
    - how heavy may my bag be (in kg)?
- intent: status
  examples: |
    - where is booking [004711](code)
- synonym: New York
  examples: |
    - the big apple
- synonym: economy
  examples: |
    - coach
- lookup: city
  examples: |
    - Cairo
    - no
- regex: code
  examples: |
    - \\d{6}
responses:
  utter_faq/luggage: [{text: Twenty.}]
"""  # noqa: E501


@pytest.fixture(scope="module")
def travel(tmp_path_factory):
    file = tmp_path_factory.mktemp("travel") / "nlu.yml"
    file.write_text(TRAVEL.lstrip())
    conversion = convert(file)
    return conversion, Parser(conversion.grammar)


@pytest.mark.parametrize(
    ("text", "forms"),
    [
        (
            "fly from Cairo to the big apple",
            [{"intent": "book", "origin": "Cairo", "goal": "New York"}],
        ),
        ("book a couple of seats to nyc", [{"intent": "book", "seats": 2, "city": "New York"}]),
        (
            "good morning, book seven seats to quito",
            [{"intent": "greet"}, {"intent": "book", "seats": 7, "city": "Quito"}],
        ),
        ("tour Rome and Lima", [{"intent": "visit", "city": ["Rome", "Lima"]}]),
        ("how heavy may my bag be in kg", [{"intent": "faq/luggage"}]),
        ("where is booking 091234", [{"intent": "status", "code": "091234"}]),
    ],
)
def test_the_grammar_reads_new_messages(travel, text, forms):
    assert travel[1].parse(text).logical_forms == forms


def test_what_is_lost_is_named_with_its_line(travel):
    expected = [
        (6, "it has no words"),
        (8, "'metadata'"),
        (10, "role 'goal'"),
        (10, "role 'origin'"),
        (11, "'seats' takes any number"),
        (13, "does not start with '-'"),
        (14, "is not JSON"),
        (17, "only its first entity"),
        (19, "'greet+book' is left out"),
        (22, "selects no response"),
        (27, "any string of digits"),
        (31, "synonym 'economy'"),
        (38, "regex 'code'"),
        (41, "'responses'"),
    ]
    notes = travel[0].notes
    assert [note.line for note in notes] == [line for line, _ in expected]
    assert all(words in note.message for note, (_, words) in zip(notes, expected, strict=True))


def test_groups_become_objects(imported):
    conversion = imported("""
        nlu:
        - intent: order
          examples: |
            - bring [red]{"entity": "colour", "group": "1"} [cups]{"entity": "item", "group": "1"} and [blue]{"entity": "colour", "group": "2"} [plates]{"entity": "item", "group": "2"}
            - fetch [green](colour) [bowls](item)
    """)  # noqa: E501
    assert Parser(conversion.grammar).parse("bring blue bowls and red plates").logical_forms == [
        {
            "intent": "order",
            "groups": [{"colour": "blue", "item": "bowls"}, {"colour": "red", "item": "plates"}],
        }
    ]


def test_an_annotation_may_stop_short_of_its_words_end(imported):
    conversion = imported("""
        nlu:
        - intent: wash
          examples: |
            - wash [Ann](owner)'s [cup](item)s
    """)
    assert Parser(conversion.grammar).parse("wash Ann's cups").logical_forms == [
        {"intent": "wash", "owner": "Ann", "item": "cup"}
    ]


def test_names_that_clash_or_cannot_be_written_are_changed_and_named(imported):
    conversion = imported("""
        nlu:
        - intent: city
          examples: |
            - from [Oslo]{"entity": "city", "role": "from"} [noon]{"entity": "hour", "role": "from"}
        - intent: 2 ways+more
          examples: |
            - I mean [this](intent)
    """)
    intents = yaml.safe_load(conversion.text)["intents"]
    assert {name: body["sentences"] for name, body in intents.items()} == {
        "city": "- from {city_2:city_from} {hour:hour_from}\n",
        "_2_ways_more": "- I mean {intent:intent_2}\n",
    }
    assert any("is called '_2_ways_more'" in note.message for note in conversion.notes)


def test_a_project_gives_its_data_folder(folder):
    project = folder(
        {
            "config.yml": "language: en",
            "data/a.yml": "nlu: [{intent: stop, examples: '- halt'}]",
            "data/more/b.yaml": "nlu: [{intent: stop, examples: '- cease'}]",
            "data/rules.yml": "rules: []",
            "data/old.md": "## intent:go",
            "tests/test_nlu.yml": "nlu: [{intent: stop, examples: '- held out'}]",
        }
    )
    conversion = convert(project)
    assert yaml.safe_load(conversion.text)["intents"] == {
        "stop": {"sentences": "- halt\n- cease\n"}
    }
    assert [note.file for note in conversion.notes] == [
        str(project / "data" / name) for name in ("old.md", "rules.yml")
    ]
