"""How close the best reading of a clause came to being another."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from proword.decode.chart import Chart, Clause
from proword.decode.derivation import Derivation, Deriver
from proword.forms import ANSWER_INTENT, form_key
from proword.grammar.meaning import to_form

MAX_MARGIN = 2.0
"""A reading that trails by more than this is no rival."""

_MAX_EXAMINED = 12


class Rival(NamedTuple):
    margin: float
    derivation: Derivation


class Rivals:
    """Compares whole readings of the message: the best that holds a clause, with the best of all."""

    def __init__(self, chart: Chart, deriver: Deriver, chosen: Sequence[Derivation]) -> None:
        self._deriver = deriver
        self._chosen = {key for derivation in chosen for key in _keys(derivation)}
        size = len(chart.best) - 1
        after = [0.0] * (size + 1)
        self._close: list[tuple[float, Clause]] = []
        for end in range(size, 0, -1):
            for clause in chart.clauses[end]:
                origin = clause.item.origin
                gain = clause.score - chart.best[origin] + after[end]
                after[origin] = max(after[origin], gain)
                margin = chart.best[size] - clause.score - after[end]
                if margin < MAX_MARGIN and clause.score > chart.best[origin]:
                    self._close.append((margin, clause))
            after[end - 1] = max(after[end - 1], after[end])
        self._close.sort(key=lambda pair: pair[0])

    def of(self, derivation: Derivation, clause: Clause) -> list[Rival]:
        """Complete readings of the same words that mean something else, the closest first."""
        found = [*self._other_clauses(derivation, clause), *self._other_parts(derivation)]
        return sorted(found, key=lambda rival: rival.margin)

    def _other_clauses(self, derivation: Derivation, chosen: Clause) -> Iterator[Rival]:
        overlapping = [
            (margin, clause.item)
            for margin, clause in self._close
            if clause.item.origin < derivation.end and clause.item.end > derivation.start
            if clause is not chosen and clause.item.state.sentence.frame.name != ANSWER_INTENT
        ]
        seen = set(self._chosen)
        for margin, item in overlapping[:_MAX_EXAMINED]:
            rival = self._deriver.derive(item)
            if _is_complete(rival) and not seen.issuperset(_keys(rival)):
                seen.update(_keys(rival))
                yield Rival(margin, rival)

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
