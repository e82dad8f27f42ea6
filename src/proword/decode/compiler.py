"""Compiles a grammar's templates into nodes, and gives each thing that can be heard a symbol."""

from __future__ import annotations

import itertools
import math
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, replace

from proword.decode import costs
from proword.decode.nodes import (
    Alternatives,
    Group,
    Leaf,
    Node,
    Repetition,
    RigidGroup,
    Setting,
    Silent,
)
from proword.forms import form_key
from proword.grammar import Frame, Grammar
from proword.grammar import expressions as notation
from proword.language import Language
from proword.lexicon.phrases import Entry
from proword.lexicon.terms import Phrase, terms_of
from proword.lexicon.weights import ANY_NEGATION, WordClass, classify

# A choice among more phrases than this is matched by the lexicon, each phrase in one stretch.
_MAX_OPEN_PHRASES = 6


@dataclass(frozen=True)
class _Place:
    """Where in a template an expression stands."""

    is_rigid: bool
    is_tight: bool
    counts_things: bool = False
    """Whether a number here is followed by what it counts."""
    scale: float = 1.0
    least_missing: float = 0.0
    """Leaving out a required keyword costs `scale` times its worth, and at least this."""


class Compiler:
    def __init__(self, grammar: Grammar, language: Language) -> None:
        self._grammar = grammar
        self._language = language
        self._symbols: dict[Hashable, int] = {}
        self._terms: dict[str, Phrase] = {}
        self._nodes: dict[tuple[notation.Expression, _Place], Node] = {}
        self.keywords: list[Entry] = []
        self._contexts = {
            context
            for frame in grammar.frames.values()
            for template in frame.templates
            for node in notation.walk(template)
            if isinstance(node, notation.Words)
            for context in _contexts(self.terms(node.text))
        }

    def terms(self, text: str) -> Phrase:
        if text not in self._terms:
            self._terms[text] = terms_of(text, self._language)
        return self._terms[text]

    def symbol(self, kind: str, as_article: bool = False) -> int:
        """The symbol of a list or a frame; or of "a" standing for 1 in a list of numbers."""
        return self._symbols.setdefault((kind, as_article), len(self._symbols))

    def sentences(self, frame: Frame, is_tight: bool) -> Iterator[tuple[Node, float]]:
        """Each of a frame's sentences, with the lift that it needs to be worth a clause."""
        for template in frame.templates:
            for sentence in _options(template):
                is_rigid = frame.join is not None or self._takes_text(sentence)
                place = _Place(is_rigid, is_tight or is_rigid)
                node, lift = self._node(sentence, place), 0.0
                if frame.is_intent and node.least_gain and not _only_introduces(sentence, node):
                    lift = max(0.0, costs.LEAST_SENTENCE_GAIN - node.least_gain)
                # With one word of a lifted sentence missing, the rest must not pass for it.
                least_missing = lift + costs.CLAUSE / 2 if lift else 0.0
                place = replace(
                    place, scale=self._keyword_scale(sentence, node), least_missing=least_missing
                )
                yield self._node(sentence, place), lift

    def _keyword_scale(self, sentence: notation.Expression, node: Node) -> float:
        """Keywords matter more where they are few and small, and less beside a telling value."""
        worth, lists = self._worth(sentence), self._grammar.lists
        has_telling_value = any(
            isinstance(leaf, Leaf) and leaf.kind in lists and lists[leaf.kind].builtin is None
            for leaf in node.unheard.effects
        )
        most = costs.MOST_KEYWORD_WORTH if has_telling_value else worth
        return max(costs.LEAST_KEYWORD_WORTH, min(worth, most)) / worth if worth else 1.0

    def _worth(self, expression: notation.Expression) -> float:
        """What leaving out all the required keywords costs, going by the first of each choice."""
        match expression:
            case notation.Words(text):
                return sum(classify(term, self._language).missing for term in self.terms(text))
            case notation.Choice(options):
                return self._worth(options[0])
            case notation.Optional() | notation.Repeat(required=False):
                return 0.0
        return sum(map(self._worth, notation.children(expression)))

    def _takes_text(self, expression: notation.Expression) -> bool:
        lists = self._grammar.lists
        return any(
            isinstance(slot, notation.Slot)
            and slot.kind in lists
            and lists[slot.kind].builtin == "text"
            for slot in notation.slots_in(expression)
        )

    def _node(self, expression: notation.Expression, place: _Place) -> Node:
        """A rule pasted in many places is one node, so what is learned of it serves them all."""
        if (expression, place) not in self._nodes:
            self._nodes[expression, place] = self._new_node(expression, place)
        return self._nodes[expression, place]

    def _new_node(self, expression: notation.Expression, place: _Place) -> Node:
        inner = replace(place, is_tight=True, counts_things=False)
        match expression:
            case notation.Slot():
                return self._slot(expression, place)
            case notation.Constant(name, value):
                return Silent(Setting(name, value, form_key(value)))
            case notation.Choice(options):
                return self._choice(options, replace(place, is_tight=True))
            case notation.Optional(item):
                node = self._node(item, _Place(place.is_rigid, is_tight=True))
                return Repetition(node, False, repeats=isinstance(item, notation.Repeat))
            case notation.Repeat(item, required):
                node = self._node(item, _Place(place.is_rigid, is_tight=True))
                return Repetition(node, required, repeats=True)
            case notation.AnyOrder(members):
                nodes = [self._node(member, inner) for member in members]
                return _spliced(nodes, [0] * len(nodes), is_tight=False)
        pieces: list[Node] = []
        items = (
            (expression,)
            if isinstance(expression, notation.Words)
            else notation.children(expression)
        )
        for item, following in itertools.zip_longest(items, items[1:]):
            if isinstance(item, notation.Words):
                terms = self.terms(item.text)
                is_alone = len(terms) == len(items) == 1 and not place.is_tight
                pieces += [self._keyword([(term,)], place, terms, is_alone) for term in terms]
            else:
                counts_things = following is not None and self._is_countable(following)
                pieces.append(self._node(item, replace(inner, counts_things=counts_things)))
        if len(pieces) == 1:
            return pieces[0]
        # What a required negation governs is what follows it.
        negates = any(
            isinstance(leaf, Leaf) and leaf.is_negation
            for piece in pieces
            for leaf in piece.unheard.effects
        )
        ranks = list(range(len(pieces)))
        if place.is_rigid or negates:
            return RigidGroup(pieces, ranks, place.is_tight)
        return _spliced(pieces, ranks, place.is_tight)

    def _is_countable(self, expression: notation.Expression) -> bool:
        """Whether "a" before this could mean one of it."""
        match expression:
            case notation.Words(text):
                return all(
                    classify(t, self._language) is not WordClass.FUNCTION
                    for t in self.terms(text)[:1]
                )
            case notation.Optional(notation.Words(text)):
                return any(map(self._language.is_unit, self.terms(text)))
            case notation.Slot() | notation.Choice() | notation.Repeat(required=True):
                return True
        return False

    def _choice(self, options: Iterable[notation.Expression], place: _Place) -> Node:
        """Plain words that are alternatives become one keyword, which keeps the search narrow."""
        flat = [leaf for option in options for leaf in _options(option)]
        phrases = {
            option: self.terms(option.text) for option in flat if isinstance(option, notation.Words)
        }
        if sum(len(terms) > 1 for terms in phrases.values()) <= _MAX_OPEN_PHRASES:
            phrases = {option: terms for option, terms in phrases.items() if len(terms) == 1}
        phrases = {option: terms for option, terms in phrases.items() if terms}
        nodes: list[Node] = [self._keyword(list(phrases.values()), place)] if phrases else []
        # Each wording is worth as much as the first, or "we" could pass for "may we".
        least = self._worth(flat[0])
        for option in flat:
            if option not in phrases:
                factor = max(1.0, least / (self._worth(option) or math.inf))
                nodes.append(self._node(option, replace(place, scale=place.scale * factor)))
        return nodes[0] if len(nodes) == 1 else Alternatives(nodes)

    def _keyword(
        self, phrases: list[Phrase], place: _Place, within: Phrase = (), is_alone: bool = False
    ) -> Leaf:
        classes = [[classify(term, self._language) for term in phrase] for phrase in phrases]
        # The first wording is the canonical one, and says best what the keyword is worth.
        worth = sum(kind.missing for kind in classes[0])
        # A sentence that is just "no" has nothing to negate.
        is_negation = WordClass.NEGATION in classes[0] and not is_alone
        key = frozenset(phrases), is_negation
        if key not in self._symbols:
            self._symbols[key] = len(self._symbols)
            wordings = [*phrases, (ANY_NEGATION,)] if is_negation else phrases
            self.keywords += [
                Entry(self._symbols[key], terms, None, is_negation) for terms in wordings
            ]
        gain = min(sum(kind.gain for kind in kinds) for kinds in classes)
        is_opposed = len(phrases[0]) == 1 and self._is_opposed(phrases[0][0], within or phrases[0])
        bonus = max(0.0, costs.DECISIVE_GAIN - gain) * is_opposed
        least = costs.DECISIVE_MISSING if is_opposed or is_negation else place.least_missing
        missing = max(worth * place.scale, least)
        return Leaf(
            1 << self._symbols[key],
            missing,
            gain + bonus,
            words=" ".join(phrases[0]),
            worth=max(worth, missing),
            is_opposed=is_opposed,
            is_negation=is_negation,
            bonus=bonus,
        )

    def _is_opposed(self, term: str, phrase: Phrase) -> bool:
        """Whether the grammar also has a rival of this word in the same surroundings."""
        rivals = self._language.rivals(term)
        return any(
            (before, rival, after) in self._contexts
            for before, word, after in (_contexts(phrase) if rivals else ())
            if word == term
            for rival in rivals
        )

    def _slot(self, slot: notation.Slot, place: _Place) -> Leaf:
        symbols = 1 << self.symbol(slot.kind)
        value_list = self._grammar.lists.get(slot.kind)
        if value_list and value_list.builtin == "number" and place.counts_things:
            symbols |= 1 << self.symbol(slot.kind, as_article=True)
        missing = 0.0 if self._is_wordless(slot.kind) else costs.MISSING_SLOT
        gain = WordClass.CONTENT.gain + costs.PART * 4
        is_text = self._takes_text(slot)
        return Leaf(
            symbols,
            missing,
            gain * bool(missing),
            "",
            slot.name,
            slot.kind,
            opens_with_text=is_text,
        )

    def _is_wordless(self, kind: str) -> bool:
        """Whether a part can be said with no words at all."""
        frame = self._grammar.frames.get(kind)
        return frame is not None and any(map(needs_no_words, frame.templates))


