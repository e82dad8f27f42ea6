"""Scores whole readings of a clause against each other. `proword fit` adapts the weights."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence

from proword.decode import features
from proword.decode.derivation import Derivation
from proword.decode.items import Candidate
from proword.decode.likeness import Likeness
from proword.decode.territory import Territory
from proword.errors import ModelError
from proword.grammar.readback import Readback
from proword.lexicon.utterance import Utterance

SPANS, PATHS = "spans", "paths"
"""The families of features that only real messages can teach."""

_LIKENESS = "likeness"


class Scorer:
    """A linear model. Its weights are added to those that hold for every grammar."""

    def __init__(self, likeness: Likeness, readback: Readback, names: Sequence[str]) -> None:
        self._readback = readback
        self._names = names
        self._likeness = likeness
        self.adopt({}, ())

    def adopt(self, weights: object, families: object) -> None:
        if not (
            isinstance(weights, Mapping)
            and all(isinstance(w, int | float) and math.isfinite(w) for w in weights.values())
            and isinstance(families, list | tuple)
        ):
            raise ModelError("The fitted weights are damaged.", "Fit the grammar again.")
        self._weights: Mapping[str, float] = weights
        self.families: Collection[str] = families
        self.is_fitted = bool(weights or families)

    @property
    def is_taught(self) -> bool:
        """Whether real messages were fitted, and not only samples of the grammar."""
        return bool(self.families) or self._likeness.tuned is not None

    def adjust(self, candidates: Iterable[Candidate], utterance: Utterance) -> None:
        """Spans of words are scored before the search, and so steer it."""
        for candidate in candidates if SPANS in self.families else ():
            candidate.learned = self._sum(features.heard_span(candidate, self._names, utterance))
            candidate.gain += candidate.learned

    def likeness(self, reading: Derivation, utterance: Utterance, territory: Territory) -> float:
        """The weighted cosine between the words and the reading's canonical sentence."""
        weight = 1 + self._weights.get(_LIKENESS, 0.0)
        return weight * self._cosine(reading, utterance, territory)

    def learned(self, reading: Derivation, utterance: Utterance, territory: Territory) -> float:
        """What the other weights add to the score that the search gave a reading."""
        if not self._weights:
            return 0.0
        return self._sum(self._counted(reading, utterance, territory))

    def describe(
        self, reading: Derivation, utterance: Utterance, territory: Territory
    ) -> tuple[float, dict[str, float]]:
        """The reading's score with no weights, and its features."""
        counts = Counter(self._counted(reading, utterance, territory))
        score = reading.score - sum(heard.learned for _, heard in reading.heard)
        likeness = self._cosine(reading, utterance, territory)
        for _, heard in reading.heard if SPANS in self.families else ():
            counts.update(features.heard_span(heard, self._names, utterance))
        # An encoder that is tuned on the same messages would seem better than it is.
        return score + likeness, {**counts, _LIKENESS: likeness * (not self.is_taught)}

    def _counted(
        self, reading: Derivation, utterance: Utterance, territory: Territory
    ) -> list[str]:
        names = list(dict.fromkeys(features.liberties(reading, utterance, territory)))
        if SPANS in self.families:
            names += features.phrase_spans(reading, utterance, territory)
        if PATHS in self.families:
            names += features.paths(reading)
        return names

    def _sum(self, names: Iterable[str]) -> float:
        return sum(filter(None, map(self._weights.get, names)))

    def _cosine(self, reading: Derivation, utterance: Utterance, territory: Territory) -> float:
        # A brief command says all in its few words, so the encoder would only cost time.
        if not (territory.derivation and territory.derivation.is_intricate):
            return 0.0
        canonical = self._readback.sentence(reading.meanings[0]) or ""
        said = utterance.message.quote(territory.start, territory.end)
        return self._likeness(said, canonical)
