"""The vectors of an encoder's commonest words, worked out once and kept beside it.

One run of the encoder on a new word costs as much as the rest of a brief message's parse.
"""

from __future__ import annotations

import itertools
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from proword.encoders.files import MODEL, TOKENIZER, WORDS

Vectors = NDArray[np.float32]

_BUDGET = 500_000_000_000
"""Words times the model's bytes, so that any encoder's table takes some seconds to make."""
_MAX_THREADS = 4
_LARGEST = 127


class WordTable:
    """Empty if the folder has none."""

    def __init__(self, folder: Path) -> None:
        self._words, self._steps = np.array([], np.str_), np.zeros((0, 0), np.int8)
        if (folder / WORDS).exists():
            with np.load(folder / WORDS, allow_pickle=False) as arrays:
                self._words, self._steps = arrays["words"], arrays["steps"]
        self._rows = dict(zip(self._words.tolist(), range(len(self._steps)), strict=True))

    def vector(self, word: str) -> Vectors | None:
        """Of any length."""
        row = self._rows.get(word)
        return None if row is None else self._steps[row].astype(np.float32)

    def save(self, folder: Path) -> None:
        if self._rows:
            np.savez(folder / WORDS, words=self._words, steps=self._steps)


def write_word_table(folder: Path, vector: Callable[[str], Vectors]) -> None:
    """For the converted encoder in the folder. A vocabulary lists its commonest pieces first."""
    tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
    pieces = (tokenizer.decode([number]) for number in range(tokenizer.get_vocab_size()))
    plain = (piece for piece in pieces if piece.isalpha() and piece.islower())
    words = list(dict.fromkeys(itertools.islice(plain, _BUDGET // (folder / MODEL).stat().st_size)))

    def steps(word: str) -> NDArray[np.int8]:
        exact = vector(word)
        return np.rint(exact * (_LARGEST / np.abs(exact).max())).astype(np.int8)

    with ThreadPoolExecutor(min(_MAX_THREADS, os.cpu_count() or 1)) as threads:
        rows = list(threads.map(steps, words))
    np.savez(folder / WORDS, words=np.array(words, np.str_), steps=np.array(rows))
