"""Learns from real messages in rounds: hard EM on examples, and back-translation on logs."""

from __future__ import annotations

import logging
import math
import os
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from proword.decode import ChartDecoder
from proword.decode.scorer import DENSE, PATHS, SPANS
from proword.errors import InputError
from proword.fit.lessons import Lesson, Study, contest, study
from proword.fit.ranking import Contest, learn_weights
from proword.fit.tagging import LearnedTags, Sighting, learn_tags, sight
from proword.fit.voicing import Voice
from proword.forms import Context
from proword.grammar import Grammar
from proword.grammar.meaning import Meaning, entities_of, to_form
from proword.grammar.membership import Membership
from proword.grammar.sampling import Sampler
from proword.language import load_language

TAGGING, SPAN_SCORING, POSETS, BACK_TRANSLATION = IDEAS = (
    "tagging",
    "spans",
    "posets",
    "back-translation",
)
E_=lambda n,d: float(os.environ.get(n,d))
ROUNDS = int(E_("ROUNDS",3))
_DECAY = E_("DECAY",2.0)
_FOLDS = 4
_EARLIER = 0.5
"""What a round's contests still count for in the next."""
_SURE = E_("SURE",0.6)
_LOG_WEIGHT, _VOICED_WEIGHT = E_("LW",0.3), E_("VW",0.3)
_HUMBLED = E_("HUM",0.5)
"""The parser's own labels already win, so they teach only if it doubts its scores."""
_MAX_VOICED, _MAX_VOICED_WORDS = 400, 20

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
        self._seed = seed
        self._without = without
        self._is_ordered = POSETS in without
        self._language = load_language(grammar.language)
        self._membership = Membership(grammar)
        self._sampler = Sampler(grammar, seed, context.lists)
        self._contests: list[Contest] = []
        families = [(SPANS, SPAN_SCORING), (PATHS, POSETS)]
        features = [family for family, idea in families if idea not in without]
        self.learned: dict[str, Any] = {"weights": {}, "tags": {}, "features": features}

    def teach(self, examples: Sequence[Lesson], logs: Sequence[Lesson], progress: float) -> None:
        """One round. The curriculum takes this share of the sure logs, fewest entities first."""
        self._decoder.adopt(self.learned)
        labelled = self._label(logs, progress)
        studies = list(self._study(examples))
        sightings = [self._sight(studied) for studied in studies]
        guesses = [sight(studied, (), self._decoder.names) for studied in labelled]
        contests = list(self._contests_of(labelled, _LOG_WEIGHT, _HUMBLED))
        # An example is judged with the tags of the others, or its own would seem never to fail.
        for fold in range(_FOLDS if studies else 0):
            others = [each for place, each in enumerate(sightings) if place % _FOLDS != fold]
            self._decoder.adopt({**self.learned, "tags": self._tags(others, guesses)})
            own = (studied.lesson for studied in studies[fold::_FOLDS])
            contests += self._contests_of(self._study(own), 1.0)
        self.learned["tags"] = self._tags(sightings, guesses)
        self._decoder.adopt(self.learned)
        if logs and BACK_TRANSLATION not in self._without:
            voiced = self._study(self._voice([*studies, *labelled], min(len(logs), _MAX_VOICED)))
            contests += self._contests_of(voiced, _VOICED_WEIGHT, 1.0)
        earlier = (each._replace(weight=each.weight * _EARLIER) for each in self._contests)
        self._contests = [*earlier, *contests]
        self.learned["weights"] = learn_weights(self._contests, _DECAY)
        self._decoder.adopt(self.learned)
        logger.info("  %d examples, %d sure messages of the logs.", len(studies), len(labelled))

    def _study(self, lessons: Iterable[Lesson]) -> Iterator[Study]:
        return filter(None, (study(self._decoder, each, self._is_ordered) for each in lessons))

    def _sight(self, studied: Study) -> Sighting:
        forms, lists = studied.lesson.forms, studied.lesson.context.lists
        meanings = [] if studied.label else [self._membership.meaning_of(f, lists) for f in forms]
        return sight(studied, meanings, self._decoder.names)

    def _tags(self, examples: Sequence[Sighting], guesses: Sequence[Sighting]) -> LearnedTags:
        return {} if TAGGING in self._without else learn_tags(examples, guesses)

    def _contests_of(
        self, studies: Iterable[Study], weight: float, trust: float | None = None
    ) -> Iterator[Contest]:
        """Messages that no person labelled come with a `trust` in the scores, and cannot move it."""
        for studied in studies:
            if found := contest(self._decoder, studied, self._is_ordered):
                if trust is not None:
                    counts = [{n: v for n, v in own.items() if n not in DENSE} for own in found.features]
                    found = Contest([score * trust for score in found.scores], counts)
                yield found._replace(weight=weight)

    def _label(self, logs: Sequence[Lesson], progress: float) -> list[Study]:
        sure = []
        for lesson in logs:
            try:
                decoding = self._decoder.decode(lesson.text, lesson.context)
            except InputError:
                continue
            clauses = decoding.clauses
            if clauses and all(not c.is_doubted and c.belief.confidence >= _SURE for c in clauses):
                label = [c.territory.derivation for c in clauses if c.territory.derivation]
                forms = [to_form(m) for r in label for m in r.meanings if not m.frame.is_ignored]
                sure.append(Study(lesson._replace(forms=forms), decoding, label))
        sure.sort(key=lambda studied: sum(_entities(r.meanings[0]) for r in studied.label or ()))
        return sure[: math.ceil(len(sure) * progress)]

    def _voice(self, studies: Sequence[Study], count: int) -> Iterator[Lesson]:
        """Sampled forms, no larger than those that were heard, in the wording that was heard."""
        voice, most = Voice(self._language, self._seed + len(self._contests)), 0
        for _, decoding, label in studies:
            if label and len(label) == 1:
                voice.listen(decoding.utterance, label[0])
                most = max(most, _entities(label[0].meanings[0]))
        for _ in range(count if self._sampler.intents else 0):
            sample = self._sampler.sample()
            if _entities(sample.meaning) <= most and len(sample.text.split()) <= _MAX_VOICED_WORDS:
                yield Lesson(voice.say(sample), [sample.form], self._context)


def _entities(meaning: Meaning) -> int:
    return sum(1 for _ in entities_of(meaning, ""))
