"""Splits text into tokens that keep their offsets."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f\u0900-\u0963])"
_TOKEN = re.compile(
    r"\d{4}-\d\d-\d\d(?!\d)"
    r"|\d\d?:\d\d(?!\d)"
    r"|(?:(?<![^\s(])[-\u2212])?"
    r"(?:\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+[./]\d+|\d+|(?<![\w.])\.\d+)"
    rf"|{_LETTER}+(?:['\u2019]{_LETTER}+)*"
    r"|[%°&\u00bc-\u00be]"
)
_PLAIN = str.maketrans({"\u2019": "'", "\u2212": "-", "\u2044": "/"})
_FULL_STOP = re.compile(r"[.!?;\n]")
_COMMA = re.compile(r"[,:\u2013\u2014\u2026]|\s-")

NO_PAUSE, COMMA, FULL_STOP = range(3)


class Token(NamedTuple):
    """`word` is lower case and without accents. `pause` is the punctuation before it."""

    word: str
    start: int
    end: int
    pause: int = NO_PAUSE


def tokenize(text: str, spellings: Mapping[str, str], clitics: Mapping[str, str]) -> list[Token]:
    """The parts of a contraction share its offsets."""
    tokens: list[Token] = []
    for match in _TOKEN.finditer(text):
        start, end = match.span()
        pause = _pause(text[tokens[-1].end : start]) if tokens else NO_PAUSE
        for word in _expand(_fold(match[0]), spellings, clitics):
            tokens.append(Token(word, start, end, pause))
            pause = NO_PAUSE
    return tokens


def _pause(between: str) -> int:
    if between == " ":
        return NO_PAUSE
    if _FULL_STOP.search(between):
        return FULL_STOP
    return COMMA if _COMMA.search(between) else NO_PAUSE


def _fold(word: str) -> str:
    if word.isascii():
        return word.lower()
    decomposed = unicodedata.normalize("NFKD", word.casefold()).translate(_PLAIN)
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter))


def _expand(word: str, spellings: Mapping[str, str], clitics: Mapping[str, str]) -> list[str]:
    if word in spellings:
        return spellings[word].split()
    if "'" in word:
        for ending, meaning in clitics.items():
            if word.endswith(ending) and word != ending:
                return [word.removesuffix(ending).replace("'", ""), meaning]
    return word.replace("'", "").split()
