"""Learns from real messages in rounds: hard EM on examples, and back-translation on logs."""

from __future__ import annotations

import logging
import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from proword.decode import ChartDecoder
from proword.decode.scorer import PATHS, SPANS
from proword.errors import InputError
from proword.fit.lessons import Lesson, Study, contest, readings_of, study
from proword.fit.pairing import EncoderCoach
from proword.fit.ranking import Contest, learn_weights
from proword.fit.tagging import LearnedTags, Sighting, learn_tags, sight
from proword.fit.voicing import Voice
from proword.forms import Context
from proword.grammar import Grammar
from proword.grammar.meaning import Meaning, entities_of, to_form
from proword.grammar.sampling import Sampler
from proword.language import load_language

METHODS = ("tagging", "spans", "posets", "back-translation", "tuning")
TAGGING, SPAN_SCORING, POSETS, BACK_TRANSLATION, TUNING = METHODS

_DECAY = 8.0
_FOLDS = 4
_EARLIER = 0.5
"""What a round's contests still count for in the next."""
_SURE = 0.5
_UNLABELLED = 0.2
"""The weight of a message that no person labelled."""
_HUMBLED = 0.5
"""The parser's own labels already win, so they teach only where it doubts its scores."""
_VOICED, _MAX_VOICED_WORDS = 250, 20

logger = logging.getLogger(__name__)


class Teacher:
    """Changes `decoder` as it goes. `learned` holds the options that make another like it."""

    def __init__(
        self,
        grammar: Grammar,
        decoder: ChartDecoder,
        context: Context,
        seed: int,
        without: Collection[str],
    ) -> None:
        self._decoder = decoder
        self._context = context
        self._without = without
        self._is_ordered = POSETS in without
        self._sampler = Sampler(grammar, seed, context.lists)
        self._voice = Voice(load_language(grammar.language), seed)
        self._coach = EncoderCoach(decoder, seed)
        self._contests: list[Contest] = []
        families = [(SPANS, SPAN_SCORING), (PATHS, POSETS)]
        features = [family for family, method in families if method not in without]
        self.learned: dict[str, Any] = {"weights": {}, "tags": {}, "features": features}

    def teach(self, examples: Sequence[Lesson], logs: Sequence[Lesson], progress: float) -> None:
        """One round. The curriculum takes this share of the sure logs, fewest entities first."""
        self._decoder.adopt(self.learned)
        studies, labelled = list(self._study(examples)), self._label(logs, progress)
        logger.info("  %d examples, and %d sure messages of the logs.", len(studies), len(labelled))
        contests = [
            *self._contests_of(labelled, _UNLABELLED, _HUMBLED),
            *self._learn_tags(studies, labelled),
        ]
        made_up = list(self._study(self._voiced([*studies, *labelled])))
        contests += self._contests_of(made_up, _UNLABELLED)
        earlier = (each._replace(weight=each.weight * _EARLIER) for each in self._contests)
        self._contests = [*earlier, *contests]
        self.learned["weights"] = learn_weights(self._contests, _DECAY)
        self._decoder.adopt(self.learned)
        real = list(self._coach.pairs([*studies, *labelled]))
        if TUNING not in self._without and self._coach.get_ready(real):
            self.learned["forms"] = self._coach.tune(real, list(self._coach.pairs(made_up)))
            self._decoder.adopt(self.learned)

    def _study(self, lessons: Iterable[Lesson]) -> Iterator[Study]:
        return filter(None, (study(self._decoder, each, self._is_ordered) for each in lessons))

    def _learn_tags(self, studies: Sequence[Study], labelled: Sequence[Study]) -> list[Contest]:
        """Returns each example's contest under the others' tags, as its own would never fail it."""
        examples, guesses = (
            [sight(each, self._decoder.names) for each in group] for group in (studies, labelled)
        )
        contests: list[Contest] = []
        for fold in range(min(_FOLDS, len(studies))):
            others = [each for place, each in enumerate(examples) if place % _FOLDS != fold]
            self._decoder.adopt({**self.learned, "tags": self._tags(others, guesses)})
            contests += self._contests_of(self._study(s.lesson for s in studies[fold::_FOLDS]))
        self.learned["tags"] = self._tags(examples, guesses)
        self._decoder.adopt(self.learned)
        return contests

    def _tags(self, examples: Sequence[Sighting], guesses: Sequence[Sighting]) -> LearnedTags:
        return {} if TAGGING in self._without else learn_tags(examples, guesses)

    def _contests_of(
        self, studies: Iterable[Study], weight: float = 1.0, trust: float = 1.0
    ) -> Iterator[Contest]:
        for studied in studies:
            if found := contest(self._decoder, studied, self._is_ordered):
                yield Contest([score * trust for score in found.scores], found.features, weight)

    def _label(self, logs: Sequence[Lesson], progress: float) -> list[Study]:
        sure = []
        for lesson in logs:
            with suppress(InputError):
                decoding = self._decoder.decode(lesson.text, lesson.context)
                if min(decoding.certainties, default=0) >= _SURE:
                    label = next(readings_of(decoding))
                    meanings = (meaning for reading in label for meaning in reading.meanings)
                    forms = [to_form(each) for each in meanings if not each.frame.is_ignored]
                    sure.append(Study(lesson._replace(forms=forms), decoding, label))
        sure.sort(key=lambda studied: sum(_entities(r.meanings[0]) for r in studied.label or ()))
        return sure[: math.ceil(len(sure) * progress)]

    def _voiced(self, studies: Sequence[Study]) -> Iterator[Lesson]:
        """Sampled forms, no larger than those that were heard, in the wording that was heard."""
        if BACK_TRANSLATION in self._without or not self._sampler.intents:
            return
        heard = [(s.decoding.utterance, s.label[0]) for s in studies if s.label and not s.label[1:]]
        self._voice.learn(heard)
        most = max((_entities(reading.meanings[0]) for _, reading in heard), default=0)
        for _ in range(min(_VOICED, 2 * len(heard))):
            sample = self._sampler.sample()
            if _entities(sample.meaning) <= most and len(sample.text.split()) <= _MAX_VOICED_WORDS:
                yield Lesson(self._voice.say(sample), [sample.form], self._context)


def _entities(meaning: Meaning) -> int:
    return sum(1 for _ in entities_of(meaning, ""))
