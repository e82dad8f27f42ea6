"""Reads another tool's YAML as that tool would, keeping each thing's place in its file."""

from __future__ import annotations

import functools
import re
from bisect import bisect_right
from collections.abc import Collection
from pathlib import Path

from proword.convert.draft import Draft
from proword.errors import Location
from proword.grammar.document import Node, Source, read_document
from proword.grammar.files import read_sources


def read_documents(path: Path) -> list[Node]:
    """Of a file, or of each YAML file in a folder."""
    return [read_document(Source(file, text)) for file, text in read_sources(path).items()]


def entries(node: Node | None, what: str) -> dict[str, Node]:
    """A mapping's values by key, with its merge key (`<<`) applied."""
    own = {key.text("A key"): value for key, value in (node.pairs(what) if node else ())}
    if (merged := own.pop("<<", None)) is not None:
        for base in merged.content if isinstance(merged.content, list) else [merged]:
            own = entries(base, what) | own
    return own


def has_key(node: Node, *keys: str) -> bool:
    return isinstance(node.content, dict) and any(key in node.content for key in keys)


def place_of(node: Node, lines_down: int = 0) -> Location:
    line = bisect_right(_line_starts(node.source), node.index)
    return Location(node.source.file, line + lines_down)


def note_other_keys(draft: Draft, node: Node, known: Collection[str]) -> None:
    for key, _ in node.pairs("This"):
        if key.content not in (*known, "<<"):
            draft.note(place_of(key), f"'{key.content}' is not carried over.")


@functools.lru_cache(maxsize=4)
def _line_starts(source: Source) -> list[int]:
    return [0, *(match.end() for match in re.finditer("\n", source.text))]
