"""Chooses the projection baseline's three thresholds on tuning cases."""

from __future__ import annotations

import dataclasses
import itertools
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from proword.evaluate import Case, Outcome
from proword.grammar import Grammar
from proword.grammar.inputs import read_context
from proword.language import Message, load_language
from proword.projection import Projection
from proword.projection.options import Options
from proword.projection.steps import Step, conclude

COVERAGES = (0.5, 0.7)
THRESHOLDS = (0, 0.4, 0.45, 0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8)
CONTINUATIONS = (0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9, 1)


def tune_thresholds(
    cases: Iterable[tuple[Grammar, Sequence[Case]]], options: Mapping[str, object] = {}
) -> dict[str, float]:
    """The most exact matches win, then the most partial ones, then the nearest to the defaults."""
    exact: Counter[Options] = Counter()
    partial: Counter[Options] = Counter()
    for (grammar, own_cases), coverage in itertools.product(cases, COVERAGES):
        method = Projection(grammar, {**options, "coverage": coverage})
        for case in own_cases:
            for setting, outcome in _outcomes(method, grammar, case):
                exact[setting] += outcome.is_exact
                partial[setting] += outcome.is_partial

    def distance(setting: Options) -> float:
        return sum(abs(value - getattr(Options, name)) for name, value in _tuned(setting).items())

    return _tuned(max(exact, key=lambda each: (exact[each], partial[each], -distance(each))))


def _outcomes(
    method: Projection, grammar: Grammar, case: Case
) -> Iterator[tuple[Options, Outcome]]:
    """Two of the thresholds only cut a message's projections short, so one search serves all."""
    message = Message(case.text, load_language(grammar.language))
    context = read_context(grammar, case.context.get("lists"), None, None, explain=False)
    steps: list[Step] = []
    for step in method.reduce(message, context):
        if steps and step.cosine < min(CONTINUATIONS):
            break
        steps.append(step)
    for threshold, continuation in itertools.product(THRESHOLDS, CONTINUATIONS):
        setting = dataclasses.replace(
            method.options, threshold=threshold, continuation=continuation
        )
        yield setting, Outcome(case, conclude(message, steps, setting), seconds=0)


def _tuned(setting: Options) -> dict[str, float]:
    return {name: getattr(setting, name) for name in ("threshold", "continuation", "coverage")}
