import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from proword.errors import GrammarError
from proword.grammar import read_grammar
from proword.grammar.expressions import (
    AnyOrder,
    Choice,
    Constant,
    Optional,
    Repeat,
    Sequence,
    Slot,
    Words,
)

A, B, C = Words("a"), Words("b"), Words("c")
NUMBER = Slot("number", "number")
RULES = "rules: {pair: a b, either: a | b, run: a+}"


def read(template):
    grammar = read_grammar(f"{RULES}\nintents:\n  go:\n    sentences: [{json.dumps(template)}]")
    (expression,) = grammar.frames["go"].templates
    return expression


@pytest.mark.parametrize(
    ("template", "expression"),
    [
        ("  a \t b ", Words("a b")),
        ("(a | b)", Choice((A, B))),
        ("a | b", Choice((A, B))),
        ("a [b]", Sequence((A, Optional(B)))),
        ("a[b]", Sequence((A, Optional(B)))),
        ("[a | b]", Optional(Choice((A, B)))),
        ("(a | )", Optional(A)),
        ("(a; b; c*)", AnyOrder((A, B, Repeat(C, required=False)))),
        ("(a | b; c)", AnyOrder((Choice((A, B)), C))),
        ("a b+", Sequence((A, Repeat(B, required=True)))),
        ("(a b)+", Repeat(Words("a b"), required=True)),
        ("(a b) +", Repeat(Words("a b"), required=True)),
        (r"a b\)+", Sequence((A, Repeat(Words("b)"), required=True)))),
        ("<pair>*", Repeat(Words("a b"), required=False)),
        ("<run>*", Repeat(Repeat(A, required=True), required=False)),
        ("c <either>", Sequence((C, Choice((A, B))))),
        ("{number}", NUMBER),
        ("{ number : count }", Slot("number", "count")),
        ("({number} | a {number})", Choice((NUMBER, Sequence((A, NUMBER))))),
        (r"c\+\+ \(a\)", Words("c++ (a)")),
    ],
)
def test_each_construct(template, expression):
    assert read(template) == expression


@pytest.mark.parametrize(
    ("written", "value"),
    [("0", 0), ("-2.5", -2.5), ("true", True), ("no", "no"), ("'7'", "7"), ("a b", "a b")],
)
def test_a_constant_is_typed(written, value):
    _, constant = read(f"a {{x={written}}}").items
    assert constant == Constant("x", value)
    assert type(constant.value) is type(value)


@pytest.mark.parametrize(
    "sentences",
    ["|\n      - a\n      - b", "|\n      a\n\n      # c\n      b", "[a, b]", "\n    - a\n    - b"],
)
def test_sentences_as_a_block_or_a_list(sentences):
    grammar = read_grammar(f"intents:\n  go:\n    sentences: {sentences}")
    assert grammar.frames["go"].templates == (A, B)


def test_a_rule_with_several_templates_is_a_choice_and_its_slots_are_its_user_s():
    grammar = read_grammar("""
rules:
  amount: |
    - a
    - {number}
intents:
  go: {sentences: [<amount>+], many: [number]}
""")
    assert grammar.frames["go"].templates == (Repeat(Choice((A, NUMBER)), required=True),)


def written(expression):
    match expression:
        case Words(text):
            return text
        case Optional(item):
            return f"[{written(item)}]"
        case Repeat(item, required):
            return f"({written(item)}){'+' if required else '*'}"
    separator = {Choice: " | ", AnyOrder: "; "}[type(expression)]
    return f"({separator.join(map(written, expression.items))})"


def compounds(inner):
    several = st.lists(inner, min_size=2, max_size=3).map(tuple)
    return (
        several.map(Choice)
        | several.map(AnyOrder)
        | inner.map(Optional)
        | st.builds(Repeat, inner, st.booleans())
    )


@settings(derandomize=True, deadline=None)
@given(st.recursive(st.sampled_from([A, Words("b c")]), compounds, max_leaves=8))
def test_an_expression_written_out_reads_as_itself(expression):
    assert read(written(expression)) == expression


PIECES = [*"()[]{}<>|;*+\\:=#- 'a\u00e9\U0001f44d", "<pair>", "<run>", "{number}", "{x=1}", "{go}"]


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
@example("a\\")
@example("( )*")
def test_any_template_loads_or_is_refused_with_a_caret_on_it(template):
    line = f"      a {template}"
    try:
        grammar = read_grammar(f"{RULES}\nintents:\n  go:\n    sentences: |\n{line}\n")
    except GrammarError as error:
        place = error.location
        assert error.remedy
        assert "never ends" in error.cause or place.source_line == line
        assert not place.source_line[place.column - 1].isspace()
    else:
        assert len(grammar.frames["go"].templates) == 1
