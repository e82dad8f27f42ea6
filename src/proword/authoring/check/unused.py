"""Definitions that no intent reaches, and defaults that look mistyped."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from proword.authoring.check.findings import Finding
from proword.authoring.check.outline import Outline
from proword.grammar import Frame, Grammar
from proword.grammar.document import suggest
from proword.grammar.expressions import Slot


def reachable(grammar: Grammar) -> dict[str, None]:
    """The intents, and the parts and lists that they hold at any depth, as an ordered set."""
    names = [name for name, frame in grammar.frames.items() if frame.is_intent]
    found: dict[str, None] = {}
    for name in names:
        if name not in found and name in grammar.frames:
            names += [slot.kind for slot in grammar.frames[name].slots if isinstance(slot, Slot)]
        found[name] = None
    return found


def unreachable(grammar: Grammar, outline: Outline) -> Iterator[Finding]:
    reached = reachable(grammar)
    used_rules = outline.rules_used_by(filter(grammar.frames.__contains__, reached))
    unused = [
        ("part" if name in grammar.frames else "list", f"{{{name}}}", key)
        for name, key in outline.names.items()
        if name not in reached
    ]
    unused += [
        ("rule", f"<{name}>", key) for name, key in outline.rules.items() if name not in used_rules
    ]
    for what, mention, key in unused:
        cause = f"No intent reaches the {what} '{key.content}'."
        remedy = f"Write {mention} in an intent's sentence, or remove it."
        yield Finding.at(key.place(), "warning", "unreachable", cause, remedy)


def stray_defaults(grammar: Grammar, outline: Outline) -> Iterator[Finding]:
    """A default may be anything, so only one that comes close to a slot or a value is doubted."""
    for frame in (frame for frame in grammar.frames.values() if frame.defaults):
        wordings = _wordings(grammar, frame)
        for key, _ in outline.field(frame.name, "defaults").pairs("'defaults'"):
            slot = key.text("A slot")
            default = frame.defaults[slot]
            if slot not in wordings:
                cause = f"'{slot}' has a default, but is in no sentence of '{frame.name}'."
                hint = suggest(slot, wordings)
            elif isinstance(default, str) and default not in wordings[slot].values():
                cause = f"The default '{default}' is not a value that '{slot}' can be given."
                meant = wordings[slot].get(default)
                hint = suggest(default, set(wordings[slot].values()))
                hint = f"Did you mean '{meant}'? " if meant else hint
            else:
                continue
            if hint:
                yield Finding.at(key.place(), "warning", "default", cause, hint.strip())


def _wordings(grammar: Grammar, frame: Frame) -> dict[str, dict[str, str]]:
    """For each slot, its listed values of text, by each way to write or say them."""
    wordings: dict[str, dict[str, str]] = defaultdict(dict)
    for slot in dict.fromkeys(frame.slots):
        known = wordings[slot.name]
        if not isinstance(slot, Slot):
            known[str(slot.value)] = str(slot.value)
        elif slot.kind in grammar.lists:
            for entry in grammar.lists[slot.kind].values:
                known |= dict.fromkeys((*entry.spoken, str(entry.value)), str(entry.value))
    return wordings
