"""What a message's candidates leave possible, worked out before the search that prunes by it."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from operator import itemgetter

from proword.decode.automaton import Automaton
from proword.decode.items import Candidate
from proword.decode.nodes import Ending
from proword.decode.sentences import Sentence
from proword.lexicon.utterance import Utterance
from proword.lexicon.weights import WordClass


class Prospects:
    """`texts` are the symbols of free text. The other arguments are those of the chart."""

    def __init__(
        self,
        automaton: Automaton,
        utterance: Utterance,
        candidates: Iterable[Candidate],
        texts: Iterable[int],
        sentences: Sequence[Sentence] | None,
        extra: Sequence[Sentence],
        unanchored: float,
    ) -> None:
        self._automaton = automaton
        self._allowed = sentences
        self._extra = extra
        self._unanchored = unanchored
        self._openers: dict[int, list[tuple[float, Sentence]]] = {}
        self._handicaps: dict[Sentence, float] = {}
        self._anchors, size = 0, len(utterance.words)
        self.to_come = to_come = [0] * (size + 1)
        """For each position, a mask of the symbols that can be heard from there on."""
        for candidate in candidates:
            implied = automaton.implied(candidate.symbol)
            to_come[candidate.start] |= implied
            if candidate.support and _could_anchor(candidate, utterance):
                self._anchors |= implied
        for symbol in texts:
            to_come[size - 1] |= automaton.implied(symbol)
        for position in reversed(range(size)):
            to_come[position] |= to_come[position + 1]

    def openers(self, symbol: int) -> list[tuple[float, Sentence]]:
        """The sentences that hear the symbol, each after the least that it can cost, in order."""
        openers = self._openers.get(symbol)
        if openers is None:
            hearers = self._automaton.hearers(symbol) if self._allowed is None else self._allowed
            openers = self._openers[symbol] = []
            for sentence in [*hearers, *self._extra]:
                if sentence.root.symbols >> symbol & 1:
                    if sentence not in self._handicaps:
                        self._handicaps[sentence] = self._handicap(sentence)
                    if (handicap := self._handicaps[sentence]) < math.inf:
                        openers.append((handicap, sentence))
            openers.sort(key=itemgetter(0))
        return openers

    def _handicap(self, sentence: Sentence) -> float:
        lacking = unavoidable(sentence.root.unheard, self.to_come[0])
        # The judge would drop a clause that is neither whole nor shown by any telling word.
        is_chance = lacking > self._unanchored and not sentence.root.symbols & self._anchors
        return math.inf if is_chance and sentence.frame.is_intent else lacking - sentence.lift


def unavoidable(ending: Ending, to_come: int) -> float:
    """What will be lacking at the end, when only the symbols in `to_come` can follow."""
    total = 0.0
    for symbols, cost in ending.needs:
        if not symbols & to_come:
            total += cost
    return total


def _could_anchor(candidate: Candidate, utterance: Utterance) -> bool:
    span = range(candidate.start, candidate.end)
    is_weighty = candidate.value is not None or candidate.gain > WordClass.LIGHT.gain
    return is_weighty or any(map(utterance.is_telling, span))
