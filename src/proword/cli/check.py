"""Find what will hurt in a grammar, and where it is at odds with its Rasa project."""

from __future__ import annotations

import argparse
import dataclasses
from collections import Counter
from pathlib import Path

from proword.cli.options import print_json
from proword.errors import GrammarError

KINDS = (
    "same-sentence",
    "same-value",
    "sound-alike",
    "mean-alike",
    "unreachable",
    "default",
    "reserved-intent",
    "domain",
)


def add_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument("grammar", metavar="GRAMMAR", type=Path, help="a file, or a folder")
    command.add_argument(
        "--domain", type=Path, help="Rasa's domain (default: that of the grammar's project)"
    )
    command.add_argument("--strict", action="store_true", help="fail on warnings too")
    command.add_argument(
        "--ignore",
        action="append",
        default=[],
        choices=KINDS,
        metavar="KIND",
        help=f"leave out findings of this kind: {', '.join(KINDS)}",
    )
    command.add_argument("--json", action="store_true", help="write each finding as a line of JSON")
    command.add_argument("--encoder", help="a hub name or a local folder")


def run(arguments: argparse.Namespace) -> None:
    from proword.authoring.check import check, find_project
    from proword.grammar import load_grammar

    if all((arguments.grammar / name).is_file() for name in ("config.yml", "domain.yml")):
        raise GrammarError(f"{arguments.grammar} is a Rasa project.", "Name its grammar.")
    grammar = load_grammar(arguments.grammar)
    is_alone = "domain" in arguments.ignore and not arguments.domain
    project = None if is_alone else find_project(arguments.grammar, arguments.domain)
    findings = check(grammar, project, arguments.encoder)
    findings = [finding for finding in findings if finding.kind not in arguments.ignore]
    for finding in findings:
        if arguments.json:
            print_json(dataclasses.asdict(finding))
        else:
            print(finding, flush=True)
    counts = Counter(finding.severity for finding in findings)
    tally = [f"{counts[name]} {name}{'s' * (counts[name] != 1)}" for name in ("error", "warning")]
    against = f" against {project.domain_path}" if project else ""
    summary = f"Checked {arguments.grammar}{against}: {', '.join(tally)}."
    if counts["error"] or (arguments.strict and counts["warning"]):
        raise GrammarError(summary)
    if not arguments.json:
        print(summary)
