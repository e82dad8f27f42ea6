"""Proword: brief, messy, multi-intent messages to logical forms, from a grammar alone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from proword.errors import GrammarError, InputError, ModelError, ProwordError
from proword.forms import Entity, Match, Problem, Result

if TYPE_CHECKING:
    from proword.parser import Parser

__all__ = [
    "Entity",
    "GrammarError",
    "InputError",
    "Match",
    "ModelError",
    "Parser",
    "Problem",
    "ProwordError",
    "Result",
]


def __getattr__(name: str) -> type[Parser]:
    # The parser brings NumPy and ONNX Runtime, which `--help` and action servers do not need.
    if name != "Parser":
        raise AttributeError(f"module 'proword' has no attribute {name!r}")
    from proword.parser import Parser

    return Parser
