"""A run's results as Markdown, and its place in the docs' page."""

from __future__ import annotations

import itertools
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from benchmarks.suites import OUT_OF_SCOPE
from benchmarks.systems import AVERAGED, DIET, FITTED, FITTED_IN_RASA, OURS, OURS_IN_RASA

Data = dict[str, Any]

_SIGNIFICANCE = 0.05
_NONE = "n/a"


def our_sections(results: Data) -> dict[str, str]:
    return {"Proword": _ours(results["ours"]), "Proword, fitted": _ours(results["fitted"])}


def write_sections(results: Data) -> dict[str, str]:
    rows = results["rows"]
    in_scope = [row for row in rows if not row["suite"].startswith(OUT_OF_SCOPE)]
    return {
        **our_sections(results),
        "Side by side": _side_by_side(in_scope),
        "False accepts": _false_accepts([row for row in rows if row not in in_scope]),
        "Where a peer wins": _defeats(rows),
        "Findings": _findings(results["findings"]),
        "Layers": _layers(results["layers"]),
        "Not run": _not_run(results),
        "This run": _this_run(results),
    }


def fill_page(page: str, sections: dict[str, str]) -> str:
    """Puts each section between its two marks. All else is kept."""
    return re.sub(
        r"(<!-- generated: (.+?) -->\n).*?(<!-- end -->)",
        lambda marked: (
            f"{marked[1]}{sections[marked[2]]}\n{marked[3]}" if marked[2] in sections else marked[0]
        ),
        page,
        flags=re.DOTALL,
    )


def table(header: Sequence[str], rows: Iterable[Sequence[object]], labels: int = 1) -> str:
    """The first `labels` columns are text, and the others figures."""
    cells = [[str(cell) for cell in row] for row in [header, *rows]]
    widths = [max(3, *map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * w if i < labels else "-" * (w - 1) + ":" for i, w in enumerate(widths)])
    justified = (
        [(str.ljust if i < labels else str.rjust)(cell, widths[i]) for i, cell in enumerate(row)]
        for row in cells
    )
    return "\n".join(f"| {' | '.join(row)} |" for row in justified)


def _percent(scores: Data, count: str, whole: str = "cases") -> str:
    return f"{100 * scores[count] / scores[whole]:.1f}" if scores[whole] else _NONE


def amount(value: float) -> str:
    return f"{value:,.{2 if value < 1 else 1 if value < 100 else 0}f}"


def _ours(rows: list[Data]) -> str:
    def columns(scores: Data) -> list[object]:
        error = scores["calibration_error"]
        calibration = _NONE if error is None else f"{error:.3f}"
        return [scores["cases"], _percent(scores, "exact"), calibration]

    header = ["Suite", "Cases", "Exact", "ECE", "Held out", "Exact", "ECE", "Rejected", "Wrong"]
    return table(
        header,
        (
            [row["suite"], *columns(row["whole"]), *columns(row["held_out"])]
            + [_percent(row["whole"], count, "in_scope") for count in ("rejected", "wrong")]
            for row in rows
        ),
    )


def _side_by_side(rows: list[Data]) -> str:
    def line(row: Data) -> list[object]:
        def paired(count: str) -> str:
            if count != "flat" and not row["gives_forms"]:
                return _NONE
            ours = "" if row["system"] == OURS else f" ({_percent(row['ours'], count)})"
            return _percent(row["scores"], count) + ours

        scores = row["scores"]
        costs = [scores["median_ms"], scores["p99_ms"], row["load_seconds"]]
        return [
            row["system"],
            scores["cases"],
            *map(paired, ("exact", "partial", "flat")),
            *map(amount, costs),
            f"{row['training_seconds']:.0f}",
            f"{row['megabytes']:,.0f}",
        ]

    header = ["System", "Cases", "Exact", "Partial", "Intents, entities"]
    header += ["Median ms", "p99 ms", "Load s", "Train s", "MB"]
    return "\n\n".join(
        f"### {suite}\n\n{table(header, map(line, own))}"
        for suite, own in itertools.groupby(rows, lambda row: row["suite"])
    )


def _false_accepts(rows: list[Data]) -> str:
    return table(
        ["Suite", "System", "Cases", "False accepts", "Proword, same cases"],
        (
            [row["suite"], row["system"], row["scores"]["cases"]]
            + [_percent(row[side], "false_accepts") for side in ("scores", "ours")]
            for row in rows
        ),
        labels=2,
    )


