"""The search: the best way to read a message as any number of clauses.

A left-to-right chart in the manner of Earley (1970), driven by the words heard and not by
prediction. A reading's score is the sum of what its words gain, less the costs of its liberties,
so splitting the message into intents is part of the same maximisation.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from heapq import heappush, heappushpop
from operator import itemgetter

from proword.decode import costs
from proword.decode.automaton import Automaton, Move, State, States
from proword.decode.edits import edits_of
from proword.decode.items import Candidate, Edit, Item
from proword.decode.prospects import Prospects, unavoidable
from proword.decode.sentences import Sentence
from proword.lexicon.utterance import Utterance
from proword.lexicon.weights import WordClass

_EPSILON = 1e-9

Texts = Mapping[int, Callable[[int], Iterable[Candidate]]]
"""For each symbol of free text, its candidates from a given token."""


@dataclass(frozen=True)
class Beam:
    """How much the search keeps. `work` bounds the steps taken for one message."""

    width: int = 40
    width_in_number: int = 12
    """Between two digits, where a reading seldom ends but every list of numbers offers one."""
    width_of_row: int = 3
    """For one long row of keywords, which means the same however it is heard."""
    margin: float = 5
    least_part_gain: float = -0.5
    unanchored: float = 0.4
    """The most that a sentence may lack, if the message has none of its telling words."""
    work: int = 200_000


WIDE, NARROW = Beam(), Beam(width=24, margin=4)
"""A reading falls furthest behind across a repair, or in a long or recursive sentence."""


class OutOfWork(Exception):
    """The message needs more than its budget."""


@dataclass(slots=True, eq=False)
class Clause:
    """A finished intent. `score` is that of the whole message up to its end."""

    item: Item
    score: float


_Open = tuple[float, int, Item, float, float]
"""An item at a later position: its outlook, what it hears, itself, and its score after the gap
for a loose move and for a tight one. A plain tuple, as the search makes little else."""


class Chart:
    """`sentences` limits the search to some of the grammar, and `extra` adds to it.

    Items that end together are compared by outlook: the score, less what they can no longer
    avoid. One that falls below the beam's bar is never made.
    """

    def __init__(
        self,
        automaton: Automaton,
        utterance: Utterance,
        candidates: Sequence[Candidate],
        beam: Beam,
        sentences: Sequence[Sentence] | None = None,
        extra: Sequence[Sentence] = (),
        texts: Texts | None = None,
    ) -> None:
        self._automaton = automaton
        self._utterance = utterance
        self._beam = beam
        self._texts = texts or {}
        self._size = size = len(utterance.words)
        self._ending: list[list[Candidate]] = [[] for _ in range(size + 1)]
        for candidate in sorted(candidates, key=lambda each: (each.start, -each.gain)):
            self._ending[candidate.end].append(candidate)
        self._prospects = Prospects(
            automaton, utterance, candidates, self._texts, sentences, extra, beam.unanchored
        )
        self._open: list[list[_Open]] = []
        self._context: list[float] = []
        """How far the best open item at each position leads the best finished reading."""
        self._passing: States = {}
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
        self._arrivals: dict[int, Item] = {}
        self._made: list[Item] = []
        self._outlooks: list[float] = []
        """A heap of the best, which raises the bar once the beam is full."""
        self._ahead = self._prospects.to_come[position]
        is_cut = self._utterance.cuts_number(position)
        self._width = self._beam.width_in_number if is_cut else self._beam.width
        self._bar = (self.best[-1] if position else 0.0) - self._beam.margin
        for candidate in self._ending[position]:
            self._hear(candidate)
        self._finish_parts(position)
        self._finish_clauses(position)
        if position == self._size:
            return
        is_parted = not position or self._utterance.may_open(position)
        self._partings.append(position if is_parted else self._partings[-1])
        self._open.append(self._survivors(position))
        for symbol, spans in self._texts.items():
            if self._is_text_awaited(symbol, position):
                for candidate in spans(position):
                    self._ending[candidate.end].append(candidate)

    def _is_text_awaited(self, symbol: int, position: int) -> bool:
        """Free text follows its sentence's words directly, or opens a clause."""
        utterance = self._utterance
        opens = position == 0 or position - 1 in utterance.conjunctions | utterance.sequencers
        openers = self._prospects.openers(symbol) if opens else ()
        return any(self._automaton.starts(sentence, symbol) for _, sentence in openers) or any(
            item.end == position
            and hears >> symbol & 1
            and item.candidate.loss < costs.CLEAR_LOSS
            and not _lacks_verb(item)
            for _, hears, item, _, _ in self._open[position]
        )

    def _finish_parts(self, position: int) -> None:
        """Offer each nested frame that ends here to those that can hold it, the shortest first."""
        finished: dict[int, dict[int, list[Item]]] = {}
        offered: dict[tuple[int, int], float] = {}
        fresh = list(self._arrivals.values())
        while True:
            for item in fresh:
                if (symbol := item.state.sentence.symbol) is not None:
                    finished.setdefault(item.origin, {}).setdefault(symbol, []).append(item)
            if not finished:
                return
            origin = max(finished)
            self._made = fresh = []
            for symbol, items in finished.pop(origin).items():
                best = max(items, key=_final_score)
                gain = _final_score(best) - self.best[origin] - costs.PART
                if gain > offered.get((origin, symbol), self._beam.least_part_gain) + _EPSILON:
                    offered[origin, symbol] = gain
                    self._hear(Candidate(symbol, origin, position, gain, item=best, rivals=items))

    def _finish_clauses(self, position: int) -> None:
        clauses = [
            Clause(item, item.score - item.state.ending.cost - cost)
            for item in self._arrivals.values()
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
        """The items worth carrying on from here, the best first."""
        arrivals, utterance, ahead = self._arrivals, self._utterance, self._ahead
        loose, tight = utterance.loose_gaps, utterance.tight_gaps
        pause = utterance.pause_cost(position)
        entries: list[_Open] = [
            (item.outlook - pause, item.state.hears, item, item.score - pause, item.score - pause)
            for item in arrivals.values()
        ]
        least = self._bar - utterance.pause_cost(position - 1) if position else 0.0
        for outlook, hears, item, _, _ in self._open[-1] if position else ():
            if outlook < least:
                break
            state, end, score = item.state, item.candidate.end, item.score - pause
            later = arrivals.get(state.key + item.origin * state.is_part)
            if later is None or later.score < item.score:
                after_gap = score - loose[position] + loose[end]
                outlook = after_gap + item.credit - unavoidable(state.ending, ahead)
                entries.append(
                    (outlook, hears, item, after_gap, score - tight[position] + tight[end])
                )
        entries.sort(key=itemgetter(0), reverse=True)
        top = max(self.best[position], entries[0][0]) if entries else self.best[position]
        self._context.append(top - self.best[position])
        bar = top - self._beam.margin
        if self._passing:
            entries = _few_of_each_row(entries, self._beam.width_of_row)
        return [entry for entry in entries[: self._width] if entry[0] >= bar]

    def _hear(self, candidate: Candidate) -> None:
        """Extend the items that can take the candidate, and open the sentences that can."""
        symbol, start, gain = candidate.symbol, candidate.start, candidate.gain
        automaton, bit, waiting = self._automaton, 1 << symbol, self._open[start]
        most = gain + automaton.bonuses.get(symbol, 0.0)
        for outlook, hears, item, loose, tight in waiting:
            if outlook + most < self._bar or self._work > self._beam.work:
                break
            if hears & bit:
                moves = item.state.moves.get(symbol)
                if moves is None:
                    moves = automaton.expand(item.state, symbol, self._passing)
                for move in moves:
                    score = (tight if move.tight else loose) - move.cost + gain
                    self._offer(score, item.credit, move.state, item.origin, item, candidate, move)
        if self.best[start] + self._context[start] + most + automaton.most_lift >= self._bar:
            self._open_sentences(candidate, most)
        if self._utterance.may_retell(start):
            items = [entry[2] for entry in waiting if entry[2].said & bit]
            for item, move, score, edit, marker in edits_of(items, candidate, self._utterance):
                self._offer(
                    score, item.credit, item.state, item.origin, item, candidate, move, edit, marker
                )
        self._work += len(waiting)
        if self._work > self._beam.work:
            raise OutOfWork

    def _open_sentences(self, candidate: Candidate, most: float) -> None:
        symbol, start, gain = candidate.symbol, candidate.start, candidate.gain
        before, context = self.best[start], self._context[start]
        lead = before - self.best[self._partings[start]]
        for handicap, sentence in self._prospects.openers(symbol):
            hope = before + most - handicap
            if hope + context < self._bar:
                break
            credit = 0.0 if sentence.symbol is None else self._credit(sentence.symbol, start)
            if hope + credit < self._bar:
                continue
            if sentence.frame.opens:
                base = gain - self._utterance.loose_gaps[start]
            else:
                base = gain + before - min(sentence.run_on_cost, lead)
            for move in self._automaton.starts(sentence, symbol):
                self._offer(base - move.cost, credit, move.state, start, None, candidate, move)

    def _credit(self, part: int, start: int) -> float:
        """A part may go on to join an open item, so it is judged with the lead of the best one."""
        holders = self._automaton.implied(part)
        for outlook, hears, _, _, _ in self._open[start]:
            if hears & holders:
                return max(0.0, outlook - self.best[start])
        return 0.0

    def _offer(
        self,
        score: float,
        credit: float,
        state: State,
        origin: int,
        previous: Item | None,
        candidate: Candidate,
        move: Move,
        edit: Edit | None = None,
        marker: int = 0,
    ) -> None:
        self._work += 1
        outlook = score + credit - unavoidable(state.ending, self._ahead)
        if outlook < self._bar:
            return
        # Where a clause began no longer matters to it, but a part's holder needs to know.
        key = state.key + origin * state.is_part
        held = self._arrivals.get(key)
        if held is not None and score <= held.score + _EPSILON:
            return
        said = move.leaf.symbols | previous.said if previous else move.leaf.symbols
        item = Item(
            score, state, origin, previous, candidate, move, edit, marker, credit, outlook, said
        )
        self._arrivals[key] = item
        self._made.append(item)
        bar = outlook - self._beam.margin
        if held is None:
            if len(self._outlooks) < self._width:
                heappush(self._outlooks, outlook)
            else:
                bar = max(bar, heappushpop(self._outlooks, outlook))
        if bar > self._bar:
            self._bar = bar


def _few_of_each_row(entries: list[_Open], most: int) -> list[_Open]:
    counts: dict[Sentence, int] = {}
    kept = []
    for entry in entries:
        sentence = entry[2].state.sentence
        counts[sentence] = count = counts.get(sentence, 0) + sentence.is_row
        if count <= most:
            kept.append(entry)
    return kept


def _lacks_verb(item: Item) -> bool:
    verb = item.state.sentence.root.first_leaf
    if verb is None or not verb.is_telling_keyword:
        return False
    is_light = verb.least_gain <= WordClass.LIGHT.gain
    return not any(
        s.move.leaf is verb and (s.candidate.support or is_light) for s in item.history()
    )


def _final_score(item: Item) -> float:
    return item.score - item.state.ending.cost
