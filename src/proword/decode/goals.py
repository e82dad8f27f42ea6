"""The best reading of a message that yields given forms: the label of hard EM.

Each sentence that could give one of the forms, or an object in one, is wrapped so that it hears
only that object's values, each once and in any order. The ordinary chart does the rest.
"""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from proword.decode.automaton import Automaton
from proword.decode.chart import Beam, Chart
from proword.decode.derivation import Choices
from proword.decode.descriptions import Role
from proword.decode.items import Candidate, Item
from proword.decode.nodes import Ending, Leaf, Node, Progress, Setting, Step
from proword.decode.sentences import Sentence
from proword.forms import Form, form_key
from proword.grammar import Frame
from proword.grammar.meaning import DISCARDED_SLOT

BEAM = Beam(width=24, width_in_number=24, width_of_row=24, margin=9, least_part_gain=-10)

_UNMET = 1e3
_ANY = object()

_Pairs = tuple[tuple[str, Hashable], ...]
"""Slots with the keys of their fillers. A list gives a pair for each member."""


class _Meant(NamedTuple):
    """What one of a goal's own symbols stands for."""

    symbol: int
    key: Hashable


class Goal:
    """`first_symbol` lies past all of the grammar's. `is_ordered` holds lists to their order."""

    def __init__(
        self,
        forms: Sequence[Form],
        automaton: Automaton,
        first_symbol: int,
        is_ordered: bool,
    ) -> None:
        self._forms = forms
        self._bonuses, sentences = automaton.bonuses, automaton.sentences
        self._first_symbol = first_symbol
        self.is_ordered = is_ordered
        self.meant: list[_Meant] = []
        objects = {form_key(each): each for form in forms for each in _objects(form)}
        self._keys = {key for each in objects.values() for _, key in _pairs(each)}
        self._tops = set(map(form_key, forms))
        self._sentences = [
            (sentence, each, self._symbol(sentence.symbol or 0, key))
            for key, each in objects.items()
            for sentence in sentences
            if _could_yield(sentence.frame, each)
            and (sentence.symbol is not None or key in self._tops)
        ]
        # A joined string does not say which of its pieces is which, so any will do until the end.
        self._unchecked = [s for s in sentences if s.frame.join is not None]

    def search_space(self, found: Iterable[Candidate]) -> tuple[Automaton, list[Candidate]]:
        candidates = list(found)
        for candidate in list(candidates):
            if candidate.value is not None and form_key(candidate.value) in self._keys:
                symbol = self._symbol(candidate.symbol, form_key(candidate.value))
                candidates.append(replace(candidate, symbol=symbol))
        unchecked = sum({1 << s.symbol for s in self._unchecked if s.symbol is not None})
        sentences = [
            replace(sentence, root=_Filter(sentence, each, self, unchecked), symbol=symbol)
            for sentence, each, symbol in self._sentences
        ]
        own = {symbol: self._bonuses.get(meant.symbol, 0.0) for symbol, meant in self.own_symbols()}
        return Automaton([*sentences, *self._unchecked], {**self._bonuses, **own}), candidates

    def own_symbols(self) -> Iterator[tuple[int, _Meant]]:
        return enumerate(self.meant, self._first_symbol)

    def restore(self, candidate: Candidate) -> None:
        """Give a value back its symbol in the grammar."""
        if candidate.symbol >= self._first_symbol:
            candidate.symbol = self.meant[candidate.symbol - self._first_symbol].symbol

    def best_items(self, chart: Chart) -> list[tuple[Item, float]] | None:
        """An item for each form, in order, with what it gains."""
        size = len(chart.clauses)
        chains: list[tuple[float, list[tuple[Item, float]]]] = [(0.0, [])] * size
        for key in map(form_key, self._forms):
            before, chains = chains, []
            for clauses in chart.clauses:
                best = chains[-1] if chains else (-math.inf, [])
                for clause in clauses:
                    item, gain = clause.item, chart.gain(clause)
                    root = item.state.sentence.root
                    total, chain = before[item.origin]
                    if isinstance(root, _Filter) and root.key == key and total + gain > best[0]:
                        best = total + gain, [*chain, (item, gain)]
                chains.append(best)
        total, chain = chains[-1]
        return chain if total > -_UNMET / 2 else None

    def _symbol(self, symbol: int, key: Hashable) -> int:
        if (symbol, key) not in self.meant:
            self.meant.append(_Meant(symbol, key))
        return self._first_symbol + self.meant.index(_Meant(symbol, key))


