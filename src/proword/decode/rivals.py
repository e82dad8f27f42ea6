"""Weighs each clause of the chart's best reading against the other readings of the same words."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from operator import attrgetter, itemgetter
from typing import NamedTuple

from proword.decode.chart import Chart, Clause
from proword.decode.derivation import Derivation, Deriver
from proword.decode.items import Candidate, Item
from proword.decode.scorer import Scorer
from proword.decode.sense import Sense
from proword.decode.territory import Territory, territories
from proword.decode.variants import MAX_MARGIN, Variants
from proword.forms import ANSWER_INTENT
from proword.lexicon.clues import Clues
from proword.lexicon.utterance import Utterance

_MAX_EXAMINED = 16
_MAX_SCORED, _MAX_SCORED_TAUGHT = 8, 16
_TAUGHT_MARGIN = 6.0
"""What real messages taught can overturn a wider lead than the encoder can."""
_MAX_ENCODED, _ENCODED_MARGIN = 3, 0.8
_USUAL_FALL, _FALL_OF_DESCRIPTION = 0.8, 0.35
"""How much less like the message a reading mostly is, for each unit that it trails by words."""
_REACH = 30
_NEARLY = 1.5


class Rival(NamedTuple):
    """`margin` is how far it trails the chosen reading, and `lead` how far by words alone."""

    margin: float
    derivation: Derivation
    lead: float = 0.0


Reviewed = tuple[Derivation, list[Rival]]


class Reviewer(NamedTuple):
    """What a grammar's readings are weighed with."""

    sense: Sense
    clues: Clues
    scorer: Scorer


