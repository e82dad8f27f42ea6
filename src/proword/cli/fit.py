"""Adapt the parser to a grammar, to logs and to corrections, and write a model folder."""

from __future__ import annotations

import argparse
from pathlib import Path

from proword.cli.options import add_common_options, add_lists_argument, count, load_lists


def add_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument("grammar", metavar="GRAMMAR", help="a file, or a folder of files")
    command.add_argument("--out", required=True, metavar="MODEL", help="the folder to write")
    command.add_argument("--examples", metavar="CASES", help="messages with their right forms")
    command.add_argument(
        "--logs", help="unlabelled messages: lines of text, or Rasa's events or store"
    )
    command.add_argument(
        "--samples", type=count, help="noisy sentences to draw if there are neither (default 3000)"
    )
    command.add_argument("--seed", type=int, default=0, help="default 0")
    command.add_argument(
        "--without",
        action="append",
        default=[],
        metavar="METHOD",
        help="switch off tagging, spans, posets, back-translation or tuning",
    )
    add_lists_argument(command)
    add_common_options(command)


def run(arguments: argparse.Namespace) -> None:
    from proword.fit import DEFAULT_SAMPLES, fit_files
    from proword.models import check_target

    check_target(Path(arguments.out))
    parser, report = fit_files(
        arguments.grammar,
        examples=arguments.examples,
        logs=arguments.logs,
        samples=arguments.samples or DEFAULT_SAMPLES,
        seed=arguments.seed,
        lists=load_lists(arguments),
        without=arguments.without,
        encoder=arguments.encoder,
        threshold=arguments.threshold,
    )
    parser.save(arguments.out)
    print(*report, f"Wrote {arguments.out}.", sep="\n")
