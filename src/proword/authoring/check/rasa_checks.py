"""Where a grammar is at odds with Rasa, or with the project that it belongs to."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from proword.authoring.check.findings import Finding, Severity
from proword.authoring.check.outline import Outline
from proword.authoring.check.rasa_files import RasaProject, below, entries
from proword.authoring.check.unused import reachable
from proword.forms import ANSWER_INTENT
from proword.grammar import Frame, Grammar
from proword.grammar.document import Node, suggest
from proword.grammar.expressions import Slot
from proword.parse_data import FALLBACK_INTENT

# What Rasa does on each, whatever the project's rules say. `out_of_scope` is free to use.
_RESERVED = {
    "back": "undoes the user's last turn",
    "restart": "wipes the conversation",
    "session_start": "starts a new session",
    FALLBACK_INTENT: "takes the message as not understood",
}
_BUILT_IN = {*_RESERVED, "out_of_scope", ANSWER_INTENT}
_KIND = "domain"


def reserved_intents(
    grammar: Grammar, outline: Outline, project: RasaProject | None
) -> Iterator[Finding]:
    for name in (frame.name for frame in grammar.intents if frame.name in _RESERVED):
        yield Finding.at(
            outline.place(name),
            "error" if project else "warning",
            "reserved-intent",
            f"Rasa reserves the intent '{name}': it {_RESERVED[name]}.",
            "Rename the intent. If that is what you want, pass --ignore reserved-intent.",
        )


def project_conflicts(
    grammar: Grammar, outline: Outline, project: RasaProject
) -> Iterator[Finding]:
    comparison = _Comparison(grammar, outline, project)
    yield from comparison.undeclared()
    yield from comparison.unknown_intents()
    yield from comparison.unhandled_intents()
    yield from comparison.slot_conflicts()


def _finding(node: Node, severity: Severity, cause: str, remedy: str) -> Finding:
    return Finding.at(node.place(), severity, _KIND, cause, remedy)


def _slot_names(frame: Frame) -> set[str]:
    return {slot.name for slot in frame.slots} | set(frame.defaults)


class _Comparison:
    def __init__(self, grammar: Grammar, outline: Outline, project: RasaProject) -> None:
        self._grammar, self._outline, self._project = grammar, outline, project
        self._intents = [frame.name for frame in grammar.intents]
        self._declared = entries(below(project.domain, "intents"))
        self._slots = entries(below(project.domain, "slots"))
        steps = [*below(project.data, "rules", "steps"), *below(project.data, "stories", "steps")]
        self._handled = below([*steps, *below(steps, "or")], "intent")
        self._owners: dict[str, list[Frame]] = defaultdict(list)
        for name in filter(grammar.frames.__contains__, reachable(grammar)):
            for slot in _slot_names(grammar.frames[name]):
                self._owners[slot].append(grammar.frames[name])

    def undeclared(self) -> Iterator[Finding]:
        if self._project.has("importers", "ProwordImporter"):
            return
        domain = self._project.domain_path
        remedy = "List it there under '{}', or add proword.rasa.ProwordImporter to config.yml."
        for name in self._intents:
            if name not in self._declared and name not in _BUILT_IN:
                cause = f"The intent '{name}' is not in {domain}."
                yield _finding(self._outline.names[name], "error", cause, remedy.format("intents"))
        entities = entries(below(self._project.domain, "entities"))
        for node in (node for slot in self._slots for node in self._entities(slot)):
            if str(node.content) in self._owners.keys() - entities.keys():
                cause = f"The entity '{node.content}' is not declared in {domain}."
                yield _finding(node, "error", cause, remedy.format("entities"))

    def unknown_intents(self) -> Iterator[Finding]:
        project = self._project
        files = [*project.domain, *project.data]
        sent = {name for root in files for name in re.findall(r"/([\w.-]+)", root.source.text)}
        learned = (
            below(project.data, "nlu", "intent") if project.has("pipeline", "Classifier") else []
        )
        known = {*self._intents, *_BUILT_IN, *sent}
        known |= {str(node.content).partition("/")[0] for node in learned}
        for node in [*(key for key, _ in self._declared.values()), *self._handled]:
            name = node.text("An intent")
            if name not in known:
                known.add(name)
                yield _finding(
                    node,
                    "warning",
                    f"No message can have the intent '{name}': the grammar lacks it.",
                    f"{suggest(name, self._intents)}Add it to the grammar, or remove it here.",
                )

    def unhandled_intents(self) -> Iterator[Finding]:
        """An intent needs no rule if a slot mapping names it, or if it answers a form."""
        if not self._handled:
            return
        mappings = below([body for _, body in self._slots.values()], "mappings")
        handled = {str(node.content) for node in [*self._handled, *below(mappings, "intent")]}
        forms = [body for _, body in entries(below(self._project.domain, "forms")).values()]
        required = entries(below(forms, "required_slots"))
        asked = {str(node.content) for slot in required for node in self._entities(slot)}
        for frame in self._grammar.intents:
            if frame.name not in handled | _BUILT_IN and asked.isdisjoint(_slot_names(frame)):
                yield _finding(
                    self._outline.names[frame.name],
                    "warning",
                    f"No rule or story answers the intent '{frame.name}'.",
                    f"Write one, as in {self._handled[0].place().file}.",
                )

    def slot_conflicts(self) -> Iterator[Finding]:
        has_extractor = self._project.has("pipeline", "Extractor", "DIETClassifier")
        for name, (key, body) in self._slots.items():
            for node in self._entities(name):
                entity = node.text("An entity")
                if entity in self._owners:
                    yield from self._type_conflicts(key, body, entity)
                elif not has_extractor:
                    yield _finding(
                        node,
                        "error",
                        f"The slot '{name}' waits for the entity '{entity}', which the grammar "
                        "never gives.",
                        f"{suggest(entity, self._owners)}Name a slot of the grammar.",
                    )

    def _entities(self, slot: str) -> list[Node]:
        return below(self._slots.get(slot, ())[1:], "mappings", "entity")

    def _type_conflicts(self, key: Node, body: Node, entity: str) -> Iterator[Finding]:
        kind = next((node.content for node in below([body], "type")), None)
        values = self._listed_values(entity)
        # Rasa compares a categorical slot's values as lower-case text.
        allowed = {str(node.content).lower() for node in below([body], "values")}
        misfits = {
            "categorical": [value for value in values if str(value).lower() not in allowed],
            "float": [value for value in values if isinstance(value, str) and value[:1].isalpha()],
            "bool": [
                value for value in values if str(value).lower() not in ("true", "false", "0", "1")
            ],
        }.get(str(kind))
        if misfits:
            shown = ", ".join(map(repr, misfits[:5])) + (" and more" if misfits[5:] else "")
            yield _finding(
                key,
                "error",
                f"The grammar can give {shown}, which the {kind} slot '{key.content}' cannot hold.",
                "Add to its 'values'." if kind == "categorical" else "Give it 'type: any'.",
            )
        if kind != "list" and any(entity in frame.many for frame in self._owners[entity]):
            yield _finding(
                key,
                "warning",
                f"The grammar can give several of '{entity}', and the slot '{key.content}' keeps "
                "only the last.",
                "Give it 'type: list'.",
            )

    def _listed_values(self, entity: str) -> list[Any]:
        values: list[Any] = []
        for frame in self._owners[entity]:
            for slot in dict.fromkeys(frame.slots):
                if slot.name != entity:
                    continue
                if not isinstance(slot, Slot):
                    values.append(slot.value)
                elif slot.kind in self._grammar.lists:
                    values += [entry.value for entry in self._grammar.lists[slot.kind].values]
            if entity in frame.defaults and not isinstance(frame.defaults[entity], list | dict):
                values.append(frame.defaults[entity])
        return list(dict.fromkeys(values))
