"""What the lists and rules of one block of sentences stand for, given its context.

HassIL checks a sentence's context against the context of the values that it matched. A grammar has
no such check, so each sentence gets a list of just the values that would pass.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Mapping
from typing import Any, NamedTuple

from proword.convert.draft import Draft
from proword.convert.hassil.files import Block, Definitions
from proword.convert.hassil.lists import (
    Value,
    data_of,
    range_definition,
    read_range,
    read_values,
    values_definition,
)
from proword.convert.hassil.notation import MAX_NESTING, read_template
from proword.convert.nodes import entries, note_other_keys
from proword.convert.templates import (
    CHOICE,
    SEQUENCE,
    Piece,
    Rule,
    Unconvertible,
    group,
    slots_of,
)
from proword.forms import Scalar
from proword.grammar.document import Node
from proword.grammar.expressions import Constant, Slot
from proword.grammar.meaning import DISCARDED_SLOT

NAMES, DOMAIN = "name", "domain"
"""HassIL's `name_domains` ties this runtime list to this key of the context."""

_INLINE_RANGE = re.compile(r"(\d{1,15})\.\.(\d{1,15})(?:,(\d{1,15}))?")
_LABELLED = 3

_Resolve = Callable[[str], Piece]


class Condition(NamedTuple):
    """On one key of the context. With no `values`, any will do. `slot` gets a copy."""

    key: str
    values: list[Any]
    is_excluded: bool
    slot: str | None
    node: Node

    def admits(self, value: Any) -> bool:
        if self.is_excluded:
            return value not in self.values
        return value is not None and (not self.values or value in self.values)


def conditions_of(block: Block) -> list[Condition]:
    fields, conditions = entries(block.node, "A block of sentences"), []
    for kind in ("requires_context", "excludes_context"):
        for key, node in entries(fields.get(kind), f"'{kind}'").items():
            value, slot = data_of(node), None
            if isinstance(value, dict):
                copy = value.get("slot")
                slot = copy if isinstance(copy, str) else key if copy else None
                value = value.get("value")
            values = value if isinstance(value, list) else [value] * (value is not None)
            conditions.append(Condition(key, values, kind == "excludes_context", slot, node))
    if node_of_domains := fields.get("name_domains"):
        groups = entries(block.combination.get("name_domain_groups"), "'name_domain_groups'")
        named = groups.get(str(node_of_domains.content), node_of_domains)
        domains = [item.text("A domain") for item in named.items("'name_domains'")]
        conditions.append(Condition(DOMAIN, domains, False, None, node_of_domains))
    return conditions


class _Split(NamedTuple):
    """A list under some conditions: its keys of context, and its lists with the slots they set."""

    keys: set[str]
    label: str
    kinds: dict[str, tuple[Constant, ...]]


class Shared:
    """What all the blocks have in common."""

    def __init__(self, definitions: Definitions, draft: Draft) -> None:
        self.definitions = definitions
        self.draft = draft
        self.domains = sorted(
            {
                str(value)
                for block in definitions.blocks
                for condition in conditions_of(block)
                if condition.key == DOMAIN
                for value in condition.values
            }
        )
        self.values: dict[tuple[Node, ...], list[Value]] = {}
        self.splits: dict[Hashable, _Split] = {}
        self.used: set[Node] = set()


