"""Reads another tool's YAML as that tool would, and notes the keys that are left out."""

from __future__ import annotations

from collections.abc import Collection

from proword.convert.draft import Draft
from proword.grammar.document import Node


def entries(node: Node | None, what: str) -> dict[str, Node]:
    """A mapping's values by key, with its merge key (`<<`) applied."""
    return {name: value for name, (_, value) in node.merged_pairs(what).items()} if node else {}


def has_key(node: Node, *keys: str) -> bool:
    return isinstance(node.content, dict) and any(key in node.content for key in keys)


def note_other_keys(draft: Draft, node: Node, known: Collection[str]) -> None:
    for key, _ in node.pairs("This"):
        if key.content not in (*known, "<<"):
            draft.note(key.place(), f"'{key.content}' is not carried over.")
