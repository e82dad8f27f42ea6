"""Scores whole readings of a clause against each other. `proword fit` adapts the weights."""

from __future__ import annotations

import functools
import math
from collections import Counter
from collections.abc import Mapping

from proword.decode.derivation import Derivation
from proword.decode.territory import Territory
from proword.errors import ModelError
from proword.grammar.readback import Readback
from proword.lexicon.similarity import Encoder
from proword.lexicon.utterance import Utterance

_LIKENESS = "likeness"
_LIKENESS_SCALE = 10.0
_UNFITTED = {_LIKENESS: 1.0}
_CACHED_SENTENCES = 5_000


class Scorer:
    """A linear model. `weights` are added to those that hold for every grammar."""

    def __init__(self, encoder: Encoder, readback: Readback, weights: object) -> None:
        if not isinstance(weights, Mapping) or not all(map(_is_number, weights.values())):
            raise ModelError("The fitted weights are damaged.", "Fit the grammar again.")
        self._weights = Counter(_UNFITTED)
        self._weights.update(weights)
        self.is_fitted = bool(weights)
        self._readback = readback
        self._vector = functools.lru_cache(_CACHED_SENTENCES)(encoder.vector)

    def score(self, reading: Derivation, utterance: Utterance, territory: Territory) -> float:
        features = self.features(reading, utterance, territory)
        return sum(self._weights.get(name, 0.0) * value for name, value in features.items())

    def features(
        self, reading: Derivation, utterance: Utterance, territory: Territory
    ) -> dict[str, float]:
        """What the reading leaves out, implies and skips, and how like the words it is."""
        span, stem = range(territory.start, territory.end), utterance.message.language.stem
        skipped = (i for i in span if not reading.used >> i & 1 and utterance.is_telling(i))
        names = [
            *(f"lacks {leaf.slot or leaf.words}" for leaf in reading.unheard),
            *(f"implies {leaf.slot or leaf.words}" for leaf in reading.implied),
            *(f"skips {stem(utterance.words[index])}" for index in skipped),
        ]
        features = dict.fromkeys(names, 1.0)
        # A brief command says all in its few words, so the encoder would only cost time.
        if territory.derivation and territory.derivation.is_intricate:
            canonical = self._readback.sentence(reading.meanings[0]) or ""
            said = utterance.message.quote(territory.start, territory.end)
            cosine = float(self._vector(said) @ self._vector(canonical))
            features[_LIKENESS] = _LIKENESS_SCALE * cosine
        return features


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and math.isfinite(value)
