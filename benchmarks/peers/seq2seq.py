"""The paper's seq2seq baseline: BART fine-tuned on canonical pairs. It writes flat forms."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModelForSeq2SeqLM

from benchmarks.budgets import Seq2seqBudget
from benchmarks.suites import SEED
from proword.encoders.layers import load_pretrained
from proword.evaluate.samples import sample_cases
from proword.forms import Form, Result
from proword.grammar import Grammar
from proword.grammar.document import typed
from proword.language import Language, Message, load_language
from proword.language.numbers import HOMOPHONE_COST

_MAX_NEW_TOKENS = 48
_WARM_UP_STEPS = 10


def train_seq2seq(grammar: Grammar, budget: Seq2seqBudget, intents: int, folder: Path) -> None:
    """Each training message joins one to `intents` sentences."""
    torch.manual_seed(SEED)
    tokenizer, model = load_pretrained(AutoModelForSeq2SeqLM, budget.model)
    # The grammar's few words need no new embeddings, and updating them is a third of the work.
    model.get_input_embeddings().requires_grad_(False)
    weights = [weight for weight in model.train().parameters() if weight.requires_grad]
    optimizer = torch.optim.Adam(weights, lr=budget.rate, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / _WARM_UP_STEPS, 2 * (1 - step / budget.steps), 1)
    )
    cases = sample_cases(grammar, budget.steps * budget.batch, intents=intents, seed=SEED)
    while pairs := list(itertools.islice(cases, budget.batch)):
        batch = tokenizer(
            [case.text for case in pairs],
            text_target=[write_forms(case.logical_forms) for case in pairs],
            padding=True,
            return_tensors="pt",
        )
        batch["labels"][batch["labels"] == tokenizer.pad_token_id] = -100
        with torch.autocast("cpu", enabled=torch.ops.mkldnn._is_mkldnn_bf16_supported()):
            loss = model(**batch).loss
        loss.backward()
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
    tokenizer.save_pretrained(folder)
    model.save_pretrained(folder)


class Seq2seq:
    def __init__(self, grammar: Grammar, folder: Path) -> None:
        self._intents = {frame.name for frame in grammar.intents}
        self._language = load_language(grammar.language)
        self._tokenizer, self._model = load_pretrained(AutoModelForSeq2SeqLM, str(folder))

    def parse(self, text: str, **_: Any) -> Result:
        batch = self._tokenizer(in_figures(text, self._language), return_tensors="pt")
        with torch.inference_mode():
            # BART's own settings are for summaries, and forbid saying a phrase twice.
            written = self._model.generate(
                **batch, max_new_tokens=_MAX_NEW_TOKENS, num_beams=1, no_repeat_ngram_size=0
            )
        forms = read_forms(self._tokenizer.decode(written[0], skip_special_tokens=True))
        return Result(text, [form for form in forms if form["intent"] in self._intents])


def write_forms(forms: Sequence[Form]) -> str:
    """As "move distance 2 unit foot; stop", which takes far fewer tokens than JSON."""
    clauses = (" ".join(f"{slot} {value}" for slot, value in form.items()) for form in forms)
    return "; ".join(clause.removeprefix("intent ") for clause in clauses)


def read_forms(text: str) -> list[Form]:
    clauses = (["intent", *clause.split()] for clause in text.split(";") if clause.strip())
    return [dict(zip(words[::2], map(typed, words[1::2]), strict=False)) for words in clauses]


def in_figures(text: str, language: Language) -> str:
    """The text with its numbers written as the grammar's samples write them."""
    message = Message(text, language)
    plain = [reading for reading in message.readings("number") if reading.cost < HOMOPHONE_COST]
    words, position = [], 0
    for reading in sorted(plain, key=lambda reading: (reading.start, -reading.end, reading.cost)):
        if reading.start >= position:
            words += [*message.words[position : reading.start], str(reading.value)]
            position = reading.end
    return " ".join(words + message.words[position:])
