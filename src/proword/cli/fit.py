"""Adapt the parser to a grammar, and write a model folder."""

from __future__ import annotations

import argparse
from pathlib import Path

from proword.cli.options import add_common_options, add_lists_argument, count, load_lists


def add_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument("grammar", metavar="GRAMMAR", help="a file, or a folder of files")
    command.add_argument("--out", required=True, metavar="MODEL", help="the folder to write")
    command.add_argument("--samples", type=count, help="noisy sentences to draw (default 3000)")
    command.add_argument("--seed", type=int, default=0, help="default 0")
    add_lists_argument(command)
    add_common_options(command)


def run(arguments: argparse.Namespace) -> None:
    from proword.fit import DEFAULT_SAMPLES, fit
    from proword.grammar import load_grammar
    from proword.models import check_target

    check_target(Path(arguments.out))
    parser, held_out, before, after = fit(
        load_grammar(arguments.grammar),
        samples=arguments.samples or DEFAULT_SAMPLES,
        seed=arguments.seed,
        lists=load_lists(arguments),
        encoder=arguments.encoder,
        threshold=arguments.threshold,
    )
    parser.save(arguments.out)
    print(f"Right on {held_out} held-out noisy samples: {before} before, {after} after.")
    print(f"Wrote {arguments.out}.")
