"""What a request must hold. These checks need no parser, so a refusal never waits for a worker."""

from __future__ import annotations

import enum
import json
from collections.abc import Mapping
from typing import Any

from proword.collector import collector_paused
from proword.errors import InputError
from proword.grammar.inputs import CONTEXT_KEYS, check_alternatives, check_lists, check_text

MAX_BODY_BYTES = 2_000_000
MAX_BATCH = 1_000

_OPTIONAL_KEYS = (*CONTEXT_KEYS, "explain")
_SHAPE = 'Send an object such as {"text": "stop"}.'
_TOO_DEEP = "The JSON is nested too deep, or has too long a number."
_ENCODER = json.JSONEncoder(separators=(",", ":"))


class Outcome(enum.Enum):
    """How a worker answered."""

    LOADED = "loaded"
    UNDERSTOOD = "understood"
    DECLINED = "declined"
    PAYLOAD = "payload"
    REFUSED = "refused"
    FAILED = "failed"


def encode(value: Any) -> bytes:
    """JSON on one line. It is ASCII, because UTF-8 cannot carry a lone surrogate."""
    try:
        return _ENCODER.encode(value).encode()
    except RecursionError:
        raise InputError(_TOO_DEEP) from None


def decode(body: bytes | str) -> dict[str, Any]:
    try:
        with collector_paused():
            value = json.loads(body)
    except json.JSONDecodeError as error:
        cause = f"This is not JSON ({error.msg}, line {error.lineno}, column {error.colno})."
        raise InputError(cause, _SHAPE) from None
    except UnicodeDecodeError:
        raise InputError("This is not UTF-8 text.", "Send JSON as UTF-8.") from None
    except (ValueError, RecursionError):
        raise InputError(_TOO_DEEP) from None
    return fields_of(value)


def fields_of(value: Any) -> dict[str, Any]:
    """An object's fields, whose names may be written in any letter case."""
    if not isinstance(value, dict):
        raise InputError("This is not a JSON object.", _SHAPE)
    return {key.lower(): field for key, field in value.items()}


def read_message(fields: Mapping[str, Any]) -> dict[str, Any]:
    """The arguments of `Parser.parse`. Other fields are ignored."""
    if "text" not in fields:
        raise InputError("There is no 'text'.", _SHAPE)
    message = {key: fields[key] for key in _OPTIONAL_KEYS if fields.get(key) is not None}
    message["text"] = check_text(fields["text"])
    check_alternatives(message.get("alternatives"))
    check_lists(message.get("lists"))
    return message


def read_batch(fields: Mapping[str, Any]) -> tuple[list[Any], dict[str, Any]]:
    """The messages as they were sent, and the context that they share."""
    messages = fields.get("messages")
    if not isinstance(messages, list):
        raise InputError("There is no list of 'messages'.", 'Send {"messages": ["stop", "go"]}.')
    if len(messages) > MAX_BATCH:
        raise InputError(
            f"The batch has {len(messages):,} messages, and the limit is {MAX_BATCH:,}.",
            "Send it in smaller pieces.",
        )
    if fields.get("alternatives") is not None:
        raise InputError("A batch cannot share 'alternatives'.", "Give each message its own.")
    check_lists(fields.get("lists"))
    return messages, {key: fields[key] for key in _OPTIONAL_KEYS if key in fields}
