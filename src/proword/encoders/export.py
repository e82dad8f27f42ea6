"""Converts a pretrained encoder to 8-bit ONNX, as a process of its own.

So a server never holds the full-size weights, the hub's client or PyTorch.
"""

from __future__ import annotations

import json
import logging
import sys
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

from safetensors import safe_open
from tokenizers import Tokenizer

from proword.encoders.bert import is_plain_bert, write_bert
from proword.encoders.compact import CompactEncoder
from proword.encoders.files import CONFIG, MODEL, TOKENIZER, WEIGHTS
from proword.encoders.sources import fetch
from proword.encoders.word_table import write_word_table
from proword.errors import ModelError


def export_encoder(name: str, folder: Path) -> None:
    """Write the model, which maps a text's ids to token vectors, and its tokenizer."""
    config = _read(fetch(name) / CONFIG, lambda file: dict(json.loads(Path(file).read_bytes())))
    source = fetch(name, WEIGHTS, TOKENIZER) if is_plain_bert(config) else None
    if source and (source / WEIGHTS).is_file() and (source / TOKENIZER).is_file():
        tokenizer = _read(source / TOKENIZER, Tokenizer.from_file)
        tensors = _read(source / WEIGHTS, lambda file: safe_open(file, framework="numpy"))
        write_bert(config, tensors, folder / MODEL)
    else:
        from proword.encoders.traced import write_traced

        tokenizer = write_traced(name, folder / MODEL)
    tokenizer.no_padding()
    tokenizer.save(str(folder / TOKENIZER))


def _read(file: Path, reader: Callable[[str], Any]) -> Any:
    try:
        return reader(str(file))
    except Exception as error:  # The libraries share no base class, and do not name the file.
        raise ModelError(f"{file} is damaged ({error}).", "Delete it and fetch it again.") from None


def main() -> None:
    """On failure, the last line of standard error gives the cause and the remedy."""
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    name, folder = sys.argv[1:]
    try:
        export_encoder(name, Path(folder))
        write_word_table(Path(folder), CompactEncoder(folder).vector)
    except ModelError as error:
        sys.exit(f"\n{error}")
    except Exception as error:  # Of whatever kind, the parent reports it.
        cause = (str(error).strip() or repr(error)).splitlines()[0].rstrip(".")
        sys.exit(
            f"\n{cause}. Check the name and the network, or name a local folder: "
            "a Transformers model, or the encoder/ folder of a Proword model."
        )


if __name__ == "__main__":
    main()
