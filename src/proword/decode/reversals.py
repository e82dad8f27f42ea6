"""Negations and repairs that no clause explains. To skip one could reverse a request."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from proword.decode.faults import Fault
from proword.decode.territory import Territory, clauses_between
from proword.lexicon.utterance import Utterance, span_mask
from proword.lexicon.weights import WordClass


def negated(
    utterance: Utterance, places: Sequence[Territory], used: int
) -> Iterator[tuple[int, Fault]]:
    """Each clause, by its index in `places`, that is reversed or withdrawn."""
    language = utterance.message.language
    for start, end in utterance.negations:
        if used & span_mask(start, end):
            continue
        reach = utterance.negation_scope(start, end)
        reached = clauses_between(places, start, max(reach, end))
        is_bare = all(kind is not WordClass.CONTENT for kind in utterance.classes[end:reach])
        if is_bare and not reached:
            reached = clauses_between(places, 0, start)[-1:]
        elif utterance.words[start] in language.verbal_negations:
            # "The one that she did not write": it bears on the clause that it stands in.
            reached += [n for n, place in enumerate(places) if place.start < start < place.end]
        reason = f"'{utterance.message.quote(start, end)}' negates it"
        yield from ((number, Fault("not_understood", start, end, reason)) for number in reached)
    for start, end, _, certain in utterance.repairs:
        if certain and not used & span_mask(start, end):
            fault = Fault("not_understood", start, end, "it was taken back")
            yield from ((number, fault) for number in clauses_between(places, 0, start)[-1:])
