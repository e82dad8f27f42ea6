"""Learns weights under which the right reading of each message outranks its rivals."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

_SHARPNESS = 1.5
"""The log of the odds that a lead of 1 in the parser's scores stands for."""
_SLIPS = 0.05
"""Added to the chance of a label, so that a wrong one cannot drag the weights far."""
_STEPS, _RATE = 80, 0.1
_LEAST_WEIGHT = 0.005


class Contest(NamedTuple):
    """The readings of one message, the right one first: each one's score and features."""

    scores: Sequence[float]
    features: Sequence[Mapping[str, float]]
    weight: float = 1.0


def learn_weights(contests: Sequence[Contest], decay: float) -> dict[str, float]:
    """Conditional logistic regression on top of the scores, by AdaGrad.

    The loss is the contests' weighted sum, plus `decay` times the squares of the weights.
    """
    readings = [_against(own, c.features[0]) for c in contests for own in c.features]
    names = sorted({name for features in readings for name in features})
    if not names:
        return {}
    column_of = {name: column for column, name in enumerate(names)}
    rows = np.repeat(np.arange(len(readings)), [len(features) for features in readings])
    columns = np.array([column_of[name] for features in readings for name in features])
    values = np.array([value for features in readings for value in features.values()])
    sizes = [len(contest.scores) for contest in contests]
    firsts = np.cumsum([0, *sizes[:-1]])
    scores = np.concatenate([contest.scores for contest in contests])
    shares = np.array([contest.weight for contest in contests])
    weights, history = np.zeros(len(names)), np.full(len(names), 1e-2)
    for _ in range(_STEPS):
        logits = _SHARPNESS * (scores + np.bincount(rows, values * weights[columns], len(scores)))
        odds = np.exp(logits - np.repeat(np.maximum.reduceat(logits, firsts), sizes))
        chances = odds / np.repeat(np.add.reduceat(odds, firsts), sizes)
        pulls = chances * np.repeat(shares * chances[firsts] / (chances[firsts] + _SLIPS), sizes)
        slope = _SHARPNESS * np.bincount(columns, values * pulls[rows]) + 2 * decay * weights
        history += slope**2
        weights -= _RATE * slope / np.sqrt(history)
    learned = zip(names, weights.round(3).tolist(), strict=True)
    return {name: weight for name, weight in learned if abs(weight) >= _LEAST_WEIGHT}


def _against(own: Mapping[str, float], right: Mapping[str, float]) -> dict[str, float]:
    """Only differences from the right reading matter, and they are far fewer."""
    differences = {name: -value for name, value in right.items() if name not in own}
    for name, value in own.items():
        if difference := value - right.get(name, 0):
            differences[name] = difference
    return differences
