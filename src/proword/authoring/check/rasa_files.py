"""Reads as much of a Rasa project as the checks need, with its lines, and without Rasa."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from proword.grammar.document import Node
from proword.grammar.files import read_documents


@dataclass(frozen=True)
class RasaProject:
    """Each field holds the roots of YAML files. A project may have no config, or no data."""

    domain_path: Path
    domain: Sequence[Node]
    config: Sequence[Node]
    data: Sequence[Node]

    def has(self, section: str, *endings: str) -> bool:
        """Whether the config names such a class, other than Rasa's fallback."""
        names = [str(node.content) for node in below(self.config, section, "name")]
        if section == "pipeline" and self.config and not names:
            names = ["DIETClassifier"]  # Rasa fills an empty pipeline with its default one.
        return any(name.endswith(endings) and name != "FallbackClassifier" for name in names)


def find_project(grammar: Path, domain: Path | None = None) -> RasaProject | None:
    """The project of the given domain, or else the nearest one that the grammar belongs to."""
    if domain is not None:
        return _read_project(domain)
    beside = grammar.parent
    for folder in [*grammar.parents, *grammar.resolve().parents]:
        domain = next(filter(Path.exists, (folder / "domain.yml", folder / "domain")), None)
        if domain is None or domain.resolve() == grammar.resolve():
            continue
        named = below(_read(folder / "config.yml"), "pipeline", "grammar")
        paths = [(folder / str(node.content)).resolve() for node in named]
        if grammar.resolve() in paths or (folder == beside and not paths and domain.is_file()):
            return _read_project(domain)
    return None


def below(nodes: Sequence[Node], *keys: str) -> list[Node]:
    """What lies at this path of keys. A list stands for each of its items."""
    found = [item for node in nodes for item in _items(node)]
    if not keys:
        return found
    mappings = (node.merged_pairs("This") for node in found if isinstance(node.content, dict))
    return below([pairs[keys[0]][1] for pairs in mappings if keys[0] in pairs], *keys[1:])


def entries(nodes: Sequence[Node]) -> dict[str, tuple[Node, Node]]:
    """By name, the key and body of what Rasa lets one write as `name` or as `name: body`."""
    found: dict[str, tuple[Node, Node]] = {}
    for node in nodes:
        if isinstance(node.content, dict):
            found |= node.merged_pairs("This")
        else:
            found[str(node.content)] = node, node
    return found


def _items(node: Node) -> Iterator[Node]:
    if isinstance(node.content, list):
        yield from (item for child in node.content for item in _items(child))
    elif not node.is_null:
        yield node


def _read_project(domain: Path) -> RasaProject:
    roots, folder = read_documents(domain), domain.parent
    return RasaProject(domain, roots, _read(folder / "config.yml"), _read(folder / "data"))


def _read(path: Path) -> list[Node]:
    if not path.is_file() and not any(path.rglob("*.y*ml")):
        return []
    return read_documents(path)
