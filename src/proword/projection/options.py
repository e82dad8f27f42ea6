"""Which of the paper's variants to run, and with what settings."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields
from os import PathLike, fspath
from typing import Any

from proword.errors import ModelError
from proword.grammar.document import suggest

_CHOICES = {
    "search": ("hierarchical", "linear"),
    "nonterminals": ("average", "mask"),
    "multi_intent": ("reduction", "meta-grammar", "none"),
}
_WHOLE_NUMBERS = {"layer": (0, 100), "beam": (1, 1000)}
_COSINES = ("threshold", "continuation", "coverage")


@dataclass(frozen=True)
class Options:
    """The defaults are the paper's best variant.

    Three are least cosines: `threshold` for the first projection to be accepted, `continuation`
    for each later one, and `coverage` for a word of the message to count as said by a projection.
    """

    encoder: str = "google-bert/bert-base-uncased"
    layer: int = 1
    search: str = "hierarchical"
    beam: int = 10
    nonterminals: str = "average"
    multi_intent: str = "reduction"
    threshold: float = 0.6
    continuation: float = 0.7
    coverage: float = 0.5


def read_options(given: Mapping[str, Any]) -> Options:
    known = [field.name for field in fields(Options)]
    for name, value in given.items():
        if name not in known:
            raise ModelError(
                f"The projection method has no option '{name}'.",
                f"{suggest(name, known)}Its options are: {', '.join(known)}.",
            )
        if wanted := _fault(name, value):
            raise ModelError(f"Option '{name}' cannot be {value!r}.", f"Give {wanted}.")
    options = Options(**{**given, "encoder": fspath(given.get("encoder", Options.encoder))})
    if options.search == "linear" and options.multi_intent == "meta-grammar":
        raise ModelError(
            "Linear projection cannot list the meta-grammar, which is infinite.",
            "Use hierarchical search, or reduction.",
        )
    return options


def _fault(name: str, value: Any) -> str | None:
    """What the option should be, if it is not that."""
    if name in _CHOICES:
        return None if value in _CHOICES[name] else f"one of: {', '.join(_CHOICES[name])}"
    if name in _WHOLE_NUMBERS:
        low, high = _WHOLE_NUMBERS[name]
        is_valid = type(value) is int and low <= value <= high
        return None if is_valid else f"a whole number from {low} to {high}"
    if name in _COSINES:
        is_valid = isinstance(value, int | float) and 0 <= value <= 1
        return None if is_valid else "a number from 0 to 1"
    return None if isinstance(value, str | PathLike) else "a hub name or a folder"
