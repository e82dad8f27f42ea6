"""The two ways to give a vector to a non-terminal of a partial sentence."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from proword.encoders.layers import LayerEncoder, Vectors
from proword.errors import ModelError
from proword.projection.productions import Productions, Sentence, nonterminals_of, text_of
from proword.projection.query import Query

# Each round reaches one level deeper, where an expansion weighs far less than above.
_AVERAGING_ROUNDS = 16


class Masked:
    """Each non-terminal is read as the encoder's mask token."""

    def __init__(self, productions: Productions, encoder: LayerEncoder) -> None:
        if encoder.mask is None:
            raise ModelError("This encoder has no mask token.", "Set 'nonterminals' to average.")
        self._encoder = encoder
        self._vectors = np.repeat(encoder.sentences([encoder.mask]), len(productions.rules), axis=0)

    def vectors(self, query: Query) -> Vectors:
        """A row for each non-terminal."""
        return self._vectors

    def embed(self, sentences: Sequence[Sentence], vectors: Vectors) -> Vectors:
        return self._encoder.sentences([text_of(each, self._encoder.mask) for each in sentences])


class Averaged:
    """Each non-terminal is one token, whose vector is the mean of those of its expansions."""

    def __init__(self, productions: Productions, encoder: LayerEncoder) -> None:
        self._encoder = encoder
        self._productions = productions
        # The averages are linear in the open lists' vectors, which each message brings anew. So
        # a further column for each open list carries its share of every average.
        opened = list(productions.open_lists)
        own = np.zeros((len(productions.rules), encoder.width + len(opened)), np.float32)
        shares: dict[tuple[int, int], float] = {}
        for parent, expansions in enumerate(productions.rules):
            weights = self._weights(expansions)
            own[parent, : encoder.width] = weights @ self._words(expansions)
            for weight, expansion in zip(weights, expansions, strict=True):
                for child in nonterminals_of(expansion):
                    shares[parent, child] = shares.get((parent, child), 0) + weight
        self._listed = own[opened, : encoder.width]
        own[opened] = np.eye(len(opened), own.shape[1], k=encoder.width)
        self._fixed, self._shares = np.hsplit(_propagate(own, shares), [encoder.width])

    def vectors(self, query: Query) -> Vectors:
        """A row for each non-terminal."""
        means = self._listed.copy()
        for row, nonterminal in enumerate(self._productions.open_lists):
            if added := query.values[nonterminal]:
                share = len(added) / (len(added) + len(self._productions.rules[nonterminal]))
                means[row] += share * (self._weights(added) @ self._words(added) - means[row])
        return self._fixed + self._shares @ means

    def embed(self, sentences: Sequence[Sentence], vectors: Vectors) -> Vectors:
        averages = [vectors[nonterminals_of(each)].sum(axis=0) for each in sentences]
        return self._words(sentences) + np.array(averages)

    def _words(self, sentences: Sequence[Sentence]) -> Vectors:
        return self._encoder.sentences(list(map(text_of, sentences)))

    def _weights(self, expansions: Sequence[Sentence]) -> Vectors:
        """What one token of each expansion counts for in the mean of their means."""
        tokens = [
            self._encoder.count_tokens(text_of(each)) + len(nonterminals_of(each))
            for each in expansions
        ]
        return (1 / np.maximum(tokens, 1) / len(expansions)).astype(np.float32)


def _propagate(own: Vectors, shares: Mapping[tuple[int, int], float]) -> Vectors:
    """Each row's own part plus its shares of other rows, which may lead back to it."""
    total = own
    for _ in range(_AVERAGING_ROUNDS):
        below, total = total, own.copy()
        for (parent, child), share in shares.items():
            total[parent] += share * below[child]
    return total
