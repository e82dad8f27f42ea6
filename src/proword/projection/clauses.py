"""Reads a projected sentence's meanings, and finds where in the message each was said."""

from __future__ import annotations

import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from proword.encoders.layers import LayerEncoder, Vectors
from proword.grammar import Grammar
from proword.grammar.meaning import Fill, Meaning
from proword.language import Message
from proword.projection.productions import End, Into, Sentence, Terminal, terminals_of
from proword.projection.query import unit


@dataclass(frozen=True)
class Clause:
    """One intent. `words` index the message; `cosine` is that of its whole projection."""

    meaning: Meaning
    canonical: str
    words: Sequence[int]
    cosine: float

    @property
    def position(self) -> float:
        return statistics.median(self.words)


@dataclass
class _OpenFrame:
    slot: str
    fills: list[Fill] = field(default_factory=list)


class Alignment:
    """The cosine of each word of a projection with each remaining word of the message."""

    def __init__(
        self, sentence: Sentence, remaining: Sequence[int], vectors: Vectors, encoder: LayerEncoder
    ) -> None:
        self._sentence = sentence
        self._remaining = remaining
        words = [word for terminal in terminals_of(sentence) for word in terminal.text.split()]
        self._cosines = unit(encoder.words(words)) @ unit(vectors).T

    def covered(self, least_cosine: float) -> list[int]:
        nearest = self._cosines.max(axis=0, initial=-1)
        return [w for w, cos in zip(self._remaining, nearest, strict=True) if cos >= least_cosine]

    def clauses(self, grammar: Grammar, message: Message, cosine: float) -> Iterator[Clause]:
        nearest = (self._remaining[index] for index in self._cosines.argmax(axis=1))
        frames: list[_OpenFrame] = []
        canonical: list[str] = []
        said: list[int] = []
        target = Into("", "")
        for symbol in self._sentence:
            if isinstance(symbol, Into):
                target = symbol
                frames += [_OpenFrame(symbol.slot)] if symbol.kind in grammar.frames else []
            elif isinstance(symbol, Fill):
                frames[-1].fills.append(symbol)
            elif isinstance(symbol, Terminal):
                words = [next(nearest) for _ in symbol.text.split()]
                words = [word for word in self._remaining if symbol.used >> word & 1] or words
                canonical.append(symbol.canonical)
                said += words
                if symbol.value is not None:
                    span = message.span(min(words), max(words) + 1)
                    frames[-1].fills.append(Fill(target.slot, target.kind, symbol.value, span))
            elif isinstance(symbol, End):
                closed = frames.pop()
                meaning = Meaning(grammar.frames[symbol.frame], tuple(closed.fills))
                if frames:
                    frames[-1].fills.append(
                        Fill(closed.slot, symbol.frame, meaning, _span(meaning))
                    )
                elif said:
                    yield Clause(meaning, " ".join(canonical), sorted(said), cosine)
                    canonical, said = [], []


def _span(meaning: Meaning) -> tuple[int, int] | None:
    offsets = [offset for fill in meaning.fills for offset in fill.span or ()]
    return (min(offsets), max(offsets)) if offsets else None
