"""How close the best reading of a clause came to being another."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from proword.decode.chart import Chart, Clause
from proword.decode.derivation import Derivation, Deriver
from proword.forms import ANSWER_INTENT, form_key
from proword.grammar.meaning import to_form

MAX_MARGIN = 2.0
"""A reading that trails by more than this is no rival."""

_MAX_EXAMINED = 8
_REACH = 30
_NEARLY = 0.5


class Rival(NamedTuple):
    margin: float
    derivation: Derivation


class Rivals:
    """Compares whole readings of the message: the best that holds a clause, with the best of all."""

    def __init__(self, chart: Chart, deriver: Deriver, chosen: Sequence[Derivation]) -> None:
        self._deriver = deriver
        self._chosen = {key for derivation in chosen for key in _keys(derivation)}
        self._chart = chart
        size = len(chart.best) - 1
        self._after = after = [0.0] * (size + 1)
        for end in range(size, 0, -1):
            for item, score in chart.clauses[end]:
                gain = score - chart.best[item.origin] + after[end]
                if gain > after[item.origin]:
                    after[item.origin] = gain
            after[end - 1] = max(after[end - 1], after[end])

    def _margin(self, clause: Clause) -> float:
        return self._chart.best[-1] - clause.score - self._after[clause.item.candidate.end]

    def of(self, derivation: Derivation, clause: Clause) -> list[Rival]:
        """Complete readings of the same words that mean something else, the closest first."""
        found = [*self._other_clauses(derivation, clause), *self._other_parts(derivation)]
        return sorted(found, key=lambda rival: rival.margin)

    def _other_clauses(self, derivation: Derivation, chosen: Clause) -> Iterator[Rival]:
        handicap = self._margin(chosen)
        # Of the clauses that end nearby, those that share words with this one.
        overlapping = sorted(
            (
                (margin, clause.item)
                for clauses in self._chart.clauses[derivation.start + 1 : derivation.end + _REACH]
                for clause in clauses
                if (margin := self._margin(clause)) < handicap + MAX_MARGIN
                and clause.item.origin < derivation.end
                and clause is not chosen
                and clause.item.state.sentence.frame.name != ANSWER_INTENT
                and clause.score - self._chart.best[clause.item.origin] > -handicap - _NEARLY
            ),
            key=itemgetter(0),
        )
        seen = set(self._chosen)
        for margin, item in overlapping[:_MAX_EXAMINED]:
            rival = self._deriver.derive(item)
            if _is_complete(rival) and not seen.issuperset(_keys(rival)):
                seen.update(_keys(rival))
                yield Rival(max(0.0, margin - handicap), rival)

    def _other_parts(self, derivation: Derivation) -> Iterator[Rival]:
        for part in derivation.parts:
            assert part.item is not None and part.rivals is not None
            for item in part.rivals:
                margin = part.item.final_score - item.final_score
                if item is not part.item and margin < MAX_MARGIN:
                    rival = self._deriver.derive(item)
                    if _is_complete(rival) and _keys(rival) != _keys(
                        self._deriver.derive(part.item)
                    ):
                        yield Rival(margin, rival)


def _is_complete(derivation: Derivation) -> bool:
    return not any(leaf.slot or leaf.is_decisive for leaf in derivation.unheard)


def _keys(derivation: Derivation) -> list[Hashable]:
    return [form_key(to_form(meaning)) for meaning in derivation.meanings]
