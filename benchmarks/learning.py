"""Measures what `fit` learns from examples and logs, and what each of its methods adds."""

from __future__ import annotations

import argparse
import multiprocessing
import os
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks import funql, scan
from benchmarks.cache import cached_training
from benchmarks.measure import ENVIRONMENT
from benchmarks.report import fill_page, table
from benchmarks.suites import PAGE, is_held_out
from proword import Parser
from proword.cli.options import count
from proword.evaluate import Case, Outcome, read_cases, run_cases, score
from proword.fit import fit, read_logs
from proword.fit.teaching import BACK_TRANSLATION, METHODS, TUNING
from proword.grammar import load_grammar

_NOTHING, _EXAMPLES, _LOGS = "The grammar", "Examples", "Logs"
_LISTED, _DEEP = "overnight listed", "overnight deep"


class Trial(NamedTuple):
    """One grammar, fitted to one `source` with at most one method switched off."""

    suite: str
    domain: str
    source: str
    without: str = ""


class _Files(NamedTuple):
    grammar: Path
    scored: list[Case]
    examples: list[Case]
    logs: list[Case]


_Measured = dict[Trial, tuple[list[Outcome], float]]


def _trials(data: Path) -> Iterator[Trial]:
    domains = [folder.name for folder in sorted(data.glob("overnight/*/"))]
    for suite, sources in ((_LISTED, (_EXAMPLES, _LOGS)), (_DEEP, (_LOGS,))):
        yield from (Trial(suite, d, source) for source in (_NOTHING, *sources) for d in domains)
    for split in funql.SPLITS if (data / "geoquery").is_dir() else ():
        yield from (Trial(f"geoquery {split}", split, source) for source in (_NOTHING, _EXAMPLES))
        if split == "standard":
            methods = (method for method in METHODS if method != TUNING)
            yield from (Trial(f"geoquery {split}", split, _EXAMPLES, each) for each in methods)
    # Every third domain, for time's sake.
    for domain in domains[2::3]:
        yield from (Trial(_LISTED, domain, _EXAMPLES, method) for method in METHODS)
        yield Trial(_LISTED, domain, _LOGS, BACK_TRANSLATION)


def _files(data: Path, trial: Trial) -> _Files:
    if trial.suite not in (_LISTED, _DEEP):
        test, train = (
            funql.read_questions(data / "geoquery", part + funql.SPLITS[trial.domain])
            for part in ("test", "train")
        )
        return _Files(funql.GRAMMAR, test, train, [])
    folder, is_deep = data / "overnight" / trial.domain, trial.suite == _DEEP
    return _Files(
        folder / ("deep.yml" if is_deep else "grammar.yml"),
        read_cases(folder / ("dev.deep.jsonl" if is_deep else "dev.jsonl")),
        read_cases(folder / "labelled.jsonl") if trial.source == _EXAMPLES else [],
        read_logs(str(folder / "logs.txt")) if trial.source == _LOGS else [],
    )


def _measure(data: Path, models: Path, trial: Trial) -> tuple[list[Outcome], float]:
    """The outcomes, and the processor seconds of the fit."""
    path, scored, examples, logs = _files(data, trial)
    grammar, seconds = load_grammar(path), 0.0

    def train(folder: Path) -> None:
        without = [trial.without] * bool(trial.without)
        fit(grammar, examples=examples, logs=logs, without=without).parser.save(folder / "model")

    if trial.source != _NOTHING:
        folder, seconds = cached_training(models, "fit", (trial, grammar.fingerprint), train)
        path = folder / "model"
    outcomes = list(run_cases(Parser.load(path).parse, scored))
    print(*filter(None, trial), _exact(outcomes), f"{seconds:.0f} s", sep=", ", file=sys.stderr)
    return outcomes, seconds


def _exact(outcomes: Sequence[Outcome]) -> str:
    return f"{100 * score(outcomes).accuracy:.1f}"


def _pooled(measured: _Measured, trials: Sequence[Trial]) -> list[Outcome]:
    return [outcome for trial in trials for outcome in measured[trial][0]]


def _groups(measured: _Measured) -> dict[Trial, list[Trial]]:
    groups = defaultdict(list)
    for trial in measured:
        groups[trial._replace(domain="")].append(trial)
    return groups


def _results(measured: _Measured) -> str:
    rows = []
    for (suite, _, source, without), trials in _groups(measured).items():
        outcomes = _pooled(measured, trials)
        if not without:
            scores, is_test = score(outcomes), suite not in (_LISTED, _DEEP)
            held_out = [each for each in outcomes if is_test or is_held_out(each.case)]
            rows.append(
                [
                    *(suite, source, scores.cases, _exact(outcomes), _exact(held_out)),
                    f"{100 * scores.wrong / scores.cases:.1f}",
                    f"{scores.calibration_error or 0:.3f}",
                    f"{scores.median_ms:.1f}",
                    f"{max(measured[trial][1] for trial in trials):.0f}",
                ]
            )
    header = ["Suite", "Learns from", "Cases", "Exact", "Held out", "Wrong", "ECE"]
    return table([*header, "Median ms", "Longest fit, s"], rows, labels=2)


def _ablations(measured: _Measured) -> str:
    rows = []
    for (suite, _, source, without), trials in _groups(measured).items():
        if without:
            lesser = _pooled(measured, trials)
            whole = _pooled(measured, [trial._replace(without="") for trial in trials])
            changes = [a.is_exact - b.is_exact for a, b in zip(whole, lesser, strict=True)]
            figures = [len(whole), _exact(whole), _exact(lesser)]
            rows.append([suite, source, without, *figures, changes.count(1), changes.count(-1)])
    header = ["Suite", "Learns from", "Method", "Cases", "With", "Without", "Mends", "Breaks"]
    return table(header, rows, labels=3)


def _recursion(data: Path) -> str:
    counts = {file.stem: scan.count_right(file) for file in sorted(data.glob("scan/*.txt"))}
    rows = [[name, total, f"{100 * right / total:.1f}"] for name, (right, total) in counts.items()]
    return table(["SCAN sample", "Cases", "Exact"], rows)


def main() -> None:
    command = argparse.ArgumentParser(prog="python -m benchmarks.learning", description=__doc__)
    command.add_argument("data", type=Path, metavar="DATA", help="the folder of suites")
    command.add_argument("--workers", type=count, default=2, help="fits at once (default 2)")
    command.add_argument("--models", type=Path, metavar="DIR", help="keep and reuse fits here")
    arguments = command.parse_args()
    os.environ.update(ENVIRONMENT)
    trials, context = list(_trials(arguments.data)), multiprocessing.get_context("spawn")
    with (
        tempfile.TemporaryDirectory() as scratch,
        ProcessPoolExecutor(arguments.workers, mp_context=context) as pool,
    ):
        measure = partial(_measure, arguments.data, arguments.models or Path(scratch))
        measured = dict(zip(trials, pool.map(measure, trials), strict=True))
    sections = {
        "Learning": _results(measured),
        "Methods of learning": _ablations(measured),
        "Recursion": _recursion(arguments.data),
    }
    print(*sections.values(), sep="\n\n")
    PAGE.write_text(fill_page(PAGE.read_text(encoding="utf-8"), sections), encoding="utf-8")


if __name__ == "__main__":
    main()
