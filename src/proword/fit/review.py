"""Which logged messages are worth a person's time, and what their answers say the grammar lacks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from proword.cases import Case
from proword.decode.tags import NOTHING, OUT_OF_SCOPE
from proword.errors import InputError
from proword.fit.lessons import Lesson, Unusable, lessons_of, readings_of, study
from proword.fit.tagging import learn_tags, sight
from proword.forms import Form, form_key
from proword.grammar.meaning import Meaning, to_form, unretracted
from proword.grammar.readback import Readback
from proword.parser import Parser

_MAX_CHOICES = 5
_NO_READING = 0.5
"""Small talk is plentiful and teaches little, so it waits behind the near misses."""
_LEAST_SUGGESTED = 0.4


class Choice(NamedTuple):
    sentence: str
    forms: list[Form]


class Question(NamedTuple):
    """`times` is how often the message was logged."""

    case: Case
    lesson: Lesson
    times: int
    certainty: float
    choices: list[Choice]


class Suggestion(NamedTuple):
    """`meant` is a quoted keyword, or `list=value`."""

    word: str
    meant: str


class Review:
    def __init__(self, parser: Parser, lists: object = None) -> None:
        self._grammar, self._decoder = parser.grammar, parser.decoder
        self._lists = lists
        self._readback = Readback()

    def questions(self, logs: Sequence[Case]) -> tuple[list[Question], Unusable]:
        """The least certain first. The grammar's own sentences are not asked about."""
        counts = Counter(case.text for case in logs)
        questions: list[Question] = []
        cases = {case.text: case for case in logs}
        lessons, unusable = lessons_of(self._grammar, cases.values(), self._lists)
        for lesson in lessons:
            try:
                questions += self._question(cases[lesson.text], lesson, counts[lesson.text])
            except InputError as error:
                unusable.append((lesson.line, str(error)))
        questions.sort(key=lambda each: (round(each.certainty, 1), -each.times))
        return questions, unusable

    def typed(self, sentence: str, question: Question) -> tuple[Choice | None, bool]:
        """What a typed sentence means, and whether it is the grammar's own beyond doubt."""
        decoding = self._decoder.decode(sentence, question.lesson.context)
        result = self._decoder.report(decoding)
        if result.problems or not result.logical_forms:
            return None, False
        canonical = "; ".join(match.canonical for match in result.matches)
        return Choice(canonical, result.logical_forms), decoding.is_verbatim

    def suggestions(self, cases: Sequence[Case]) -> list[Suggestion]:
        """Words that the cases use for a keyword or a value, and the grammar does not list."""
        lessons, _ = lessons_of(self._grammar, cases, self._lists)
        studies = list(filter(None, (study(self._decoder, lesson) for lesson in lessons)))
        sightings = [sight(each, self._decoder.names) for each in studies]
        utterances = [each.decoding.utterance for each in studies]
        words = {
            stem: word for u in utterances for stem, word in zip(u.stems, u.words, strict=True)
        }
        ranked = sorted(
            (-chance, words[stem], tag)
            for stem, tags in learn_tags(sightings, ()).items()
            for tag, chance in tags.items()
            if stem in words and tag not in (NOTHING, OUT_OF_SCOPE) and chance >= _LEAST_SUGGESTED
        )
        return [Suggestion(word, tag) for _, word, tag in ranked]

    def _question(self, case: Case, lesson: Lesson, count: int) -> Iterator[Question]:
        decoding = self._decoder.decode(lesson.text, lesson.context)
        beliefs = decoding.certainties
        if min(beliefs, default=0.0) and decoding.is_verbatim:
            return
        certainty = min(beliefs, default=_NO_READING)
        if beliefs and self._decoder.report(decoding).problems:
            certainty = min(certainty, _NO_READING)
        choices = {}
        for readings in readings_of(decoding):
            if all(reading.is_complete for reading in readings):
                choice = self._choice(m for reading in readings for m in reading.meanings)
                choices.update({form_key(choice.forms): choice} if choice else {})
        yield Question(case, lesson, count, certainty, list(choices.values())[:_MAX_CHOICES])

    def _choice(self, said: Iterable[Meaning]) -> Choice | None:
        meanings = [meaning for meaning in said if not meaning.frame.is_ignored]
        meanings = [meanings[index] for index in unretracted([each.frame for each in meanings])]
        sentences = list(filter(None, map(self._readback.sentence, meanings)))
        if not meanings or len(sentences) < len(meanings):
            return None
        return Choice("; ".join(sentences), list(map(to_form, meanings)))
