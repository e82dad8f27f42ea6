"""The default parser's encoder: a pretrained model, run in 8 bits by ONNX Runtime."""

from __future__ import annotations

import functools
import hashlib
import logging
import os
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import numpy as np
import onnxruntime
import platformdirs
from tokenizers import Tokenizer

from proword.encoders.files import CONFIG, MODEL, TOKENIZER
from proword.encoders.word_table import Vectors, WordTable
from proword.errors import ModelError

DEFAULT_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
MAX_PIECES = 128
CACHED_VECTORS = 15_000

_EXPORT_VERSION = 3

logger = logging.getLogger(__name__)


class CompactEncoder:
    """`name` is a hub name, a folder with a Transformers model, or a folder that `save` wrote."""

    def __init__(self, name: str = DEFAULT_ENCODER) -> None:
        # A Transformers folder may hold another tool's model.onnx, whose inputs differ.
        is_converted = Path(name, MODEL).is_file() and not Path(name, CONFIG).exists()
        folder = Path(name) if is_converted else _exported(name)
        onnxruntime.disable_telemetry_events()  # On Windows, the variable is not always read.
        options = onnxruntime.SessionOptions()
        # Brief texts gain nothing from threads, and a server wants its other cores.
        options.intra_op_num_threads = 1
        options.log_severity_level = 4
        try:
            # Held in memory: Rasa deletes a model's folder once it is loaded.
            self._model = (folder / MODEL).read_bytes()
            self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
            self._table = WordTable(folder)
            self._session = onnxruntime.InferenceSession(
                self._model, options, providers=["CPUExecutionProvider"]
            )
        except Exception as error:  # No library has a narrower class.
            raise ModelError(
                f"The encoder in {folder} is damaged ({error}).", "Delete it and make it again."
            ) from None
        self._tokenizer.enable_truncation(MAX_PIECES)
        self._vector = functools.lru_cache(CACHED_VECTORS)(self._mean)

    def token_vectors(self, text: str) -> Vectors:
        """A row for each word piece, the model's special tokens included."""
        # One text at a time: 8-bit scaling would make a vector depend on the rest of its batch.
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        vectors: Vectors = self._session.run(None, {"ids": ids})[0][0]
        return vectors

    def vector(self, text: str) -> Vectors:
        """The mean of the token vectors, at unit length."""
        return self._vector(text)

    def _mean(self, text: str) -> Vectors:
        mean = self._table.vector(text)
        if mean is None:
            mean = self.token_vectors(text).sum(axis=0)
        unit: Vectors = mean / np.sqrt(mean @ mean)
        return unit

    def is_word(self, word: str) -> bool:
        """Whether the word is common enough to be in the model's vocabulary whole."""
        return len(self._tokenizer.encode(word, add_special_tokens=False).ids) == 1

    def save(self, folder: Path) -> None:
        (folder / MODEL).write_bytes(self._model)
        self._tokenizer.save(str(folder / TOKENIZER))
        self._table.save(folder)


def _exported(name: str) -> Path:
    """The cached conversion of a model, made now if this is its first use."""
    cache = Path(os.environ.get("PROWORD_CACHE") or platformdirs.user_cache_dir("proword"))
    folder = cache / "encoders" / _cache_key(name)
    if folder.is_dir():
        return folder
    logger.info("Preparing the encoder %s. This happens once.", name)
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        scratch = tempfile.TemporaryDirectory(dir=folder.parent)
    except OSError as error:
        raise ModelError(
            f"Cannot write to {cache}: {error.strerror}.", "Set PROWORD_CACHE to another folder."
        ) from None
    with scratch:
        draft = Path(scratch.name, "draft")
        draft.mkdir()
        # By its path, since `-m` would import modules from the user's working folder.
        command = [sys.executable, str(Path(__file__).with_name("export.py")), name, str(draft)]
        environment = {**os.environ, "USE_FLAX": "0", "USE_TF": "0"}
        export = subprocess.run(command, env=environment, capture_output=True, text=True)
        if export.returncode:
            reason = export.stderr.strip().rpartition("\n")[2]
            raise ModelError(
                f"Cannot load the encoder '{name}':",
                reason if export.returncode > 0 else "its conversion was killed. Free some memory.",
            )
        with suppress(OSError):  # Another process finished the same conversion first.
            draft.rename(folder)
    return folder


def _cache_key(name: str) -> str:
    """A local model is known by its files' sizes and times, so that an edit is noticed."""
    files = (
        sorted(filter(Path.is_file, Path(name).resolve().iterdir())) if Path(name).is_dir() else []
    )
    stamps = [(str(file), file.stat().st_size, file.stat().st_mtime_ns) for file in files]
    return hashlib.sha256(repr((_EXPORT_VERSION, stamps or name)).encode()).hexdigest()[:24]
