"""Which of a vocabulary's terms a word resembles in meaning, by a pretrained encoder."""

from __future__ import annotations

import functools
from collections.abc import Collection
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from proword.language import Language
from proword.lexicon.words import CACHED_WORDS

_MAX_QUALITY = 0.9
_MAX_NEIGHBOURS = 4
_SHORTEST_BASE = 3


class Encoder(Protocol):
    def vector(self, text: str) -> NDArray[np.float32]: ...

    def is_word(self, word: str) -> bool: ...


class SimilarityMatcher:
    """Embeddings confuse opposites, so a term whose rival is in `vocabulary` is never matched."""

    def __init__(
        self,
        terms: Collection[str],
        vocabulary: Collection[str],
        language: Language,
        encoder: Encoder,
    ) -> None:
        self._terms = sorted(terms)
        self._language = language
        self._encoder = encoder
        self._vectors = np.array([encoder.vector(term) for term in self._terms])
        self._contested = {
            term for term in terms if any(rival in vocabulary for rival in language.rivals(term))
        }
        self._contested |= {
            term
            for term in terms
            if self._base(term) in vocabulary
            or any(prefix + term in vocabulary for prefix in language.negative_prefixes)
        }
        self.neighbours = functools.lru_cache(CACHED_WORDS)(self._neighbours)
        self.matches = functools.lru_cache(CACHED_WORDS)(self._matches)

    def _neighbours(self, word: str) -> dict[str, float]:
        """The nearest terms, each with a quality from 0 to 1."""
        if not self._terms:
            return {}
        cosines = np.einsum("ij,j->i", self._vectors, self._encoder.vector(word))
        nearest = np.argsort(-cosines)[:_MAX_NEIGHBOURS]
        unrelated, synonymous = self._language.unrelated, self._language.synonymous
        qualities = (cosines[nearest] - unrelated) / (synonymous - unrelated)
        return {
            self._terms[index]: min(float(quality), _MAX_QUALITY)
            for index, quality in zip(nearest, qualities, strict=True)
            if quality > 0.05
        }

    def _base(self, word: str) -> str | None:
        """The word that this one undoes: "lock" for "unlock"."""
        prefixes = (p for p in self._language.negative_prefixes if word.startswith(p))
        bases = (word.removeprefix(prefix) for prefix in prefixes)
        return next(
            (b for b in bases if len(b) > _SHORTEST_BASE and self._encoder.is_word(b)), None
        )

    def _matches(self, word: str) -> dict[str, float]:
        rivals = self._language.rivals(word)
        return {
            term: quality
            for term, quality in self.neighbours(word).items()
            if term not in self._contested
            and rivals.isdisjoint(self._language.base_forms(term))
            and not self._language.are_opposed(word, term)
            and bool(self._base(word)) == bool(self._base(term))
        }
