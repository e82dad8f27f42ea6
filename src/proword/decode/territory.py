"""Shares out the tokens that no clause explains: to a neighbouring clause, or to no one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from proword.decode.derivation import Derivation
from proword.lexicon.utterance import Utterance
from proword.lexicon.weights import WordClass


@dataclass
class Territory:
    """The words of one clause, up to the nearest connective or pause. A stray has no clause.

    `unexplained` holds the tokens among them that tell something and were skipped.
    """

    start: int
    end: int
    derivation: Derivation | None = None
    unexplained: list[int] = field(default_factory=list)


def territories(utterance: Utterance, derivations: Sequence[Derivation]) -> list[Territory]:
    """In order. Two clauses with no break between them share the words in the gap."""
    size, found = len(utterance.words), []
    previous: Territory | None = None
    for derivation in [*derivations, None]:
        gap_start, gap_end = (
            previous.end if previous else 0,
            derivation.start if derivation else size,
        )
        breaks = [
            i
            for i in range(gap_start, gap_end + 1)
            if 0 < i < size and _breaks_before(utterance, i)
        ]
        if previous:
            previous.end = breaks[0] if breaks else gap_end
        edges = [*([] if previous else [0]), *breaks, *([] if derivation else [size])]
        found += [
            Territory(*pair) for pair in zip(edges, edges[1:], strict=False) if pair[0] < pair[1]
        ]
        if derivation:
            previous = Territory(breaks[-1] if breaks else gap_start, derivation.end, derivation)
            found.append(previous)
    used = 0
    for derivation in derivations:
        used |= derivation.used
    for territory in found:
        territory.unexplained = _unexplained(utterance, territory, used)
    return found


def _breaks_before(utterance: Utterance, index: int) -> bool:
    is_connective = index in utterance.conjunctions or index in utterance.sequencers
    return is_connective or index in utterance.turns or bool(utterance.message.tokens[index].pause)


def _unexplained(utterance: Utterance, territory: Territory, used: int) -> list[int]:
    words, span = utterance.words, range(territory.start, territory.end)
    explained = {words[index] for index in span if used >> index & 1}
    return [
        index
        for index in span
        if not used >> index & 1
        and index not in utterance.idle
        and index not in utterance.sequencers
        and utterance.classes[index] not in (WordClass.FILLER, WordClass.FUNCTION)
        # An echo of an explained word adds nothing, but a second number or negation does.
        and (
            words[index] not in explained
            or utterance.classes[index].missing > WordClass.CONTENT.missing
        )
    ]
