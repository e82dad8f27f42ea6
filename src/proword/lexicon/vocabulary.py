"""A set of phrases, and all the ways that a message's spans can stand for their terms."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from proword.language import Language
from proword.lexicon.phrases import Arc, Entry, Found, PhraseIndex
from proword.lexicon.similarity import Encoder, SimilarityMatcher
from proword.lexicon.terms import number_term
from proword.lexicon.utterance import Utterance
from proword.lexicon.weights import ANY_NEGATION, NUMBER_PREFIX, WordClass
from proword.lexicon.words import ANCHOR, WordMatcher

MAX_EMBEDDED_TERMS = 1_500

_RESPACED = 0.92
_NEGATION_WORD, _NEGATION_PHRASE = 0.95, 0.85
_ORDINAL_COST = 0.2
_TWIN = 0.6


class Vocabulary:
    """Terms are also matched by meaning where `similar` names them."""

    def __init__(
        self,
        entries: Iterable[Entry],
        language: Language,
        encoder: Encoder,
        labels: Collection[str],
        similar: Iterable[str] = (),
    ) -> None:
        entries = list(entries)
        self._language = language
        self._index = PhraseIndex(entries, language, encoder.is_word, labels)
        self.terms = terms = self._index.classes
        self.words = WordMatcher(terms, language, encoder.is_word)
        telling = [t for t in similar if terms[t] in (WordClass.CONTENT, WordClass.LIGHT)]
        self.similarity = SimilarityMatcher(telling[:MAX_EMBEDDED_TERMS], terms, language, encoder)
        self._has_numbers = any(term.startswith(NUMBER_PREFIX) for term in terms)

    def find(self, utterance: Utterance) -> Iterator[Found]:
        arcs: dict[str, list[Arc]] = defaultdict(list)
        for source in (self._word_arcs, self._phrase_arcs, self._number_arcs, self._negation_arcs):
            for term, arc in source(utterance):
                arcs[term].append(arc)
        return self._index.find(arcs, utterance)

    def _word_arcs(self, utterance: Utterance) -> Iterator[tuple[str, Arc]]:
        words, classes = utterance.words, utterance.classes
        for index, word in enumerate(words):
            gain, matches = utterance.gains[index], self.words.matches(word)
            for term, quality in matches.items():
                yield term, Arc(index, index + 1, gain * quality, quality)
            is_known = any(quality > ANCHOR for quality in matches.values())
            if classes[index] not in (WordClass.CONTENT, WordClass.LIGHT):
                continue
            # A word of the grammar mostly means itself, unless another is its near twin.
            least = _TWIN if is_known else 0.0
            for term, quality in self.similarity.matches(word).items():
                if quality > least and term not in matches:
                    yield term, Arc(index, index + 1, gain * quality, quality, guess=True)

    def _phrase_arcs(self, utterance: Utterance) -> Iterator[tuple[str, Arc]]:
        """Set phrases, and words that were written apart."""
        words = utterance.words
        for start, end, phrase in self._language.set_phrases.find(words):
            # The whole must outbid its parts: "south west" is not "south".
            gain = max(utterance.gain(start, end), WordClass.CONTENT.gain) + 0.3
            for term, quality in self.words.matches(phrase).items():
                yield term, Arc(start, end, gain * quality, quality)
        for start in range(len(words) - 1):
            fused = words[start] + words[start + 1]
            if fused.isalpha() and not utterance.message.tokens[start + 1].pause:
                for term in self._fused_terms(fused, words[start : start + 2]):
                    gain = max(utterance.gain(start, start + 2), WordClass.CONTENT.gain) * _RESPACED
                    yield term, Arc(start, start + 2, gain, _RESPACED)

    def _fused_terms(self, fused: str, parts: list[str]) -> list[str]:
        # Splitting a word may double the letter at the seam.
        spellings = (
            {fused, parts[0][:-1] + parts[1]} if parts[0][-2:] == parts[0][-1] * 2 else {fused}
        )
        return [
            term
            for spelling in spellings
            for term in (spelling, *(spelling.removesuffix(end) for end in self._language.plurals))
            if self.terms.get(term) is WordClass.CONTENT and len(term) > len(parts[0])
        ]

    def _number_arcs(self, utterance: Utterance) -> Iterator[tuple[str, Arc]]:
        if not self._has_numbers:
            return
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
        for start, end in utterance.negations if ANY_NEGATION in self.terms else ():
            is_word = end - start == 1 and words[start] in language.negation_words
            if not is_word and end - start == 1 and words[start] in self.terms:
                continue
            quality = _NEGATION_WORD if is_word else _NEGATION_PHRASE
            gain = max(utterance.gain(start, end), WordClass.NEGATION.gain)
            yield ANY_NEGATION, Arc(start, end, gain * quality, quality)
            for index in range(end, utterance.negation_scope(start, end)):
                if words[index] in language.disjunctions:
                    yield ANY_NEGATION, Arc(index, index + 1, WordClass.FUNCTION.gain, 1.0)
