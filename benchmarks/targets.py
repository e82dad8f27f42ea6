"""The tables of speed: each figure against its target, and growth."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from benchmarks.load import MAX_GROWTH
from benchmarks.report import Data, amount, table
from benchmarks.suites import OUT_OF_SCOPE
from benchmarks.systems import AVERAGED, DIET, FITTED_IN_RASA, OURS_IN_RASA

_THRICE_DIET = ("scout", "food/pizza", "contact")
# DIET cannot learn the recursive grammars, so they face its time on the same questions.
_DIETS_SUITE = {"overnight deep": "overnight listed"}
_TIMES_PROJECTION, _TIMES_HASSIL = 50, 2
_RATE, _HELP_SECONDS, _PARSE_SECONDS, _MEGABYTES = 1_000, 0.3, 2, 400


class Check(NamedTuple):
    measure: str
    suite: str
    figure: float
    bound: float
    is_floor: bool = False

    @property
    def is_met(self) -> bool:
        return self.figure >= self.bound if self.is_floor else self.figure <= self.bound


def speed_sections(results: Data) -> dict[str, str]:
    checks = [*_against_peers(results["rows"]), *_alone(results["speed"])]
    order = list(dict.fromkeys(check.measure for check in checks))
    checks.sort(key=lambda check: order.index(check.measure))
    lines = (
        [
            measure * (not number),
            check.suite,
            amount(check.figure),
            f"{'≥' if check.is_floor else '≤'} {amount(check.bound)}",
            "yes" if check.is_met else "**no**",
        ]
        for measure, own in itertools.groupby(checks, lambda check: check.measure)
        for number, check in enumerate(own)
    )
    return {
        "Speed": table(["Measure", "Suite", "Proword", "Target", "Met"], lines, labels=2),
        "Growth": _growth(results["speed"]["growth"]),
    }


def _against_peers(rows: list[Data]) -> Iterator[Check]:
    scores = {(row["system"], row["suite"]): row["scores"] for row in rows}
    for (system, suite), ours in scores.items():
        diet = scores.get((DIET, _DIETS_SUITE.get(suite, suite)))
        if diet and system in (OURS_IN_RASA, FITTED_IN_RASA):
            name = f"{suite}, fitted" if system == FITTED_IN_RASA else suite
            median, theirs = ours["median_ms"], diet["median_ms"]
            if suite in _THRICE_DIET:
                yield Check("Median ms in Rasa: a third of DIET's", name, median, theirs / 3)
                yield Check("p99 ms in Rasa: DIET's", name, ours["p99_ms"], diet["p99_ms"])
            else:
                yield Check("Median ms in Rasa: DIET's", name, median, theirs)
    for row in rows:
        if row["system"] == AVERAGED and not row["suite"].startswith(OUT_OF_SCOPE):
            times = row["scores"]["median_ms"] / row["ours"]["median_ms"]
            yield Check("Times as fast as projection", row["suite"], times, _TIMES_PROJECTION, True)


def _alone(speed: Data) -> Iterator[Check]:
    for suite, medians in speed["exact"].items():
        bound = _TIMES_HASSIL * medians["hassil"]
        yield Check("An exact sentence, ms: twice HassIL's", suite, medians["ours"], bound)
    for suite, file in speed["files"].items():
        yield Check("`parse_many`, messages a second", suite, file["library"], _RATE, True)
        yield Check("`proword parse`, lines a second", suite, file["command"], _RATE, True)
        tenth, whole = file["megabytes"]
        yield Check("Its MB: as for a tenth of the file", suite, whole, tenth * (1 + MAX_GROWTH))
    slowest = {
        command: max(speed["starting"].items(), key=lambda pair: pair[1][command])
        for command in ("help", "parse")
    }
    yield Check("`proword --help`, s", "", slowest["help"][1]["help"], _HELP_SECONDS)
    suite, seconds = slowest["parse"]
    yield Check("First parse, s: the slowest", suite, seconds["parse"], _PARSE_SECONDS)
    suite, megabytes = max(speed["serving"].items(), key=lambda pair: pair[1])
    yield Check("`proword serve`, MB: the largest", suite, megabytes, _MEGABYTES)


def _growth(points: list[Data]) -> str:
    lines = []
    for axis, group in itertools.groupby(points, lambda point: point["axis"]):
        own = list(group)
        lines += [
            [
                axis * (point is own[0]),
                f"{point['size']:,}",
                amount(point["median_ms"]),
                f"{point['median_ms'] / own[0]['median_ms']:.1f}",
                amount(point["load_seconds"]),
                f"{100 * point['exact']:.0f}",
                point["refused"],
            ]
            for point in own
        ]
    header = ["What grows", "Size", "Median ms", "Times the first", "Load s", "Exact", "Refused"]
    return table(header, lines)
