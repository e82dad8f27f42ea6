"""Compiles a grammar's templates into nodes, and gives each thing that can be heard a symbol."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass

from proword.decode import costs
from proword.decode.nodes import (
    Alternatives,
    Group,
    Leaf,
    Node,
    Repetition,
    RigidSeries,
    Series,
    Setting,
    Silent,
)
from proword.forms import form_key
from proword.grammar import Frame, Grammar
from proword.grammar import expressions as notation
from proword.language import Language
from proword.lexicon.phrases import Entry
from proword.lexicon.terms import Phrase, terms_of
from proword.lexicon.weights import WordClass, classify

# A choice among more phrases than this is matched by the lexicon, each phrase in one stretch.
_MAX_OPEN_PHRASES = 6


@dataclass(frozen=True)
class _Place:
    """Where in a template an expression stands."""

    is_rigid: bool
    is_tight: bool
    is_optional: bool = False
    strictness: float = 0.0


class Compiler:
    def __init__(self, grammar: Grammar, language: Language) -> None:
        self._grammar = grammar
        self._language = language
        self._symbols: dict[Hashable, int] = {}
        self._terms: dict[str, Phrase] = {}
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
                node = self._node(sentence, _Place(is_rigid, is_tight or is_rigid))
                lift = max(0.0, costs.LEAST_SENTENCE_GAIN - node.least_gain)
                if frame.is_intent and lift and node.least_gain:
                    strict = _Place(is_rigid, is_tight or is_rigid, strictness=lift)
                    yield self._node(sentence, strict), lift
                else:
                    yield node, 0.0

    def _takes_text(self, expression: notation.Expression) -> bool:
        lists = self._grammar.lists
        return any(
            isinstance(slot, notation.Slot)
            and slot.kind in lists
            and lists[slot.kind].builtin == "text"
            for slot in notation.slots_in(expression)
        )

    def _node(self, expression: notation.Expression, place: _Place) -> Node:
        inner = _Place(place.is_rigid, is_tight=True, strictness=place.strictness)
        match expression:
            case notation.Slot():
                return self._slot(expression, place)
            case notation.Constant(name, value):
                return Silent(Setting(name, value, form_key(value)))
            case notation.Choice(options):
                within = _Place(place.is_rigid, True, place.is_optional, place.strictness)
                return self._choice(options, within)
            case notation.Optional(item):
                node = self._node(item, _Place(place.is_rigid, is_tight=True, is_optional=True))
                return Repetition(node, False, repeats=isinstance(item, notation.Repeat))
            case notation.Repeat(item, required):
                within = _Place(place.is_rigid, is_tight=True, is_optional=not required)
                return Repetition(self._node(item, within), required, repeats=True)
            case notation.AnyOrder(members):
                return Group([self._node(member, inner) for member in members], is_tight=False)
        pieces: list[Node] = []
        for item in notation.children(expression) or (expression,):
            if isinstance(item, notation.Words):
                terms = self.terms(item.text)
                pieces += [self._keyword([(term,)], place, terms) for term in terms]
            elif item != notation.Sequence(()):
                pieces.append(self._node(item, inner))
        if len(pieces) == 1:
            return pieces[0]
        return (RigidSeries if place.is_rigid else Series)(pieces, place.is_tight)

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
        nodes += [self._node(option, place) for option in flat if option not in phrases]
        return nodes[0] if len(nodes) == 1 else Alternatives(nodes)

    def _keyword(self, phrases: list[Phrase], place: _Place, within: Phrase = ()) -> Leaf:
        key = frozenset(phrases)
        if key not in self._symbols:
            self._symbols[key] = len(self._symbols)
            self.keywords += [Entry(self._symbols[key], phrase) for phrase in phrases]
        classes = [[classify(term, self._language) for term in phrase] for phrase in phrases]
        gain = min(sum(kind.gain for kind in kinds) for kinds in classes)
        # The first wording is the canonical one, and says best what the keyword is worth.
        missing = sum(kind.missing for kind in classes[0])
        is_negation = WordClass.NEGATION in classes[0]
        is_opposed = len(phrases[0]) == 1 and self._is_opposed(phrases[0][0], within or phrases[0])
        bonus = max(0.0, costs.DECISIVE_GAIN - gain) * is_opposed
        return Leaf(
            1 << self._symbols[key],
            max(missing, costs.DECISIVE_MISSING * is_opposed) + place.strictness,
            gain + bonus,
            words=" ".join(phrases[0]),
            is_decisive=is_opposed or is_negation,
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
        if value_list and value_list.builtin == "number" and not place.is_optional:
            symbols |= 1 << self.symbol(slot.kind, as_article=True)
        missing = 0.0 if self._is_wordless(slot.kind) else costs.MISSING_SLOT + place.strictness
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
