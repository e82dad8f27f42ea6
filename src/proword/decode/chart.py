"""The search: the best way to read a message as any number of clauses.

A left-to-right chart in the manner of Earley (1970), driven by the words heard and not by
prediction. A reading's score is the sum of what its words gain, less the costs of its liberties,
so splitting the message into intents is part of the same maximisation.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter, itemgetter
from typing import NamedTuple

from proword.decode import costs
from proword.decode.automaton import Automaton, Move, State
from proword.decode.edits import edits_of
from proword.decode.items import Candidate, Item
from proword.decode.sentences import Sentence
from proword.lexicon.utterance import Utterance
from proword.lexicon.weights import WordClass

_EPSILON = 1e-9

Texts = Mapping[int, Callable[[int], Iterable[Candidate]]]
"""For each symbol of free text, its candidates from a given token."""


@dataclass(frozen=True)
class Beam:
    """How much the search keeps. `work` bounds the items made for one message."""

    width: int = 40
    margin: float = 5
    least_part_gain: float = -0.5
    work: int = 200_000


class OutOfWork(Exception):
    """The message needs more than its budget."""


class Clause(NamedTuple):
    """A finished intent. `score` is that of the whole message up to its end."""

    item: Item
    score: float


class _Open(NamedTuple):
    """An item at a later position, with its score after the gap for each kind of move."""

    item: Item
    loose: float
    tight: float
    priority: float


class Chart:
    """`sentences` limits the search to some of the grammar, and `extra` adds to it."""

    def __init__(
        self,
        automaton: Automaton,
        utterance: Utterance,
        candidates: Iterable[Candidate],
        beam: Beam,
        sentences: Collection[Sentence] | None = None,
        extra: Sequence[Sentence] = (),
        texts: Texts | None = None,
    ) -> None:
        self._automaton = automaton
        self._utterance = utterance
        self._beam = beam
        self._allowed = sentences
        self._extra = extra
        self._texts = texts or {}
        self._size = size = len(utterance.words)
        self._starting: list[list[Candidate]] = [[] for _ in range(size + 1)]
        self._to_come = [0] * (size + 1)
        for candidate in candidates:
            self._starting[candidate.start].append(candidate)
            self._to_come[candidate.start] |= automaton.implied(candidate.symbol)
        for symbol in self._texts:
            self._to_come[size - 1] |= automaton.implied(symbol)
        for position in reversed(range(size)):
            self._to_come[position] |= self._to_come[position + 1]
        self._arrivals: list[dict[int, Item]] = [{} for _ in range(size + 1)]
        self._open: list[list[_Open]] = []
        self._starts: dict[int, list[tuple[float, Move]]] = {}
        self._bars = [-math.inf] * (size + 1)
        self._context: list[float] = []
        self._work = 0
        self.clauses: list[list[Clause]] = []
        """Every finished intent, by where it ends."""
        self.best: list[float] = []
        """The score of the best reading of the tokens before each position."""
        self._partings: list[int] = []
        """The latest position, up to each, where something shows that a clause may begin."""
        self._last: list[Clause | None] = []
        for position in range(size + 1):
            self._visit(position)

    def best_clauses(self) -> list[Clause]:
        found, clause = [], self._last[-1]
        while clause is not None:
            found.append(clause)
            if clause.item.state.sentence.frame.opens:
                break
            origin = clause.item.origin
            parting = self._partings[origin]
            runs_on = (
                clause.item.state.sentence.run_on_cost < self.best[origin] - self.best[parting]
            )
            clause = self._last[
                origin if runs_on or not clause.item.state.sentence.run_on_cost else parting
            ]
        return found[::-1]

    def gain(self, clause: Clause) -> float:
        return clause.score - self.best[clause.item.origin]

    def _visit(self, position: int) -> None:
        self._finish_parts(position)
        self._finish_clauses(position)
        if position == self._size:
            return
        is_parted = not position or self._utterance.may_open(position)
        self._partings.append(position if is_parted else self._partings[-1])
        self._open.append(self._survivors(position))
        for candidate in sorted(self._starting[position], key=attrgetter("gain"), reverse=True):
            self._hear(candidate)
        for symbol, spans in self._texts.items():
            if self._is_text_awaited(symbol, position):
                for candidate in spans(position):
                    self._hear(candidate)

    def _is_text_awaited(self, symbol: int, position: int) -> bool:
        """Free text follows its sentence's words directly, or opens a clause."""
        utterance = self._utterance
        opens = position == 0 or position - 1 in utterance.conjunctions | utterance.sequencers
        return (opens and bool(self._start_moves(symbol))) or any(
            item.end == position
            and item.state.hears >> symbol & 1
            and item.candidate.loss < costs.CLEAR_LOSS
            and not _lacks_verb(item)
            for item, _, _, _ in self._open[position]
        )

    def _finish_parts(self, position: int) -> None:
        """Offer each nested frame that ends here to those that can hold it, the shortest first."""
        arrivals = self._arrivals[position]
        finished: dict[int, dict[int, list[Item]]] = defaultdict(lambda: defaultdict(list))
        offered: dict[tuple[int, int], float] = {}
        fresh = list(arrivals.values())
        while True:
            for item in fresh:
                if (symbol := item.state.sentence.symbol) is not None:
                    finished[item.origin][symbol].append(item)
            if not finished:
                return
            origin, fresh = max(finished), []
            for symbol, items in finished.pop(origin).items():
                best = max(items, key=_final_score)
                gain = best.final_score - self.best[origin] - costs.PART
                if gain > offered.get((origin, symbol), self._beam.least_part_gain) + _EPSILON:
                    offered[origin, symbol] = gain
                    part = Candidate(symbol, origin, position, gain, item=best, rivals=items)
                    fresh += self._hear(part)

    def _finish_clauses(self, position: int) -> None:
        clauses = [
            Clause(item, item.score - item.state.ending.cost - cost)
            for item in self._arrivals[position].values()
            if (cost := item.state.sentence.clause_cost) is not None
            and not (item.marker and item.only_restarts)
        ]
        best, last = (self.best[-1], self._last[-1]) if position else (0.0, None)
        for clause in clauses:
            if clause.score > best + _EPSILON:
                best, last = clause.score, clause
        self.clauses.append(clauses)
        self.best.append(best)
        self._last.append(last)

    def _survivors(self, position: int) -> list[_Open]:
        """The items worth carrying on from here, judged with what they can no longer avoid."""
        arrivals, utterance = self._arrivals[position], self._utterance
        items = list(arrivals.values())
        for earlier, _, _, _ in self._open[-1] if position else ():
            later = arrivals.get(_key(earlier.state, earlier.origin))
            if later is None or later.score < earlier.score:
                items.append(earlier)
        loose, tight, to_come = utterance.loose_gaps, utterance.tight_gaps, self._to_come[position]
        pause = utterance.pause_cost(position)
        entries, top = [], self.best[position]
        for item in items:
            state, end = item.state, item.candidate.end
            score = item.score - pause
            after_gap = score - loose[position] + loose[end]
            priority = after_gap - _unavoidable(state, to_come)
            if state.sentence.symbol is not None:
                priority += self._context[item.origin]
            if priority > top:
                top = priority
            entries.append(_Open(item, after_gap, score - tight[position] + tight[end], priority))
        # A part that starts here may go on to join the best open item, so it is judged with that.
        self._context.append(top - self.best[position])
        entries = [entry for entry in entries if entry.priority >= top - self._beam.margin]
        if len(entries) > self._beam.width:
            entries.sort(key=itemgetter(3), reverse=True)
            del entries[self._beam.width :]
        return entries

    def _start_moves(self, symbol: int) -> list[tuple[float, Move]]:
        """Each way to open a sentence with the symbol, after what it is sure to cost."""
        moves = self._starts.get(symbol)
        if moves is None:
            sentences = self._automaton.hearers(symbol)
            if self._allowed is not None:
                sentences = [sentence for sentence in sentences if sentence in self._allowed]
            moves = self._starts[symbol] = [
                (move.cost + _unavoidable(move.state, self._to_come[0]), move)
                for sentence in [*sentences, *self._extra]
                for move in self._automaton.starts(sentence, symbol)
            ]
            moves.sort(key=itemgetter(0))
        return moves

    def _hear(self, candidate: Candidate) -> list[Item]:
        """Extend every item that can take the candidate, and open every sentence that can."""
        symbol, start, end, gain = candidate.symbol, candidate.start, candidate.end, candidate.gain
        arrivals, made, bit = self._arrivals[end], [], 1 << symbol
        offers: list[tuple[float, Move, Item | None]] = []
        for item, loose, tight, _ in self._open[start]:
            state = item.state
            if state.hears & bit:
                moves = state.moves.get(symbol)
                for move in self._automaton.expand(state, symbol) if moves is None else moves:
                    offers.append(((tight if move.tight else loose) - move.cost, move, item))
        # Sentences are opened in order of promise, for as long as they could stay in the beam.
        before, bar = self.best[start], self._bars[end] - self._context[start] - gain
        loose_gaps = self._utterance.loose_gaps
        lead = before - self.best[self._partings[start]]
        for drawback, move in self._start_moves(symbol):
            if before - drawback < bar:
                break
            if move.state.sentence.frame.opens:
                offers.append((-move.cost - loose_gaps[start], move, None))
                continue
            run_on = move.state.sentence.run_on_cost
            offers.append((before - move.cost - (run_on if run_on < lead else lead), move, None))
        for score, move, previous in offers:
            state, origin = move.state, previous.origin if previous else start
            key = state.key if state.sentence.symbol is None else state.key + origin
            held = arrivals.get(key)
            if held is None or score + gain > held.score + _EPSILON:
                held = arrivals[key] = Item(score + gain, state, origin, previous, candidate, move)
                made.append(held)
                outlook = held.score - state.ending.cost - self._beam.margin
                if outlook > self._bars[end]:
                    self._bars[end] = outlook
        if self._utterance.may_retell(start):
            items = [entry.item for entry in self._open[start]]
            for edited in edits_of(items, candidate, self._utterance):
                self._work += 1
                key = _key(edited.state, edited.origin)
                if key not in arrivals or edited.score > arrivals[key].score + _EPSILON:
                    arrivals[key] = edited
                    made.append(edited)
        self._work += len(offers) + len(self._open[start])
        if self._work > self._beam.work:
            raise OutOfWork
        return made


def _key(state: State, origin: int) -> int:
    """Where a clause began no longer matters to it, but a part's holder needs to know."""
    return state.key if state.sentence.symbol is None else state.key + origin


def _lacks_verb(item: Item) -> bool:
    verb = item.state.sentence.root.first_leaf
    if verb is None or not verb.is_telling_keyword:
        return False
    is_light = verb.least_gain <= WordClass.LIGHT.gain
    return not any(
        s.move.leaf is verb and (s.candidate.support or is_light) for s in item.history()
    )


def _unavoidable(state: State, to_come: int) -> float:
    """What the state will lack at the end, when only the symbols in `to_come` can follow."""
    total = 0.0
    for symbols, cost in state.ending.needs:
        if not symbols & to_come:
            total += cost
    return total


def _final_score(item: Item) -> float:
    return item.score - item.state.ending.cost