def _only_introduces(sentence: notation.Expression, node: Node) -> bool:
    """Whether a sentence's own words are function words that lead up to a slot."""
    required = (leaf for leaf in node.unheard.effects if isinstance(leaf, Leaf))
    is_small = all(leaf.least_gain <= WordClass.FUNCTION.gain for leaf in required)
    return is_small and any(isinstance(slot, notation.Slot) for slot in notation.slots_in(sentence))


def _spliced(nodes: list[Node], ranks: list[int], is_tight: bool) -> Group:
    """A group in which the members of an any-order group mingle with their neighbours."""
    pieces = [
        (piece, rank)
        for node, rank in zip(nodes, ranks, strict=True)
        for piece in (node.pieces if type(node) is Group and not any(node.ranks) else [node])
    ]
    return Group([piece for piece, _ in pieces], [rank for _, rank in pieces], is_tight)


def needs_no_words(expression: notation.Expression) -> bool:
    match expression:
        case notation.Words() | notation.Slot():
            return False
        case notation.Optional() | notation.Repeat(required=False):
            return True
        case notation.Choice(options):
            return any(map(needs_no_words, options))
    return all(map(needs_no_words, notation.children(expression)))


def _options(expression: notation.Expression) -> list[notation.Expression]:
    if isinstance(expression, notation.Choice):
        return [leaf for option in expression.items for leaf in _options(option)]
    return [expression]


def _contexts(terms: Phrase) -> Iterator[tuple[str | None, str, str | None]]:
    """Each term with the one before it, and with the one after; a lone term with neither."""
    if len(terms) == 1:
        yield None, terms[0], None
    for first, second in zip(terms, terms[1:], strict=False):
        yield first, second, None
        yield None, first, second
