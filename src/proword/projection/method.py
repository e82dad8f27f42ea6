"""Projection and reduction: project, remove the words that this explains, and repeat."""

from __future__ import annotations

import dataclasses
import functools
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from proword.encoders.layers import LayerEncoder
from proword.errors import InputError
from proword.forms import ANSWER_INTENT, Context, Result
from proword.grammar import Frame, Grammar
from proword.grammar.expressions import Slot
from proword.language import Message, load_language
from proword.projection.clauses import Alignment
from proword.projection.hierarchical import HierarchicalSearch
from proword.projection.linear import LinearSearch, check_listable
from proword.projection.options import read_options
from proword.projection.productions import Productions
from proword.projection.query import Query, Search, open_values, unit
from proword.projection.steps import Step, conclude

MAX_WORDS = 100

_CACHED_SEARCHES = 8


class Projection:
    def __init__(self, grammar: Grammar, options: Mapping[str, Any]) -> None:
        self.options = read_options(options)
        self._grammar = grammar
        self._language = load_language(grammar.language)
        if self.options.search == "linear":
            check_listable(Productions(grammar))
        self._encoder = LayerEncoder(self.options.encoder, self.options.layer)
        self._search = functools.lru_cache(_CACHED_SEARCHES)(self._prepare)
        self._search(None)

    def parse(self, text: str, context: Context) -> Result:
        message = Message(text, self._language, context.now)
        if len(message.words) > MAX_WORDS:
            raise InputError(
                f"The message has {len(message.words)} words, and projection takes {MAX_WORDS}.",
                "Send it in shorter pieces, or use the default method.",
            )
        result = conclude(message, self.reduce(message, context), self.options)
        return result if context.explain else dataclasses.replace(result, explanation=None)

    def save_encoder(self, folder: Path) -> None:
        self._encoder.save(folder)

    def reduce(self, message: Message, context: Context) -> Iterator[Step]:
        """Each projection in turn, however poor, while there are words to remove."""
        grammar, search = self._search(context.expect)
        remaining = list(range(len(message.words)))
        while remaining:
            vectors = self._encoder.words([message.words[index] for index in remaining])
            values = open_values(search.productions, message, context, remaining)
            nearest = search.project(Query(unit(vectors.sum(axis=0)), len(remaining), values))
            if nearest is None:
                return
            alignment = Alignment(nearest.sentence, remaining, vectors, self._encoder)
            cosine = round(min(1, max(0, nearest.cosine)), 4)
            covered = alignment.covered(self.options.coverage)
            yield Step(remaining, cosine, [*alignment.clauses(grammar, message, cosine)], covered)
            if self.options.multi_intent != "reduction" or not covered:
                return
            remaining = [index for index in remaining if index not in covered]

    def _prepare(self, expect: str | None) -> tuple[Grammar, Search]:
        grammar = _with_answers(self._grammar, expect) if expect else self._grammar
        if expect is not None and grammar is self._grammar:
            return self._search(None)
        productions = Productions(grammar, is_meta=self.options.multi_intent == "meta-grammar")
        if self.options.search == "linear":
            return grammar, LinearSearch(productions, self._encoder)
        is_averaged = self.options.nonterminals == "average"
        return grammar, HierarchicalSearch(
            productions, self._encoder, self.options.beam, is_averaged
        )


def _with_answers(grammar: Grammar, expect: str) -> Grammar:
    """The grammar with one more intent, whose sentences are the bare fillers of a slot."""
    owner, _, name = expect.rpartition(".")
    answers = {
        slot: None
        for frame in grammar.frames.values()
        if owner in ("", frame.name)
        for slot in frame.slots
        if isinstance(slot, Slot) and slot.name == name
    }
    if not answers:
        return grammar
    frame = grammar.frames.get(ANSWER_INTENT, Frame(ANSWER_INTENT, True, ()))
    frame = dataclasses.replace(frame, templates=(*frame.templates, *answers))
    return dataclasses.replace(grammar, frames={**grammar.frames, ANSWER_INTENT: frame})
