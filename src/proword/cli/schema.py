"""Print the JSON Schema of a grammar's logical forms, or that of grammar files for an editor."""

from __future__ import annotations

import argparse
import json

from proword.errors import InputError


def add_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument("grammar", metavar="GRAMMAR", nargs="?", help="a file, or a folder")
    command.add_argument("--editor", action="store_true", help="the schema of grammar files")


def run(arguments: argparse.Namespace) -> None:
    from proword.authoring.schemas import GRAMMAR_SCHEMA, forms_schema
    from proword.grammar import load_grammar

    if arguments.editor == (arguments.grammar is not None):
        raise InputError("Give either a GRAMMAR or --editor.")
    if arguments.editor:
        print(GRAMMAR_SCHEMA.read_text(encoding="utf-8"), end="")
    else:
        schema = forms_schema(load_grammar(arguments.grammar))
        print(json.dumps(schema, ensure_ascii=False, indent=2))
