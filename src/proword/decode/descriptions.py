"""Finds where a grammar describes things by their attributes: "{thing} whose {attribute} is ...".

Speakers leave much of such a description unsaid: "red ones" names neither thing nor attribute.
"""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum, auto

from proword.grammar import Grammar
from proword.grammar import expressions as notation
from proword.language import Language

MAX_VALUES = 50
"""No value is taken as implied from a longer list."""

_Row = tuple[notation.Expression, ...]


class Role(Enum):
    HEAD = auto()
    """The kind of thing that is described."""
    NAME = auto()
    """Which one of that kind."""
    ATTRIBUTE = auto()
    VALUE = auto()
    """What the attribute is."""
    OWNER = auto()
    """Whose attribute it is."""


class Descriptions:
    """`frames` are the recursive parts that describe. Most grammars have none."""

    def __init__(self, grammar: Grammar, language: Language) -> None:
        self._grammar = grammar
        self._language = language
        recursive = [frame for frame in grammar.recursive_frames() if not frame.is_intent]
        self.attribute_lists = {
            slot.kind
            for frame in recursive
            for template in frame.templates
            for slot, rest in self._listed_slots(notation.children(template))
            if self._is_copula(rest[0]) and any(map(notation.slots_in, rest))
        }
        self.frames = {frame.name for frame in recursive if self.attribute_lists}
        sentences = [
            template for name in self.frames for template in grammar.frames[name].templates
        ]
        slots = [slot for sentence in sentences for slot in notation.slots_in(sentence)]
        self.head_lists = {slot.kind for sentence in sentences for slot in self._heads(sentence)}
        self.lists = {slot.kind for slot in slots if isinstance(slot, notation.Slot)} - self.frames

    def roles(self, sentence: notation.Expression) -> Iterator[tuple[str, Role]]:
        """For the slots, by name, of a sentence of one of the `frames`."""
        items = notation.children(sentence)
        for slot in (item for item in items if isinstance(item, notation.Slot)):
            if slot.kind in self.attribute_lists:
                yield slot.name, Role.ATTRIBUTE
        for slot, rest in self._listed_slots(items):
            required = [item for item in rest if isinstance(item, notation.Slot)]
            if slot.kind in self.attribute_lists and required:
                yield required[-1].name, Role.VALUE if self._is_copula(rest[0]) else Role.OWNER
        for head in self._heads(sentence):
            yield head.name, Role.HEAD
            if not any(slot.kind in self.attribute_lists for slot, _ in self._listed_slots(items)):
                names = (s for item in items[1:-1] for s in notation.slots_in(item))
                yield from ((name.name, Role.NAME) for name in names)

    def _heads(self, sentence: notation.Expression) -> list[notation.Slot]:
        """The first listed slot, other than an attribute, that a description may follow."""
        return [
            slot
            for slot, rest in self._listed_slots(notation.children(sentence))
            if slot.kind not in self.attribute_lists
            and isinstance(rest[-1], notation.Optional)
            and any(
                isinstance(held, notation.Slot) and held.kind in self.frames
                for held in notation.slots_in(rest[-1])
            )
        ][:1]

    def _listed_slots(self, items: _Row) -> Iterator[tuple[notation.Slot, _Row]]:
        """Each slot with a short, fixed list, and what follows it."""
        for index, item in enumerate(items[:-1]):
            if isinstance(item, notation.Slot) and item.kind in self._grammar.lists:
                value_list = self._grammar.lists[item.kind]
                if 0 < len(value_list.values) <= MAX_VALUES and not value_list.runtime:
                    yield item, items[index + 1 :]

    def _is_copula(self, expression: notation.Expression) -> bool:
        match expression:
            case notation.Words(text):
                return text.split()[0].lower() in self._language.copulas
        return False
