"""Writes verdicts out as a result: forms, matches, problems and, on request, an explanation."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace

from proword.decode.derivation import Derivation
from proword.decode.judge import Verdict
from proword.forms import Form, Match, Problem, Result
from proword.grammar.meaning import Meaning, entities_of, to_form, values_of
from proword.grammar.readback import Readback
from proword.lexicon.utterance import Utterance
from proword.lexicon.weights import WordClass

_LEAST_PLAUSIBLE = 0.1
"""Under this confidence a clause is chance, and its form is not worth asking about."""


class Reporter:
    def __init__(self, utterance: Utterance, readback: Readback, threshold: float) -> None:
        self._utterance = utterance
        self._message = utterance.message
        self._readback = readback
        self._threshold = threshold

    def result(self, verdicts: Sequence[Verdict], explain: bool) -> Result:
        forms: list[Form] = []
        matches: list[Match] = []
        problems: list[Problem] = []
        for verdict, retracted in self._standing(verdicts):
            derivation = verdict.territory.derivation
            if derivation and derivation.frames[0].is_ignored:
                problems += self._unknown_runs(verdict.territory.unexplained)
                continue
            if derivation is None or not self._is_accepted(verdict):
                problems += self._problems(verdict)
                continue
            for meaning in derivation.meanings:
                forms.append(to_form(meaning))
                match = self._match(
                    meaning, derivation, verdict.belief.confidence, group=str(len(forms))
                )
                matches.append(replace(match, retracted=retracted) if retracted else match)
            problems += self._unknown_runs(verdict.territory.unexplained)
        explanation = [line for v in verdicts for line in self._explain(v)] if explain else None
        return Result(self._message.text, forms, matches, _distinct(problems), explanation)

    def _is_accepted(self, verdict: Verdict) -> bool:
        return verdict.belief.confidence >= self._threshold and not verdict.is_doubted

    def _standing(self, verdicts: Sequence[Verdict]) -> list[tuple[Verdict, int]]:
        """The verdicts that no later clause takes back, each with how many it took back itself."""
        standing: list[tuple[Verdict, int]] = []
        for verdict in verdicts:
            derivation, before = verdict.territory.derivation, len(standing)
            if derivation and derivation.frames[0].retracts and self._is_accepted(verdict):
                keep = derivation.frames[0].keep
                standing = [pair for pair in standing if pair[0].territory.intent in keep]
            if derivation or self._unknown_runs(verdict.territory.unexplained):
                standing.append((verdict, before - len(standing)))
        return standing

    def _match(
        self, meaning: Meaning, derivation: Derivation, confidence: float, group: str
    ) -> Match:
        return Match(
            self._canonical(meaning, derivation),
            round(confidence, 4),
            *self._message.span(derivation.start, derivation.end),
            tuple(sorted(entities_of(meaning, group), key=lambda entity: entity.start)),
        )

    def _canonical(self, meaning: Meaning, derivation: Derivation) -> str:
        sentence = self._readback.sentence(meaning)
        return sentence or self._message.quote(derivation.start, derivation.end)

    def _problems(self, verdict: Verdict) -> list[Problem]:
        territory = verdict.territory
        if territory.derivation is None:
            return self._unknown_runs(territory.unexplained)
        span, meanings = self._message.span, territory.derivation.meanings
        whole = span(*_trimmed(territory.derivation, territory.unexplained))
        is_reversed = any(fault.kind == "not_understood" for fault in verdict.faults)
        if is_reversed or verdict.belief.confidence < _LEAST_PLAUSIBLE:
            # The form may be the opposite of what was meant, so it is not offered.
            return [Problem("not_understood", *whole)]
        if not verdict.faults:
            sureness = round(verdict.belief.confidence, 4)
            return [Problem("not_understood", *whole, None, to_form(m), sureness) for m in meanings]
        unresolved = frozenset(fault.slot for fault in verdict.faults if fault.slot)
        by_slot = {fault.slot: fault for fault in reversed(verdict.faults)}
        doubted = [span(fault.start, fault.end) for fault in verdict.faults if fault.is_doubt]
        return [
            Problem(
                fault.kind,
                *span(fault.start, fault.end),
                slot,
                to_form(_without(m, doubted), unresolved),
            )
            for m in meanings
            for slot, fault in reversed(by_slot.items())
        ]

    def _unknown_runs(self, unexplained: Sequence[int]) -> list[Problem]:
        """Skipped content words, neighbours together."""
        runs: list[list[int]] = []
        for index in unexplained:
            if self._utterance.classes[index] is WordClass.LIGHT:
                continue
            if runs and self._is_plain(runs[-1][1], index, unexplained):
                runs[-1][1] = index + 1
            else:
                runs.append([index, index + 1])
        return [Problem("not_understood", *self._message.span(*run)) for run in runs]

    def _is_plain(self, start: int, end: int, unexplained: Sequence[int]) -> bool:
        classes = self._utterance.classes
        return all(i in unexplained or classes[i] is WordClass.FUNCTION for i in range(start, end))

    def _explain(self, verdict: Verdict) -> Iterator[str]:
        territory, quote = verdict.territory, self._message.quote
        derivation = territory.derivation
        skipped = " ".join(self._utterance.words[index] for index in territory.unexplained)
        if derivation is None:
            yield from [f"no clause: {skipped}"] if skipped else []
            return
        outcome = "accepted" if self._is_accepted(verdict) else "declined"
        canonical = "; ".join(
            self._canonical(meaning, derivation) for meaning in derivation.meanings
        )
        yield f"{outcome} at {verdict.belief.confidence:.2f}: {territory.intent}: {canonical}"
        for leaf, heard in derivation.heard:
            meant = f"{leaf.slot} = {json.dumps(heard.value)}" if leaf.slot else leaf.words
            yield f"  '{quote(heard.start, heard.end)}' -> {meant} ({heard.gain + leaf.bonus:+.2f})"
        if not derivation.heard:
            yield from self._explain_exact(derivation.meanings[0])
        if derivation.unheard:
            yield f"  left out: {', '.join(leaf.slot or leaf.words for leaf in derivation.unheard)}"
        if skipped:
            yield f"  skipped: {skipped}"
        yield from (f"  fault: {fault.reason}" for fault in verdict.faults)
        for margin, rival, _ in verdict.rivals[:1]:
            yield f"  runner-up, {margin:.2f} behind: {json.dumps(to_form(rival.meanings[0]))}"

    def _explain_exact(self, meaning: Meaning) -> Iterator[str]:
        yield "  word for word a sentence of the grammar"
        for slot, _, value, span, _ in values_of(meaning):
            if span:
                yield f"  '{self._message.text[slice(*span)]}' -> {slot} = {json.dumps(value)}"


def _trimmed(derivation: Derivation, unexplained: Sequence[int]) -> tuple[int, int]:
    return min([derivation.start, *unexplained]), max([derivation.end - 1, *unexplained]) + 1


def _without(meaning: Meaning, spans: Sequence[tuple[int, int]]) -> Meaning:
    """The meaning less the values said at these spans."""
    fills = (
        fill._replace(value=_without(fill.value, spans))
        if isinstance(fill.value, Meaning)
        else fill
        for fill in meaning.fills
        if isinstance(fill.value, Meaning) or not any(_is_within(fill.span, span) for span in spans)
    )
    return Meaning(meaning.frame, tuple(fills))


def _is_within(inner: tuple[int, int] | None, outer: tuple[int, int]) -> bool:
    return inner is not None and outer[0] <= inner[0] and inner[1] <= outer[1]


def _distinct(problems: list[Problem]) -> list[Problem]:
    """Neighbouring clauses share the words between them, and so may report the same ones."""
    return [
        problem
        for number, problem in enumerate(problems)
        if problem not in problems[number - 1 : number]
    ]
