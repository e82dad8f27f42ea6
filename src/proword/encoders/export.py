"""Converts a pretrained encoder to 8-bit ONNX: the default parser's only use of PyTorch."""

from __future__ import annotations

import logging
import os
import sys
import warnings
from pathlib import Path
from typing import Any

_EXAMPLE = "an example sentence"


def export_encoder(name: str, folder: Path) -> None:
    """Write `model.onnx` and `tokenizer.json`. The model maps a text's ids to token vectors."""
    import torch
    from onnxruntime.quantization import QuantType, quantize_dynamic
    from transformers import AutoModel, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False)
    model = AutoModel.from_pretrained(name, trust_remote_code=False, attn_implementation="eager")

    class TokenVectors(torch.nn.Module):
        def __init__(self) -> None:
            super().__init__()
            self.model = model

        def forward(self, ids: Any) -> Any:
            return self.model(input_ids=ids)[0]

    full_size = folder / "float.onnx"
    torch.onnx.export(
        TokenVectors().eval(),
        (tokenizer(_EXAMPLE, return_tensors="pt")["input_ids"],),
        str(full_size),
        input_names=["ids"],
        output_names=["vectors"],
        dynamic_axes={"ids": {1: "tokens"}, "vectors": {1: "tokens"}},
        opset_version=17,
        dynamo=False,
    )
    # Seven-bit weights cannot saturate, so every CPU gives the same vectors.
    quantize_dynamic(
        full_size,
        folder / "model.onnx",
        weight_type=QuantType.QInt8,
        per_channel=True,
        reduce_range=True,
    )
    full_size.unlink()
    tokenizer.backend_tokenizer.no_padding()
    tokenizer.backend_tokenizer.save(str(folder / "tokenizer.json"))


def main() -> None:
    """Runs as a process of its own, so that a server never holds PyTorch's memory."""
    os.environ.update(USE_TF="0", USE_FLAX="0", HF_HUB_DISABLE_TELEMETRY="1")
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    name, folder = sys.argv[1:]
    try:
        export_encoder(name, Path(folder))
    except Exception as error:  # The libraries share no base class, and the parent reports it.
        sys.exit(f"\n{str(error).strip().splitlines()[0] if str(error).strip() else repr(error)}")


if __name__ == "__main__":
    main()
