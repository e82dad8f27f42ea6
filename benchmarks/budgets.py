"""How much training and how many cases each system gets."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from proword.fit import DEFAULT_SAMPLES, QUICK_SAMPLES


@dataclass(frozen=True)
class DietBudget:
    messages: int
    epochs: int
    batch: int = 32


@dataclass(frozen=True)
class Seq2seqBudget:
    """The batch and the rate are the paper's."""

    steps: int
    batch: int = 4
    rate: float = 4e-5
    model: str = "facebook/bart-base"


@dataclass(frozen=True)
class SpeedBudget:
    """Exact `sentences`, `lines` of a file, and `messages` for each of the first `sizes`."""

    sentences: int
    lines: int
    messages: int
    sizes: int | None = None


@dataclass(frozen=True)
class Budget:
    """The mappings give cases for each grammar, by how a suite's name starts.

    `listing` is for linear projection and `searching` for hierarchical; `tuning` is for the
    thresholds of both. The fast systems get `cases`, where None is all.
    """

    diet: DietBudget
    seq2seq: Seq2seqBudget
    speed: SpeedBudget
    cases: int | None
    listing: Mapping[str, int]
    searching: Mapping[str, int]
    tuning: Mapping[str, int]
    diet_tuning: Mapping[str, int]
    seq2seq_cases: int
    layers: tuple[int, ...]
    layer_cases: Mapping[str, int]
    fit_samples: int = DEFAULT_SAMPLES
    diet_families: tuple[str, ...] = ("",)
    domains_a_family: int | None = None


FULL = Budget(
    diet=DietBudget(messages=800, epochs=30),
    seq2seq=Seq2seqBudget(steps=300),
    speed=SpeedBudget(sentences=1_000, lines=20_000, messages=60),
    cases=None,
    listing={"scout": 333, "overnight": 50, "out_of_scope": 66, "atc": 119},
    searching={"scout": 150, "overnight": 16, "food": 10, "out_of_scope": 15, "": 24},
    tuning={"scout": 200, "overnight": 12, "food": 6, "out_of_scope": 15, "": 20},
    diet_tuning={"out_of_scope": 30, "": 200},
    seq2seq_cases=100,
    layers=(0, 1, 2, 3, 6, 9, 12),
    layer_cases={"scout": 100, "overnight": 40},
)
QUICK = Budget(
    diet=DietBudget(messages=400, epochs=20),
    seq2seq=Seq2seqBudget(steps=40),
    speed=SpeedBudget(sentences=50, lines=1_000, messages=10, sizes=2),
    cases=50,
    listing={"": 30},
    searching={"scout": 30, "overnight": 5, "": 2},
    tuning={"scout": 30, "overnight": 5, "": 2},
    diet_tuning={"out_of_scope": 15, "": 100},
    seq2seq_cases=15,
    layers=(1, 12),
    layer_cases={"": 15},
    fit_samples=QUICK_SAMPLES,
    diet_families=("scout",),
    domains_a_family=1,
)


def limit_for(limits: Mapping[str, int], suite: str) -> int | None:
    return next((limit for start, limit in limits.items() if suite.startswith(start)), None)
