"""Whether a description makes sense, and what it leaves unsaid.

The chart scores words alone. But "red" is a colour, only measures are larger or smaller, like is
compared with like, and what is said once may be meant twice.
"""

from __future__ import annotations

import functools
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from proword.decode.derivation import Choices
from proword.decode.descriptions import Descriptions, Role
from proword.decode.items import Item
from proword.decode.nodes import Leaf
from proword.forms import ListValue
from proword.grammar import Grammar
from proword.lexicon.clues import Clues, Hints
from proword.lexicon.words import CACHED_WORDS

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
    """A head or an attribute, with the name of its list. `hole` is its place if it was not said.

    It has no `value` yet where it repeats its holder's.
    """

    value: ListValue | None
    kind: str
    words: str = ""
    is_first: bool = False
    hole: tuple[Item, Leaf] | None = None


class Traits(NamedTuple):
    """What a reading of a description says, as far as its holder cares."""

    head: Named | None = None
    attribute: Named | None = None
    words: str = ""
    """The last other value that it names."""
    has_owner: bool = False
    is_compared: bool = False


_NO_TRAITS = Traits()


@dataclass(slots=True)
class Variant:
    """One way to read an item. `score` is added to the chart's."""

    score: float
    choices: Choices
    traits: Traits = _NO_TRAITS
    peer: str = ""
    """The unsaid head of what it compares its holder with."""


