"""What sets the forms that were given apart from those that were expected."""

from __future__ import annotations

import json
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Any

from proword.evaluate.scores import Outcome
from proword.forms import form_key, same_forms

_MISTYPED = "# Only quotes, letter case, spaces or a full stop differ. Is the case mistyped?"


def differences(outcome: Outcome) -> list[str]:
    """Lines as in a diff: "-" was expected and "+" was given. Empty for a right outcome."""
    if outcome.error is not None:
        return [f"error: {outcome.error}"]
    if outcome.is_exact:
        return []
    expected, given = outcome.case.logical_forms, outcome.result.logical_forms
    missing, extra = unmatched(expected, given), unmatched(given, expected)
    if not missing and not extra:
        return [f"- order: {_show(expected)}", f"+ order: {_show(given)}"]
    lines: list[str] = []
    for form in missing:
        rival = next((other for other in extra if other["intent"] == form["intent"]), None)
        if rival is None:
            lines.append(f"- {_show(form)}")
        else:
            extra.remove(rival)
            lines += _slot_differences(str(form["intent"]), form, rival)
    lines += [f"+ {_show(form)}" for form in extra]
    is_mistyped = same_forms(_loose(expected), _loose(given), any_order=True)
    return [*lines, _MISTYPED] if is_mistyped else lines


def _loose(value: Any) -> Any:
    if isinstance(value, dict):
        return {_loose(slot): _loose(filler) for slot, filler in value.items()}
    if isinstance(value, list):
        return list(map(_loose, value))
    return unicodedata.normalize("NFKC", str(value)).casefold().strip().removesuffix(".")


def _slot_differences(path: str, expected: Any, given: Any) -> Iterator[str]:
    if isinstance(expected, dict) and isinstance(given, dict):
        for slot in expected | given:
            yield from _slot_differences(f"{path}.{slot}", expected.get(slot), given.get(slot))
        return
    if isinstance(expected, list) != isinstance(given, list) and None not in (expected, given):
        expected, given = [expected], [given]
    expected, given = _fillers(expected), _fillers(given)
    yield from (f"- {path}: {_show(filler)}" for filler in unmatched(expected, given))
    yield from (f"+ {path}: {_show(filler)}" for filler in unmatched(given, expected))


def _fillers(value: Any) -> list[Any]:
    return [] if value is None else value if isinstance(value, list) else [value]


def unmatched(items: Sequence[Any], others: Sequence[Any]) -> list[Any]:
    """The items left when each of the others takes away one that equals it."""
    keys = list(map(form_key, others))
    left = []
    for item in items:
        if (key := form_key(item)) in keys:
            keys.remove(key)
        else:
            left.append(item)
    return left


def _show(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
