"""Picks the few sentences of a large grammar that a message could be, before the exact search.

Each sentence is scored on each span as a bag of symbols, all at once, and is ranked by the best
split of the whole message that uses it.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

from proword.decode import costs
from proword.decode.automaton import Automaton, bits
from proword.decode.items import Candidate
from proword.decode.sentences import Sentence

LARGE_GRAMMAR = 150
"""The number of sentences from which a shortlist pays for itself."""

_MAX_SPAN = 24
_KEPT, _KEPT_PER_TOKEN = 12, 1


class Shortlister:
    def __init__(self, automaton: Automaton) -> None:
        self._automaton = automaton
        self._threads = ThreadpoolController()
        self._nested = [sentence for sentence in automaton.sentences if sentence.symbol is not None]
        self._sentences = [sentence for sentence in automaton.sentences if sentence.symbol is None]
        self._base = np.array(
            [
                sentence.lift - sentence.root.unheard.cost - costs.CLAUSE
                for sentence in self._sentences
            ],
            dtype=np.float32,
        )
        # For each symbol, the sentences that hear it and the missing cost that it spares each.
        spared: dict[int, dict[int, float]] = {}
        for row, sentence in enumerate(self._sentences):
            for symbol in bits(sentence.root.symbols):
                spared.setdefault(symbol, {})[row] = 0.0
            for symbols, cost in sentence.root.unheard.needs:
                for symbol in bits(symbols):
                    spared[symbol][row] = max(cost, spared[symbol][row])
        self._columns = {
            symbol: (np.array(list(rows)), np.array(list(rows.values()), dtype=np.float32))
            for symbol, rows in spared.items()
        }

    def choose(self, candidates: Sequence[Candidate], size: int) -> list[Sentence]:
        heard = [
            (symbol, candidate)
            for candidate in candidates
            for symbol in bits(self._automaton.implied(candidate.symbol))
            if symbol in self._columns and candidate.end - candidate.start <= _MAX_SPAN
        ]
        if not heard:
            return self._nested
        scores = self._span_scores(heard, size)
        before, after = _best_splits(scores.max(axis=2))
        ends = np.minimum(np.arange(size)[:, None] + np.arange(1, scores.shape[1] + 1), size)
        marginals = (scores + (before[:size, None] + after[ends])[:, :, None]).max(axis=(0, 1))
        kept = np.argsort(-marginals, kind="stable")[: _KEPT + _KEPT_PER_TOKEN * size]
        return self._nested + [self._sentences[row] for row in sorted(kept.tolist())]

    def _span_scores(self, heard: list[tuple[int, Candidate]], size: int) -> NDArray[np.float32]:
        """Indexed by start, length less one, and sentence."""
        place = {symbol: index for index, symbol in enumerate(dict.fromkeys(s for s, _ in heard))}
        hears = np.zeros((2, len(place), len(self._sentences)), dtype=np.float32)
        for symbol, index in place.items():
            rows, spared = self._columns[symbol]
            hears[0, index, rows], hears[1, index, rows] = 1, spared
        longest = min(size, _MAX_SPAN)
        gains = np.full((size, longest, len(place)), -np.inf, dtype=np.float32)
        for symbol, candidate in heard:
            cell = candidate.start, candidate.end - candidate.start - 1, place[symbol]
            gains[cell] = max(gains[cell], candidate.gain)
        for length in range(1, longest):
            np.maximum(gains[:, length], gains[:, length - 1], out=gains[:, length])
            np.maximum(gains[:-1, length], gains[1:, length - 1], out=gains[:-1, length])
        is_heard = np.isfinite(gains)
        features = np.concatenate([np.where(is_heard, gains, 0), is_heard], axis=2)
        # Threads cost more than they save on so small a product.
        with self._threads.limit(limits=1, user_api="blas"):
            flat = features.reshape(size * longest, -1) @ hears.reshape(2 * len(place), -1)
        scores: NDArray[np.float32] = flat.reshape(size, longest, -1) + self._base
        return scores


def _best_splits(spans: NDArray[np.float32]) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """The best total of clauses before each position, and after it."""
    size, rows = len(spans), spans.tolist()
    before, after = [0.0] * (size + 1), [0.0] * (size + 1)
    for start in range(size):
        before[start + 1] = max(before[start + 1], before[start])
        for end, score in enumerate(rows[start][: size - start], start + 1):
            before[end] = max(before[end], before[start] + score)
    for start in reversed(range(size)):
        with_clause = (
            score + rest for score, rest in zip(rows[start], after[start + 1 :], strict=False)
        )
        after[start] = max(after[start + 1], *with_clause)
    return np.array(before, dtype=np.float32), np.array(after, dtype=np.float32)
