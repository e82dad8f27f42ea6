"""Reasons to decline a clause however well the rest of it fits: what it lacks, or cannot trust."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import pairwise
from typing import NamedTuple

from proword.decode.derivation import Derivation
from proword.decode.items import Doubt
from proword.forms import ProblemKind
from proword.lexicon.utterance import Utterance
from proword.lexicon.weights import WordClass


class Fault(NamedTuple):
    """`start` and `end` are tokens. A doubt is about a value that the clause did take."""

    kind: ProblemKind
    start: int
    end: int
    reason: str
    slot: str | None = None
    is_doubt: bool = False


def gaps(derivation: Derivation, faulted: Collection[str | None]) -> Iterator[Fault]:
    """What a clause cannot do without. The `faulted` slots have been reported already."""
    span = derivation.start, derivation.end
    slots = dict.fromkeys(leaf.slot for leaf in derivation.unheard if leaf.slot)
    for slot in (slot for slot in slots if slot not in faulted):
        yield Fault("missing_slot", *span, f"no {slot} was said", slot)
    for leaf in (leaf for leaf in derivation.unheard if leaf.is_decisive):
        yield Fault("not_understood", *span, f"'{leaf.words}' was not said")
    is_small = not any(leaf.slot or leaf.is_telling_keyword for leaf, _ in derivation.heard)
    if is_small and derivation.has_slots:
        yield Fault("not_understood", *span, "it has only small words, and no value")


def doubted_values(utterance: Utterance, derivation: Derivation, used: int) -> Iterator[Fault]:
    """`used` has a bit for each token that any clause explains."""
    for leaf, heard in derivation.heard:
        said = utterance.message.quote(heard.start, heard.end) if heard.doubt else ""
        span = heard.start, heard.end
        if heard.doubt is Doubt.OUT_OF_RANGE:
            yield Fault("bad_value", *span, f"'{said}' is out of range", leaf.slot)
        elif heard.doubt is Doubt.AMBIGUOUS:
            yield Fault("bad_value", *span, f"'{said}' fits several values", leaf.slot, True)
        elif heard.doubt is Doubt.NEEDS_SUPPORT and not _is_supported(utterance, heard.end, used):
            yield Fault("missing_slot", *span, f"'{said}' is not a number here", leaf.slot, True)
    yield from _cut_numbers(utterance, derivation)


def _cut_numbers(utterance: Utterance, derivation: Derivation) -> Iterator[Fault]:
    """One run of digits shared out between two slots, with no keyword to show a second."""
    if any(leaf.worth >= WordClass.CONTENT.missing for leaf in derivation.unheard):
        for (leaf, first), (_, second) in pairwise(derivation.heard):
            if leaf.slot and first.end == second.start and utterance.cuts_number(first.end):
                reason = f"the digits do not fit {leaf.slot}"
                yield Fault("bad_value", first.start, second.end, reason, leaf.slot, True)


def _is_supported(utterance: Utterance, end: int, used: int) -> bool:
    """Whether the next word fits too, or the phrase stops: "a foot", but not "a few feet"."""
    while end < len(utterance.words) and utterance.classes[end] is WordClass.FILLER:
        end += 1
    if end == len(utterance.words) or end in utterance.conjunctions:
        return utterance.words[end - 1] not in utterance.message.language.articles
    return bool(used >> end & 1 or utterance.message.tokens[end].pause)
