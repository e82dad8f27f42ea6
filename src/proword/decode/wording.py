"""What a grammar's own words say about the tokens that a clause skipped."""

from __future__ import annotations

import functools
from collections.abc import Collection, Mapping

from proword.decode.automaton import Automaton, bits
from proword.decode.territory import Territory
from proword.lexicon.phrases import Entry
from proword.lexicon.utterance import Utterance
from proword.lexicon.vocabulary import Vocabulary
from proword.lexicon.weights import WordClass

_MAX_FRAGMENT = 3
_NEARBY = 4
_ALWAYS_TELLING = (WordClass.NUMBER, WordClass.NEGATION)


class Wording:
    """`labels` are, for each frame, the stems of the words in the names of its slots."""

    def __init__(
        self,
        automaton: Automaton,
        keywords: Collection[Entry],
        vocabulary: Vocabulary,
        labels: Mapping[str, Collection[str]],
    ) -> None:
        self._vocabulary = vocabulary
        self._labels = labels
        self._terms: dict[int, set[str]] = {}
        for entry in keywords:
            self._terms.setdefault(entry.symbol, set()).update(entry.terms * (not entry.is_strict))
        self._symbols: dict[str, int] = {}
        for sentence in automaton.sentences:
            name = sentence.frame.name
            self._symbols[name] = self._symbols.get(name, 0) | sentence.root.symbols
        self.keywords = functools.cache(self._collect_keywords)

    def _collect_keywords(self, frame: str) -> set[str]:
        symbols = bits(self._symbols.get(frame, 0))
        return {term for symbol in symbols for term in self._terms.get(symbol, ())}

    def unexplained(self, utterance: Utterance, territory: Territory, used: int) -> list[int]:
        """The skipped tokens that tell something. `used` has a bit for each token explained."""
        span = range(territory.start, territory.end)
        echoes = {utterance.words[index] for index in span if used >> index & 1}
        return [
            index
            for index in span
            if not used >> index & 1
            and utterance.is_telling(index)
            and not _is_pronoun(utterance, index, used)
            and (
                utterance.classes[index] in _ALWAYS_TELLING
                or not self._is_harmless(utterance, index, territory, echoes)
            )
        ]

    def _is_harmless(
        self, utterance: Utterance, index: int, territory: Territory, echoes: set[str]
    ) -> bool:
        """An echo, a false start, a slot's name, or a word of the intent's other sentences."""
        word, language = utterance.words[index], utterance.message.language
        matches = self._vocabulary.words.matches(word)
        if word in echoes or (not matches and _is_fragment(utterance, index)):
            return True
        if territory.derivation is None or language.is_unit(word):
            return False
        frames = territory.derivation.frames
        if not matches and any(language.stem(word) in self._labels.get(f.name, ()) for f in frames):
            return True
        keywords = self.keywords(frames[0].name)
        return not keywords.isdisjoint(matches) and not language.rivals(word) & keywords


def _is_pronoun(utterance: Utterance, index: int, used: int) -> bool:
    """ "The red one", where "red" is explained."""
    return (
        index > 1
        and utterance.words[index] in utterance.message.language.pronoun_numbers
        and utterance.classes[index - 2] is WordClass.FUNCTION
        and utterance.is_content(index - 1)
        and bool(used >> index - 1 & 1)
        and (utterance.ends_phrase(index + 1) or not utterance.is_telling(index + 1))
    )


def _is_fragment(utterance: Utterance, index: int) -> bool:
    word, following = utterance.words[index], utterance.words[index + 1 : index + 1 + _NEARBY]
    if len(word) <= _MAX_FRAGMENT and utterance.message.language.is_unit(word):
        return False
    is_false_start = any(later.startswith(word) for later in following)
    is_unspeakable = (
        utterance.message.language.sounds.vowels.isdisjoint(word) and len(set(word)) <= 2
    )
    is_noise = word.isascii() and (len(word) < _MAX_FRAGMENT or is_unspeakable)
    return is_false_start or is_noise
