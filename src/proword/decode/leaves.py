"""Gives each thing that can be heard a symbol, and each keyword and slot its price."""

from __future__ import annotations

import functools
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from operator import attrgetter, or_

from proword.decode import costs
from proword.decode.descriptions import Descriptions, Role
from proword.decode.nodes import Leaf
from proword.grammar import Grammar, ValueList
from proword.grammar import expressions as notation
from proword.language import Language
from proword.lexicon.phrases import Entry
from proword.lexicon.terms import Phrase, terms_of
from proword.lexicon.weights import ANY_NEGATION, WordClass, classify


class Subset(Enum):
    """Values of a list that have a symbol of their own, as only some slots can take them."""

    ARTICLE = auto()
    """ "A" for 1."""
    ARTICLE_OF_UNIT = auto()
    """The same, before a unit."""
    QUANTITY = auto()
    """In a description: a number, a measure or a moment."""


@dataclass(frozen=True)
class Place:
    """Where in a template an expression stands."""

    is_rigid: bool
    is_tight: bool
    roles: tuple[tuple[str, Role], ...] | None = None
    """What the slots are to a description, if this is in one."""
    is_optional: bool = False
    open_slots: frozenset[str] = frozenset()
    """Those that a constant sets here, and another sentence fills from what is said."""
    articles: tuple[Subset, ...] = ()
    """Which articles can stand for a number here, going by what follows it."""
    scale: float = 1.0
    least_missing: float = 0.0
    """Leaving out a required keyword costs `scale` times its worth, and at least this."""


