"""Keeps Python's cycle collector out of work that makes many objects at once."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """Each collection would walk objects that are about to die, or that are there to stay."""
    # Whoever switches it off switches it on, or threads could leave it off between them.
    if not gc.isenabled():
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
