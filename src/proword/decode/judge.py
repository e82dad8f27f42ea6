"""Turns the best reading of a message into verdicts: each clause accepted, or declined and why."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import or_

from proword.decode.chart import Chart, Clause
from proword.decode.confidence import Belief, believe
from proword.decode.derivation import Derivation, Deriver
from proword.decode.ellipsis import borrow_slots, complements, second_objects
from proword.decode.evidence import Evidence, Surroundings, explained_weight, skipped_content, weigh
from proword.decode.faults import Fault, doubted_values, gaps
from proword.decode.items import Candidate
from proword.decode.lookalikes import lookalikes
from proword.decode.memory import Memory
from proword.decode.moods import unrequested
from proword.decode.repeats import standing
from proword.decode.reversals import negated
from proword.decode.rivals import Reviewer, Rival, Rivals
from proword.decode.territory import Territory, territories
from proword.decode.unheeded import UnheededValues
from proword.decode.wording import Wording
from proword.lexicon.utterance import Utterance
from proword.lexicon.words import ANCHOR

_LEAST_FRAGMENT_GAIN = -1.8
_LEAST_ANCHOR = 0.1
_LEAST_IN_SCOPE, _CHANCE = 0.4, 0.1
_DISBELIEF = Belief(0.0, 0.0)


@dataclass
class Verdict:
    """On one territory. A stray has neither evidence nor faults."""

    territory: Territory
    faults: list[Fault] = field(default_factory=list)
    evidence: Evidence | None = None
    rivals: list[Rival] = field(default_factory=list)
    belief: Belief = _DISBELIEF

    @property
    def is_doubted(self) -> bool:
        """Whether it is declined, whatever the threshold."""
        return bool(self.faults) or self.belief.in_scope < _LEAST_IN_SCOPE


class Judge:
    def __init__(self, wording: Wording, unheeded: UnheededValues, reviewer: Reviewer) -> None:
        self._reviewer = reviewer
        self._wording = wording
        self._unheeded = unheeded

    def verdicts(
        self,
        utterance: Utterance,
        chart: Chart,
        candidates: Sequence[Candidate],
        deriver: Deriver,
        memory: Memory | None,
    ) -> list[Verdict]:
        known = functools.reduce(or_, (c.used for c in candidates if not c.loss), 0)
        recall = functools.partial(memory.readings, utterance, candidates) if memory else None
        contest = Rivals(utterance, chart, deriver, self._reviewer, recall)
        readings = contest.joined(self._readings(utterance, chart, deriver, contest))
        borrow_slots(utterance, [derivation for derivation, _ in readings])
        verdicts = self._judge(utterance, readings, known)
        # A clause made of guesses would hide that its words are unexplained, and flatter the rest.
        guesses = [v.territory.derivation for v in verdicts if v.is_doubted and _is_guess(v)]
        if guesses and len(guesses) < len(readings):
            kept = [pair for pair in readings if not any(pair[0] is guess for guess in guesses)]
            return self._judge(utterance, kept, known)
        return verdicts

    def _judge(
        self, utterance: Utterance, readings: list[tuple[Derivation, list[Rival]]], known: int
    ) -> list[Verdict]:
        """`known` has a bit for each token that stands exactly for something in the grammar."""
        derivations = [derivation for derivation, _ in readings]
        places = territories(utterance, derivations)
        order, used = standing(utterance, places)
        for place in places:
            place.unexplained = self._wording.unexplained(utterance, place, used)
        stray = _stray_share(utterance, places)
        verdicts = [Verdict(place) for place in places]
        with_clauses = [verdict for verdict in verdicts if verdict.territory.derivation]
        for verdict, (derivation, rivals) in zip(with_clauses, readings, strict=True):
            place = verdict.territory
            is_crowded = _is_crowded(utterance, derivation, derivations)
            around = Surroundings(known, stray * (not derivation.frames[0].retracts), is_crowded)
            verdict.rivals = rivals
            verdict.faults = [
                *doubted_values(utterance, derivation, used),
                *self._unheeded.find(utterance, place),
                *lookalikes(utterance, place, rivals, used),
            ]
            verdict.faults += gaps(derivation, {fault.slot for fault in verdict.faults})
            verdict.evidence = weigh(utterance, place, around, rivals)
            verdict.belief = believe(verdict.evidence)
        doubted = {number for number, verdict in enumerate(verdicts) if verdict.is_doubted}
        for number, fault in [
            *unrequested(utterance, places, used),
            *second_objects(utterance, places),
            *complements(utterance, places, self._wording.keywords),
            *negated(utterance, places, used, doubted),
        ]:
            verdicts[number].faults.insert(0, fault)
        return [verdicts[number] for number in order]

    def _readings(
        self, utterance: Utterance, chart: Chart, deriver: Deriver, contest: Rivals
    ) -> list[tuple[Derivation, list[Rival]]]:
        """Each clause that is more than chance, in order, with its rivals."""
        clauses = _in_order(
            {c: deriver.derive(c.item, chart.gain(c)) for c in chart.best_clauses()}
        )
        places = territories(utterance, list(clauses.values()))
        if fragments := [found for place in places for found in _fragment(chart, place)]:
            clauses = _in_order(
                clauses | {c: deriver.derive(c.item, chart.gain(c)) for c in fragments}
            )
            places = territories(utterance, list(clauses.values()))
        rivals = {}
        for clause, place in zip(clauses, (p for p in places if p.derivation), strict=True):
            if self._reviewer.scorer.is_taught or not place.is_verbatim(utterance):
                others = [other for key, other in clauses.items() if key is not clause]
                clauses[clause], rivals[clause] = contest.review(clause, place, others)
        return [
            (derivation, rivals.get(clause, []))
            for clause, derivation in _in_order(clauses).items()
            if derivation.anchor >= _LEAST_ANCHOR and not _is_in_marker(utterance, derivation)
        ]


def _is_guess(verdict: Verdict) -> bool:
    derivation = verdict.territory.derivation
    return derivation is not None and (
        derivation.anchor < ANCHOR or verdict.belief.confidence < _CHANCE
    )


def _is_in_marker(utterance: Utterance, derivation: Derivation) -> bool:
    """The "no" of "no wait" is no answer."""
    return any(
        certain and start <= derivation.start and derivation.end <= end
        for start, end, _, certain in utterance.repairs
        if (start, end) != (derivation.start, derivation.end) and not derivation.frames[0].retracts
    )


def _in_order(clauses: dict[Clause, Derivation]) -> dict[Clause, Derivation]:
    return dict(sorted(clauses.items(), key=lambda pair: pair[1].start))


def _fragment(chart: Chart, place: Territory) -> list[Clause]:
    """A stray's best clause, though not worth its cost: it may be right, or worth asking about."""
    fragments = [
        (chart.gain(clause), clause)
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


def _is_crowded(utterance: Utterance, derivation: Derivation, others: Sequence[Derivation]) -> bool:
    """Whether no break parts the clause from a neighbour, so that it may be a false start."""
    after = [range(derivation.end, o.start + 1) for o in others if o.start >= derivation.end]
    before = [range(o.end, derivation.start + 1) for o in others if o.end <= derivation.start]
    return any(not any(map(utterance.breaks_before, gap)) for gap in [*after[:1], *before[-1:]])
