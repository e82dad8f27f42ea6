"""HassIL, on the same grammar translated to its templates."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

import hassil

from proword.errors import ModelError
from proword.forms import Form, ListValue, Result
from proword.grammar import Grammar, ValueList
from proword.grammar import expressions as notation
from proword.grammar.inputs import read_lists
from proword.language import load_language

_UNBOUNDED_RANGE = (0, 1000)
_BETWEEN_INTENTS = re.compile(r"\b(?:and then|and|then)\b|[.,;](?:\s|$)", re.IGNORECASE)


class Hassil:
    """Tries the whole message, and else each piece between "and", "then" and punctuation."""

    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._lists: dict[str, hassil.SlotList] = {}
        intents = {
            frame.name: {"data": [{"sentences": list(map(self._template, frame.templates))}]}
            for frame in grammar.intents
        }
        fillers = sorted(load_language(grammar.language).fillers)
        self._intents = hassil.Intents.from_dict(
            {"language": grammar.language, "intents": intents, "skip_words": fillers}
        )

    def parse(self, text: str, lists: Mapping[str, Any] | None = None) -> Result:
        slot_lists = self._lists | {
            name: _text_list(self._grammar.lists[name].values + values)
            for name, values in read_lists(self._grammar, lists).items()
        }
        if whole := self._recognize(text, slot_lists):
            return Result(text, [whole])
        pieces = [
            piece for piece in _BETWEEN_INTENTS.split(text) if piece.strip() not in ("", text)
        ]
        return Result(text, [*filter(None, (self._recognize(p, slot_lists) for p in pieces))])

    def _recognize(self, text: str, slot_lists: dict[str, hassil.SlotList]) -> Form | None:
        match = hassil.recognize(text, self._intents, slot_lists, language=self._grammar.language)
        if match is None:
            return None
        frame = self._grammar.frames[match.intent.name]
        slots: Form = {}
        for entity in match.entities_list:
            is_list = entity.name in frame.many
            slots[entity.name] = (
                [*slots.get(entity.name, ()), entity.value] if is_list else entity.value
            )
        return {"intent": frame.name, **frame.defaults, **slots}

    def _template(self, expression: notation.Expression) -> str:
        match expression:
            case notation.Repeat():
                raise _inexpressible("repeats")
            case notation.Slot(kind) if kind in self._grammar.frames:
                raise _inexpressible("nested slots")
            case notation.Constant():
                raise _inexpressible("slots set without words")
            case notation.Words(text):
                return text
            case notation.Slot(kind, name):
                self._lists[kind] = _slot_list(self._grammar.lists[kind])
                return f"{{{kind}:{name}}}"
            case notation.Optional(item):
                return f"[{self._template(item)}]"
        between = {notation.Choice: "|", notation.AnyOrder: ";"}.get(type(expression), " ")
        return f"({between.join(map(self._template, notation.children(expression)))})"


def _slot_list(value_list: ValueList) -> hassil.SlotList:
    if value_list.builtin is None:
        return _text_list(value_list.values)
    if value_list.builtin == "text":
        return hassil.WildcardSlotList(value_list.name)
    if value_list.builtin != "number" or value_list.values:
        raise _inexpressible(f"list like '{value_list.name}'")
    low, high = map(int, value_list.bounds or _UNBOUNDED_RANGE)
    halves = hassil.RangeFractionType.HALVES if value_list.decimals else None
    return hassil.RangeSlotList(
        value_list.name, low, high, fraction_type=halves, multiplier=value_list.scale
    )


def _text_list(values: tuple[ListValue, ...]) -> hassil.TextSlotList:
    pairs = [(spoken, value.value) for value in values for spoken in value.spoken]
    return hassil.TextSlotList.from_tuples(pairs, allow_template=False)


def _inexpressible(feature: str) -> ModelError:
    return ModelError(f"HassIL's templates have no {feature}.")
