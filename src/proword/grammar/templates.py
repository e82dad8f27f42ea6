"""Reads the template notation into expressions, pasting `<rules>` in as it goes."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from proword.errors import GrammarError
from proword.grammar.document import Node, Position, suggest, typed
from proword.grammar.expressions import (
    AnyOrder,
    Choice,
    Constant,
    Expression,
    Optional,
    Repeat,
    Sequence,
    Slot,
    Words,
    children,
)

MAX_NESTING = 40
MAX_PIECES = 1_000_000

NAME = re.compile(r"[^\W\d][\w./-]*")
_TOKEN = re.compile(
    r"(?P<words>(?:\\.|[^][(){}<>|;*+\\]+)+)|\{(?P<slot>[^{}]*)\}|<(?P<rule>[^<>]*)>|(?P<mark>.)",
    re.DOTALL,
)
_RULE_USE = re.compile(r"\\.|\{[^{}]*\}|<(?P<rule>[^<>]*)>")
_PIECE = re.compile(r"[^][(){}<>|;*+\s]+|\{[^{}]*\}|<[^<>]*>|\S")
_LINE = re.compile(r"^[ \t]*(?:-(?:[ \t]+|$))?(.*)$", re.MULTILINE)
_CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}
_ESCAPE_HINT = "To say the character itself, put a backslash before it."


class TemplateReader:
    """Reads all the templates of one grammar, which share its rules and its size limit."""

    def __init__(self, rules: Mapping[str, Node]) -> None:
        self._rules = rules
        self._gauge = _Gauge(rules)
        self._pasted: dict[str, Expression] = {}

    def templates(self, node: Node) -> list[Expression]:
        """The templates of a block, one a line, or of a YAML list."""
        self._gauge.measure(node)
        return self._read(node)

    def rule(self, name: str, position: Position) -> Expression:
        if name not in self._pasted:
            self._gauge.measure_rule(name, position)
            if not (options := self._read(self._rules[name])):
                raise self._rules[name].error(f"Rule '<{name}>' is empty.", "Give it a template.")
            self._pasted[name] = _choice(options)
        return self._pasted[name]

    def paste(self, name: str, position: Position) -> Expression:
        """A rule, at a place that uses it."""
        return self.rule(name, position)

    def _read(self, node: Node) -> list[Expression]:
        return [
            _shallow(_Template(self, item, start, end).read(), Position(item, start))
            for item, start, end in templates_in(node)
        ]


class _Extent(NamedTuple):
    pieces: int
    rule_depth: int


class _Gauge:
    """Measures templates from their text, so that a huge grammar is refused before it is built."""

    def __init__(self, rules: Mapping[str, Node]) -> None:
        self._rules = rules
        self._extents: dict[str, _Extent] = {}
        self._open_rules: list[str] = []
        self._pieces = 0
        for name, body in rules.items():
            self.measure_rule(name, Position(body, 0))

    def measure(self, node: Node) -> _Extent:
        pieces = depth = 0
        for item, start, end in templates_in(node):
            text = item.text("A template")
            written = len(_PIECE.findall(text, start, end))
            pieces += self._spend(written, Position(item, start))
            for token in _RULE_USE.finditer(text, start, end):
                if token["rule"] is not None:
                    position = Position(item, token.start())
                    rule = self.measure_rule(token["rule"].strip(), position)
                    pieces += self._spend(rule.pieces, position)
                    depth = max(depth, rule.rule_depth + 1)
        return _Extent(pieces, depth)

    def measure_rule(self, name: str, position: Position) -> _Extent:
        if name in self._extents:
            return self._extents[name]
        if name not in self._rules:
            raise position.error(
                f"Unknown rule '<{name}>'.",
                f"{suggest(name, self._rules)}Define it under 'rules', or write {{{name}}} "
                "for a list or a part.",
            )
        if name in self._open_rules:
            raise position.error(
                f"Rule '<{name}>' never ends: it is pasted into itself.",
                "Repeat with * or +, or make it a part: parts may be recursive.",
            )
        if len(self._open_rules) >= MAX_NESTING:
            raise _too_deep(position)
        self._open_rules.append(name)
        self._extents[name] = self.measure(self._rules[name])
        self._open_rules.pop()
        if self._extents[name].rule_depth >= MAX_NESTING:
            raise _too_deep(position)
        return self._extents[name]

    def _spend(self, pieces: int, position: Position) -> int:
        self._pieces += pieces
        if self._pieces > MAX_PIECES:
            raise position.error(
                f"With its rules pasted in, the grammar has over {MAX_PIECES:,} words, slots "
                "and marks.",
                "Move long alternatives into lists, and shared structure into parts.",
            )
        return pieces


def _shallow(template: Expression, position: Position) -> Expression:
    level = [template]
    for _ in range(MAX_NESTING):
        level = [child for expression in level for child in children(expression)]
        if not level:
            return template
    raise _too_deep(position)


def templates_in(node: Node) -> Iterator[tuple[Node, int, int]]:
    for item in [node] if isinstance(node.content, dict) else node.items("The templates"):
        yield from ((item, start, end) for start, end in _template_spans(item))


def _template_spans(node: Node) -> Iterator[tuple[int, int]]:
    if not isinstance(node.content, str):
        raise node.error(
            "YAML reads this as a list or a mapping, not as a template.",
            "Put quotes around it, or write the templates in a block that starts with '|'.",
        )
    if node.style == ">" and node.content.startswith("- ") and " - " in node.content:
        raise node.error("'>' joins these templates into one line.", "Write '|' in its place.")
    for line in _LINE.finditer(node.content):
        if line[1].strip() and not line[1].startswith("#"):
            yield line.span(1)


def _too_deep(position: Position) -> GrammarError:
    return position.error(f"Templates nest over {MAX_NESTING} deep here.", "Split it into parts.")


def _choice(options: list[Expression]) -> Expression:
    said = [option for option in options if option != Sequence(())]
    if not said:
        return Sequence(())
    choice = said[0] if len(said) == 1 else Choice(tuple(said))
    return choice if len(said) == len(options) else Optional(choice)


def _sequence(items: list[Expression]) -> Expression:
    flat = [part for item in items for part in (item.items if type(item) is Sequence else [item])]
    return flat[0] if len(flat) == 1 else Sequence(tuple(flat))


class _Template:
    """One template. `;` binds loosest, then `|`, then sequence."""

    def __init__(self, reader: TemplateReader, node: Node, start: int, end: int) -> None:
        self._reader = reader
        self._node = node
        self._tokens = _TOKEN.finditer(node.text("A template"), start, end)

    def read(self) -> Expression:
        # One entry for each open bracket: the bracket, and its members' options' items so far.
        stack: list[tuple[re.Match[str] | None, list[list[list[Expression]]]]] = [(None, [[[]]])]
        previous = None
        for token in self._tokens:
            if token[0].isspace():
                continue
            opener, members = stack[-1]
            items, mark = members[-1][-1], token["mark"]
            if mark is None:
                items.extend(self._leaves(token))
            elif mark in "([":
                if len(stack) > MAX_NESTING:
                    raise _too_deep(self._at(token))
                stack.append((token, [[[]]]))
            elif mark == "|":
                members[-1].append([])
            elif mark == ";":
                members.append([[]])
            elif mark in "*+":
                self._repeat_last(items, token, previous)
            elif opener and mark == _CLOSERS[opener[0]]:
                stack.pop()
                group = self._group(members)
                if group == Sequence(()):
                    raise self._at(opener).error("This group is empty.", "Fill it or remove it.")
                stack[-1][1][-1][-1].append(Optional(group) if mark == "]" else group)
            else:
                raise self._unbalanced(token, opener)
            previous = token
        opener, members = stack[-1]
        if opener:
            raise self._unbalanced(opener, None)
        template = self._group(members)
        if template == Sequence(()) and previous:
            raise self._at(previous).error("This template is empty.", "Fill it or remove it.")
        return template

    def _at(self, token: re.Match[str]) -> Position:
        return Position(self._node, token.start())

    @staticmethod
    def _group(members: list[list[list[Expression]]]) -> Expression:
        choices = [_choice([_sequence(items) for items in options]) for options in members]
        said = [choice for choice in choices if choice != Sequence(())]
        return AnyOrder(tuple(said)) if len(said) > 1 else _sequence(said)

    def _repeat_last(
        self, items: list[Expression], token: re.Match[str], previous: re.Match[str] | None
    ) -> None:
        if not items or not previous or previous["mark"] in ("*", "+"):
            raise self._at(token).error(
                f"'{token[0]}' has nothing to repeat.",
                f"Put it after a slot, a rule or a group. {_ESCAPE_HINT}",
            )
        repeated = items.pop()
        if isinstance(repeated, Words) and previous["words"]:
            before, _, last = repeated.text.rpartition(" ")
            items.extend([Words(before)] if before else [])
            repeated = Words(last)
        items.append(Repeat(repeated, required=token[0] == "+"))

    def _unbalanced(self, token: re.Match[str], opener: re.Match[str] | None) -> GrammarError:
        mark, position = token[0], self._at(token)
        if mark in _CLOSERS:
            return position.error(
                f"Unbalanced bracket: '{mark}' is never closed.",
                f"Add '{_CLOSERS[mark]}' on the same line. {_ESCAPE_HINT}",
            )
        if mark == "\\":
            return position.error("A backslash ends the template.", "Remove it.")
        if opener:
            return position.error(
                f"Unbalanced bracket: '{mark}' cannot close '{opener[0]}'.",
                f"Close it with '{_CLOSERS[opener[0]]}'.",
            )
        return position.error(
            f"Unbalanced bracket: '{mark}' closes nothing.",
            f"Remove it, or add its opening bracket. {_ESCAPE_HINT}",
        )

    def _leaves(self, token: re.Match[str]) -> list[Expression]:
        if token["words"] is not None:
            words = re.sub(r"\\(.)", r"\1", token["words"]).split()
            return [Words(" ".join(words))] if words else []
        if token["rule"] is not None:
            return [self._reader.paste(token["rule"].strip(), self._at(token))]
        return [self._slot(token["slot"], self._at(token))]

    @staticmethod
    def _slot(body: str, position: Position) -> Slot | Constant:
        head, equals, value = (part.strip() for part in body.partition("="))
        names = [name.strip() for name in head.split(":")]
        is_malformed = len(names) > (1 if equals else 2) or (equals and not value)
        if is_malformed or not all(map(NAME.fullmatch, names)):
            raise position.error(
                f"'{{{body}}}' is not a slot.", "Write {kind}, {kind:slot} or {slot=value}."
            )
        if names[-1] == "intent":
            raise position.error(
                "No slot may be called 'intent': forms keep their intent there.", "Rename the slot."
            )
        if not equals:
            return Slot(names[0], names[-1], position)
        is_quoted = len(value) > 1 and value[0] == value[-1] and value[0] in "'\""
        return Constant(head, value[1:-1] if is_quoted else typed(value), position)
