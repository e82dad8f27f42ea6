"""The likeliest ways to read one clause's words: other readings of its parts, and unsaid values."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from operator import attrgetter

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
_KEPT = 10
_MAX_DEPTH = 6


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
        start = Variant(phrasing(steps, self._utterance, self._hints), {})
        describes = self._sense.describes(item)
        variants = self._sense.openings(start, steps, self._hints) if describes else [start]
        if self._allows:
            variants = [v for v in variants if self._allows(item, v.choices)] or variants
        for step in steps if depth < _MAX_DEPTH else ():
            if step.candidate.item is not None:
                parts = self._of_part(step.candidate, depth + 1)
                joined = [
                    self._sense.join(variant, part, step, self._hints)
                    for variant in variants
                    for part in parts
                ]
                variants = _best([variant for variant in joined if variant]) or variants
        return _best(variants)

    def _of_part(self, part: Candidate, depth: int) -> list[Variant]:
        if part not in self._parts:
            assert part.item is not None and part.rivals is not None
            # Set first, as a part may be its own rival's part.
            self._parts[part] = found = []
            limit = _DESCRIPTION_MARGIN if self._sense.describes(part.item) else MAX_MARGIN
            for item in dict.fromkeys(part.rivals):
                margin = part.item.final_score - item.final_score
                for variant in self.of(item, depth) if margin < limit else ():
                    choices = {**variant.choices, part: item}
                    found.append(variant._replace(score=variant.score - margin, choices=choices))
            found[:] = _best(found)
        return self._parts[part]


def _best(variants: Sequence[Variant]) -> list[Variant]:
    return sorted(variants, key=attrgetter("score"), reverse=True)[:_KEPT]
