"""JSON Lines of messages, with or without the forms that they should give."""

from __future__ import annotations

import json
import math
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any

from proword.errors import InputError, Location
from proword.forms import Form
from proword.grammar.inputs import CONTEXT_KEYS

_LINE_SHAPE = 'Write one object a line, such as {"text": "stop"}.'


@dataclass(frozen=True)
class Case:
    """A message with its right forms. `context` holds keywords of `Parser.parse`."""

    text: str
    logical_forms: list[Form]
    any_order: bool = False
    context: Mapping[str, Any] = field(default_factory=dict)
    line: int = 0

    def to_dict(self) -> dict[str, Any]:
        order = {"any_order": True} if self.any_order else {}
        return {"text": self.text, "logical_forms": self.logical_forms, **order, **self.context}


def read_record(line: str) -> dict[str, Any]:
    """One line's object, which has a text. Its keys may be written in any letter case."""
    try:
        # A byte-order mark lies mid-file where files were joined end to end.
        record = json.loads(line.removeprefix("\ufeff"))
    except json.JSONDecodeError as error:
        cause = f"The line is not JSON ({error.msg}, column {error.colno})."
        if line.strip() in ("[", "{"):
            cause = "This is JSON spread over several lines, not JSON Lines."
        raise InputError(cause, _LINE_SHAPE) from None
    except (ValueError, RecursionError):
        raise InputError("The line is nested too deep, or has too long a number.") from None
    if not isinstance(record, dict):
        raise InputError("The line is not a JSON object.", _LINE_SHAPE)
    record = {key.lower(): value for key, value in record.items()}
    if not isinstance(record.get("text"), str):
        raise InputError("The line has no 'text', or it is not a string.", _LINE_SHAPE)
    return record


def context_of(record: Mapping[str, Any]) -> dict[str, Any]:
    return {key: record[key] for key in CONTEXT_KEYS if key in record}


def read_text(path: str | PathLike[str]) -> str:
    """Composed, as grammar files are, so that an accent is the same however it was stored."""
    try:
        return unicodedata.normalize("NFC", Path(path).read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.", "Check the path.") from None
    except UnicodeDecodeError as error:
        place = Location(str(path), error.object.count(b"\n", 0, error.start) + 1)
        raise InputError("The file is not UTF-8 text.", "Save it as UTF-8.", place) from None


def read_cases(path: str | PathLike[str]) -> list[Case]:
    cases = []
    # Not splitlines(), which also splits at characters that a JSON string may hold.
    for number, line in enumerate(read_text(path).split("\n"), start=1):
        try:
            if line.strip():
                cases.append(_case(read_record(line), number))
        except InputError as error:
            raise InputError(error.cause, error.remedy, Location(str(path), number)) from None
    if not cases:
        raise InputError(f"{path} holds no cases.", "Write one JSON object a line.")
    return cases


def _case(record: Mapping[str, Any], line: int) -> Case:
    forms = record.get("logical_forms")
    if not isinstance(forms, list) or not all(
        isinstance(form, dict) and "intent" in form for form in forms
    ):
        raise InputError(
            "The case needs 'logical_forms': a list of objects, each with an 'intent'.",
            'Write [{"intent": "stop"}], or [] for a message that should be rejected.',
        )
    for slot, value in (pair for form in forms for pair in form.items()):
        if value is None or (isinstance(value, float) and not math.isfinite(value)):
            raise InputError(
                f"Slot '{slot}' is {json.dumps(value)}, which no form holds.",
                "Give it a value, or leave it out.",
            )
    any_order = record.get("any_order")
    if not isinstance(any_order, bool | None):
        raise InputError("'any_order' must be true or false.", "Write it without quotes.")
    return Case(record["text"], forms, bool(any_order), context_of(record), line)
