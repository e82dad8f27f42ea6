"""Reads logged messages: lines of text, Rasa's trackers and events as JSON, or its SQL store."""

from __future__ import annotations

import json
import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from proword.cases import Case, context_of, read_text
from proword.errors import InputError, Location
from proword.parse_data import TURN_KEY, is_payload

_QUERY = "SELECT data FROM events WHERE type_name = 'user' ORDER BY id"
_SQLITE_SUFFIXES = (".db", ".sqlite", ".sqlite3")
_OPENS_JSON = re.compile(r"\s*(\[\s*)?\{")
_BETWEEN_VALUES = re.compile(r"[\s\ufeff]*")


def read_logs(source: str) -> list[Case]:
    """Cases with no forms. A button's `/intent` payload is no one's wording, and is left out."""
    if "://" in source:
        logs = list(_messages(enumerate(map(json.loads, _rows_at_url(source)), start=1)))
    elif source.lower().endswith(_SQLITE_SUFFIXES):
        logs = list(_messages(enumerate(map(json.loads, _rows_in_file(source)), start=1)))
    elif _OPENS_JSON.match(text := read_text(source)):
        logs = list(_messages(_json_values(text, source)))
    else:
        logs = [Case(said.strip(), [], line=n) for n, said in enumerate(text.split("\n"), start=1)]
    logs = [case for case in logs if case.text.strip() and not is_payload(case.text)]
    if not logs:
        name = "The tracker store" if "://" in source else source
        raise InputError(f"{name} holds no messages.", "Write one message a line.")
    return logs


def _json_values(text: str, file: str) -> Iterator[tuple[int, Any]]:
    """One document, or several in a row as in JSON Lines."""
    decoder, reached, line = json.JSONDecoder(), 0, 1
    while (gap := _BETWEEN_VALUES.match(text, reached)) and gap.end() < len(text):
        line += gap[0].count("\n")
        try:
            value, reached = decoder.raw_decode(text, gap.end())
        except (ValueError, RecursionError) as error:
            raise InputError(
                f"This is not JSON ({getattr(error, 'msg', 'it is nested too deep')}).",
                "Mend it, or write one message a line as plain text.",
                Location(file, getattr(error, "lineno", line)),
            ) from None
        yield line, value
        line += text.count("\n", gap.end(), reached)


def _messages(values: Iterable[tuple[int, Any]]) -> Iterator[Case]:
    for line, value in values:
        record = {key.lower(): each for key, each in value.items()} if type(value) is dict else {}
        if isinstance(held := record.get("events", value), list):
            yield from _messages((line, each) for each in held)
        elif _is_message(record):
            metadata = record.get("metadata")
            context = context_of({**(metadata if isinstance(metadata, dict) else {}), **record})
            yield Case(record["text"], [], context=context, line=line)


def _is_message(record: dict[str, Any]) -> bool:
    parse_data = record.get("parse_data")
    is_clause = isinstance(parse_data, dict) and TURN_KEY in parse_data
    return (
        record.get("event", "user") == "user"
        and isinstance(record.get("text"), str)
        and not is_clause
    )


def _rows_in_file(path: str) -> list[str]:
    try:
        with closing(
            sqlite3.connect(f"{Path(path).resolve().as_uri()}?mode=ro", uri=True)
        ) as store:
            return [data for (data,) in store.execute(_QUERY)]
    except sqlite3.Error as error:
        raise InputError(
            f"Cannot read {path} as a tracker store: {error}.", "Name the `db` of endpoints.yml."
        ) from None


def _rows_at_url(url: str) -> list[str]:
    try:
        import sqlalchemy

        with sqlalchemy.create_engine(url).connect() as store:
            return [data for (data,) in store.execute(sqlalchemy.text(_QUERY))]
    except Exception as error:  # Only its kind is told, as its text may hold the password.
        raise InputError(
            f"Cannot read the tracker store ({type(error).__name__}).",
            "Check the URL, and that the rasa extra is installed.",
        ) from None
