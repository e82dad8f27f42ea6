"""Searches a message for the reading that gives forms which are known beforehand."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from proword.decode import goals
from proword.decode.automaton import Automaton
from proword.decode.chart import Chart, Texts
from proword.decode.derivation import Derivation, Deriver
from proword.decode.items import Candidate
from proword.decode.sense import Sense
from proword.decode.variants import Variants
from proword.forms import Form, same_forms
from proword.grammar.meaning import Meaning, to_form
from proword.lexicon.clues import Clues
from proword.lexicon.utterance import Utterance


class Aligner(NamedTuple):
    """`names` are those of the grammar's symbols."""

    automaton: Automaton
    names: Sequence[str]
    sense: Sense
    clues: Clues
    texts: Callable[[Utterance, list[Candidate]], Texts]
    wordless: Callable[[str], Meaning]

    def align(
        self,
        utterance: Utterance,
        found: Sequence[Candidate],
        forms: Sequence[Form],
        span: range,
        is_ordered: bool = False,
    ) -> list[Derivation] | None:
        """The best reading of the candidates within the span that gives the forms, if any does."""
        goal = goals.Goal(forms, self.automaton, len(self.names), is_ordered)
        within = (each for each in found if span.start <= each.start and each.end <= span.stop)
        automaton, candidates = goal.search_space(within)
        texts = self.texts(utterance, candidates)
        chart = Chart(automaton, utterance, candidates, goals.BEAM, texts=texts)
        deriver, readings = Deriver(utterance.message, self.wordless), []
        for item, gain in goal.best_items(chart) or ():
            hints = self.clues.hints(utterance, span, deriver.derive(item, gain).used)
            variant = Variants(self.sense, utterance, hints, goals.agrees).of(item)[0]
            readings.append(deriver.derive(item, gain + variant.score, variant.choices))
        for candidate in candidates:
            goal.restore(candidate)
        given = [to_form(meaning) for reading in readings for meaning in reading.meanings]
        return readings if same_forms(given, forms) else None