class Sense:
    def __init__(self, grammar: Grammar, descriptions: Descriptions, clues: Clues) -> None:
        self._lists = grammar.lists
        self._descriptions = descriptions
        self._clues = clues
        self._cues = functools.cache(self._find_cues)
        self._affinities = functools.lru_cache(CACHED_WORDS)(
            lambda words, kind: clues.affinities(words, grammar.lists[kind].values)
        )

    def describes(self, item: Item) -> bool:
        return item.state.sentence.frame.name in self._descriptions.frames

    def openings(self, score: float, steps: Sequence[Item], hints: Hints) -> list[Variant]:
        """A variant for each way to fill the slots that were left unsaid."""
        item = steps[0]
        variants = [Variant(score, {}, self._said(steps))]
        for leaf in item.state.ending.effects:
            if isinstance(leaf, Leaf) and leaf.role in _IMPLIED:
                fillers = list(self._fillers(variants[0].traits, item, leaf, hints))
                variants = [
                    Variant(
                        old.score + gain,
                        {**old.choices, named.hole: named.value} if named.value else old.choices,
                        _naming(old.traits, leaf.role, named),
                    )
                    for old in variants
                    for gain, named in fillers
                ]
        for variant in variants:
            variant.score += self._own_sense(variant.traits)
        return variants

    def fit(self, holder: Traits, part: Variant, step: Item, hints: Hints) -> float | None:
        """What having the part in a slot adds, unless that leaves a value unknown."""
        head, attribute = holder.head, holder.attribute
        inner = part.traits
        if step.move.leaf.role is Role.VALUE and attribute and attribute.value:
            return self._as_value(attribute, inner, holder.is_compared or hints.likens)
        if inner.attribute and not inner.attribute.value:
            return None
        score = -_REPEATED_HEAD if part.peer and not (head and head.words == part.peer) else 0.0
        if head and inner.attribute and inner.has_owner:
            return score + self._names_head(head, inner.attribute)
        if not inner.attribute and not inner.head and self.describes(step):
            return score + self._as_thing(inner.words, attribute)
        return score

    def join(self, holder: Variant, part: Variant, step: Item, score: float) -> Variant:
        """The holder with a part that fits it."""
        joined = Variant(score, holder.choices | part.choices, holder.traits, holder.peer)
        attribute, (head, inner, *_) = holder.traits.attribute, part.traits
        if inner and step.move.leaf.role is Role.VALUE and attribute and attribute.value:
            if inner.hole and not inner.value:
                joined.choices[inner.hole] = attribute.value
            if head and head.hole:
                joined.peer = head.words
        return joined

    def _said(self, steps: Sequence[Item]) -> Traits:
        named: dict[Role | None, Named] = {}
        words, has_owner, is_compared = "", False, False
        for step in steps:
            leaf, heard = step.move.leaf, step.candidate
            if leaf.role in _IMPLIED:
                for each, _ in self._cues(str(leaf.kind)):
                    if each.value and each.value.value == heard.value:
                        named[leaf.role] = each
            elif self._clues.is_comparison(heard.words or leaf.words):
                is_compared = True
            elif leaf.slot and heard.item is None:
                words = heard.words
            has_owner |= leaf.role is Role.OWNER
        return Traits(
            named.get(Role.HEAD), named.get(Role.ATTRIBUTE), words, has_owner, is_compared
        )

    def _find_cues(self, kind: str) -> list[tuple[Named, dict[str, float]]]:
        """Each value of a list with its words. One that many values share says less for each."""
        values, telling = self._lists[kind].values, self._clues.telling_words
        counts = Counter(word for value in values for word in set(telling(value.spoken[0])))
        return [
            (
                Named(value, kind, value.spoken[0], value is values[0]),
                {w: 1 / math.sqrt(counts[w]) for w in telling(value.spoken[0]) if len(values) > 1},
            )
            for value in values
        ]

    def _fillers(
        self, said: Traits, item: Item, leaf: Leaf, hints: Hints
    ) -> Iterator[tuple[float, Named]]:
        hinted, hole = hints.near(item.origin, item.end), (item, leaf)
        for (value, kind, words, is_first, _), cues in self._cues(str(leaf.kind)):
            score = _HINT * max(
                [0.0, *[hinted[w] * share for w, share in cues.items() if w in hinted]]
            )
            score += _FIRST_HEAD * (is_first and leaf.role is Role.HEAD and not said.words)
            yield score, Named(value, kind, words, is_first, hole)
        if leaf.role is Role.ATTRIBUTE and said.has_owner and said.words:
            yield _REPEATED_ATTRIBUTE, Named(None, str(leaf.kind), hole=hole)

    def _own_sense(self, traits: Traits) -> float:
        attribute = traits.attribute
        if attribute and traits.has_owner and traits.words:
            return self._as_thing(traits.words, attribute)
        if attribute and traits.is_compared:
            return -_UNMEASURED * (not self._clues.is_measure(attribute.words))
        return 0.0

    def _as_thing(self, words: str, attribute: Named | None) -> float:
        """A quantity, or a value of the attribute, neither has that attribute nor does anything."""
        misfit = max(0.0, self._affinity(words, attribute)) if attribute and words else 0.0
        return -_FIT * misfit - _QUANTITY_AS_THING * (
            bool(words) and self._clues.is_quantity(words)
        )

    def _affinity(self, words: str, named: Named) -> float:
        return self._affinities(words, named.kind)[named.value] if named.value else 0.0

    def _names_head(self, head: Named, attribute: Named) -> float:
        """In "a person that is the author of", the two name one thing."""
        likeness = min(self._affinity(attribute.words, head), self._affinity(head.words, attribute))
        return _NAMES_HEAD * likeness - _MAIN_KIND_AS_ATTRIBUTE * head.is_first

    def _as_value(self, attribute: Named, part: Traits, is_compared: bool) -> float:
        inner, head, score = part.attribute, part.head, 0.0
        if inner:
            score = _SAME_ATTRIBUTE * (inner.value == attribute.value)
            score += _REPEATED_HEAD * bool(head and head.hole)
        elif words := head.words if head else part.words:
            score = _FIT * self._affinity(words, attribute)
            score -= _MAIN_KIND_AS_ATTRIBUTE * 2 * bool(head and head.is_first)
        if is_compared and (head or not self._clues.is_quantity(part.words)):
            score += _LIKE_WITH_LIKE if inner else -_LIKE_WITH_LIKE
        return score


def _naming(traits: Traits, role: Role | None, named: Named) -> Traits:
    if role is Role.HEAD:
        return Traits(named, *traits[1:])
    return Traits(traits.head, named, *traits[2:])
