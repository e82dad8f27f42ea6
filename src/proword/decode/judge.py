"""Turns the best reading of a message into verdicts: each clause accepted, or declined and why."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from proword.decode.chart import Chart, Clause
from proword.decode.confidence import Belief, believe
from proword.decode.derivation import Derivation, Deriver
from proword.decode.evidence import Evidence, Surroundings, explained_weight, skipped_content, weigh
from proword.decode.faults import Fault, FaultFinder, ties
from proword.decode.items import Candidate
from proword.decode.repeats import standing
from proword.decode.reversals import negated
from proword.decode.rivals import Reviewer, Rival, Rivals
from proword.decode.territory import Territory, territories
from proword.decode.wording import Wording
from proword.lexicon.utterance import Utterance

_LEAST_FRAGMENT_GAIN = -1.8
_DISBELIEF = Belief(0.0, 0.0)


@dataclass
class Verdict:
    """On one territory. A stray has neither evidence nor faults."""

    territory: Territory
    faults: list[Fault] = field(default_factory=list)
    evidence: Evidence | None = None
    rivals: list[Rival] = field(default_factory=list)
    belief: Belief = _DISBELIEF


class Judge:
    def __init__(
        self,
        wording: Wording,
        fault_finder: FaultFinder,
        reviewer: Reviewer,
    ) -> None:

        self._reviewer = reviewer
        self._wording = wording
        self._fault_finder = fault_finder

    def verdicts(
        self, utterance: Utterance, chart: Chart, candidates: Iterable[Candidate], deriver: Deriver
    ) -> list[Verdict]:
        clauses = {clause: deriver.derive(clause.item) for clause in chart.best_clauses()}
        places = territories(utterance, list(clauses.values()))
        if fragments := [found for place in places for found in _fragment(chart, place)]:
            clauses |= {clause: deriver.derive(clause.item) for clause in fragments}
            clauses = dict(sorted(clauses.items(), key=lambda pair: pair[1].start))
            places = territories(utterance, list(clauses.values()))
        contest = Rivals(utterance, chart, deriver, self._reviewer)
        rivals: dict[Clause, list[Rival]] = {}
        for clause, place in zip(clauses, (p for p in places if p.derivation), strict=True):
            if not _is_verbatim(utterance, place):
                others = [other for key, other in clauses.items() if key is not clause]
                clauses[clause], rivals[clause] = contest.review(clause, place, others)
        if rivals:
            clauses = dict(sorted(clauses.items(), key=lambda pair: pair[1].start))
            places = territories(utterance, list(clauses.values()))
        order, used = standing(utterance, places)
        for place in places:
            place.unexplained = self._wording.unexplained(utterance, place, used)
        known = 0
        for candidate in candidates:
            known |= 0 if candidate.loss else candidate.used
        stray = _stray_share(utterance, places)

        verdicts = [Verdict(place) for place in places]
        with_clauses = [verdict for verdict in verdicts if verdict.territory.derivation]
        for verdict, (clause, derivation) in zip(with_clauses, clauses.items(), strict=True):
            verdict.faults = self._fault_finder.find(utterance, verdict.territory, used)
            verdict.rivals = rivals.get(clause, [])
            margins = [rival.margin for rival in verdict.rivals]
            is_crowded = _is_crowded(utterance, derivation, clauses.values())
            around = Surroundings(known, stray, is_crowded)
            verdict.evidence = weigh(utterance, verdict.territory, around, margins)
            verdict.belief = believe(verdict.evidence)
            verdict.faults += ties(derivation, verdict.rivals)
        for number, fault in negated(utterance, places, used):
            verdicts[number].faults.insert(0, fault)
        return [verdicts[number] for number in order]


def _is_verbatim(utterance: Utterance, place: Territory) -> bool:
    """Whether a clause is one of the grammar's sentences, with only small words beside it."""
    derivation = place.derivation
    assert derivation is not None
    skipped = (index for index in range(place.start, place.end) if not derivation.used >> index & 1)
    return not (
        derivation.unheard
        or derivation.implied
        or derivation.is_reordered
        or any(heard.loss for _, heard in derivation.heard)
        or any(derivation.start < i < derivation.end or utterance.is_telling(i) for i in skipped)
    )


def _fragment(chart: Chart, place: Territory) -> list[Clause]:
    """A stray's best clause, though not worth its cost: it may be right, or worth asking about."""
    fragments = [
        (clause.score - chart.best[clause.item.origin], clause)
        for end in range(place.start + 1, place.end + 1 if place.derivation is None else 0)
        for clause in chart.clauses[end]
        if clause.item.origin >= place.start and not clause.item.state.sentence.frame.opens
    ]
    gain, best = max(fragments, key=lambda pair: pair[0], default=(_LEAST_FRAGMENT_GAIN, None))
    return [best] if best and gain > _LEAST_FRAGMENT_GAIN else []


def _stray_share(utterance: Utterance, places: Sequence[Territory]) -> float:
    skipped = skipped_content(utterance, {index for place in places for index in place.unexplained})
    explained = sum(explained_weight(place.derivation) for place in places if place.derivation)
    return skipped and skipped / (skipped + explained)


def _is_crowded(utterance: Utterance, derivation: Derivation, others: Iterable[Derivation]) -> bool:
    """Whether no break parts the clause from a neighbour, so that it may be a false start."""
    gaps = [(derivation.end, other.start) for other in others if other.start >= derivation.end][:1]
    gaps += [(other.end, derivation.start) for other in others if other.end <= derivation.start][
        -1:
    ]
    return any(not any(map(utterance.breaks_before, range(start, end + 1))) for start, end in gaps)
