"""Reads a message that is, word for word, sentences of the grammar with connectives between.

The chart prunes, and prices its liberties for loose speech, so among many like sentences it can
miss an exact reading or prefer a loose one. This search takes no liberties, and so misses none.
It leaves nested frames to the chart.
"""

from __future__ import annotations

import functools
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from typing import NamedTuple

from proword.decode.chart import OutOfWork
from proword.decode.readings import plain_readings
from proword.decode.recent import ListCache
from proword.decode.texts import plain_texts
from proword.forms import ListValue
from proword.grammar import Frame, Grammar, ValueList
from proword.grammar import expressions as notation
from proword.grammar.meaning import Fill, Meaning
from proword.language import Language
from proword.language.tokens import FULL_STOP
from proword.lexicon.utterance import Utterance
from proword.lexicon.weights import WordClass

_MAX_WORK = 50_000

_Words = tuple[str, ...]
_Lists = Mapping[str, tuple[ListValue, ...]]


class Exact(NamedTuple):
    """One clause. `free` counts its tokens that are free text."""

    meaning: Meaning
    start: int
    end: int
    free: int


class _Way(NamedTuple):
    """The best has least free text, then the fewest values, and then the longest ones."""

    free: int = 0
    values: int = 0
    keywords: int = 0
    fills: tuple[Fill, ...] = ()

    def plus(self, other: _Way) -> _Way:
        return _Way(*(a + b for a, b in zip(self, other, strict=True)))  # type: ignore[operator]


_Ways = dict[int, _Way]
"""The best way to reach each end."""


class _Template(NamedTuple):
    """`needs` holds sets of words, and a match has a word of each."""

    number: int
    frame: Frame
    expression: notation.Expression
    needs: list[frozenset[str]]


class VerbatimReader:
    def __init__(self, grammar: Grammar, language: Language) -> None:
        self.grammar = grammar
        self._language = language
        self.words = functools.cache(self._tokenize)
        self._listed = functools.cache(lambda name: self._index(grammar.lists[name].values))
        self._runtime = ListCache(self._index)
        pairs = [(f, t) for f in grammar.frames.values() if f.is_intent for t in f.templates]
        templates = [_Template(n, f, t, self._needs(t)) for n, (f, t) in enumerate(pairs)]
        counts = Counter(word for each in templates for need in each.needs for word in need)
        self._by_rarest_word: dict[str, list[_Template]] = defaultdict(list)
        for template in templates:
            rarest = min(
                template.needs, key=lambda need: sum(counts[w] for w in need), default=[""]
            )
            for word in rarest:
                self._by_rarest_word[word].append(template)

    def read(self, utterance: Utterance, lists: _Lists, aside: Container[int]) -> list[Exact]:
        """The clauses of the best exact reading, if any. It may pass over the tokens `aside`."""
        words = {"", *utterance.words}
        possible = {
            template.number: template
            for word in words
            for template in self._by_rarest_word.get(word, ())
            if not any(map(words.isdisjoint, template.needs))
        }
        try:
            search = _Search(self, utterance, lists)
            return search.clauses([possible[number] for number in sorted(possible)], aside)
        except OutOfWork:
            return []

    def values(self, name: str, lists: _Lists, first: str) -> list[tuple[_Words, ListValue]]:
        """Those of a list that can be said starting with this word."""
        given = lists.get(name, ())
        runtime = self._runtime.get(given, len(given)) if given else {}
        return self._listed(name).get(first, []) + runtime.get(first, [])

    def _tokenize(self, text: str) -> _Words:
        return tuple(token.word for token in self._language.tokenize(text))

    def _index(self, values: Iterable[ListValue]) -> dict[str, list[tuple[_Words, ListValue]]]:
        index = defaultdict(list)
        for value in values:
            for words in filter(None, map(self._tokenize, value.spoken)):
                index[words[0]].append((words, value))
        return index

    def _needs(self, expression: notation.Expression) -> list[frozenset[str]]:
        match expression:
            case notation.Words(text):
                return [frozenset([word]) for word in self.words(text)]
            case notation.Optional() | notation.Repeat(required=False):
                return []
            case notation.Choice(options):
                needs = list(map(self._needs, options))
                return [frozenset().union(*(each[0] for each in needs))] if all(needs) else []
        return [need for child in notation.children(expression) for need in self._needs(child)]


