"""Templates compiled for matching: each node knows how a word may begin or continue it.

A node's *progress* is a small hashable value that says which of its pieces have been heard.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from proword.decode import costs
from proword.decode.descriptions import Role
from proword.forms import Scalar
from proword.lexicon.weights import WordClass

Progress = Any
_HEARD = ()
_CACHED_ANSWERS = 512
_SHORT_ROW = 3
"""A longer row of leaves is seldom heard the same way twice."""
_LEAST_KEYWORD_COST = 0.4


class Setting(NamedTuple):
    """A `{slot=value}` that took effect."""

    slot: str
    value: Scalar
    identity: Hashable


@dataclass(slots=True)
class Ending:
    """What stopping costs, and what it leaves: settings, unheard leaves, empty nested parts.

    `needs` splits the cost among masks of symbols, any of which could still spare that share.
    """

    cost: float = 0.0
    effects: tuple[Setting | Leaf, ...] = ()
    needs: tuple[tuple[int, float], ...] = ()

    def plus(self, other: Ending) -> Ending:
        if other is FREE:
            return self
        if self is FREE:
            return other
        return Ending(
            self.cost + other.cost, self.effects + other.effects, self.needs + other.needs
        )


FREE = Ending()
_REORDERED, _AFTER_HEAD = Ending(costs.REORDER), Ending(costs.AFTER_HEAD)


Step = tuple[Progress, "Leaf", float, tuple["Setting | Leaf", ...], bool]
"""Hearing one leaf: the new progress, the leaf, the cost, the effects, and whether it is tight,
which is to carry on a piece whose words belong together."""


class Node:
    """`symbols` is a mask of what the node can hear, and `unheard` the cost of hearing none."""

    symbols: int = 0
    unheard: Ending = FREE
    least_gain: float = 0.0
    opens_with_text: bool = False
    first_leaf: Leaf | None = None

    def begin(self, symbol: int) -> Iterator[Step]:
        return iter(())

    def carry_on(self, progress: Progress, symbol: int) -> Iterator[Step]:
        return iter(())

    def end(self, progress: Progress) -> Ending:
        return FREE

    def ahead(self, progress: Progress) -> int:
        """A mask that holds every symbol that could carry it on."""
        return self.symbols


@dataclass(eq=False)
class Leaf(Node):
    """A keyword, or a slot when `slot` is set. `words` is the keyword as written."""

    symbols: int = field()
    missing: float
    least_gain: float = field()
    words: str = ""
    slot: str | None = None
    kind: str | None = None
    worth: float = 0.0
    is_opposed: bool = False
    is_negation: bool = False
    is_optional: bool = False
    bonus: float = 0.0
    opens_with_text: bool = False
    holds_intent: bool = False
    role: Role | None = None
    is_telling_keyword: bool = field(init=False)

    def __post_init__(self) -> None:
        self.first_leaf = self
        self.unheard = Ending(self.missing, (self,), ((self.symbols, self.missing),))
        self.is_telling_keyword = self.slot is None and self.least_gain > WordClass.FUNCTION.gain

    @property
    def is_decisive(self) -> bool:
        """Whether the sentence would mean something else without this keyword."""
        return self.is_opposed or self.is_negation

    def begin(self, symbol: int) -> Iterator[Step]:
        if self.symbols >> symbol & 1:
            yield _HEARD, self, -self.bonus, (), False

    def ahead(self, progress: Progress) -> int:
        return 0


class Silent(Node):
    def __init__(self, setting: Setting) -> None:
        self.unheard = Ending(0.0, (setting,))


class Alternatives(Node):
    def __init__(self, options: list[Node]) -> None:
        self.options = options
        self.opens_with_text = any(option.opens_with_text for option in options)
        self.least_gain = min(option.least_gain for option in options)
        for option in options:
            self.symbols |= option.symbols
        cheapest = min((option.unheard for option in options), key=_cost)
        self.unheard = replace(
            cheapest, needs=((self.symbols, cheapest.cost),) * bool(cheapest.cost)
        )

    def begin(self, symbol: int) -> Iterator[Step]:
        for index, option in enumerate(self.options):
            if option.symbols >> symbol & 1:
                for inner, leaf, cost, effects, tight in option.begin(symbol):
                    yield _HEARD if option is leaf else (index, inner), leaf, cost, effects, tight

    def carry_on(self, progress: Progress, symbol: int) -> Iterator[Step]:
        if progress is not _HEARD:
            index, inner = progress
            for further, leaf, cost, effects, tight in self.options[index].carry_on(inner, symbol):
                yield (index, further), leaf, cost, effects, tight

    def end(self, progress: Progress) -> Ending:
        return FREE if progress is _HEARD else self.options[progress[0]].end(progress[1])

    def ahead(self, progress: Progress) -> int:
        return 0 if progress is _HEARD else self.options[progress[0]].ahead(progress[1])


def _cost(ending: Ending) -> float:
    return ending.cost


def _without_guessing(unheard: Ending) -> Ending:
    """A group whose words went unheard sets nothing: its slots count as missing."""
    if not unheard.cost:
        return unheard
    effects = tuple(
        Leaf(0, costs.MISSING_SLOT, 0.0, slot=effect.slot)
        if isinstance(effect, Setting)
        else effect
        for effect in unheard.effects
    )
    guesses = sum(isinstance(effect, Setting) for effect in unheard.effects)
    return Ending(unheard.cost + costs.MISSING_SLOT * bool(guesses), effects, unheard.needs)


class Repetition(Node):
    """`[x]`, `x*` and `x+`."""

    def __init__(self, item: Node, is_required: bool, repeats: bool) -> None:
        self.item = item
        self.repeats = repeats
        self.symbols = item.symbols
        self.opens_with_text = item.opens_with_text
        if is_required:
            self.unheard, self.least_gain = item.unheard, item.least_gain

    def begin(self, symbol: int) -> Iterator[Step]:
        return self.item.begin(symbol)

    def carry_on(self, progress: Progress, symbol: int) -> Iterator[Step]:
        yield from self.item.carry_on(progress, symbol)
        if self.repeats:
            ending = self.item.end(progress)
            for inner, leaf, cost, effects, tight in self.item.begin(symbol):
                yield inner, leaf, ending.cost + cost, ending.effects + effects, tight

    def end(self, progress: Progress) -> Ending:
        return self.item.end(progress)

    def ahead(self, progress: Progress) -> int:
        return self.symbols if self.repeats else self.item.ahead(progress)


class Group(Node):
    """Pieces that may be heard in any order, each in one stretch.

    `ranks` give the written order, which a speaker may break at a cost; pieces of one rank have
    none. Progress is the mask of pieces heard, the current piece, and that piece's own progress.
    """

    def __init__(self, pieces: list[Node], ranks: list[int], is_tight: bool) -> None:
        self.ranks = ranks
        self.pieces = pieces
        self.is_tight = is_tight
        self.least_gain = sum(piece.least_gain for piece in pieces)
        required = [index for index, piece in enumerate(pieces) if piece.unheard.cost]
        opening = pieces[: required[0] + 1] if required else pieces
        self.opens_with_text = any(piece.opens_with_text for piece in opening)
        self.first_leaf = pieces[0].first_leaf if pieces else None
        self._repeating = 0
        self._heads: dict[int, int] = {}
        """For each rank, a mask of its pieces that are not optional."""
        self._remainders: dict[int, tuple[Ending, int]] = {}
        is_row = all(isinstance(piece, Leaf) for piece in pieces) and len(pieces) > _SHORT_ROW
        self._most_remainders = 1 if is_row else _CACHED_ANSWERS
        self._hearers: dict[int, list[tuple[int, list[Step]]]] = {}
        for index, piece in enumerate(pieces):
            self.symbols |= piece.symbols
            self.unheard = self.unheard.plus(piece.unheard)
            self._repeating |= (isinstance(piece, Repetition) and piece.repeats) << index
            if piece.unheard is not FREE:
                self._heads[ranks[index]] = self._heads.get(ranks[index], 0) | 1 << index
        self.unheard = _without_guessing(self.unheard)

    def begin(self, symbol: int) -> Iterator[Step]:
        return self._move_on(0, -1, FREE, symbol, 0.0)

    def carry_on(self, progress: Progress, symbol: int) -> Iterator[Step]:
        heard, current, inner = progress
        piece, leaving = self.pieces[current], 0.0
        if piece.symbols >> symbol & 1:
            for further, leaf, cost, effects, tight in piece.carry_on(inner, symbol):
                leaving = costs.LEAVE_GROUP * tight or leaving
                yield (heard, current, further), leaf, cost, effects, tight or self.is_tight
        yield from self._move_on(heard, current, piece.end(inner), symbol, leaving)

    def end(self, progress: Progress) -> Ending:
        heard, current, inner = progress
        return self.pieces[current].end(inner).plus(self._remainder(heard)[0])

    def ahead(self, progress: Progress) -> int:
        heard, current, inner = progress
        return self.pieces[current].ahead(inner) | self._remainder(heard)[1]

    def _remainder(self, heard: int) -> tuple[Ending, int]:
        """The ending of the pieces that are unheard, and the symbols of those that are open."""
        remainder = self._remainders.get(heard)
        if remainder is None:
            total, symbols = 0.0, 0
            effects: list[Setting | Leaf] = []
            needs: list[tuple[int, float]] = []
            for index, piece in enumerate(self.pieces):
                if not heard >> index & 1:
                    unheard = piece.unheard
                    total += unheard.cost
                    effects += unheard.effects
                    needs += unheard.needs
                    symbols |= piece.symbols
                elif self._repeating >> index & 1:
                    symbols |= piece.symbols
            if len(self._remainders) >= self._most_remainders:
                self._remainders.clear()
            ending = Ending(total, tuple(effects), tuple(needs))
            remainder = self._remainders[heard] = ending, symbols
        return remainder

    def _move_on(
        self, heard: int, current: int, ending: Ending, symbol: int, extra: float
    ) -> Iterator[Step]:
        if symbol not in self._hearers:
            self._hearers[symbol] = [
                (index, list(piece.begin(symbol)))
                for index, piece in enumerate(self.pieces)
                if piece.symbols >> symbol & 1
            ]
        closed, is_tight = heard & ~self._repeating, self.is_tight and current >= 0
        for index, steps in self._hearers[symbol]:
            if index == current or closed >> index & 1:
                continue
            if jump := self._jump(heard, current, index):
                passed, before = jump[0], ending.plus(jump[1])
                # An optional repeat is as free after it is heard as before, so it leaves no mark.
                is_free = self._repeating >> index & 1 and self.pieces[index].unheard is FREE
                now_heard = heard | passed | (not is_free) << index
                for inner, leaf, cost, effects, _ in steps:
                    cost = before.cost + cost + extra
                    yield (now_heard, index, inner), leaf, cost, before.effects + effects, is_tight

    def _jump(self, heard: int, current: int, index: int) -> tuple[int, Ending] | None:
        """The pieces given up by going to a piece, and the price; None if it is not allowed."""
        if current >= 0 and self.ranks[index] < self.ranks[current]:
            return None if self._is_too_late(heard, index) else (0, _REORDERED)
        heads = self._heads.get(self.ranks[index], 0)
        return 0, _AFTER_HEAD if heard & heads and self.pieces[index].unheard is FREE else FREE

    def _is_too_late(self, heard: int, index: int) -> bool:
        """A small word leads up to what follows it, and says nothing once that has been heard."""
        for later, piece in enumerate(self.pieces[index:], index):
            if not (isinstance(piece, Leaf) and piece.words and not piece.is_telling_keyword):
                return later > index and bool(heard >> later & 1)
        return False


class RigidGroup(Group):
    """Pieces whose order is their meaning: a joined string, or words around free text."""

    def _jump(self, heard: int, current: int, index: int) -> tuple[int, Ending] | None:
        if index < current:
            return None
        passing = FREE
        for piece in self.pieces[current + 1 : index]:
            passing = passing.plus(piece.unheard)
        # Any words are free text, so nothing but a keyword before it shows that some is meant.
        if (
            current < 0
            and self.pieces[index].opens_with_text
            and passing.cost > _LEAST_KEYWORD_COST
        ):
            return None
        return (1 << index) - 1, passing
