"""Readings that the search pruned, found again by the tuned encoder among forms that it knows.

A remembered form is only a proposal: its values must still be heard in the message.
"""

from __future__ import annotations

from collections.abc import Container, Hashable, Iterator, Sequence
from contextlib import suppress

import numpy as np

from proword.decode.alignment import Aligner
from proword.decode.chart import OutOfWork
from proword.decode.derivation import Derivation, TooComplex
from proword.decode.items import Candidate
from proword.decode.likeness import Likeness
from proword.errors import ModelError
from proword.forms import form_key
from proword.lexicon.utterance import Utterance

_RECALLED = 6


class Memory:
    """`known` maps canonical sentences to their forms."""

    def __init__(self, known: object, likeness: Likeness, aligner: Aligner) -> None:
        if not isinstance(known, dict) or not all(isinstance(f, dict) for f in known.values()):
            raise ModelError("The fitted forms are damaged.", "Fit the grammar again.")
        self.known = known
        self._forms = list(known.values())
        self._likeness = likeness
        self._aligner = aligner
        self._vectors = np.array([likeness.tuned_vector(sentence) for sentence in known])

    def readings(
        self,
        utterance: Utterance,
        candidates: Sequence[Candidate],
        span: range,
        held: Container[Hashable] = (),
    ) -> Iterator[Derivation]:
        """Of the nearest forms, but for those whose keys are `held` already."""
        said = self._likeness.tuned_vector(utterance.message.quote(span.start, span.stop))
        cosines = np.einsum("ij,j->i", self._vectors, said)
        for form in (self._forms[place] for place in np.argsort(-cosines)[:_RECALLED]):
            if form_key(form) not in held:
                with suppress(OutOfWork, TooComplex):
                    readings = self._aligner.align(utterance, candidates, [form], span) or ()
                    yield from (reading for reading in readings if reading.is_complete)
