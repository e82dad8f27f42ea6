"""Reads HassIL's template notation, in which spaces count and brackets may cut a word."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from proword.convert.templates import (
    ANY_ORDER,
    CHOICE,
    SEQUENCE,
    Group,
    Piece,
    Rule,
    Unconvertible,
    group,
    size_of,
)
from proword.grammar.expressions import Constant, Slot

MAX_NESTING = 12
MAX_SIZE = 20_000
MAX_WORDINGS = 2_000

_TOKEN = re.compile(
    r"(?P<text>(?:\\.|[^][(){}<>|;\\])+)|\{(?P<list>[^{}]+)\}|<(?P<rule>[^<>]+)>|(?P<mark>.)",
    re.DOTALL,
)
_CLOSERS = {"(": ")", "[": "]"}
_LETTER = re.compile(r"[^\W_]|['\u2019]")


def read_template(
    text: str, list_named: Callable[[str], Piece], rule_named: Callable[[str], Piece]
) -> Piece:
    # For each open bracket: its closer, and the items so far with the separators between them.
    stack: list[tuple[str, list[Piece | None], set[str]]] = [("", [], set())]
    for token in _TOKEN.finditer(text.strip()):
        closer, items, separators = stack[-1]
        mark = token["mark"]
        if token["text"]:
            items += re.findall(r"\s+|\S+", re.sub(r"\\(.)", r"\1", token["text"]))
        elif mark is None:
            items.append(list_named(token["list"]) if token["list"] else rule_named(token["rule"]))
        elif mark in "|;":
            items.append(None)
            separators.add(mark)
        elif mark in _CLOSERS and len(stack) <= MAX_NESTING:
            stack.append((_CLOSERS[mark], [], set()))
        elif mark in _CLOSERS:
            raise Unconvertible(f"its brackets nest over {MAX_NESTING} deep")
        elif mark == closer:
            inner = _bracket(*stack.pop()[1:])
            stack[-1][1].append(group(CHOICE, ["", inner]) if mark == "]" else inner)
        else:
            raise Unconvertible(f"its '{mark}' is unbalanced")
    if len(stack) > 1:
        raise Unconvertible(f"it lacks a '{stack[-1][0]}'")
    template = _bracket(*stack[0][1:])
    if size_of(template) > MAX_SIZE:
        raise Unconvertible(f"with its rules pasted in, it has over {MAX_SIZE:,} pieces")
    return template


def _bracket(items: list[Piece | None], separators: set[str]) -> Piece:
    if len(separators) > 1:
        raise Unconvertible("it mixes '|' and ';' in one bracket")
    members: list[list[Piece]] = [[]]
    for item in items:
        if item is None:
            members.append([])
        else:
            members[-1].append(item)
    joint = ANY_ORDER if ";" in separators else CHOICE
    return group(joint, (group(SEQUENCE, member) for member in members))


class _Edges(NamedTuple):
    """Whether a piece can start with a letter, end with one, or be nothing at all."""

    starts: bool = False
    ends: bool = False
    vanishes: bool = False


def _edges(piece: Piece, is_lettered: Callable[[Slot], bool] = lambda _: False) -> _Edges:
    match piece:
        case str():
            return _Edges(bool(_LETTER.match(piece)), bool(_LETTER.match(piece[-1:])), not piece)
        case Slot():
            return _Edges(is_lettered(piece), is_lettered(piece))
        case Constant():
            return _Edges()
        case Rule(_, body):
            return _edges(body, is_lettered)
    inner = [_edges(item, is_lettered) for item in piece.items]
    if piece.joint == CHOICE:
        return _Edges(*map(any, zip(*inner, strict=True)))
    if piece.joint == ANY_ORDER:
        return _Edges()
    solid = [index for index, edges in enumerate(inner) if not edges.vanishes]
    first, last = (solid[0], solid[-1]) if solid else (len(inner), 0)
    starts = any(edges.starts for edges in inner[: first + 1])
    return _Edges(starts, any(edges.ends for edges in inner[last:]), not solid)


def _runs(items: tuple[Piece, ...], edges: list[_Edges]) -> list[list[Piece]]:
    """The items, with those together that can be parts of one word."""
    starts: list[int] = []
    open_word = None
    for index, edge in enumerate(edges):
        if edge.starts and open_word is not None:
            while starts[-1] > open_word:
                starts.pop()
        else:
            starts.append(index)
        if not edge.vanishes:
            open_word = None
        if edge.ends and open_word is None:
            open_word = index
    return [list(items[start:end]) for start, end in itertools.pairwise([*starts, len(items)])]


def whole_words(template: Piece) -> Piece:
    """Spells out each word that brackets cut: `light[s]` is `(light | lights)`.

    A rule is pasted in only where it is part of a word.
    """
    budget = iter(range(MAX_WORDINGS))

    def spelled(piece: Piece) -> Piece:
        if not isinstance(piece, Group):
            return piece
        if piece.joint != SEQUENCE:
            return group(piece.joint, map(spelled, piece.items))
        return group(SEQUENCE, map(joined, _runs(piece.items, list(map(_edges, piece.items)))))

    def joined(run: list[Piece]) -> Piece:
        if len(run) == 1:
            return spelled(run[0])
        for index, item in enumerate(run):
            if isinstance(item, Rule | Group):
                if next(budget, None) is None:
                    raise Unconvertible(f"its cut words have over {MAX_WORDINGS:,} spellings")
                options = (item.body,) if isinstance(item, Rule) else item.items
                ways = (group(SEQUENCE, [*run[:index], o, *run[index + 1 :]]) for o in options)
                return group(CHOICE, map(spelled, ways))
        return "".join(map(str, run))

    try:
        return spelled(template)
    except RecursionError:
        raise Unconvertible("one of its words is cut into too many pieces") from None


def cuts_word_at_slot(piece: Piece, is_lettered: Callable[[Slot], bool]) -> bool:
    """Whether a list's value can be part of a longer word. `piece` has whole words otherwise."""
    if not isinstance(piece, Group):
        return False
    if piece.joint == SEQUENCE:
        edges = [_edges(item, is_lettered) for item in piece.items]
        if len(_runs(piece.items, edges)) < len(piece.items):
            return True
    return any(cuts_word_at_slot(item, is_lettered) for item in piece.items)


def wordings(template: Piece) -> list[str]:
    """Every text that a template with no lists matches."""
    texts = list(itertools.islice(_texts(template), MAX_WORDINGS + 1))
    if len(texts) > MAX_WORDINGS:
        raise Unconvertible(f"it has over {MAX_WORDINGS:,} wordings")
    return list(dict.fromkeys(" ".join(text.split()) for text in texts))


def _texts(piece: Piece) -> Iterator[str]:
    match piece:
        case str():
            yield piece
        case Rule(_, body):
            yield from _texts(body)
        case Slot() | Constant():
            raise Unconvertible("it holds a list")
        case Group(joint, items) if joint == CHOICE:
            yield from itertools.chain.from_iterable(map(_texts, items))
        case Group(joint, items):
            options = [list(itertools.islice(_texts(item), MAX_WORDINGS + 1)) for item in items]
            if math.prod(map(len, options)) > MAX_WORDINGS:
                raise Unconvertible(f"it has over {MAX_WORDINGS:,} wordings")
            for chosen in itertools.product(*options):
                if joint == SEQUENCE:
                    yield "".join(chosen)
                else:
                    yield from (f" {' '.join(order)} " for order in itertools.permutations(chosen))
