"""In each bad grammar, `^` stands just before the character that the caret must point at."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from proword.errors import GrammarError
from proword.grammar import read_grammar

GO = "intents:\n  go:\n    sentences: [go]\n"


def sentence(template):
    return f"intents:\n  go:\n    sentences: |\n      - caf\u00e9 \U0001f44d\n      - {template}\n"


def listed(definition):
    return f"{GO}lists:\n  x: {definition}\n"


BAD_GRAMMARS = [
    (sentence("go ^{numbr}"), "Unknown name 'numbr'.*Did you mean 'number'"),
    (sentence("go ^<polite>"), "Unknown rule"),
    (f"{GO}rules:\n  unused: go ^{{nowhere}}", "Unknown name 'nowhere'"),
    (sentence("(go) ^(on | off"), r"'\(' is never closed"),
    (sentence("go ^{number"), "'{' is never closed"),
    (sentence("go (on^]"), "cannot close"),
    (sentence("go on^)"), "closes nothing"),
    (sentence("go ^[ ]"), "group is empty"),
    (sentence("go (^* on)"), "nothing to repeat"),
    (sentence("go c+^+"), "nothing to repeat"),
    (sentence("go ^{a:b:c}"), "is not a slot"),
    (sentence("go ^{x=}"), "is not a slot"),
    (sentence("go ^{number:intent}"), "No slot may be called 'intent'"),
    (sentence("go ^{intent=stop}"), "No slot may be called 'intent'"),
    (sentence("go {number} [^{number}]"), r"filled twice.*many: \[number\]"),
    (sentence("go ^{number}+"), "filled twice"),
    (sentence("go ({number:x}; ^{x=1})"), "filled twice"),
    (f"{GO}rules:\n  a: x <b>\n  b: y [^<a>]", "never ends"),
    ("intents:\n  ^go: {sentences: ['go {go}']}", "'go' never ends"),
    (
        "intents:\n  go: {sentences: ['[{go}] {loop}']}\nparts:\n  ^loop: {sentences: ['{loop}']}",
        "'loop' never ends",
    ),
    (f"{GO}  ^go:\n    sentences: [move]", "Duplicate key 'go'.*line 2"),
    (f"{GO}    ^Sentences: [move]", "Duplicate key"),
    (f"{GO}lists:\n  ^go: {{values: [a]}}", "Duplicate name 'go'"),
    (f"{GO}    ^default: {{}}", "Did you mean 'defaults'"),
    (f"{GO}    ^join: ''", "Unknown key 'join'"),
    (f"{GO}    defaults: {{^intent: stop}}", "No slot may be called 'intent'"),
    (f"{GO}    defaults: {{^<<: {{a: 1}}}}", "cannot be a name"),
    (f"{GO}    defaults: {{^count: }}", "is empty"),
    (f"{GO}    many: [^gear]", "not a slot of 'go'"),
    (f"{GO}    retracts: {{keep: [^call]}}", "not an intent"),
    (f"{GO}parts:\n  p: {{sentences: [a], join: ^true}}", "text between"),
    (f"{GO}  ^stop: stop now", "no sentences"),
    (f"{GO}  ^turn left: {{sentences: [a]}}", "cannot be a name"),
    (f"{GO}language: ^tlh", "No language pack"),
    ("^lists: {}", "no intents"),
    ("^- go", "must be a mapping"),
    ("intents:\n  go:\n    sentences:\n      - ^{number}", "not as a template"),
    ("intents:\n  go:\n    sentences: ^>\n      - a\n      - b", "joins these templates"),
    ("intents:\n  go:\n    sentences: ^[a, b\nlists: {}", "still open"),
    ("intents:\n  go:\n    sentences: ^'a\n", "still open"),
    ("intents:\n^\tgo: {}", "tab"),
    (f"language:^\u00a0en\n{GO}", "no-break space"),
    (f"^```yaml\n{GO}```", "Markdown fence"),
    (f"{GO}---\n^{GO}", "second YAML document"),
    (f"{GO}rules: ^*shared", "Unknown alias"),
    (f"{GO}rules: ^!include rules.yml", "Unknown YAML tag"),
    (listed("^[a, b]"), "no 'values' key"),
    (listed("^{values: []}"), "is empty"),
    (listed("{values: [a, ^null]}"), "cannot be null"),
    (listed("{values: [a, ^'']}"), "spoken form is empty"),
    (listed("\n    values: ^a, b"), "commas included"),
    (listed("{runtime: ^yes}"), "true or false"),
    (listed("{type: ^digit}"), "Did you mean 'digits'"),
    (listed("{range: ^[9, 1]}"), "the lower first"),
    (listed("{range: [0, ^.inf]}"), "must be a number"),
    (listed("{range: ^[0, 1e300]}"), "must lie from"),
    (listed("{range: ^[-1, 5], type: ordinal}"), "must lie from 0"),
    (listed("{range: ^[0.2, 0.8]}"), "no whole number"),
    (listed("{values: [a], scale: ^2}"), "does not apply"),
    (listed("{range: [0, 1], scale: ^1/0}"), "A scale"),
    (listed(f"{{range: [0, 1], scale: ^{'9' * 400}/1}}"), "A scale"),
    (listed("{type: letters, length: ^17}"), "from 1 to 16"),
    (listed("{type: time, format: ^HHMM}"), "not a format"),
    (listed("{type: time, format: ^'%Y'}"), "not a format"),
]


@pytest.mark.parametrize(("marked", "message"), BAD_GRAMMARS, ids=[m for _, m in BAD_GRAMMARS])
@pytest.mark.parametrize("start", ["", "\ufeff# \u5317\u4eac\n"], ids=["plain", "marked"])
def test_a_fault_is_named_and_pointed_at(marked, message, start):
    if start and marked.startswith("^```"):
        start = "\ufeff"
    before, _, after = (start + marked).partition("^")
    if start.endswith("\n"):
        message = message.replace("line 2", "line 3")
    with pytest.raises(GrammarError, match=f"(?s){message}") as caught:
        read_grammar({"g.yml": before + after})
    lines = before.removeprefix("\ufeff").split("\n")
    place = caught.value.location
    assert (place.file, place.line, place.column) == ("g.yml", len(lines), len(lines[-1]) + 1)
    assert caught.value.remedy


@pytest.mark.parametrize("character", ["\x00", "\x1b", "\ud800", "\uffff"])
def test_a_character_that_yaml_forbids_is_named_and_not_printed(character):
    with pytest.raises(GrammarError, match=f":4:3: .*U\\+{ord(character):04X}") as caught:
        read_grammar(f"{GO}# {character}")
    assert character not in str(caught.value)


WHOLE = """\
language: en
intents:
  go:
    sentences: |
      - <verb> ({x}; {p}*) [{t}] {fast=true}
    defaults: {count: 1}
    many: [p]
    retracts: {keep: [go]}
parts:
  p: {sentences: ["at {number}"], join: ""}
rules:
  verb: (go | move)
lists:
  x: {values: {a: [b, c]}, range: [0, 9], scale: 1/2, decimals: true}
  t: &t {type: time, format: "%H%M"}
  u: *t
"""
DAMAGE = [*"[]{}:,-|>&*!?'\"#%\n\t\r\x85\u2028\ufeff ", "", "null", "[]", "{}", "---\n", "1e999"]
EDITS = st.tuples(st.integers(0, len(WHOLE)), st.integers(0, 12), st.sampled_from(DAMAGE))


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.lists(EDITS, min_size=1, max_size=3))
def test_a_damaged_grammar_loads_or_is_refused_with_a_place(edits):
    text = WHOLE
    for start, length, damage in edits:
        text = text[:start] + damage + text[start + length :]
    try:
        assert read_grammar(text).intents
    except GrammarError as error:
        assert error.remedy
        assert 1 <= error.location.line <= text.count("\n") + 1
        assert "^" in str(error)
