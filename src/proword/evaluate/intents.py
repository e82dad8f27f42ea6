"""Scores for each intent, and which intents are taken for which."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from proword.evaluate.differences import unmatched
from proword.evaluate.scores import Outcome


@dataclass(frozen=True)
class IntentScores:
    """Counts are of top-level forms. A form is right only if all its slots are."""

    intent: str
    expected: int
    given: int
    right: int

    @property
    def precision(self) -> float | None:
        return self.right / self.given if self.given else None

    @property
    def recall(self) -> float | None:
        return self.right / self.expected if self.expected else None

    @property
    def f1(self) -> float:
        return 2 * self.right / (self.expected + self.given)

    def to_dict(self) -> dict[str, object]:
        return {**vars(self), "precision": self.precision, "recall": self.recall, "f1": self.f1}


class Confusion(NamedTuple):
    """None stands for no form. The same intent twice means that its slots were wrong."""

    expected: str | None
    given: str | None
    forms: int

    @property
    def description(self) -> str:
        if self.expected == self.given:
            return f"{self.expected} with wrong slots"
        if self.expected is None or self.given is None:
            return f"{self.expected} missed" if self.expected else f"{self.given} not asked for"
        return f"{self.expected} taken for {self.given}"


def score_intents(outcomes: Sequence[Outcome]) -> list[IntentScores]:
    """The weakest first."""
    expected = Counter(str(f["intent"]) for each in outcomes for f in each.case.logical_forms)
    given = Counter(str(f["intent"]) for each in outcomes for f in each.result.logical_forms)
    missed = Counter(intent for each in outcomes for intent, _ in _mistakes(each))
    scores = [
        IntentScores(intent, expected[intent], given[intent], expected[intent] - missed[intent])
        for intent in expected | given
    ]
    return sorted(scores, key=lambda each: (each.f1, -each.expected, each.intent))


def confusions(outcomes: Iterable[Outcome]) -> list[Confusion]:
    """The commonest first."""
    counts = Counter(pair for outcome in outcomes for pair in _mistakes(outcome))
    return [Confusion(*pair, count) for pair, count in counts.most_common()]


def _mistakes(outcome: Outcome) -> Iterator[tuple[str | None, str | None]]:
    """Right forms are set aside, then those of one intent are paired, then the rest in order."""
    expected, given = outcome.case.logical_forms, outcome.result.logical_forms
    missing = [str(form["intent"]) for form in unmatched(expected, given)]
    extra = [str(form["intent"]) for form in unmatched(given, expected)]
    yield from ((intent, intent) for intent in (Counter(missing) & Counter(extra)).elements())
    yield from itertools.zip_longest(unmatched(missing, extra), unmatched(extra, missing))
