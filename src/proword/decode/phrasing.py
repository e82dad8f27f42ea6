"""What a clause's wording says for one reading, beyond the sum of its words."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from proword.decode.items import Item
from proword.decode.nodes import Leaf
from proword.lexicon.clues import Hints
from proword.lexicon.utterance import Utterance

_SAID_ONCE = 0.8
"""The share of its cost that a keyword is spared if the clause says it elsewhere."""
_HINTED = 0.6
_OPENS_IN_ORDER = 0.4
_VOICE = 0.7


def phrasing(steps: Sequence[Item], utterance: Utterance, hints: Hints) -> float:
    """`steps` are one sentence's, the latest first."""
    state = steps[0].state
    score = _OPENS_IN_ORDER * (steps[-1].move.leaf is state.sentence.root.first_leaf)
    hinted = hints.near(steps[0].origin, steps[0].end) if state.ending.effects else {}
    for leaf in state.ending.effects:
        if isinstance(leaf, Leaf) and leaf.is_telling_keyword:
            is_repeat = steps[0].has_said(leaf)
            score += _SAID_ONCE * leaf.missing if is_repeat else _HINTED * hinted.get(leaf.words, 0)
    for later, earlier in pairwise(steps):
        if utterance.is_passive(earlier.end):
            score += _VOICE if later.goes_back else -_VOICE
    return score
