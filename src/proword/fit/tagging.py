"""Learns the word tagger. Which word stood for which part of a form is latent, and found by EM."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from proword.decode.automaton import bits
from proword.decode.derivation import Derivation
from proword.decode.items import Candidate
from proword.decode.tags import LEAST_CHANCE, NOTHING, OUT_OF_SCOPE, contexts, taggable, value_tag
from proword.fit.lessons import Study
from proword.grammar.meaning import values_of
from proword.lexicon.weights import WordClass

_ROUNDS = 5
_UNSAID = 0.15
"""How likely a piece is to have had no word, against a word that always stands for it."""
_DOUBTS = (0.6, 1.2, 1.2, 0.2)
"""For each of the `contexts`, the sightings without the tag that are assumed."""
_PRIORS = {WordClass.CONTENT: 1.0, WordClass.LIGHT: 0.7, WordClass.FUNCTION: 0.35}
_GUESS_LOSS = 0.3
_GUESSED_DOUBT, _MOST_GUESSED = 3.0, 0.45

LearnedTags = dict[str, dict[str, float]]


class Sighting(NamedTuple):
    """One message: the tokens that nothing explains, and the pieces that nothing said.

    `free` gives each such token how likely it is to stand for anything. Only the `unknown` ones
    may be found to tell nothing, since a word of the grammar is never idle.
    """

    stems: Sequence[str]
    free: dict[int, float]
    unknown: set[int]
    pieces: list[str]
    is_out_of_scope: bool = False


def sight(studied: Study, names: Sequence[str]) -> Sighting:
    """With no label, the lesson's forms show which values the parser failed to hear at all."""
    lesson, (utterance, candidates, _), label = studied
    known = {i for each in candidates if each.loss < _GUESS_LOSS for i in bits(each.used)}
    if label:
        pieces = [piece for reading in label for piece in _unsaid(reading, names)]
        heard = [each for reading in label for _, each in reading.heard]
        used = {index for reading in label for index in bits(reading.used)}
        used -= {each.start for each in heard if _is_guess(each)}
    else:
        offered = {each.words for each in candidates if each.loss < _GUESS_LOSS}
        listed = (fill for meaning in lesson.meanings for fill in values_of(meaning))
        pieces = [value_tag(str(f.kind), f.words) for f in listed if f.words not in offered]
        used = known
    free = {i: _PRIORS[utterance.classes[i]] for i in taggable(utterance) if i not in used}
    unknown = {i for i in free if label and i not in known and utterance.is_content(i)}
    return Sighting(utterance.stems, free, unknown, list(dict.fromkeys(pieces)), not lesson.forms)


def learn_tags(examples: Sequence[Sighting], guesses: Sequence[Sighting]) -> LearnedTags:
    """The parser's own `guesses` at logged messages teach only what a word hints at."""
    tags: LearnedTags = defaultdict(dict)
    seen, counts = _count(guesses, _align(guesses))
    for (context, tag), count in counts.items():
        chance = min(_MOST_GUESSED, count / (seen[context] + _GUESSED_DOUBT))
        if tag != NOTHING and context[0] == 0 and chance >= LEAST_CHANCE:
            tags[context[1]][tag] = round(chance, 2)
    seen, counts = _count(examples, _align(examples))
    for (context, tag), count in counts.items():
        if (chance := count / (seen[context] + _DOUBTS[context[0]])) >= LEAST_CHANCE:
            tags[context[1]][tag] = max(round(chance, 2), tags[context[1]].get(tag, 0.0))
    return dict(tags)


def _align(sightings: Sequence[Sighting]) -> dict[tuple[str, str], float]:
    """For a stem and a piece, the chance that the one stands for the other."""
    seen = Counter(stem for sighting in sightings for stem in sighting.stems)
    chances: dict[tuple[str, str], float] = defaultdict(lambda: 0.5)
    for _ in range(_ROUNDS):
        counts: dict[tuple[str, str], float] = defaultdict(float)
        for sighting in sightings:
            for piece, index, share in _shares(sighting, chances):
                counts[sighting.stems[index], piece] += share
        chances = {pair: count / (seen[pair[0]] + _DOUBTS[0]) for pair, count in counts.items()}
    return chances


def _shares(
    sighting: Sighting, chances: dict[tuple[str, str], float]
) -> Iterator[tuple[str, int, float]]:
    for piece in sighting.pieces:
        odds = {i: prior * chances[sighting.stems[i], piece] for i, prior in sighting.free.items()}
        total = _UNSAID * 0.5 + sum(odds.values())
        yield from ((piece, index, each / total) for index, each in odds.items())


_Context = tuple[int, str]


def _count(
    sightings: Sequence[Sighting], chances: dict[tuple[str, str], float]
) -> tuple[Counter[_Context], dict[tuple[_Context, str], float]]:
    """A word alone counts by its share. In context it counts whole, if it is the piece's best."""
    seen: Counter[_Context] = Counter()
    counts: dict[tuple[_Context, str], float] = defaultdict(float)
    for sighting in sightings:
        around = [list(enumerate(contexts(sighting.stems, i))) for i in range(len(sighting.stems))]
        seen.update(context for own in around for context in own)
        shares = sorted(_shares(sighting, chances), key=lambda each: -each[2])
        chosen: dict[int, str] = {}
        for piece, index, share in shares:
            counts[around[index][0], piece] += share
            if index not in chosen and piece not in chosen.values() and share > _UNSAID:
                chosen[index] = piece
        whole = [(context, piece) for i, piece in chosen.items() for context in around[i][1:]]
        whole += [
            (context, NOTHING) for i in sighting.unknown - set(chosen) for context in around[i]
        ]
        if sighting.is_out_of_scope:
            whole = [(context, OUT_OF_SCOPE) for own in around for context in own]
        for key in whole:
            counts[key] += 1
    return seen, counts


def _is_guess(heard: Candidate) -> bool:
    return heard.loss >= _GUESS_LOSS and heard.end - heard.start == 1 and bool(heard.support)


def _unsaid(reading: Derivation, names: Sequence[str]) -> Iterator[str]:
    for leaf in reading.unheard:
        if leaf.is_telling_keyword:
            yield names[leaf.symbols.bit_length() - 1]
    for leaf, heard in reading.heard:
        if _is_guess(heard):
            name = names[heard.symbol]
            yield value_tag(name, heard.words) if leaf.slot else name
    for fill in values_of(reading.meanings[0]):
        if fill.span is None:
            yield value_tag(str(fill.kind), fill.words)
