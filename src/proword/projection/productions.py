"""A grammar as the paper has it: non-terminals, each with its expansions."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from proword.forms import ListValue, Scalar
from proword.grammar import Grammar, ValueList
from proword.grammar import expressions as notation
from proword.grammar.meaning import Fill


class Terminal(NamedTuple):
    """Words, and the value that they stand for, if any.

    `text` is what the encoder reads. For a built-in it is the message's own words, whose indexes
    are the bits of `used`.
    """

    text: str
    canonical: str
    value: Scalar | None = None
    used: int = 0


class Into(NamedTuple):
    """What follows fills this slot: a value, or a frame up to its `End`."""

    slot: str
    kind: str


class End(NamedTuple):
    frame: str


# An integer is a non-terminal, and a Fill is a constant.
Symbol = int | Terminal | Into | End | Fill
Sentence = tuple[Symbol, ...]


class OpenList(NamedTuple):
    """A list whose values depend on the message. "A" is 1 only where a number is required."""

    value_list: ValueList
    is_required: bool


class Productions:
    """`rules[n]` holds the expansions of non-terminal n; those of an open list are not yet all.

    An any-order group keeps its written order, since a mean of vectors hardly sees order.
    """

    def __init__(self, grammar: Grammar, is_meta: bool = False) -> None:
        self.rules: list[list[Sentence]] = []
        self.open_lists: dict[int, OpenList] = {}
        self._grammar = grammar
        self._known: dict[object, int] = {}
        self._pending: list[tuple[int, str]] = []
        self.root = self._add(
            (Into("", frame.name), *expansion)
            for frame in grammar.intents
            for expansion in self._templates(frame.name)
        )
        while self._pending:
            nonterminal, name = self._pending.pop()
            self.rules[nonterminal] = self._templates(name)
        if is_meta:
            self.root = self._add([(self.root,), (self.root, len(self.rules))])

    def _add(self, expansions: Iterable[Sentence]) -> int:
        listed = list(dict.fromkeys(expansions))
        self.rules.append(listed)
        return len(self.rules) - 1

    def _templates(self, name: str) -> list[Sentence]:
        templates = self._grammar.frames[name].templates
        return [(*self._symbols(template), End(name)) for template in templates]

    def _symbols(self, expression: notation.Expression, is_required: bool = True) -> Sentence:
        match expression:
            case notation.Words(text):
                return (Terminal(text, text),)
            case notation.Constant(name, value):
                return (Fill(name, None, value),)
            case notation.Slot(kind, name):
                return Into(name, kind), self._kind(kind, is_required)
            case notation.Choice(options):
                return (self._add(self._symbols(option, is_required) for option in options),)
            case notation.Optional(item):
                return (self._add([(), self._symbols(item, is_required=False)]),)
            case notation.Repeat(item, required):
                once = self._symbols(item)
                more = self._add([(), (*once, len(self.rules))])
                return (*once, more) if required else (more,)
        children = notation.children(expression)
        return tuple(symbol for child in children for symbol in self._symbols(child))

    def _kind(self, name: str, is_required: bool) -> int:
        value_list = self._grammar.lists.get(name)
        key = name, is_required and value_list is not None and value_list.builtin == "number"
        if key not in self._known:
            nonterminal = self._add(value_expansions(value_list.values) if value_list else ())
            self._known[key] = nonterminal
            if value_list is None:
                self._pending.append((nonterminal, name))
            elif value_list.runtime or value_list.builtin:
                self.open_lists[nonterminal] = OpenList(value_list, is_required)
        return self._known[key]


def value_expansions(values: Iterable[ListValue]) -> Iterator[Sentence]:
    for value in values:
        for spoken in value.spoken:
            yield (Terminal(spoken, spoken, value.value),)


def nonterminals_of(sentence: Sentence) -> list[int]:
    return [symbol for symbol in sentence if isinstance(symbol, int)]


def terminals_of(sentence: Sentence) -> list[Terminal]:
    return [symbol for symbol in sentence if isinstance(symbol, Terminal)]


def text_of(sentence: Sentence, mask: str | None = None) -> str:
    """What the encoder reads. Each non-terminal is the mask, or is left out."""
    return " ".join(
        symbol.text if isinstance(symbol, Terminal) else str(mask)
        for symbol in sentence
        if isinstance(symbol, Terminal) or (mask and isinstance(symbol, int))
    )
