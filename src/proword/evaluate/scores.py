"""Runs cases through a parser, and sums up the outcomes."""

from __future__ import annotations

import math
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from proword.cases import Case
from proword.errors import InputError
from proword.forms import Result, form_key, same_forms

_CALIBRATION_BINS = 10


@dataclass(frozen=True)
class Outcome:
    """What one case gave. `error` is set when its input was refused, which is never right."""

    case: Case
    result: Result
    seconds: float
    error: str | None = None

    @property
    def is_exact(self) -> bool:
        return self.error is None and same_forms(
            self.result.logical_forms, self.case.logical_forms, self.case.any_order
        )

    @property
    def is_partial(self) -> bool:
        """Exact, or at least one form that was given equals one that was expected."""
        return self.is_exact or any(self._verdicts())

    @property
    def has_wrong_form(self) -> bool:
        return not all(self._verdicts())

    def judged_confidences(self) -> list[tuple[float, bool]]:
        """Each confidence, of a form accepted or declined, and whether that form was right."""
        declined = [
            (problem.form, problem.confidence)
            for problem in self.result.problems
            if problem.confidence is not None
        ]
        confidences = [match.confidence for match in self.result.matches]
        confidences += [confidence for _, confidence in declined]
        return list(zip(confidences, self._verdicts(form for form, _ in declined), strict=False))

    def _verdicts(self, declined: Iterable[object] = ()) -> Iterator[bool]:
        unclaimed = Counter(map(form_key, self.case.logical_forms))
        for key in map(form_key, [*self.result.logical_forms, *declined]):
            unclaimed[key] -= 1
            yield unclaimed[key] >= 0


@dataclass(frozen=True)
class Scores:
    """Counts are of cases. A case is out of scope when it expects no form.

    `rejected` and `wrong` are in scope: given no form at all, and given a form not expected.
    """

    cases: int
    exact: int
    partial: int
    in_scope: int
    rejected: int
    wrong: int
    out_of_scope: int
    false_accepts: int
    errors: int
    calibration_error: float | None
    median_ms: float
    p99_ms: float

    @property
    def accuracy(self) -> float:
        return self.exact / self.cases

    def shares(self) -> list[tuple[str, int, int, str]]:
        """The figures that apply: each with its label, its part, its whole and their meaning."""
        shares = [
            ("Accuracy", self.exact, self.cases, "cases with every form right"),
            ("Partial match", self.partial, self.cases, "cases with a form right"),
            ("Rejected", self.rejected, self.in_scope, "in-scope cases given no form"),
            ("Wrong", self.wrong, self.in_scope, "in-scope cases given a wrong form"),
            ("False accepts", self.false_accepts, self.out_of_scope, "out-of-scope cases"),
        ]
        if self.errors:
            shares.append(("Errors", self.errors, self.cases, "cases refused as malformed"))
        return [share for share in shares if share[2]]


def run_cases(parse: Callable[..., Result], cases: Iterable[Case]) -> Iterator[Outcome]:
    """`parse` is called as `Parser.parse` is, and timed."""
    for case in cases:
        started = time.perf_counter()
        try:
            result, error = parse(case.text, **case.context), None
        except InputError as refusal:
            result, error = Result(case.text), str(refusal)
        yield Outcome(case, result, time.perf_counter() - started, error)


def score(outcomes: Sequence[Outcome]) -> Scores:
    """Sum up at least one outcome."""
    in_scope = [outcome for outcome in outcomes if outcome.case.logical_forms]
    out_of_scope = [outcome for outcome in outcomes if not outcome.case.logical_forms]
    milliseconds = sorted(outcome.seconds * 1000 for outcome in outcomes)
    return Scores(
        cases=len(outcomes),
        exact=sum(outcome.is_exact for outcome in outcomes),
        partial=sum(outcome.is_partial for outcome in outcomes),
        in_scope=len(in_scope),
        rejected=sum(not outcome.result.logical_forms for outcome in in_scope),
        wrong=sum(outcome.has_wrong_form for outcome in in_scope),
        out_of_scope=len(out_of_scope),
        false_accepts=sum(outcome.has_wrong_form for outcome in out_of_scope),
        errors=sum(outcome.error is not None for outcome in outcomes),
        calibration_error=calibration_error(
            [pair for outcome in outcomes for pair in outcome.judged_confidences()]
        ),
        median_ms=statistics.median(milliseconds),
        p99_ms=milliseconds[math.ceil(0.99 * len(milliseconds)) - 1],
    )


def reliability(judged: Sequence[tuple[float, bool]]) -> list[tuple[int, float, float]]:
    """For each bin of confidence that is not empty: its count, mean confidence and accuracy."""
    bins: dict[int, list[tuple[float, bool]]] = defaultdict(list)
    for pair in judged:
        bins[min(int(pair[0] * _CALIBRATION_BINS), _CALIBRATION_BINS - 1)].append(pair)
    return [
        (len(pairs), statistics.fmean(p[0] for p in pairs), statistics.fmean(p[1] for p in pairs))
        for _, pairs in sorted(bins.items())
    ]


def calibration_error(judged: Sequence[tuple[float, bool]]) -> float | None:
    """The expected gap between confidence and accuracy, over bins of equal width."""
    gaps = (
        count * abs(confidence - accuracy) for count, confidence, accuracy in reliability(judged)
    )
    return sum(gaps) / len(judged) if judged else None
