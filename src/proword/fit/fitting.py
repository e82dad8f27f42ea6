"""Fits the scorer on noisy samples of the grammar, and checks it on samples that it did not see."""

from __future__ import annotations

import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from proword.decode import ChartDecoder
from proword.errors import InputError
from proword.fit.noise import Noise
from proword.fit.ranking import Contest, learn_weights
from proword.forms import Context, Form, form_key, same_forms
from proword.grammar import Grammar
from proword.grammar.inputs import read_context
from proword.grammar.meaning import to_form
from proword.grammar.sampling import Sampler
from proword.language import load_language
from proword.parser import Parser

DEFAULT_SAMPLES, QUICK_SAMPLES = 3_000, 400

_HELD_OUT_SHARE = 0.2
_MAX_WORDS = 24
"""Recursion makes samples that are longer than anyone would say, and slow."""
_PROGRESS_STEPS = 5

logger = logging.getLogger(__name__)

_Example = tuple[str, Form]


class Fit(NamedTuple):
    """`before` and `after` count the right parses among `held_out` noisy samples."""

    parser: Parser
    held_out: int
    before: int
    after: int


def fit(
    grammar: Grammar,
    *,
    samples: int = DEFAULT_SAMPLES,
    seed: int = 0,
    lists: Mapping[str, Any] | None = None,
    **options: Any,
) -> Fit:
    """`lists` gives runtime lists values to sample. `options` are those of the default method.

    Weights that do worse on the held-out samples than none at all are thrown away.
    """
    options = {name: value for name, value in options.items() if value is not None}
    options.pop("weights", None)
    context = read_context(grammar, lists, None, None, explain=False)
    examples = list(_noisy_samples(grammar, context, samples, seed))
    cut = int(len(examples) * _HELD_OUT_SHARE)
    held_out, training = examples[:cut], examples[cut:]
    unfitted = ChartDecoder(grammar, options)
    weights = learn_weights(list(_contests(unfitted, training, context)))
    fitted = ChartDecoder(grammar, {**options, "weights": weights})
    before, after = (_count_right(decoder, held_out, context) for decoder in (unfitted, fitted))
    if after < before:
        weights, after = {}, before
    return Fit(Parser(grammar, weights=weights, **options), len(held_out), before, after)


def _noisy_samples(grammar: Grammar, context: Context, count: int, seed: int) -> Iterator[_Example]:
    sampler = Sampler(grammar, seed, context.lists)
    noise = Noise(load_language(grammar.language), seed)
    for _ in range(count if sampler.intents else 0):
        sample = sampler.sample()
        if len(sample.text.split()) <= _MAX_WORDS:
            yield noise.say(sample.text), sample.form


def _contests(
    decoder: ChartDecoder, examples: Sequence[_Example], context: Context
) -> Iterator[Contest]:
    """One for each example whose right reading had rivals, or was one."""
    for done, (text, form) in enumerate(examples):
        if done % max(1, len(examples) // _PROGRESS_STEPS) == 0:
            logger.info("Fitting: %d of %d samples.", done, len(examples))
        with suppress(InputError):
            utterance = decoder.read(text, context)
            for verdict in decoder.verdicts(utterance, context):
                territory, rivals = verdict.territory, verdict.rivals
                if not rivals or territory.derivation is None:
                    continue
                readings = [territory.derivation, *(rival.derivation for rival in rivals)]
                keys = [form_key(to_form(reading.meanings[0])) for reading in readings]
                if form_key(form) in keys:
                    yield Contest(
                        [0.0, *(-rival.margin for rival in rivals)],
                        [decoder.scorer.features(r, utterance, territory) for r in readings],
                        keys.index(form_key(form)),
                    )


def _count_right(decoder: ChartDecoder, examples: Sequence[_Example], context: Context) -> int:
    right = 0
    for text, form in examples:
        with suppress(InputError):
            right += same_forms(decoder.parse(text, context).logical_forms, [form])
    return right
