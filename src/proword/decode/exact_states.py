"""Templates as a deterministic automaton over words, slots and constants, built as it is walked.

A state holds what is left to say of each template: Antimirov's (1996) partial derivatives.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property

from proword.decode.chart import OutOfWork
from proword.forms import form_key
from proword.grammar import Frame
from proword.grammar import expressions as notation

MAX_STATES = 2_500
_WORK, _WORK_A_TEMPLATE = 20_000, 20

Label = str | notation.Slot | notation.Constant
_Rest = tuple["_Pattern", ...]
_Openings = Iterable[tuple[Label, _Rest]]
_Threads = frozenset[tuple[int, _Rest]]
"""The number of each template that fits so far, with what is left of it."""


class _Pattern:
    """An expression that is cheap to hash. `item` is set if it repeats."""

    def __init__(
        self, is_optional: bool, opened: Callable[[], _Openings], item: _Pattern | None = None
    ) -> None:
        self.is_optional = is_optional
        self.item = item
        self._opened = opened

    @cached_property
    def openings(self) -> list[tuple[Label, _Rest]]:
        """Each thing that may come first, with what must then follow."""
        return list(self._opened())


class ExactState:
    """`ends` holds the frames that are complete here, each by its first template's number."""

    def __init__(self, states: ExactStates, threads: _Threads) -> None:
        self._states = states
        self._threads: dict[object, list[tuple[int, _Rest]]] = {}
        self._next: dict[object, ExactState] = {}
        self.words = self._threads.keys()
        self.slots: list[tuple[notation.Slot, object]] = []
        self.constants: list[tuple[notation.Constant, object]] = []
        ends: dict[str, tuple[int, Frame]] = {}
        self.size = 0
        """Its edges, by which a search counts its work whether or not the state was at hand."""
        for number, rest in sorted(threads, key=lambda thread: thread[0]):
            for label, further in _openings(rest):
                self.size += 1
                if self.size > states.most_work:
                    raise OutOfWork
                self._threads.setdefault(self._key(label), []).append((number, further))
            if all(pattern.is_optional for pattern in rest):
                ends.setdefault(states.frames[number].name, (number, states.frames[number]))
        self.ends = list(ends.values())

    def after(self, key: object) -> ExactState:
        """`key` is one of `words`, or that of one of `slots` or `constants`."""
        state = self._next.get(key)
        if state is None:
            state = self._next[key] = self._states.state(frozenset(self._threads[key]))
        return state

    def forget_next(self) -> None:
        self._next.clear()

    def _key(self, label: Label) -> object:
        if isinstance(label, str):
            return label
        if isinstance(label, notation.Slot):
            key: object = label.name, label.kind
            self.slots += [(label, key)] * (key not in self._threads)
        else:
            key = label.name, form_key(label.value)
            self.constants += [(label, key)] * (key not in self._threads)
        return key


class ExactStates:
    """`split` gives the words of a text."""

    def __init__(self, frames: Iterable[Frame], split: Callable[[str], Sequence[str]]) -> None:
        self._split = split
        self._templates = [(frame, each) for frame in frames for each in frame.templates]
        self.frames = [frame for frame, _ in self._templates]
        self.most_work = _WORK + _WORK_A_TEMPLATE * len(self._templates)
        """Free order among like pieces has too many states, and is left to the chart."""
        # A rule is one object wherever it is pasted, and hashing it would walk all of it.
        self._patterns: dict[int, _Pattern] = {}
        self._starts: dict[str | None, ExactState] = {}
        self._states: dict[_Threads, ExactState] = {}
        self._in_any_order = functools.cache(self._new_any_order)
        self._any_number_of = functools.cache(self._new_repeat)

    def start(self, name: str | None = None) -> ExactState:
        """Of one frame, or of all the intents."""
        state = self._starts.get(name)
        if state is None:
            state = self._starts[name] = self.state(
                frozenset(
                    (number, (self._pattern(template),))
                    for number, (frame, template) in enumerate(self._templates)
                    if (frame.name == name if name else frame.is_intent)
                )
            )
        return state

    def state(self, threads: _Threads) -> ExactState:
        return self._states.get(threads) or self._states.setdefault(
            threads, ExactState(self, threads)
        )

    def trim(self) -> None:
        """Forget all states once there are many, so that a long-lived parser stays small."""
        if len(self._states) > MAX_STATES:
            for state in list(self._states.values()):
                state.forget_next()
            self._states, self._starts, self._patterns = {}, {}, {}
            self._in_any_order.cache_clear()
            self._any_number_of.cache_clear()

    def _pattern(self, expression: notation.Expression) -> _Pattern:
        pattern = self._patterns.get(id(expression))
        if pattern is None:
            pattern = self._patterns[id(expression)] = self._new_pattern(expression)
        return pattern

    def _new_pattern(self, expression: notation.Expression) -> _Pattern:
        if isinstance(expression, notation.Words):
            return _in_order(tuple(map(_single, self._split(expression.text))))
        if isinstance(expression, notation.Slot | notation.Constant):
            return _single(expression)
        parts = tuple(map(self._pattern, notation.children(expression)))
        match expression:
            case notation.Sequence():
                return _in_order(parts)
            case notation.AnyOrder():
                return self._in_any_order(parts)
            case notation.Repeat(required=required):
                more = self._any_number_of(parts[0])
                return (
                    _Pattern(parts[0].is_optional, lambda: more.openings, parts[0])
                    if required
                    else more
                )
        is_optional = isinstance(expression, notation.Optional) or any(p.is_optional for p in parts)
        return _Pattern(is_optional, lambda: (each for part in parts for each in part.openings))

    def _new_repeat(self, item: _Pattern) -> _Pattern:
        def opened() -> _Openings:
            return ((label, (*rest, repeat)) for label, rest in item.openings)

        repeat = _Pattern(True, opened, item)
        return repeat

    def _new_any_order(self, members: _Rest) -> _Pattern:
        def opened() -> _Openings:
            for index, member in enumerate(members):
                # The repeats of one member may lie between the others.
                again = (self._any_number_of(member.item),) if member.item else ()
                others = self._in_any_order(members[:index] + again + members[index + 1 :])
                for label, rest in (member.item or member).openings:
                    yield label, (*rest, others)

        return _Pattern(all(member.is_optional for member in members), opened)


def _single(label: Label) -> _Pattern:
    return _Pattern(False, lambda: [(label, ())])


def _in_order(parts: _Rest) -> _Pattern:
    return _Pattern(all(part.is_optional for part in parts), lambda: _openings(parts))


def _openings(patterns: _Rest) -> Iterator[tuple[Label, _Rest]]:
    for index, pattern in enumerate(patterns):
        following = patterns[index + 1 :]
        for label, rest in pattern.openings:
            yield label, rest + following
        if not pattern.is_optional:
            return
