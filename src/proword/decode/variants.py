"""The likeliest ways to read one clause's words: other readings of its parts, and unsaid values."""

from __future__ import annotations

from collections.abc import Callable
from operator import attrgetter, itemgetter
from typing import TypeVar

from proword.decode.derivation import Choices
from proword.decode.items import Candidate, Item
from proword.decode.phrasing import phrasing
from proword.decode.sense import Sense, Variant
from proword.lexicon.clues import Hints
from proword.lexicon.utterance import Utterance

MAX_MARGIN = 2.5
"""A reading that trails by more than this is no rival."""

_DESCRIPTION_MARGIN = 4.8
"""Sense can make up more than wording can."""
_KEPT, _SPREAD = 10, 3.0
_MAX_DEPTH = 6
_SCORE = attrgetter("score")

_Choice = TypeVar("_Choice")


class Variants:
    """For one clause. A beam search over the rivals that the chart kept for each part."""

    def __init__(
        self,
        sense: Sense,
        utterance: Utterance,
        hints: Hints,
        allows: Callable[[Item, Choices], bool] | None = None,
    ) -> None:
        self._allows = allows
        self._sense = sense
        self._utterance = utterance
        self._hints = hints
        self._parts: dict[Candidate, list[Variant]] = {}

    def of(self, item: Item, depth: int = 0) -> list[Variant]:
        """The best first, and never none."""
        steps = list(item.history())
        score = phrasing(steps, self._utterance, self._hints)
        if self._sense.describes(item):
            variants = self._sense.openings(score, steps, self._hints)
        else:
            variants = [Variant(score, {})]
        if self._allows:
            variants = [v for v in variants if self._allows(item, v.choices)] or variants
        for step in steps if depth < _MAX_DEPTH else ():
            if step.candidate.item is not None:
                parts = self._of_part(step.candidate, depth + 1)
                variants = self._joined(variants, parts, step) or variants
        return _best(variants, _SCORE)

    def _joined(self, holders: list[Variant], parts: list[Variant], step: Item) -> list[Variant]:
        sense, hints = self._sense, self._hints
        pairs = [
            (holder.score + part.score + fit, holder, part)
            for holder in holders
            for part in parts
            if (fit := sense.fit(holder.traits, part, step, hints)) is not None
        ]
        pairs = _best(pairs, itemgetter(0))
        return [sense.join(holder, part, step, score) for score, holder, part in pairs]

    def _of_part(self, part: Candidate, depth: int) -> list[Variant]:
        if part not in self._parts:
            assert part.item is not None and part.rivals is not None
            # Set first, as a part may be its own rival's part.
            self._parts[part] = found = []
            limit = _DESCRIPTION_MARGIN if self._sense.describes(part.item) else MAX_MARGIN
            for item in dict.fromkeys(part.rivals):
                margin = part.item.final_score - item.final_score
                for variant in self.of(item, depth) if margin < limit else ():
                    variant.score -= margin
                    variant.choices = {**variant.choices, part: item}
                    found.append(variant)
            found[:] = _best(found, _SCORE)
        return self._parts[part]


def _best(choices: list[_Choice], score: Callable[[_Choice], float]) -> list[_Choice]:
    if len(choices) < 2:
        return choices
    ranked = sorted(choices, key=score, reverse=True)[:_KEPT]
    least = score(ranked[0]) - _SPREAD
    return [choice for choice in ranked if score(choice) > least]
