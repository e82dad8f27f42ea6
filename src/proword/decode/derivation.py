"""Reads a finished item back into its meanings, and notes what the reading had to overlook."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from proword.decode import costs
from proword.decode.items import Candidate, Edit, Item
from proword.decode.nodes import Leaf, Setting
from proword.grammar import Frame
from proword.grammar.meaning import Fill, Meaning
from proword.language import Message

MAX_FORKS = 30
MAX_DEPTH = 50


class TooComplex(Exception):
    """A clause nests too deeply, or forks into too many forms."""


@dataclass
class Derivation:
    """One clause. It has several `meanings` where one verb took several objects.

    `heard` pairs each leaf with its words, `unheard` holds the required leaves that had none, and
    `used` has a bit for each token explained.
    """

    start: int
    end: int
    meanings: list[Meaning] = field(default_factory=list)
    heard: list[tuple[Leaf, Candidate]] = field(default_factory=list)
    unheard: list[Leaf] = field(default_factory=list)
    parts: list[Candidate] = field(default_factory=list)
    frames: list[Frame] = field(default_factory=list)
    used: int = 0
    is_reordered: bool = False


class Deriver:
    """`wordless` gives the meaning of a part that was said with no words."""

    def __init__(self, message: Message, wordless: Callable[[str], Meaning]) -> None:
        self._message = message
        self._wordless = wordless

    def derive(self, item: Item) -> Derivation:
        derivation = Derivation(item.origin, item.end)
        derivation.meanings = self._meanings(item, derivation, depth=0)
        return derivation

    def _meanings(self, item: Item, derivation: Derivation, depth: int) -> list[Meaning]:
        if depth > MAX_DEPTH:
            raise TooComplex
        frame = item.state.sentence.frame
        derivation.frames.append(frame)
        steps = list(item.history())[::-1]
        # Each entry is one slot: its leaf, and the fills that forks made of it.
        slots: list[tuple[Leaf | None, list[Fill]]] = []
        for number, step in enumerate(steps):
            leaf = step.move.leaf
            derivation.used |= step.marker
            if step.edit is None:
                slots += self._effects(step.move.effects, derivation)
                derivation.is_reordered |= step.move.cost + leaf.bonus >= costs.REORDER
            is_replaced = _is_replaced(step, steps[number + 1 :])
            notes = Derivation(0, 0) if is_replaced else derivation
            fills = self._fills(leaf, step.candidate, notes, depth)
            derivation.used |= notes.used
            if step.edit is None and leaf.slot:
                slots.append((leaf, fills))
            elif leaf.slot:
                place = max(place for place, (held, _) in enumerate(slots) if held is leaf)
                kept = slots[place][1] if step.edit is Edit.FORK else slots[place][1][:-1]
                slots[place] = leaf, kept + fills
        slots += self._effects(item.state.ending.effects, derivation)
        choices = [fills for _, fills in slots if fills]
        forks = list(itertools.islice(itertools.product(*choices), MAX_FORKS + 1))
        if len(forks) > MAX_FORKS:
            raise TooComplex
        return [Meaning(frame, fills) for fills in forks]

    def _fills(
        self, leaf: Leaf, candidate: Candidate, derivation: Derivation, depth: int
    ) -> list[Fill]:
        span = self._message.span(candidate.start, candidate.end)
        if candidate.item is not None:
            derivation.parts.append(candidate)
            meanings = self._meanings(candidate.item, derivation, depth + 1)
            return [Fill(str(leaf.slot), leaf.kind, meaning, span) for meaning in meanings]
        derivation.heard.append((leaf, candidate))
        derivation.used |= candidate.used
        if leaf.slot is None or candidate.value is None:
            return []
        return [Fill(leaf.slot, leaf.kind, candidate.value, span, candidate.words)]

    def _effects(
        self, effects: Iterable[Setting | Leaf], derivation: Derivation
    ) -> list[tuple[Leaf | None, list[Fill]]]:
        fills = []
        for effect in effects:
            if isinstance(effect, Setting):
                fills.append(Fill(effect.slot, None, effect.value))
            elif effect.slot and effect.kind and not effect.missing:
                fills.append(Fill(effect.slot, effect.kind, self._wordless(effect.kind)))
            else:
                derivation.unheard.append(effect)
        return [(None, [fill]) for fill in fills]


def _is_replaced(step: Item, later: list[Item]) -> bool:
    """Whether the next step on the same leaf is a repair."""
    following = (other for other in later if other.move.leaf is step.move.leaf)
    return any(other.edit is Edit.REPAIR for other in itertools.islice(following, 1))
