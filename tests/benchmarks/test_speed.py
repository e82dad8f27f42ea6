"""That the speed tables measure and judge what they say. No test here depends on a time."""

import pytest

from benchmarks.growth import AXES, measure_growth
from benchmarks.report import fill_page
from benchmarks.suites import PAGE
from benchmarks.systems import AVERAGED, DIET, OURS_IN_RASA
from benchmarks.targets import speed_sections


@pytest.mark.parametrize("axis", AXES)
def test_growth_is_timed_on_messages_that_the_parser_mostly_reads(axis):
    point = measure_growth(axis, AXES[axis][1][0], 20)
    assert point["exact"] > 0.5
    assert point["refused"] == 0


def test_each_figure_is_held_to_its_own_target():
    def row(system, suite, median, p99=1):
        scores = {"median_ms": median, "p99_ms": p99}
        return {"system": system, "suite": suite, "scores": scores, "ours": {"median_ms": 1}}

    rows = [
        row(OURS_IN_RASA, "scout", 2.1, p99=9),
        row(DIET, "scout", 6, p99=10),
        row(OURS_IN_RASA, "overnight deep", 3),
        row(DIET, "overnight listed", 4),
        row(AVERAGED, "scout", 49),
    ]
    point = {"axis": "Values", "load_seconds": 1, "exact": 1, "refused": 0}
    speed = {
        "exact": {"scout": {"ours": 0.19, "hassil": 0.1}},
        "files": {"scout": {"library": 1_001, "command": 999, "megabytes": [100, 120]}},
        "starting": {"scout": {"help": 0.1, "parse": 1}, "atc": {"help": 0.1, "parse": 3}},
        "serving": {"scout": 100, "atc": 399},
        "growth": [{**point, "size": 10, "median_ms": 2}, {**point, "size": 20, "median_ms": 5}],
    }
    sections = speed_sections({"rows": rows, "speed": speed})
    verdicts = [line.split("|")[-2].strip(" *") for line in sections["Speed"].splitlines()[2:]]
    assert " ".join(verdicts) == "no yes yes no yes yes no no yes no yes"
    assert " 2.5 |" in sections["Growth"]
    page = fill_page(PAGE.read_text(encoding="utf-8"), sections)
    assert all(text in page for text in sections.values())
