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
_JSON_SUFFIXES, _TABLE_SUFFIXES = (".json", ".jsonl", ".ndjson"), (".csv", ".tsv")
_HOLDS_JSON = re.compile(r'\A\s*\[\s*["{]|^[ \t]*\{\s*"', re.MULTILINE)
_BETWEEN_VALUES = re.compile(r"[\s\ufeff]*")


def read_logs(source: str) -> list[Case]:
    """Cases with no forms. A button's `/intent` payload is no one's wording, and is left out."""
    name, lowered = shown_name(source), source.lower()
    if lowered.endswith(_TABLE_SUFFIXES):
        raise InputError(f"{name} is a table.", "Save its column of messages as plain text.")
    values: Iterable[tuple[int, Any]]
    if "://" in source or lowered.endswith(_SQLITE_SUFFIXES):
        rows = _rows_at_url(source) if "://" in source else _rows_in_file(source)
        values = enumerate(map(json.loads, rows), start=1)
    elif _HOLDS_JSON.search(text := read_text(source)) or lowered.endswith(_JSON_SUFFIXES):
        values = _json_values(text, name)
    else:
        values = enumerate(text.split("\n"), start=1)
    logs = [case for case in _messages(values, name) if case.text and not is_payload(case.text)]
    if not logs:
        raise InputError(f"{name} holds no messages.", "Write one message a line.")
    return logs


def shown_name(source: str) -> str:
    """A URL may hold a password."""
    return "The tracker store" if "://" in source else source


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


def _messages(values: Iterable[tuple[int, Any]], name: str) -> Iterator[Case]:
    for line, value in values:
        record = {key.lower(): each for key, each in value.items()} if type(value) is dict else {}
        said = record.get("text", value)
        if isinstance(held := record.get("events", value), list):
            yield from _messages(((line, each) for each in held), name)
        elif "event" in record and not _is_users(record):
            continue
        elif isinstance(said, str):
            metadata = record.get("metadata")
            context = context_of({**(metadata if isinstance(metadata, dict) else {}), **record})
            yield Case(said.strip(), [], context=context, line=line)
        else:
            remedy = 'Write a message as {"text": "stop"}.'
            raise InputError("This has no 'text' that is a string.", remedy, Location(name, line))


def _is_users(event: dict[str, Any]) -> bool:
    parse_data = event.get("parse_data")
    is_clause = isinstance(parse_data, dict) and TURN_KEY in parse_data
    return event["event"] == "user" and event.get("text") is not None and not is_clause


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
