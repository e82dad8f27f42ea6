"""The `proword` command. Each command's module loads its libraries only when it runs."""

from __future__ import annotations

import argparse
import importlib
import io
import logging
import os
import sys
import warnings
from collections.abc import Sequence

from proword.errors import ProwordError

_COMMANDS = {
    "init": "init",
    "import": "convert",
    "check": "check",
    "parse": "parse",
    "eval": "evaluate",
    "fit": "fit",
    "review": "review",
    "serve": "serve",
    "sample": "sample",
    "schema": "schema",
}
"""Each command's module in this package."""
_QUIET_LIBRARIES = {
    "HF_HUB_DISABLE_PROGRESS_BARS": "1",
    "HF_HUB_VERBOSITY": "error",
    "TOKENIZERS_PARALLELISM": "false",
    "TRANSFORMERS_VERBOSITY": "error",
    "USE_FLAX": "0",
    "USE_TF": "0",
}
# What a shell reports for a program that the signal ended.
_INTERRUPTED, _PIPE_CLOSED = 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _read_arguments(sys.argv[1:] if argv is None else list(argv))
    prepare_output()
    try:
        arguments.run(arguments)
        sys.stdout.flush()
    except ProwordError as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:
        # Python flushes once more at exit, and would report the closed pipe then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception as error:
        if os.environ.get("PROWORD_DEBUG"):
            raise
        print(f"{type(error).__name__}: {error} (PROWORD_DEBUG=1 shows where.)", file=sys.stderr)
        return 1
    return 0


def prepare_output() -> None:
    """Results as UTF-8, our progress on standard error, and no noise from libraries."""
    for name, value in _QUIET_LIBRARIES.items():
        os.environ.setdefault(name, value)
    if not sys.warnoptions:
        warnings.simplefilter("ignore")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A lone surrogate then comes out as its JSON escape.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    logger = logging.getLogger("proword")
    logger.setLevel(logging.INFO)
    logger.handlers = [logging.StreamHandler()]
    logger.propagate = False


def _read_arguments(argv: list[str]) -> argparse.Namespace:
    root = argparse.ArgumentParser(
        prog="proword",
        description="Turn brief, messy, multi-intent messages into logical forms.",
    )
    commands = root.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, module_name in _COMMANDS.items():
        module = importlib.import_module(f"{__name__}.{module_name}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    if argv and argv[0] in _COMMANDS:
        # Only this way may an option stand between two positional arguments.
        return commands.choices[argv[0]].parse_intermixed_args(argv[1:])
    return root.parse_args(argv)
