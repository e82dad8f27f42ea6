"""Negations and repairs that no clause explains. Skipping one could turn a request into its opposite."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from proword.decode.faults import Fault
from proword.decode.territory import Territory
from proword.lexicon.utterance import Utterance, span_mask
from proword.lexicon.weights import WordClass


def taken_back(utterance: Utterance, places: Sequence[Territory]) -> tuple[int, set[int]]:
    """The mask of explained tokens, and the clauses that a later one replaces ("no wait, ...")."""
    used, replaced = 0, set()
    for place in places:
        used |= place.derivation.used if place.derivation else 0
    for start, end, _, certain in utterance.repairs:
        if not certain or used & span_mask(start, end) or not _clauses(places, 0, start):
            continue
        before, after = _clauses(places, 0, start), _clauses(places, end, len(utterance.words))
        if after and after[0] != before[-1]:
            intent = places[after[0]].intent
            # "Turn right and stop, I mean turn left" mends the turn.
            alike = [number for number in before if places[number].intent == intent]
            replaced.add((alike or before)[-1])
            used |= span_mask(start, end)
    return used, replaced


def negated(
    utterance: Utterance, places: Sequence[Territory], used: int
) -> Iterator[tuple[int, Fault]]:
    """Each clause, by its index in `places`, that is reversed or withdrawn."""
    language = utterance.message.language
    for start, end in utterance.negations:
        if used & span_mask(start, end):
            continue
        reach = utterance.negation_scope(start, end)
        reached = _clauses(places, start, max(reach, end))
        is_bare = all(kind is not WordClass.CONTENT for kind in utterance.classes[end:reach])
        if is_bare and not reached:
            reached = _clauses(places, 0, start)[-1:]
        elif utterance.words[start] in language.verbal_negations:
            # "The one that she did not write": it bears on the clause that it stands in.
            reached += [n for n, place in enumerate(places) if place.start < start < place.end]
        reason = f"'{utterance.message.quote(start, end)}' negates it"
        yield from ((number, Fault("not_understood", start, end, reason)) for number in reached)
    for start, end, _, certain in utterance.repairs:
        if certain and not used & span_mask(start, end):
            fault = Fault("not_understood", start, end, "it was taken back")
            yield from ((number, fault) for number in _clauses(places, 0, start)[-1:])


def _clauses(places: Sequence[Territory], start: int, end: int) -> list[int]:
    """The clauses that overlap these tokens."""
    return [
        number
        for number, place in enumerate(places)
        if place.derivation and place.derivation.start < end and place.derivation.end > start
    ]
