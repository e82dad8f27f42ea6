"""A set of phrases, and all the ways that a message's spans can stand for their terms."""

from __future__ import annotations

import functools
import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from proword.language import Language
from proword.language.message import covered
from proword.lexicon.comparisons import comparisons
from proword.lexicon.phrases import Arc, Entry, Found, PhraseIndex
from proword.lexicon.similarity import Encoder, SimilarityMatcher
from proword.lexicon.terms import number_term
from proword.lexicon.utterance import Utterance, span_mask
from proword.lexicon.weights import ANY_NEGATION, NUMBER_PREFIX, WordClass, classify
from proword.lexicon.words import ANCHOR, CACHED_WORDS, WordMatcher

MAX_EMBEDDED_TERMS = 1_500

_RESPACED, _CLOSELY = 0.92, 0.7
_NEGATION_WORD, _NEGATION_PHRASE = 0.95, 0.85
_ORDINAL_COST = 0.2
_TWIN = 0.6
_KIN, _LIKE_KIN = 0.75, 0.4
_LEAST_HELPER_GAIN, _COMPARISON_LIFT = 1.3, 0.8


class Vocabulary:
    """Terms are also matched by meaning where `similar` names them."""

    def __init__(
        self,
        entries: Iterable[Entry],
        language: Language,
        encoder: Encoder,
        labels: Collection[str],
        similar: Collection[str] = (),
    ) -> None:
        entries = list(entries)
        self._language = language
        self._index = PhraseIndex(entries, language, encoder.is_word, labels)
        self.terms = terms = self._index.classes
        keywords = {term for entry in entries if entry.value is None for term in entry.terms}
        keywords = {term for term in keywords if terms[term] is WordClass.CONTENT}
        self.words = WordMatcher(terms, language, encoder.is_word, sorted(keywords))
        self._similar = frozenset(similar)
        telling = [t for t in similar if terms[t] in (WordClass.CONTENT, WordClass.LIGHT)]
        self.similarity = SimilarityMatcher(telling[:MAX_EMBEDDED_TERMS], terms, language, encoder)
        self._fused_terms = functools.lru_cache(CACHED_WORDS)(self._find_fused_terms)
        self._senses = functools.lru_cache(CACHED_WORDS)(self._find_senses)
        self._sources = [self._word_arcs, self._phrase_arcs]
        if any(term.startswith(NUMBER_PREFIX) for term in terms):
            self._sources.append(self._number_arcs)
        if ANY_NEGATION in terms:
            self._sources.append(self._negation_arcs)
        if any(map(self.words.matches, language.comparison.phrases.values())):
            self._sources.append(self._comparison_arcs)

    def find(self, utterance: Utterance) -> Iterator[Found]:
        arcs: dict[str, list[Arc]] = defaultdict(list)
        for source in self._sources:
            for term, arc in source(utterance):
                arcs[term].append(arc)
        _drop_pieces(arcs, self._language.measures)
        return self._index.find(arcs, utterance)

    def warm_up(self) -> None:
        """Match the words that most messages are made of."""
        language = self._language
        for word in [*self._similar, *language.function_words, *language.light_words][
            :CACHED_WORDS
        ]:
            self._senses(word)

    def _word_arcs(self, utterance: Utterance) -> Iterator[tuple[str, Arc]]:
        compounds = self._compounds(utterance)
        for index, word in enumerate(utterance.words):
            gain = utterance.gains[index]
            for term, quality, guess, most in () if index in compounds else self._senses(word):
                yield term, Arc(index, index + 1, min(gain, most) * quality, quality, guess)

    def _find_senses(self, word: str) -> list[tuple[str, float, bool, float]]:
        """Each term of a word with its quality, whether it is a guess, and the most it may gain."""
        matches = self.words.matches(word)
        senses = [(term, quality, False, math.inf) for term, quality in matches.items()]
        is_known = any(quality > ANCHOR for quality in matches.values())
        is_telling = classify(word, self._language) in (WordClass.CONTENT, WordClass.LIGHT)
        # A name in a long list has no twin worth a run of the encoder.
        if not is_telling or (is_known and self._similar.isdisjoint(matches)):
            return senses
        # A word of the grammar mostly means itself, unless another is its near twin.
        least = _TWIN if is_known else 0.0
        for term, quality in self.similarity.matches(word).items():
            if quality > least and matches.get(term, 0) < ANCHOR:
                is_kin = not is_known and self._is_kin(word, term, quality)
                is_clipped = len(word) > 2 and term.startswith(word)
                quality = max(quality, _KIN * (is_kin or is_clipped))
                # A twin must not outbid the word itself, as a lifted small word would.
                most = self.terms[term].gain if is_known else math.inf
                senses.append((term, quality, not is_kin, most))
        return senses

    def _compounds(self, utterance: Utterance) -> frozenset[int]:
        """The tokens of set phrases that are rivals of their own words: "south west"."""
        language, tokens = self._language, utterance.message.tokens
        return covered(
            (start, end, phrase)
            for start, end, phrase in language.set_phrases.find(utterance.words)
            if utterance.words[end - 1] in language.rivals(phrase) and not tokens[end - 1].pause
        )

    def _is_kin(self, word: str, term: str, quality: float) -> bool:
        return (
            quality > _LIKE_KIN and word[:3] == term[:3] and self._language.share_a_root(word, term)
        )

    def _comparison_arcs(self, utterance: Utterance) -> Iterator[tuple[str, Arc]]:
        for phrase, place, tokens in comparisons(utterance.message):
            # Each further word that it explains must outweigh being skipped.
            gain = (
                WordClass.CONTENT.gain
                + sum(
                    max(utterance.gains[index], _LEAST_HELPER_GAIN) for index in sorted(tokens)[:-2]
                )
                + _COMPARISON_LIFT
            )
            helpers = sum(1 << index for index in tokens)
            for term, quality in self.words.matches(phrase).items():
                yield term, Arc(place, place + 1, gain * quality, quality, helpers=helpers)

    def _phrase_arcs(self, utterance: Utterance) -> Iterator[tuple[str, Arc]]:
        """Set phrases, and words that were written apart."""
        words = utterance.words
        for start, end, phrase in self._language.set_phrases.find(words):
            if self._opens_another(utterance, start, end):
                continue
            # The whole must outbid its parts: "south west" is not "south".
            gain = max(utterance.gain(start, end), WordClass.CONTENT.gain) + 0.3
            is_whole = phrase in self._language.comparison.phrases.values()
            for term, quality in self.words.matches(phrase).items():
                yield (
                    term,
                    Arc(
                        start,
                        end,
                        gain * quality,
                        quality,
                        helpers=span_mask(start, end) * is_whole,
                    ),
                )
        for start in range(len(words) - 1):
            fused = words[start] + words[start + 1]
            if fused.isalpha() and not utterance.message.tokens[start + 1].pause:
                gain = max(utterance.gain(start, start + 2), WordClass.CONTENT.gain)
                for term, quality in self._fused_terms(words[start], words[start + 1]).items():
                    yield term, Arc(start, start + 2, gain * quality, quality)

    def _opens_another(self, utterance: Utterance, start: int, end: int) -> bool:
        """ "Or more" is no set phrase in "five or more than ten"."""
        if utterance.words[start] not in self._language.disjunctions or end == len(utterance.words):
            return False
        is_than = utterance.words[end] in self._language.comparison.than
        is_preposition = utterance.words[end - 1] in self._language.comparison.prepositions
        return is_than or (is_preposition and utterance.classes[end] is not WordClass.FUNCTION)

    def _find_fused_terms(self, first: str, second: str) -> dict[str, float]:
        # Splitting a word may double the letter at the seam.
        spellings = {first + second, first[: -1 if first[-2:] == first[-1] * 2 else None] + second}
        endings = ("", *self._language.plurals)
        found = {spelling.removesuffix(end): _RESPACED for spelling in spellings for end in endings}
        if not any(map(self.has_meaning, (first, second))):
            misheard = self.words.matches(first + second).items()
            found |= {term: q * _RESPACED for term, q in misheard if _CLOSELY <= q < 1}
        return {
            term: quality
            for term, quality in found.items()
            if self.terms.get(term) is WordClass.CONTENT
            and len(term) > max(len(first), len(second)) + (quality < _RESPACED)
        }

    def has_term(self, word: str) -> bool:
        """Whether a word is one of the content words, in any of its forms."""
        return any(
            quality > _RESPACED and self.terms[term] is WordClass.CONTENT
            for term, quality in self.words.matches(word).items()
        )

    def has_meaning(self, word: str) -> bool:
        is_small = classify(word, self._language) not in (WordClass.CONTENT, WordClass.LIGHT)
        return is_small or any(quality > ANCHOR for quality in self.words.matches(word).values())

    def _number_arcs(self, utterance: Utterance) -> Iterator[tuple[str, Arc]]:
        for builtin, cost in (("number", 0.0), ("ordinal", _ORDINAL_COST)):
            for reading in utterance.message.readings(builtin):
                term = number_term(reading.value)
                if term in self.terms:
                    gain = utterance.reading_gain(reading) - cost
                    yield (
                        term,
                        Arc(reading.start, reading.end, gain, 1.0 if gain > 0 else ANCHOR / 2),
                    )

    def _negation_arcs(self, utterance: Utterance) -> Iterator[tuple[str, Arc]]:
        """Any negation stands for any other, and so does "or" within the reach of one."""
        words, language = utterance.words, self._language
        for start, end in utterance.negations:
            is_word = end - start == 1 and words[start] in language.negation_words
            if not is_word and end - start == 1 and words[start] in self.terms:
                continue
            if words[start] in language.doubtful_negations:
                continue
            quality = _NEGATION_WORD if is_word else _NEGATION_PHRASE
            gain = max(utterance.gain(start, end), WordClass.NEGATION.gain)
            yield ANY_NEGATION, Arc(start, end, gain * quality, quality)
            for index in range(end, utterance.negation_scope(start, end)):
                if words[index] in language.disjunctions:
                    yield ANY_NEGATION, Arc(index, index + 1, WordClass.FUNCTION.gain, 1.0)


def _drop_pieces(arcs: dict[str, list[Arc]], measures: Collection[str]) -> None:
    """ "No more than" holds neither a negation nor "more than", and "at least" holds no "least"."""
    wholes = {arc.helpers for found in arcs.values() for arc in found if arc.helpers}
    for whole in wholes:
        for term, found in arcs.items():
            if term not in measures:
                found[:] = [arc for arc in found if not _is_inside(arc, whole)]


def _is_inside(arc: Arc, whole: int) -> bool:
    own = span_mask(arc.start, arc.end) | arc.helpers
    return own != whole and own & whole == own
