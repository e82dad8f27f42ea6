"""Writes the starter project."""

from __future__ import annotations

import os
from pathlib import Path

from proword.authoring.schemas import GRAMMAR_SCHEMA
from proword.errors import InputError

_STARTER = Path(__file__).with_name("starter")
# Keeps the starter's Python from passing for modules of this package.
_TEMPLATE_SUFFIX = ".template"


def write_project(folder: Path) -> list[Path]:
    """Write every file, or none if any is in the way. Gives their paths within the folder."""
    sources = {
        Path(str(file.relative_to(_STARTER)).removesuffix(_TEMPLATE_SUFFIX)): file
        for file in sorted(_STARTER.rglob("*"))
        if file.is_file()
    }
    sources[Path(GRAMMAR_SCHEMA.name)] = GRAMMAR_SCHEMA
    # A folder named `actions` would hide actions.py from Python.
    taken = [str(name) for name in [*sources, Path("actions")] if os.path.lexists(folder / name)]
    if taken:
        raise InputError(
            f"{folder} already holds {', '.join(taken)}, so nothing was written.",
            "Name a new folder.",
        )
    try:
        for name in sources:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
        for name, source in sources.items():
            with (folder / name).open("xb") as file:
                file.write(source.read_bytes())
    except OSError as error:
        raise InputError(
            f"Cannot write {error.filename}: {error.strerror}.", "Name another folder."
        ) from None
    return sorted(sources)
