import functools

import numpy as np
import pytest
import torch
import transformers

from proword import InputError, ModelError, Parser
from proword.encoders.layers import LayerEncoder
from proword.evaluate.samples import sample_cases
from proword.grammar import read_grammar

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
FINITE = """
intents:
  sail: {sentences: ["sail [slowly {slow=true}] to {port}"]}
  speed: {sentences: ["set speed {knots} knots"]}
  horn: {sentences: ["sound {number:blasts} blast"]}
  anchor: {sentences: [drop anchor]}
  undo: {sentences: [disregard], retracts: {keep: []}}
lists:
  port: {runtime: true, values: {dover: [dover], oslo: [oslo, norway]}}
  knots: {range: [0, 40]}
"""
RECURSIVE = """
intents:
  fetch: {sentences: ["fetch {thing}"]}
  ready: {sentences: ["ready to {fetch:action}"]}
  note: {sentences: ["write down {text}"]}
parts:
  thing: {sentences: ["{color}* {kind} [inside {thing:within}]"], many: [color]}
lists:
  color: {values: [red, striped]}
  kind: {values: [box, spoon, wardrobe]}
"""
ANCHOR, SPEED = {"intent": "anchor"}, {"intent": "speed", "knots": 25}
SEARCHES = [{}, {"nonterminals": "mask"}, {"search": "linear"}]


@functools.cache
def projection(grammar=FINITE, **options):
    return Parser(read_grammar(grammar), "projection", **{"encoder": ENCODER, **options})


def forms(text, **options):
    return projection(**options).parse(text).logical_forms


@pytest.mark.parametrize("options", SEARCHES, ids=str)
class TestEverySearch:
    def test_the_grammars_own_sentences_give_their_forms(self, options):
        for case in sample_cases(read_grammar(FINITE), 30):
            assert forms(case.text, **options) == case.logical_forms

    def test_reduction_finds_each_intent_in_spoken_order(self, options):
        assert forms("drop the anchor, set speed twenty five knots", **options) == [ANCHOR, SPEED]
        assert forms("set speed twenty five knots, drop the anchor", **options) == [SPEED, ANCHOR]

    def test_runtime_lists_last_for_one_message(self, options):
        parser, calais = projection(**options), [{"intent": "sail", "port": "FR1"}]
        lists = {"port": {"FR1": ["calais"]}}
        assert parser.parse("sail to calais", lists=lists).logical_forms == calais
        assert parser.parse("sail to calais").logical_forms != calais

    def test_a_bare_answer_fills_the_expected_slot(self, options):
        result = projection(**options).parse("twelve", expect="speed.knots")
        assert result.logical_forms == [{"intent": "inform", "knots": 12}]

    @pytest.mark.parametrize("text", ["", "?!", "\U0001f600 \ud800", "what a lovely poem"])
    def test_what_is_far_from_the_grammar_gives_no_form(self, options, text):
        assert forms(text, **options) == []


def test_a_wide_beam_finds_what_listing_finds():
    options = {"threshold": 0, "coverage": 0, "multi_intent": "none"}
    for text in ["head for norway", "go at nine knots", "let the anchor go", "slowly to dover"]:
        listed = projection(search="linear", **options).parse(text).matches
        assert projection(beam=50, **options).parse(text).matches == listed != []


def test_the_meta_grammar_finds_several_intents_in_one_projection():
    result = projection(multi_intent="meta-grammar").parse(
        "drop anchor set speed 25 knots", explain=True
    )
    assert result.logical_forms == [ANCHOR, SPEED]
    assert '"drop anchor + set speed 25 knots"' in result.explanation[0]


def test_the_continuation_threshold_ends_reduction_and_the_rest_is_reported():
    text = "set speed twenty five knots and drop the anchor"
    result = projection(continuation=1).parse(text)
    assert result.logical_forms == [SPEED]
    assert [text[problem.start : problem.end] for problem in result.problems] == ["drop the anchor"]


