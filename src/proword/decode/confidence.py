"""How likely a clause is to be what the speaker meant: a logistic model over a few measures."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from proword.decode.derivation import Derivation
from proword.decode.rivals import MAX_MARGIN
from proword.decode.territory import Territory
from proword.lexicon.utterance import Utterance
from proword.lexicon.weights import WordClass


class Evidence(NamedTuple):
    """The measures of one clause. None of them knows a domain."""

    bias: float
    explained: float
    """The log of what its words gain."""
    skipped: float
    """The share of its territory's weight that is unknown content."""
    contradicted: float
    """How many skipped words the grammar knows."""
    lacking: float
    """The share of the sentence that was left out or only resembled."""
    stray: float
    """The share of the whole message that no clause explains."""
    contested: float
    """1 for a tie with another meaning, falling to 0 as the margin grows."""
    question: float
    """Whether a question word was skipped."""


WEIGHTS = Evidence(
    bias=2.5,
    explained=1.0,
    skipped=-5.0,
    contradicted=-0.7,
    lacking=-3.0,
    stray=-3.0,
    contested=-4.5,
    question=-1.5,
)

_LIGHT_SHARE = 0.15
_MARGIN_SCALE = 0.3


def confidence(evidence: Evidence) -> float:
    logit = sum(weight * measure for weight, measure in zip(WEIGHTS, evidence, strict=True))
    return 1 / (1 + math.exp(-max(logit, -30)))


def unexplained_weight(utterance: Utterance, tokens: Sequence[int]) -> float:
    return sum(
        utterance.gains[i] * (_LIGHT_SHARE if utterance.classes[i] is WordClass.LIGHT else 1)
        for i in tokens
    )


def explained_weight(derivation: Derivation) -> float:
    """At least that of one content word, since a sentence of small words is a sentence too."""
    return max(
        WordClass.CONTENT.gain, sum(heard.gain + leaf.bonus for leaf, heard in derivation.heard)
    )


def weigh(
    utterance: Utterance, territory: Territory, known: int, stray: float, margin: float
) -> Evidence:
    """`known` has a bit for each token that stands exactly for something in the grammar."""
    derivation = territory.derivation
    assert derivation is not None
    explained = explained_weight(derivation)
    skipped = unexplained_weight(utterance, territory.unexplained)
    lacking = sum(leaf.missing for leaf in derivation.unheard)
    lacking += sum(heard.loss for _, heard in derivation.heard) / 2
    is_exact = not (skipped or lacking > 0.1)
    questions = utterance.message.language.questions
    return Evidence(
        bias=1.0,
        explained=math.log(explained),
        skipped=skipped / (skipped + explained),
        contradicted=sum(
            known >> i & 1 and utterance.classes[i] is not WordClass.LIGHT
            for i in territory.unexplained
        ),
        lacking=lacking / (lacking + explained),
        stray=stray,
        contested=0.0 if is_exact or margin >= MAX_MARGIN else math.exp(-margin / _MARGIN_SCALE),
        question=any(utterance.words[index] in questions for index in territory.unexplained),
    )
