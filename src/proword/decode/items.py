"""What the chart is made of."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from proword.decode import costs
from proword.decode.automaton import Move, State
from proword.decode.nodes import Leaf
from proword.forms import Scalar


class Doubt(Enum):
    """Why a candidate's value cannot simply be believed."""

    OUT_OF_RANGE = auto()
    AMBIGUOUS = auto()
    NEEDS_SUPPORT = auto()
    """An ordinary word read as a number ("a", "for"): the word after it must fit too."""


@dataclass(slots=True, eq=False)
class Candidate:
    """Tokens that can stand for a symbol: a keyword, a value, or the nested frame in `item`."""

    symbol: int
    start: int
    end: int
    gain: float
    used: int = 0
    loss: float = 0.0
    value: Scalar | None = None
    words: str = ""
    doubt: Doubt | None = None
    support: float = 0.0
    """How far it shows that its sentence was meant. A number or free text shows nothing."""
    learned: float = 0.0
    """The share of `gain` that fitted weights gave it."""
    item: Item | None = None
    rivals: list[Item] | None = None


class Edit(Enum):
    """A step that says a piece again, and does not advance the sentence."""

    REPAIR = auto()
    FORK = auto()


@dataclass(slots=True, eq=False)
class Item:
    """A sentence heard from `origin` to the end of `candidate`.

    `score` includes the best reading of the tokens before the origin.
    """

    score: float
    state: State
    origin: int
    previous: Item | None
    candidate: Candidate
    move: Move
    edit: Edit | None = None
    marker: int = 0
    credit: float = 0.0
    """For a part, how far the item that may hold it leads the best reading before the origin."""
    outlook: float = 0.0
    said: int = 0
    """A mask of the symbols that could say again what it has heard."""

    @property
    def end(self) -> int:
        return self.candidate.end

    @property
    def final_score(self) -> float:
        return self.score - self.state.ending.cost

    @property
    def goes_back(self) -> bool:
        """Whether this step broke the sentence's order."""
        return self.edit is None and self.move.cost + self.move.leaf.bonus >= costs.REORDER

    @property
    def only_restarts(self) -> bool:
        """Whether a repair has got no further than the verb, which then opens another clause."""
        leaf = self.move.leaf
        return leaf.slot is None and leaf is self.state.sentence.root.first_leaf

    def has_said(self, keyword: Leaf) -> bool:
        """Whether a keyword was heard at another of its places: "the same size as", "size of"."""
        return not keyword.is_negation and bool(self.said & keyword.symbols)

    def history(self) -> Iterator[Item]:
        """This item and those that it grew from, the latest first."""
        item: Item | None = self
        while item is not None:
            yield item
            item = item.previous
