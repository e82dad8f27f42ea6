"""Compiles a template's expressions into nodes."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable
from dataclasses import replace

from proword.decode import costs
from proword.decode.leaves import Leaves, Place, Subset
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
from proword.grammar import expressions as notation

_MAX_OPEN_PHRASES = 6
"""A choice among more phrases than this is matched by the lexicon, each phrase in one stretch."""
_SHORT = 4
_ARTICLES = (Subset.ARTICLE, Subset.ARTICLE_OF_UNIT)


class Compiler:
    def __init__(self, leaves: Leaves) -> None:
        self._leaves = leaves
        self._nodes: dict[tuple[notation.Expression, Place], Node] = {}

    def node(self, expression: notation.Expression, place: Place) -> Node:
        """A rule pasted in many places is one node, so what is learned of it serves them all."""
        if (expression, place) not in self._nodes:
            self._nodes[expression, place] = self._new_node(expression, place)
        return self._nodes[expression, place]

    def _new_node(self, expression: notation.Expression, place: Place) -> Node:
        match expression:
            case notation.Slot():
                return self._leaves.slot(expression, place)
            case notation.Constant(name, value):
                return Silent(Setting(name, value, form_key(value)))
            case notation.Choice(options):
                return self._choice(options, replace(place, is_tight=True))
            case notation.Optional(item):
                inner = Place(place.is_rigid, True, place.roles, is_optional=True)
                return Repetition(self.node(item, inner), False, isinstance(item, notation.Repeat))
            case notation.Repeat(item, required):
                inner = Place(place.is_rigid, True, place.roles, place.is_optional or not required)
                return Repetition(self.node(item, inner), required, repeats=True)
            case notation.AnyOrder(members):
                inner = replace(place, is_tight=True, articles=())
                nodes = [self.node(member, inner) for member in members]
                return _spliced(nodes, [0] * len(nodes), is_tight=False)
            case notation.Words():
                return self._sequence((expression,), place)
        if not place.is_rigid and self._leaves.takes_text(expression):
            return self._around_text(expression.items, place)
        return self._sequence(expression.items, place)

    def _around_text(self, items: tuple[notation.Expression, ...], place: Place) -> Node:
        """Free text is bound to the words that introduce it. The other pieces stay free."""
        texts = [index for index, item in enumerate(items) if self._leaves.takes_text(item)]
        words = [i for i, item in enumerate(items[: texts[0]]) if not notation.slots_in(item)]
        first, end = max(words, default=0), texts[-1] + 1
        bound = self._sequence(items[first:end], replace(place, is_rigid=True, is_tight=True))
        pieces = [*self._pieces(items[:first], place), bound, *self._pieces(items[end:], place)]
        return (
            bound if len(pieces) == 1 else Group(pieces, list(range(len(pieces))), place.is_tight)
        )

    def _pieces(self, items: tuple[notation.Expression, ...], place: Place) -> list[Node]:
        pieces: list[Node] = []
        for item, following in itertools.zip_longest(items, items[1:]):
            if isinstance(item, notation.Words):
                terms = self._leaves.terms(item.text)
                is_alone = len(terms) == len(items) == 1 and not place.is_tight
                pieces += [self._leaves.keyword([(t,)], place, terms, is_alone) for t in terms]
                if (
                    terms
                    and isinstance(following, notation.Constant)
                    and following.name in place.open_slots
                ):
                    pieces[-1] = _naming_a_value(pieces[-1])
            else:
                articles = self._articles_before(following) if following else ()
                pieces.append(self.node(item, replace(place, is_tight=True, articles=articles)))
        return pieces

    def _sequence(self, items: tuple[notation.Expression, ...], place: Place) -> Node:
        pieces = self._pieces(items, place)
        if len(pieces) == 1:
            return pieces[0]
        # What a required negation governs is what follows it, unless it is one word among many.
        negates = any(
            isinstance(leaf, Leaf) and leaf.is_negation
            for piece in pieces
            for leaf in piece.unheard.effects
        )
        governs = negates and (len(pieces) <= _SHORT or any(map(notation.slots_in, items)))
        ranks = list(range(len(pieces)))
        if place.is_rigid or governs:
            return RigidGroup(pieces, ranks, place.is_tight)
        return _spliced(pieces, ranks, place.is_tight)

    def _articles_before(self, expression: notation.Expression) -> tuple[Subset, ...]:
        """Where "a" could mean one of what this says."""
        language = self._leaves.language
        match expression:
            case notation.Words(text) | notation.Optional(notation.Words(text)):
                first = self._leaves.terms(text)[:1]
                if any(map(language.is_unit, first)):
                    return (Subset.ARTICLE_OF_UNIT,)
                is_required = isinstance(expression, notation.Words)
                return (
                    _ARTICLES if is_required and language.function_words.isdisjoint(first) else ()
                )
            case notation.Slot() | notation.Choice() | notation.Repeat(required=True):
                return _ARTICLES
        return ()

    def _choice(self, options: Iterable[notation.Expression], place: Place) -> Node:
        """Plain words that are alternatives become one keyword, which keeps the search narrow."""
        leaves, flat = self._leaves, [each for option in options for each in options_of(option)]
        phrases = {o: leaves.terms(o.text) for o in flat if isinstance(o, notation.Words)}
        if sum(len(terms) > 1 for terms in phrases.values()) <= _MAX_OPEN_PHRASES:
            phrases = {option: terms for option, terms in phrases.items() if len(terms) == 1}
        phrases = {option: terms for option, terms in phrases.items() if terms}
        nodes: list[Node] = [leaves.keyword(list(phrases.values()), place)] if phrases else []
        nested = [
            o for o in flat if isinstance(o, notation.Slot) and o.kind in leaves.grammar.frames
        ]
        if (
            len(nested) == len(flat)
            and len({slot.name for slot in nested}) == 1
            and place.roles is None
        ):
            return leaves.any_frame(nested, place)
        # Each wording is worth as much as the first, or "we" could pass for "may we".
        least = leaves.worth(flat[0])
        for option in flat:
            if option not in phrases:
                factor = max(1.0, least / (leaves.worth(option) or math.inf))
                nodes.append(self.node(option, replace(place, scale=place.scale * factor)))
        return nodes[0] if len(nodes) == 1 else Alternatives(nodes)


def _naming_a_value(keyword: Node) -> Node:
    """ "Full" in "to full {level=100}": a value is never set without its word."""
    if not isinstance(keyword, Leaf) or not keyword.is_telling_keyword:
        return keyword
    missing = max(keyword.missing, costs.DECISIVE_MISSING + costs.MISSING_SLOT / 2)
    return replace(keyword, missing=missing, is_opposed=True)


def options_of(expression: notation.Expression) -> list[notation.Expression]:
    if isinstance(expression, notation.Choice):
        return [each for option in expression.items for each in options_of(option)]
    return [expression]


def _spliced(nodes: list[Node], ranks: list[int], is_tight: bool) -> Group:
    """A group in which the members of an any-order group mingle with their neighbours."""
    pieces = [
        (piece, rank)
        for node, rank in zip(nodes, ranks, strict=True)
        for piece in (node.pieces if type(node) is Group and not any(node.ranks) else [node])
    ]
    return Group([piece for piece, _ in pieces], [rank for _, rank in pieces], is_tight)
