"""Decides whether the encoder is worth tuning, and gives it messages with their sentences."""

from __future__ import annotations

import logging
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from proword.decode import ChartDecoder
from proword.errors import ModelError
from proword.fit.lessons import Pair, Study
from proword.forms import Form, form_key
from proword.grammar.meaning import Meaning, to_form
from proword.grammar.readback import Readback

if TYPE_CHECKING:
    from proword.fit.tuning import Tuner

_LEAST_PAIRS = 40
_PAIRS_A_STEP, _MAX_STEPS = 5, 30
_RIVALS = 4
_MAX_REMEMBERED = 2_000

logger = logging.getLogger(__name__)


class EncoderCoach:
    """The encoder judges only long or descriptive sentences, so only those are worth teaching."""

    def __init__(self, decoder: ChartDecoder, seed: int) -> None:
        self._decoder = decoder
        self._seed = seed
        self._readback = Readback()
        self._tuner: Tuner | None = None
        self._is_possible = True

    def pairs(self, studies: Iterable[Study]) -> Iterator[Pair]:
        for lesson, decoding, label in studies:
            if not label or len(label) != 1 or not label[0].is_intricate:
                continue
            readings = [verdict.territory.derivation for verdict in decoding.clauses]
            readings += [rival for verdict in decoding.clauses for _, rival, _ in verdict.rivals]
            form = to_form(label[0].meanings[0])
            right = form_key(form)
            meanings = [reading.meanings[0] for reading in readings if reading]
            wrong = [meaning for meaning in meanings if form_key(to_form(meaning)) != right]
            rivals = list(filter(None, map(self._readback.sentence, wrong[:_RIVALS])))
            if canonical := self._readback.sentence(label[0].meanings[0]):
                yield Pair(lesson.text, canonical, rivals, form)

    def get_ready(self, real: Sequence[Pair]) -> bool:
        """Load the trainable encoder, if the pairs are worth it. Returns whether `tune` may run."""
        if len(real) < _LEAST_PAIRS or not self._is_possible:
            return False
        try:
            from proword.fit.tuning import Tuner

            self._tuner = self._tuner or Tuner(self._decoder.encoder_name, self._seed)
        except ModelError as error:
            logger.warning("The encoder stays as it is, which costs accuracy. %s", error)
            self._is_possible = False
        return self._is_possible

    def tune(self, real: Sequence[Pair], made_up: Sequence[Pair]) -> dict[str, Form]:
        """Returns the forms for the parser to remember, by their sentences."""
        assert self._tuner is not None
        logger.info("  Tuning the encoder on %d messages.", len(real))
        self._tuner.train(real, made_up, min(_MAX_STEPS, len(real) // _PAIRS_A_STEP))
        with tempfile.TemporaryDirectory() as scratch:
            self._tuner.export(Path(scratch))
            self._decoder.likeness.load_tuned(Path(scratch))
        listed = map(Meaning, self._decoder.listed_sentences)
        known = [(pair.canonical, pair.form) for pair in real]
        known += [(self._readback.sentence(meaning) or "", to_form(meaning)) for meaning in listed]
        distinct = {form_key(form): (sentence, form) for sentence, form in known if sentence}
        return dict(list(distinct.values())[:_MAX_REMEMBERED])
