"""Lets a second object borrow its verb's slots: "switch on the hall light and the desk lamp"."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from proword.decode.derivation import Derivation
from proword.lexicon.utterance import Utterance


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
