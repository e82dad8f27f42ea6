"""Learns weights under which the right reading of each message outranks its rivals."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

_SHARPNESS = 1.5
"""The log of the odds that a lead of 1 in the parser's scores stands for."""
_DECAY = 0.02
"""For each contest. It is strong, since made-up noise is only roughly like speech."""
_STEPS, _RATE = 200, 0.1
_LEAST_WEIGHT = 0.005


class Contest(NamedTuple):
    """The readings of one message: each one's score and features, and which one is right."""

    scores: Sequence[float]
    features: Sequence[Mapping[str, float]]
    right: int


def learn_weights(contests: Sequence[Contest]) -> dict[str, float]:
    """Conditional logistic regression on top of the scores, by AdaGrad."""
    readings = [features for contest in contests for features in contest.features]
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
    is_right = np.zeros(len(readings))
    is_right[firsts + [contest.right for contest in contests]] = 1
    weights, history = np.zeros(len(names)), np.full(len(names), 1e-8)
    for _ in range(_STEPS):
        logits = _SHARPNESS * (scores + np.bincount(rows, values * weights[columns], len(scores)))
        odds = np.exp(logits - np.repeat(np.maximum.reduceat(logits, firsts), sizes))
        errors = odds / np.repeat(np.add.reduceat(odds, firsts), sizes) - is_right
        slope = _SHARPNESS * np.bincount(columns, values * errors[rows]) / len(contests)
        slope += 2 * _DECAY * weights
        history += slope**2
        weights -= _RATE * slope / np.sqrt(history)
    learned = zip(names, weights.round(3).tolist(), strict=True)
    return {name: weight for name, weight in learned if abs(weight) >= _LEAST_WEIGHT}
