"""Reads a message that is, word for word, sentences of the grammar with connectives between.

The chart prunes, and prices its liberties for loose speech, so among many like sentences it can
miss an exact reading or prefer a loose one. This search takes no liberties, and so misses none,
and is many times quicker. It leaves recursive frames to the chart.
"""

from __future__ import annotations

import functools
from collections.abc import Container, Iterable, Iterator, Mapping
from operator import itemgetter
from typing import Any, NamedTuple

from proword.decode.chart import OutOfWork
from proword.decode.derivation import MAX_DEPTH
from proword.decode.exact_states import ExactState, ExactStates
from proword.decode.readings import plain_readings
from proword.decode.recent import ListCache
from proword.decode.texts import plain_texts
from proword.forms import ListValue, Scalar
from proword.grammar import Grammar, ValueList
from proword.grammar.meaning import Fill, Meaning
from proword.language import Language
from proword.language.tokens import FULL_STOP
from proword.lexicon.utterance import Utterance
from proword.lexicon.weights import WordClass

_Lists = Mapping[str, tuple[ListValue, ...]]


class Exact(NamedTuple):
    """One clause. `free` counts its tokens that are free text."""

    meaning: Meaning
    start: int
    end: int
    free: int


class Reading(NamedTuple):
    """It `is_contested` if the same words have another exact meaning."""

    clauses: list[Exact]
    is_contested: bool


_Way = tuple[tuple[int, ...], tuple[Any, ...], bool]
"""A cost, what was read, and whether another way differs in that.

Inside a clause the best has least free text, then the fewest values, and then the longest ones.
"""
_Filler = tuple[int, tuple[int, int, int], Scalar | Meaning, str, bool]
"""Its end, its cost, its value, its canonical words, and whether it is contested."""
_SAID = (0, 1, 0)
_ANY_NUMBER = ValueList("number", builtin="number")


class _Values:
    """A list's values by their words."""

    def __init__(self, values: Iterable[ListValue], language: Language) -> None:
        self.by_words: dict[tuple[str, ...], list[ListValue]] = {}
        self.openings: set[tuple[str, ...]] = set()
        for value in values:
            for words in filter(None, map(language.words, value.spoken)):
                self.by_words.setdefault(words, []).append(value)
                self.openings.update(words[:size] for size in range(1, len(words)))


class VerbatimReader:
    def __init__(self, grammar: Grammar, language: Language) -> None:
        self.grammar = grammar
        self.recursive = {frame.name for frame in grammar.recursive_frames()}
        self.states = ExactStates(grammar.frames.values(), language.words)
        self.listed = functools.cache(lambda name: _Values(grammar.lists[name].values, language))
        self.runtime = ListCache(lambda values: _Values(values, language))

    def search(self, utterance: Utterance, lists: _Lists) -> VerbatimSearch:
        self.states.trim()
        return VerbatimSearch(self, utterance, lists)