def test_matches_and_entities_index_the_original_text():
    text = "Um... Set speed Twenty-Five knots!"
    [match] = projection().parse(text).matches
    [entity] = match.entities
    assert match.canonical == "set speed 25 knots"
    assert text[match.start : match.end] == "Set speed Twenty-Five knots"
    assert (entity.entity, text[entity.start : entity.end]) == ("knots", "Twenty-Five")


def test_values_come_from_readings_within_range():
    assert forms("sound a blast") == [{"intent": "horn", "blasts": 1}]
    assert all(form["intent"] != "speed" for form in forms("set speed 90 knots"))


def test_a_later_clause_retracts_an_earlier_one():
    assert forms("drop anchor disregard") == [{"intent": "undo"}]


def test_an_infinite_grammar_gives_nested_forms_and_free_text():
    spoon = {"color": ["red"], "kind": "spoon", "within": {"kind": "wardrobe"}}
    assert forms("ready to fetch red spoon inside wardrobe", grammar=RECURSIVE) == [
        {"intent": "ready", "action": {"intent": "fetch", "thing": spoon}}
    ]
    assert forms("write down Buy milk", grammar=RECURSIVE) == [
        {"intent": "note", "text": "Buy milk"}
    ]


def test_steps_with_no_words_still_end():
    grammar = "intents: {wait: {sentences: ['wait ([up] {more=true})*'], many: [more]}}"
    assert [form["intent"] for form in forms("wait", grammar=grammar)] == ["wait"]


@pytest.mark.parametrize(
    ("grammar", "cause"),
    [
        (RECURSIVE, "it is infinite"),
        (f"intents: {{a: {{sentences: ['{'(x|y) ' * 40}']}}}}", "1,099,511,627,776"),
    ],
    ids=["infinite", "large"],
)
def test_linear_projection_refuses_what_it_cannot_list(grammar, cause):
    with pytest.raises(ModelError, match=f"cannot list this grammar.*{cause}"):
        projection(grammar, search="linear")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"beem": 3}, "no option 'beem'. Did you mean 'beam'"),
        ({"beam": 0}, "from 1 to"),
        ({"layer": 7}, "from 0 to 6"),
        ({"search": "deep"}, "hierarchical, linear"),
        ({"coverage": "high"}, "from 0 to 1"),
        ({"search": "linear", "multi_intent": "meta-grammar"}, "infinite"),
        ({"encoder": "/no/such/folder"}, "Cannot load"),
    ],
)
def test_a_bad_option_is_refused(options, cause):
    with pytest.raises(ModelError, match=cause):
        projection(**options)


def test_a_long_message_is_refused():
    with pytest.raises(InputError, match="101 words"):
        forms("anchor " * 101)


def test_a_saved_model_keeps_its_options_and_its_answers(tmp_path):
    parser = projection(continuation=1)
    parser.save(tmp_path / "model")
    text = "set speed twenty five knots and drop the anchor"
    assert Parser.load(tmp_path / "model").parse(text) == parser.parse(text)


@pytest.mark.parametrize("layer", [0, 2])
def test_the_cut_encoder_gives_the_whole_encoders_layer(layer):
    words = ["unanchored", "ferry"]
    tokens = transformers.AutoTokenizer.from_pretrained(ENCODER)(
        " ".join(words), return_tensors="pt"
    )
    with torch.inference_mode():
        states = transformers.AutoModel.from_pretrained(ENCODER)(
            **tokens, output_hidden_states=True
        )
    expected = states.hidden_states[layer][0, 1:-1].numpy()
    encoder = LayerEncoder(ENCODER, layer)
    padded = encoder.sentences([" ".join(words), "a much longer sentence in the same batch"])[0]
    np.testing.assert_allclose(padded, expected.sum(axis=0), atol=1e-3)
    np.testing.assert_allclose(
        encoder.words(words), [expected[:-1].sum(axis=0), expected[-1]], atol=1e-3
    )
