"""The model folder: a manifest of plain JSON, and the encoder beside it."""

from __future__ import annotations

import json
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from proword.errors import ModelError

FORMAT_VERSION = 1
ENCODER_FOLDER = "encoder"

_MANIFEST = "proword-model.json"


class Manifest(NamedTuple):
    """`grammar` maps each file's name to its text."""

    method: str
    options: dict[str, Any]
    grammar: dict[str, str]


def is_model(folder: Path) -> bool:
    return (folder / _MANIFEST).exists()


def read_manifest(folder: Path) -> Manifest:
    try:
        manifest = json.loads((folder / _MANIFEST).read_bytes())
        if manifest["format"] != FORMAT_VERSION:
            raise ModelError(
                f"{folder} has model format {manifest['format']}, and this Proword reads "
                f"format {FORMAT_VERSION}.",
                "Upgrade Proword.",
            )
        grammar = {str(file): str(text) for file, text in manifest["grammar"].items()}
        return Manifest(str(manifest["method"]), dict(manifest["options"]), grammar)
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise ModelError(
            f"{folder / _MANIFEST} is damaged ({error}).", "Write the model again."
        ) from None


def check_target(target: Path) -> None:
    """Only an earlier model, and nothing that was put beside it, may be replaced."""
    if not target.exists():
        return
    names = {file.name for file in target.iterdir()} if target.is_dir() else {target.name}
    if names and not (is_model(target) and names <= {_MANIFEST, ENCODER_FOLDER}):
        raise ModelError(
            f"{target} exists and holds more than a Proword model.", "Choose another folder."
        )


def write_model(folder: Path, manifest: Manifest, save_encoder: Callable[[Path], None]) -> None:
    """The folder is written aside and then renamed, so it is never seen half written."""
    check_target(folder)
    target = folder.resolve()
    text = json.dumps({"format": FORMAT_VERSION, **manifest._asdict()}, indent=1)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=f".{target.name}-") as scratch:
            draft = Path(scratch, "new")
            (draft / ENCODER_FOLDER).mkdir(parents=True)
            save_encoder(draft / ENCODER_FOLDER)
            (draft / _MANIFEST).write_text(text, encoding="utf-8")
            if target.exists():
                target.rename(Path(scratch, "old"))
            draft.rename(target)
    except OSError as error:
        raise ModelError(
            f"Cannot write {folder}: {error.strerror}.", "Choose another folder."
        ) from None
