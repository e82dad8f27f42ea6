"""Finds a pretrained model's files: in a folder, in the hub's cache, or on the hub."""

from __future__ import annotations

from pathlib import Path

import huggingface_hub
from huggingface_hub.errors import HFValidationError, RepositoryNotFoundError

from proword.encoders.files import CONFIG

_PATIENCE_SECONDS = 10


def fetch(name: str, *files: str) -> Path:
    """A folder with the model's config, and those of `files` that it has. Raises OSError."""
    folder = Path(name) if Path(name).is_dir() else _download(name, [CONFIG, *files])
    if not (folder / CONFIG).is_file():
        raise OSError(f"it holds no {CONFIG}")
    return folder


def _download(name: str, files: list[str]) -> Path:
    try:
        cached = [huggingface_hub.try_to_load_from_cache(name, file) for file in files]
        # The cache also knows of files that a model lacks. None is one that it never asked for.
        if isinstance(cached[0], str) and None not in cached:
            return Path(cached[0]).parent
        # One question, asked once: with no network, each download would be retried for minutes.
        huggingface_hub.model_info(name, timeout=_PATIENCE_SECONDS)
    except HFValidationError:
        raise OSError("there is no such folder") from None
    except RepositoryNotFoundError:
        raise OSError("there is no such folder, and the hub offers no such model") from None
    except Exception as error:  # The hub's HTTP library, and so its errors, vary by version.
        raise OSError(
            f"there is no such folder, and asking the hub failed ({type(error).__name__})"
        ) from None
    return Path(huggingface_hub.snapshot_download(name, allow_patterns=files))
