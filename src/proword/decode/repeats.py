"""Clauses that the speaker replaces: by a correction, a new start, or saying them twice."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from proword.decode.derivation import Derivation
from proword.decode.territory import Territory, clauses_between
from proword.forms import form_key
from proword.grammar.meaning import to_form
from proword.lexicon.utterance import Utterance, span_mask

_MAX_REPEATED = 4


def standing(utterance: Utterance, places: Sequence[Territory]) -> tuple[list[int], int]:
    """The places that stand, in the order that they are meant, and the mask of explained tokens."""
    used, order = 0, list(range(len(places)))
    for place in places:
        used |= place.derivation.used if place.derivation else 0
    for start, end, _, certain in utterance.repairs:
        is_hint = certain or utterance.message.language.repair_hints.at(utterance.words, start)
        if not is_hint or used & span_mask(start, end):
            continue
        before = clauses_between(places, 0, start)
        after = clauses_between(places, end, len(utterance.words))
        if before and after and after[0] != before[-1]:
            if not certain and not _is_reversal(utterance, places[before[-1]], places[after[0]]):
                continue
            # "Turn right and stop, I mean turn left" mends the turn.
            alike = [
                n for n in before if n in order and places[n].intent == places[after[0]].intent
            ]
            replaced = (alike or before)[-1]
            if replaced in order and after[0] in order:
                order.remove(after[0])
                order[order.index(replaced)] = after[0]
            used |= span_mask(start, end)
    clauses = [(n, derivation) for n in order if (derivation := places[n].derivation)]
    for number in _said_again(utterance, clauses) if len(clauses) > 1 else ():
        order.remove(number)
    return order, used


def _is_reversal(utterance: Utterance, first: Territory, second: Territory) -> bool:
    """Whether the second clause asks the opposite of the first, and of the same thing."""
    earlier, later = first.derivation, second.derivation
    assert earlier is not None and later is not None
    said = {(leaf.words, heard.value) for leaf, heard in earlier.heard}
    new = [
        leaf.words
        for leaf, heard in later.heard
        if (leaf.slot or leaf.is_telling_keyword) and (leaf.words, heard.value) not in said
    ]
    rivals = utterance.message.language.rivals(new[0]) if len(new) == 1 else ()
    return any(words in rivals for words, _ in said)


def _said_again(utterance: Utterance, clauses: Sequence[tuple[int, Derivation]]) -> set[int]:
    """Without a connective, the same forms again are a repeat, and the same opening a new start."""
    keys = [_key(derivation) for _, derivation in clauses]
    dropped: set[int] = set()
    for seam in range(1, len(clauses)):
        earlier, later = clauses[seam - 1][1], clauses[seam][1]
        if earlier.end > later.start or utterance.is_parted(earlier.end, later.start + 1):
            continue
        if _is_false_start(utterance, earlier, later):
            dropped.add(clauses[seam - 1][0])
        for size in range(1, min(seam, _MAX_REPEATED) + 1):
            if keys[seam - size : seam] == keys[seam : seam + size]:
                dropped.update(number for number, _ in clauses[seam : seam + size])
    return dropped


def _is_false_start(utterance: Utterance, earlier: Derivation, later: Derivation) -> bool:
    """Whether a clause breaks off in the middle of a word that it lacks, and then begins anew."""
    between = utterance.words[earlier.end : later.start]
    return (
        earlier.frames[0] is later.frames[0]
        and utterance.words[earlier.start] == utterance.words[later.start]
        and any(leaf.words.startswith(word) for leaf in earlier.unheard for word in between)
    )


def _key(derivation: Derivation) -> Hashable:
    return form_key([to_form(meaning) for meaning in derivation.meanings])
