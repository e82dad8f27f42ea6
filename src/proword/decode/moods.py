"""Words that fit a request but do not make it: a question, a report, a condition or a choice."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from proword.decode.derivation import Derivation
from proword.decode.faults import Fault
from proword.decode.territory import Territory, clauses_between
from proword.lexicon.utterance import Utterance, span_mask
from proword.lexicon.weights import WordClass


def unrequested(
    utterance: Utterance, places: Sequence[Territory], used: int
) -> Iterator[tuple[int, Fault]]:
    """Each such clause, by its index in `places`. `used` has a bit for each token explained."""
    for number, place in enumerate(places):
        if place.derivation and _is_only_spoken_of(utterance, place, place.derivation, used):
            span = place.derivation.start, place.derivation.end
            yield number, Fault("not_understood", *span, "it asks or reports, and orders nothing")
    yield from _conditions(utterance, places, used)
    yield from _choices(utterance, places, used)


def _is_only_spoken_of(
    utterance: Utterance, place: Territory, derivation: Derivation, used: int
) -> bool:
    """ "Did you lock it", "is it locked" and "it is locked", where the grammar has "lock it"."""
    verb, language, words = derivation.verb, utterance.message.language, utterance.words
    if derivation.is_intricate or (verb and verb.words in language.enquiries):
        return False
    asked = [i for i in utterance.questions(place.start, derivation.end) if not used >> i & 1]
    if any(language.idle_questions.at(words, index) for index in asked):
        return True
    pasts = language.past_endings
    if pasts and any(h.loss and words[h.start].endswith(pasts) for _, h in derivation.heard):
        return True
    if language.auxiliaries and _follows_auxiliary(utterance, place, derivation, used):
        return True
    if verb is None:
        return False
    said = next((words[heard.start] for leaf, heard in derivation.heard if leaf is verb), None)
    is_past = said is not None and said != verb.words and language.is_past(said)
    if is_past and language.speaker in words[place.start : derivation.start]:
        return True
    inside = (words[i] for i in range(derivation.start, derivation.end) if not used >> i & 1)
    return (is_past or said is None) and (bool(asked) or not language.copulas.isdisjoint(inside))


def _follows_auxiliary(
    utterance: Utterance, place: Territory, derivation: Derivation, used: int
) -> bool:
    """ "La luz está apagada", where the verb may be a slot's value."""
    language, words = utterance.message.language, utterance.words
    verbs = [
        heard.start
        for leaf, heard in derivation.heard
        if leaf is derivation.verb or language.rivals(words[heard.start])
    ]
    return any(
        language.is_past(words[verb])
        or (language.may_be_participle(words[verb]) and not used & span_mask(index, verb))
        for verb in verbs
        for index in range(place.start, verb)
        if words[index] in language.auxiliaries
        and not used >> index & 1
        and index not in utterance.idle
    )


def _conditions(
    utterance: Utterance, places: Sequence[Territory], used: int
) -> Iterator[tuple[int, Fault]]:
    """ "If it gets dark", but not "if I could have" what follows."""
    size, conditions = len(utterance.words), utterance.message.language.conditions
    for index, word in enumerate(utterance.words):
        if word not in conditions or used >> index & 1 or index in utterance.idle:
            continue
        telling = (i for i in range(index + 1, size) if utterance.classes[i] is WordClass.CONTENT)
        subject = next((i for i in telling if i not in utterance.idle), None)
        if subject is not None and not used >> subject & 1:
            before, after = clauses_between(places, 0, index), clauses_between(places, index, size)
            opens = not before or utterance.is_parted(index - 1, index)
            fault = Fault("not_understood", index, subject + 1, "it hangs on a condition")
            yield from ((number, fault) for number in (after[:1] if opens else before[-1:]))


def _choices(
    utterance: Utterance, places: Sequence[Territory], used: int
) -> Iterator[tuple[int, Fault]]:
    """ "This or that" asks for one of them, and does not say which."""
    clauses = [(n, place.derivation) for n, place in enumerate(places) if place.derivation]
    for (first, earlier), (second, later) in pairwise(clauses):
        gap = range(earlier.end, later.start)
        for index in gap:
            is_choice = utterance.words[index] in utterance.message.language.disjunctions
            if is_choice and not used >> index & 1 and not any(map(utterance.is_telling, gap)):
                fault = Fault("not_understood", index, index + 1, "it is one of two choices")
                yield from ((first, fault), (second, fault))