def agrees(item: Item, choices: Choices) -> bool:
    """Whether the values taken as implied in an item are its object's."""
    root = item.state.sentence.root
    return not isinstance(root, _Filter) or all(
        (leaf.slot, form_key(choices[item, leaf].value)) in root.pairs
        for leaf in item.state.ending.effects
        if isinstance(leaf, Leaf) and (item, leaf) in choices
    )


class _Filter(Node):
    """Its progress is the sentence's own, and the pairs that are still to be said."""

    def __init__(self, sentence: Sentence, form: Form, goal: Goal, unchecked: int) -> None:
        self._root = root = sentence.root
        self._is_ordered = goal.is_ordered
        self._defaults = set(_pairs(sentence.frame.defaults))
        self._unchecked = unchecked
        self.key, self.pairs = form_key(form), _pairs(form)
        keys = {key for _, key in self.pairs}
        self._meant = {
            symbol: meant
            for symbol, meant in goal.own_symbols()
            if meant.key in keys and root.symbols >> meant.symbol & 1
        }
        self.symbols = root.symbols | sum(1 << symbol for symbol in self._meant)
        self.first_leaf, self.opens_with_text = root.first_leaf, root.opens_with_text

    def begin(self, symbol: int) -> Iterator[Step]:
        own, key = self._meant.get(symbol, (symbol, _ANY))
        return self._allowed(self._root.begin(own), self.pairs, own, key)

    def carry_on(self, progress: Progress, symbol: int) -> Iterator[Step]:
        (inner, pairs), (own, key) = progress, self._meant.get(symbol, (symbol, _ANY))
        return self._allowed(self._root.carry_on(inner, own), pairs, own, key)

    def end(self, progress: Progress) -> Ending:
        ending = self._root.end(progress[0])
        rest = self._after_effects(progress[1], ending.effects)
        is_met = rest is not None and self._defaults.issuperset(rest)
        return ending if is_met else replace(ending, cost=_UNMET)

    def _allowed(
        self, steps: Iterable[Step], pairs: _Pairs, symbol: int, key: Hashable
    ) -> Iterator[Step]:
        for progress, leaf, cost, effects, tight in steps:
            rest = self._after_effects(pairs, effects)
            if rest is not None and leaf.slot not in (None, DISCARDED_SLOT):
                is_known = key is not _ANY or self._unchecked >> symbol & 1 or leaf.opens_with_text
                rest = self._without(rest, leaf.slot, key) if is_known else None
            if rest is not None:
                yield (progress, rest), leaf, cost, effects, tight

    def _after_effects(
        self, pairs: _Pairs | None, effects: Iterable[Setting | Leaf]
    ) -> _Pairs | None:
        for effect in effects:
            if pairs is None or effect.slot in (None, DISCARDED_SLOT):
                continue
            if isinstance(effect, Setting):
                pairs = self._without(pairs, effect.slot, effect.identity)
            elif effect.role in (Role.HEAD, Role.ATTRIBUTE) or not effect.missing:
                pairs = self._without(pairs, effect.slot, _ANY)
            elif all(slot != effect.slot for slot, _ in self._defaults):
                return None
        return pairs

    def _without(self, pairs: _Pairs, slot: str | None, key: Hashable) -> _Pairs | None:
        places = [place for place, pair in enumerate(pairs) if pair[0] == slot]
        for place in places[:1] if self._is_ordered else places:
            if key is _ANY or pairs[place][1] == key:
                return pairs[:place] + pairs[place + 1 :]
        return None


def _fillers(form: Any) -> Iterator[tuple[str, Any]]:
    for slot, value in form.items():
        if slot != "intent":
            yield from ((slot, each) for each in (value if isinstance(value, list) else [value]))


def _pairs(form: Any) -> _Pairs:
    return tuple((slot, form_key(value)) for slot, value in _fillers(form))


def _objects(form: Form) -> Iterator[Form]:
    yield form
    for _, value in _fillers(form):
        if isinstance(value, dict):
            yield from _objects(value)


def _could_yield(frame: Frame, form: Form) -> bool:
    if frame.join is not None or form.get("intent") != (frame.name if frame.is_intent else None):
        return False
    slots = {slot.name for slot in frame.slots}
    return form.keys() <= {"intent", *slots, *frame.defaults}