class Scope:
    """`checked` gathers the conditions that some list has taken care of."""

    def __init__(self, block: Block, shared: Shared) -> None:
        fields = entries(block.node, "A block of sentences")
        self._shared, self._draft, self._place = shared, shared.draft, block.node.place()
        own_lists = entries(fields.get("lists"), "'lists'")
        self._lists = shared.definitions.lists | {name: [node] for name, node in own_lists.items()}
        own_rules = entries(fields.get("expansion_rules"), "'expansion_rules'")
        self._rule_texts = shared.definitions.rules | own_rules
        self._rules: dict[str, Piece] = {}
        self._open: list[str] = []
        self._labels: dict[str, str] = {}
        self.conditions = conditions_of(block)
        self.checked: list[Condition] = []

    def read(self, sentence: Node) -> Piece:
        self._place = sentence.place()
        return read_template(sentence.text("A sentence"), self._list, self._rule)

    def _rule(self, name: str) -> Piece:
        if name not in self._rules:
            body = self._rule_body(name, self._list, self._rule)
            labels = (self._labels[slot] for slot in sorted(slots_of(body) & self._labels.keys()))
            self._rules[name] = Rule("_".join([name, *labels]), body)
        return self._rules[name]

    def _rule_body(self, name: str, list_named: _Resolve, rule_named: _Resolve) -> Piece:
        if name not in self._rule_texts:
            raise Unconvertible(f"the rule <{name}> is not defined")
        if name in self._open or len(self._open) > MAX_NESTING:
            raise Unconvertible(f"the rule <{name}> holds itself, or rules nest too deep")
        node = self._rule_texts[name]
        self._shared.used.add(node)
        self._open.append(name)
        try:
            return read_template(node.text("A rule"), list_named, rule_named)
        finally:
            self._open.pop()

    def _wording(self, text: str) -> Piece:
        """The template of a list's value, which may use rules but no other list."""
        rules: dict[str, Piece] = {}

        def refuse(name: str) -> Piece:
            raise Unconvertible(f"it holds the list {{{name}}}")

        def rule(name: str) -> Piece:
            if name not in rules:
                rules[name] = self._rule_body(name, refuse, rule)
            return rules[name]

        return read_template(text, refuse, rule)

    def _list(self, reference: str) -> Piece:
        name, _, slot = reference.partition(":")
        if name.startswith("@") or slot.startswith("@"):
            self._draft.note(self._place, f"The capture {{{reference}}} is heard, then dropped.")
            name, slot = name.removeprefix("@"), DISCARDED_SLOT
        else:
            slot = self._draft.slot(slot or name, self._place)
        if name in self._lists:
            return self._defined(name, slot)
        if inline := _INLINE_RANGE.fullmatch(name):
            low, high, step = (int(number or 1) for number in inline.groups())
            definition = range_definition(low, high, step, self._place, self._draft)
            return Slot(self._draft.list(f"from_{low}_to_{high}", definition), slot)
        return self._runtime(name, slot)

    def _defined(self, name: str, slot: str) -> Piece:
        nodes = self._lists[name]
        self._shared.used.update(nodes)
        bodies = [entries(node, f"List '{name}'") for node in nodes]
        for node in nodes:
            note_other_keys(self._draft, node, ("values", "range", "wildcard"))
        if sources := tuple(body["values"] for body in bodies if "values" in body):
            if not any(source.items("'values'") for source in sources):
                return self._runtime(name, slot)
            return self._listed(name, slot, sources)
        fields = {key: node for body in bodies for key, node in body.items()}
        if "range" in fields:
            return Slot(self._draft.list(name, read_range(fields["range"], self._draft)), slot)
        if "wildcard" in fields and data_of(fields["wildcard"]):
            return Slot(self._draft.list(name, {"type": "text"}), slot)
        raise Unconvertible(f"the list {{{name}}} has no values, range or wildcard")

    def _listed(self, name: str, slot: str, sources: tuple[Node, ...]) -> Piece:
        # A long list is read and written once, however many sentences use it.
        key = name, sources, repr([condition[:-1] for condition in self.conditions])
        if key not in self._shared.splits:
            self._shared.splits[key] = self._split(name, sources)
        keys, label, kinds = self._shared.splits[key]
        self.checked += [condition for condition in self.conditions if condition.key in keys]
        if not kinds:
            raise Unconvertible(f"no value of {{{name}}} fits it")
        if label:
            self._labels[slot] = label
        return group(CHOICE, (group(SEQUENCE, [Slot(k, slot), *kinds[k]]) for k in kinds))

    def _split(self, name: str, sources: tuple[Node, ...]) -> _Split:
        if sources not in self._shared.values:
            items = (item for source in sources for item in source.items("'values'"))
            self._shared.values[sources] = read_values(items, self._wording, self._draft)
        values = self._shared.values[sources]
        keys = {key for value in values for key in value.context}
        conditions = [condition for condition in self.conditions if condition.key in keys]
        by_copies: dict[tuple[Constant, ...], list[Value]] = {}
        for value in values:
            if all(each.admits(value.context.get(each.key)) for each in conditions):
                by_copies.setdefault(self._copies(conditions, value.context), []).append(value)
        kinds = {}
        for copies, fitting in by_copies.items():
            label = _label([copy.value for copy in copies]) or _label_of(conditions)
            wanted = f"{name}_{label}" if len(fitting) < len(values) else name
            kinds[self._draft.list(wanted, values_definition(fitting))] = copies
        return _Split(keys, _label_of(conditions), kinds)

    def _copies(
        self, conditions: list[Condition], context: Mapping[str, Any]
    ) -> tuple[Constant, ...]:
        return tuple(
            Constant(self._draft.slot(condition.slot, self._place), context[condition.key])
            for condition in conditions
            if condition.slot and isinstance(context.get(condition.key), Scalar)
        )

    def _runtime(self, name: str, slot: str) -> Piece:
        """Names may come in one list, or in one for each domain, which the context then checks."""
        plain = Slot(self._runtime_list(name), slot)
        if name != NAMES or not self._shared.domains:
            return plain
        conditions = [condition for condition in self.conditions if condition.key == DOMAIN]
        self.checked += [condition for condition in conditions if not condition.slot]
        options = [
            Slot(self._runtime_list(f"{name}_{domain}"), slot)
            for domain in self._shared.domains
            if all(condition.admits(domain) for condition in conditions)
        ]
        self._labels[slot] = label = _label_of(conditions) or "any"
        return Rule(f"{label}_{slot}", group(CHOICE, [plain, *options]))

    def _runtime_list(self, name: str) -> str:
        given = self._draft.list(name, {"runtime": True})
        if given != name:
            self._draft.note(self._place, f"The runtime list '{name}' is called '{given}'.")
        return given


def _label_of(conditions: list[Condition]) -> str:
    return "_".join(
        "not_" * condition.is_excluded + (_label(condition.values) or condition.key)
        for condition in conditions
    )


def _label(values: list[Any]) -> str:
    shown = values if len(values) <= _LABELLED else [*values[: _LABELLED - 1], "etc"]
    return "_".join(map(str, shown))
