"""Random sentences of a grammar, each with its meaning."""

from __future__ import annotations

import datetime
import math
import random
import string
from collections.abc import Mapping
from dataclasses import dataclass

from proword.errors import GrammarError
from proword.forms import Entity, Form, ListValue, Scalar
from proword.grammar import expressions as notation
from proword.grammar.checks import can_end, derivation_heights
from proword.grammar.document import suggest
from proword.grammar.meaning import Fill, Meaning, entities_of, to_form
from proword.grammar.model import Frame, Grammar, ValueList
from proword.grammar.values import admit, say
from proword.language import load_language

_SPARE_DEPTH = 3
_OPTIONAL_CHANCE = 0.5
_REPEAT_CHANCE = 0.35
_ATTEMPTS = 100
# Past the first count of steps a sentence leaves out all that it can; past the second it fails.
_LEISURELY_STEPS = 1_000
_MAX_STEPS = 20_000


class _TooLong(Exception):
    pass


@dataclass(frozen=True)
class Sample:
    text: str
    meaning: Meaning

    @property
    def form(self) -> Form:
        return to_form(self.meaning)

    @property
    def entities(self) -> list[Entity]:
        return list(entities_of(self.meaning, group="1"))


class Sampler:
    """Draws sentences, reproducibly for one seed. `lists` gives runtime lists their values."""

    def __init__(
        self,
        grammar: Grammar,
        seed: int = 0,
        lists: Mapping[str, tuple[ListValue, ...]] | None = None,
    ) -> None:
        self._grammar = grammar
        self._language = load_language(grammar.language)
        self._random = random.Random(seed)
        self._values = {
            name: value_list.values + (lists or {}).get(name, ())
            for name, value_list in grammar.lists.items()
        }
        unfilled = {
            name
            for name, value_list in grammar.lists.items()
            if not self._values[name] and not value_list.builtin
        }
        self._heights = derivation_heights(grammar, without=unfilled)
        self._intents = [frame.name for frame in grammar.intents if frame.name in self._heights]
        self._text, self._steps = "", 0

    @property
    def intents(self) -> list[str]:
        """The intents that can be drawn: not those that need a runtime list with no values."""
        return list(self._intents)

    def sample(self, intent: str | None = None) -> Sample:
        if intent is not None and intent not in self._grammar.frames:
            hint = suggest(intent, self._grammar.frames)
            raise GrammarError(f"Unknown intent '{intent}'.", f"{hint}Name one of the grammar's.")
        if not self._intents or (intent is not None and intent not in self._heights):
            raise GrammarError(
                f"Cannot sample {intent or 'any intent'}: it needs a runtime list with no values.",
                "Give that list a few values.",
            )
        frame = self._grammar.frames[intent or self._random.choice(self._intents)]
        for _ in range(_ATTEMPTS):
            self._text, self._steps = "", 0
            try:
                meaning = self._frame(frame, self._heights[frame.name] + _SPARE_DEPTH)
            except (_TooLong, RecursionError):
                raise GrammarError(
                    f"The sentences of '{frame.name}' are too long to sample.",
                    "Make more of its parts [optional].",
                ) from None
            if self._text:
                return Sample(self._text, meaning)
        raise GrammarError(f"Intent '{frame.name}' has no words.", "Give it a sentence.")

    def _frame(self, frame: Frame, depth: int) -> Meaning:
        return Meaning(frame, tuple(self._expand(notation.Choice(frame.templates), depth)))

    def _fits(self, expression: notation.Expression, depth: int) -> bool:
        return can_end(expression, lambda kind: self._heights.get(kind, depth) < depth)

    def _wants(self, item: notation.Expression, depth: int, chance: float) -> bool:
        has_room = self._steps < _LEISURELY_STEPS and self._fits(item, depth)
        return has_room and self._random.random() < chance

    def _expand(self, expression: notation.Expression, depth: int) -> list[Fill]:
        self._steps += 1
        if self._steps > _MAX_STEPS:
            raise _TooLong
        match expression:
            case notation.Words(text):
                self._write(text)
                return []
            case notation.Slot():
                return [self._slot(expression, depth)]
            case notation.Constant(name, value):
                return [Fill(name, None, value)]
        return [
            fill for item in self._pick(expression, depth) for fill in self._expand(item, depth)
        ]

    def _pick(self, expression: notation.Expression, depth: int) -> list[notation.Expression]:
        """The children to say, in order."""
        match expression:
            case notation.Choice(options):
                return [self._random.choice([item for item in options if self._fits(item, depth)])]
            case notation.AnyOrder(members):
                return self._random.sample(members, len(members))
            case notation.Optional(item):
                return [item] if self._wants(item, depth, _OPTIONAL_CHANCE) else []
            case notation.Repeat(item, required):
                count = int(required)
                while self._wants(item, depth, _REPEAT_CHANCE):
                    count += 1
                return [item] * count
        return list(notation.children(expression))

    def _slot(self, slot: notation.Slot, depth: int) -> Fill:
        start = len(self._text) + bool(self._text)
        value: Scalar | Meaning
        words = ""
        if slot.kind in self._grammar.frames:
            value = self._frame(self._grammar.frames[slot.kind], depth - 1)
        else:
            value, spoken, words = self._value(self._grammar.lists[slot.kind])
            self._write(spoken)
        span = (start, len(self._text)) if start < len(self._text) else None
        return Fill(slot.name, slot.kind, value, span, words)

    def _write(self, words: str) -> None:
        self._text += f" {words}" if self._text else words

    def _value(self, value_list: ValueList) -> tuple[Scalar, str, str]:
        """A value, one way to say it, and the canonical way."""
        listed = self._values[value_list.name]
        if listed and (not value_list.builtin or self._random.random() < _OPTIONAL_CHANCE):
            choice = self._random.choice(listed)
            return choice.value, self._random.choice(choice.spoken), choice.spoken[0]
        said = self._reading(value_list)
        value = admit(value_list, said)
        assert value is not None
        words = say(value_list, value, self._language)
        return value, said if isinstance(said, str) else words, words

    def _reading(self, value_list: ValueList) -> Scalar:
        draw = self._random
        match value_list.builtin:
            case "digits" | "letters":
                is_digits = value_list.builtin == "digits"
                length = draw.choice(value_list.lengths or (2, 3, 4))
                return "".join(
                    draw.choices(string.digits if is_digits else string.ascii_uppercase, k=length)
                )
            case "time":
                return f"{draw.randrange(24):02}:{draw.randrange(0, 60, 5):02}"
            case "date":
                return str(datetime.date(2030, 1, 1) + datetime.timedelta(draw.randrange(365)))
            case "text":
                return draw.choice(self._language.sample_texts)
            case "duration" if not value_list.bounds:
                return draw.randint(1, 59) * draw.choice((1, 60, 3600))
        low, high = value_list.bounds or (1, draw.choice((10, 20, 100)))
        if step := value_list.step:
            return step * draw.randint(math.ceil(low / step), math.floor(high / step))
        if value_list.bounds and value_list.decimals:
            return min(high, max(low, round(draw.uniform(low, high), draw.randrange(3))))
        return draw.randint(math.ceil(low), math.floor(high))
