"""Parse TEXT, or each line of standard input."""

from __future__ import annotations

import argparse
import contextlib
import functools
import io
import json
import os
import stat
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from proword.cli.options import (
    add_lists_argument,
    add_parser_arguments,
    count,
    load_lists,
    load_parser,
    print_json,
)
from proword.errors import ProwordError

if TYPE_CHECKING:
    from proword.parser import Parser

_LONG_FILE_BYTES = 50_000
_MOST_USUAL_WORKERS = 4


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
    command.add_argument(
        "--workers",
        type=count,
        metavar="N",
        help=f"processes (default: one a core up to {_MOST_USUAL_WORKERS} for a long file, else 1)",
    )
    add_lists_argument(command)


def run(arguments: argparse.Namespace) -> None:
    from proword.grammar.inputs import read_context
    from proword.workers import answer_all

    context = {key: getattr(arguments, key) for key in ("expect", "now", "explain")}
    context["lists"] = load_lists(arguments)
    parser = load_parser(arguments)
    # A fault in these options is reported once, and not on every line.
    read_context(parser.grammar, **context)
    show = _print_readably if sys.stdout.isatty() and not arguments.jsonl else print_json
    if arguments.text is not None:
        show(parser.parse(arguments.text, **context).to_dict())
        return
    lines = _typed_lines() if sys.stdin.isatty() else _piped_lines()
    lines = (line for line in lines if line.strip() or not arguments.jsonl)
    answer = functools.partial(_answer, context=context, is_json=arguments.jsonl)
    workers = 1 if sys.stdin.isatty() else arguments.workers or _usual_workers(parser)
    answers = answer_all(parser, answer, lines, workers)
    with _elsewhere() if workers > 1 else contextlib.nullcontext(), contextlib.closing(answers):
        for each in answers:
            show(each)


@contextlib.contextmanager
def _elsewhere() -> Iterator[None]:
    """A new Python process imports from its working folder, which may hold anyone's files."""
    if packs := os.environ.get("PROWORD_LANGUAGES"):
        os.environ["PROWORD_LANGUAGES"] = str(Path(packs).resolve())
    here = Path.cwd()
    os.chdir(sys.prefix)
    try:
        yield
    finally:
        os.chdir(here)


def _usual_workers(parser: Parser) -> int:
    """Several only for a long file: a pipe's writer may be waiting for each answer."""
    try:
        source = os.fstat(sys.stdin.fileno())
    except OSError:
        return 1
    is_long = stat.S_ISREG(source.st_mode) and source.st_size > _LONG_FILE_BYTES
    # PyTorch, under the other method, has threads of its own.
    return (
        min(_MOST_USUAL_WORKERS, os.cpu_count() or 1) if is_long and parser.method == "chart" else 1
    )


def _answer(parser: Parser, line: str, context: dict[str, Any], is_json: bool) -> dict[str, Any]:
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
        return parser.parse(record["text"], **{**context, **context_of(record)}).to_dict()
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
