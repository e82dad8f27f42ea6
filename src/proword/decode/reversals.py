"""Negations and repairs that no clause explains. To skip one could reverse a request."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from proword.decode.faults import Fault
from proword.decode.territory import Territory, clauses_between
from proword.lexicon.utterance import Utterance, span_mask
from proword.lexicon.weights import WordClass


def negated(
    utterance: Utterance, places: Sequence[Territory], used: int, doubted: Collection[int]
) -> Iterator[tuple[int, Fault]]:
    """Each clause, by its index in `places`, that is reversed or withdrawn."""
    language = utterance.message.language
    for start, end in utterance.negations:
        reach = utterance.negation_scope(start, end)
        reason = f"'{utterance.message.quote(start, end)}' negates it"
        if used & span_mask(start, end):
            overrun = _overrun(utterance, places, range(start, end), reach, doubted)
            yield from ((n, Fault("not_understood", start, end, reason)) for n in overrun)
            continue
        reached = clauses_between(places, start, max(reach, end))
        is_bare = all(kind is not WordClass.CONTENT for kind in utterance.classes[end:reach])
        if is_bare and not reached:
            reached = clauses_between(places, 0, start)[-1:]
        elif utterance.words[start] in language.verbal_negations:
            # "The one that she did not write": it bears on the clause that it stands in.
            reached += [n for n, place in enumerate(places) if place.start < start < place.end]
        yield from ((number, Fault("not_understood", start, end, reason)) for number in reached)
    for start, end, _, certain in utterance.repairs:
        if certain and not used & span_mask(start, end):
            fault = Fault("not_understood", start, end, "it was taken back")
            yield from ((number, fault) for number in clauses_between(places, 0, start)[-1:])


def _overrun(
    utterance: Utterance,
    places: Sequence[Territory],
    negation: range,
    reach: int,
    doubted: Collection[int],
) -> list[int]:
    """The later clauses that a negation governs, where its own gives it nothing sure."""
    owners = clauses_between(places, negation.start, negation.stop)
    own = places[owners[0]].derivation if owners else None
    if own is None:
        return []
    governed = utterance.classes[negation.stop : own.end]
    is_whole = own.is_intricate or (owners[0] not in doubted and not own.doubtful_keywords)
    if is_whole and any(kind is not WordClass.FUNCTION for kind in governed):
        # "Do not lower it down" orders no "down".
        particles = utterance.message.language.particles
        is_particle = not particles.isdisjoint(utterance.words[own.end : own.end + 1])
        is_last = is_particle and utterance.ends_phrase(own.end + 1)
        return clauses_between(places, own.end, min(own.end + 1, reach)) if is_last else []
    following = clauses_between(places, own.end, reach)[: 1 if is_whole else None]
    is_alone = not own.has_slots and owners[0] not in doubted and own.end == negation.stop
    if is_alone and any(_opens_with_verb(utterance, places[n], own.end) for n in following):
        return []
    is_parted = any(map(utterance.breaks_before, range(negation.stop, min(own.end + 1, reach))))
    return [] if is_parted else following


def _opens_with_verb(utterance: Utterance, place: Territory, start: int) -> bool:
    """ "Stop turn left" is two orders with the pause unwritten, and "stop turning left" is one."""
    derivation, word = place.derivation, utterance.words[start]
    if derivation is None or derivation.verb is None:
        return False
    is_verb = any(leaf is derivation.verb and h.start == start for leaf, h in derivation.heard)
    return is_verb and (word == derivation.verb.words or utterance.message.language.is_plain(word))
