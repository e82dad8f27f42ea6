"""Follows a recogniser's growing transcript, and says which of its forms are settled."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from proword.forms import Form, form_key

_LASTING_KEYS = ("lists", "expect", "now")


class Transcript:
    """One connection's utterances, one after another."""

    def __init__(self) -> None:
        self._context: dict[str, Any] = {}
        self._previous: list[Form] = []
        self._settled: list[Form] = []

    def with_context(self, fields: Mapping[str, Any]) -> dict[str, Any]:
        """Context lasts until it is replaced, even by an update that is then refused."""
        self._context |= {key: fields[key] for key in _LASTING_KEYS if key in fields}
        return {**self._context, **fields}

    def advance(self, data: Mapping[str, Any], final: bool) -> dict[str, Any]:
        """The parse data of the latest transcript, with `settled`, `withdrawn` and `final`.

        A form is settled once it has outlived one update and another form has followed it. It
        stays so while the transcript holds it. A late correction may still withdraw it.
        """
        forms, matches = data["logical_forms"], data["matches"]
        last_start = max((match["start"] for match in matches), default=0)
        settled = []
        for form, match in zip(forms, matches, strict=True):
            has_lasted = _take(form, self._previous)
            is_closed = match["end"] <= last_start
            settled.append(_take(form, self._settled) or final or (has_lasted and is_closed))
        withdrawn = self._settled
        self._previous = [] if final else list(forms)
        self._settled = [form for form, keep in zip(self._previous, settled, strict=False) if keep]
        return {**data, "settled": settled, "withdrawn": withdrawn, "final": final}

    def end_utterance(self) -> None:
        self._previous, self._settled = [], []


def _take(form: Form, forms: list[Form]) -> bool:
    """Removes one equal form, if there is one."""
    key = form_key(form)
    for index, other in enumerate(forms):
        if form_key(other) == key:
            del forms[index]
            return True
    return False
