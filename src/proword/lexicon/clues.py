"""Weak evidence for words that were not said: what a message hints at, and what goes with what."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from proword.forms import ListValue
from proword.language import Language, Message
from proword.lexicon.similarity import Encoder
from proword.lexicon.utterance import Utterance
from proword.lexicon.vocabulary import Vocabulary
from proword.lexicon.weights import WordClass, classify
from proword.lexicon.words import CACHED_WORDS

_NEARBY = 3
_CLUE = 0.6
_CLUE_COSINE = 0.25
_PER_COSINE = 5.0


@dataclass
class Hints:
    """For each token of a clause, the terms that it hints at, with strengths from 0 to 1.

    `likens` says that the clause calls two things alike.
    """

    by_token: list[tuple[int, dict[str, float]]]
    likens: bool
    _near: dict[tuple[int, int], dict[str, float]] = field(default_factory=dict)

    def near(self, start: int, end: int) -> dict[str, float]:
        if (start, end) in self._near:
            return self._near[start, end]
        strengths = self._near[start, end] = {}
        for index, terms in self.by_token:
            if start - _NEARBY <= index < end + _NEARBY:
                for term, strength in terms.items():
                    strengths[term] = max(strength, strengths.get(term, 0.0))
        return strengths


class Clues:
    def __init__(self, language: Language, encoder: Encoder, vocabulary: Vocabulary) -> None:
        self._language = language
        self._vocabulary = vocabulary
        phrases = [*language.comparison.phrases.values(), *language.comparison.extremes]
        self._comparisons = {same for phrase in phrases for same in language.equivalents(phrase)}
        self._vector = encoder.vector
        self._hints = functools.lru_cache(CACHED_WORDS)(self._find_hints)
        self.telling_words = functools.lru_cache(CACHED_WORDS)(self._telling_words)
        self.is_quantity = functools.lru_cache(CACHED_WORDS)(
            functools.partial(is_quantity, language=language)
        )

    def hints(self, utterance: Utterance, span: range, used: int) -> Hints:
        """`used` has a bit for each token that is explained, and so resembles nothing else."""
        words = utterance.words[span.start : span.stop]
        sameness = self._language.comparison.sameness
        return Hints(
            [
                (index, terms)
                for index, word in enumerate(words, span.start)
                if (terms := self._hints(word, bool(used >> index & 1)))
            ],
            likens=any(word in sameness for word in words)
            or words.count(self._language.comparison.like) > 1,
        )

    def is_measure(self, phrase: str) -> bool:
        """Whether an attribute has values that are more or less."""
        return not self._language.measures.isdisjoint(self.telling_words(phrase))

    def is_comparison(self, phrase: str) -> bool:
        return phrase in self._comparisons

    def _find_hints(self, word: str, is_used: bool) -> dict[str, float]:
        nouns = dict.fromkeys(self._nouns(word), _CLUE)
        if is_used or classify(word, self._language) is not WordClass.CONTENT:
            return nouns
        return (
            self._vocabulary.similarity.matches(word) | nouns | self._vocabulary.words.matches(word)
        )

    def _nouns(self, word: str) -> list[str]:
        return [*self._language.clues.get(word, ()), *self._language.attributes.get(word, ())]

    def _telling_words(self, phrase: str) -> list[str]:
        words = self._language.words(phrase)
        return [word for word in words if classify(word, self._language) is WordClass.CONTENT]

    def affinities(self, phrase: str, kinds: Sequence[ListValue]) -> dict[ListValue, float]:
        """How well each kind names the phrase, from -1 to 1: "colour" names "red"."""
        nouns = {noun for word in self.telling_words(phrase) for noun in self._nouns(word)}
        cosines = np.array(
            [
                self._vector(kind.spoken[0]) @ self._vector(phrase)
                + _CLUE_COSINE * (not nouns.isdisjoint(self.telling_words(kind.spoken[0])))
                for kind in kinds
            ]
        )
        best = min(1.0, _PER_COSINE * (cosines.max() - cosines.mean()))
        scores = np.maximum(-1.0, best - _PER_COSINE * (cosines.max() - cosines))
        return dict(zip(kinds, scores.tolist(), strict=True))


def is_quantity(phrase: str, language: Language) -> bool:
    """Whether a phrase can be more or less than another: a number, a measure or a moment."""
    message = Message(phrase, language)
    return any(map(language.is_unit, message.words)) or any(
        reading.end - reading.start == len(message.words)
        for builtin in ("number", "time", "date")
        for reading in message.readings(builtin)
    )
