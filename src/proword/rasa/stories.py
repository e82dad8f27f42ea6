"""What a bot's rules and stories say about each intent, as far as the queue needs to know."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field

from rasa.shared.core.events import ActionExecuted, ActiveLoop, Event, UserUttered


@dataclass(frozen=True)
class IntentUses:
    """How the intents are used.

    `outside_forms` has each intent that starts a turn while no form is active, with the forms
    that such a turn always runs. `inside_forms` has the intents written under each active form.
    """

    outside_forms: dict[str, list[str]] = field(default_factory=dict)
    inside_forms: dict[str, list[str]] = field(default_factory=dict)


def read_uses(stories: Iterable[Iterable[Event]], forms: Collection[str]) -> IntentUses:
    outside: dict[str, set[str]] = {}
    inside: dict[str, set[str]] = {}
    for story in stories:
        for intent, form, actions in _turns(story):
            if form in forms:
                inside.setdefault(form, set()).add(intent)
            else:
                outside[intent] = outside.get(intent, set(forms)).intersection(actions)
    return IntentUses(
        {intent: sorted(started) for intent, started in outside.items()},
        {form: sorted(intents) for form, intents in inside.items()},
    )


def _turns(story: Iterable[Event]) -> Iterator[tuple[str, str, list[str]]]:
    """Each user turn's intent, the form active before it, and the actions that answer it."""
    turns: list[tuple[str, str, list[str]]] = []
    form = ""
    for event in story:
        if isinstance(event, ActiveLoop):
            form = event.name or ""
        elif isinstance(event, UserUttered):
            turns.append((event.intent_name, form, []))
        elif isinstance(event, ActionExecuted) and turns:
            turns[-1][2].append(event.action_name)
    return (turn for turn in turns if turn[0])
