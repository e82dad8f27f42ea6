"""Shares out the tokens that no clause explains: to a neighbouring clause, or to no one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from proword.decode.derivation import Derivation
from proword.lexicon.utterance import Utterance


@dataclass
class Territory:
    """The words of one clause, up to the nearest connective or pause. A stray has no clause.

    `unexplained` holds the tokens among them that tell something and were skipped.
    """

    start: int
    end: int
    derivation: Derivation | None = None
    unexplained: list[int] = field(default_factory=list)

    @property
    def intent(self) -> str | None:
        return self.derivation.frames[0].name if self.derivation else None

    def is_verbatim(self, utterance: Utterance) -> bool:
        """Whether its clause is one of the grammar's sentences, with only small words beside it."""
        clause = self.derivation
        if clause is None or clause.unheard or clause.implied or clause.is_reordered:
            return False
        skipped = (index for index in range(self.start, self.end) if not clause.used >> index & 1)
        return not (
            any(heard.loss for _, heard in clause.heard)
            or any(clause.start < i < clause.end or utterance.is_telling(i) for i in skipped)
        )


def territories(utterance: Utterance, derivations: Sequence[Derivation]) -> list[Territory]:
    """In order. Two clauses with no break between them share the words in the gap."""
    size = len(utterance.words)
    found: list[Territory] = []
    previous: Territory | None = None
    for derivation in derivations:
        gap_start = previous.end if previous else 0
        breaks = list(_breaks(utterance, gap_start, derivation.start))
        # What a clause takes back is no part of it, however little of that was understood.
        breaks += [derivation.start] * (
            derivation.frames[0].retracts and derivation.start > gap_start
        )
        found += _strays(previous, breaks, derivation.start)
        previous = Territory(breaks[-1] if breaks else gap_start, derivation.end, derivation)
        found.append(previous)
    breaks = list(_breaks(utterance, previous.end if previous else 0, size))
    return found + _strays(previous, [*breaks, size], size)


def clauses_between(places: Sequence[Territory], start: int, end: int) -> list[int]:
    """The indexes of the places whose clauses overlap these tokens."""
    return [
        number
        for number, place in enumerate(places)
        if place.derivation and place.derivation.start < end and place.derivation.end > start
    ]


def _strays(previous: Territory | None, breaks: list[int], gap_end: int) -> list[Territory]:
    """Extends the previous clause to the first break, and returns the stretches between breaks."""
    if previous:
        previous.end = breaks[0] if breaks else gap_end
    return [Territory(start, end) for start, end in pairwise(breaks if previous else [0, *breaks])]


def _breaks(utterance: Utterance, first: int, last: int) -> Iterator[int]:
    for index in range(max(first, 1), min(last + 1, len(utterance.words))):
        if utterance.breaks_before(index):
            yield index
