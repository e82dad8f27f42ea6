"""Tunes a copy of the encoder to put each message nearest to its canonical sentence."""

from __future__ import annotations

import random
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from proword.encoders.export import export_encoder
from proword.encoders.extra import torch_extra
from proword.fit.lessons import Pair

with torch_extra("Tuning the encoder"):
    import torch
    from transformers import AutoModel

    from proword.encoders.layers import load_pretrained

_REAL, _MADE_UP, _WITH_RIVALS = 12, 8, 12
"""In a batch: real messages, made-up ones, and those whose rival reading joins the choices."""
_RATE, _SHARPNESS = 1e-4, 25.0
_MAX_PIECES = 40
_FAR = -9.0


class Tuner:
    """Uses a GPU where there is one."""

    def __init__(self, encoder: str, seed: int) -> None:
        self._tokenizer, model = load_pretrained(AutoModel, encoder)
        self._device = "cuda" if torch.cuda.is_available() else "cpu"
        self._model = model.to(self._device)
        self._model.get_input_embeddings().requires_grad_(False)
        free = [weights for weights in self._model.parameters() if weights.requires_grad]
        self._optimizer = torch.optim.Adam(free, _RATE)
        self._random = random.Random(seed)

    def train(self, real: Sequence[Pair], made_up: Sequence[Pair], steps: int) -> None:
        """Made-up messages keep it from favouring the few sentences that real ones cover."""
        draw = self._random
        for step in range(steps):
            batch = draw.sample(real, min(_REAL, len(real)))
            batch += draw.sample(made_up, min(_MADE_UP, len(made_up)))
            rivals = [draw.choice(pair.rivals) for pair in batch if pair.rivals][:_WITH_RIVALS]
            choices = list(dict.fromkeys([*(pair.canonical for pair in batch), *rivals]))
            logits = _SHARPNESS * self.cosines([pair.said for pair in batch], choices)
            right = [choices.index(pair.canonical) for pair in batch]
            loss = torch.nn.functional.cross_entropy(logits, torch.tensor(right).to(self._device))
            self._optimizer.param_groups[0]["lr"] = _RATE * min(1.0, 2 * (1 - step / steps))
            self._optimizer.zero_grad()
            loss.backward()
            self._optimizer.step()

    def cosines(self, said: list[str], choices: list[str]) -> Any:
        """`likeness.aligned_cosine` of every pair, with gradients."""
        (rows, row_mask, row_mean), (columns, column_mask, column_mean) = map(
            self._encode, (said, choices)
        )
        cosines = torch.einsum("aid,bjd->abij", rows, columns)
        row_mask, column_mask = row_mask[:, None], column_mask[None]
        forth = cosines.masked_fill(~column_mask[:, :, None], _FAR).amax(3)
        back = cosines.masked_fill(~row_mask[..., None], _FAR).amax(2)
        forth = (forth * row_mask).sum(2) / row_mask.sum(2)
        back = (back * column_mask).sum(2) / column_mask.sum(2)
        return (forth + back + row_mean @ column_mean.T) / 3

    def export(self, folder: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            self._model.save_pretrained(scratch)
            self._tokenizer.save_pretrained(scratch)
            export_encoder(scratch, folder)

    def _encode(self, texts: list[str]) -> tuple[Any, Any, Any]:
        batch = self._tokenizer(
            texts, padding=True, truncation=True, max_length=_MAX_PIECES, return_tensors="pt"
        ).to(self._device)
        tokens, mask = self._model(**batch)[0], batch["attention_mask"].bool()
        unit = torch.nn.functional.normalize
        return unit(tokens, dim=-1), mask, unit((tokens * mask[..., None]).sum(1), dim=-1)
