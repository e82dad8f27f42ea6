"""YAML 1.2 read into nodes that remember where they stand, so that errors can point."""

from __future__ import annotations

import difflib
import math
import re
from bisect import bisect_right
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import yaml

from proword.collector import collector_paused
from proword.errors import GrammarError, Location
from proword.forms import Scalar

MAX_DEPTH = 20
MAX_NODES = 2_000_000
MAX_CHARACTERS = 20_000_000

_LONGEST_HINTED = 200
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_INTEGER = re.compile(r"[-+]?[0-9]{1,100}")
_PREFIXED_INTEGER = re.compile(r"0x[0-9a-fA-F]{1,80}|0o[0-7]{1,100}")
_DECIMAL = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_BOOLEANS = dict.fromkeys(("true", "True", "TRUE"), True)
_BOOLEANS |= dict.fromkeys(("false", "False", "FALSE"), False)
_NULLS = ("", "~", "null", "Null", "NULL")
_STRAY_SPACE = re.compile(r"(^ *-?|:)[\u00a0\u202f]", re.MULTILINE)
_YAML_REMEDY = (
    "Indent with spaces and close each bracket and quote. Write templates under "
    "'sentences: |', or put quotes around each."
)
_TEXT_TAGS = ("!", "tag:yaml.org,2002:str")


def typed(text: str) -> Scalar:
    """The value of unquoted text in YAML 1.2, where `no` and `on` are words.

    What JSON cannot hold, such as `.inf`, stays text.
    """
    if _INTEGER.fullmatch(text):
        return int(text)
    if _PREFIXED_INTEGER.fullmatch(text):
        return int(text, base=0)
    if _DECIMAL.fullmatch(text) and math.isfinite(float(text)):
        return float(text)
    return _BOOLEANS.get(text, text)


def suggest(name: str, known: Collection[str]) -> str:
    """A hint at the name that was probably meant, or nothing."""
    close = difflib.get_close_matches(name[:_LONGEST_HINTED].lower(), known, n=1)
    return f"Did you mean '{close[0]}'? " if close else ""


@dataclass(frozen=True)
class Source:
    file: str
    text: str

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text))]

    def locate(self, index: int) -> Location:
        line_start = self.text.rfind("\n", 0, index) + 1
        line = self.text[line_start:].partition("\n")[0].removesuffix("\r")
        return Location(
            self.file, self.text.count("\n", 0, index) + 1, index - line_start + 1, line
        )