def _defeats(rows: list[Data]) -> str:
    by_name = {(row["system"], row["suite"]): row for row in rows}
    suites: dict[tuple[str, str], list[str]] = defaultdict(list)
    for row in rows:
        if row["system"] not in (OURS, FITTED, OURS_IN_RASA, FITTED_IN_RASA):
            for measure in _measures_won(row, by_name):
                suites[row["system"], measure].append(row["suite"])
    lines = [
        f"- **{system}** {measure} on {', '.join(won)}."
        for (system, measure), won in sorted(suites.items())
    ]
    return "\n".join(lines) or "No peer beat Proword on any measure in this run."


def _measures_won(row: Data, by_name: dict[tuple[str, str], Data]) -> Iterator[str]:
    theirs, ours = row["scores"], row["ours"]
    if row["suite"].startswith(OUT_OF_SCOPE):
        if theirs["false_accepts"] < ours["false_accepts"]:
            yield "has fewer false accepts"
        return
    gains = {"flat": "gets more intents and entities right"}
    if row["gives_forms"]:
        gains |= {"exact": "has more exact matches", "partial": "has more partial matches"}
    yield from (wording for count, wording in gains.items() if theirs[count] > ours[count])
    our_row = by_name[OURS, row["suite"]]
    if row["system"] == DIET and (OURS_IN_RASA, row["suite"]) in by_name:
        our_row = by_name[OURS_IN_RASA, row["suite"]]
        ours = our_row["scores"]
    times = {"median_ms": "has a lower median latency", "p99_ms": "has a lower p99 latency"}
    yield from (wording for name, wording in times.items() if theirs[name] < ours[name])
    costs = {"load_seconds": "loads sooner", "megabytes": "needs less memory"}
    yield from (wording for name, wording in costs.items() if row[name] < our_row[name])


def _findings(findings: list[Data]) -> str:
    def verdict(finding: Data) -> str:
        if finding["p"] >= _SIGNIFICANCE:
            return "Not reproduced: no clear difference"
        is_held = finding["favoured"] > finding["rival"]
        return "**Reproduced**" if is_held else "Not reproduced: the reverse holds"

    return table(
        ["The paper's finding", "Suite", "Here", "Cases", "First", "Second", "p"],
        (
            [each["claim"], each["suite"], verdict(each), each["cases"]]
            + [_percent(each, side) for side in ("favoured", "rival")]
            + ["<0.001" if each["p"] < 0.001 else f"{each['p']:.3f}"]
            for each in findings
        ),
        labels=3,
    )


def _layers(points: list[Data]) -> str:
    layers = sorted({point["layer"] for point in points})
    return table(
        ["Exact match at layer", *map(str, layers)],
        (
            [suite, *(_percent(point, "exact") for point in own)]
            for suite, own in itertools.groupby(points, lambda point: point["suite"])
        ),
    )


def _not_run(results: Data) -> str:
    suites: dict[tuple[str, str], list[str]] = defaultdict(list)
    for system, suite, reason in results["refusals"]:
        suites[system, reason].append(suite)
    lines = [[", ".join(own), system, reason] for (system, reason), own in suites.items()]
    lines += [[folder, "All", reason] for folder, reason in results["not_run"].items()]
    return table(["Suite", "System", "Why"], lines, labels=3)


def _this_run(results: Data) -> str:
    budget = results["budget"]
    lines = [
        ["Machine", f"{results['machine']}; {results['workers']} system(s) at a time"],
        ["Software", ", ".join(map(" ".join, results["versions"].items()))],
        ["Duration", f"{results['minutes']:.0f} minutes"],
        ["DIET", "{messages} messages, {epochs} epochs, batch {batch}".format(**budget["diet"])],
        ["BART", "{model}, {steps} steps of {batch}, Adam at {rate}".format(**budget["seq2seq"])],
        ["DIET's tuning cases, for each grammar", _pairs(budget["diet_tuning"])],
        ["Projection's tuning cases, for each grammar", _pairs(budget["tuning"])],
    ]
    lines += [
        [f"Projection on {row['suite']}", _pairs(row["settings"])]
        for row in results["rows"]
        if row["system"] == AVERAGED and not row["suite"].startswith(OUT_OF_SCOPE)
    ]
    return table(["Setting", "Value"], lines, labels=2)


def _pairs(figures: dict[str, float]) -> str:
    return ", ".join(f"{name or 'others'} {figure:g}" for name, figure in figures.items())
