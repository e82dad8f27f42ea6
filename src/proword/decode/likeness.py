"""How like a message is to a canonical sentence, in the units of the decoder's scores."""

from __future__ import annotations

import functools
from pathlib import Path

import numpy as np

from proword.encoders.compact import CompactEncoder, Vectors

TUNED_FOLDER = "tuned"
"""Where an encoder's folder keeps the copy that was tuned on real messages."""

_PRETRAINED_SCALE, _TUNED_SCALE = 10.0, 30.0
_CACHED_TOKENS = 1_500


class Likeness:
    """By the pretrained encoder, until there is a `tuned` one."""

    def __init__(self, encoder: CompactEncoder) -> None:
        self._vector = encoder.vector
        self.tuned: CompactEncoder | None = None

    def load_tuned(self, folder: Path) -> None:
        self.tuned = encoder = CompactEncoder(str(folder))
        self._tokens = functools.lru_cache(_CACHED_TOKENS)(
            lambda text: _with_mean(encoder.token_vectors(text))
        )

    def tuned_vector(self, text: str) -> Vectors:
        vector: Vectors = self._tokens(text)[0]
        return vector

    def prepare(self, canonical: str) -> None:
        (self._vector if self.tuned is None else self._tokens)(canonical)

    def __call__(self, said: str, canonical: str) -> float:
        if self.tuned is None:
            return _PRETRAINED_SCALE * float(self._vector(said) @ self._vector(canonical))
        return _TUNED_SCALE * aligned_cosine(self._tokens(said), self._tokens(canonical))


def aligned_cosine(first: Vectors, second: Vectors) -> float:
    """Each token against its nearest, both ways, and mean against mean. The mean is row 0."""
    cosines = np.einsum("id,jd->ij", first, second)
    tokens = cosines[1:, 1:]
    return float(tokens.max(axis=0).mean() + tokens.max(axis=1).mean() + cosines[0, 0]) / 3


def _with_mean(tokens: Vectors) -> Vectors:
    rows = np.vstack([tokens.mean(axis=0), tokens])
    unit: Vectors = rows / np.linalg.norm(rows, axis=1, keepdims=True)
    return unit
