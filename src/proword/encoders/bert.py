"""Writes a BERT model's weights as an 8-bit ONNX graph, with no need for PyTorch.

The graph uses ONNX Runtime's fused operators, since a brief text spends much of its time between
operators. Weights are rounded as ONNX Runtime's own quantiser rounds them for other architectures.
"""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Array = NDArray[Any]

_SETTINGS = {
    "model_type": "bert",
    "hidden_act": "gelu",
    "position_embedding_type": "absolute",
    "is_decoder": False,
}
_FUSED = "com.microsoft"
_OPSETS = {"": 17, _FUSED: 1}
# Not the newest, so that an older ONNX Runtime opens a model that was saved here.
_IR_VERSION = 8
# Seven-bit weights cannot saturate the sums of a CPU that lacks VNNI.
_LARGEST_WEIGHT = 64


def is_plain_bert(config: Mapping[str, Any]) -> bool:
    """Whether `write_bert` computes the model that this `config.json` describes."""
    return (
        "model_type" in config
        and all(config.get(name, value) == value for name, value in _SETTINGS.items())
        and "bfloat16" not in (config.get("dtype"), config.get("torch_dtype"))  # NumPy lacks it.
    )


def write_bert(config: Mapping[str, Any], tensors: Any, target: Path) -> None:
    """`tensors` is an open safetensors file. The graph maps a text's `ids` to token `vectors`."""
    graph = _BertGraph(config, tensors)
    states = graph.embeddings("ids")
    for number in range(config["num_hidden_layers"]):
        states = graph.layer(states, f"encoder.layer.{number}")
    graph.nodes[-1].output[0] = "vectors"
    shape = [1, "tokens", config["hidden_size"]]
    model = helper.make_model(
        helper.make_graph(
            graph.nodes,
            "bert",
            [helper.make_tensor_value_info("ids", TensorProto.INT64, shape[:2])],
            [helper.make_tensor_value_info("vectors", TensorProto.FLOAT, shape)],
            graph.constants,
        ),
        ir_version=_IR_VERSION,
        opset_imports=[helper.make_opsetid(*opset) for opset in _OPSETS.items()],
    )
    onnx.save(model, target)


class _BertGraph:
    """Each method adds nodes and returns the name of their output."""

    def __init__(self, config: Mapping[str, Any], tensors: Any) -> None:
        self.nodes: list[Any] = []
        self.constants: list[Any] = []
        self._heads = config["num_attention_heads"]
        self._epsilon = float(config.get("layer_norm_eps", 1e-12))
        self._tensors = tensors
        self._keys = {_usual_name(key): key for key in tensors.keys()}  # noqa: SIM118

    def embeddings(self, ids: str) -> str:
        table, scale, zero = _quantize_table(self._tensor("embeddings.word_embeddings.weight"))
        words = self._node("DequantizeLinear", self._node("Gather", table, ids), scale, zero)
        # A lone text is all of the first token type, so that vector is added to every position's.
        positions, types = (
            _rounded(self._tensor(f"embeddings.{kind}_embeddings.weight"))
            for kind in ("position", "token_type")
        )
        length = self._node("Shape", ids, start=1)
        first, axis = np.array([0], np.int64), np.array([1], np.int64)
        places = self._node("Slice", (positions + types[0])[None], first, length, axis)
        return self._add_and_normalize(words, places, "embeddings")

    def layer(self, states: str, name: str) -> str:
        attended = self._attention(states, f"{name}.attention.self")
        mixed = self._dense(attended, f"{name}.attention.output")
        states = self._add_and_normalize(mixed, states, f"{name}.attention.output")
        wide = self._node("Gelu", self._dense(states, f"{name}.intermediate"), domain=_FUSED)
        narrow = self._dense(wide, f"{name}.output")
        return self._add_and_normalize(narrow, states, f"{name}.output")

    def _attention(self, states: str, name: str) -> str:
        parts = [self._weight_and_bias(f"{name}.{part}") for part in ("query", "key", "value")]
        weight, bias = map(np.concatenate, zip(*parts, strict=True))
        columns, scales = _quantize_columns(weight.T)
        rounded = self._node("DynamicQuantizeLinear", states)
        scale, zero = f"{rounded}_scale", f"{rounded}_zero"
        self.nodes[-1].output.extend([scale, zero])
        inputs = (rounded, columns, bias, scale, scales, "", zero)  # There is no padding to mask.
        return self._node("QAttention", *inputs, domain=_FUSED, num_heads=self._heads)

    def _dense(self, states: str, name: str) -> str:
        weight, bias = self._weight_and_bias(f"{name}.dense")
        columns, scales = _quantize_columns(weight.T)
        return self._node("DynamicQuantizeMatMul", states, columns, scales, "", bias, domain=_FUSED)

    def _add_and_normalize(self, states: str, skipped: str, name: str) -> str:
        inputs = (states, skipped, *self._weight_and_bias(f"{name}.LayerNorm"))
        return self._node("SkipLayerNormalization", *inputs, domain=_FUSED, epsilon=self._epsilon)

    def _node(self, operator: str, *inputs: str | Array, **attributes: Any) -> str:
        """An input is a constant, another node's output, or "" for one that is left out."""
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = f"{operator}_{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def _constant(self, values: Array) -> str:
        name = f"constant_{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(values, name))
        return name

    def _weight_and_bias(self, name: str) -> tuple[Array, Array]:
        return self._tensor(f"{name}.weight"), self._tensor(f"{name}.bias")

    def _tensor(self, name: str) -> Array:
        if name not in self._keys:
            raise ValueError(f"its weights lack {name}")
        return np.asarray(self._tensors.get_tensor(self._keys[name]), np.float32)


def _usual_name(key: str) -> str:
    """A model with a task's head has a prefix, and early ones name their norms' weights apart."""
    return key.removeprefix("bert.").replace(".gamma", ".weight").replace(".beta", ".bias")


def _quantize_columns(matrix: Array) -> tuple[Array, Array]:
    """Signed whole numbers, and a scale for each column."""
    scales = np.abs(matrix).max(axis=0) / np.float32(_LARGEST_WEIGHT)
    scales[scales == 0] = 1
    return np.rint(matrix / scales).astype(np.int8), scales


def _quantize_table(table: Array) -> tuple[Array, Array, Array]:
    """Bytes, their one scale, and the byte that stands for zero."""
    low, high = float(table.min(initial=0)), float(table.max(initial=0))
    scale = np.array((high - low) / 255 or 1, np.float32)
    zero = np.array(round(-low / float(scale)), np.uint8)
    steps = table / scale  # A multilingual table is large, so the rest is done in place.
    np.rint(steps, out=steps)
    steps += zero
    return steps.clip(0, 255, out=steps).astype(np.uint8), scale, zero


def _rounded(table: Array) -> Array:
    steps, scale, zero = _quantize_table(table)
    return (steps.astype(np.float32) - zero) * scale
