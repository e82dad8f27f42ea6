import copy
import json
import re
from pathlib import Path

import pytest
from jsonschema import Draft7Validator, Draft202012Validator

from proword.authoring.schemas import GRAMMAR_SCHEMA, forms_schema
from proword.errors import GrammarError
from proword.grammar import load_grammar, read_grammar
from proword.grammar.files import read_yaml
from proword.grammar.model import BUILTINS, plain_value
from proword.grammar.sampling import Sampler

ROOT = Path(__file__).parents[2]
FOLDERS = ("grammars", "examples", "benchmarks/written", "src/proword/authoring/starter")
GRAMMAR_FILES = [
    file
    for folder in FOLDERS
    for file in sorted((ROOT / folder).rglob("*.yml"))
    if re.search(r"^ +sentences:", file.read_text("utf-8"), re.MULTILINE)
]
EDITOR_SCHEMA = json.loads(GRAMMAR_SCHEMA.read_text("utf-8"))
EDITOR = Draft7Validator(EDITOR_SCHEMA)
EVERY_KIND = """
intents:
  shelf/stock:
    sentences: |
      - stock {item}+ [in {bin}] [at {time}] [on {date}] [note {text}] [{number:_}]
      - restock {item} {urgent=true}
    many: [item]
    defaults: {bin: none}
  später:
    sentences: ["in {hours} {shelf/stock:action}", "in {hours} {später:action}"]
  chatter: {sentences: [over], ignore: true}
parts:
  item: {sentences: "{dozens:count} {size} [{depth} deep] [{ordinal} {code}] [{label}]"}
  label: {sentences: "{letters} {digits}", join: "-"}
lists:
  bin: {type: digits, length: [2, 4]}
  dozens: {range: [2, 10], step: 2, scale: 12}
  size: {values: [small, 1, true]}
  depth: {range: [0.1, 0.7], decimals: true, scale: -3}
  hours: {type: duration, range: [60, 7200], scale: 1/3600}
  code: {type: letters, length: 2}
"""
RIGHT = {"intent": "shelf/stock", "bin": "07", "item": [{"count": 24, "size": "small"}]}


def validator(grammar):
    schema = forms_schema(grammar)
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def spoilt(form):
    """Forms that differ from this one in a way that no grammar allows."""
    yield {**form, "intent": "no such intent"}
    yield {**form, "no such slot": 1}
    for slot, filler in form.items():
        yield {**form, slot: None}
        yield {**form, slot: filler[0] if isinstance(filler, list) else [filler]}
        if isinstance(filler, dict):
            yield from ({**form, slot: each} for each in spoilt(filler))


@pytest.mark.parametrize("path", [None, "atc.yml", "home.yml", "contact_reports"])
def test_sampled_forms_validate_and_spoilt_ones_do_not(path):
    grammar = load_grammar(ROOT / "grammars" / path) if path else read_grammar(EVERY_KIND)
    lists = {name: (plain_value(7),) for name, each in grammar.lists.items() if each.runtime}
    forms, sampler = validator(grammar), Sampler(grammar, lists=lists)
    for _ in range(60):
        form = sampler.sample().form
        forms.validate(form)
        assert not any(map(forms.is_valid, spoilt(form))), form


@pytest.mark.parametrize(
    ("owner", "slot", "right", "wrong"),
    [
        ("item", "count", 120, 144),
        ("item", "count", 48, 36),
        ("item", "size", True, False),
        ("item", "size", 1, "1"),
        ("item", "depth", -2.1, 0.3),
        ("item", "ordinal", 2, 2.5),
        ("item", "code", "AB", "ab"),
        ("item", "label", "A-1", {"letters": "A"}),
        ("form", "bin", "none", "007"),
        ("form", "time", "23:59", "24:00"),
        ("form", "date", "2030-01-04", "friday"),
        ("form", "urgent", True, False),
        ("form", "item", RIGHT["item"] * 2, []),
        ("form", "item", RIGHT["item"], [{"count": 24}]),
        ("form", "intent", "shelf/stock", "chatter"),
    ],
)
def test_a_slot_takes_only_what_the_grammar_can_give(owner, slot, right, wrong):
    forms, form = validator(read_grammar(EVERY_KIND)), copy.deepcopy(RIGHT)
    target = form["item"][0] if owner == "item" else form
    target[slot] = right
    forms.validate(form)
    target[slot] = wrong
    assert not forms.is_valid(form)


def test_the_command_prints_either_schema(command, project):
    forms = Draft202012Validator(json.loads(command("schema", "grammar.yml")[1]))
    assert forms.is_valid({"intent": "water", "plant": "fern"})
    assert not forms.is_valid({"intent": "sow", "plant": "fern"})
    assert json.loads(command("schema", "--editor")[1]) == EDITOR_SCHEMA
    assert command("schema")[0] == 1


def test_the_editors_schema_takes_every_grammar_here():
    Draft7Validator.check_schema(EDITOR_SCHEMA)
    page = (ROOT / "docs" / "grammar.md").read_text("utf-8")
    texts = [file.read_text("utf-8") for file in GRAMMAR_FILES]
    texts += [EVERY_KIND, *re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)]
    assert len(texts) > 12
    for text in texts:
        EDITOR.validate(read_yaml("grammar.yml", text).plain())


INTENT = "intents: {a: {sentences: b}}\n"
DEFINED = EDITOR_SCHEMA["definitions"]


@pytest.mark.parametrize(
    ("text", "schema"),
    [
        ("odd: 1", EDITOR_SCHEMA),
        ("intents: {a: {odd: 1}}", DEFINED["intent"]),
        (INTENT + "parts: {p: {odd: 1}}", DEFINED["part"]),
        (INTENT + "lists: {l: {odd: 1}}", DEFINED["list"]),
        (
            "intents: {a: {sentences: b, retracts: {odd: 1}}}",
            DEFINED["intent"]["properties"]["retracts"],
        ),
    ],
)
def test_the_editors_schema_has_the_loaders_keys(text, schema):
    with pytest.raises(GrammarError) as caught:
        read_grammar(text)
    keys = caught.value.remedy.partition("The keys here are: ")[2].removesuffix(".").split(", ")
    assert set(keys) == set(schema["properties"])
    assert schema["additionalProperties"] is False


def test_the_editors_schema_has_the_built_ins():
    assert DEFINED["list"]["properties"]["type"]["enum"] == list(BUILTINS)


@pytest.mark.parametrize(
    "text",
    [
        "intents: {a: {many: [b]}}",
        "intents: {two words: {sentences: b}}",
        "intents: {1st: {sentences: b}}",
        "intents: {a: {sentences: [{b: c}]}}",
        "intents: {a: {sentences: b, opens: yes}}",
        INTENT + "lists: {l: [a, b]}",
        INTENT + "lists: {l: {nearest: true}}",
        INTENT + "lists: {l: {range: [1]}}",
        INTENT + "lists: {l: {type: number, step: 5}}",
    ],
)
def test_the_editor_marks_what_the_loader_refuses(text):
    with pytest.raises(GrammarError):
        read_grammar(text)
    assert not EDITOR.is_valid(read_yaml("grammar.yml", text).plain())
