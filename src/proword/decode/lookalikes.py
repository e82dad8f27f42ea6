"""Clauses whose words resemble their sentence, but as likely mean another thing."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from proword.decode.derivation import Derivation
from proword.decode.faults import Fault
from proword.decode.rivals import Rival
from proword.decode.territory import Territory
from proword.lexicon.utterance import Utterance
from proword.lexicon.weights import WordClass

_NAMED = 0.3
"""The support from which a word names the sentence's own object."""
_NEARBY = 2
_TIE, _CLOSE, _RESEMBLANCE = 0.05, 0.6, 1.5


def lookalikes(
    utterance: Utterance, territory: Territory, rivals: Sequence[Rival], used: int
) -> Iterator[Fault]:
    """`used` has a bit for each token that any clause explains."""
    derivation = territory.derivation
    assert derivation is not None
    contradicting = list(_other_ways(utterance, territory, used))
    if utterance.message.language.particles:
        contradicting += _other_particles(utterance, territory, derivation, used)
    if not derivation.is_intricate:
        contradicting += _opposites_beside(utterance, territory, derivation)
    if doubtful := derivation.doubtful_keywords:
        guesses = [h.start for leaf, h in derivation.heard if leaf.words in doubtful and h.support]
        loose = [*guesses, *territory.unexplained]
        contradicting += [i for i in loose if _is_opposite(utterance, i, derivation)]
        if not derivation.is_intricate:
            contradicting += [i for i in loose if _is_other_verb(utterance, i, derivation)]
            contradicting += _other_objects(utterance, loose, derivation)[:1]
        if any(_ties(derivation, rival) for rival in rivals):
            span = derivation.start, derivation.end
            yield Fault("not_understood", *span, "another sentence fits as well")
    for index in dict.fromkeys(contradicting):
        reason = f"'{utterance.words[index]}' contradicts the sentence"
        yield Fault("not_understood", index, index + 1, reason)


def _ties(derivation: Derivation, rival: Rival) -> bool:
    """Two sentences that differ only in what was not said are a toss of a coin."""
    doubtful, other = derivation.doubtful_keywords, rival.derivation
    if not doubtful.keys() - other.doubtful_keywords.keys():
        return False
    if not derivation.is_intricate and _passes_over_its_verb(derivation, other):
        return False
    is_alike = other.frames[0] is not derivation.frames[0] and _values(other) == _values(derivation)
    # Long sentences are many and alike, so there only a dead heat counts.
    if derivation.is_intricate or not is_alike:
        return abs(rival.lead) < _TIE
    # Neither says what the other lacks, so only the price of the missing words parts them.
    if not any(doubtful.values()) and other.used == derivation.used:
        return (
            not (other.frames[0].is_ignored or derivation.frames[0].is_ignored)
            or rival.lead < _CLOSE
        )
    # Resemblance of meaning is no ground to choose on: "send" is as like "request" as "pay".
    return rival.lead < (_RESEMBLANCE if any(doubtful.values()) else _CLOSE)


def _passes_over_its_verb(derivation: Derivation, other: Derivation) -> bool:
    """And explains no word in return."""
    verbs = (heard for leaf, heard in derivation.heard if leaf is derivation.verb)
    is_passed = any(not heard.loss and not heard.used & other.used for heard in verbs)
    return is_passed and not other.used & ~derivation.used


def _values(derivation: Derivation) -> set[tuple[int, int]]:
    return {(heard.start, heard.end) for leaf, heard in derivation.heard if leaf.slot}


def _is_opposite(utterance: Utterance, index: int, derivation: Derivation) -> bool:
    word, language = utterance.words[index], utterance.message.language
    undone = {word.removeprefix(prefix) for prefix in language.negative_prefixes} - {word}
    undone.update(k for k in derivation.doubtful_keywords if language.are_opposed(word, k))
    return not (language.rivals(word) | undone).isdisjoint(derivation.doubtful_keywords)


def _opposites_beside(
    utterance: Utterance, territory: Territory, derivation: Derivation
) -> list[int]:
    """A skipped "off" where the grammar has a sentence for that, and "on" was heard."""
    opposed = {leaf.words for leaf, _ in derivation.heard if leaf.is_opposed}
    rivals = utterance.message.language.rivals
    return [i for i in territory.unexplained if not opposed.isdisjoint(rivals(utterance.words[i]))]


def _is_other_verb(utterance: Utterance, index: int, derivation: Derivation) -> bool:
    """A word with a definite sense, such as "close" or "delete", where the verb was left out."""
    word, language = utterance.words[index], utterance.message.language
    return (
        derivation.verb is not None
        and derivation.verb.words in derivation.doubtful_keywords
        and (index <= derivation.start or (language.is_verb_last and index >= derivation.end - 1))
        and utterance.is_content(index)
        and not any(map(utterance.is_telling, range(index + 1, derivation.start)))
        and (language.doubts_other_verbs or bool(language.rivals(word)))
    )


def _other_objects(utterance: Utterance, loose: list[int], derivation: Derivation) -> list[int]:
    """The verb is there, but about something else: "open the trunk" for "open the window"."""
    verb, particles = derivation.verb, utterance.message.language.particles
    sure = {utterance.words[h.start] for leaf, h in derivation.heard if leaf.slot or not h.loss}
    if sure and sure <= particles:
        beside = {heard.start + step for _, heard in derivation.heard for step in (-1, 1)}
        return [index for index in loose if index in beside and utterance.is_content(index)]
    if verb is None or verb.least_gain < WordClass.CONTENT.gain:
        return []
    for leaf, heard in derivation.heard:
        is_named = heard.support >= _NAMED and utterance.is_content(heard.end - 1)
        is_reading = leaf.slot and not heard.support
        if (
            verb.words in derivation.doubtful_keywords
            or is_reading
            or (is_named and leaf is not verb)
        ):
            return []
    return [index for index in loose if index > derivation.start and utterance.is_content(index)]


def _other_ways(utterance: Utterance, territory: Territory, used: int) -> Iterator[int]:
    """ "By ten" where the sentence has "to ten", and "for an hour" where it has "in an hour"."""
    message, derivation = utterance.message, territory.derivation
    assert derivation is not None

    def rivals(sides: Mapping[str, int], first: int) -> Iterator[int]:
        lacking = {sides[leaf.words] for leaf in derivation.unheard if leaf.words in sides}
        for index in range(first, derivation.end) if lacking else ():
            word = utterance.words[index]
            if word in sides and sides[word] not in lacking and not used >> index & 1:
                yield index

    yield from rivals(message.language.ways, derivation.start)
    for index in rivals(message.language.timings, territory.start):
        if any(
            index < lasting.start <= index + _NEARBY for lasting in message.readings("duration")
        ):
            yield index


def _other_particles(
    utterance: Utterance, territory: Territory, derivation: Derivation, used: int
) -> Iterator[int]:
    """ "Schließ die Tür auf" where the sentence has "schließ die Tür ab"."""
    language, tokens = utterance.message.language, utterance.message.tokens
    lacking = {leaf.words for leaf in derivation.unheard}
    # A pause may stand before the particle: "Ventilator, aus".
    for index in range(territory.start, min(territory.end + 1, len(tokens))):
        word = utterance.words[index]
        if word in language.particles and not used >> index & 1:
            is_prefix = any(t.start == tokens[index].start for t in tokens[index + 1 : index + 2])
            is_of_verb = is_prefix or index == territory.end or utterance.ends_phrase(index + 1)
            is_reversing = is_of_verb and word in language.reversing_particles
            if is_reversing or not lacking.isdisjoint(language.rivals(word)):
                yield index
