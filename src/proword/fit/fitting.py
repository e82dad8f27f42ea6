"""Fits a parser to its grammar and to real messages, and checks it on some that it did not see."""

from __future__ import annotations

import logging
import random
import tempfile
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from proword.cases import Case
from proword.decode import ChartDecoder
from proword.errors import InputError, ModelError
from proword.fit.lessons import (
    Lesson,
    Unusable,
    contest,
    count_right,
    is_parsed_rightly,
    lessons_of,
    study,
)
from proword.fit.noise import Noise
from proword.fit.ranking import learn_weights
from proword.fit.teaching import METHODS, Teacher
from proword.forms import Context
from proword.grammar import Grammar
from proword.grammar.inputs import read_context
from proword.grammar.sampling import Sampler
from proword.language import load_language
from proword.parser import Parser

DEFAULT_SAMPLES, QUICK_SAMPLES = 3_000, 400
MAX_LOGS = 2_000

_ROUNDS = 3
_HELD_OUT_SHARE = 0.2
_MAX_HELD_OUT = 200
_MAX_WORDS = 24
"""Recursion makes samples that are longer than anyone would say, and slow."""
_SAMPLE_DECAY = 0.02
"""For each contest. It is strong, since made-up noise is only roughly like speech."""
_PROGRESS_STEPS = 5

logger = logging.getLogger(__name__)


class NothingUsable(InputError):
    """Of the examples, or of the logs. The cause is the first one's."""

    def __init__(self, source: str, line: int, cause: str) -> None:
        super().__init__(cause, f"None of the {source} fits this grammar.")
        self.source, self.line = source, line


class Check(NamedTuple):
    """How many of `total` messages, which were not trained on, pass before and after."""

    what: str
    total: int
    before: int
    after: int

    def __str__(self) -> str:
        return f"{self.what}: {self.before} of {self.total} before, {self.after} after."


class Fit(NamedTuple):
    """`unlearned` gives the lines of the examples that the fitted parser still gets wrong."""

    parser: Parser
    checks: list[Check]
    unusable: Unusable
    unusable_logs: Unusable
    unlearned: list[int]


def fit(
    grammar: Grammar,
    *,
    examples: Sequence[Case] = (),
    logs: Sequence[Case] = (),
    samples: int = DEFAULT_SAMPLES,
    seed: int = 0,
    lists: Mapping[str, Any] | None = None,
    without: Collection[str] = (),
    **options: Any,
) -> Fit:
    """`lists` gives runtime lists values. `options` are those of the default method.

    The forms of `logs` are not read. `without` switches off any of the `METHODS`.
    """
    if unknown := set(without) - set(METHODS):
        raise ModelError(f"Unknown method '{min(unknown)}'.", f"Choose from: {', '.join(METHODS)}.")
    options = {name: value for name, value in options.items() if value is not None}
    context = read_context(grammar, lists, None, None, explain=False)
    decoder = ChartDecoder(grammar, options)
    taught, unusable = _usable(grammar, examples, lists, "examples")
    heard, unusable_logs = _usable(grammar, _drawn(logs, seed), lists, "logs")
    if taught or heard:
        teacher = Teacher(grammar, decoder, context, seed, without)
        checks = _fit_to_messages(decoder, teacher, taught, heard, seed)
        learned = teacher.learned
    else:
        noisy = list(_noisy_samples(grammar, context, samples, seed))
        learned, checks = _fit_to_samples(decoder, noisy)
    unlearned = [lesson.line for lesson in taught if not is_parsed_rightly(decoder, lesson)]
    with tempfile.TemporaryDirectory() as folder:
        if decoder.likeness.tuned:
            decoder.save_encoder(Path(folder))
            options["encoder"] = folder
        parser = Parser(grammar, **{**options, **learned})
    return Fit(parser, checks, unusable, unusable_logs, unlearned)


def _usable(
    grammar: Grammar, cases: Sequence[Case], lists: object, source: str
) -> tuple[list[Lesson], Unusable]:
    lessons, unusable = lessons_of(grammar, cases, lists)
    if unusable and not lessons:
        raise NothingUsable(source, *unusable[0])
    return lessons, unusable


