"""Finds and reads the files of a grammar, and other YAML that people write beside it."""

from __future__ import annotations

import unicodedata
from pathlib import Path

from proword.errors import GrammarError
from proword.grammar.document import Node, Source, read_document

MAX_BYTES = 20_000_000


def read_sources(root: Path) -> dict[str, str]:
    """The text of a file, or of each YAML file in a folder, by the file's name."""
    sources, room = {}, MAX_BYTES
    try:
        for file in _yaml_files(root) if root.is_dir() else [root]:
            with file.open("rb") as stream:
                content = stream.read(room + 1)
            room -= len(content)
            if room < 0:
                raise GrammarError(
                    f"{file} takes the grammar over {MAX_BYTES:,} bytes.", "Make it smaller."
                )
            sources[str(file)] = _text(file, content)
    except OSError as error:
        raise GrammarError(
            f"Cannot read {error.filename or root}: {error.strerror}.", "Check the path."
        ) from None
    if not sources:
        raise GrammarError(f"{root} holds no .yml or .yaml file.", "Name a grammar or its folder.")
    return sources


def read_documents(root: Path) -> list[Node]:
    """Those of another tool, from a file or from each YAML file in a folder."""
    return [read_yaml(file, text) for file, text in read_sources(root).items()]


def read_yaml(file: str, text: str) -> Node:
    """A file that is not a grammar, and so gets no advice on templates."""
    try:
        return read_document(Source(file, text))
    except GrammarError as error:
        remedy = error.remedy.partition(" Write templates")[0]
        raise GrammarError(error.cause, remedy, error.location) from None


def _yaml_files(folder: Path) -> list[Path]:
    return sorted(
        file
        for file in folder.rglob("*")
        if file.suffix.lower() in (".yml", ".yaml")
        and not any(part.startswith(".") for part in file.relative_to(folder).parts)
        and not file.is_dir()
    )


def _text(file: Path, content: bytes) -> str:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode()
        raise GrammarError(
            "The file is not UTF-8 text.",
            "Save it as UTF-8.",
            Source(str(file), f"{before}?").locate(len(before)),
        ) from None
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))
