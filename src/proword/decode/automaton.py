"""The states of a grammar's sentences, made on first use: free order has far too many to list."""

from __future__ import annotations

import itertools
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass

from proword.decode.nodes import Leaf, Progress, Setting, Step
from proword.decode.sentences import Sentence

MAX_STATES = 25_000


@dataclass(slots=True, eq=False)
class Move:
    state: State
    cost: float
    tight: bool
    leaf: Leaf
    effects: tuple[Setting | Leaf, ...]


class State:
    """How far one sentence has been heard. `key` leaves room for an origin to be added to it."""

    __slots__ = ("ending", "hears", "is_part", "key", "moves", "progress", "sentence", "settings")

    def __init__(
        self, sentence: Sentence, progress: Progress, settings: frozenset[Setting], key: int
    ) -> None:
        self.sentence = sentence
        self.progress = progress
        self.settings = settings
        self.key = key
        self.is_part = sentence.symbol is not None
        self.hears = sentence.root.ahead(progress)
        self.ending = sentence.root.end(progress)
        self.moves: dict[int, list[Move]] = {}


States = dict[Hashable, State]


class Automaton:
    """`bonuses` has, for a symbol, the most that any leaf adds to its gain."""

    def __init__(self, sentences: list[Sentence], bonuses: Mapping[int, float]) -> None:
        self.sentences = sentences
        self.bonuses = bonuses
        self.most_lift = max((sentence.lift for sentence in sentences), default=0.0)
        self._numbers = itertools.count()
        self._states: States = {}
        self._starts: dict[tuple[Sentence, int], list[Move]] = {}
        self._hearers: dict[int, list[Sentence]] = {}
        for sentence in self.sentences:
            for symbol in bits(sentence.root.symbols):
                self._hearers.setdefault(symbol, []).append(sentence)
        self._implied: dict[int, int] = {}

    def hearers(self, symbol: int) -> list[Sentence]:
        return self._hearers.get(symbol, [])

    def implied(self, symbol: int) -> int:
        """A mask of the symbol and of every frame that hearing it could lead to."""
        if symbol not in self._implied:
            mask, unvisited = 1 << symbol, [symbol]
            while unvisited:
                for sentence in self.hearers(unvisited.pop()):
                    if sentence.symbol is not None and not mask >> sentence.symbol & 1:
                        mask |= 1 << sentence.symbol
                        unvisited.append(sentence.symbol)
            self._implied[symbol] = mask
        return self._implied[symbol]

    def starts(self, sentence: Sentence, symbol: int) -> list[Move]:
        moves = self._starts.get((sentence, symbol))
        if moves is None:
            steps = (
                (progress, leaf, cost - sentence.lift, effects, tight)
                for progress, leaf, cost, effects, tight in sentence.root.begin(symbol)
                if sentence.root.opens_with_text or not leaf.opens_with_text
            )
            moves = self._starts[sentence, symbol] = self._moves(
                sentence, frozenset(), steps, self._states
            )
        return moves

    def expand(self, state: State, symbol: int, passing: States) -> list[Move]:
        """`passing` takes the states that are not worth keeping after this search."""
        sentence = state.sentence
        steps = sentence.root.carry_on(state.progress, symbol)
        # A long row of keywords is seldom heard the same way twice.
        if sentence.is_row:
            return self._moves(sentence, state.settings, steps, passing)
        moves = state.moves[symbol] = self._moves(sentence, state.settings, steps, self._states)
        return moves

    def trim(self) -> None:
        """Forget all states once there are many, so that a long-lived parser stays small."""
        if len(self._states) > MAX_STATES:
            states, self._states, self._starts = list(self._states.values()), {}, {}
            # Repeats make cycles, which would wait for a full collection.
            for state in states:
                state.moves.clear()

    def _moves(
        self,
        sentence: Sentence,
        settings: frozenset[Setting],
        steps: Iterable[Step],
        states: States,
    ) -> list[Move]:
        moves = []
        for progress, leaf, cost, effects, tight in steps:
            # Settings stay in the state so that rival meanings reach the end, where ties are seen.
            now_set = settings
            for effect in effects:
                if isinstance(effect, Setting):
                    now_set |= {effect}
            state = states.get((sentence, progress, now_set))
            if state is None:
                state = State(sentence, progress, now_set, next(self._numbers) << 16)
                states[sentence, progress, now_set] = state
            moves.append(Move(state, cost, tight or leaf.holds_intent, leaf, effects))
        return moves


def bits(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest
