"""The library's front door: results, context and odd input."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from proword import InputError, ModelError, Parser

GRAMMARS = Path(__file__).parents[2] / "grammars"


@pytest.fixture(scope="module")
def parser():
    return Parser.load(GRAMMARS / "contact_reports")


def test_a_result_has_forms_canonical_sentences_and_entities_with_offsets(parser):
    text = "🚁 uh ready to go down to five hundred feet, banana split"
    result = json.loads(json.dumps(parser.parse(text).to_dict()))
    (match,) = result["matches"]
    assert result["logical_forms"] == [
        {"intent": "ready", "action": {"intent": "descend", "altitude": 500}}
    ]
    assert match["canonical"] == "ready to descend to 500"
    assert text[match["start"] : match["end"]] == "ready to go down to five hundred feet"
    assert 0.5 < match["confidence"] <= 1
    start = text.index("five")
    assert match["entities"] == [
        {"entity": "altitude", "value": 500, "start": start, "end": start + 12}
        | {"group": "1.action", "role": "action"}
    ]
    assert result["problems"] == [
        {"kind": "not_understood", "start": text.index("banana"), "end": len(text)}
    ]


def test_a_runtime_list_holds_for_one_message(parser):
    lists = {"place": {"P1": ["north pier"]}}
    arrival = [{"intent": "arrive", "place": "P1"}]
    assert parser.parse("arriving at the north pier", lists=lists).logical_forms == arrival
    assert parser.parse("arriving at the north pier").logical_forms == []


def test_a_bare_answer_fills_the_slot_that_is_expected(parser):
    assert parser.parse("two seven zero", expect="heading").logical_forms == [
        {"intent": "inform", "heading": 270}
    ]
    assert parser.parse("hover", expect="heading").logical_forms == [{"intent": "hover"}]


def test_a_later_transcript_stands_in_for_one_that_makes_no_sense(parser):
    result = parser.parse("the scent of fife under", alternatives=["descend to five hundred"])
    assert result.text == "descend to five hundred"
    assert result.logical_forms == [{"intent": "descend", "altitude": 500}]


def test_transcripts_that_disagree_lower_the_confidence(parser):
    alone = parser.parse("turn left")
    disputed = parser.parse("turn left", alternatives=["turn right"])
    assert disputed.logical_forms == alone.logical_forms
    assert disputed.matches[0].confidence < 0.7 < alone.matches[0].confidence


def test_a_later_transcript_cannot_drop_a_negation(parser):
    assert parser.parse("do not hold position", alternatives=["hold position"]).logical_forms == []


def test_a_declined_form_is_offered_with_its_confidence():
    result = Parser.load(GRAMMARS / "robot.yml", threshold=1).parse("turn left")
    (problem,) = result.problems
    assert (result.logical_forms, problem.form["side"]) == ([], "left")
    assert 0.5 < problem.confidence < 1


def test_an_explanation_has_the_alignment_the_skipped_words_and_the_runner_up(parser):
    lines = "\n".join(parser.parse("contact dusty truck heading 090", explain=True).explanation)
    assert "'truck' -> type = \"truck\"" in lines
    assert "skipped: dusty" in lines
    assert "runner-up" in lines


def test_parse_many_is_lazy_and_in_order(parser):
    texts = iter(["hover", "roger", "wilco"])
    results = parser.parse_many(texts)
    assert next(results).logical_forms == [{"intent": "hover"}]
    assert next(texts) == "roger"
    assert [result.text for result in results] == ["wilco"]


def test_threads_and_history_do_not_change_a_result(parser):
    texts = [f"uh {n} red trucks baring {n * 7} then clime to {n}00 feat" for n in range(1, 25)]
    with ThreadPoolExecutor(4) as pool:
        threaded = list(pool.map(Parser.load(GRAMMARS / "contact_reports").parse, texts))
    assert threaded == [parser.parse(text) for text in reversed(texts)][::-1]


@pytest.mark.parametrize("text", ["", " \n", "🙂🙂", "\x00\x1b", "\ud800", "停止", "truck " * 500])
def test_odd_text_gives_a_result_or_a_clear_refusal(parser, text):
    try:
        assert len(parser.parse(text).logical_forms) <= 1
    except InputError as error:
        assert "shorter pieces" in str(error)


PIECES = (
    "no not and or , . uh correction track 4 four to for red truck remarks ready climb a it's é"
)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES.split()) | st.text(max_size=3), max_size=10))
def test_any_message_has_offsets_inside_it(parser, pieces):
    result = parser.parse(" ".join(pieces), explain=True)
    assert len(result.matches) == len(result.logical_forms)
    entities = [entity for match in result.matches for entity in match.entities]
    for span in [*result.matches, *result.problems, *entities]:
        assert 0 <= span.start < span.end <= len(result.text)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"method": "magic"}, "Choose from: chart, projection"),
        ({"layer": 2}, "no option 'layer'"),
        ({"threshold": 2}, "from 0 to 1"),
        ({"weights": {"a": "b"}}, "Fit the grammar again"),
    ],
)
def test_a_bad_option_is_named(options, message):
    with pytest.raises(ModelError, match=message):
        Parser.load(GRAMMARS / "robot.yml", **options)


def test_a_folder_that_holds_no_encoder_is_named(tmp_path):
    with pytest.raises(ModelError, match="Cannot load the encoder"):
        Parser.load(GRAMMARS / "robot.yml", encoder=str(tmp_path))
