"""A process that holds one parser. It reads lines of JSON, and answers each with a line.

The first line says what to load, and the rest are messages. An answer is an `Outcome`, a space, and
JSON. The process ends when its input does, so it cannot outlive the server.
"""

from __future__ import annotations

import contextlib
import gc
import json
import logging
import os
import signal
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from proword.errors import GrammarError, ProwordError
from proword.grammar import Grammar, read_grammar
from proword.grammar.sampling import Sampler
from proword.parse_data import is_payload, plain_entities, read_payload, to_parse_data
from proword.parser import Parser
from proword.server.messages import Outcome, encode
from proword.server.refusals import describe_failure

_MAX_EXAMPLES = 100


def main() -> None:
    # Whatever a library prints must not pass for an answer.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    logging.basicConfig(format="%(message)s")
    logging.getLogger("proword").setLevel(logging.INFO)
    with contextlib.suppress(BrokenPipeError), answers:
        for outcome, content in _answers(iter(sys.stdin.buffer)):
            answers.write(b"%s %s\n" % (outcome.value.encode(), encode(content)))
            answers.flush()


def _answers(lines: Iterator[bytes]) -> Iterator[tuple[Outcome, Any]]:
    if not (first := next(lines, None)):
        return
    recipe = json.loads(first)
    try:
        parser = _load(recipe)
    except ProwordError as error:
        yield Outcome.REFUSED, str(error)
        return
    parser.warm_up()
    # A service manager signals every process at once, and the server needs us while it drains.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    # The parser stays for good, so the collector need not walk it again and again.
    gc.freeze()
    yield Outcome.LOADED, _describe(parser.grammar, recipe["path"])
    for line in lines:
        try:
            yield _answer(parser, **json.loads(line))
        except ProwordError as error:
            yield Outcome.REFUSED, str(error)
        except Exception as error:
            yield Outcome.FAILED, describe_failure(error, recipe["log_messages"])


def _load(recipe: dict[str, Any]) -> Parser:
    if recipe["sources"] is None:
        return Parser.load(recipe["path"], recipe["method"], **recipe["options"])
    return Parser(read_grammar(recipe["sources"]), recipe["method"], **recipe["options"])


def _answer(
    parser: Parser, text: str, fills_slots: bool = False, **context: Any
) -> tuple[Outcome, dict[str, Any]]:
    if is_payload(text):
        return Outcome.PAYLOAD, read_payload(text)
    result = parser.parse(text, **context)
    data = to_parse_data(result)
    if fills_slots:
        data["entities"] = plain_entities(result) + data["entities"]
    return Outcome.UNDERSTOOD if result.logical_forms else Outcome.DECLINED, data


def _describe(grammar: Grammar, path: str) -> dict[str, Any]:
    sampler = Sampler(grammar)
    examples = {}
    for intent in sampler.intents[:_MAX_EXAMPLES]:
        with contextlib.suppress(GrammarError):
            examples[intent] = sampler.sample(intent).text
    return {
        "name": Path(path).resolve().name,
        "fingerprint": grammar.fingerprint,
        "intents": [frame.name for frame in grammar.intents],
        "examples": examples,
        "runtime_lists": [name for name, values in grammar.lists.items() if values.runtime],
    }
