"""Test data from a grammar alone: its sentences, perhaps reworded, joined into messages."""

from __future__ import annotations

import itertools
import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from proword.cases import Case
from proword.forms import form_key
from proword.grammar import Grammar
from proword.grammar.inputs import read_lists
from proword.grammar.meaning import unretracted
from proword.grammar.sampling import Sample, Sampler

_CASES_A_BATCH = 16


def draw_clauses(
    grammar: Grammar, intents: int = 1, seed: int = 0, lists: Mapping[str, Any] | None = None
) -> Iterator[list[Sample]]:
    """The sentences of one message after another, each of one to `intents`, without end."""
    sampler = Sampler(grammar, seed, read_lists(grammar, lists))
    lengths = random.Random(seed)
    while True:
        yield [sampler.sample() for _ in range(lengths.randint(1, intents))]


def sample_cases(
    grammar: Grammar,
    count: int,
    *,
    intents: int = 1,
    seed: int = 0,
    lists: Mapping[str, Any] | None = None,
    joiner: str = "",
    reword: Callable[[list[str]], Sequence[str]] = list,
) -> Iterator[Case]:
    """`reword` rewrites a batch of sentences before they are joined. The forms stay as drawn."""
    drawn = itertools.islice(draw_clauses(grammar, intents, seed, lists), count)
    # With no word between them, the same form twice would be a repeat and count once.
    messages = drawn if joiner else map(_distinct, drawn)
    gap = f" {joiner} " if joiner else " "
    while batch := list(itertools.islice(messages, _CASES_A_BATCH)):
        texts = iter(reword([clause.text for clauses in batch for clause in clauses]))
        for clauses in batch:
            standing = unretracted([clause.meaning.frame for clause in clauses])
            yield Case(
                gap.join(itertools.islice(texts, len(clauses))),
                [clauses[index].form for index in standing],
                context={"lists": lists} if lists else {},
            )


def _distinct(clauses: list[Sample]) -> list[Sample]:
    return list({form_key(clause.form): clause for clause in clauses}.values())
