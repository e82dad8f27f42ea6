"""Turns a file, or a folder of files, into a checked grammar."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from os import PathLike
from pathlib import Path

from proword.errors import GrammarError
from proword.grammar.checks import check_grammar
from proword.grammar.document import Node, Position, Source, read_document, suggest
from proword.grammar.expressions import slots_in
from proword.grammar.lists import read_list
from proword.grammar.model import BUILTINS, Frame, Grammar, ValueList
from proword.grammar.templates import NAME, TemplateReader
from proword.language import available_languages

MAX_BYTES = 20_000_000

_SECTIONS = ("intents", "parts", "rules", "lists")
_Definitions = dict[str, tuple[Node, Node]]


def load_grammar(path: str | PathLike[str]) -> Grammar:
    root = Path(path)
    files = _yaml_files(root) if root.is_dir() else [root]
    if not files:
        raise GrammarError(f"{root} holds no .yml or .yaml file.", "Name a grammar or its folder.")
    sources = {}
    for file in files:
        try:
            if file.stat().st_size > MAX_BYTES:
                raise GrammarError(f"{file} is over {MAX_BYTES:,} bytes.", "Make it smaller.")
            sources[str(file)] = file.read_text(encoding="utf-8-sig")
        except OSError as error:
            raise GrammarError(
                f"Cannot read {file}: {error.strerror}.", "Check the path."
            ) from None
        except UnicodeDecodeError:
            raise GrammarError(f"{file} is not UTF-8 text.", "Save it as UTF-8.") from None
    return read_grammar(sources)


def read_grammar(sources: Mapping[str, str] | str) -> Grammar:
    """A grammar from its text, or from the texts of its files by name."""
    if isinstance(sources, str):
        sources = {"<grammar>": sources}
    documents = [
        read_document(Source(file, text)).fields("A grammar", ("language", *_SECTIONS))
        for file, text in sources.items()
    ]
    sections = _merge(documents)
    if not sections["intents"]:
        raise GrammarError(
            f"{', '.join(sources)}: the grammar has no intents.", "Add one under 'intents'."
        )
    reader = TemplateReader({name: body for name, (_, body) in sections["rules"].items()})
    for name, (key, _) in sections["rules"].items():
        reader.rule(name, Position(key, 0))
    definitions = sections["intents"] | sections["parts"]
    frames = {
        name: _frame(name, key, body, reader, sections["intents"])
        for name, (key, body) in definitions.items()
    }
    lists = {name: ValueList(name, builtin=name) for name in BUILTINS if name not in frames}
    lists |= {name: read_list(name, body) for name, (_, body) in sections["lists"].items()}
    grammar = Grammar(_language(documents), frames, lists, dict(sources))
    check_grammar(grammar, {name: key for name, (key, _) in definitions.items()})
    return grammar


def _yaml_files(folder: Path) -> list[Path]:
    return sorted(
        file
        for file in folder.rglob("*")
        if file.suffix.lower() in (".yml", ".yaml")
        and not any(part.startswith(".") for part in file.relative_to(folder).parts)
    )


def _merge(documents: list[dict[str, Node]]) -> dict[str, _Definitions]:
    sections: dict[str, _Definitions] = {section: {} for section in _SECTIONS}
    taken: dict[tuple[bool, str], Node] = {}
    for document in documents:
        for section in filter(document.__contains__, _SECTIONS):
            for key, body in document[section].pairs(f"'{section}'"):
                name = key.text("A name")
                if not NAME.fullmatch(name):
                    raise key.error(
                        f"'{name}' cannot be a name.",
                        "Start with a letter, then use letters, digits and underscores.",
                    )
                # Rules have a namespace of their own.
                first = taken.setdefault((section == "rules", name), key)
                if first is not key:
                    place = first.source.locate(first.index)
                    raise key.error(
                        f"Duplicate name '{name}': it is also defined at {place.file}:{place.line}.",
                        "Rename one. Intents, parts and lists share one namespace.",
                    )
                sections[section][name] = key, body
    return sections


def _language(documents: list[dict[str, Node]]) -> str:
    nodes = [document["language"] for document in documents if "language" in document]
    codes = [node.text("A language").lower().replace("_", "-").split("-")[0] for node in nodes]
    for node, code in zip(nodes, codes, strict=True):
        if code not in available_languages():
            raise node.error(
                f"No language pack for '{code}'.",
                f"Choose from: {', '.join(available_languages())}.",
            )
        if code != codes[0]:
            raise node.error(f"Another file sets the language to '{codes[0]}'.", "Keep one.")
    return codes[0] if codes else "en"


def _frame(
    name: str, key: Node, body: Node, reader: TemplateReader, intents: Collection[str]
) -> Frame:
    is_intent = name in intents
    what = f"{'Intent' if is_intent else 'Part'} '{name}'"
    fields = {}
    if isinstance(body.content, dict):
        own_key = "retracts" if is_intent else "join"
        fields = body.fields(what, ("sentences", "defaults", "many", own_key))
    templates = reader.templates(fields["sentences"]) if "sentences" in fields else []
    if not templates:
        raise key.error(f"{what} has no sentences.", "Add 'sentences: |' and a template below it.")
    slots = {slot.name for template in templates for slot in slots_in(template)}
    many = fields["many"].items("'many'") if "many" in fields else []
    retracts, keep = _retraction(fields.get("retracts"))
    return Frame(
        name,
        is_intent,
        tuple(templates),
        defaults=_defaults(fields["defaults"]) if "defaults" in fields else {},
        many=frozenset(_known(node, slots, f"a slot of '{name}'") for node in many),
        join=fields["join"].text("'join'") if "join" in fields else None,
        retracts=retracts,
        keep=frozenset(_known(node, intents, "an intent") for node in keep),
    )


def _retraction(node: Node | None) -> tuple[bool, list[Node]]:
    if node is None:
        return False, []
    if isinstance(node.content, str) and not node.is_null:
        return node.flag("'retracts'"), []
    fields = node.fields("'retracts'", ("keep",))
    return True, fields["keep"].items("'keep'") if fields else []


def _defaults(node: Node) -> dict[str, object]:
    for key, value in node.pairs("'defaults'"):
        if key.content == "intent":
            raise key.error("No slot may be called 'intent'.", "Rename the slot.")
        if value.is_null:
            raise key.error(f"The default of '{key.content}' is empty.", "Write 'slot: value'.")
    return node.plain() or {}


def _known(node: Node, known: Collection[str], what: str) -> str:
    name = node.text("A name")
    if name not in known:
        raise node.error(f"'{name}' is not {what}.", f"{suggest(name, known)}Correct or remove it.")
    return name
