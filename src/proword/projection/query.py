"""What one projection starts from: the words still unexplained, and what they can stand for."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from proword.encoders.layers import Vectors
from proword.forms import Context, Scalar
from proword.grammar.values import admit, say
from proword.language import Message, Reading
from proword.language.numbers import HOMOPHONE_COST
from proword.projection.productions import (
    OpenList,
    Productions,
    Sentence,
    Terminal,
    value_expansions,
)

_MAX_TEXT_WORDS = 8


class Query(NamedTuple):
    """`values` holds what the message adds to each open list."""

    vector: Vectors
    word_count: int
    values: Mapping[int, Sequence[Sentence]]


class Nearest(NamedTuple):
    sentence: Sentence
    cosine: float


class Search(Protocol):
    productions: Productions

    def project(self, query: Query) -> Nearest | None:
        """None when no sentence can be finished with the values at hand."""


def unit(vectors: Vectors) -> Vectors:
    """Each row at length 1, so that products are cosines. A zero row stays zero."""
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)


def open_values(
    productions: Productions, message: Message, context: Context, remaining: Sequence[int]
) -> dict[int, list[Sentence]]:
    return {
        nonterminal: [
            *value_expansions(context.lists.get(open_list.value_list.name, ())),
            *_said_values(open_list, message, frozenset(remaining)),
        ]
        for nonterminal, open_list in productions.open_lists.items()
    }


def _said_values(
    open_list: OpenList, message: Message, remaining: frozenset[int]
) -> Iterator[Sentence]:
    value_list = open_list.value_list
    # Readings of the same words would tie, so only the likeliest is offered.
    likeliest: dict[range, Scalar] = {}
    for start, end, said, _ in sorted(_readings(open_list, message), key=lambda r: r.cost):
        value = admit(value_list, said)
        if value is not None and remaining.issuperset(range(start, end)):
            likeliest.setdefault(range(start, end), value)
    for span, value in likeliest.items():
        words = " ".join(message.words[span.start : span.stop])
        canonical = say(value_list, value, message.language)
        yield (Terminal(words, canonical, value, sum(1 << index for index in span)),)


def _readings(open_list: OpenList, message: Message) -> Iterator[Reading]:
    builtin, count = open_list.value_list.builtin, len(message.words)
    if builtin == "text":
        for start in range(count):
            short = range(start + 1, min(count, start + _MAX_TEXT_WORDS + 1))
            for end in [count] if open_list.value_list.to_end else [*short, count]:
                yield Reading(start, end, message.quote(start, end))
    elif builtin:
        # A cosine cannot weigh a reading's cost, and would take every "to" for 2.
        yield from (each for each in message.readings(builtin) if each.cost < HOMOPHONE_COST)
    if builtin == "number" and open_list.is_required:
        for index, word in enumerate(message.words):
            if word in message.language.articles:
                yield Reading(index, index + 1, 1)
