"""Token vectors from one chosen layer of a pretrained encoder, in PyTorch."""

from __future__ import annotations

import itertools
import logging
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from proword.encoders.extra import torch_extra
from proword.encoders.sources import fetch
from proword.errors import ModelError

with torch_extra("The projection method"):
    import torch
    import transformers

Vectors = NDArray[np.float32]

_CACHED_SENTENCES = 20_000
_BATCH_SIZE = 64
_MAX_TOKENS = 512

_logger = logging.getLogger(__name__)


def load_pretrained(model_class: Any, name: str, layers: int | None = None) -> tuple[Any, Any]:
    """A tokenizer and a model, from a hub name or a folder. Only the first `layers` are read."""
    _logger.info("Loading %s", name)
    verbosity = transformers.logging.get_verbosity()
    # It would warn of each layer that is left out on purpose.
    transformers.logging.set_verbosity_error()
    try:
        fetch(name)  # Transformers takes minutes to give up on a missing network.
        config = transformers.AutoConfig.from_pretrained(name, trust_remote_code=False)
        if layers is not None:
            if layers > config.num_hidden_layers:
                raise ModelError(
                    f"'{name}' has no layer {layers}.",
                    f"Choose a layer from 0 to {config.num_hidden_layers}.",
                )
            config.num_hidden_layers = layers
        tokenizer = transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
        model = model_class.from_pretrained(name, config=config, trust_remote_code=False)
    except (OSError, ValueError) as error:
        raise ModelError(
            f"Cannot load the model '{name}': {str(error).splitlines()[0].rstrip('.')}.",
            "Give the hub name or the folder of a model of the right kind.",
        ) from None
    finally:
        transformers.logging.set_verbosity(verbosity)
    return tokenizer, model.eval()


def _use_onednn(linear: Any) -> None:
    """The same sums, up to three times as fast as PyTorch's default where that is not tuned."""
    weight = linear.weight.detach().to_mkldnn()
    bias = None if linear.bias is None else linear.bias.detach().to_mkldnn()

    def forward(inputs: Any) -> Any:
        return torch.nn.functional.linear(inputs.contiguous().to_mkldnn(), weight, bias).to_dense()

    linear.forward = forward


class LayerEncoder:
    """Layer 0 is the embeddings. No layer above the chosen one is loaded or run."""

    def __init__(self, name: str, layer: int) -> None:
        self._tokenizer, self._model = load_pretrained(transformers.AutoModel, name, layer)
        if self._model.config.is_encoder_decoder or not self._tokenizer.is_fast:
            raise ModelError(f"'{name}' is not a text encoder.", "Choose one of BERT's kind.")
        if torch.backends.mkldnn.is_available():
            for module in self._model.modules():
                if isinstance(module, torch.nn.Linear) and module.weight.dtype == torch.float32:
                    _use_onednn(module)
        self.mask: str | None = self._tokenizer.mask_token
        self.width: int = self._model.config.hidden_size
        self._sums: OrderedDict[str, Vectors] = OrderedDict()

    def count_tokens(self, text: str) -> int:
        return len(self._tokenizer.tokenize(text))

    def sentences(self, texts: Sequence[str]) -> Vectors:
        """The sum of each text's token vectors, which points where their mean does. Cached."""
        found = {text: self._sums.pop(text, None) for text in dict.fromkeys(texts)}
        new = sorted((text for text, vector in found.items() if vector is None), key=len)
        for text, (vectors, _) in zip(new, self._tokens(new), strict=True):
            found[text] = vectors.sum(axis=0)
        self._sums.update((text, vector) for text, vector in found.items() if vector is not None)
        while len(self._sums) > _CACHED_SENTENCES:
            self._sums.popitem(last=False)
        return np.array([found[text] for text in texts], np.float32).reshape(-1, self.width)

    def words(self, words: Sequence[str]) -> Vectors:
        """For each word of one sentence, the sum of its tokens' vectors."""
        vectors, ends = next(self._tokens([" ".join(words)]))
        word_ends = list(itertools.accumulate(len(word) + 1 for word in words))
        sums = np.zeros((len(words), self.width), np.float32)
        np.add.at(sums, np.searchsorted(word_ends, ends), vectors)
        return sums

    def save(self, folder: Path) -> None:
        self._tokenizer.save_pretrained(folder)
        self._model.save_pretrained(folder)

    def _tokens(self, texts: Sequence[str]) -> Iterator[tuple[Vectors, NDArray[np.int64]]]:
        """Each text's token vectors and where each token ends, without [CLS] and the like."""
        for first in range(0, len(texts), _BATCH_SIZE):
            chunk = texts[first : first + _BATCH_SIZE]
            batch = self._tokenizer(
                # The tokenizer refuses lone surrogates.
                [text.encode(errors="replace").decode() for text in chunk],
                padding=True,
                truncation=True,
                max_length=min(_MAX_TOKENS, self._tokenizer.model_max_length),
                return_offsets_mapping=True,
                return_special_tokens_mask=True,
            )
            ends = np.array(batch.pop("offset_mapping"))[..., 1]
            is_text = np.array(batch.pop("special_tokens_mask")) == 0
            with torch.inference_mode():
                inputs = {name: torch.tensor(rows) for name, rows in batch.items()}
                states = self._model(**inputs).last_hidden_state.float().numpy()
            for row, kept in enumerate(is_text):
                yield states[row, kept], ends[row, kept]
