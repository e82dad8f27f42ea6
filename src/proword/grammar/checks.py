"""What must hold across a grammar's definitions, checked once at load."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping

from proword.grammar.document import Node, suggest
from proword.grammar.expressions import (
    Choice,
    Constant,
    Expression,
    Optional,
    Repeat,
    Slot,
    children,
    slots_in,
)
from proword.grammar.model import Frame, Grammar

MAX_HEIGHT = 20


def check_grammar(grammar: Grammar, rules: Iterable[Expression], names: Mapping[str, Node]) -> None:
    """`names` holds the node that names each intent and part."""
    for rule in rules:
        _check_kinds(grammar, rule)
    for frame in grammar.frames.values():
        for template in frame.templates:
            _check_kinds(grammar, template)
            _single_fills(frame, template)
    heights = derivation_heights(grammar)
    for name in grammar.frames:
        if heights.get(name, 0) > MAX_HEIGHT:
            raise names[name].error(
                f"Every sentence of '{name}' nests parts over {MAX_HEIGHT} deep.",
                "Use rules for the levels that need no object of their own.",
            )
    for name in grammar.frames:
        if name not in heights:
            culprit = _in_cycle(grammar, name, heights)
            raise names[culprit].error(
                f"'{culprit}' never ends: none of its sentences gets out of the recursion.",
                "Add a sentence without the recursion, or make the recursive slot [optional].",
            )


def derivation_heights(grammar: Grammar, without: Collection[str] = ()) -> dict[str, int]:
    """The least nesting that each kind needs, `without` some lists.

    A frame that is endless, or needs far more than the limit, is absent.
    """
    heights = {name: 0 for name in grammar.lists if name not in without}
    for height in range(1, MAX_HEIGHT + 2):
        ending = [
            name
            for name, frame in grammar.frames.items()
            if name not in heights
            and any(can_end(template, heights.__contains__) for template in frame.templates)
        ]
        if not ending:
            break
        heights.update(dict.fromkeys(ending, height))
    return heights


def can_end(expression: Expression, is_available: Callable[[str], bool]) -> bool:
    """Whether the expression can be said with only the kinds that are available."""
    match expression:
        case Slot(kind):
            return is_available(kind)
        case Optional() | Repeat(required=False):
            return True
        case Choice(options):
            return any(can_end(option, is_available) for option in options)
    return all(can_end(child, is_available) for child in children(expression))


def _in_cycle(grammar: Grammar, name: str, ending: Collection[str]) -> str:
    """A frame that is itself at fault, not one that merely uses it."""
    seen = set()
    while name not in seen:
        seen.add(name)
        blocker = grammar.frames[name].templates[0]
        while not isinstance(blocker, Slot):
            blocker = next(
                child for child in children(blocker) if not can_end(child, ending.__contains__)
            )
        name = blocker.kind
    return name


def _check_kinds(grammar: Grammar, template: Expression) -> None:
    for slot in slots_in(template):
        if isinstance(slot, Constant) or slot.kind in grammar.frames or slot.kind in grammar.lists:
            continue
        assert slot.position is not None
        raise slot.position.error(
            f"Unknown name '{slot.kind}'.",
            f"{suggest(slot.kind, [*grammar.frames, *grammar.lists])}Define it under 'lists' or "
            f"'parts', or write <{slot.kind}> for a rule.",
        )


def _single_fills(frame: Frame, expression: Expression) -> dict[str, Slot | Constant]:
    """The single-valued slots that the expression can fill; an error if one can be filled twice."""
    if isinstance(expression, Slot | Constant):
        return {} if expression.name in frame.many else {expression.name: expression}
    fills: dict[str, Slot | Constant] = {}
    for child in children(expression):
        for name, slot in _single_fills(frame, child).items():
            is_second = name in fills and not isinstance(expression, Choice)
            if is_second or isinstance(expression, Repeat):
                assert slot.position is not None
                raise slot.position.error(
                    f"Slot '{name}' can be filled twice in '{frame.name}'.",
                    f"Add 'many: [{name}]' to collect a list, or name the slots apart "
                    "with {kind:slot}.",
                )
            fills[name] = slot
    return fills
