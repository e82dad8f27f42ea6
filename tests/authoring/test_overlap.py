import itertools
import random

import pytest

from proword.authoring.check import overlap
from proword.authoring.check.outline import Outline
from proword.grammar import expressions as notation
from proword.grammar import read_grammar

REST = """
parts:
  chain: {sentences: ["{color}", "{color} after {chain:next}"]}
  nest: {sentences: ["core", "around {nest:inner} again"]}
lists:
  color: {values: [red, dark red, green]}
  wine: {values: [red, white]}
  low: {range: [1, 10]}
  high: {range: [11, 99]}
  wide: {range: [5, 50]}
  threes: {range: [10, 20], step: 3}
  fives: {range: [10, 20], step: 5}
  guest: {runtime: true}
  host: {runtime: true}
"""


def findings(*templates, rest=REST):
    intents = "".join(
        f"  i{n}:\n    sentences: |\n      - {template}\n" for n, template in enumerate(templates)
    )
    grammar = read_grammar(f"intents:\n{intents}{rest}")
    return list(overlap.shared_sentences(grammar, Outline(grammar)))


@pytest.mark.parametrize(
    ("one", "other", "shared"),
    [
        ("ring [the] bell", "Ring (a | the) bell!", "ring the bell"),
        ("pick {color}", "pick {wine}", "pick red"),
        ("pick {color}", "pick dark {wine}", "pick dark red"),
        ("row {low}", "row seven", "row 7"),
        ("row {high}", "row {wide}", "row 11"),
        ("row {threes}", "row {fives}", "row 15"),
        ("wait {duration}", "wait {low} minutes", "wait 2 minutes"),
        ("(ring; bell; loud)", "loud bell ring", "loud bell ring"),
        ("(ring; loud*; bell)", "loud ring loud bell loud", "loud ring loud bell loud"),
        ("pick {chain}", "pick green after red after green", "pick green after red after green"),
        ("{nest}", "around around core again again", "around around core again again"),
        ("greet {guest}", "greet [our] {guest:name}", "greet {guest}"),
        ("note {text}", "note [down] {text}", "note {text}"),
        ("don't ring", "do not ring", "do not ring"),
    ],
)
def test_a_shared_sentence_is_shown_with_both_places(one, other, shared):
    [finding] = findings(one, other)
    assert (finding.line, finding.severity) == (7, "error")
    assert finding.cause == f"\"{shared}\" is a sentence of both 'i1' and 'i0' (<grammar>:4)."


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("row {low}", "row {high}"),
        ("row {low}", "row twelve"),
        ("pick {chain} now", "pick {chain} later"),
        ("ring+ bell", "ring* gong"),
        ("greet {guest}", "greet {host}"),
        ("note {text}", "note nothing"),
        ("[ring]", "[bell]"),
    ],
)
def test_intents_that_only_open_alike_pass(one, other):
    assert findings(one, other) == []


def test_a_search_that_cannot_finish_says_how_far_it_got(monkeypatch):
    monkeypatch.setattr(overlap, "_STEPS", 2_000)
    [note] = findings("{nest} now", "{nest} later")
    assert note.severity == "note"
    assert "only on sentences of up to" in note.cause


def test_one_name_in_two_long_lists_is_found():
    names = ["".join(letters) for letters in itertools.product("bdgkmz", "aeiou", repeat=2)]
    people = [f"{name}ro {name}la" for name in names]
    firms = [f"{name}ro {name}tex" for name in names] + [people[500]]
    rest = f"lists:\n  person: {{values: {people}}}\n  firm: {{values: {firms}}}\n"
    [finding] = findings("ring {person}", "ring {firm}", rest=rest)
    assert f'"ring {people[500]}"' in finding.cause


def test_a_long_list_of_numbers_meets_a_range():
    rest = f"lists:\n  room: {{values: {list(range(999))}}}\n  seat: {{range: [700, 2000]}}\n"
    [finding] = findings("ring {room}", "ring {seat}", rest=rest)
    assert '"ring 700"' in finding.cause


def random_template(draw, depth):
    if not depth:
        return draw.choice(["ring", "bell", "loud"])
    shape = draw.choice(["{} {}", "({} | {})", "[{}] {}", "({}; {})", "({})* {}", "({})+ {}"])
    return shape.format(*(random_template(draw, draw.randrange(depth)) for _ in range(2)))


def listed(expression, limit):
    """Every sentence of up to `limit` words, the slow and obvious way."""

    def joined(*parts):
        found = {()}
        for part in parts:
            found = {a + b for a in found for b in part if len(a + b) <= limit}
        return found

    parts = [listed(child, limit) for child in notation.children(expression)]
    match expression:
        case notation.Words(text):
            return {tuple(text.split())}
        case notation.Choice():
            return set().union(*parts)
        case notation.Optional():
            return parts[0] | {()}
        case notation.Repeat(required=required):
            return joined(*parts * required, *[parts[0] | {()}] * limit)
        case notation.AnyOrder():
            return joined(*parts) | joined(*reversed(parts))
    return joined(*parts)


def test_the_search_agrees_with_listing_the_sentences():
    draw, limit, shared_count = random.Random(0), 5, 0
    for _ in range(300):
        templates = [random_template(draw, 3) for _ in range(2)]
        grammar = read_grammar(
            "intents:\n"
            + "".join(f"  i{n}: {{sentences: '{t}'}}\n" for n, t in enumerate(templates))
        )
        one, other = (listed(frame.templates[0], limit) for frame in grammar.intents)
        shared = (one & other) - {()}
        found = [tuple(finding.cause.split('"')[1].split()) for finding in findings(*templates)]
        if shared:
            shared_count += 1
            assert found[0] in shared and len(found[0]) == min(map(len, shared)), templates
        else:
            assert all(len(words) > limit for words in found), templates
    assert 30 < shared_count < 270
