"""The front door: load a grammar or a model folder, parse messages, save."""

from __future__ import annotations

import json
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from os import PathLike
from pathlib import Path
from typing import Any

from proword.errors import ModelError
from proword.forms import Method, Result
from proword.grammar import Grammar, load_grammar, read_grammar
from proword.grammar.inputs import check_alternatives, check_text, read_context

METHODS = ("chart", "projection")
FORMAT_VERSION = 1

_MANIFEST = "proword-model.json"
_ENCODER_FOLDER = "encoder"


class Parser:
    """Turns messages into logical forms.

    `options` belong to the method. Both methods take `encoder`, a hub name or a local folder.
    """

    def __init__(self, grammar: Grammar, method: str | None = None, **options: Any) -> None:
        self.grammar = grammar
        self.method = method or METHODS[0]
        self._options = {name: value for name, value in options.items() if value is not None}
        self._method = _build_method(self.method, grammar, self._options)

    @classmethod
    def load(cls, path: str | PathLike[str], method: str | None = None, **options: Any) -> Parser:
        """Load a grammar (a file, or a folder of files) or a model folder."""
        folder = Path(path)
        if not (folder / _MANIFEST).exists():
            return cls(load_grammar(path), method, **options)
        manifest = _read_manifest(folder)
        if method in (None, manifest["method"]):
            method = manifest["method"]
            given = {name: value for name, value in options.items() if value is not None}
            options = {**manifest["options"], "encoder": str(folder / _ENCODER_FOLDER), **given}
        return cls(read_grammar(manifest["grammar"]), method, **options)

    def parse(
        self,
        text: str,
        *,
        lists: Mapping[str, Any] | None = None,
        expect: str | None = None,
        alternatives: Sequence[str] | None = None,
        now: datetime | str | None = None,
        explain: bool = False,
    ) -> Result:
        """Parse one message. Raises InputError for input that is malformed or past a limit."""
        hypotheses = [check_text(text), *check_alternatives(alternatives)]
        context = read_context(self.grammar, lists, expect, now, explain)
        return self._method.parse(hypotheses[0], context)

    def parse_many(self, texts: Iterable[str], **context: Any) -> Iterator[Result]:
        """Parse lazily, in order, with one context for all."""
        return (self.parse(text, **context) for text in texts)

    def save(self, path: str | PathLike[str]) -> None:
        """Write a model folder that loads with no network and without the grammar's files."""
        target = Path(path).resolve()
        is_taken = target.exists() and (not target.is_dir() or any(target.iterdir()))
        if is_taken and not (target / _MANIFEST).exists():
            raise ModelError(f"{path} exists and is not a Proword model.", "Choose another folder.")
        manifest = {
            "format": FORMAT_VERSION,
            "method": self.method,
            "options": {name: value for name, value in self._options.items() if name != "encoder"},
            "grammar": {
                f"{number}-{Path(file).name}": text
                for number, (file, text) in enumerate(self.grammar.sources.items(), start=1)
            },
        }
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=f".{target.name}-") as scratch:
            draft = Path(scratch, "new")
            (draft / _ENCODER_FOLDER).mkdir(parents=True)
            self._method.save_encoder(draft / _ENCODER_FOLDER)
            (draft / _MANIFEST).write_text(json.dumps(manifest, indent=1), encoding="utf-8")
            if target.exists():
                shutil.move(target, Path(scratch, "old"))
            draft.rename(target)


def _build_method(name: str, grammar: Grammar, options: Mapping[str, Any]) -> Method:
    # Imported here, so that each method pays only for its own libraries.
    if name == "chart":
        from proword.decode import ChartDecoder

        return ChartDecoder(grammar, options)
    if name == "projection":
        from proword.projection import Projection

        return Projection(grammar, options)
    raise ModelError(f"Unknown method '{name}'.", f"Choose from: {', '.join(METHODS)}.")


def _read_manifest(folder: Path) -> dict[str, Any]:
    try:
        manifest = json.loads((folder / _MANIFEST).read_text(encoding="utf-8"))
        if manifest["format"] != FORMAT_VERSION:
            raise ModelError(
                f"{folder} has model format {manifest['format']}, and this Proword reads "
                f"format {FORMAT_VERSION}.",
                "Upgrade Proword.",
            )
        return {
            "method": str(manifest["method"]),
            "options": dict(manifest["options"]),
            "grammar": {str(file): str(text) for file, text in manifest["grammar"].items()},
        }
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise ModelError(
            f"{folder / _MANIFEST} is damaged ({error}).", "Write the model again."
        ) from None
