"""Rewords sentences with one seq2seq model, or by a round trip through translation models."""

from __future__ import annotations

import re
from collections.abc import Sequence

from proword.encoders.extra import torch_extra
from proword.errors import InputError

with torch_extra("Paraphrasing"):
    import torch
    from transformers import AutoModelForSeq2SeqLM

    from proword.encoders.layers import load_pretrained

_DEFAULT_PROMPT = "Paraphrase this sentence:"
_BEAMS = 4
_WORD = re.compile(r"\w+")
_SPARE_TOKENS = 16


class Paraphraser:
    """Passes text through each model in turn, after that model's prompt.

    With no prompts, a lone model is asked to paraphrase, and the models of a round trip get the
    text alone. Decoding is deterministic.
    """

    def __init__(self, models: Sequence[str], prompts: Sequence[str] = ()) -> None:
        if prompts and len(prompts) != len(models):
            raise InputError(
                f"There are {len(models)} paraphrase models and {len(prompts)} prompts.",
                "Give each model a prompt, or give none.",
            )
        prompts = prompts or ([_DEFAULT_PROMPT] if len(models) == 1 else [""] * len(models))
        loaded = {name: load_pretrained(AutoModelForSeq2SeqLM, name) for name in set(models)}
        self._steps = [
            (prompt, *loaded[name]) for name, prompt in zip(models, prompts, strict=True)
        ]

    def __call__(self, sentences: list[str]) -> list[str]:
        texts = sentences
        for prompt, tokenizer, model in self._steps:
            prompted = [f"{prompt} {text}".strip() for text in texts]
            batch = tokenizer(prompted, padding=True, return_tensors="pt")
            with torch.inference_mode():
                written = model.generate(
                    **batch,
                    do_sample=False,
                    num_beams=_BEAMS,
                    num_return_sequences=_BEAMS,
                    max_new_tokens=2 * batch["input_ids"].shape[1] + _SPARE_TOKENS,
                )
            beams = tokenizer.batch_decode(written, skip_special_tokens=True)
            texts = [
                _first_new(beams[index * _BEAMS : (index + 1) * _BEAMS], original)
                for index, original in enumerate(sentences)
            ]
        return texts


def _first_new(candidates: Sequence[str], original: str) -> str:
    """A model's likeliest answer is often the sentence itself, which tests nothing."""
    stale: tuple[list[str], ...] = ([], _WORD.findall(original.lower()))
    return next((each for each in candidates if _WORD.findall(each.lower()) not in stale), original)
