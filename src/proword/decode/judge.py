"""Turns the best reading of a message into verdicts: each clause accepted, or declined and why."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from proword.decode.chart import Chart, Clause
from proword.decode.confidence import (
    Evidence,
    confidence,
    explained_weight,
    unexplained_weight,
    weigh,
)
from proword.decode.derivation import Deriver
from proword.decode.faults import Fault, FaultFinder, reversals
from proword.decode.items import Candidate
from proword.decode.rivals import MAX_MARGIN, Rival, Rivals
from proword.decode.territory import Territory, territories
from proword.lexicon.utterance import Utterance

_LEAST_FRAGMENT_GAIN = -1.5


@dataclass
class Verdict:
    """On one territory. A stray has neither evidence nor faults."""

    territory: Territory
    faults: list[Fault] = field(default_factory=list)
    evidence: Evidence | None = None
    rivals: list[Rival] = field(default_factory=list)

    @property
    def confidence(self) -> float:
        return confidence(self.evidence) if self.evidence else 0.0


def judge(
    utterance: Utterance,
    chart: Chart,
    candidates: Iterable[Candidate],
    deriver: Deriver,
    fault_finder: FaultFinder,
) -> list[Verdict]:
    clauses = chart.best_clauses() or _fragment(chart)
    derivations = [deriver.derive(clause.item) for clause in clauses]
    verdicts = [Verdict(territory) for territory in territories(utterance, derivations)]
    used = known = 0
    for derivation in derivations:
        used |= derivation.used
    for candidate in candidates:
        known |= candidate.used * (not candidate.loss)
    skipped = {index for verdict in verdicts for index in verdict.territory.unexplained}
    unexplained = unexplained_weight(utterance, list(skipped))
    stray = unexplained / (unexplained + sum(map(explained_weight, derivations)) or 1)
    rivals = Rivals(chart, deriver, derivations)
    with_clauses = [verdict for verdict in verdicts if verdict.territory.derivation]
    for verdict, derivation, clause in zip(with_clauses, derivations, clauses, strict=True):
        verdict.faults = fault_finder.find(utterance, verdict.territory, used)
        verdict.rivals = rivals.of(derivation, clause)
        margin = verdict.rivals[0].margin if verdict.rivals else MAX_MARGIN
        verdict.evidence = weigh(utterance, verdict.territory, known, stray, margin)
    for number, fault in reversals(utterance, [verdict.territory for verdict in verdicts], used):
        verdicts[number].faults.insert(0, fault)
    return verdicts


def _fragment(chart: Chart) -> list[Clause]:
    """With no clause worth its cost, the best one that lacks a slot, so that a dialogue can ask."""
    fragments = [
        clause
        for clauses in chart.clauses
        for clause in clauses
        if clause.score > _LEAST_FRAGMENT_GAIN
        and any(
            getattr(effect, "missing", 0) and effect.slot
            for effect in clause.item.state.ending.effects
        )
    ]
    return [max(fragments, key=lambda clause: clause.score)] if fragments else []
