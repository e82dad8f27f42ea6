"""The canonical sentence of a meaning: the first and shortest way that the grammar says it."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator

from proword.forms import form_key
from proword.grammar import expressions as notation
from proword.grammar.meaning import Fill, Meaning
from proword.grammar.model import Frame

MAX_STEPS = 20_000

# The words so far, and the fills that are still to be said.
_Draft = tuple[tuple[str, ...], tuple[Fill, ...]]
_Sayer = Callable[[tuple[Fill, ...]], Iterator[_Draft]]


class _OutOfSteps(Exception):
    pass


class Readback:
    """Reads back the meanings of one grammar."""

    def __init__(self) -> None:
        self._templates: dict[int, tuple[Frame, list[tuple[set[str], _Sayer]]]] = {}
        self._steps = 0

    def sentence(self, meaning: Meaning) -> str | None:
        """None if no template says exactly these slots."""
        self._steps = 0
        try:
            return self._frame(meaning)
        except _OutOfSteps:
            return None

    def _frame(self, meaning: Meaning) -> str | None:
        frame = meaning.frame
        if id(frame) not in self._templates:
            sayers = [(_names(template), self._sayer(template)) for template in frame.templates]
            self._templates[id(frame)] = frame, sayers
        for names, say in self._templates[id(frame)][1]:
            if all(fill.slot in names for fill in meaning.fills):
                for words, unsaid in say(meaning.fills):
                    if not unsaid:
                        return " ".join(filter(None, words))
        return None

    def _sayer(self, expression: notation.Expression) -> _Sayer:
        """A function that yields each way to say some of the fills, the fullest first."""
        if not _names(expression):
            words = tuple(_shortest(expression))
            return lambda fills: iter([(words, fills)])
        if isinstance(expression, notation.Slot | notation.Constant):
            return functools.partial(self._say_slot, expression)
        sayers = [self._sayer(child) for child in notation.children(expression)]
        match expression:
            case notation.Choice():
                return lambda fills: (draft for say in sayers for draft in say(fills))
            case notation.Optional():
                return functools.partial(_say_repeated, sayers[0], 0, 1)
            case notation.Repeat(required=required):
                return functools.partial(_say_repeated, sayers[0], int(required), MAX_STEPS)
        return functools.partial(_say_all, sayers)

    def _say_slot(
        self, slot: notation.Slot | notation.Constant, fills: tuple[Fill, ...]
    ) -> Iterator[_Draft]:
        self._steps += 1
        if self._steps > MAX_STEPS:
            raise _OutOfSteps
        for index, fill in enumerate(fills):
            if fill.slot != slot.name:
                continue
            if isinstance(slot, notation.Constant):
                words = "" if form_key(fill.value) == form_key(slot.value) else None
            elif fill.kind != slot.kind:
                continue
            else:
                words = self._frame(fill.value) if isinstance(fill.value, Meaning) else fill.words
            if words is not None:
                yield (words,), fills[:index] + fills[index + 1 :]
                return


def _names(expression: notation.Expression) -> set[str]:
    return {slot.name for slot in notation.slots_in(expression)}


def _shortest(expression: notation.Expression) -> Iterator[str]:
    """The required words, taking the first of each choice."""
    match expression:
        case notation.Words(text):
            yield text
        case notation.Choice(options):
            yield from _shortest(options[0])
        case notation.Sequence() | notation.AnyOrder() | notation.Repeat(required=True):
            for child in notation.children(expression):
                yield from _shortest(child)


def _say_all(sayers: list[_Sayer], fills: tuple[Fill, ...]) -> Iterator[_Draft]:
    # An explicit stack, as a template may be longer than Python lets generators nest.
    stack: list[tuple[tuple[str, ...], Iterator[_Draft]]] = [((), sayers[0](fills))]
    while stack:
        before, drafts = stack[-1]
        draft = next(drafts, None)
        if draft is None:
            stack.pop()
        elif len(stack) == len(sayers):
            yield before + draft[0], draft[1]
        else:
            stack.append((before + draft[0], sayers[len(stack)](draft[1])))


def _say_repeated(say: _Sayer, least: int, most: int, fills: tuple[Fill, ...]) -> Iterator[_Draft]:
    """Beyond the `least` number of times, the item is said only to use up a fill."""
    stack: list[tuple[_Draft, Iterator[_Draft]]] = [(((), fills), say(fills))]
    while stack:
        (words, unsaid), drafts = stack[-1]
        count = len(stack) - 1
        draft = next(drafts, None) if count < most else None
        if draft is None:
            stack.pop()
            if count >= least:
                yield words, unsaid
        elif count < least or len(draft[1]) < len(unsaid):
            stack.append(((words + draft[0], draft[1]), say(draft[1])))
