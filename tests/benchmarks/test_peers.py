import pytest

from benchmarks.flat import FlatView
from benchmarks.peers.diet_data import read_label, training_data, write_label
from benchmarks.peers.hassil import Hassil
from benchmarks.peers.seq2seq import in_figures, read_forms, write_forms
from benchmarks.suites import ROOT
from proword import ModelError, Result
from proword.evaluate import Case, Outcome
from proword.evaluate.samples import sample_cases
from proword.grammar import load_grammar, read_grammar
from proword.language import load_language

ROBOT = load_grammar(ROOT / "grammars/robot.yml")
NESTED = read_grammar("""
intents:
  order: {sentences: ["[{number:count}] tea with {extra}+"], many: [extra], defaults: {count: 1}}
parts:
  extra: {sentences: ["{food:name}"]}
lists:
  food: {values: [milk, brown sugar]}
""")


def test_hassil_reads_the_grammars_own_sentences():
    peer = Hassil(ROBOT)
    for case in sample_cases(ROBOT, 40, intents=3, joiner="and then"):
        assert peer.parse(case.text).logical_forms == case.logical_forms


def test_hassil_declines_a_grammar_that_it_cannot_express():
    with pytest.raises(ModelError, match="no repeats"):
        Hassil(NESTED)


def test_diets_examples_mark_each_value_with_its_role_and_group():
    examples = training_data(NESTED, 60, {})["rasa_nlu_data"]["common_examples"]
    marked = {
        (entity["entity"], entity["role"], example["text"][entity["start"] : entity["end"]])
        for example in examples
        for entity in example["entities"]
    }
    assert {said for *slot, said in marked if slot == ["food", "extra.name"]} == {
        "milk",
        "brown sugar",
    }
    assert {said.isdigit() for *slot, said in marked if slot == ["number", "count"]} == {
        True,
        False,
    }
    for example in examples:
        groups = {entity["group"] for entity in example["entities"]}
        assert len(groups) == len(read_label(example["intent"]))


def test_diets_labels_keep_repeats():
    assert read_label(write_label(["turn", "move", "turn"])) == ["move", "turn", "turn"]
    assert read_label("nlu_fallback") == []


def test_flat_forms_are_scored_against_nested_ones():
    case = Case("", [{"intent": "order", "count": 1, "extra": [{"name": "milk"}]}])

    def is_right(form):
        return FlatView(NESTED).is_right(Outcome(case, Result("", [form]), 0))

    assert is_right({"intent": "order", "extra.name": ["milk"]})
    assert not is_right({"intent": "order", "extra.name": ["milk"], "count": 2})
    assert not is_right({"intent": "order", "name": "milk"})


def test_the_seq2seq_notation_loses_nothing():
    for case in sample_cases(ROBOT, 20, intents=3):
        assert read_forms(write_forms(case.logical_forms)) == case.logical_forms
    assert in_figures("Turn to forty-five degrees", load_language("en")) == "turn to 45 degrees"
