"""Splits text into tokens that keep their offsets."""

from __future__ import annotations

import functools
import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import NamedTuple

_NUMERAL = (
    r"\d{4}-\d\d-\d\d(?!\d)"
    r"|\d\d?:\d\d(?::\d\d)?(?!\d)"
    r"|(?:(?<![^\s(])[-\u2212])?"
    r"(?:\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+[./]\d+|\d+|(?<![\w.])\.\d+)"
)
_APOSTROPHES = "'`\u00b4\u2018\u2019\u02bc"
# The soft hyphen, the joiners and the like, which may lie unseen inside a word.
_INVISIBLE = "\u00ad\u200c\u200d\u2060\ufeff"
_PLAIN = str.maketrans(
    {**dict.fromkeys(_APOSTROPHES, "'"), **dict.fromkeys(_INVISIBLE, ""), "\u2212": "-"}
)
_END_OF_SCRIPTS_WITH_MARKS = 0x20000
# A colour code in a piped log would otherwise read as "32 m".
_TERMINAL_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_FULL_STOP = re.compile(r"[.!?;\n\r\u061f\u0964\u2028\u2029\u3002\uff01\uff1b\uff1f]")
# The dots of "p.m. today" end no sentence.
_ABBREVIATION_DOT = re.compile(r"(?<=\b[A-Za-z])\.(?=[A-Za-z]\b)|(?<=\.[A-Za-z])\.(?=,| [a-z])")
_COMMA = re.compile(r"[,:\u060c\u2013\u2014\u2026\u3001\uff0c\uff1a]|\s-")

NO_PAUSE, COMMA, FULL_STOP = range(3)


class Token(NamedTuple):
    """`word` is lower case and without accents. `pause` is the punctuation before it."""

    word: str
    start: int
    end: int
    pause: int = NO_PAUSE


def merged(word: str, tokens: Sequence[Token]) -> Token:
    return Token(word, tokens[0].start, tokens[-1].end, tokens[0].pause)


def tokenize(
    text: str, spellings: Mapping[str, str], clitics: Mapping[str, str], numeral: str = _NUMERAL
) -> list[Token]:
    """The parts of a contraction share its offsets. `numeral` is the pattern of a number."""
    tokens: list[Token] = []
    if "\x1b" in text:
        text = _TERMINAL_CODE.sub(lambda code: " " * len(code[0]), text)
    is_ascii, last_end = text.isascii(), 0
    for match in (_ascii_token if is_ascii else _any_token)(numeral).finditer(text):
        start, end = match.span()
        is_spaced = text[last_end:start] == " "
        pause = NO_PAUSE if is_spaced or not tokens else _pause(text, last_end, start)
        word = match[0].lower() if is_ascii else fold(match[0])
        if word.isalnum() and word not in spellings:
            tokens.append(Token(word, start, end, pause))
        else:
            for part in _expand(word.replace("`", "'"), spellings, clitics):
                tokens.append(Token(part, start, end, pause))
                pause = NO_PAUSE
        last_end = end
    return tokens


@functools.cache
def _ascii_token(numeral: str) -> re.Pattern[str]:
    return re.compile(rf"[A-Za-z]+(?:['`][A-Za-z]+)*|{numeral}|[%&]")


@functools.cache
def _any_token(numeral: str) -> re.Pattern[str]:
    """Built on first need, as `re` has no class for the accents and vowel signs of a word."""
    characters = map(chr, range(_END_OF_SCRIPTS_WITH_MARKS))
    marks = "".join(mark for mark in characters if unicodedata.category(mark)[0] == "M")
    letter = r"[^\W\d_]"
    word = rf"{letter}(?:[{_APOSTROPHES}{_INVISIBLE}]?{letter}|[{marks}])*"
    return re.compile(rf"{numeral}|{word}|[%&°]")


def _pause(text: str, start: int, end: int) -> int:
    start += bool(_ABBREVIATION_DOT.match(text, start))
    if _FULL_STOP.search(text, start, end):
        return FULL_STOP
    return COMMA if _COMMA.search(text, start, end) else NO_PAUSE


def fold(word: str) -> str:
    if word.isascii():
        return word.lower()
    decomposed = unicodedata.normalize("NFKD", word.translate(_PLAIN)).casefold()
    return "".join(
        str(int(character)) if character.isdecimal() else character
        for character in decomposed.replace("\u2044", "/")
        if not unicodedata.combining(character)
    )


def _expand(word: str, spellings: Mapping[str, str], clitics: Mapping[str, str]) -> list[str]:
    if word in spellings:
        return spellings[word].split()
    if "'" in word:
        opening, mark, rest = word.partition("'")
        if opening + mark in clitics and rest:
            return [clitics[opening + mark], *_expand(rest, spellings, clitics)]
        for ending, meaning in clitics.items():
            if word.endswith(ending) and word != ending:
                return [word.removesuffix(ending).replace("'", ""), meaning]
    return word.replace("'", "").split()
