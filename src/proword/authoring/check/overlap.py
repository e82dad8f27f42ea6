"""Sentences that two intents share.

All the intents are read side by side, shortest sentences first, for as long as two of them agree.
Whether two recursive grammars meet is undecidable, so the search has a budget.
"""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from proword.authoring.check.derivatives import Derivatives, Rest, Trie
from proword.authoring.check.findings import Finding
from proword.authoring.check.outline import Outline
from proword.grammar import Grammar

MAX_FINDINGS = 100

_STEPS, _STEPS_A_TEMPLATE = 1_000_000, 100
_KIND = "same-sentence"


class _Reader(NamedTuple):
    """One template, partly read."""

    intent: str
    template: int
    rest: Rest


_Readers = list[_Reader]


def shared_sentences(grammar: Grammar, outline: Outline) -> Iterator[Finding]:
    search = _Search(grammar)
    for words, first, second in itertools.islice(search, MAX_FINDINGS):
        other = outline.sentence(first.intent, first.template)
        ignored = [grammar.frames[reader.intent].is_ignored for reader in (first, second)]
        if not all(ignored):
            yield Finding.at(
                outline.sentence(second.intent, second.template),
                "error",
                _KIND,
                f"\"{' '.join(words)}\" is a sentence of both '{second.intent}' and "
                f"'{first.intent}' ({other.file}:{other.line}).",
                "The parser can only guess between them. Reword one, or merge the intents.",
            )
    if search.unfinished:
        length, intent = search.unfinished
        yield Finding.at(
            outline.place(intent),
            "note",
            _KIND,
            f"'{intent}' was compared with the other intents only on sentences of up to "
            f"{length} words.",
            "They open in too many of the same ways to compare them all. Cases can test the rest.",
        )


class _Search:
    """Yields the shortest sentence of each pair of intents that share one."""

    def __init__(self, grammar: Grammar) -> None:
        self._derivatives = Derivatives(grammar)
        self._start = [
            _Reader(name, index, (template,))
            for name, frame in grammar.frames.items()
            if frame.is_intent
            for index, template in enumerate(self._derivatives.templates[name])
        ]
        self._ranks = {name: rank for rank, name in enumerate(grammar.frames)}
        self._steps = _STEPS + _STEPS_A_TEMPLATE * len(self._start)
        self._found: set[frozenset[str]] = set()
        self._reached = 0, ""
        self.unfinished: tuple[int, str] | None = None
        """The length of the sentences at which the search stopped, and an intent still in it."""

    def __iter__(self) -> Iterator[tuple[tuple[str, ...], _Reader, _Reader]]:
        try:
            yield from self._search()
        except RecursionError:  # Hundreds of parts, each of which opens with the next.
            self.unfinished = self._reached

    def _search(self) -> Iterator[tuple[tuple[str, ...], _Reader, _Reader]]:
        level: list[tuple[tuple[str, ...], _Readers]] = [((), self._start)]
        seen: set[frozenset[_Reader]] = set()
        while level:
            following = []
            for words, readers in level:
                self._reached = len(words), readers[0].intent
                if self._steps < 0:
                    self.unfinished = self._reached
                    return
                for word, advanced in self._advance(self._rivals(readers)):
                    if (key := frozenset(advanced)) not in seen:
                        seen.add(key)
                        following.append(((*words, word), advanced))
                        yield from (((*words, word), *pair) for pair in self._ended(advanced))
            level = following

    def _rivals(self, readers: _Readers) -> _Readers:
        """Those whose intent may yet be found to share a sentence with another of these."""
        intents = {reader.intent for reader in readers}
        open_intents = {
            one
            for one in intents
            if any(one != other and frozenset((one, other)) not in self._found for other in intents)
        }
        return [reader for reader in readers if reader.intent in open_intents]

    def _advance(self, readers: _Readers) -> Iterator[tuple[str, _Readers]]:
        """Each word that two intents can say next, and who has then what left to say."""
        waiting: dict[Trie, _Readers] = defaultdict(list)
        for intent, template, rest in readers:
            for trie, after in self._derivatives.openings(rest):
                waiting[trie].append(_Reader(intent, template, after))
                self._steps -= 1 + len(after) // 8
        moves: dict[str, list[tuple[Trie, Rest]]] = defaultdict(list)
        for trie in waiting:
            self._steps -= len(trie.edges)
            for word, child in trie.edges.items():
                moves[word].append((trie, (child,) if child.edges else ()))
        # Words that have the same effect are followed once.
        first_words: dict[tuple[tuple[Trie, Rest], ...], str] = {}
        for word, each in moves.items():
            first_words.setdefault(tuple(each), word)
        for move, word in first_words.items():
            advanced = dict.fromkeys(
                _Reader(intent, template, child + after)
                for trie, child in move
                for intent, template, after in waiting[trie]
            )
            self._steps -= len(advanced)
            if len({reader.intent for reader in advanced}) > 1:
                yield word, list(advanced)

    def _ended(self, readers: _Readers) -> Iterator[tuple[_Reader, _Reader]]:
        ended = [reader for reader in readers if self._derivatives.can_end(reader.rest)]
        ended.sort(key=lambda reader: (self._ranks[reader.intent], -reader.template))
        for first, second in itertools.combinations({r.intent: r for r in ended}.values(), 2):
            if (pair := frozenset((first.intent, second.intent))) not in self._found:
                self._found.add(pair)
                yield first, second
