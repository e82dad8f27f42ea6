"""Whether a description makes sense, and what it leaves unsaid.

The chart scores words alone. But "red" is a colour, only measures are larger or smaller, like is
compared with like, and what is said once may be meant twice.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from proword.decode.derivation import Choices
from proword.decode.descriptions import Descriptions, Role
from proword.decode.items import Item
from proword.decode.nodes import Leaf
from proword.forms import ListValue
from proword.grammar import Grammar
from proword.lexicon.clues import Clues, Hints

_IMPLIED = (Role.HEAD, Role.ATTRIBUTE)
_HINT = 1.5
_FIT = 0.8
_FIRST_HEAD = 0.5
"""Authors list the main kind of thing first."""
_LIKE_WITH_LIKE = 0.75
_SAME_ATTRIBUTE = 0.3
_REPEATED_ATTRIBUTE = 1.7
_REPEATED_HEAD = 2.0
_NAMES_HEAD = 1.2
_QUANTITY_AS_THING = 1.5
_UNMEASURED = 1.0
_MAIN_KIND_AS_ATTRIBUTE = 0.75


class Named(NamedTuple):
    """A head or an attribute, with its list. `hole` is its place if it was not said.

    It has no `value` yet where it repeats its holder's.
    """

    value: ListValue | None
    values: tuple[ListValue, ...]
    hole: tuple[Item, Leaf] | None = None

    @property
    def words(self) -> str:
        return self.value.spoken[0] if self.value else ""


class Variant(NamedTuple):
    """One way to read an item. `score` is added to the chart's. The rest is for descriptions."""

    score: float
    choices: Choices
    head: Named | None = None
    attribute: Named | None = None
    words: str = ""
    """The last other value that it names."""
    has_owner: bool = False
    is_compared: bool = False
    peer: str = ""
    """The unsaid head of what it compares its holder with."""

    def plus(self, score: float) -> Variant:
        return self._replace(score=self.score + score)

    def naming(self, role: Role | None, named: Named) -> Variant:
        if role is Role.HEAD:
            return self._replace(head=named)
        return self._replace(attribute=named) if role is Role.ATTRIBUTE else self


class Sense:
    def __init__(self, grammar: Grammar, descriptions: Descriptions, clues: Clues) -> None:
        self._lists = grammar.lists
        self._descriptions = descriptions
        self._clues = clues

    def describes(self, item: Item) -> bool:
        return item.state.sentence.frame.name in self._descriptions.frames

    def openings(self, start: Variant, steps: Sequence[Item], hints: Hints) -> list[Variant]:
        """A variant for each way to fill the slots that were left unsaid."""
        item = steps[0]
        variants = [self._said(start, steps)]
        for leaf in item.state.ending.effects:
            if isinstance(leaf, Leaf) and leaf.role in _IMPLIED:
                variants = [new for old in variants for new in self._fill(old, item, leaf, hints)]
        return [variant.plus(self._own_sense(variant)) for variant in variants]

    def join(self, holder: Variant, part: Variant, step: Item, hints: Hints) -> Variant | None:
        """The holder with the part in one of its slots, unless that leaves a value unknown."""
        joined = holder._replace(
            score=holder.score + part.score, choices=holder.choices | part.choices
        )
        role = step.move.leaf.role
        if role is Role.VALUE and holder.attribute and holder.attribute.value:
            return self._with_value(joined, holder.attribute, part, hints)
        if part.attribute and not part.attribute.value:
            return None
        if part.peer and not (holder.head and holder.head.words == part.peer):
            joined = joined.plus(-_REPEATED_HEAD)
        if holder.head and part.attribute and part.has_owner:
            return joined.plus(self._names_head(holder.head, part.attribute))
        if self.describes(step) and not part.attribute and not part.head:
            return joined.plus(self._as_thing(part.words, holder.attribute))
        return joined

    def _said(self, variant: Variant, steps: Sequence[Item]) -> Variant:
        for step in steps:
            leaf, heard = step.move.leaf, step.candidate
            role = leaf.role
            if role in _IMPLIED:
                values = self._lists[str(leaf.kind)].values
                for value in (value for value in values if value.value == heard.value):
                    variant = variant.naming(role, Named(value, values))
            elif self._clues.is_comparison(heard.words or leaf.words):
                variant = variant._replace(is_compared=True)
            elif leaf.slot and heard.item is None:
                variant = variant._replace(words=heard.words)
            if role is Role.OWNER:
                variant = variant._replace(has_owner=True)
        return variant

    def _fill(self, variant: Variant, item: Item, leaf: Leaf, hints: Hints) -> Iterator[Variant]:
        role, values = leaf.role, self._lists[str(leaf.kind)].values
        hinted, telling = hints.near(item.origin, item.end), self._clues.telling_words
        for value in values:
            # A word that many of the list's values share says less for each.
            strengths = (
                hinted[word] / math.sqrt(sum(word in telling(other.spoken[0]) for other in values))
                for word in telling(value.spoken[0])
                if word in hinted and len(values) > 1
            )
            score = _HINT * max(strengths, default=0.0)
            score += _FIRST_HEAD * (role is Role.HEAD and value is values[0] and not variant.words)
            filled = variant._replace(choices={**variant.choices, (item, leaf): value})
            yield filled.plus(score).naming(role, Named(value, values, (item, leaf)))
        if role is Role.ATTRIBUTE and variant.has_owner and variant.words:
            yield variant.plus(_REPEATED_ATTRIBUTE).naming(role, Named(None, values, (item, leaf)))

    def _own_sense(self, variant: Variant) -> float:
        attribute = variant.attribute
        if attribute and variant.has_owner and variant.words:
            return self._as_thing(variant.words, attribute)
        if attribute and variant.is_compared:
            return -_UNMEASURED * (not self._clues.is_measure(attribute.words))
        return 0.0

    def _as_thing(self, words: str, attribute: Named | None) -> float:
        """A quantity, or a value of the attribute, neither has that attribute nor does anything."""
        misfit = max(0.0, self._affinity(words, attribute)) if attribute and words else 0.0
        return -_FIT * misfit - _QUANTITY_AS_THING * (
            bool(words) and self._clues.is_quantity(words)
        )

    def _affinity(self, words: str, named: Named) -> float:
        return self._clues.affinities(words, named.values)[named.value] if named.value else 0.0

    def _names_head(self, head: Named, attribute: Named) -> float:
        """In "a person that is the author of", the two name one thing."""
        likeness = min(self._affinity(attribute.words, head), self._affinity(head.words, attribute))
        return _NAMES_HEAD * likeness - _MAIN_KIND_AS_ATTRIBUTE * (head.value is head.values[0])

    def _with_value(
        self, holder: Variant, attribute: Named, part: Variant, hints: Hints
    ) -> Variant:
        inner, head = part.attribute, part.head
        if inner and inner.hole and not inner.value:
            holder = holder._replace(choices={**holder.choices, inner.hole: attribute.value})
        elif inner:
            holder = holder.plus(_SAME_ATTRIBUTE * (inner.value == attribute.value))
        elif words := head.words if head else part.words:
            is_main = head is not None and head.value is head.values[0]
            holder = holder.plus(
                _FIT * self._affinity(words, attribute) - _MAIN_KIND_AS_ATTRIBUTE * 2 * is_main
            )
        if inner and head and head.hole:
            holder = holder._replace(peer=head.words).plus(_REPEATED_HEAD)
        is_quantity = not head and self._clues.is_quantity(part.words)
        if (holder.is_compared or hints.likens) and not is_quantity:
            return holder.plus(_LIKE_WITH_LIKE if inner else -_LIKE_WITH_LIKE)
        return holder
