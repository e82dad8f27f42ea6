"""Whatever a grammar says, the parser understands."""

import pytest

from proword.forms import same_forms
from proword.grammar.inputs import read_lists
from proword.grammar.sampling import Sampler

LISTS = {
    "home.yml": {"person": ["Ines", "Mr Okafor"]},
    "atc.yml": {
        "callsign": {"X1": ["Skyline 412"], "X2": ["Harrier 7"]},
        "fix": ["Bolto", "Carmen"],
        "approach": {"I9": ["ILS runway 9"], "R27": ["RNAV runway 27"]},
    },
}


@pytest.mark.parametrize("name", ["robot.yml", "home.yml", "atc.yml", "contact_reports"])
def test_a_canonical_sentence_gives_its_form_and_its_entities(shipped, name):
    parser, lists = shipped(name), LISTS.get(name)
    sampler = Sampler(parser.grammar, seed=0, lists=read_lists(parser.grammar, lists))
    wrong = []
    for sample in (sampler.sample() for _ in range(600)):
        result = parser.parse(sample.text, lists=lists)
        if not same_forms(result.logical_forms, [sample.form]):
            wrong.append((sample.text, result.logical_forms))
        for match in result.matches:
            assert all(match.start <= e.start < e.end <= match.end for e in match.entities)
    # With no callsign before them, digits may pass for the nearest one.
    assert len(wrong) <= (10 if name == "atc.yml" else 0), wrong


@pytest.mark.parametrize("joiner", [" ", " and ", ", then "])
def test_any_number_of_intents_parse_with_or_without_connectives(shipped, joiner):
    parser = shipped("robot.yml")
    sampler = Sampler(parser.grammar, seed=0)
    for count in (2, 3, 5, 30):
        # The same form twice running, with no connective, would be a repeat.
        samples = [sampler.sample(["stop", "move", "photo", "turn"][n % 4]) for n in range(count)]
        result = parser.parse(joiner.join(sample.text for sample in samples))
        assert same_forms(result.logical_forms, [sample.form for sample in samples])


def test_an_infinite_grammar_nests_as_deep_as_the_message(written):
    parser = written("""
intents:
  fetch: {sentences: ["fetch the {thing}"]}
parts:
  thing: {sentences: ["{kind} [inside the {thing:holder}]"]}
lists:
  kind: {values: [key, box, drawer, desk]}
""")
    kinds = ["key", "box", "drawer", "desk"] * 2
    thing = parser.parse("fetch the " + " inside the ".join(kinds)).logical_forms[0]["thing"]
    found = []
    while thing:
        found.append(thing["kind"])
        thing = thing.get("holder")
    assert found == kinds


def test_a_list_of_ten_thousand_values(written):
    parts = (
        "bal cor dun fen gil har jas kel lom mur nex pol quin ros sil tor ulm vex wyn yar zed ost"
    )
    names = [a + b + c for a in parts.split() for b in parts.split() for c in parts.split()]
    values = ", ".join(names[:10_000])
    parser = written(
        "intents: {visit: {sentences: ['visit {town}']}}\n"
        f"lists: {{town: {{values: [{values}]}}}}"
    )
    result = parser.parse(f"please visit {names[9_876]} and then {names[12]}")
    assert [form["town"] for form in result.logical_forms] == [names[9_876], names[12]]
    assert parser.parse("visit london").logical_forms == []
