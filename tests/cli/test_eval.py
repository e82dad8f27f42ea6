import json

import pytest


@pytest.fixture
def cases(tmp_path):
    lines = [
        {"text": "drop anchor", "logical_forms": [{"intent": "anchor"}]},
        {"text": "set speed 9 knots", "logical_forms": [{"intent": "speed", "knots": 8}]},
        {"text": "what a lovely poem", "logical_forms": []},
        {"text": "sail to dover", "logical_forms": []},
    ]
    file = tmp_path / "cases.jsonl"
    file.write_text("\n".join(map(json.dumps, lines)))
    return file


def test_the_report_has_scores_and_differences(proword, grammar, cases):
    report = proword("eval", grammar, cases).stdout
    assert f"{cases}:2: 'set speed 9 knots'\n  - speed.knots: 8\n  + speed.knots: 9\n" in report
    assert "Accuracy        50.0%  2 of 4" in report
    assert "False accepts   50.0%  1 of 2" in report
    assert "median" in report


def test_the_report_as_json(proword, grammar, cases):
    report = json.loads(proword("eval", grammar, cases, "--json").stdout)
    assert (report["accuracy"], report["wrong"], report["false_accepts"]) == (0.5, 1, 1)
    assert [failure["line"] for failure in report["failures"]] == [2, 4]
