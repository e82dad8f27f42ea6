"""Reasons to decline a clause however well the rest of it fits."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from proword.decode.derivation import Derivation
from proword.decode.items import Doubt
from proword.decode.nodes import Leaf
from proword.decode.rivals import Rival
from proword.decode.territory import Territory
from proword.forms import ProblemKind
from proword.grammar import Frame, Grammar
from proword.grammar.expressions import Slot, slots_in
from proword.lexicon.phrases import Entry
from proword.lexicon.utterance import Utterance
from proword.lexicon.vocabulary import Vocabulary
from proword.lexicon.weights import NUMBER_PREFIX, WordClass

_LIKE_A_VALUE = 0.3

_TIE = 0.05


class Fault(NamedTuple):
    """`start` and `end` are tokens. A doubt is about a value that the clause did take."""

    kind: ProblemKind
    start: int
    end: int
    reason: str
    slot: str | None = None
    is_doubt: bool = False


class FaultFinder:
    def __init__(
        self, grammar: Grammar, entries: Mapping[str, Iterable[Entry]], vocabulary: Vocabulary
    ) -> None:
        self._grammar = grammar
        self._vocabulary = vocabulary
        self._values = {
            kind: {entry.terms[0] for entry in listed if len(entry.terms) == 1}
            for kind, listed in entries.items()
        }
        self._numeric = {
            kind
            for kind, terms in self._values.items()
            if grammar.lists[kind].builtin == "number"
            or any(t.startswith(NUMBER_PREFIX) for t in terms)
        }
        self._slots = {
            name: _listed_slots(frame, grammar) for name, frame in grammar.frames.items()
        }

    def find(self, utterance: Utterance, territory: Territory, used: int) -> list[Fault]:
        """`used` has a bit for each token that any clause explains."""
        derivation = territory.derivation
        assert derivation is not None
        faults = [
            *_doubted_values(utterance, derivation, used),
            *_cut_numbers(utterance, derivation),
            *_other_ways(utterance, derivation, used),
            *self._unheeded_values(utterance, territory, derivation),
        ]
        named = {fault.slot for fault in faults}
        span = derivation.start, derivation.end
        for leaf in derivation.unheard:
            if leaf.slot and leaf.slot not in named:
                named.add(leaf.slot)
                faults.append(Fault("missing_slot", *span, f"no {leaf.slot} was said", leaf.slot))
            elif leaf.is_decisive:
                faults.append(Fault("not_understood", *span, f"'{leaf.words}' was not said"))
        if _says_nothing(derivation, self._slots):
            faults.append(Fault("not_understood", *span, "it has only small words, and no value"))
        return faults

    def _unheeded_values(
        self, utterance: Utterance, territory: Territory, derivation: Derivation
    ) -> Iterator[Fault]:
        """Skipped words that were meant for a slot, or that contradict a word left out."""
        if not territory.unexplained:
            return
        language = utterance.message.language
        filled = {leaf.slot for leaf, _ in derivation.heard}
        filled |= {leaf.slot for leaf in derivation.implied if leaf.role}
        required = {
            leaf.slot for leaf in [*derivation.unheard, *derivation.implied] if not leaf.role
        }
        vacant = [
            (slot, slot.name in required or slot.name in frame.defaults, slot.name in frame.many)
            for frame in derivation.frames
            for slot in self._slots.get(frame.name, ())
            if slot.name not in filled or slot.name in frame.many
        ]
        measured = [
            slot.name for slot, is_needed, _ in vacant if is_needed and slot.kind in self._numeric
        ]
        # An unknown word where the clause breaks off is its missing value.
        content = (i for i in territory.unexplained if utterance.classes[i] is WordClass.CONTENT)
        trailing = next((index for index in content if index >= derivation.end), None)
        for index in territory.unexplained:
            word, span = utterance.words[index], (index, index + 1)
            rivals = language.rivals(word)
            is_inside = derivation.start - 1 <= index < derivation.end
            meant = [
                slot
                for slot, is_needed, is_many in vacant
                if self._is_meant(utterance, index, slot, is_needed, is_inside and not is_many)
                or (slot.name in required and index == trailing)
            ]
            before = _slot_ending_at(derivation, index)
            if meant:
                yield Fault("bad_value", *span, f"'{word}' is no {meant[0].name}", meant[0].name)
            elif before and language.is_unit(word) and before.kind in self._numeric:
                yield Fault(
                    "bad_value", *span, f"{before.slot} is not given in {word}", before.slot
                )
            elif measured and language.is_unit(word) and self._vocabulary.words.matches(word):
                yield Fault("bad_value", *span, f"no number stands before '{word}'", measured[0])
            elif utterance.classes[index] is WordClass.NUMBER:
                yield Fault("not_understood", *span, f"the number '{word}' has no place")
            elif any(leaf.words in rivals for leaf in derivation.unheard):
                yield Fault("not_understood", *span, f"'{word}' contradicts the sentence")

    def _is_meant(
        self, utterance: Utterance, index: int, slot: Slot, is_needed: bool, is_inside: bool
    ) -> bool:
        """Whether a word tries to fill a slot. To pass over it would widen what was asked."""
        word, language = utterance.words[index], utterance.message.language
        if utterance.classes[index] is WordClass.NUMBER or word in language.numbers.vague:
            return slot.kind in self._numeric and is_needed
        values = self._values.get(slot.kind, set())
        if utterance.classes[index] is WordClass.CONTENT and not values.isdisjoint(
            language.rivals(word)
        ):
            return True
        if not (is_needed or is_inside) or utterance.classes[index] is not WordClass.CONTENT:
            return False
        if not is_needed and self._vocabulary.has_meaning(word):
            return False
        neighbours = self._vocabulary.similarity.neighbours(word)
        return any(
            term in values and quality > _LIKE_A_VALUE for term, quality in neighbours.items()
        )


def ties(derivation: Derivation, rivals: Sequence[Rival]) -> Iterator[Fault]:
    """Two sentences that differ only in what was not said are a toss of a coin."""
    lacking = {leaf.words for leaf in derivation.unheard if leaf.is_telling_keyword}
    for _, rival, lead in rivals if lacking else ():
        if abs(lead) < _TIE and not lacking <= {leaf.words for leaf in rival.unheard}:
            span = derivation.start, derivation.end
            yield Fault("not_understood", *span, "another sentence fits as well")
            return


def _listed_slots(frame: Frame, grammar: Grammar) -> list[Slot]:
    slots = (slot for template in frame.templates for slot in slots_in(template))
    return list(dict.fromkeys(s for s in slots if isinstance(s, Slot) and s.kind in grammar.lists))


def _says_nothing(derivation: Derivation, slots: Mapping[str, list[Slot]]) -> bool:
    """The function words that introduce a slot, with no slot after them: "it is"."""
    return bool(slots.get(derivation.frames[0].name)) and all(
        leaf.slot is None and leaf.least_gain <= WordClass.FUNCTION.gain
        for leaf, _ in derivation.heard
    )


def _slot_ending_at(derivation: Derivation, index: int) -> Leaf | None:
    return next(
        (leaf for leaf, heard in derivation.heard if leaf.slot and heard.end == index), None
    )


def _doubted_values(utterance: Utterance, derivation: Derivation, used: int) -> Iterator[Fault]:
    for leaf, heard in derivation.heard:
        said = utterance.message.quote(heard.start, heard.end) if heard.doubt else ""
        span = heard.start, heard.end
        if heard.doubt is Doubt.OUT_OF_RANGE:
            yield Fault("bad_value", *span, f"'{said}' is out of range", leaf.slot)
        elif heard.doubt is Doubt.AMBIGUOUS:
            yield Fault("bad_value", *span, f"'{said}' fits several values", leaf.slot, True)
        elif heard.doubt is Doubt.NEEDS_SUPPORT and not _is_supported(utterance, heard.end, used):
            yield Fault("missing_slot", *span, f"'{said}' is not a number here", leaf.slot, True)


def _cut_numbers(utterance: Utterance, derivation: Derivation) -> Iterator[Fault]:
    """One run of digits shared out between two slots, with no keyword to show a second."""
    if any(
        not leaf.slot and leaf.worth >= WordClass.CONTENT.missing for leaf in derivation.unheard
    ):
        for (leaf, first), (_, second) in pairwise(derivation.heard):
            if leaf.slot and first.end == second.start and utterance.cuts_number(first.end):
                reason = f"the digits do not fit {leaf.slot}"
                yield Fault("bad_value", first.start, second.end, reason, leaf.slot, True)


def _other_ways(utterance: Utterance, derivation: Derivation, used: int) -> Iterator[Fault]:
    """ "By ten" where the sentence has "to ten", and "off the list" for "to the list"."""
    ways = utterance.message.language.ways
    lacking = {ways[leaf.words] for leaf in derivation.unheard if leaf.words in ways}
    for index in range(derivation.start, derivation.end) if lacking else ():
        word = utterance.words[index]
        if word in ways and ways[word] not in lacking and not used >> index & 1:
            yield Fault("not_understood", index, index + 1, f"'{word}' contradicts the sentence")


def _is_supported(utterance: Utterance, end: int, used: int) -> bool:
    """Whether the next word fits too, or the phrase stops: "a foot", but not "a few feet"."""
    while end < len(utterance.words) and utterance.classes[end] is WordClass.FILLER:
        end += 1
    if end == len(utterance.words) or end in utterance.conjunctions:
        return utterance.words[end - 1] not in utterance.message.language.articles
    return bool(used >> end & 1 or utterance.message.tokens[end].pause)
