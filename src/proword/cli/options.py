"""Arguments that several commands share."""

from __future__ import annotations

import argparse
import json
from typing import TYPE_CHECKING, Any

from proword.errors import InputError, Location

if TYPE_CHECKING:
    from proword.parser import Parser

# Each method checks its own options, and holds their defaults.
_COMMON_OPTIONS = {
    "encoder": (str, "a hub name or a local folder"),
    "threshold": (float, "the least confidence that is accepted, from 0 to 1"),
}
_PROJECTION_OPTIONS = {
    "search": (str, "hierarchical (default) or linear"),
    "nonterminals": (str, "average (default) or mask"),
    "multi_intent": (str, "reduction (default), meta-grammar or none"),
    "layer": (int, "the encoder's layer; 0 is its embeddings"),
    "beam": (int, "partial sentences kept at each step"),
    "continuation": (float, "the least cosine at which reduction takes a further intent"),
    "coverage": (float, "the least cosine at which reduction removes a token"),
}


def add_parser_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument("parser", metavar="PARSER", help="a grammar, or a model folder")
    command.add_argument("--method", help="chart (default), or projection: the paper's method")
    add_common_options(command)
    _add_options(command, "options of --method projection", _PROJECTION_OPTIONS)


def add_common_options(command: argparse.ArgumentParser) -> None:
    _add_options(command, "options of the parser", _COMMON_OPTIONS)


def _add_options(command: argparse.ArgumentParser, title: str, options: dict[str, Any]) -> None:
    group = command.add_argument_group(title)
    for name, (kind, description) in options.items():
        group.add_argument(f"--{name.replace('_', '-')}", type=kind, help=description)


def load_parser(arguments: argparse.Namespace) -> Parser:
    from proword.parser import Parser

    return Parser.load(arguments.parser, arguments.method, **parser_options(arguments))


def parser_options(arguments: argparse.Namespace) -> dict[str, Any]:
    return {name: getattr(arguments, name) for name in _COMMON_OPTIONS | _PROJECTION_OPTIONS}


def add_lists_argument(command: argparse.ArgumentParser) -> None:
    command.add_argument("--lists", metavar="FILE", help="a JSON file of runtime lists")


def load_lists(arguments: argparse.Namespace) -> Any:
    from proword.cases import read_text

    if arguments.lists is None:
        return None
    try:
        return json.loads(read_text(arguments.lists))
    except json.JSONDecodeError as error:
        raise InputError(
            f"The file is not JSON ({error.msg}).",
            'Write it as {"name": ["value"]}.',
            Location(arguments.lists, error.lineno),
        ) from None


def count(text: str) -> int:
    """An argument that is a whole number above 0."""
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number above 0")
    return int(text)


def print_json(value: Any) -> None:
    # Flushed, so that a program at the other end of a pipe gets each answer as it asks.
    print(json.dumps(value, ensure_ascii=False), flush=True)
