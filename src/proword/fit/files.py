"""A fit from files to a report, for the command and for Rasa."""

from __future__ import annotations

from typing import Any

from proword.cases import read_cases
from proword.errors import InputError, Location
from proword.fit.fitting import fit
from proword.fit.logs import read_logs
from proword.grammar import load_grammar
from proword.parser import Parser

_MAX_LISTED = 20


def fit_files(
    grammar: str, examples: str | None = None, logs: str | None = None, **options: Any
) -> tuple[Parser, list[str]]:
    """The fitted parser, and the lines that tell how it went."""
    cases = read_cases(examples) if examples else []
    outcome = fit(
        load_grammar(grammar), examples=cases, logs=read_logs(logs) if logs else (), **options
    )
    if cases and len(outcome.unusable) == len(cases):
        line, reason = outcome.unusable[0]
        remedy = "No example fits this grammar: check that the two belong together."
        raise InputError(reason, remedy, Location(str(examples), line))
    report = [f"{examples}:{line}: Left out. {reason}" for line, reason in outcome.unusable]
    report += map(str, outcome.checks)
    if outcome.unlearned:
        lines = ", ".join(map(str, outcome.unlearned[:_MAX_LISTED]))
        more = ", ..." * (len(outcome.unlearned) > _MAX_LISTED)
        report.append(
            f"{len(outcome.unlearned)} of {len(cases)} examples still parse wrongly, at lines "
            f"{lines}{more}. Check their forms, or add their wording to the grammar."
        )
    return outcome.parser, report
