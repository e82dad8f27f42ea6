"""Which of a message's projections to accept, and the result that they make."""

from __future__ import annotations

import dataclasses
import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from proword.forms import Match, Problem, Result
from proword.grammar.meaning import entities_of, to_form, unretracted
from proword.language import Message
from proword.projection.clauses import Clause
from proword.projection.options import Options


class Step(NamedTuple):
    """One projection of the `remaining` words of a message."""

    remaining: list[int]
    cosine: float
    clauses: list[Clause]
    covered: list[int]


def conclude(message: Message, steps: Iterable[Step], options: Options) -> Result:
    """Takes steps until one falls under its threshold."""
    accepted: list[Step] = []
    explanation = []
    declined = None
    for step in steps:
        least = options.continuation if accepted else options.threshold
        is_accepted = step.cosine >= least and bool(step.covered)
        explanation += _explain(message, step, least, is_accepted)
        if not is_accepted:
            declined = step
            break
        accepted.append(step)
    return dataclasses.replace(_result(message, accepted, declined), explanation=explanation)


def _result(message: Message, accepted: Sequence[Step], declined: Step | None) -> Result:
    # The clauses of one projection have an order of their own; those of several have none.
    steps = sorted(accepted, key=lambda step: [clause.position for clause in step.clauses])
    clauses = [clause for step in steps for clause in step.clauses]
    clauses = [clauses[index] for index in unretracted([each.meaning.frame for each in clauses])]
    matches = [
        Match(
            clause.canonical,
            clause.cosine,
            *message.span(clause.words[0], clause.words[-1] + 1),
            tuple(entities_of(clause.meaning, group=str(number))),
        )
        for number, clause in enumerate(clauses, start=1)
    ]
    forms = [to_form(clause.meaning) for clause in clauses]
    return Result(message.text, forms, matches, list(_problems(message, accepted, declined)))


def _problems(
    message: Message, accepted: Sequence[Step], declined: Step | None
) -> Iterator[Problem]:
    if not message.words:
        return
    if not accepted:
        span = message.span(0, len(message.words))
        if declined and len(declined.clauses) == 1:
            form = to_form(declined.clauses[0].meaning)
            yield Problem("not_understood", *span, form=form, confidence=declined.cosine)
        else:
            yield Problem("not_understood", *span)
        return
    language = message.language
    idle = language.fillers | language.function_words | language.light_words
    explained = {index for step in accepted for index in step.covered}
    explained.update(i for step in accepted for clause in step.clauses for i in clause.words)
    for is_explained, run in itertools.groupby(range(len(message.words)), explained.__contains__):
        telling = [index for index in run if message.words[index] not in idle]
        if telling and not is_explained:
            yield Problem("not_understood", *message.span(telling[0], telling[-1] + 1))


def _explain(message: Message, step: Step, least: float, is_accepted: bool) -> list[str]:
    def words(indexes: Sequence[int]) -> str:
        return " ".join(message.words[index] for index in indexes)

    canonical = " + ".join(clause.canonical for clause in step.clauses)
    projected = f'"{words(step.remaining)}" projects to "{canonical}" (cosine {step.cosine:.2f})'
    if is_accepted:
        return [projected, f'removed "{words(step.covered)}"']
    return [projected, f"stopped: {f'under {least:g}' if step.covered else 'it covers no word'}"]
