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
    assert "anchor         1     100.0%     100.0%     100.0%" in report
    assert "1  speed with wrong slots" in report


def test_the_report_as_json(proword, grammar, cases):
    report = json.loads(proword("eval", grammar, cases, "--json").stdout)
    assert (report["accuracy"], report["wrong"], report["false_accepts"]) == (0.5, 1, 1)
    assert [failure["line"] for failure in report["failures"]] == [2, 4]
    assert [each["intent"] for each in report["intents"]] == ["speed", "sail", "anchor"]
    assert {"expected": None, "given": "sail", "forms": 1} in report["confusions"]


def test_a_run_under_the_least_accuracy_fails_after_it_has_reported(proword, grammar, cases):
    page = cases.with_name("report.html")
    done = proword("eval", grammar, cases, "--min-accuracy", "0.51", "--html", page)
    assert done.returncode == 1
    assert done.stderr == "2 of 4 cases are right, which is under the --min-accuracy of 51%.\n"
    assert "set speed 9 knots" in page.read_text("utf-8")
    assert proword("eval", grammar, cases, "--min-accuracy", "50%").returncode == 0


@pytest.mark.parametrize("share", ["90", "nan", "most"])
def test_an_accuracy_that_is_no_share_is_refused(proword, grammar, cases, share):
    assert proword("eval", grammar, cases, "--min-accuracy", share).returncode == 2


def test_the_page_never_replaces_another_file(proword, grammar, cases):
    before = cases.read_text()
    done = proword("eval", grammar, cases, "--html", cases)
    assert (done.returncode, done.stdout, cases.read_text()) == (1, "", before)
