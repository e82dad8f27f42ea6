"""Score a parser on cases: accuracy, each intent, confusions, latency, and the failures."""

from __future__ import annotations

import argparse
import dataclasses
import functools
import math
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from proword.cli.options import add_parser_arguments, load_parser, print_json
from proword.errors import ProwordError
from proword.forms import ANSWER_INTENT

if TYPE_CHECKING:
    from proword.evaluate import Case, Confusion, IntentScores, Outcome, Scores
    from proword.grammar import Grammar

_LISTED_INTENTS, _LISTED_CONFUSIONS = 30, 10


def add_arguments(command: argparse.ArgumentParser) -> None:
    add_parser_arguments(command)
    command.add_argument("cases", metavar="CASES", help="JSON Lines of text and logical_forms")
    command.add_argument("--json", action="store_true", help="write the report as one JSON object")
    command.add_argument("--explain", action="store_true", help="show how each failure came about")
    command.add_argument("--html", type=Path, metavar="FILE", help="also write a page with plots")
    command.add_argument(
        "--min-accuracy", type=_share, metavar="N", help="fail under this accuracy: 0.9, or 90%%"
    )


def run(arguments: argparse.Namespace) -> None:
    from proword.evaluate import confusions, read_cases, run_cases, score, score_intents
    from proword.evaluate.report import check_target, write_report

    cases = read_cases(arguments.cases)
    if arguments.html:
        check_target(arguments.html)
    parser = load_parser(arguments)
    _report_unknown_intents(arguments.cases, cases, parser.grammar)
    parse = functools.partial(parser.parse, explain=arguments.explain)
    outcomes, failures = [], []
    for outcome in run_cases(parse, cases):
        outcomes.append(outcome)
        if not outcome.is_exact:
            failures.append(_failure(outcome))
            if not arguments.json:
                _print_failure(arguments.cases, failures[-1])
    scores, intents, confused = score(outcomes), score_intents(outcomes), confusions(outcomes)
    if arguments.json:
        print_json(
            {
                "accuracy": scores.accuracy,
                **dataclasses.asdict(scores),
                "intents": [each.to_dict() for each in intents],
                "confusions": [each._asdict() for each in confused],
                "failures": failures,
            }
        )
    else:
        _print_intents(intents)
        _print_confusions(confused)
        _print_scores(scores)
    if arguments.html:
        write_report(arguments.html, outcomes, arguments.parser, arguments.cases)
    if scores.accuracy < (arguments.min_accuracy or 0):
        raise ProwordError(
            f"{scores.exact} of {scores.cases} cases are right, which is under the "
            f"--min-accuracy of {100 * arguments.min_accuracy:g}%."
        )


def _share(text: str) -> float:
    try:
        # Not a division by 100, whose rounding could fail a run that is exactly at the mark.
        share = float(text.replace("%", "e-2"))
    except ValueError:
        share = math.nan
    if not 0 <= share <= 1:
        raise argparse.ArgumentTypeError(f"'{text}' is not a share, such as 0.9 or 90%")
    return share


def _report_unknown_intents(file: str, cases: Sequence[Case], grammar: Grammar) -> None:
    """Such cases still count, as failures: they may be for an intent that is yet to be written."""
    known = {frame.name for frame in grammar.intents} | {ANSWER_INTENT}
    for case in cases:
        for intent in (str(form["intent"]) for form in case.logical_forms):
            if intent not in known:
                known.add(intent)
                cause = f"The grammar has no intent '{intent}', so its cases cannot pass."
                print(f"{file}:{case.line}: {cause}", file=sys.stderr)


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


def _print_intents(intents: Sequence[IntentScores]) -> None:
    if not intents:
        return
    listed = intents[:_LISTED_INTENTS]
    width = max(len("Intent"), *(len(each.intent) for each in listed))
    print(f"{'Intent':<{width}}  Expected  Precision     Recall         F1")
    for each in listed:
        shares = ("-" if s is None else f"{s:.1%}" for s in (each.precision, each.recall, each.f1))
        print(f"{each.intent:<{width}}{each.expected:>10}", *(f"{s:>10}" for s in shares))
    _print_rest(len(intents) - len(listed))


def _print_confusions(confusions: Sequence[Confusion]) -> None:
    if confusions:
        print("Confusions")
        for confusion in confusions[:_LISTED_CONFUSIONS]:
            print(f"{confusion.forms:>6}  {confusion.description}")
        _print_rest(len(confusions) - _LISTED_CONFUSIONS)


def _print_rest(count: int) -> None:
    print(f"and {count} more, which --json lists\n" if count > 0 else "")


def _print_scores(scores: Scores) -> None:
    for label, part, whole, meaning in scores.shares():
        print(f"{label:<14}{part / whole:>7.1%}  {part} of {whole} {meaning}")
    print(
        f"{'Latency':<14} median {scores.median_ms:.1f} ms, p99 {scores.p99_ms:.1f} ms", flush=True
    )
