"""Turns a file, or a folder of files, into a checked grammar."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from os import PathLike
from pathlib import Path

from proword.grammar.checks import check_grammar
from proword.grammar.document import Node, Position, Source, check_size, read_document, suggest
from proword.grammar.expressions import slots_in
from proword.grammar.files import read_sources
from proword.grammar.lists import read_list
from proword.grammar.model import BUILTINS, Frame, Grammar, ValueList
from proword.grammar.templates import NAME, TemplateReader
from proword.language import available_languages, language_code

_SECTIONS = ("intents", "parts", "rules", "lists")
_Definitions = dict[str, tuple[Node, Node]]


def load_grammar(path: str | PathLike[str]) -> Grammar:
    return read_grammar(read_sources(Path(path)))


def read_grammar(sources: Mapping[str, str] | str) -> Grammar:
    """A grammar from its text, or from the texts of its files by name."""
    if isinstance(sources, str) or not sources:
        sources = {"<grammar>": str(sources or "")}
    roots = [read_document(Source(file, text)) for file, text in sources.items()]
    check_size(roots)
    documents = list(map(_fields, roots))
    sections = _merge(documents)
    if not sections["intents"]:
        raise roots[0].error("The grammar has no intents.", "Add one under 'intents'.")
    reader = TemplateReader({name: body for name, (_, body) in sections["rules"].items()})
    rules = [reader.rule(name, Position(key, 0)) for name, (key, _) in sections["rules"].items()]
    definitions = sections["intents"] | sections["parts"]
    frames = {
        name: _frame(name, key, body, reader, sections["intents"])
        for name, (key, body) in definitions.items()
    }
    lists = {name: ValueList(name, builtin=name) for name in BUILTINS if name not in frames}
    lists |= {name: read_list(name, body) for name, (_, body) in sections["lists"].items()}
    grammar = Grammar(_language(documents), frames, lists, dict(sources))
    check_grammar(grammar, rules, {name: key for name, (key, _) in definitions.items()})
    return grammar


def read_definitions(sources: Mapping[str, str]) -> dict[str, _Definitions]:
    """Where a grammar writes things: for each section, each name's key and body."""
    return _merge([_fields(read_document(Source(*source))) for source in sources.items()])


def _fields(root: Node) -> dict[str, Node]:
    return root.fields("A grammar", ("language", *_SECTIONS))


def _merge(documents: list[dict[str, Node]]) -> dict[str, _Definitions]:
    sections: dict[str, _Definitions] = {section: {} for section in _SECTIONS}
    taken: dict[tuple[bool, str], Node] = {}
    for document in documents:
        for section in filter(document.__contains__, _SECTIONS):
            for key, body in document[section].pairs(f"'{section}'"):
                name = _name(key)
                # Rules have a namespace of their own.
                first = taken.setdefault((section == "rules", name), key)
                if first is not key:
                    place = first.source.locate(first.index)
                    raise key.error(
                        f"Duplicate name '{name}': it is also at {place.file}:{place.line}.",
                        "Rename one. Intents, parts and lists share one namespace.",
                    )
                sections[section][name] = key, body
    return sections


def _name(key: Node) -> str:
    name = key.text("A name")
    if not NAME.fullmatch(name):
        raise key.error(
            f"'{name}' cannot be a name.",
            "Start with a letter, then use letters, digits and underscores.",
        )
    return name


def _language(documents: list[dict[str, Node]]) -> str:
    nodes = [document["language"] for document in documents if "language" in document]
    nodes = [node for node in nodes if not node.is_null]
    codes = [language_code(node.text("A language")) for node in nodes]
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
        own_keys = ("retracts", "opens", "ignore") if is_intent else ("join",)
        fields = body.fields(what, ("sentences", "defaults", "many", *own_keys))
    templates = reader.templates(fields["sentences"]) if "sentences" in fields else []
    if not templates:
        raise key.error(f"{what} has no sentences.", "Add 'sentences: |' and a template below it.")
    slots = {slot.name for template in templates for slot in slots_in(template)}
    defaults = _defaults(fields["defaults"]) if "defaults" in fields else {}
    slots.update(defaults)
    many = fields["many"].items("'many'") if "many" in fields else []
    retracts, keep = _retraction(fields.get("retracts"))
    return Frame(
        name,
        is_intent,
        tuple(templates),
        defaults=defaults,
        many=frozenset(_known(node, slots, f"a slot of '{name}'") for node in many),
        join=_separator(fields["join"]) if "join" in fields else None,
        retracts=retracts,
        keep=frozenset(_known(node, intents, "an intent") for node in keep),
        opens="opens" in fields and fields["opens"].flag("'opens'"),
        is_ignored="ignore" in fields and fields["ignore"].flag("'ignore'"),
    )


def _separator(node: Node) -> str:
    if node.is_null or not isinstance(node.scalar("'join'"), str):
        raise node.error("'join' is the text between the values.", 'Write join: "" for none.')
    return node.text("'join'")


def _retraction(node: Node | None) -> tuple[bool, list[Node]]:
    if node is None:
        return False, []
    if isinstance(node.content, str) and not node.is_null:
        return node.flag("'retracts'"), []
    fields = node.fields("'retracts'", ("keep",))
    return True, fields["keep"].items("'keep'") if fields else []


def _defaults(node: Node) -> dict[str, object]:
    for key, value in node.pairs("'defaults'"):
        if _name(key) == "intent":
            raise key.error("No slot may be called 'intent'.", "Rename the slot.")
        if value.is_null:
            raise key.error(f"The default of '{key.content}' is empty.", "Write 'slot: value'.")
    return node.plain() or {}


def _known(node: Node, known: Collection[str], what: str) -> str:
    name = node.text("A name")
    if name not in known:
        raise node.error(f"'{name}' is not {what}.", f"{suggest(name, known)}Correct or remove it.")
    return name
