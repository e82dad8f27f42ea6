"""Checks a message and its context against the limits and the grammar, for every interface."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from proword.errors import InputError
from proword.forms import Context, ListValue, Scalar
from proword.grammar.document import suggest
from proword.grammar.model import Grammar, plain_value

MAX_CHARACTERS = 4_000
MAX_ALTERNATIVES = 20
MAX_RUNTIME_VALUES = 20_000
MAX_RUNTIME_SPOKEN_FORMS = 100_000
MAX_SPOKEN_CHARACTERS = 200

CONTEXT_KEYS = ("lists", "expect", "alternatives", "now")
"""The keywords of `Parser.parse` that JSON input may carry beside `text`."""

_LIST_SHAPE = 'Write {"name": ["value"]} or {"name": {"value": ["spoken form"]}}.'


def check_text(text: object) -> str:
    if not isinstance(text, str):
        raise InputError(f"A message must be text, not {type(text).__name__}.")
    if len(text) > MAX_CHARACTERS:
        raise InputError(
            f"The message has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}.",
            "Send it in shorter pieces.",
        )
    return text


def check_alternatives(alternatives: object) -> list[str]:
    if alternatives is None:
        return []
    if not isinstance(alternatives, list | tuple) or len(alternatives) > MAX_ALTERNATIVES:
        raise InputError(f"'alternatives' must be a list of at most {MAX_ALTERNATIVES} texts.")
    return [check_text(alternative) for alternative in alternatives]


def read_context(
    grammar: Grammar, lists: object, expect: object, now: object, explain: bool
) -> Context:
    if expect is not None and not (isinstance(expect, str) and len(expect) <= MAX_CHARACTERS):
        raise InputError("'expect' must be the name of a slot.")
    return Context(read_lists(grammar, lists), expect, _moment(now), explain)


def check_lists(lists: object) -> Mapping[str, Any]:
    """The checks that need no grammar. They count before anything is built, so they are quick."""
    if lists is None:
        return {}
    if not isinstance(lists, Mapping):
        raise InputError("'lists' must map each list's name to its values.", _LIST_SHAPE)
    for name, values in lists.items():
        if not isinstance(values, Mapping | list | tuple):
            raise InputError(f"Runtime list '{name}' has the wrong shape.", _LIST_SHAPE)
    if sum(map(len, lists.values())) > MAX_RUNTIME_VALUES:
        raise _too_many(f"{MAX_RUNTIME_VALUES:,} values")
    if sum(map(_count_spoken_forms, lists.values())) > MAX_RUNTIME_SPOKEN_FORMS:
        raise _too_many(f"{MAX_RUNTIME_SPOKEN_FORMS:,} spoken forms")
    return lists


def read_lists(grammar: Grammar, lists: object) -> dict[str, tuple[ListValue, ...]]:
    """Runtime lists as callers write them, in one shape."""
    given = check_lists(lists)
    for name in given:
        if name not in grammar.lists or not grammar.lists[name].runtime:
            runtime = [known for known, value_list in grammar.lists.items() if value_list.runtime]
            raise InputError(
                f"'{name}' is not a runtime list of this grammar.",
                f"{suggest(str(name), runtime)}Declare it with 'runtime: true', or leave it out.",
            )
    return {name: _values(name, values) for name, values in given.items()}


def _count_spoken_forms(values: Any) -> int:
    if not isinstance(values, Mapping):
        return len(values)
    return sum(len(said) or 1 if isinstance(said, (list, tuple)) else 1 for said in values.values())


def _too_many(limit: str) -> InputError:
    return InputError(
        f"Runtime lists hold at most {limit} in all.",
        "Put values that do not change in the grammar.",
    )


def _values(name: str, values: Any) -> tuple[ListValue, ...]:
    pairs = values.items() if isinstance(values, Mapping) else ((value, ()) for value in values)
    return tuple(_value(name, value, spoken) for value, spoken in pairs)


def _value(name: str, value: object, spoken: object) -> ListValue:
    forms = (spoken,) if isinstance(spoken, str) else () if spoken is None else spoken
    if (
        not isinstance(value, Scalar)
        or (isinstance(value, float) and not math.isfinite(value))
        or not isinstance(forms, list | tuple)
        or not all(isinstance(form, str) for form in forms)
    ):
        raise InputError(f"Runtime list '{name}' has the wrong shape.", _LIST_SHAPE)
    entry = ListValue(value, tuple(forms)) if forms else plain_value(value)
    if max(map(len, entry.spoken)) > MAX_SPOKEN_CHARACTERS:
        raise InputError(
            f"Runtime list '{name}' has a spoken form of over {MAX_SPOKEN_CHARACTERS} characters.",
            "Shorten it.",
        )
    return entry


def _moment(now: object) -> datetime | None:
    if now is None or isinstance(now, datetime):
        return now
    # Before Python 3.11, fromisoformat takes no "Z", no "+0100" and few fractions of a second.
    text = re.sub(r"(?<=:\d\d)[.,]\d+", "", str(now).strip().upper())
    text = re.sub(r"([-+]\d\d)(\d\d)$", r"\1:\2", text.replace("Z", "+00:00"))
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        raise InputError(
            "'now' is not an ISO date and time.", "Write it as 2030-01-31T09:00:00+01:00."
        ) from None
