"""Where a grammar's definitions are written, which the loaded grammar does not keep."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from proword.errors import Location
from proword.grammar import Grammar
from proword.grammar.document import Node, Position
from proword.grammar.expressions import Expression
from proword.grammar.lists import value_nodes
from proword.grammar.loader import read_definitions
from proword.grammar.templates import TemplateReader, templates_in


class Outline:
    """`names` holds the key of each intent, part and list, and `rules` that of each rule."""

    def __init__(self, grammar: Grammar) -> None:
        sections = read_definitions(grammar.sources)
        named = sections["intents"] | sections["parts"] | sections["lists"]
        self.names = {name: key for name, (key, _) in named.items()}
        self.rules = {name: key for name, (key, _) in sections["rules"].items()}
        self._bodies = {name: body for name, (_, body) in named.items()}
        self._rule_bodies = {name: body for name, (_, body) in sections["rules"].items()}

    def place(self, name: str) -> Location:
        return self.names[name].place()

    def field(self, name: str, key: str) -> Node:
        pairs = self._bodies[name].pairs(name)
        return next(value for written, value in pairs if written.text(key).lower() == key)

    def sentence(self, frame: str, index: int) -> Location:
        item, start, _ = list(templates_in(self.field(frame, "sentences")))[index]
        return Position(item, start).locate()

    def values(self, name: str) -> list[Node]:
        return [value for value, _ in value_nodes(self.field(name, "values"))]

    def rules_used_by(self, frames: Iterable[str]) -> set[str]:
        reader = _RuleCounter(self._rule_bodies)
        for frame in frames:
            reader.templates(self.field(frame, "sentences"))
        return reader.used


class _RuleCounter(TemplateReader):
    def __init__(self, rules: Mapping[str, Node]) -> None:
        super().__init__(rules)
        self.used: set[str] = set()

    def paste(self, name: str, position: Position) -> Expression:
        self.used.add(name)
        return super().paste(name, position)
