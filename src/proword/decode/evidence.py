"""Measures of how well a clause fits its words. None of them knows a domain."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from proword.decode.derivation import Derivation
from proword.decode.rivals import Rival
from proword.decode.territory import Territory
from proword.lexicon.utterance import Utterance
from proword.lexicon.weights import WordClass

_MOST_PER_PIECE = 3.0
_CLOSE_MARGIN, _WIDE_MARGIN = 0.35, 1.2
_BRIEF = 6.0


class Evidence(NamedTuple):
    """Each measure but the first two counts against a clause."""

    bias: float
    explained: float
    """The log of what the clause's words gain."""
    inexact: float
    """Whether anything was skipped, left out, guessed or reordered."""
    skipped: float
    """The share of its territory that is skipped content, before or inside the clause."""
    trailing: float
    """The same, after the clause, where extra words more often only add detail."""
    aside: float
    """Both shares again, unless a sentence of several words was heard clearly and in full."""
    chatter: float
    """The share of its territory that is skipped small words."""
    contradicted: float
    """The log of the count of skipped words that the grammar knows."""
    stray: float
    """The share of the whole message that no clause explains."""
    lacking: float
    """The share of its sentence that was left out."""
    gaps: float
    """The log of the count of words that were left out or implied."""
    guessed: float
    """The share of its sentence that was only resembled."""
    unanchored: float
    """How far its surest telling word is from sure."""
    replaced: float
    """Whether a brief sentence lacks a telling keyword, and an unknown word is there instead."""
    contested: float
    """The odds of other intents, where a brief sentence's telling keywords are in doubt."""
    close_rivals: float
    """The log of the odds that other meanings have, where a small lead decides."""
    far_rivals: float
    """The same, where only a wide lead does."""
    question: float
    """Whether a brief clause stands in a question that it does not explain."""
    crowded: float
    """Whether an incomplete clause runs into another with no break between them."""
    intricate: float
    """Whether its sentence is long or describes, so that one word may change its meaning."""


class Surroundings(NamedTuple):
    """`known` has a bit for each token that stands exactly for something in the grammar."""

    known: int
    stray: float
    is_crowded: bool


def skipped_content(utterance: Utterance, tokens: Iterable[int]) -> float:
    return sum(utterance.gains[i] for i in tokens if utterance.classes[i] is not WordClass.LIGHT)


def explained_weight(derivation: Derivation) -> float:
    """A long number counts for little more than a word, and a whole sentence for at least one."""
    weight = sum(min(_MOST_PER_PIECE, heard.gain + leaf.bonus) for leaf, heard in derivation.heard)
    return max(weight, WordClass.FUNCTION.gain if derivation.unheard else WordClass.CONTENT.gain)


def weigh(
    utterance: Utterance, territory: Territory, around: Surroundings, rivals: Sequence[Rival]
) -> Evidence:
    derivation, unexplained = territory.derivation, territory.unexplained
    assert derivation is not None
    explained = explained_weight(derivation)
    skipped = skipped_content(utterance, unexplained)
    trailing = skipped_content(utterance, (i for i in unexplained if i >= derivation.end))
    content = [index for index in unexplained if utterance.classes[index] is not WordClass.LIGHT]
    chatter = _chatter(utterance, territory, derivation)
    lacking = sum(leaf.worth for leaf in derivation.unheard)
    guessed = sum(heard.loss for _, heard in derivation.heard) / 2
    is_whole = len(derivation.heard) > 1 and lacking + guessed < WordClass.LIGHT.missing
    is_exact = not (unexplained or derivation.is_reordered or derivation.implied)
    is_exact &= lacking + guessed < 0.1
    margins = [rival.margin for rival in rivals]
    other_intents = [r.margin for r in rivals if r.derivation.frames[0] is not derivation.frames[0]]
    doubt = 1 - min(derivation.doubtful_keywords.values(), default=1.0)
    doubt *= not derivation.is_intricate
    return Evidence(
        bias=1.0,
        explained=math.log(explained),
        inexact=not is_exact,
        skipped=(skipped - trailing) / (skipped + explained),
        trailing=trailing / (skipped + explained),
        aside=0.0 if is_whole else skipped / (skipped + explained),
        chatter=chatter / (chatter + explained),
        contradicted=math.log1p(sum(around.known >> index & 1 for index in content)),
        stray=around.stray,
        lacking=lacking / (lacking + explained),
        gaps=math.log1p(len(derivation.unheard) + len(derivation.implied)),
        guessed=guessed / (guessed + explained),
        unanchored=1 - derivation.anchor,
        replaced=doubt * bool(content or guessed),
        contested=doubt * _log_odds(other_intents, _WIDE_MARGIN),
        close_rivals=0.0 if is_exact else _log_odds(margins, _CLOSE_MARGIN),
        far_rivals=0.0 if is_exact else _log_odds(margins, _WIDE_MARGIN),
        question=not derivation.is_intricate and _is_asked(utterance, territory, derivation),
        crowded=around.is_crowded and lacking + guessed > WordClass.LIGHT.missing,
        intricate=derivation.is_intricate and not is_exact,
    )


def _log_odds(margins: Sequence[float], scale: float) -> float:
    return math.log1p(sum(math.exp(-margin / scale) for margin in margins))


def _chatter(utterance: Utterance, territory: Territory, derivation: Derivation) -> float:
    return sum(
        utterance.gains[index]
        for index in range(territory.start, territory.end)
        if not derivation.used >> index & 1
        and utterance.classes[index] in (WordClass.FUNCTION, WordClass.LIGHT)
    )


def _is_asked(utterance: Utterance, territory: Territory, derivation: Derivation) -> bool:
    openings = utterance.questions(territory.start, derivation.end)
    return any(not derivation.used >> index & 1 for index in openings)