def _drawn(logs: Sequence[Case], seed: int) -> list[Case]:
    distinct = list({case.text: case for case in logs}.values())
    if len(distinct) > MAX_LOGS:
        logger.info("Using %d of the %d logged messages, at random.", MAX_LOGS, len(distinct))
        distinct = random.Random(seed).sample(distinct, MAX_LOGS)
    return [replace(case, logical_forms=[]) for case in distinct]


def _split(lessons: Sequence[Lesson], seed: int) -> tuple[list[Lesson], list[Lesson]]:
    """Those held out, and the rest. A message that is there twice is on one side only."""
    texts = list(dict.fromkeys(lesson.text for lesson in lessons))
    count = min(_MAX_HELD_OUT, int(len(texts) * _HELD_OUT_SHARE))
    held_out = set(random.Random(seed).sample(texts, count))
    return [x for x in lessons if x.text in held_out], [
        x for x in lessons if x.text not in held_out
    ]


def _fit_to_messages(
    decoder: ChartDecoder,
    teacher: Teacher,
    examples: Sequence[Lesson],
    logs: Sequence[Lesson],
    seed: int,
) -> list[Check]:
    """A last round takes in the held-out messages too: corrections are too dear to waste."""
    held_examples, other_examples = _split(examples, seed)
    labelled = {lesson.text for lesson in examples}
    logs = [lesson for lesson in logs if lesson.text not in labelled]
    held_logs, other_logs = _split(logs, seed)

    def measure() -> tuple[int, int]:
        return count_right(decoder, held_examples), _count_accepted(decoder, held_logs)

    before = measure()
    for number in range(1, _ROUNDS):
        logger.info("Fitting: round %d of %d.", number, _ROUNDS)
        teacher.teach(other_examples, other_logs, (number + 1) / _ROUNDS)
    after = measure()
    logger.info("Fitting: the last round, with the held-out messages.")
    teacher.teach(examples, logs, 1.0)
    checks = [
        Check("Held-out examples parsed rightly", len(held_examples), before[0], after[0]),
        Check("Held-out logs given a form", len(held_logs), before[1], after[1]),
    ]
    return [check for check in checks if check.total]


def _count_accepted(decoder: ChartDecoder, logs: Sequence[Lesson]) -> int:
    count = 0
    for lesson in logs:
        with suppress(InputError):
            count += bool(decoder.parse(lesson.text, lesson.context).logical_forms)
    return count


def _noisy_samples(grammar: Grammar, context: Context, count: int, seed: int) -> Iterator[Lesson]:
    sampler = Sampler(grammar, seed, context.lists)
    noise = Noise(load_language(grammar.language), seed)
    for _ in range(count if sampler.intents else 0):
        sample = sampler.sample()
        if len(sample.text.split()) <= _MAX_WORDS:
            yield Lesson(noise.say(sample.text), [sample.form], context)


def _fit_to_samples(
    decoder: ChartDecoder, samples: Sequence[Lesson]
) -> tuple[dict[str, Any], list[Check]]:
    """Weights that do worse on the held-out samples than none at all are thrown away."""
    cut = int(len(samples) * _HELD_OUT_SHARE)
    held_out, training, contests = samples[:cut], samples[cut:], []
    before = count_right(decoder, held_out)
    for done, lesson in enumerate(training):
        if done % max(1, len(training) // _PROGRESS_STEPS) == 0:
            logger.info("Fitting: %d of %d samples.", done, len(training))
        studied = study(decoder, lesson, searches=False)
        if studied and (found := contest(decoder, studied)):
            contests.append(found)
    learned = {"weights": learn_weights(contests, _SAMPLE_DECAY * len(contests))}
    decoder.adopt(learned)
    after = count_right(decoder, held_out)
    if after < before:
        learned, after = {"weights": {}}, before
    return learned, [Check("Held-out noisy samples parsed rightly", cut, before, after)]
