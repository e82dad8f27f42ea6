"""Linear projection: compare the message with every sentence of the grammar."""

from __future__ import annotations

import functools
import itertools
import math
from collections.abc import Iterator

import numpy as np

from proword.encoders.layers import LayerEncoder
from proword.errors import InputError, ModelError
from proword.projection.productions import (
    Productions,
    Sentence,
    Symbol,
    nonterminals_of,
    terminals_of,
    text_of,
)
from proword.projection.query import Nearest, Query, unit

MAX_SENTENCES = 20_000

_REMEDY = "Use hierarchical search, which lists nothing."


def check_listable(productions: Productions) -> None:
    """Counts the sentences without listing them. An open list counts as one value."""
    entered: set[int] = set()

    @functools.cache
    def count(nonterminal: int) -> int:
        if nonterminal in productions.open_lists:
            return 1
        if nonterminal in entered:
            raise ModelError("Linear projection cannot list this grammar: it is infinite.", _REMEDY)
        entered.add(nonterminal)
        expansions = productions.rules[nonterminal]
        return sum(math.prod(map(count, nonterminals_of(each))) for each in expansions)

    if (total := count(productions.root)) > MAX_SENTENCES:
        raise ModelError(
            f"Linear projection cannot list this grammar: it has {total:,} sentences, and the "
            f"limit is {MAX_SENTENCES:,}.",
            _REMEDY,
        )


class LinearSearch:
    """Sentences with an open list are finished for each message; the others are encoded once."""

    def __init__(self, productions: Productions, encoder: LayerEncoder) -> None:
        check_listable(productions)
        self.productions = productions
        self._encoder = encoder
        listed = self._list(productions.root)
        self._closed = [sentence for sentence in listed if not nonterminals_of(sentence)]
        self._open = [sentence for sentence in listed if nonterminals_of(sentence)]
        self._vectors = unit(encoder.sentences(list(map(text_of, self._closed))))

    def project(self, query: Query) -> Nearest | None:
        finished = list(itertools.islice(self._finish(query), MAX_SENTENCES + 1))
        if len(finished) > MAX_SENTENCES:
            raise InputError(
                f"Linear projection cannot list the grammar for this message: its values make "
                f"over {MAX_SENTENCES:,} sentences.",
                _REMEDY,
            )
        finished = list(filter(_uses_each_word_once, finished))
        if not self._closed and not finished:
            return None
        vectors = unit(self._encoder.sentences(list(map(text_of, finished))))
        cosines = np.concatenate([self._vectors @ query.vector, vectors @ query.vector])
        best = int(cosines.argmax())
        return Nearest([*self._closed, *finished][best], float(cosines[best]))

    def _list(self, symbol: Symbol) -> list[Sentence]:
        if not isinstance(symbol, int) or symbol in self.productions.open_lists:
            return [(symbol,)]
        return [
            sum(pieces, ())
            for expansion in self.productions.rules[symbol]
            for pieces in itertools.product(*map(self._list, expansion))
        ]

    def _finish(self, query: Query) -> Iterator[Sentence]:
        values = {n: [*self.productions.rules[n], *added] for n, added in query.values.items()}
        for sentence in self._open:
            choices = [values[each] if isinstance(each, int) else [(each,)] for each in sentence]
            yield from (sum(pieces, ()) for pieces in itertools.product(*choices))


def _uses_each_word_once(sentence: Sentence) -> bool:
    used = [terminal.used for terminal in terminals_of(sentence)]
    return sum(used).bit_count() == sum(map(int.bit_count, used))
