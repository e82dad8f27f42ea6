"""Write a small working Rasa project to start from."""

from __future__ import annotations

import argparse
import shlex
from pathlib import Path

_NEXT = """
Next:
  cd {folder}
  python run.py    # trains, then chats. Try: water the ferns and sow three tulips

Then make grammar.yml your own, and test it:
  proword check grammar.yml
  proword eval grammar.yml cases.jsonl"""


def add_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument("folder", metavar="DIR", help="no file in it is ever replaced")


def run(arguments: argparse.Namespace) -> None:
    from proword.authoring.project import write_project

    folder = Path(arguments.folder)
    print(f"Wrote to {folder}: {', '.join(map(str, write_project(folder)))}.")
    print(_NEXT.format(folder=shlex.quote(str(folder))))
