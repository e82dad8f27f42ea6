"""Finds the value of a list that each span sounds most like, however it was split into words."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import LCSseq

from proword.errors import InputError
from proword.language import Language
from proword.lexicon.phrases import Entry, Found
from proword.lexicon.utterance import Utterance, span_mask
from proword.lexicon.words import CACHED_WORDS

_MAX_COMPARISONS = 5_000_000
_SPARE_TOKENS = 3
_DIGIT_MARKS = 6
_INITIALS = 0x100
# What a mark gains when it is shared, and costs when only the span or only the value has it.
_SHARED, _EXTRA, _LACKING = 0.5, 0.11, 0.11
_CHANCE = 1.5
_CLEAR_LEAD = 1.0
_FULL_LOSS = 2.0

_Spellings = tuple[str, str]


class Sounds:
    """Spells words as marks, so that the marks that two spellings share measure their likeness.

    Numbers are spelled two ways: as digits, which survive regrouping ("eleven fifty", "one one
    five zero"), and as they sound, which survives being taken for other words.
    """

    def __init__(self, language: Language) -> None:
        self._language = language
        self._values = language.numbers.values
        self._names = {str(value): word for word, value in reversed(self._values.items())}
        self._of_word = functools.lru_cache(CACHED_WORDS)(self._spell)
        self.of_phrase = functools.lru_cache(CACHED_WORDS)(self._of_phrase)

    def of_words(self, words: Sequence[str]) -> list[_Spellings]:
        return [
            self._of_word(word, 0 < self._values.get(following, 0) < 10)
            for word, following in zip(words, [*words[1:], ""], strict=False)
        ]

    def _of_phrase(self, phrase: str) -> tuple[int, _Spellings]:
        """With the count of its tokens."""
        spelled = self.of_words(self._language.words(phrase))
        return len(spelled), _joined(spelled)

    def _spell(self, word: str, precedes_digit: bool) -> _Spellings:
        is_figures = word.isascii() and word.isdecimal()
        digits = word if is_figures else str(self._values.get(word, ""))
        if precedes_digit and self._values.get(word, 0) >= 20:
            digits = digits[0]
        # An initial has a mark of its own, so that "L" may stand for "left".
        heard = "".join(
            chr(_INITIALS + ord(name[0]) % _INITIALS) + self._language.sounds.spell(name)
            for name in ([self._names[digit] for digit in word] if is_figures else [word])
        )
        return "".join(digit * _DIGIT_MARKS for digit in digits) or heard, heard


def _joined(spelled: Sequence[_Spellings]) -> _Spellings:
    return "".join(word[0] for word in spelled), "".join(word[1] for word in spelled)


class SoundIndex:
    """The values of one list, each entry with one way to say it."""

    def __init__(self, entries: Iterable[tuple[Entry, str]], sounds: Sounds) -> None:
        spelled = [(entry, *sounds.of_phrase(spoken)) for entry, spoken in entries]
        numbers: dict[object, int] = {}
        self._sounds = sounds
        self._entries = [entry for entry, _, _ in spelled]
        self._values = np.array([numbers.setdefault(e.value, len(numbers)) for e in self._entries])
        self._longest = max((size for _, size, _ in spelled), default=0) + _SPARE_TOKENS
        self._spellings = [spellings for _, _, spellings in spelled]

    def find(self, utterance: Utterance) -> Iterator[Found]:
        """The nearest value for each span that sounds more like one than chance would."""
        spans = self._spans(utterance) if self._entries else []
        if len(spans) * len(self._entries) > _MAX_COMPARISONS:
            raise InputError("The message is too long for so long a list.", "Shorten either.")
        if not spans:
            return
        words = self._sounds.of_words(utterance.words)
        ways = list(zip(*words, strict=True))
        said = [("".join(ways[0][start:end]), "".join(ways[1][start:end])) for start, end in spans]
        gains = np.maximum(*(self._gains(said, way) for way in range(2)))
        nearest, best = gains.argmax(axis=1), gains.max(axis=1)
        others = np.where(self._values == self._values[nearest, None], -np.inf, gains)
        leads, bests = (
            (best - others.max(axis=1)).tolist(),
            dict(zip(spans, best.tolist(), strict=True)),
        )
        for row, ((start, end), gain) in enumerate(bests.items()):
            within = (bests.get((start + 1, end), 0.0), bests.get((start, end - 1), 0.0))
            if gain > 0 and gain >= max(within):
                spellings = self._spellings[nearest[row]]
                is_exact = said[row][0] == spellings[0]
                lacking = 1 - (gain + _CHANCE) / (_SHARED * len(spellings[0]))
                doubt = max(0.0, lacking) + max(0.0, 1 - leads[row] / _CLEAR_LEAD)
                loss = 0.0 if is_exact and leads[row] else _FULL_LOSS * doubt
                found = Found(
                    self._entries[nearest[row]], start, end, gain, loss, span_mask(start, end)
                )
                yield found
                if not leads[row]:
                    yield found._replace(entry=self._entries[others[row].argmax()])

    def _gains(self, said: Sequence[_Spellings], way: int) -> NDArray[np.float64]:
        spans, values = [s[way] for s in said], [s[way] for s in self._spellings]
        shared = process.cdist(spans, values, scorer=LCSseq.similarity).astype(np.float64)
        extra = np.array([len(span) for span in spans])[:, None] - shared
        lacking = np.array([len(value) for value in values]) - shared
        # Said in full, a number has more marks than as digits, and must not gain by that.
        weights = np.array([len(s[0]) / max(1, len(s[way])) for s in self._spellings])
        gains = (_SHARED * shared - _EXTRA * extra - _LACKING * lacking) * weights
        return gains - _CHANCE

    def _spans(self, utterance: Utterance) -> list[tuple[int, int]]:
        size = len(utterance.words)
        telling = [utterance.is_telling(index) for index in range(size)] + [True]
        return [
            (start, end)
            for start in range(size)
            for end in range(telling.index(True, start) + 1, min(size, start + self._longest) + 1)
        ]
