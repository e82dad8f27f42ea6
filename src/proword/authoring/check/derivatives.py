"""Reads a grammar's sentences a word at a time, by partial derivatives (Antimirov, 1996).

What is left to say is a tuple of pieces. No sentence is listed, so a grammar may be infinite.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from proword.authoring.check.phrases import Phrasebook
from proword.grammar import Grammar
from proword.grammar import expressions as notation
from proword.lexicon.terms import Phrase


@dataclass(eq=False)
class Trie:
    """Some phrases, by their first word."""

    edges: dict[str, Trie] = field(default_factory=dict)
    is_end: bool = False


@dataclass(eq=False)
class Group:
    """`kind` is a class of the notation. Optional is the choice of nothing, Repeat is `x*`."""

    kind: type
    items: Rest = ()


Piece = Trie | Group
Rest = tuple[Piece, ...]
Opening = tuple[Trie, Rest]
"""The phrases that can come next, and what is left after them."""


class Derivatives:
    """A sentence that opens by nesting a frame in itself (left recursion) is not followed."""

    def __init__(self, grammar: Grammar) -> None:
        self._phrasebook = Phrasebook(grammar)
        self._kinds: dict[str, Piece] = {
            name: _trie(phrases) for name, phrases in self._phrasebook.of_list.items()
        }
        frames = {name: Group(notation.Choice) for name in grammar.frames}
        self._kinds |= frames
        self._group: Callable[..., Group] = functools.cache(Group)
        self._keywords = functools.cache(lambda text: _trie([self._phrasebook.words(text)]))
        self._silent: dict[Group, bool] = {}
        self._opened: dict[Group, list[Opening]] = {}
        for name, frame in frames.items():
            frame.items = tuple(map(self._piece, grammar.frames[name].templates))
        self.templates = {name: frame.items for name, frame in frames.items()}

    def can_end(self, rest: Rest) -> bool:
        return all(map(self._can_be_silent, rest))

    def openings(self, rest: Rest) -> Iterator[Opening]:
        for index, piece in enumerate(rest):
            tail = rest[index + 1 :]
            yield from ((trie, after + tail) for trie, after in self._openings(piece))
            if not self._can_be_silent(piece):
                return

    def _piece(self, expression: notation.Expression) -> Piece:
        match expression:
            case notation.Words(text):
                return self._keywords(text)
            case notation.Slot(kind):
                return self._kinds[kind]
            case notation.Constant():
                return self._group(notation.Sequence)
            case notation.Repeat(item, required=True):
                return self._group(notation.Sequence, self._once_and_more(item))
            case notation.AnyOrder(members):
                pieces = (
                    self._once_and_more(member.item)
                    if isinstance(member, notation.Repeat) and member.required
                    else (self._piece(member),)
                    for member in members
                )
                return self._group(notation.AnyOrder, sum(pieces, ()))
        items = tuple(map(self._piece, notation.children(expression)))
        return self._group(type(expression), items)

    def _once_and_more(self, item: notation.Expression) -> Rest:
        piece = self._piece(item)
        return piece, self._group(notation.Repeat, (piece,))

    def _can_be_silent(self, piece: Piece) -> bool:
        if isinstance(piece, Trie):
            return piece.is_end
        if piece not in self._silent:
            self._silent[piece] = piece.kind in (notation.Optional, notation.Repeat)
            combine = any if piece.kind is notation.Choice else all
            self._silent[piece] = self._silent[piece] or combine(
                map(self._can_be_silent, piece.items)
            )
        return self._silent[piece]

    def _openings(self, piece: Piece) -> list[Opening]:
        if isinstance(piece, Trie):
            return [(piece, ())]
        if piece not in self._opened:
            self._opened[piece] = []
            self._opened[piece] = list(dict.fromkeys(self._open(piece)))
        return self._opened[piece]

    def _open(self, group: Group) -> Iterator[Opening]:
        if group.kind is notation.Sequence:
            yield from self.openings(group.items)
            return
        for index, item in enumerate(group.items):
            tail: Rest = (group,) if group.kind is notation.Repeat else ()
            if group.kind is notation.AnyOrder:
                others = group.items[:index] + group.items[index + 1 :]
                if isinstance(item, Group) and item.kind is notation.Repeat:
                    item, others = item.items[0], group.items
                tail = (self._group(notation.AnyOrder, others),) if others else ()
            yield from ((trie, after + tail) for trie, after in self._openings(item))


def _trie(phrases: Iterable[Phrase]) -> Trie:
    root = Trie()
    for phrase in phrases:
        node = root
        for word in phrase:
            node = node.edges.setdefault(word, Trie())
        node.is_end = True
    return root
