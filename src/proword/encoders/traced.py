"""Converts an encoder of any architecture to 8-bit ONNX, by tracing it in PyTorch."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from proword.encoders.extra import torch_extra

with torch_extra("An encoder other than BERT with model.safetensors and tokenizer.json"):
    import torch
    from onnxruntime.quantization import QuantType, quantize_dynamic
    from transformers import AutoModel, AutoTokenizer

_EXAMPLE = "an example sentence"


def write_traced(name: str, target: Path) -> Any:
    """The graph maps one text's `ids` to its token `vectors`. Returns the model's tokenizer."""
    tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False)
    model = AutoModel.from_pretrained(name, trust_remote_code=False, attn_implementation="eager")

    class TokenVectors(torch.nn.Module):
        def __init__(self) -> None:
            super().__init__()
            self.model = model

        def forward(self, ids: Any) -> Any:
            return self.model(input_ids=ids)[0]

    full_size = target.with_name("float.onnx")
    torch.onnx.export(
        TokenVectors().float().eval(),
        (tokenizer(_EXAMPLE, return_tensors="pt")["input_ids"],),
        str(full_size),
        input_names=["ids"],
        output_names=["vectors"],
        dynamic_axes={"ids": {1: "tokens"}, "vectors": {1: "tokens"}},
        opset_version=17,
        dynamo=False,
    )
    # Seven-bit weights cannot saturate the sums of a CPU that lacks VNNI.
    quantize_dynamic(
        full_size, target, weight_type=QuantType.QInt8, per_channel=True, reduce_range=True
    )
    full_size.unlink()
    return tokenizer.backend_tokenizer
