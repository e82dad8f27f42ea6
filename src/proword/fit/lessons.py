"""A message with its right forms, and what the parser's readings of it have to teach."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from proword.cases import Case
from proword.decode import ChartDecoder
from proword.decode.answers import answer_frame
from proword.decode.decoder import Decoding
from proword.decode.derivation import Derivation
from proword.decode.territory import Territory, territories
from proword.errors import InputError
from proword.fit.ranking import Contest
from proword.forms import Context, Form, same_forms
from proword.grammar import Grammar
from proword.grammar.inputs import check_text, read_context
from proword.grammar.meaning import Meaning, to_form
from proword.grammar.membership import Membership

Unusable = list[tuple[int, str]]
"""The line and the reason for each case that was left out."""


class Lesson(NamedTuple):
    """`line` is its place in a file of examples, and `meanings` are some that give its forms."""

    text: str
    forms: list[Form]
    context: Context
    any_order: bool = False
    line: int = 0
    meanings: Sequence[Meaning] = ()


class Study(NamedTuple):
    """A lesson as the parser now sees it. `label` is the best reading with the right forms."""

    lesson: Lesson
    decoding: Decoding
    label: list[Derivation] | None


class Pair(NamedTuple):
    """A message, its canonical sentence, and those that the parser might take it for."""

    said: str
    canonical: str
    rivals: Sequence[str]
    form: Form


def lessons_of(
    grammar: Grammar, cases: Iterable[Case], lists: object
) -> tuple[list[Lesson], Unusable]:
    membership, lessons, unusable = Membership(grammar), [], []
    for case in cases:
        given, forms = case.context.get, case.logical_forms
        try:
            context = read_context(
                grammar, given("lists", lists), given("expect"), given("now"), False
            )
            answer = answer_frame(grammar, context.expect) if context.expect else None
            meanings = [membership.meaning_of(form, context.lists, answer) for form in forms]
            text = check_text(case.text)
            lessons.append(Lesson(text, forms, context, case.any_order, case.line, meanings))
        except InputError as error:
            unusable.append((case.line, str(error)))
    return lessons, unusable


def study(
    decoder: ChartDecoder, lesson: Lesson, is_ordered: bool = False, searches: bool = True
) -> Study | None:
    """None for a message that is too complex. `is_ordered` holds lists to the lesson's order.

    Unless it `searches`, the label must be among the readings that the parser weighed.
    """
    try:
        decoding = decoder.decode(lesson.text, lesson.context)
    except InputError:
        return None
    right = (r for r in readings_of(decoding) if _is_right(r, lesson, is_ordered))
    label = next(right, None)
    if label is None and lesson.forms and searches:
        with suppress(InputError):
            label = decoder.align(decoding, lesson.forms, is_ordered)
    return Study(lesson, decoding, label)


def contest(decoder: ChartDecoder, studied: Study, is_ordered: bool = False) -> Contest | None:
    """The label against each wrong reading that came close."""
    lesson, decoding, label = studied
    wrong = [r for r in readings_of(decoding) if not _is_right(r, lesson, is_ordered)]
    # The parser declines an incomplete reading, so there is no gain in ranking one first.
    if not label or not wrong or not all(reading.is_complete for reading in label):
        return None
    scores, features = [], []
    for readings in [label, *wrong]:
        places = _places(decoding, readings)
        described = [
            decoder.scorer.describe(reading, decoding.utterance, place)
            for reading, place in zip(readings, places, strict=True)
        ]
        counts: Counter[str] = Counter()
        for _, own in described:
            counts.update(own)
        scores.append(sum(score for score, _ in described))
        features.append(counts)
    return Contest(scores, features)


def count_right(decoder: ChartDecoder, lessons: Sequence[Lesson]) -> int:
    return sum(is_parsed_rightly(decoder, lesson) for lesson in lessons)


def is_parsed_rightly(decoder: ChartDecoder, lesson: Lesson) -> bool:
    try:
        forms = decoder.parse(lesson.text, lesson.context).logical_forms
    except InputError:
        return False
    return same_forms(forms, lesson.forms, lesson.any_order)


def readings_of(decoding: Decoding) -> Iterator[list[Derivation]]:
    """The parser's reading of the message, then that with one clause changed for a rival."""
    clauses = decoding.clauses
    chosen = [clause.territory.derivation for clause in clauses if clause.territory.derivation]
    yield chosen
    for place, clause in enumerate(clauses):
        before, after = chosen[:place], chosen[place + 1 :]
        for _, rival, _ in clause.rivals:
            if all(o.end <= rival.start or rival.end <= o.start for o in before + after):
                yield [*before, rival, *after]


def _is_right(readings: Sequence[Derivation], lesson: Lesson, is_ordered: bool) -> bool:
    kept = (reading for reading in readings if not reading.frames[0].is_ignored)
    forms = [to_form(meaning) for reading in kept for meaning in reading.meanings]
    if is_ordered:
        return forms == lesson.forms
    return same_forms(forms, lesson.forms, lesson.any_order)


def _places(decoding: Decoding, readings: Sequence[Derivation]) -> list[Territory]:
    """As the parser does, rivals are judged on the words of the clause that they would replace."""
    own = [clause.territory for clause in decoding.clauses]
    if len(own) == len(readings):
        return own
    return [place for place in territories(decoding.utterance, readings) if place.derivation]