@dataclass(slots=True, eq=False)
class Node:
    """A scalar (`content` is its text), a sequence (a list) or a mapping (a dict of pairs).

    `size`, `characters` and `height` measure it with its aliases expanded.
    """

    source: Source
    index: int
    content: str | list[Node] | dict[str, tuple[Node, Node]]
    style: str = ""
    size: int = 1
    characters: int = 0
    height: int = 0

    @property
    def is_null(self) -> bool:
        return not self.style and self.content in _NULLS

    def place(self, lines_down: int = 0) -> Location:
        """Its file and line, quickly enough to ask of every node."""
        line = bisect_right(self.source.line_starts, self.index)
        return Location(self.source.file, line + lines_down)

    def error(self, cause: str, remedy: str) -> GrammarError:
        return GrammarError(cause, remedy, self.source.locate(self.index))

    def text(self, what: str) -> str:
        if not isinstance(self.content, str):
            raise self.error(f"{what} must be text.", "Put quotes around it.")
        return self.content

    def scalar(self, what: str) -> Scalar:
        text = self.text(what)
        return text if self.style else typed(text)

    def number(self, what: str) -> float:
        value = self.scalar(what)
        if isinstance(value, str | bool):
            raise self.error(f"{what} must be a number.", "Write digits, such as 10 or 2.5.")
        return value

    def flag(self, what: str) -> bool:
        value = self.scalar(what)
        if not isinstance(value, bool):
            raise self.error(f"{what} must be true or false.", "Write true or false.")
        return value

    def items(self, what: str) -> list[Node]:
        """A sequence's items. A lone scalar is a sequence of one."""
        if isinstance(self.content, dict):
            raise self.error(f"{what} must be a list.", "Write it as [a, b].")
        if isinstance(self.content, list):
            return self.content
        return [] if self.is_null else [self]

    def pairs(self, what: str) -> list[tuple[Node, Node]]:
        if self.is_null:
            return []
        if not isinstance(self.content, dict):
            raise self.error(f"{what} must be a mapping.", "Write 'name: ...' for each entry.")
        return list(self.content.values())

    def merged_pairs(self, what: str) -> dict[str, tuple[Node, Node]]:
        """By name, with the merge key (`<<`) applied, which other tools' files may use."""
        own = {key.text("A key"): (key, value) for key, value in self.pairs(what)}
        if "<<" in own:
            _, merged = own.pop("<<")
            for base in merged.content if isinstance(merged.content, list) else [merged]:
                own = base.merged_pairs(what) | own
        return own

    def fields(self, what: str, known: Collection[str]) -> dict[str, Node]:
        """A mapping with fixed keys, which may be written in any letter case."""
        fields = {}
        for key, value in self.pairs(what):
            name = key.text("A key").lower()
            if name in fields:
                raise key.error(f"Duplicate key '{name}'.", "Merge the two, or remove one.")
            if name not in known:
                raise key.error(
                    f"Unknown key '{key.content}' in {what[0].lower()}{what[1:]}.",
                    f"{suggest(name, known)}The keys here are: {', '.join(known)}.",
                )
            fields[name] = value
        return fields

    def plain(self) -> Any:
        """The node as JSON data."""
        if isinstance(self.content, dict):
            return {name: value.plain() for name, (_, value) in self.content.items()}
        if isinstance(self.content, list):
            return [item.plain() for item in self.content]
        return None if self.is_null else self.scalar("A value")


@dataclass(frozen=True)
class Position:
    """An offset into a scalar's text."""

    node: Node
    offset: int

    def error(self, cause: str, remedy: str) -> GrammarError:
        return GrammarError(cause, remedy, self.locate())

    def locate(self) -> Location:
        # Quoting, folding and indentation add characters, so follow the text through the source.
        source, index = self.node.source, self.node.index
        if self.node.style in ("|", ">"):
            index = source.text.find("\n", index)
        found = self.node.index
        for character in "".join(self.node.text("A template")[: self.offset + 1].split()):
            index = source.text.find(character, index) + 1
            if not index:
                break
            found = index - 1
        return source.locate(found)


def read_document(source: Source) -> Node:
    if unprintable := yaml.reader.Reader.NON_PRINTABLE.search(source.text):
        raise GrammarError(
            f"YAML does not allow the character U+{ord(unprintable[0]):04X}.",
            "Remove it, and save the file as UTF-8.",
            Source(source.file, source.text.replace(unprintable[0], "?")).locate(
                unprintable.start()
            ),
        )
    # The YAML library does not count a byte-order mark in its offsets.
    source = Source(source.file, source.text.removeprefix("\ufeff"))
    try:
        with collector_paused():
            return _Composer(source, yaml.parse(source.text, Loader=_LOADER)).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(source, error) from None


def check_size(nodes: Collection[Node]) -> None:
    """Refuses documents that are too large when taken together."""
    size = characters = 0
    for node in nodes:
        size, characters = size + node.size, characters + node.characters
        if size > MAX_NODES or characters > MAX_CHARACTERS:
            raise _too_large(node)


def _too_large(node: Node) -> GrammarError:
    return node.error(
        f"This passes the limit of {MAX_NODES:,} items or {MAX_CHARACTERS:,} characters, "
        "counting each use of an alias.",
        "Make it smaller.",
    )


