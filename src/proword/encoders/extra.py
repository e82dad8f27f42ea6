"""The `torch` extra, which a plain install leaves out."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from proword.errors import ModelError


@contextmanager
def torch_extra(feature: str) -> Iterator[None]:
    """Around imports of PyTorch and Transformers: says how to get them, if they are missing."""
    try:
        yield
    except ModuleNotFoundError as error:
        if error.name not in ("torch", "transformers"):
            raise
        raise ModelError(
            f"{feature} needs PyTorch and Transformers.",
            'Run pip install ".[torch]" in a clone of Proword.',
        ) from None
