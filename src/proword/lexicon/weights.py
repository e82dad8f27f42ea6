"""How much a word tells. All scores in the parser are in these units."""

from __future__ import annotations

import functools
from collections.abc import Callable
from enum import Enum

from proword.language import Language

_CACHED_WORDS = 10_000


class WordClass(Enum):
    """What a word gains when it is explained, and costs when it is left out or skipped.

    A skip costs `loose` between the pieces of a clause, and `tight` inside one piece.
    """

    FILLER = (0.1, 0.05, 0.0, 0.0)
    FUNCTION = (0.5, 0.15, 0.03, 0.15)
    LIGHT = (1.0, 0.5, 0.1, 1.0)
    CONTENT = (2.0, 1.2, 0.25, 1.0)
    NUMBER = (2.0, 3.0, 0.8, 1.5)
    NEGATION = (2.5, 4.0, 0.8, 1.5)

    def __init__(self, gain: float, missing: float, loose: float, tight: float) -> None:
        self.gain = gain
        self.missing = missing
        self.loose = loose
        self.tight = tight


NUMBER_PREFIX = "#"
"""Marks a term that stands for a number, however it is said."""


ANY_NEGATION = "!"
"""The term that every negation stands for."""


@functools.cache
def classifier(language: Language) -> Callable[[str], WordClass]:
    """`classify` for one language, which remembers its words."""
    return functools.lru_cache(_CACHED_WORDS)(functools.partial(classify, language=language))


def classify(term: str, language: Language) -> WordClass:
    if term in language.function_words:
        return WordClass.FUNCTION
    if term in language.light_words:
        return WordClass.LIGHT
    if term in language.fillers:
        return WordClass.FILLER
    if term in language.negation_words or term == ANY_NEGATION:
        return WordClass.NEGATION
    numbers = language.numbers
    is_number = term[-1].isdigit() or term in numbers.values or term in numbers.scales
    return WordClass.NUMBER if is_number else WordClass.CONTENT
