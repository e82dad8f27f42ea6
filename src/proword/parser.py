"""The front door: load a grammar or a model folder, parse messages, save."""

from __future__ import annotations

import functools
import gc
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from proword.collector import collector_paused
from proword.decode.hypotheses import choose
from proword.errors import InputError, ModelError
from proword.forms import Method, Result
from proword.grammar import Grammar, load_grammar, read_grammar
from proword.grammar.inputs import check_alternatives, check_text, read_context
from proword.language import load_language
from proword.models import ENCODER_FOLDER, Manifest, is_model, read_manifest, write_model

if TYPE_CHECKING:
    from proword.decode import ChartDecoder

METHODS = ("chart", "projection")


class Parser:
    """Turns messages into logical forms.

    `options` belong to the method. Both methods take `encoder`, a hub name or a local folder.
    """

    def __init__(self, grammar: Grammar, method: str | None = None, **options: Any) -> None:
        self.grammar = grammar
        self.method = method or METHODS[0]
        self._options = {name: value for name, value in options.items() if value is not None}
        with collector_paused():
            self._method = _build_method(self.method, grammar, self._options)

    @classmethod
    def load(cls, path: str | PathLike[str], method: str | None = None, **options: Any) -> Parser:
        """Load a grammar (a file, or a folder of files) or a model folder."""
        folder = Path(path)
        if not is_model(folder):
            return cls(load_grammar(path), method, **options)
        manifest = read_manifest(folder)
        if method in (None, manifest.method):
            method = manifest.method
            given = {name: value for name, value in options.items() if value is not None}
            options = {**manifest.options, "encoder": str(folder / ENCODER_FOLDER), **given}
        return cls(read_grammar(manifest.grammar), method, **options)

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
        with collector_paused():
            context = read_context(self.grammar, lists, expect, now, explain)
            results = [self._method.parse(said, context) for said in dict.fromkeys(hypotheses)]
        if len(results) == 1:
            return results[0]
        return choose(results, load_language(self.grammar.language))

    def parse_many(
        self, texts: Iterable[str], *, workers: int = 1, **context: Any
    ) -> Iterator[Result]:
        """Parse lazily, in order, with one context for all. Several `workers` are processes."""
        from proword.workers import answer_all

        if not isinstance(workers, int) or workers < 1:
            raise InputError(f"'workers' is {workers!r}.", "Give a whole number from 1 up.")
        return answer_all(self, functools.partial(Parser.parse, **context), texts, workers)

    def warm_up(self) -> None:
        """Do now the work that would slow the first messages. It never changes a result."""
        if self.method == METHODS[0]:
            with collector_paused():
                self.decoder.warm_up()
            # Loading has made a full collection due, and it would fall on an early message.
            gc.collect()

    @property
    def decoder(self) -> ChartDecoder:
        """The default method itself, for the tools that look inside a parse."""
        from proword.decode import ChartDecoder

        if not isinstance(self._method, ChartDecoder):
            raise ModelError(f"This needs the {METHODS[0]} method, not {self.method}.")
        return self._method

    def save(self, path: str | PathLike[str]) -> None:
        """Write a model folder that loads with no network and without the grammar's files."""
        options = {name: value for name, value in self._options.items() if name != "encoder"}
        sources = {
            f"{number}-{Path(file).name}": text
            for number, (file, text) in enumerate(self.grammar.sources.items(), start=1)
        }
        write_model(Path(path), Manifest(self.method, options, sources), self._method.save_encoder)


def _build_method(name: str, grammar: Grammar, options: Mapping[str, Any]) -> Method:
    # Imported here, so that each method pays only for its own libraries.
    if name == "chart":
        from proword.decode import ChartDecoder

        return ChartDecoder(grammar, options)
    if name == "projection":
        from proword.projection import Projection

        return Projection(grammar, options)
    raise ModelError(f"Unknown method '{name}'.", f"Choose from: {', '.join(METHODS)}.")
