"""How likely a clause is to be what the speaker meant: a logistic model over a few measures.

No measure knows a domain. `python -m benchmarks.calibrate` fits the weights.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from proword.decode.derivation import Derivation
from proword.decode.territory import Territory
from proword.lexicon.utterance import Utterance
from proword.lexicon.weights import WordClass


class Evidence(NamedTuple):
    bias: float
    explained: float
    """The log of what the clause's words gain."""
    skipped: float
    """The share of its territory that is skipped content, before or inside the clause."""
    trailing: float
    """The same, after the clause, where extra words more often only add detail."""
    chatter: float
    """The share of its territory that is skipped light words."""
    contradicted: float
    """The log of the count of skipped words that the grammar knows."""
    lacking: float
    """The share of its sentence that was left out."""
    guessed: float
    """The share of its sentence that was only resembled."""
    stray: float
    """The share of the whole message that no clause explains."""
    rivalry: float
    """The log of the odds that rival meanings have, taken together."""
    question: float
    """Whether a question word was skipped."""
    unanchored: float
    """Whether no keyword and no listed value was heard clearly."""
    crowded: float
    """Whether an incomplete clause runs into another with no break between them."""
    exact: float
    """Whether nothing was skipped, left out or guessed."""
    whole: float
    """Whether a sentence of several words was heard clearly and in full."""
    aside: float
    """The skipped share again, where the sentence is not whole."""


WEIGHTS = Evidence(
    bias=1.88,
    explained=0.47,
    skipped=0.0,
    trailing=-1.94,
    chatter=-1.01,
    contradicted=0.0,
    lacking=0.0,
    guessed=0.0,
    stray=-6.28,
    rivalry=-3.99,
    question=-1.49,
    unanchored=-1.04,
    crowded=-1.31,
    exact=0.0,
    whole=1.49,
    aside=-1.43,
)

_MOST_PER_PIECE = 3.0
_CLEAR_LOSS = 0.7
_MARGIN_SCALE = 0.35


def confidence(evidence: Evidence) -> float:
    logit = sum(weight * measure for weight, measure in zip(WEIGHTS, evidence, strict=True))
    return 1 / (1 + math.exp(-max(logit, -30)))


def skipped_content(utterance: Utterance, tokens: Iterable[int]) -> float:
    return sum(utterance.gains[i] for i in tokens if utterance.classes[i] is not WordClass.LIGHT)


def explained_weight(derivation: Derivation) -> float:
    """A long number counts for little more than a word, and a whole sentence for at least one."""
    weight = sum(min(_MOST_PER_PIECE, heard.gain + leaf.bonus) for leaf, heard in derivation.heard)
    return max(weight, WordClass.FUNCTION.gain if derivation.unheard else WordClass.CONTENT.gain)


def weigh(
    utterance: Utterance,
    territory: Territory,
    known: int,
    stray: float,
    margins: Sequence[float],
    is_crowded: bool,
) -> Evidence:
    """`known` has a bit for each token that stands exactly for something in the grammar."""
    derivation, unexplained = territory.derivation, territory.unexplained
    assert derivation is not None
    explained = explained_weight(derivation)
    skipped = skipped_content(utterance, unexplained)
    trailing = skipped_content(utterance, (i for i in unexplained if i >= derivation.end))
    light = [index for index in unexplained if utterance.classes[index] is WordClass.LIGHT]
    lacking = sum(leaf.worth for leaf in derivation.unheard)
    guessed = sum(heard.loss for _, heard in derivation.heard) / 2
    is_exact = not unexplained and lacking + guessed < 0.1 and not derivation.is_reordered
    is_whole = len(derivation.heard) > 1 and lacking + guessed < WordClass.LIGHT.missing
    is_anchored = any(
        heard.loss < _CLEAR_LOSS
        and heard.is_listed
        and heard.gain + leaf.bonus >= WordClass.LIGHT.gain
        for leaf, heard in derivation.heard
    )
    questions = utterance.message.language.questions
    return Evidence(
        bias=1.0,
        explained=math.log(explained),
        skipped=(skipped - trailing) / (skipped + explained),
        trailing=trailing / (skipped + explained),
        chatter=len(light) / (len(light) + explained),
        contradicted=math.log1p(sum(known >> i & 1 for i in unexplained if i not in light)),
        lacking=lacking / (lacking + explained),
        guessed=guessed / (guessed + explained),
        stray=stray,
        # A sentence that the grammar holds twice is the author's tie, and the first reading wins.
        rivalry=0.0 if is_exact else math.log1p(sum(math.exp(-m / _MARGIN_SCALE) for m in margins)),
        question=any(utterance.words[index] in questions for index in unexplained),
        unanchored=not is_anchored and not is_exact,
        crowded=is_crowded and lacking > WordClass.LIGHT.missing,
        exact=is_exact,
        whole=is_whole,
        aside=0.0 if is_whole else skipped / (skipped + explained),
    )