def _syntax_error(source: Source, error: yaml.MarkedYAMLError) -> GrammarError:
    mark, problem = error.problem_mark or error.context_mark, error.problem
    # The library notices an open bracket or quote, or a missing colon, only on a later line.
    opener = error.context_mark
    if opener and mark and opener.line < mark.line:
        if source.text[opener.index : opener.index + 1] in ("[", "{", "'", '"'):
            problem = f"this {source.text[opener.index]} is still open on line {mark.line + 1}"
            mark, problem = opener, f"{problem} ({error.problem})"
        elif "simple key" in str(error.context):
            mark = opener
    index = mark.index if mark else 0
    place = source.locate(index)
    cause, remedy = f"This is not valid YAML: {problem}.", _YAML_REMEDY
    # The library's wording does not name these causes, which are hard to see as well.
    if re.match(r" *\t", place.source_line):
        cause, remedy = "This line is indented with a tab.", "Indent with spaces."
    elif fence := re.match(r"\s*(```)", source.text):
        cause, remedy = "The file starts with a Markdown fence.", "Remove the ``` lines."
        place = source.locate(fence.start(1))
    elif space := _STRAY_SPACE.search(source.text, 0, index + len(place.source_line)):
        cause, remedy = "This is a no-break space.", "Replace it with a plain space."
        place = source.locate(space.end() - 1)
    return GrammarError(cause, remedy, place)


class _Composer:
    """Builds nodes from events, refusing duplicate keys, deep nesting and alias bombs."""

    def __init__(self, source: Source, events: Iterator[Any]) -> None:
        self._source = source
        self._events = events
        self._anchors: dict[str, Node] = {}

    def document(self) -> Node:
        root = Node(self._source, 0, "")
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and not (node := self._node(event, 0)).is_null:
                if not root.is_null:
                    raise node.error("A second YAML document starts here.", "Give it its own file.")
                root = node
        return root

    def _node(self, event: Any, depth: int) -> Node:
        node = Node(self._source, event.start_mark.index, "")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise node.error(f"Unknown alias '*{event.anchor}'.", "Put quotes around it.")
            return self._anchors[event.anchor]
        if event.tag and event.tag.startswith("!") and event.tag not in _TEXT_TAGS:
            raise node.error(f"Unknown YAML tag '{event.tag}'.", "Put quotes around the text.")
        if isinstance(event, yaml.ScalarEvent):
            node.content, node.characters = event.value, len(event.value)
            node.style = event.style or ("'" if event.tag in _TEXT_TAGS else "")
        else:
            members = self._members(node, depth)
            is_mapping = isinstance(event, yaml.MappingStartEvent)
            node.content = _mapping(members) if is_mapping else members
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _members(self, parent: Node, depth: int) -> list[Node]:
        if depth >= MAX_DEPTH:
            raise _too_deep(parent)
        members = []
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            member = self._node(event, depth + 1)
            members.append(member)
            parent.size += member.size
            parent.characters += member.characters
            if member.height >= parent.height:
                parent.height = member.height + 1
            if parent.size > MAX_NODES or parent.characters > MAX_CHARACTERS:
                raise _too_large(parent)
        if depth + parent.height > MAX_DEPTH:
            raise _too_deep(parent)
        return members


def _too_deep(node: Node) -> GrammarError:
    return node.error(f"YAML is nested over {MAX_DEPTH} deep here.", "Flatten it.")


def _mapping(members: list[Node]) -> dict[str, tuple[Node, Node]]:
    pairs: dict[str, tuple[Node, Node]] = {}
    for key, value in zip(members[::2], members[1::2], strict=True):
        name = key.text("A key")
        if name in pairs:
            first = key.source.locate(pairs[name][0].index).line
            raise key.error(
                f"Duplicate key '{name}': it is already on line {first}.",
                "Merge the two, or rename one.",
            )
        pairs[name] = key, value
    return pairs
