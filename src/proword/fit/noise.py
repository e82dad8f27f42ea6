"""Says a grammar's sentence as people do: shorter, in other words and in another order."""

from __future__ import annotations

import random

from proword.language import Language
from proword.lexicon.terms import Phrase
from proword.lexicon.weights import WordClass, classify

_DROPPED = {WordClass.FUNCTION: 0.55, WordClass.LIGHT: 0.3, WordClass.CONTENT: 0.1}
_REPEAT_DROPPED = 0.6
_REWORDED = 0.5
_INFLECTED = 0.2
_MOVED = 0.3
_PADDED = 0.15
_CARRIED = 0.7


class Noise:
    def __init__(self, language: Language, seed: int) -> None:
        self._language = language
        self._random = random.Random(seed)
        self._small_words = sorted(language.function_words - language.disjunctions)
        self._pointers: dict[str, list[str]] = {}
        for word, nouns in language.attributes.items():
            for noun in nouns:
                self._pointers.setdefault(noun, []).append(word)

    def say(self, sentence: str) -> str:
        draw, terms = self._random, self._terms(sentence)
        kept = [term for place, term in enumerate(terms) if not self._drops(term, terms[:place])]
        words = [self._reword(term) for term in kept or terms]
        if len(words) > 2 and draw.random() < _MOVED and not any(map(self._is_negation, words)):
            start = draw.randrange(1, len(words))
            end, to = draw.randint(start + 1, len(words)), draw.randrange(start)
            words = words[:to] + words[start:end] + words[to:start] + words[end:]
        said = [draw.choice(self._language.carriers)] * (draw.random() < _CARRIED)
        for word in words:
            said += [word, draw.choice(self._small_words)][: 1 + (draw.random() < _PADDED)]
        return " ".join(said)

    def _terms(self, sentence: str) -> Phrase:
        words, terms, index = sentence.lower().split(), [], 0
        while index < len(words):
            phrases = self._language.set_phrases.at(words, index)
            index, term = phrases[0] if phrases else (index + 1, words[index])
            terms.append(term)
        return tuple(terms)

    def _is_negation(self, term: str) -> bool:
        return term in self._language.negation_words

    def _drops(self, term: str, before: Phrase) -> bool:
        """Never a number, a negation, or a word that has an opposite."""
        if term in self._language.disjunctions or (" " in term and self._language.rivals(term)):
            return False
        chance = _DROPPED.get(classify(term, self._language), 0.0)
        if chance and term in before:
            chance = _REPEAT_DROPPED
        elif self._language.rivals(term):
            return False
        return self._random.random() < chance

    def _reword(self, term: str) -> str:
        draw, language = self._random, self._language
        others = [*sorted(language.equivalents(term)), *self._pointers.get(term, ())]
        if others and draw.random() < _REWORDED:
            return draw.choice(others)
        if classify(term, language) is WordClass.CONTENT and term.isalpha():
            return term + language.plurals[0] * (draw.random() < _INFLECTED)
        return term
