"""A fit from files to a report, for the command and for Rasa."""

from __future__ import annotations

from typing import Any

from proword.cases import read_cases
from proword.errors import InputError, Location
from proword.fit.fitting import NothingUsable, fit
from proword.fit.lessons import Unusable
from proword.fit.logs import read_logs, shown_name
from proword.grammar import load_grammar
from proword.parser import Parser

_MAX_LISTED = 20


def fit_files(
    grammar: str, examples: str | None = None, logs: str | None = None, **options: Any
) -> tuple[Parser, list[str]]:
    """The fitted parser, and the lines that tell how it went."""
    cases, messages = read_cases(examples) if examples else [], read_logs(logs) if logs else []
    files = {"examples": str(examples), "logs": shown_name(str(logs))}
    try:
        outcome = fit(load_grammar(grammar), examples=cases, logs=messages, **options)
    except NothingUsable as error:
        place = Location(files[error.source], error.line)
        raise InputError(error.cause, error.remedy, place) from None
    report = [
        *left_out(files["examples"], outcome.unusable),
        *left_out(files["logs"], outcome.unusable_logs, _MAX_LISTED),
        *map(str, outcome.checks),
    ]
    if outcome.unlearned:
        lines = ", ".join(map(str, outcome.unlearned[:_MAX_LISTED]))
        more = ", ..." * (len(outcome.unlearned) > _MAX_LISTED)
        report.append(
            f"{len(outcome.unlearned)} of {len(cases)} examples still parse wrongly, at lines "
            f"{lines}{more}. Check their forms, or add their wording to the grammar."
        )
    return outcome.parser, report


def left_out(file: str, unusable: Unusable, most: int | None = None) -> list[str]:
    lines = [f"{file}:{line}: Left out. {reason}" for line, reason in unusable[:most]]
    more = len(unusable) - len(lines)
    return lines + [f"{file}: {more} more were left out."] * bool(more)
