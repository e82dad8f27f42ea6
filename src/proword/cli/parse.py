"""Parse TEXT, or each line of standard input."""

from __future__ import annotations

import argparse
import contextlib
import functools
import io
import json
import sys
from collections.abc import Callable, Iterator
from typing import Any

from proword.cli.options import (
    add_lists_argument,
    add_parser_arguments,
    load_lists,
    load_parser,
    print_json,
)
from proword.errors import ProwordError
from proword.forms import Result


def add_arguments(command: argparse.ArgumentParser) -> None:
    add_parser_arguments(command)
    command.add_argument("text", metavar="TEXT", nargs="?", help="one message")
    command.add_argument(
        "--jsonl",
        action="store_true",
        help='read {"text", "lists", "expect", "alternatives", "now"} lines; always write JSON',
    )
    command.add_argument("--explain", action="store_true", help="show how each result was reached")
    command.add_argument("--expect", metavar="SLOT", help="the slot being asked for")
    command.add_argument("--now", metavar="TIME", help="the present, as an ISO date and time")
    add_lists_argument(command)


def run(arguments: argparse.Namespace) -> None:
    from proword.grammar.inputs import read_context

    context = {key: getattr(arguments, key) for key in ("expect", "now", "explain")}
    context["lists"] = load_lists(arguments)
    parser = load_parser(arguments)
    # A fault in these options is reported once, and not on every line.
    read_context(parser.grammar, **context)
    parse: Callable[..., Result] = functools.partial(parser.parse, **context)
    show = _print_readably if sys.stdout.isatty() and not arguments.jsonl else print_json
    if arguments.text is not None:
        show(parse(arguments.text).to_dict())
        return
    for line in _typed_lines() if sys.stdin.isatty() else _piped_lines():
        if line.strip() or not arguments.jsonl:
            show(_answer(parse, line, arguments.jsonl))


def _answer(parse: Callable[..., Result], line: str, is_json: bool) -> dict[str, Any]:
    from proword.cases import context_of, read_record

    record = {"text": line}
    try:
        line.encode()
    except UnicodeEncodeError:
        readable = line.encode(errors="replace").decode()
        return {"text": readable, "error": "The line is not UTF-8 text. Save it as UTF-8."}
    try:
        if is_json:
            record = read_record(line)
        return parse(record["text"], **context_of(record)).to_dict()
    except ProwordError as error:
        return {"text": record["text"], "error": str(error)}
    except Exception as error:  # One message must not cost the rest of a long run.
        return {"text": record["text"], "error": f"{type(error).__name__}: {error}"}


def _piped_lines() -> Iterator[str]:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="surrogateescape", newline=None)
    return (line.removesuffix("\n") for line in sys.stdin)


def _typed_lines() -> Iterator[str]:
    with contextlib.suppress(ImportError):
        import readline  # noqa: F401 - importing it gives input() editing and history
    print("Type a message. Ctrl-D ends.", file=sys.stderr)
    with contextlib.suppress(EOFError):
        while True:
            # input() writes its prompt to standard output, which may be a file of results.
            if line := input("> " if sys.stdout.isatty() else "").strip():
                yield line
    print(file=sys.stderr)


def _print_readably(answer: dict[str, Any]) -> None:
    if "error" in answer:
        print(answer["error"])
        return
    for form, match in zip(answer["logical_forms"], answer["matches"], strict=True):
        print(f"{match['confidence']:.2f}  {match['canonical']}")
        print(f"      {json.dumps(form, ensure_ascii=False)}")
    for problem in answer["problems"]:
        slot = f" ({problem['slot']})" if "slot" in problem else ""
        said = answer["text"][problem["start"] : problem["end"]]
        print(f"  ?   {problem['kind'].replace('_', ' ')}{slot}: {said!r}")
    if not answer["logical_forms"] and not answer["problems"]:
        print("  ?   no logical form")
    for line in answer.get("explanation", ()):
        print(f"  #   {line}")
