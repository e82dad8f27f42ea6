"""Joins a grammar's slots to a domain's, through the domain's slot mappings."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from rasa.shared.core.domain import Domain

from proword.forms import ANSWER_INTENT, Form
from proword.parse_data import EXTRACTOR
from proword.rasa.clauses import Clause

_Labels = tuple[str | None, str | None]


class _Value(NamedTuple):
    """A slot's filler at any depth. `group` is its owner's path, as if the clause came first."""

    slot: str
    value: Any
    role: str | None
    group: str
    in_nested_intent: bool


def mappings_of(domain: Domain, slot: str | None, *kinds: str) -> list[Mapping[str, Any]]:
    return [
        mapping
        for candidate in domain.slots
        if candidate.name == slot
        for mapping in candidate.mappings
        if mapping["type"] in kinds
    ]


def grammar_slots(domain: Domain, slot: str) -> list[str]:
    """The grammar's names for a domain slot: the entities that fill it, or else its own name."""
    return [mapping["entity"] for mapping in mappings_of(domain, slot, "from_entity")] or [slot]


def domain_slots(domain: Domain, entity: str | None) -> list[str]:
    return [slot.name for slot in domain.slots if entity in grammar_slots(domain, slot.name)]


def clause_entities(clause: Clause, domain: Domain, asked: str | None) -> list[dict[str, Any]]:
    """One clause's values as entities that the domain's mappings accept.

    Rasa matches role and group exactly, so each value carries the labels that some mapping asks
    for. They come from the form and not from the words, to include defaults and nested objects.
    """
    wanted: dict[str, set[_Labels]] = {}
    for slot in domain.slots:
        for mapping in slot.mappings:
            if mapping["type"] == "from_entity":
                wanted.setdefault(mapping["entity"], set()).add(_labels(mapping))
    answered = mappings_of(domain, asked, "from_entity") if clause.intent == ANSWER_INTENT else []
    entities = []
    for item in _values(clause.form):
        asked_for = [_labels(mapping) for mapping in answered if mapping["entity"] == item.slot]
        start, end = _span(clause, item)
        for role, group in asked_for[:1] or _fitting(item, wanted.get(item.slot, set()), clause):
            entities.append(
                {"entity": item.slot, "value": item.value, "start": start, "end": end}
                | {key: label for key, label in (("role", role), ("group", group)) if label}
                | {"extractor": EXTRACTOR}
            )
    return entities


def _labels(mapping: Mapping[str, Any]) -> _Labels:
    return mapping.get("role"), mapping.get("group")


def _fitting(item: _Value, wanted: set[_Labels], clause: Clause) -> list[_Labels]:
    own: list[_Labels] = [(item.role, None), (item.role, item.group)]
    if fitting := [labels for labels in own if labels in wanted]:
        return fitting
    # A nested intent's values keep their role: "do not set it to 30" must not fill a plain slot.
    is_plain = not item.in_nested_intent and item.slot not in clause.form
    return [(None, None)] if is_plain and (None, None) in wanted else own[:1]


def _values(
    form: Form, role: str | None = None, group: str = "1", in_nested_intent: bool = False
) -> Iterator[_Value]:
    for slot, filler in form.items():
        if slot == "intent":
            continue
        is_list = isinstance(filler, list)
        for number, value in enumerate(filler if is_list else [filler], start=1):
            yield _Value(slot, value, role, group, in_nested_intent)
            if isinstance(value, dict):
                path = f"{group}.{slot}.{number}" if is_list else f"{group}.{slot}"
                yield from _values(value, slot, path, in_nested_intent or "intent" in value)


def _span(clause: Clause, item: _Value) -> tuple[int, int]:
    """Where the value stands in the clause's text; all of it, for one with no words of its own."""
    for entity in clause.entities:
        if (entity.entity, entity.value, entity.role) == item[:3]:
            return entity.start - clause.start, entity.end - clause.start
    return 0, len(clause.text)
