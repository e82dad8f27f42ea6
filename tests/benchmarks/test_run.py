import dataclasses
import json
import shutil

import pytest

from benchmarks.budgets import QUICK
from benchmarks.cache import cached_settings
from benchmarks.measure import measure_all
from benchmarks.report import fill_page, write_sections
from benchmarks.suites import ROOT, find_domains, folders_not_run, scored_cases, tuning_cases
from benchmarks.summary import compare, summarise
from benchmarks.systems import HassilTemplates, Job, Ours
from benchmarks.tuning import tune_thresholds
from proword.evaluate import Case
from proword.grammar import load_grammar

STOP, PHOTO = {"intent": "stop"}, {"intent": "photo"}


@pytest.fixture
def data(tmp_path):
    """Six cases, of which two are not sentences of the grammar."""
    said = [("stop", STOP), ("take a photo", PHOTO), ("send image", PHOTO)]
    (tmp_path / "data/scout").mkdir(parents=True)
    (tmp_path / "data/poems").mkdir()
    shutil.copy(ROOT / "grammars/robot.yml", tmp_path / "data/scout/grammar.yml")
    lines = (json.dumps({"text": text, "logical_forms": [form]}) for text, form in said * 2)
    (tmp_path / "data/scout/dev.jsonl").write_text("\n".join(lines))
    return tmp_path / "data"


def test_a_run_goes_from_suites_to_the_page(data, tmp_path):
    domains = find_domains(data)
    jobs = [Job(domain, domains, QUICK, tmp_path, tmp_path) for domain in domains]
    measurements = measure_all([Ours(), HassilTemplates()], jobs, 1, tmp_path / "log")
    results = summarise(measurements, domains, QUICK.layers)
    ours, hassil = results["rows"]
    assert (ours["scores"]["exact"], hassil["scores"]["exact"], hassil["ours"]["exact"]) == (
        6,
        4,
        6,
    )
    assert results["ours"][0]["held_out"]["cases"] == 2

    results |= {"not_run": folders_not_run(data), "budget": dataclasses.asdict(QUICK)}
    results |= {"machine": "", "versions": {}, "workers": 1, "minutes": 1}
    sections = write_sections(results)
    assert "66.7 (100.0)" in sections["Side by side"]
    assert "poems" in sections["Not run"]
    assert "exact" not in sections["Where a peer wins"]
    hassil["ours"]["exact"] = 3
    assert (
        "**HassIL** has more exact matches on scout" in write_sections(results)["Where a peer wins"]
    )
    page = fill_page((ROOT / "docs/benchmarks.md").read_text(encoding="utf-8"), sections)
    assert all(text in page for text in sections.values())
    assert fill_page(page, sections) == page


def test_subsets_come_from_the_third_that_is_never_tuned_on(data):
    file = data / "scout/dev.jsonl"
    assert {case.line for case in scored_cases(file, 2)} == {3, 6}
    assert {case.line for case in tuning_cases(file)} == {1, 2, 4, 5}


def test_training_is_done_once_for_each_key(tmp_path):
    assert cached_settings(tmp_path, "a", lambda: {"x": 1})[0] == {"x": 1}
    assert cached_settings(tmp_path, "a", lambda: {"x": 2})[0] == {"x": 1}
    assert cached_settings(tmp_path, "b", lambda: {"x": 2})[0] == {"x": 2}


def test_tuning_follows_the_labels():
    grammar = load_grammar(ROOT / "grammars/robot.yml")

    def threshold(forms):
        cases = [(grammar, [Case("please stop", forms)])]
        return tune_thresholds(cases, {"encoder": "sentence-transformers/all-MiniLM-L6-v2"})[
            "threshold"
        ]

    assert threshold([STOP]) < threshold([])


def test_the_sign_test_looks_only_at_cases_that_differ():
    outcome = compare([(True, False)] * 6 + [(True, True)] * 50)
    assert outcome == {"cases": 56, "favoured": 56, "rival": 50, "p": 2 / 64}
    assert compare([(False, False)])["p"] == 1