class _Search:
    """For one message."""

    def __init__(self, reader: VerbatimReader, utterance: Utterance, lists: _Lists) -> None:
        self._reader, self._utterance, self._lists = reader, utterance, lists
        self._words = tuple(utterance.words)
        self._known: dict[tuple[int, int], _Ways] = {}
        self._slots: dict[tuple[notation.Slot, int], _Ways] = {}
        self._work = 0

    def clauses(self, templates: list[_Template], aside: Container[int]) -> list[Exact]:
        size, tokens = len(self._words), self._utterance.message.tokens
        # By position: the free text, skips, clauses, values and keywords so far, and the clauses.
        best: dict[int, tuple[tuple[int, ...], list[Exact]]] = {0: ((0, 0, 0, 0, 0), [])}

        def offer(end: int, cost: tuple[int, ...], clauses: list[Exact]) -> None:
            if end not in best or cost < best[end][0]:
                best[end] = cost, clauses

        for start in (position for position in range(size) if position in best):
            cost, before = best[start]
            if start in aside or self._is_padding(start):
                is_skip = not self._utterance.is_connective(start)
                offer(start + 1, (cost[0], cost[1] + is_skip, *cost[2:]), before)
            gap = range(before[-1].end if before else 0, start + 1)
            if before and not any(map(self._utterance.breaks_before, gap)):
                continue
            for template in (t for t in templates if not (before and t.frame.opens)):
                for end, way in self._ways(template.expression, start).items():
                    if end > start and all(t.pause != FULL_STOP for t in tokens[start + 1 : end]):
                        meaning = Meaning(template.frame, way.fills)
                        added = zip(cost, (way.free, 0, 1, way.values, way.keywords), strict=True)
                        clause = Exact(meaning, start, end, way.free)
                        offer(end, tuple(map(sum, added)), [*before, clause])
        return best[size][1] if size in best else []

    def _is_padding(self, index: int) -> bool:
        utterance = self._utterance
        is_joint = index in utterance.sequencers or index in utterance.conjunctions
        if is_joint:
            return self._words[index] not in utterance.message.language.disjunctions
        return utterance.classes[index] is WordClass.FILLER or index in utterance.idle

    def _ways(self, expression: notation.Expression, start: int) -> _Ways:
        # A rule is one object wherever it is pasted, and hashing it would cost as much as matching.
        key = id(expression), start
        if key not in self._known:
            self._known[key] = self._best(self._match(expression, start))
        return self._known[key]

    def _best(self, ways: Iterable[tuple[int, _Way]]) -> _Ways:
        best: _Ways = {}
        for end, way in ways:
            self._work += 1
            if end not in best or way[:3] < best[end][:3]:
                best[end] = way
        if self._work > _MAX_WORK:
            raise OutOfWork
        return best

    def _then(self, reached: _Ways, expression: notation.Expression) -> _Ways:
        return self._best(
            (end, way.plus(further))
            for middle, way in reached.items()
            for end, further in self._ways(expression, middle).items()
        )

    def _match(self, expression: notation.Expression, start: int) -> Iterator[tuple[int, _Way]]:
        reached = {start: _Way()}
        match expression:
            case notation.Words(text):
                words = self._reader.words(text)
                if self._words[start : start + len(words)] == words:
                    yield start + len(words), _Way(keywords=len(words))
            case notation.Constant(name, value):
                yield start, _Way(fills=(Fill(name, None, value),))
            case notation.Slot(kind) if kind in self._reader.grammar.lists:
                if (expression, start) not in self._slots and start < len(self._words):
                    fillers = self._fillers(expression, self._reader.grammar.lists[kind], start)
                    self._slots[expression, start] = self._best(fillers)
                yield from self._slots.get((expression, start), {}).items()
            case notation.Choice(options):
                for option in options:
                    yield from self._ways(option, start).items()
            case notation.Optional(item):
                yield from (*reached.items(), *self._ways(item, start).items())
            case notation.Repeat(item, required):
                yield from () if required else reached.items()
                while reached:
                    first, reached = min(reached), self._then(reached, item)
                    yield from reached.items()
                    reached.pop(first, None)
            case notation.Sequence(items):
                for item in items:
                    if not (reached := self._then(reached, item)):
                        return
                yield from reached.items()
            case notation.AnyOrder(members):
                yield from self._in_any_order(members, reached)

    def _in_any_order(
        self, members: tuple[notation.Expression, ...], reached: _Ways
    ) -> Iterator[tuple[int, _Way]]:
        """Those members that have words come first, and the rest must need none."""
        unsaid = reached
        for index, member in enumerate(members):
            unsaid = unsaid and self._then(unsaid, member)
            for middle, way in reached.items():
                ends = {e: way.plus(w) for e, w in self._ways(member, middle).items() if e > middle}
                if ends:
                    yield from self._in_any_order(members[:index] + members[index + 1 :], ends)
        yield from unsaid.items()

    def _fillers(
        self, slot: notation.Slot, value_list: ValueList, start: int
    ) -> Iterator[tuple[int, _Way]]:
        utterance, is_text = self._utterance, value_list.builtin == "text"
        for words, listed in self._reader.values(slot.kind, self._lists, self._words[start]):
            if self._words[start : (end := start + len(words))] == words:
                span = utterance.message.span(start, end)
                fill = Fill(slot.name, slot.kind, listed.value, span, listed.spoken[0])
                yield end, _Way(values=1, fills=(fill,))
        read = plain_texts if is_text else plain_readings
        for found in read(utterance, value_list, start) if value_list.builtin else ():
            assert found.value is not None
            span = utterance.message.span(start, found.end)
            fill = Fill(slot.name, slot.kind, found.value, span, found.words)
            yield found.end, _Way((found.end - start) * is_text, 1, 0, (fill,))
