"""Frames that the grammar implies but does not write: a bare answer, and a part with no words."""

from __future__ import annotations

from collections.abc import Iterator

from proword.decode.leaves import needs_no_words
from proword.forms import ANSWER_INTENT
from proword.grammar import Frame, Grammar
from proword.grammar import expressions as notation
from proword.grammar.meaning import Fill, Meaning


def answer_frame(grammar: Grammar, expect: str) -> Frame | None:
    """The ways to say one slot alone. `expect` is "slot" or "intent.slot"."""
    owner, _, slot = expect.rpartition(".")
    frames = list(grammar.frames.values())
    if owner in grammar.frames and _fills(grammar.frames[owner], slot):
        frames = [grammar.frames[owner]]
    elif owner not in grammar.frames:
        slot = expect
    frames = [frame for frame in frames if _fills(frame, slot)]
    templates = dict.fromkeys(
        answer
        for frame in frames
        for template in frame.templates
        for answer in _answers(template, slot)
    )
    if not templates:
        return None
    if all(slot in frame.many for frame in frames):
        repeated = notation.Repeat(notation.Choice(tuple(templates)), required=True)
        return Frame(ANSWER_INTENT, True, (repeated,), many=frozenset([slot]))
    return Frame(ANSWER_INTENT, True, tuple(templates))


def _fills(frame: Frame, slot: str) -> bool:
    return any(node.name == slot for node in frame.slots)


def _answers(expression: notation.Expression, slot: str) -> Iterator[notation.Expression]:
    """Each place that fills the slot, with the keywords next to it made optional."""
    items = notation.children(expression)
    if isinstance(expression, notation.Slot) and expression.name == slot:
        yield expression
    if not isinstance(expression, notation.Sequence):
        yield from (answer for item in items for answer in _answers(item, slot))
        return
    for index, item in enumerate(items):
        if isinstance(item, notation.Constant) and item.name == slot:
            # The words are all that tells this value, so they stay required.
            words = [other for other in items if not notation.slots_in(other)]
            yield from [notation.Sequence((*words, item))] if words else []
        elif isinstance(item, notation.Slot) and item.name == slot:
            before, after = items[max(0, index - 1) : index], items[index + 1 : index + 2]
            yield notation.Sequence((*_optional_words(before), item, *_optional_words(after)))
        else:
            yield from _answers(item, slot)


def _optional_words(items: tuple[notation.Expression, ...]) -> list[notation.Expression]:
    optional: list[notation.Expression] = []
    for item in items:
        if not notation.slots_in(item):
            optional.append(notation.Optional(item))
    return optional


def wordless_meaning(frame: Frame) -> Meaning:
    return Meaning(frame, tuple(_settings(notation.Choice(frame.templates))))


def _settings(expression: notation.Expression) -> Iterator[Fill]:
    match expression:
        case notation.Constant(name, value):
            yield Fill(name, None, value)
        case notation.Choice(options):
            yield from _settings(next(filter(needs_no_words, options)))
        case notation.Sequence() | notation.AnyOrder() | notation.Repeat(required=True):
            for child in notation.children(expression):
                yield from _settings(child)
