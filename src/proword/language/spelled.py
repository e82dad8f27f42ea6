"""Numbers in words, for any language that Unicode's spell-out rules (CLDR) cover."""

from __future__ import annotations

import functools
import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from proword.language.tables import Table
from proword.language.tokens import Token, merged

_MAX_WORDS = 8
_CACHED_WORDS = 5_000
_SEAM = re.compile("[- \u00ad]")
# "Nineteen hundred" is a number, and "twenty cents" is not.
_COUNTS_OF_HUNDREDS = frozenset(range(1, 20)) - {10}


class SpelledNumbers:
    """Turns a number of ten or more into one token of digits, however its words were spaced.

    A word of scale that stands alone is left to the number reader: "2,5 Millionen".
    """

    def __init__(self, numbers: Table, fold: Callable[[str], str]) -> None:
        self._fold = fold
        self._scales = dict(sorted(numbers.integers("scales").items(), key=_largest_first))
        self._links = numbers.items("links")
        self._half = "".join(numbers.items("and_a_half"))
        self._pieces = {*self._scales, *self._links}
        self._locale = numbers.text("locale")
        cardinals = self._spell(r"numbering$|cardinal", [*range(100), *range(100, 1000, 100)])
        self._cardinals = cardinals | numbers.integers("other_spellings")
        self.ordinals = self._spell(r"ordinal(?!.*plural)", range(1, 101))
        self.digits = {word: value for word, value in self._cardinals.items() if value < 10}
        self._value = functools.lru_cache(_CACHED_WORDS)(self._find_value)

    def _spell(self, rulesets: str, values: Iterable[int]) -> dict[str, int]:
        """The values by their spellings in every gender and case, each written as one word."""
        # Imported here, as English has tables of its own.
        from unicode_rbnf import RbnfEngine

        engine = RbnfEngine.for_language(self._locale)
        names = [name for name in engine.rulesets if re.match(f"spellout-({rulesets})", name)]
        spellings = {}
        for value in values:
            for spelling in sorted({"".join(engine.iter_format_number(value, n)) for n in names}):
                pieces = [self._fold(piece) for piece in _SEAM.split(spelling)]
                self._pieces.update(pieces)
                spellings["".join(pieces)] = value
        return spellings

    def join(self, tokens: Sequence[Token]) -> Iterator[Token]:
        start = 0
        while start < len(tokens):
            end, word = max(self._numbers(tokens, start), default=(start + 1, tokens[start].word))
            yield merged(word, tokens[start:end])
            start = end

    def _numbers(self, tokens: Sequence[Token], start: int) -> Iterator[tuple[int, str]]:
        letters = ""
        for end, token in enumerate(tokens[start : start + _MAX_WORDS], start + 1):
            word = token.word
            is_piece = word in self._pieces or word in self.ordinals or word == self._half
            if (letters and token.pause) or self._scales.get(word, 0) > 100:
                return
            if not is_piece and self._value(word) is None:
                return
            letters += word
            if (value := self._value(letters)) is not None and letters not in self.digits:
                yield end, str(value)
            elif letters in self.ordinals:
                yield end, letters

    def _find_value(self, letters: str) -> float | None:
        if self._half and letters.endswith(self._half):
            whole = self._whole(letters.removesuffix(self._half))
            return None if whole is None else whole + 0.5
        return self._whole(letters)

    def _whole(self, letters: str, below: float = float("inf")) -> int | None:
        if letters in self._cardinals:
            return self._cardinals[letters] if self._cardinals[letters] < below else None
        for word, scale in self._scales.items():
            head, found, tail = letters.partition(word)
            if not found or scale >= below:
                continue
            count = self._whole(head, scale) if head else 1
            if scale == 100 and count not in _COUNTS_OF_HUNDREDS:
                continue
            if count and (rest := self._rest(tail, scale)) is not None:
                return count * scale + rest if count * scale < below else None
        # Some hundreds are words of their own: "quinientos".
        for cut in range(1, len(letters)) if below > 100 else ():
            hundreds = self._cardinals.get(letters[:cut], 0)
            if hundreds >= 100 and (rest := self._rest(letters[cut:], 100)):
                return hundreds + rest
        return None

    def _rest(self, letters: str, scale: int) -> int | None:
        if not letters:
            return 0
        rests = (self._whole(letters.removeprefix(link), scale) for link in ["", *self._links])
        return next(filter(None, rests), None)


def _largest_first(pair: tuple[str, int]) -> tuple[int, int]:
    return -pair[1], -len(pair[0])
