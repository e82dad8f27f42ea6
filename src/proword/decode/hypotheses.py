"""Chooses among a recogniser's transcripts of one message."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

from proword.forms import Result, same_forms
from proword.language import Language

_NEXT_RANK = 0.6
"""How likely a transcript is, against the one before it."""
_PROBLEM = 0.2
_NO_FORMS = 0.05


def choose(results: Sequence[Result], language: Language) -> Result:
    """The likeliest of the results, which come in the recogniser's order.

    A transcript with fewer negations than the first is never chosen. Transcripts that parse as
    well and mean something else lower the confidence.
    """
    least = _negations(results[0].text, language)
    weighed = [
        (_NEXT_RANK**rank * _plausibility(result), result)
        for rank, result in enumerate(results)
        if _negations(result.text, language) >= least
    ]
    _, best = max(weighed, key=lambda pair: pair[0])
    rivals = sum(w for w, r in weighed if r.logical_forms and not _agree(r, best))
    support = sum(w for w, r in weighed if _agree(r, best))
    share = support / (support + rivals) if rivals else 1.0
    matches = [replace(m, confidence=round(m.confidence * share, 4)) for m in best.matches]
    return replace(best, matches=matches)


def _agree(first: Result, second: Result) -> bool:
    return same_forms(first.logical_forms, second.logical_forms)


def _plausibility(result: Result) -> float:
    if not result.matches:
        return _NO_FORMS
    return math.prod(match.confidence for match in result.matches) * _PROBLEM ** len(
        result.problems
    )


def _negations(text: str, language: Language) -> int:
    words = [token.word for token in language.tokenize(text)]
    return len({start for start, _, _ in language.negations.find(words)})
