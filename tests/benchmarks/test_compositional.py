"""The grammars for SCAN and GeoQuery, on model-written lines in their files' shapes."""

import json

from benchmarks import funql, scan
from proword import Parser

QUESTIONS = {
    "name the most populous state that borders utah": "answer ( largest_one ( population_1 ( "
    "state ( next_to_2 ( stateid ( 'utah' ) ) ) ) ) )",
    "where is ogden utah": "answer ( loc_1 ( cityid ( 'ogden', 'ut' ) ) )",
    "list rivers not in utah": "answer ( exclude ( river ( all ), loc_2 ( stateid ( 'utah' ) ) ) )",
}


def test_scans_forms_run_to_their_actions(tmp_path):
    right = "IN: look twice after turn opposite left OUT: I_TURN_LEFT I_TURN_LEFT I_LOOK I_LOOK"
    (tmp_path / "sample.txt").write_text(f"{right}\nIN: run and walk OUT: I_WALK I_RUN\n")
    assert scan.count_right(tmp_path / "sample.txt") == (1, 2)


def test_programs_become_the_forms_that_their_questions_give(tmp_path):
    for part, (question, program) in zip(("train", "dev", "test"), QUESTIONS.items(), strict=True):
        (tmp_path / f"{part}.json").write_text(
            json.dumps({"question": question, "program": program})
        )
    parser = Parser.load(funql.GRAMMAR)
    for part in ("train", "dev", "test"):
        [case] = funql.read_questions(tmp_path, part)
        assert parser.parse(case.text, **case.context).logical_forms == case.logical_forms
