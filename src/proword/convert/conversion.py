"""Tells what kind of files a source holds, and converts them to a grammar that loads."""

from __future__ import annotations

from os import PathLike
from pathlib import Path
from typing import NamedTuple

from proword.convert.draft import Draft, Note
from proword.convert.hassil.files import is_hassil, read_layout
from proword.convert.hassil.intents import add_hassil
from proword.convert.nodes import entries, has_key
from proword.convert.rasa import add_rasa, is_rasa
from proword.errors import GrammarError, InputError, Location
from proword.grammar import Grammar, read_grammar
from proword.grammar.document import Node
from proword.grammar.files import read_documents
from proword.language import available_languages, language_code

_DEFAULT_LANGUAGE = "en"
_RASA_CONFIG = "config.yml"
_OLD_FORMATS = (".json", ".md", ".txt")
_SOURCES = "Name a YAML file with Rasa's 'nlu' or HassIL's 'intents', or a folder of them."


class Conversion(NamedTuple):
    """`text` is the grammar as YAML, and `files` are those that were read."""

    text: str
    grammar: Grammar
    notes: list[Note]
    files: list[str]


def convert(*sources: str | PathLike[str], language: str | None = None) -> Conversion:
    """One grammar from files or folders. `language` chooses among several, or names the one."""
    paths = [_data_of_project(Path(source)) for source in sources]
    documents = [d for path in paths for d in read_layout(path, language) or read_documents(path)]
    rasa = list(filter(is_rasa, documents))
    hassil = [] if rasa else _in_language(list(filter(is_hassil, documents)), language)
    if not rasa and not hassil:
        named = ", ".join(map(str, paths))
        raise InputError(f"There is no Rasa NLU data or HassIL template in {named}.", _SOURCES)
    draft = _new_draft(_rasa_configs(paths) if rasa else hassil, language)
    if rasa:
        add_rasa(rasa, draft)
    else:
        add_hassil(hassil, draft)
    unread = [d.source.file for d in documents if d not in (rasa or hassil)]
    unread += [
        str(f) for path in paths if rasa for f in path.rglob("*") if f.suffix in _OLD_FORMATS
    ]
    for file in unread:
        kind = "Rasa NLU data in YAML" if rasa else "HassIL templates of this language"
        draft.note(Location(file, 1), f"This file is left out: it holds no {kind}.")
    text, files = draft.text(), [document.source.file for document in documents]
    return Conversion(text, _loaded(text, draft), sorted(draft.notes), files)


def _data_of_project(path: Path) -> Path:
    """A Rasa project's training data, without its tests and settings."""
    return path / "data" if (path / _RASA_CONFIG).is_file() and (path / "data").is_dir() else path


def _rasa_configs(paths: list[Path]) -> list[Node]:
    folders = (f.parent for path in paths for f in (path, *path.parents) if f.name == "data")
    files = [folder / _RASA_CONFIG for folder in folders if (folder / _RASA_CONFIG).is_file()]
    return read_documents(files[0]) if files else []


def _language_node(document: Node) -> Node | None:
    node = entries(document, "The file")["language"] if has_key(document, "language") else None
    return None if node is None or node.is_null else node


def _in_language(documents: list[Node], language: str | None) -> list[Node]:
    nodes = map(_language_node, documents)
    codes = [node.text("A language").lower() if node else None for node in nodes]
    found = sorted(set(filter(None, codes)))
    if len(found) < 2:
        return documents
    if language is None or language.lower() not in found:
        raise InputError(f"The files are in: {', '.join(found)}.", "Choose one with --language.")
    return [d for d, code in zip(documents, codes, strict=True) if code in (None, language.lower())]


def _new_draft(documents: list[Node], language: str | None) -> Draft:
    node = next(filter(None, map(_language_node, documents)), None)
    named = language or (node.text("A language") if node else _DEFAULT_LANGUAGE)
    code = language_code(named)
    if code in available_languages():
        return Draft(code)
    if node is None:
        known = ", ".join(available_languages())
        raise InputError(f"No language pack for '{named}'.", f"Choose from: {known}.")
    draft = Draft(_DEFAULT_LANGUAGE)
    draft.note(
        node.place(),
        f"There is no language pack for '{named}', so the grammar uses '{_DEFAULT_LANGUAGE}': "
        "this language's numbers, filler and negations will not be understood.",
    )
    return draft


def _loaded(text: str, draft: Draft) -> Grammar:
    if not any(frame.sentences and not frame.is_ignored for frame in draft.intents.values()):
        reasons = "".join(f"\n{note}" for note in sorted(draft.notes)[:10])
        raise InputError(f"No sentence could be carried over.{reasons}")
    try:
        return read_grammar(text)
    except GrammarError as error:
        raise InputError(f"The grammar would not load. {error.cause}", error.remedy) from None
