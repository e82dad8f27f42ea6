"""Proword inside Rasa: an NLU component, a data importer, a policy, and a helper for actions."""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from proword.rasa.component import ProwordParser
    from proword.rasa.importer import ProwordImporter
    from proword.rasa.policy import MultiIntentPolicy

__all__ = ["MultiIntentPolicy", "ProwordImporter", "ProwordParser"]

_MODULES = {
    "MultiIntentPolicy": "policy",
    "ProwordImporter": "importer",
    "ProwordParser": "component",
}


def __getattr__(name: str) -> object:
    # An action server imports `proword.rasa.sdk`, and need not have Rasa installed.
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_MODULES[name]}"), name)
