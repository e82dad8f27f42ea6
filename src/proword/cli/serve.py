"""Serve HTTP: Rasa's /model/parse, batches, a WebSocket and a playground."""

from __future__ import annotations

import argparse
import dataclasses
import os
from typing import Any

from proword.cli.options import add_parser_arguments, count, parser_options
from proword.server.settings import Settings


def add_arguments(command: argparse.ArgumentParser) -> None:
    add_parser_arguments(command)

    def add(flag: str, description: str, **details: Any) -> None:
        default = getattr(Settings, flag.removeprefix("--"))
        text = f"{description} (default: {default})"
        command.add_argument(flag, default=default, help=text, **details)

    add("--host", "the address to listen on; any but loopback needs a token")
    add("--port", "0 takes a free one", type=_port, metavar="N")
    command.add_argument("--token", help="the secret that clients send (default: $PROWORD_TOKEN)")
    add("--workers", "processes that parse, each on one core", type=count, metavar="N")
    add("--queue", "messages that may wait before more get 503", type=count, metavar="N")
    add("--timeout", "the longest that one message may take", type=count, metavar="SECONDS")
    command.add_argument(
        "--no-reload", dest="reload", action="store_false", help="ignore changes to PARSER"
    )
    command.add_argument("--log-messages", action="store_true", help="log each message's text")


def run(arguments: argparse.Namespace) -> None:
    from proword.server.lifecycle import serve

    given: dict[str, Any] = {
        **vars(arguments),
        "path": arguments.parser,
        "token": (arguments.token or os.environ.get("PROWORD_TOKEN", "")).strip(),
        "options": parser_options(arguments),
    }
    serve(Settings(**{field.name: given[field.name] for field in dataclasses.fields(Settings)}))


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65_535:
        raise argparse.ArgumentTypeError(f"'{text}' is not a port, from 0 to 65535")
    return int(text)
