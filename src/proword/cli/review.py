"""Go through the least certain logged messages, and save the answers as cases."""

from __future__ import annotations

import argparse
import contextlib
import dataclasses
import json
from pathlib import Path
from typing import TYPE_CHECKING

from proword.cli.options import add_common_options, add_lists_argument, load_lists
from proword.errors import InputError

if TYPE_CHECKING:
    from proword.cases import Case
    from proword.fit.review import Question, Review
    from proword.forms import Form

_NONE, _QUIT = "/none", "/quit"
_HELP = (
    "Type a choice's number, or the sentence as the grammar has it. "
    f"Enter skips, {_NONE} says that it asks for nothing, and {_QUIT} ends."
)
_MAX_LISTED = 20


def add_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument("parser", metavar="PARSER", help="a grammar, or a model folder")
    command.add_argument("logs", metavar="LOGS", help="lines of text, or Rasa's events or store")
    command.add_argument(
        "--out", default="reviewed.jsonl", metavar="CASES", help="added to (default reviewed.jsonl)"
    )
    add_lists_argument(command)
    add_common_options(command)


def run(arguments: argparse.Namespace) -> None:
    from proword.cases import read_cases, read_text
    from proword.fit.files import left_out
    from proword.fit.logs import read_logs, shown_name
    from proword.fit.review import Review
    from proword.parser import Parser

    out = Path(arguments.out)
    cases = read_cases(out) if out.exists() and read_text(out).strip() else []
    answered = {case.text for case in cases}
    logs = [case for case in read_logs(arguments.logs) if case.text not in answered]
    parser = Parser.load(arguments.parser, encoder=arguments.encoder, threshold=arguments.threshold)
    review = Review(parser, load_lists(arguments))
    questions, unusable = review.questions(logs)
    for line in left_out(shown_name(arguments.logs), unusable, _MAX_LISTED):
        print(line)
    print(f"{len(questions)} messages to review. {_HELP}")
    with contextlib.suppress(EOFError, KeyboardInterrupt):
        for number, question in enumerate(questions, start=1):
            _show(question, f"[{number}/{len(questions)}]")
            if (forms := _ask(review, question)) is not None:
                cases.append(dataclasses.replace(question.case, logical_forms=forms))
                _append(out, cases[-1])
    print(f"\n{out} holds {len(cases)} cases." if cases else "\nNothing was saved.")
    if suggestions := review.suggestions(cases)[:_MAX_LISTED]:
        print("Spoken forms that the grammar may lack:")
        print(*(f'  "{word}" for {meant}' for word, meant in suggestions), sep="\n")


def _show(question: Question, heading: str) -> None:
    times = f" ({question.times} times)" if question.times > 1 else ""
    # Quoted, so that a logged message cannot send control codes to the terminal.
    print(f"\n{heading} {question.case.text!r}{times}")
    for number, choice in enumerate(question.choices, start=1):
        print(f"  {number}  {repr(choice.sentence)[1:-1]}")


def _ask(review: Review, question: Question) -> list[Form] | None:
    """The right forms, or None to skip."""
    numbered = {str(n): choice.forms for n, choice in enumerate(question.choices, start=1)}
    while answer := input("> ").strip():
        if answer.lower() == _QUIT:
            raise EOFError
        if answer.lower() == _NONE or answer in numbered:
            return numbered.get(answer, [])
        try:
            choice, is_certain = review.typed(answer, question)
        except InputError as error:
            print(error)
            continue
        if choice is None:
            print(f"That is no sentence of the grammar. {_HELP}")
        elif is_certain or input(f"Take it as {choice.sentence!r}? [y/N] ").lower()[:1] == "y":
            return choice.forms
    return None


def _append(out: Path, case: Case) -> None:
    """At once, so that no answer is lost however the review ends."""
    try:
        is_open_line = out.exists() and out.read_bytes()[-1:] not in (b"", b"\n")
        with out.open("a", encoding="utf-8", errors="backslashreplace") as stream:
            stream.write(
                "\n" * is_open_line + json.dumps(case.to_dict(), ensure_ascii=False) + "\n"
            )
    except OSError as error:
        raise InputError(f"Cannot write {out}: {error.strerror}.", "Give another --out.") from None
