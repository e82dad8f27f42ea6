"""Which of a vocabulary's terms a word stands for: by identity, inflection, spelling or sound."""

from __future__ import annotations

import functools
import sys
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator

from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel, JaroWinkler

from proword.language import Language
from proword.lexicon.weights import WordClass, classify

CACHED_WORDS = 20_000

ANCHOR = 0.6
"""The least quality at which a word alone may choose a value."""

_INFLECTED, _EQUIVALENT, _DERIVED, _HOMOPHONE = 0.97, 0.93, 0.8, 0.75
_MISSPELT, _SOUNDS_SAME, _SOUNDS_CLOSE = 0.8, 0.7, 0.5
_OTHER_FORM, _BADLY_MISSPELT = 0.7, 0.65
_MIN_TYPO_LENGTH, _LONG_WORD = 4, 8
_MAX_SOUNDALIKES = 50

_FAINT = 0.6
_LAST_LETTER = chr(sys.maxunicode)


class WordMatcher:
    """`is_common` tells a real word, which is taken to be meant, from a slip or a rare name.

    `keywords` are also matched by a faint likeness of sound, which is too little to choose a value.
    """

    def __init__(
        self,
        terms: Collection[str],
        language: Language,
        is_common: Callable[[str], bool],
        keywords: Iterable[str] = (),
    ) -> None:
        self._terms = terms
        self._language = language
        self._is_common = is_common
        # Inflections and most slips keep a word's opening, and the other slips keep its ending.
        self._by_opening: dict[str, list[str]] = defaultdict(list)
        self._by_ending: dict[str, list[str]] = defaultdict(list)
        self._by_sound: dict[str, list[str]] = defaultdict(list)
        self._sorted = sorted(filter(str.isalpha, terms))
        for term in filter(str.isalpha, terms):
            self._by_opening[term[:2]].append(term)
            self._by_ending[term[-2:]].append(term)
            self._by_sound[language.sounds.consonants(term)].append(term)
        self._spelled = {term: language.sounds.spell(term) for term in keywords if term.isalpha()}
        self.matches = functools.lru_cache(CACHED_WORDS)(self._matches)

    def _matches(self, word: str) -> dict[str, float]:
        """Each term that the word can stand for, with a quality from 0 to 1."""
        qualities: dict[str, float] = {}
        for term, quality in self._by_meaning(word):
            qualities[term] = max(quality, qualities.get(term, 0))
        if not qualities and word.isalpha():
            for term, quality in self._by_mishearing(word):
                qualities[term] = max(quality, qualities.get(term, 0))
        rivals = self._language.rivals(word) if qualities else ()
        return {
            term: quality
            for term, quality in qualities.items()
            if term == word or not (term in rivals or self._language.are_opposed(word, term))
        }

    def _by_meaning(self, word: str) -> Iterator[tuple[str, float]]:
        language = self._language
        if word in self._terms:
            yield word, 1.0
        for same in language.equivalents(word):
            if same in self._terms:
                yield same, _EQUIVALENT
            if same != word:
                yield from (
                    (term, _EQUIVALENT * q) for term, q in self._inflections(same) if q > 0.9
                )
        yield from self._inflections(word)
        yield from ((t, _HOMOPHONE) for t in language.homophones.get(word, ()) if t in self._terms)
        nouns = language.attributes.get(word, ()) if word not in self._terms else ()
        yield from ((noun, _DERIVED) for noun in nouns if noun in self._terms)

    def _inflections(self, word: str) -> Iterator[tuple[str, float]]:
        language = self._language
        if word in language.function_words or not word.isalpha():
            return
        stem, bases = language.stem(word), language.base_forms(word)
        for term in self._starting_with(max(word[:2], stem[:-1], key=len)):
            if term[:2] == word[:2] and term not in language.function_words:
                if not bases.isdisjoint(language.base_forms(term)):
                    # An author who writes both "track" and "tracking" means two things.
                    is_apart = word in self._terms and not self._differ_in_number(word, term)
                    yield term, _OTHER_FORM if is_apart else _INFLECTED
                elif language.stem(term) == stem:
                    yield term, _DERIVED

    def _starting_with(self, opening: str) -> list[str]:
        first = bisect_left(self._sorted, opening)
        return self._sorted[first : bisect_left(self._sorted, opening + _LAST_LETTER, first)]

    def _differ_in_number(self, word: str, term: str) -> bool:
        return max(word, term, key=len).endswith(tuple(self._language.plurals))

    def _by_mishearing(self, word: str) -> Iterator[tuple[str, float]]:
        language = self._language
        if classify(word, language) is not WordClass.CONTENT or len(word) < 3:
            return
        is_real, spell = self._is_common(word), language.sounds.spell
        for term, quality in [*self._misspellings(word), *self._soundalikes(word)]:
            is_undone = any(
                prefix + term == word or prefix + word == term
                for prefix in language.negative_prefixes
            )
            if is_undone or classify(term, language) is WordClass.NEGATION:
                continue
            # A real word is seldom a slip of the finger, but a recogniser does put one for a name.
            is_name = quality == _SOUNDS_SAME and not self._is_common(term)
            is_name |= (
                len(word) > _MIN_TYPO_LENGTH and spell(word) == spell(term) and word[0] != term[0]
            )
            yield term, quality if is_name or not is_real else min(quality, _SOUNDS_CLOSE)

    def _misspellings(self, word: str) -> Iterator[tuple[str, float]]:
        if len(word) < _MIN_TYPO_LENGTH:
            return
        nearby = [*self._by_opening.get(word[:2], ()), *self._by_ending.get(word[-2:], ())]
        limit = 1 + (len(word) >= _LONG_WORD)
        for term, slips, _ in process.extract(
            word, nearby, scorer=OSA.distance, score_cutoff=limit
        ):
            # A changed opening makes another word, and often the opposite: "unlock", "decrease".
            is_prefixed = slips > 1 and term[:2] != word[:2]
            if len(term) >= _MIN_TYPO_LENGTH and not is_prefixed:
                yield term, _MISSPELT if slips == 1 else _BADLY_MISSPELT

    def _soundalikes(self, word: str) -> Iterator[tuple[str, float]]:
        sounds = self._language.sounds
        sound = sounds.consonants(word)
        for term in self._by_sound.get(sound, ())[:_MAX_SOUNDALIKES] if len(sound) > 1 else ():
            likeness = JaroWinkler.similarity(word, term)
            if likeness >= 0.65:
                yield term, _SOUNDS_SAME if likeness >= 0.8 or len(sound) > 3 else _SOUNDS_CLOSE
        for term in self._by_opening.get(word[:2], ())[:_MAX_SOUNDALIKES]:
            is_alike = len(sound) > 2 and JaroWinkler.similarity(word, term) >= 0.8
            if is_alike and OSA.distance(sound, sounds.consonants(term)) <= 1:
                yield term, _SOUNDS_CLOSE
        for _, likeness, term in process.extract(
            sounds.spell(word),
            self._spelled,
            scorer=Indel.normalized_similarity,
            score_cutoff=_FAINT,
            limit=2,
        ):
            yield term, _SOUNDS_CLOSE * likeness
