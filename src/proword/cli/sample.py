"""Write cases drawn from a grammar, as JSON Lines."""

from __future__ import annotations

import argparse
from typing import Any

from proword.cli.options import add_lists_argument, count, load_lists, print_json
from proword.errors import InputError


def add_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument("grammar", metavar="GRAMMAR", help="a file, or a folder of files")
    command.add_argument("-n", "--count", type=count, default=100, help="cases (default 100)")
    command.add_argument(
        "--intents", type=count, default=1, metavar="N", help="join one to N sentences in a case"
    )
    command.add_argument("--joiner", default="", metavar="WORDS", help="what stands between them")
    command.add_argument("--seed", type=int, default=0, help="the same seed gives the same cases")
    add_lists_argument(command)
    command.add_argument(
        "--paraphrase",
        action="append",
        default=[],
        metavar="MODEL",
        help="reword with this seq2seq model; give it twice for a round trip of translations",
    )
    command.add_argument(
        "--prompt", action="append", default=[], help="put before the text, once for each MODEL"
    )


def run(arguments: argparse.Namespace) -> None:
    from proword.evaluate.samples import sample_cases
    from proword.grammar import load_grammar

    grammar = load_grammar(arguments.grammar)
    options: dict[str, Any] = {
        name: getattr(arguments, name) for name in ("intents", "seed", "joiner")
    }
    options["lists"] = load_lists(arguments)
    if arguments.paraphrase:
        from proword.evaluate.paraphrase import Paraphraser

        options["reword"] = Paraphraser(arguments.paraphrase, arguments.prompt)
    elif arguments.prompt:
        raise InputError("--prompt has no model to go to.", "Add --paraphrase MODEL.")
    for case in sample_cases(grammar, arguments.count, **options):
        print_json(case.to_dict())
