"""Reads a finished item back into its meanings, and notes what the reading had to overlook."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any

from proword.decode import costs
from proword.decode.items import Candidate, Edit, Item
from proword.decode.nodes import Leaf, Setting
from proword.forms import ListValue, form_key
from proword.grammar import Frame
from proword.grammar.meaning import Fill, Meaning, to_form
from proword.language import Message
from proword.lexicon.weights import WordClass
from proword.lexicon.words import ANCHOR

MAX_FORKS = 30
MAX_DEPTH = 50

_EDIT = attrgetter("edit")

Choices = dict[Any, Any]
"""For a part's candidate, the item that reads it. For an item's unheard leaf, the value implied."""


class TooComplex(Exception):
    """A clause nests too deeply, or forks into too many forms."""


@dataclass
class Derivation:
    """One clause. It has several `meanings` where one verb took several objects.

    `heard` pairs each leaf with its words, `unheard` holds the required leaves that had none, and
    `implied` those that other words make up for. `used` has a bit for each token explained.
    """

    start: int
    end: int
    meanings: list[Meaning] = field(default_factory=list)
    heard: list[tuple[Leaf, Candidate]] = field(default_factory=list)
    unheard: list[Leaf] = field(default_factory=list)
    implied: list[Leaf] = field(default_factory=list)

    frames: list[Frame] = field(default_factory=list)
    used: int = 0
    is_reordered: bool = False
    verb: Leaf | None = None
    """The telling keyword that its sentence opens with, if it has one."""
    has_slots: bool = False
    is_intricate: bool = False
    spans: list[tuple[Meaning, int, int, bool]] = field(default_factory=list)
    """Each frame's first meaning, its tokens, and whether they came out of order."""
    score: float = 0.0
    """What it adds to the reading of the message."""
    anchor: float = 1.0
    """The support of the surest telling word, in the intent that has least."""
    _keys: list[Hashable] | None = None

    @property
    def keys(self) -> list[Hashable]:
        """Of its forms as they were derived, before any slot was borrowed."""
        self._keys = self._keys or [form_key(to_form(meaning)) for meaning in self.meanings]
        return self._keys

    @property
    def doubtful_keywords(self) -> dict[str, float]:
        """The required, telling keywords that were left out or only resembled, and how far."""
        pairs = [(leaf, 0.0) for leaf in self.unheard] + [(a, b.support) for a, b in self.heard]
        return {
            leaf.words: support
            for leaf, support in pairs
            if leaf.is_telling_keyword and not leaf.is_optional and support < ANCHOR
        }

    @property
    def is_complete(self) -> bool:
        return not any(leaf.slot or leaf.is_decisive for leaf in self.unheard)