class VerbatimSearch:
    """For one message."""

    def __init__(self, reader: VerbatimReader, utterance: Utterance, lists: _Lists) -> None:
        self.grammar = reader.grammar
        self._reader, self._utterance, self._lists = reader, utterance, lists
        self._words = tuple(utterance.words)
        self._fillers: dict[tuple[str | None, int], list[_Filler]] = {}
        self._values: dict[str, list[_Values]] = {}
        self._spelled: dict[int, list[tuple[int, str]]] = {}
        self._seen: set[ExactState] = set()
        self._work = self._depth = 0

    def read(self, aside: Container[int] = ()) -> Reading | None:
        """The best exact reading, if there is any. It may pass over the tokens `aside`."""
        # By position: the free text, skips, clauses, values and keywords so far, and the clauses.
        best: dict[int, _Way] = {0: ((0, 0, 0, 0, 0), (), False)}
        size = len(self._words)
        try:
            for start in range(size):
                if start in best:
                    self._read_on(best, start, start in aside)
        except OutOfWork:
            return None
        _, clauses, is_contested = best.get(size, best[0])
        return Reading(list(clauses), is_contested) if clauses else None

    def _read_on(self, best: dict[int, _Way], start: int, is_aside: bool) -> None:
        utterance = self._utterance
        (free, skips, count, values, keywords), before, is_contested = best[start]
        if is_aside or self._is_padding(start):
            cost = free, skips + (not utterance.is_connective(start)), count, values, keywords
            _offer(best, start + 1, (cost, before, is_contested))
        if before and not any(map(utterance.breaks_before, range(before[-1].end, start + 1))):
            return
        for end, more, meaning, _, is_twofold in self._fillers_of(None, start):
            assert isinstance(meaning, Meaning)
            if end > start and not (before and meaning.frame.opens):
                cost = free + more[0], skips, count + 1, values + more[1], keywords + more[2]
                clauses = (*before, Exact(meaning, start, end, more[0]))
                _offer(best, end, (cost, clauses, is_contested or is_twofold))

    def _is_padding(self, index: int) -> bool:
        utterance = self._utterance
        if index in utterance.sequencers or index in utterance.conjunctions:
            return self._words[index] not in utterance.message.language.disjunctions
        return utterance.classes[index] is WordClass.FILLER or index in utterance.idle

    def _fillers_of(self, kind: str | None, start: int) -> list[_Filler]:
        """What can fill a slot from here. The kind None is any intent."""
        fillers = self._fillers.get((kind, start))
        if fillers is None:
            if kind in self.grammar.lists:
                is_past = start == len(self._words)
                fillers = (
                    [] if is_past else list(self._listed(self.grammar.lists[str(kind)], start))
                )
            elif kind in self._reader.recursive:
                fillers = []
            else:
                self._depth += 1
                fillers = list(self._frames(self._reader.states.start(kind), start))
                self._depth -= 1
            self._fillers[kind, start] = fillers
        return fillers

    def _frames(self, first: ExactState, start: int) -> Iterator[_Filler]:
        words, message = self._words, self._utterance.message
        reached: dict[int, dict[ExactState, _Way]] = {start: {first: ((0, 0, 0), (), False)}}
        while reached:
            at = min(reached)
            here = reached[at]
            is_cut = at == len(words) or (at > start and message.tokens[at].pause == FULL_STOP)
            pending = list(here)
            while pending:
                state = pending.pop()
                self._work += 1 if state in self._seen else state.size
                self._seen.add(state)
                if self._work > self._reader.states.most_work or self._depth > MAX_DEPTH:
                    raise OutOfWork
                cost, fills, is_contested = here[state]
                if not is_cut and words[at] in state.words:
                    way: _Way = (cost[0], cost[1], cost[2] + 1), fills, is_contested
                    _offer(reached.setdefault(at + 1, {}), state.after(words[at]), way)
                for constant, key in state.constants:
                    way = cost, (*fills, Fill(constant.name, None, constant.value)), is_contested
                    if _offer(here, state.after(key), way):
                        pending.append(state.after(key))
                for slot, key in state.slots:
                    for end, more, value, said, is_twofold in self._fillers_of(slot.kind, at):
                        if end > at and self._is_cut(start, at, end):
                            continue
                        span = message.span(at, end) if end > at else None
                        total = cost[0] + more[0], cost[1] + more[1], cost[2] + more[2]
                        filled = (*fills, Fill(slot.name, slot.kind, value, span, said))
                        way = total, filled, is_contested or is_twofold
                        if _offer(reached.setdefault(end, {}), state.after(key), way) and end == at:
                            pending.append(state.after(key))
            # Of two sentences that fit alike, the one written first wins.
            ends = [(*end, way) for state, way in reached.pop(at).items() for end in state.ends]
            for _, frame, (cost, fills, is_contested) in sorted(ends, key=itemgetter(0)):
                yield at, (cost[0], cost[1], cost[2]), Meaning(frame, fills), "", is_contested

    def _is_cut(self, opening: int, start: int, end: int) -> bool:
        """Whether a full stop lies in these tokens, inside a frame that began at `opening`."""
        tokens = self._utterance.message.tokens[max(start, opening + 1) : end]
        return any(token.pause == FULL_STOP for token in tokens)

    def _listed(self, value_list: ValueList, start: int) -> Iterator[_Filler]:
        name = value_list.name
        if name not in self._values:
            self._values[name] = [self._reader.listed(name)] if value_list.values else []
            if given := self._lists.get(name):
                self._values[name].append(self._reader.runtime.get(given, len(given)))
        for values in self._values[name]:
            pending: list[tuple[int, tuple[str, ...]]] = [(start, ())]
            while pending:
                at, before = pending.pop()
                for end, word in self._spellings(at):
                    words = (*before, word)
                    for listed in values.by_words.get(words, ()):
                        yield end, _SAID, listed.value, listed.spoken[0], False
                    if words in values.openings and end < len(self._words):
                        pending.append((end, words))
        if value_list.builtin == "text":
            for text in plain_texts(self._utterance, value_list, start):
                yield text.end, (text.end - start, 1, 0), str(text.value), text.words, False
        elif value_list.builtin and self._utterance.message.may_open(
            value_list.builtin, self._words[start]
        ):
            for end, value, said in plain_readings(self._utterance, value_list, start):
                yield end, _SAID, value, said, False

    def _spellings(self, start: int) -> list[tuple[int, str]]:
        """The word here, and the figures of a number that is spelled out from here."""
        if start not in self._spelled:
            word = self._words[start]
            is_spelled = self._utterance.classes[start] is WordClass.NUMBER and word.isalpha()
            numbers = plain_readings(self._utterance, _ANY_NUMBER, start) if is_spelled else ()
            self._spelled[start] = [(start + 1, word), *((end, said) for end, _, said in numbers)]
        return self._spelled[start]


def _offer(ways: dict[Any, _Way], key: object, way: _Way) -> bool:
    """Keep the better way. Returns whether anything changed."""
    held = ways.get(key)
    if held is None:
        ways[key] = way
        return True
    better = way if way[0] < held[0] else held
    ways[key] = better[0], better[1], held[2] or way[2] or held[1] != way[1]
    return bool(ways[key] != held)
