"""Hierarchical projection: from the root, expand one non-terminal a step, in a beam."""

from __future__ import annotations

import functools
import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from proword.encoders.layers import LayerEncoder, Vectors
from proword.projection.nonterminals import Averaged, Masked
from proword.projection.productions import (
    Productions,
    Sentence,
    nonterminals_of,
    terminals_of,
    text_of,
)
from proword.projection.query import Nearest, Query, unit

# The encoder reads this many candidates for each place in the beam. They are picked by adding up
# cached vectors of their pieces, which at a low layer is close to reading them whole.
_SHORTLIST = 2
# A mean of vectors does not mind padding, and a recursive grammar can pad for ever. So a sentence
# may pass the shortest one by only the message's length and this many words.
_SPARE_WORDS = 10
# A step counts for part of a word, so that steps with no words end too.
_STEP_LENGTH = 0.25
_CACHED_LENGTHS = 64


class _Partial(NamedTuple):
    """`next` indexes the leftmost non-terminal. `used` marks the words taken by built-ins."""

    sentence: Sentence
    next: int | None
    spare_length: float
    used: int = 0


class _Choices(NamedTuple):
    """A non-terminal's expansions, what each adds to a vector, and the spare length it takes."""

    expansions: Sequence[Sentence]
    changes: Vectors
    extra_lengths: NDArray[np.float64]


class HierarchicalSearch:
    def __init__(
        self, productions: Productions, encoder: LayerEncoder, beam: int, is_averaged: bool
    ) -> None:
        self.productions = productions
        self._encoder = encoder
        self._beam = beam
        self._embedder = (Averaged if is_averaged else Masked)(productions, encoder)
        self._words = [encoder.sentences(list(map(text_of, rule))) for rule in productions.rules]
        self._children = [list(map(nonterminals_of, rule)) for rule in productions.rules]
        self._lengths = [list(map(_own_length, rule)) for rule in productions.rules]
        self._shortest = functools.lru_cache(_CACHED_LENGTHS)(self._measure)

    def project(self, query: Query) -> Nearest | None:
        shortest = self._shortest(frozenset(n for n, added in query.values.items() if added))
        root = self.productions.root
        if math.isinf(shortest[root]):
            return None
        nonterminals = self._embedder.vectors(query)
        choices = functools.cache(lambda n: self._choices(n, query, nonterminals, shortest))
        beam = [_Partial((root,), 0, query.word_count + _SPARE_WORDS)]
        vectors = nonterminals[[root]]
        best = None
        while any(partial.next is not None for partial in beam):
            options = [choices(p.sentence[p.next]) if p.next is not None else None for p in beam]
            ranked = _ranked_children(beam, vectors, options, query)
            shortlist = list(itertools.islice(ranked, _SHORTLIST * self._beam))
            if not shortlist:
                break
            vectors = self._embedder.embed([each.sentence for each in shortlist], nonterminals)
            cosines = unit(vectors) @ query.vector
            for partial, cosine in zip(shortlist, cosines.tolist(), strict=True):
                if partial.next is None and (best is None or cosine > best.cosine):
                    best = Nearest(partial.sentence, cosine)
            kept = np.argsort(-cosines, kind="stable")[: self._beam]
            beam, vectors = [shortlist[index] for index in kept], vectors[kept]
        return best

    def _choices(
        self, nonterminal: int, query: Query, vectors: Vectors, shortest: Mapping[int, float]
    ) -> _Choices:
        added = query.values.get(nonterminal, ())
        changes = np.vstack(
            [self._words[nonterminal], self._encoder.sentences(list(map(text_of, added)))]
        )
        lengths = np.array([*self._lengths[nonterminal], *map(_own_length, added)])
        for row, children in enumerate(self._children[nonterminal]):
            if children:
                changes[row] += vectors[children].sum(axis=0)
                lengths[row] += sum(shortest[child] for child in children)
        expansions = [*self.productions.rules[nonterminal], *added]
        return _Choices(expansions, changes - vectors[nonterminal], lengths - lengths.min())

    def _measure(self, filled: frozenset[int]) -> dict[int, float]:
        """The least length of each non-terminal, when only these open lists gain values."""
        shortest = {n: 1 if n in filled else math.inf for n in range(len(self._children))}
        before = None
        while shortest != before:
            before = dict(shortest)
            for nonterminal, rule in enumerate(self._children):
                for own, children in zip(self._lengths[nonterminal], rule, strict=True):
                    length = own + sum(shortest[child] for child in children)
                    shortest[nonterminal] = min(shortest[nonterminal], length)
        return shortest


def _own_length(expansion: Sentence) -> float:
    return _STEP_LENGTH + len(text_of(expansion).split())


def _ranked_children(
    beam: Sequence[_Partial], vectors: Vectors, options: Sequence[_Choices | None], query: Query
) -> Iterator[_Partial]:
    """All that one more step can make of the beam, by estimated cosine. Finished ones stay."""
    estimates = [
        unit(vector + choices.changes if choices else vector[None]) @ query.vector
        for vector, choices in zip(vectors, options, strict=True)
    ]
    parents = np.repeat(np.arange(len(beam)), list(map(len, estimates)))
    firsts = np.searchsorted(parents, parents)
    seen = set()
    for index in np.argsort(-np.concatenate(estimates), kind="stable"):
        parent, choices = beam[parents[index]], options[parents[index]]
        child = _expand(parent, choices, index - firsts[index]) if choices else parent
        if child is not None and child.sentence not in seen:
            seen.add(child.sentence)
            yield child


def _expand(parent: _Partial, choices: _Choices, row: int) -> _Partial | None:
    expansion, spare = choices.expansions[row], parent.spare_length - choices.extra_lengths[row]
    used = sum(terminal.used for terminal in terminals_of(expansion))
    if spare < 0 or used & parent.used:
        return None
    assert parent.next is not None
    sentence = parent.sentence[: parent.next] + expansion + parent.sentence[parent.next + 1 :]
    later = (i for i in range(parent.next, len(sentence)) if isinstance(sentence[i], int))
    return _Partial(sentence, next(later, None), spare, used | parent.used)
