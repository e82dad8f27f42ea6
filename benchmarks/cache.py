"""Keeps what is slow to train between runs, with the time that training took."""

from __future__ import annotations

import hashlib
import json
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

_SETTINGS = "settings.json"
_SECONDS = "training-seconds.json"


def cached_training(
    cache: Path, name: str, key: object, train: Callable[[Path], object]
) -> tuple[Path, float]:
    """The folder that `train` filled for this key, and the processor seconds that it used."""
    folder = cache / f"{name}-{hashlib.sha256(repr(key).encode()).hexdigest()[:16]}"
    if not folder.exists():
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            draft = Path(scratch, "draft")
            draft.mkdir()
            started = time.process_time()
            train(draft)
            (draft / _SECONDS).write_text(json.dumps(time.process_time() - started))
            draft.rename(folder)
    return folder, json.loads((folder / _SECONDS).read_text())


def cached_settings(
    cache: Path, key: object, tune: Callable[[], dict[str, float]]
) -> tuple[dict[str, float], float]:
    """What `tune` chose for this key, and the processor seconds that it used."""
    folder, seconds = cached_training(
        cache, "settings", key, lambda draft: (draft / _SETTINGS).write_text(json.dumps(tune()))
    )
    return json.loads((folder / _SETTINGS).read_text()), seconds
