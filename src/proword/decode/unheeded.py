"""Skipped words that were meant as a value. To pass over one would change or widen a request."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from proword.decode.derivation import Derivation
from proword.decode.faults import Fault
from proword.decode.territory import Territory
from proword.grammar import Frame, Grammar
from proword.grammar.expressions import Slot
from proword.lexicon.phrases import Entry
from proword.lexicon.utterance import Utterance
from proword.lexicon.vocabulary import Vocabulary
from proword.lexicon.weights import NUMBER_PREFIX, WordClass

_LIKE_A_VALUE = 0.3


class _Vacancy(NamedTuple):
    """A slot that could take a value. It `is_needed` if it is required or has a default."""

    slot: Slot
    is_required: bool
    is_needed: bool
    is_many: bool


class UnheededValues:
    def __init__(
        self, grammar: Grammar, entries: Mapping[str, Iterable[Entry]], vocabulary: Vocabulary
    ) -> None:
        self._vocabulary = vocabulary
        self._values = {
            kind: {entry.terms[0] for entry in listed if len(entry.terms) == 1}
            for kind, listed in entries.items()
        }
        self._numeric = {
            kind
            for kind, terms in self._values.items()
            if grammar.lists[kind].builtin == "number"
            or any(term.startswith(NUMBER_PREFIX) for term in terms)
        }
        self._runtime = {name for name, listed in grammar.lists.items() if listed.runtime}
        self._slots = {
            name: _listed_slots(frame, grammar) for name, frame in grammar.frames.items()
        }

    def find(self, utterance: Utterance, territory: Territory) -> Iterator[Fault]:
        derivation, skipped = territory.derivation, territory.unexplained
        if derivation is None or not skipped:
            return
        # A description's lists overlap too much for a word to point at one of them.
        vacancies = [] if derivation.is_intricate else self._vacancies(derivation)
        # An unknown word where the clause breaks off is its missing value.
        trailing = next(
            (i for i in skipped if i >= derivation.end and utterance.is_content(i)), None
        )
        for index in skipped:
            word = utterance.words[index]
            meant = [
                vacancy.slot.name
                for vacancy in vacancies
                if (vacancy.is_required and index == trailing)
                or self._is_meant(utterance, index, vacancy, derivation)
            ]
            if meant:
                yield Fault("bad_value", index, index + 1, f"'{word}' is no {meant[0]}", meant[0])
            elif slot := self._measured_in(utterance, index, derivation):
                yield Fault("bad_value", index, index + 1, f"{slot} is not given in {word}", slot)
            elif utterance.classes[index] is WordClass.NUMBER:
                yield Fault("not_understood", index, index + 1, f"the number '{word}' has no place")

    def _vacancies(self, derivation: Derivation) -> list[_Vacancy]:
        filled = {leaf.slot for leaf, _ in derivation.heard}
        required = {leaf.slot for leaf in [*derivation.unheard, *derivation.implied]}
        return [
            _Vacancy(
                slot,
                slot.name in required,
                slot.name in required or slot.name in frame.defaults,
                slot.name in frame.many,
            )
            for frame in derivation.frames
            for slot in self._slots.get(frame.name, ())
            if slot.name not in filled or slot.name in frame.many
        ]

    def _is_meant(
        self, utterance: Utterance, index: int, vacancy: _Vacancy, clause: Derivation
    ) -> bool:
        is_inside, is_amid = (
            clause.start - 1 <= index < clause.end,
            clause.start < index < clause.end,
        )
        word, language = utterance.words[index], utterance.message.language
        values, is_known = (
            self._values.get(vacancy.slot.kind, set()),
            self._vocabulary.has_meaning(word),
        )
        is_amount = utterance.classes[index] is WordClass.NUMBER or word in language.numbers.vague
        if vacancy.slot.kind in self._numeric and (
            is_amount or (is_known and language.is_unit(word))
        ):
            return vacancy.is_needed
        if is_amount or not utterance.is_content(index):
            return False
        if not values.isdisjoint(language.rivals(word)):
            return True
        # One more of a list that is not understood leaves the others as they were meant.
        is_single = not vacancy.is_many and not is_known
        if is_single and not values.isdisjoint(self._vocabulary.words.matches(word)):
            return True
        if is_single and values and _is_qualifier(utterance, index):
            return True
        if not vacancy.is_needed and not (is_single and is_inside):
            return False
        # Nothing says what a runtime list's values are like, and without one the request widens.
        if vacancy.slot.kind in self._runtime and is_single and is_amid:
            return True
        neighbours = self._vocabulary.similarity.neighbours(word).items()
        return any(term in values and quality > _LIKE_A_VALUE for term, quality in neighbours)

    def _measured_in(self, utterance: Utterance, index: int, derivation: Derivation) -> str | None:
        """The slot whose number a skipped unit follows."""
        if utterance.message.language.is_unit(utterance.words[index]):
            for leaf, heard in derivation.heard:
                if heard.end == index and leaf.kind in self._numeric:
                    return leaf.slot
        return None


def _is_qualifier(utterance: Utterance, index: int) -> bool:
    """Whether a word narrows a thing down, as in "la luz del baño"."""
    for earlier in range(index - 1, -1, -1):
        if utterance.words[earlier] in utterance.message.language.qualifiers:
            return True
        if utterance.classes[earlier] is not WordClass.FUNCTION:
            break
    return False


def _listed_slots(frame: Frame, grammar: Grammar) -> list[Slot]:
    slots = frame.slots
    return list(dict.fromkeys(s for s in slots if isinstance(s, Slot) and s.kind in grammar.lists))
