"""Score a parser on cases: accuracy, rejections, latency, and the failures as differences."""

from __future__ import annotations

import argparse
import dataclasses
import functools
from typing import TYPE_CHECKING, Any

from proword.cli.options import add_parser_arguments, load_parser, print_json

if TYPE_CHECKING:
    from proword.evaluate import Outcome, Scores


def add_arguments(command: argparse.ArgumentParser) -> None:
    add_parser_arguments(command)
    command.add_argument("cases", metavar="CASES", help="JSON Lines of text and logical_forms")
    command.add_argument("--json", action="store_true", help="write the report as one JSON object")
    command.add_argument("--explain", action="store_true", help="show how each failure came about")


def run(arguments: argparse.Namespace) -> None:
    from proword.evaluate import read_cases, run_cases, score

    cases = read_cases(arguments.cases)
    parse = functools.partial(load_parser(arguments).parse, explain=arguments.explain)
    outcomes, failures = [], []
    for outcome in run_cases(parse, cases):
        outcomes.append(outcome)
        if not outcome.is_exact:
            failures.append(_failure(outcome))
            if not arguments.json:
                _print_failure(arguments.cases, failures[-1])
    scores = score(outcomes)
    if arguments.json:
        print_json(
            {"accuracy": scores.accuracy, **dataclasses.asdict(scores), "failures": failures}
        )
    else:
        _print_scores(scores)


def _failure(outcome: Outcome) -> dict[str, Any]:
    from proword.evaluate import differences

    return {
        "line": outcome.case.line,
        "expected": outcome.case.logical_forms,
        "differences": differences(outcome),
        **outcome.result.to_dict(),
    }


def _print_failure(file: str, failure: dict[str, Any]) -> None:
    print(f"{file}:{failure['line']}: {failure['text']!r}")
    for line in failure["differences"]:
        print(f"  {line}")
    for line in failure.get("explanation", ()):
        print(f"  # {line}")
    print()


def _print_scores(scores: Scores) -> None:
    shares = [
        ("Accuracy", scores.exact, scores.cases, "cases with every form right"),
        ("Partial match", scores.partial, scores.cases, "cases with a form right"),
        ("Rejected", scores.rejected, scores.in_scope, "in-scope cases given no form"),
        ("Wrong", scores.wrong, scores.in_scope, "in-scope cases given a wrong form"),
        ("False accepts", scores.false_accepts, scores.out_of_scope, "out-of-scope cases"),
    ]
    if scores.errors:
        shares.append(("Errors", scores.errors, scores.cases, "cases refused as malformed"))
    for label, part, whole, meaning in shares:
        if whole:
            print(f"{label:<14}{part / whole:>7.1%}  {part} of {whole} {meaning}")
    print(f"{'Latency':<14} median {scores.median_ms:.1f} ms, p99 {scores.p99_ms:.1f} ms")