class Rivals:
    """For one message."""

    def __init__(
        self,
        utterance: Utterance,
        chart: Chart,
        deriver: Deriver,
        reviewer: Reviewer,
        recall: Callable[..., Iterator[Derivation]] | None = None,
    ) -> None:
        self._recall = recall
        self._utterance = utterance
        self._chart = chart
        self._deriver = deriver
        self._sense, self._clues, self._scorer = reviewer
        self._after: list[float] = []
        self._max_margin = _TAUGHT_MARGIN if self._scorer.is_taught else MAX_MARGIN

    def review(
        self, clause: Clause, territory: Territory, others: Sequence[Derivation]
    ) -> Reviewed:
        """The best reading, and the complete ones that mean something else, the closest first."""
        readings = list(self._readings(clause, territory))
        if len(readings) == 1 and not self._recall:
            return readings[0].derivation, []
        own, taken = readings[0], {key for other in others for key in other.keys}
        distinct: dict[Hashable, Rival] = {}
        for reading in sorted(readings, key=attrgetter("margin")):
            keys = reading.derivation.keys
            if reading is own or not taken.issuperset(keys):
                distinct.setdefault(
                    (*keys, reading.derivation.is_complete, _is_free(reading, others)), reading
                )
        contenders, recalled = list(distinct.values()), []
        if territory.is_verbatim(self._utterance):
            contenders = [
                reading
                for reading in contenders
                if replace(territory, derivation=reading.derivation).is_verbatim(self._utterance)
            ]
        elif self._recall and own.derivation.is_intricate:
            held = {key for reading in contenders for key in reading.derivation.keys} | taken
            span, score = range(territory.start, territory.end), self._chart.gain(clause)
            recalled = [
                Rival(score - reading.score, reading) for reading in self._recall(span, held)
            ]
        ranked = self._rescored(contenders or [own], territory, recalled)
        best = next((reading for reading in ranked if _is_free(reading, others)), own)
        return best.derivation, self._behind(best, ranked)

    def joined(self, clauses: list[Reviewed]) -> list[Reviewed]:
        """With each two neighbours made one, where a remembered form reads them better."""
        utterance = self._utterance
        if not self._recall or len(clauses) < 2:
            return clauses
        places = [p for p in territories(utterance, [c[0] for c in clauses]) if p.derivation]
        for number, pair in enumerate(pairwise(places)):
            whole = Territory(pair[0].start, pair[1].end, pair[0].derivation)
            span = range(whole.start, whole.end)
            if (
                utterance.sequencers.isdisjoint(span)
                and all(place.derivation and place.derivation.is_intricate for place in pair)
                and not all(place.is_verbatim(utterance) for place in pair)
            ):
                recalled = [Rival(-reading.score, reading) for reading in self._recall(span)]
                ranked = self._scored(recalled, whole)
                if ranked and -ranked[0].margin > self._total(pair):
                    one = ranked[0].derivation, self._behind(ranked[0], ranked)
                    return self.joined([*clauses[:number], one, *clauses[number + 2 :]])
        return clauses

    def _total(self, places: Sequence[Territory]) -> float:
        """Scores add up over clauses, and likeness is their mean."""
        total, size = 0.0, sum(place.end - place.start for place in places)
        for place in places:
            assert place.derivation is not None
            about = place.derivation, self._utterance, place
            total += place.derivation.score + self._scorer.learned(*about)
            total += self._scorer.likeness(*about) * (place.end - place.start) / size
        return total

    def _behind(self, best: Rival, ranked: Sequence[Rival]) -> list[Rival]:
        return [
            Rival(max(0.0, margin - best.margin), derivation, lead - best.lead)
            for margin, derivation, lead in ranked
            if margin - best.margin < self._max_margin
            and derivation.is_complete
            and derivation.keys != best.derivation.keys
        ]

    def _rescored(
        self, readings: list[Rival], territory: Territory, recalled: list[Rival]
    ) -> list[Rival]:
        """The closest of the readings, which come in order, in the scorer's order."""
        close = [r for r in readings if r.margin < readings[0].margin + self._max_margin]
        close = close[: _MAX_SCORED_TAUGHT if self._scorer.is_taught else _MAX_SCORED] + recalled
        is_intricate = territory.derivation and territory.derivation.is_intricate
        # A fit sees only whole requests, so it would talk one that lacks a slot into another.
        is_fitted = self._scorer.is_fitted and readings[0].derivation.is_complete
        if len(close) < 2 or not (is_intricate or is_fitted):
            return readings
        return self._scored(close, territory)

    def _scored(self, readings: list[Rival], territory: Territory) -> list[Rival]:
        scorer, about = self._scorer, (self._utterance, territory)
        leads = [(margin - scorer.learned(each, *about), each) for margin, each, _ in readings]
        leads.sort(key=itemgetter(0))
        likenesses = self._likenesses(leads, territory)
        scored = (
            Rival(lead - likeness, reading, lead)
            for (lead, reading), likeness in zip(leads, likenesses, strict=True)
        )
        return sorted(scored, key=attrgetter("margin"))

    def _likenesses(
        self, leads: list[tuple[float, Derivation]], territory: Territory
    ) -> list[float]:
        """The pretrained encoder is slow and seldom overturns a wide lead, so those are guessed."""
        if not leads or not (territory.derivation and territory.derivation.is_intricate):
            return [0.0] * len(leads)
        count = len(leads)
        if not self._scorer.is_taught:
            count = sum(lead < leads[0][0] + _ENCODED_MARGIN for lead, _ in leads[:_MAX_ENCODED])
        known = [0.0]
        if count > 1 or self._scorer.is_taught:
            about = self._utterance, territory
            known = [self._scorer.likeness(reading, *about) for _, reading in leads[:count]]
        fall = _FALL_OF_DESCRIPTION if territory.derivation.has_slots else _USUAL_FALL
        return known + [known[0] - fall * (lead - leads[0][0]) for lead, _ in leads[count:]]

    def _readings(self, clause: Clause, territory: Territory) -> Iterator[Rival]:
        assert territory.derivation is not None
        span = range(territory.start, territory.end)
        hints = self._clues.hints(self._utterance, span, territory.derivation.used)
        variants = Variants(self._sense, self._utterance, hints)
        drafts = [
            (margin - variant.score, item, variant.choices)
            for margin, item in [(0.0, clause.item), *self._other_items(clause)]
            for variant in variants.of(item)
        ]
        own = next(draft for draft in drafts if draft[1] is clause.item)
        drafts = [
            each for each in drafts if each is not own and each[0] < own[0] + self._max_margin
        ]
        drafts.sort(key=itemgetter(0))
        for margin, item, choices in [own, *drafts[:_MAX_EXAMINED]]:
            score = self._chart.gain(clause) - margin
            # The territory has the derivation that the chart itself chose.
            if item is clause.item and all(_is_own(*choice) for choice in choices.items()):
                territory.derivation.score = score
                yield Rival(margin, territory.derivation, margin)
            else:
                yield Rival(margin, self._deriver.derive(item, score, choices), margin)

    def _other_items(self, chosen: Clause) -> list[tuple[float, Item]]:
        """Of the clauses that end nearby, those that share words with this one."""
        chart, handicap = self._chart, self._margin(chosen)
        start, end = chosen.item.origin, chosen.item.end
        best: dict[Hashable, tuple[float, Item]] = {}
        for position, clauses in enumerate(chart.clauses[start + 1 : end + _REACH], start + 1):
            par = chart.best[-1] - self._after[position] - handicap
            for clause in clauses:
                item = clause.item
                if (
                    (margin := par - clause.score) < self._max_margin
                    and item.origin < end
                    and clause is not chosen
                    and item.state.sentence.frame.name != ANSWER_INTENT
                    and item.state.sentence.frame.opens == chosen.item.state.sentence.frame.opens
                    and clause.score - chart.best[item.origin] > -handicap - _NEARLY
                ):
                    # A sentence with no slots means the same however it is matched.
                    sentence = item.state.sentence
                    key = item if sentence.has_slots else sentence
                    if key not in best or margin < best[key][0]:
                        best[key] = margin, item
        return sorted(best.values(), key=itemgetter(0))[:_MAX_EXAMINED]

    def _margin(self, clause: Clause) -> float:
        """How far the best reading of the message that holds a clause trails the best of all."""
        self._after = self._after or _best_after(self._chart)
        return self._chart.best[-1] - clause.score - self._after[clause.item.candidate.end]


def _best_after(chart: Chart) -> list[float]:
    size = len(chart.best) - 1
    after = [0.0] * (size + 1)
    for end in range(size, 0, -1):
        for clause in chart.clauses[end]:
            origin = clause.item.origin
            gain = clause.score - chart.best[origin] + after[end]
            if gain > after[origin]:
                after[origin] = gain
        after[end - 1] = max(after[end - 1], after[end])
    return after


def _is_own(place: object, choice: object) -> bool:
    return isinstance(place, Candidate) and place.item is choice


def _is_free(reading: Rival, others: Sequence[Derivation]) -> bool:
    """Whether a reading leaves the other clauses their words."""
    start, end = reading.derivation.start, reading.derivation.end
    return not any(start < other.end and other.start < end for other in others)
