"""Clauses that lean on the verb before them: "switch on the hall light and the desk lamp"."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from proword.decode.derivation import Derivation
from proword.decode.faults import Fault
from proword.decode.territory import Territory
from proword.grammar import Frame
from proword.grammar.expressions import Slot
from proword.lexicon.utterance import Utterance
from proword.lexicon.weights import WordClass

_SMALL = WordClass.FUNCTION.gain


def borrow_slots(utterance: Utterance, derivations: Sequence[Derivation]) -> None:
    """Completes each clause that follows one of its own intent with "and", and has no verb."""
    for earlier, later in pairwise(derivations):
        gap = range(earlier.end, later.start + 1)
        if (
            later.frames[0] is earlier.frames[0]
            and later.verb in later.unheard
            and earlier.verb not in earlier.unheard
            and not utterance.conjunctions.isdisjoint(gap)
            and not any(map(utterance.is_telling, gap[:-1]))
        ):
            _borrow(earlier, later)


def second_objects(
    utterance: Utterance, places: Sequence[Territory]
) -> Iterator[tuple[int, Fault]]:
    """A lone value that is a sentence of one intent, where the verb before may as well govern it.

    "Turn off the lights and the fan" must not start the fan, though "the fan" alone would.
    """
    clauses = [(n, place.derivation) for n, place in enumerate(places) if place.derivation]
    for (_, earlier), (number, later) in pairwise(clauses):
        telling = [leaf for leaf, _ in later.heard if leaf.slot or leaf.least_gain > _SMALL]
        gap = range(earlier.end, later.start + 1)
        if (
            later.frames[0] is not earlier.frames[0]
            and len(later.frames) == len(telling) == 1
            and telling[0].kind in _kinds(earlier.frames[0])
            and any(leaf.is_telling_keyword for leaf, _ in earlier.heard)
            and not utterance.conjunctions.isdisjoint(gap)
            and utterance.sequencers.isdisjoint(gap)
        ):
            reason = "it may be a second object of the verb before"
            yield number, Fault("not_understood", later.start, later.end, reason)


def complements(
    utterance: Utterance, places: Sequence[Territory], keywords: Callable[[str], set[str]]
) -> Iterator[tuple[int, Fault]]:
    """Values that are a sentence alone, but follow a bare verb and its own preposition.

    Where only a number may follow "hang up on", "hang up on Ann" must not dial Ann.
    """
    clauses = [(n, place.derivation) for n, place in enumerate(places) if place.derivation]
    articles = utterance.message.language.articles
    for (first, earlier), (second, later) in pairwise(clauses):
        if (
            earlier.meanings[0].fills
            or not earlier.has_slots
            or later.frames[0] is earlier.frames[0]
        ):
            continue
        opening = min((heard.start for leaf, heard in later.heard if leaf.slot), default=later.end)
        gap = range(max(earlier.start, earlier.end - 1), opening)
        small = (i for i in gap if utterance.classes[i] is WordClass.FUNCTION)
        leads = {utterance.words[index] for index in small} - articles
        if (
            opening < later.end
            and not leads.isdisjoint(keywords(earlier.frames[0].name))
            and not any(map(utterance.breaks_before, range(earlier.end, opening + 1)))
            and not any(map(utterance.is_telling, range(earlier.end, opening)))
        ):
            reason = "the second is the object of the first"
            fault = Fault("not_understood", earlier.start, later.end, reason)
            yield from ((first, fault), (second, fault))


def _kinds(frame: Frame) -> set[str]:
    slots = frame.slots
    return {slot.kind for slot in slots if isinstance(slot, Slot)}


def _borrow(earlier: Derivation, later: Derivation) -> None:
    lacking = {leaf.slot for leaf in later.unheard}
    said = {fill.slot for fill in later.meanings[0].fills}
    fills = tuple(f for f in earlier.meanings[-1].fills if f.slot in lacking - said)
    borrowed = {fill.slot for fill in fills}
    # They were said in the other clause, which has their entities.
    fills = tuple(fill._replace(span=None) for fill in fills)
    later.meanings = [meaning._replace(fills=fills + meaning.fills) for meaning in later.meanings]
    implied = [leaf for leaf in later.unheard if leaf.slot in borrowed or leaf is later.verb]
    later.unheard = [leaf for leaf in later.unheard if leaf not in implied]
    later.implied += implied
