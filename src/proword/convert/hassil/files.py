"""Finds HassIL's files, and merges them as it does."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from proword.convert.draft import Draft
from proword.convert.nodes import entries, has_key, note_other_keys
from proword.errors import InputError
from proword.grammar.document import Node
from proword.grammar.files import read_documents

_KEYS = ("intents", "data", "lists", "expansion_rules", "skip_words")
_CATALOGUE = "intents.yaml"


@dataclass
class Block:
    """Sentences of one intent that share their fixed slots and context.

    `combination` is what Home Assistant's catalogue of intents says of the block's file.
    """

    intent: str
    node: Node
    heading: str = ""
    combination: dict[str, Node] = field(default_factory=dict)


@dataclass
class Definitions:
    """`lists` holds each definition of a name, as later files add to earlier ones."""

    blocks: list[Block] = field(default_factory=list)
    lists: dict[str, list[Node]] = field(default_factory=dict)
    rules: dict[str, Node] = field(default_factory=dict)
    skip_words: list[Node] = field(default_factory=list)


def is_hassil(document: Node) -> bool:
    # A Rasa domain and a grammar of ours have `intents` too.
    if has_key(document, "intents"):
        intents = entries(document, "The file")["intents"]
        bodies = entries(intents, "'intents'") if isinstance(intents.content, dict) else None
        is_empty = intents.is_null or bodies == {}
        return is_empty or any(has_key(body, "data") for body in (bodies or {}).values())
    return has_key(document, *_KEYS)


def read_layout(path: Path, language: str | None) -> list[Node] | None:
    """The documents of a language, if the path is Home Assistant's layout or in its sentences."""
    whole = path.resolve()
    own = next((f for f in (whole, *whole.parents)[:3] if f.parent.name == "sentences"), None)
    if own is not None and own.is_dir():
        root, language = own.parents[1], own.name
        common = [file for file in own.glob("_common.y*ml") if whole not in (own, file)]
        sentences = [*common, path]
    else:
        found = sorted(folder.name for folder in path.glob("sentences/[!.]*") if folder.is_dir())
        if not found:
            return None
        if language not in found and (language or len(found) > 1):
            raise InputError(
                f"{path} holds sentences in: {', '.join(found)}.", "Choose one with --language."
            )
        root, language = path, language or found[0]
        sentences = [path / "sentences" / language]
    patterns = [
        f"{kind}/{sub}*.y*ml" for sub in ("", f"{language}/") for kind in ("lists", "rules")
    ]
    shared = [file for pattern in patterns for file in sorted(root.glob(pattern))]
    return [document for each in [*shared, *sentences] for document in read_documents(each)]


def merge(documents: list[Node], draft: Draft) -> Definitions:
    merged = Definitions()
    catalogues: dict[Path, dict[str, Node]] = {}
    for document in documents:
        fields = entries(document, "The file")
        note_other_keys(draft, document, ("language", "settings", *_KEYS))
        for key, value in entries(fields.get("settings"), "'settings'").items():
            if key != "filter_with_regex" and value.plain():
                draft.note(value.place(), f"The setting '{key}' is not carried over.")
        for name, body in entries(fields.get("intents"), "'intents'").items():
            note_other_keys(draft, body, ("data",))
            data = entries(body, f"Intent '{name}'").get("data")
            merged.blocks += [Block(name, node) for node in (data.items("'data'") if data else ())]
        if "data" in fields:
            merged.blocks += _blocks_of_file(fields["data"], catalogues)
        for name, body in entries(fields.get("lists"), "'lists'").items():
            merged.lists.setdefault(name, []).append(body)
        merged.rules |= entries(fields.get("expansion_rules"), "'expansion_rules'")
        if "skip_words" in fields:
            merged.skip_words += fields["skip_words"].items("'skip_words'")
    return merged


def _blocks_of_file(data: Node, catalogues: dict[Path, dict[str, Node]]) -> Iterator[Block]:
    """Those of `sentences/LANGUAGE/INTENT/COMBINATION.yaml`."""
    file = Path(data.source.file).absolute()
    catalogue = file.parent.parent.parent.parent / _CATALOGUE
    if catalogue not in catalogues:
        is_there = catalogue.is_file()
        catalogues[catalogue] = entries(read_documents(catalogue)[0], "This") if is_there else {}
    intent = entries(catalogues[catalogue].get(file.parent.name), "An intent")
    combinations = entries(intent.get("slot_combinations"), "'slot_combinations'")
    combination = entries(combinations.get(file.stem), "A combination")
    return (Block(file.parent.name, node, file.stem, combination) for node in data.items("'data'"))
