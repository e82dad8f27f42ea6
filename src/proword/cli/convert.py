"""Turn Rasa NLU data or HassIL templates into a grammar."""

from __future__ import annotations

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from proword.errors import InputError

if TYPE_CHECKING:
    from proword.convert import Conversion, Note

_SHOWN_ALIKE = 3


def add_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument("sources", nargs="+", metavar="SOURCE", help="a YAML file, or a folder")
    command.add_argument("--out", metavar="FILE", help="the grammar (default: standard output)")
    command.add_argument("--force", action="store_true", help="replace FILE if it exists")
    command.add_argument("--language", metavar="CODE", help="default: the one that SOURCE names")
    command.add_argument(
        "--all-notes", action="store_true", help="list every place of a note that repeats"
    )


def run(arguments: argparse.Namespace) -> None:
    from proword.convert import convert

    conversion = convert(*arguments.sources, language=arguments.language)
    if arguments.out is None:
        sys.stdout.write(conversion.text)
    else:
        _save(conversion, Path(arguments.out), arguments.force)
    notes = conversion.notes
    for line in map(str, notes) if arguments.all_notes else _folded(notes):
        print(line, file=sys.stderr)
    intents, lists = conversion.grammar.intents, conversion.grammar.lists
    if runtime := sorted(name for name in lists if lists[name].runtime):
        print(f"Give these runtime lists with each message: {', '.join(runtime)}.", file=sys.stderr)
    sentences = sum(len(intent.templates) for intent in intents)
    counts = f"intents: {len(intents):,}, sentences: {sentences:,}, notes: {len(notes):,}"
    print(f"Wrote {arguments.out or 'the grammar'} ({counts}).", file=sys.stderr)


def _save(conversion: Conversion, out: Path, may_replace: bool) -> None:
    if out.exists() and any(map(out.samefile, conversion.files)):
        raise InputError(f"{out} is among the files that were read.", "Choose another --out.")
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        with out.open("w" if may_replace else "x", encoding="utf-8") as stream:
            stream.write(conversion.text)
    except OSError as error:
        if out.is_file() and not may_replace:
            raise InputError(f"{out} exists.", "Choose another --out, or add --force.") from None
        raise InputError(f"Cannot write {out}: {error.strerror}.", "Check the path.") from None


def _folded(notes: list[Note]) -> Iterator[str]:
    seen: Counter[str] = Counter()
    for note in notes:
        seen[note.message] += 1
        if seen[note.message] <= _SHOWN_ALIKE:
            yield str(note)
    for message, count in seen.items():
        if count > _SHOWN_ALIKE:
            yield f"In {count - _SHOWN_ALIKE:,} more places (--all-notes lists them): {message}"