class Deriver:
    """`wordless` gives the meaning of a part that was said with no words."""

    def __init__(self, message: Message, wordless: Callable[[str], Meaning]) -> None:
        self._message = message
        self._wordless = wordless
        self._choices: Choices = {}

    def derive(self, item: Item, score: float, choices: Choices | None = None) -> Derivation:
        self._choices = choices or {}
        derivation = Derivation(item.origin, item.end, score=score)
        first = item.state.sentence.root.first_leaf
        derivation.has_slots = item.state.sentence.has_slots
        derivation.verb = first if first and first.is_telling_keyword else None
        derivation.meanings = self._meanings(item, derivation, depth=0)
        return derivation

    def _meanings(self, item: Item, derivation: Derivation, depth: int) -> list[Meaning]:
        if depth > MAX_DEPTH:
            raise TooComplex
        frame = item.state.sentence.frame
        derivation.frames.append(frame)
        derivation.is_intricate |= item.state.sentence.is_intricate
        first_heard, first_unheard = len(derivation.heard), len(derivation.unheard)
        steps = list(item.history())[::-1]
        # Each entry is one slot: its leaf, and the fills that forks made of it.
        slots: list[tuple[Leaf | None, list[Fill]]] = []
        goes_back, is_edited = False, any(map(_EDIT, steps))
        for number, step in enumerate(steps):
            leaf = step.move.leaf
            derivation.used |= step.marker
            if step.edit is None:
                if step.move.effects:
                    slots += self._effects(item, step.move.effects, derivation)
                goes_back |= step.goes_back
            is_replaced = is_edited and _is_replaced(step, steps[number + 1 :])
            notes = Derivation(0, 0) if is_replaced else derivation
            fills = self._fills(leaf, step.candidate, notes, depth)
            derivation.used |= notes.used
            if step.edit is None and leaf.slot:
                slots.append((leaf, fills))
            elif leaf.slot:
                place = max(place for place, (held, _) in enumerate(slots) if held is leaf)
                kept = slots[place][1] if step.edit is Edit.FORK else slots[place][1][:-1]
                slots[place] = leaf, kept + fills
        slots += self._effects(item, item.state.ending.effects, derivation)
        derivation.is_reordered |= goes_back
        if frame.is_intent:
            is_whole = not any(leaf.worth for leaf in derivation.unheard[first_unheard:])
            anchor = _anchor(derivation.heard[first_heard:], is_whole)
            derivation.anchor = min(derivation.anchor, anchor)
        choices = [fills for _, fills in slots if fills]
        forks = list(itertools.islice(itertools.product(*choices), MAX_FORKS + 1))
        if len(forks) > MAX_FORKS:
            raise TooComplex
        meanings = [Meaning(frame, fills) for fills in forks]
        derivation.spans.append((meanings[0], item.origin, item.end, goes_back))
        return meanings

    def _fills(
        self, leaf: Leaf, candidate: Candidate, derivation: Derivation, depth: int
    ) -> list[Fill]:
        span = self._message.span(candidate.start, candidate.end) if leaf.slot else None
        if candidate.item is not None:
            meanings = self._meanings(
                self._choices.get(candidate, candidate.item), derivation, depth + 1
            )
            return [Fill(str(leaf.slot), meaning.frame.name, meaning, span) for meaning in meanings]
        derivation.heard.append((leaf, candidate))
        derivation.used |= candidate.used
        if leaf.slot is None or candidate.value is None:
            return []
        return [Fill(leaf.slot, leaf.kind, candidate.value, span, candidate.words)]

    def _effects(
        self, item: Item, effects: Iterable[Setting | Leaf], derivation: Derivation
    ) -> list[tuple[Leaf | None, list[Fill]]]:
        fills = []
        for effect in effects:
            if isinstance(effect, Setting):
                fills.append(Fill(effect.slot, None, effect.value))
            elif effect.slot and (item, effect) in self._choices:
                implied: ListValue = self._choices[item, effect]
                fills.append(Fill(effect.slot, effect.kind, implied.value, None, implied.spoken[0]))
                derivation.implied.append(effect)
            elif effect.slot in item.state.sentence.frame.defaults or (
                effect.is_telling_keyword and item.has_said(effect)
            ):
                derivation.implied.append(effect)
            elif effect.slot and effect.kind and not effect.missing:
                fills.append(Fill(effect.slot, effect.kind, self._wordless(effect.kind)))
            else:
                derivation.unheard.append(effect)
        return [(None, [fill]) for fill in fills]


def _anchor(heard: list[tuple[Leaf, Candidate]], is_whole: bool) -> float:
    """Small words and numbers show what was meant only if they are all of it, and are clear."""
    if is_whole and all(
        leaf.slot or leaf.is_optional or candidate.loss < costs.CLEAR_LOSS
        for leaf, candidate in heard
    ):
        return 1.0
    telling = (
        candidate
        for leaf, candidate in heard
        if leaf.least_gain > WordClass.LIGHT.gain and not (leaf.is_optional or leaf.is_negation)
    )
    return max((candidate.support for candidate in telling), default=0.0)


def _is_replaced(step: Item, later: list[Item]) -> bool:
    """Whether the next step on the same leaf is a repair."""
    following = (other for other in later if other.move.leaf is step.move.leaf)
    return any(other.edit is Edit.REPAIR for other in itertools.islice(following, 1))