class Leaves:
    """`keywords` gathers the wordings of every keyword made so far."""

    def __init__(self, grammar: Grammar, language: Language) -> None:
        self.grammar = grammar
        self.language = language
        self.descriptions = Descriptions(grammar, language)
        self.keywords: list[Entry] = []
        self.names: list[str] = []
        """For each symbol, its list, its frame or its first wording."""
        self.bonuses: dict[int, float] = {}
        """For a symbol, the most that any leaf adds to its gain."""
        self._symbols: dict[Hashable, int] = {}
        self._terms: dict[str, Phrase] = {}
        self._contexts = {
            context
            for frame in grammar.frames.values()
            for template in frame.templates
            for node in notation.walk(template)
            if isinstance(node, notation.Words)
            for context in self._contexts_in(self.terms(node.text))
        }

    def terms(self, text: str) -> Phrase:
        if text not in self._terms:
            self._terms[text] = terms_of(text, self.language)
        return self._terms[text]

    def symbol(self, kind: str, subset: Subset | None = None) -> int:
        """The symbol of a list or a frame."""
        if (kind, subset) not in self._symbols:
            self._symbols[kind, subset] = len(self.names)
            self.names.append(kind)
        return self._symbols[kind, subset]

    def lists_in(self, expression: notation.Expression) -> list[ValueList]:
        slots = (s for s in notation.slots_in(expression) if isinstance(s, notation.Slot))
        return [self.grammar.lists[slot.kind] for slot in slots if slot.kind in self.grammar.lists]

    def takes_text(self, expression: notation.Expression) -> bool:
        return any(value_list.builtin == "text" for value_list in self.lists_in(expression))

    def worth(self, expression: notation.Expression) -> float:
        """What leaving out all the required keywords costs, going by the first of each choice."""
        match expression:
            case notation.Words(text):
                return sum(classify(term, self.language).missing for term in self.terms(text))
            case notation.Choice(options):
                return self.worth(options[0])
            case notation.Optional() | notation.Repeat(required=False):
                return 0.0
        return sum(map(self.worth, notation.children(expression)))

    def keyword(
        self, phrases: list[Phrase], place: Place, within: Phrase = (), is_alone: bool = False
    ) -> Leaf:
        """Any one of the phrases. `within` is the run of words that a lone term stands in."""
        classes = [[classify(term, self.language) for term in phrase] for phrase in phrases]
        # The first wording is the canonical one, and says best what the keyword is worth.
        canonical, worth = phrases[0], sum(kind.missing for kind in classes[0])
        # A sentence that is just "no" has nothing to negate.
        is_negation = WordClass.NEGATION in classes[0] and not is_alone
        is_opposed = len(canonical) == 1 and self._is_opposed(canonical[0], within or canonical)
        is_required = place.least_missing >= costs.MISSING_BESIDE_NEAREST
        gain = min(sum(kind.gain for kind in kinds) for kinds in classes)
        bonus = max(0.0, costs.DECISIVE_GAIN - gain) * is_opposed
        if place.roles is not None and gain <= WordClass.FUNCTION.gain:
            bonus = costs.SMALL_WORD
        least = self._least_missing(phrases, place, is_opposed or is_negation)
        missing = max(worth * place.scale, least)
        symbol = self._keyword_symbol(phrases, is_negation, place.least_missing * is_required)
        return Leaf(
            self._mask([symbol], bonus),
            missing,
            gain + bonus,
            words=" ".join(canonical),
            worth=max(worth, missing),
            is_opposed=is_opposed or is_required,
            is_negation=is_negation,
            is_optional=place.is_optional,
            bonus=bonus,
        )

    def slot(self, slot: notation.Slot, place: Place) -> Leaf:
        value_list, role = self.grammar.lists.get(slot.kind), dict(place.roles or ()).get(slot.name)
        subsets = list(place.articles) if value_list and value_list.builtin == "number" else []
        if slot.kind in self.descriptions.lists and role not in (Role.OWNER, Role.NAME):
            subsets.append(Subset.QUANTITY)
        missing, bonus = 0.0 if self._is_wordless(slot.kind) else costs.MISSING_SLOT, 0.0
        if role is Role.HEAD:
            missing, bonus = costs.IMPLIED_HEAD, costs.HEAD
        elif role is Role.ATTRIBUTE:
            missing, bonus = costs.IMPLIED_ATTRIBUTE, costs.ATTRIBUTE
        elif place.roles is not None and missing:
            missing, bonus = costs.MISSING_DETAIL, costs.DETAIL * bool(value_list)
        return Leaf(
            self._mask([self.symbol(slot.kind, subset) for subset in (None, *subsets)], bonus),
            missing,
            (WordClass.CONTENT.gain + costs.PART * 4) * bool(missing),
            slot=slot.name,
            kind=slot.kind,
            bonus=bonus,
            opens_with_text=self.takes_text(slot),
            holds_intent=not value_list and self.grammar.frames[slot.kind].is_intent,
            role=role,
        )

    def any_frame(self, slots: list[notation.Slot], place: Place) -> Leaf:
        """One slot that any of several frames can fill, so that a repair may change the frame."""
        leaves = [self.slot(slot, place) for slot in slots]
        symbols = functools.reduce(or_, (leaf.symbols for leaf in leaves))
        return replace(min(leaves, key=attrgetter("missing")), symbols=symbols)

    def _mask(self, symbols: list[int], bonus: float) -> int:
        for symbol in symbols:
            self.bonuses[symbol] = max(bonus, self.bonuses.get(symbol, 0.0))
        return sum(1 << symbol for symbol in symbols)

    def _keyword_symbol(self, phrases: list[Phrase], is_negation: bool, worth: float) -> int:
        key = frozenset(phrases), is_negation, worth
        if key not in self._symbols:
            symbol = self._symbols[key] = len(self.names)
            self.names.append(f"'{' '.join(phrases[0])}'")
            wordings = [*phrases, (ANY_NEGATION,)] if is_negation else phrases
            self.keywords += [Entry(symbol, t, None, is_negation, worth=worth) for t in wordings]
        return self._symbols[key]

    def _least_missing(self, phrases: list[Phrase], place: Place, is_decisive: bool) -> float:
        wordings = [" ".join(phrase) for phrase in phrases]
        is_or = self.language.disjunctions.issuperset(wordings)
        if is_or and place.roles is not None:
            return costs.MISSING_DETAIL
        # In an optional tail, "or" joins a list, and all but the last are left out.
        if is_decisive or (is_or and not place.is_optional):
            return costs.DECISIVE_MISSING
        if place.roles is not None and wordings[0] in self.language.conjunctions.words:
            return costs.MISSING_AND
        return place.least_missing

    def _is_opposed(self, term: str, phrase: Phrase) -> bool:
        """Whether the grammar also has a rival of this word in the same surroundings."""
        rivals = () if self.language.is_unit(term) else self.language.rivals(term)
        return any(
            (before, rival, after) in self._contexts
            for before, word, after in (self._contexts_in(phrase) if rivals else ())
            if word == term
            for rival in rivals
        )

    def _contexts_in(self, terms: Phrase) -> Iterator[tuple[str | None, str, str | None]]:
        """Each term with the telling one before it, and with the one after; or with neither."""
        small = self.language.function_words
        for index, term in enumerate(terms):
            before = next((t for t in reversed(terms[:index]) if t not in small), None)
            after = next((t for t in terms[index + 1 :] if t not in small), None)
            if before or not after:
                yield before, term, None
            if after:
                yield None, term, after

    def _is_wordless(self, kind: str) -> bool:
        """Whether a part can be said with no words at all."""
        frame = self.grammar.frames.get(kind)
        return frame is not None and any(map(needs_no_words, frame.templates))


def needs_no_words(expression: notation.Expression) -> bool:
    match expression:
        case notation.Words() | notation.Slot():
            return False
        case notation.Optional() | notation.Repeat(required=False):
            return True
        case notation.Choice(options):
            return any(map(needs_no_words, options))
    return all(map(needs_no_words, notation.children(expression)))
