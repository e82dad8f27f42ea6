"""Sums measurements up as plain data: all that the report is written from."""

from __future__ import annotations

import dataclasses
import functools
import math
import statistics
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from benchmarks.flat import FlatView
from benchmarks.measure import Measurement
from benchmarks.suites import Domain, is_held_out
from benchmarks.systems import AVERAGED, DIET, FITTED, MASKED, META_GRAMMAR, OURS
from proword.evaluate import Outcome, score
from proword.evaluate.scores import reliability
from proword.grammar import load_grammar

# Each outcome of one system on one suite, by its grammar and line.
Outcomes = dict[tuple[Path, int], Outcome]

_LOW_LAYER = 1


def summarise(
    measurements: Sequence[Measurement], domains: Sequence[Domain], layers: Sequence[int]
) -> dict[str, Any]:
    suites = list(dict.fromkeys(suite for domain in domains for suite in domain.suites))
    outcomes: dict[tuple[str, str], Outcomes] = defaultdict(dict)
    for each in measurements:
        for suite, own in each.outcomes.items():
            outcomes[each.system, suite] |= {(each.domain.grammar, o.case.line): o for o in own}
    names = {f"Layer {layer}": layer for layer in layers}
    systems = [each for each in dict.fromkeys(m.system for m in measurements) if each not in names]
    return {
        "ours": _our_scores({suite: outcomes[OURS, suite].values() for suite in suites}),
        "fitted": _our_scores(
            {s: outcomes[FITTED, s].values() for s in suites if outcomes[FITTED, s]}
        ),
        "reliability": reliability(
            [
                pair
                for s in suites
                for o in outcomes[OURS, s].values()
                for pair in o.judged_confidences()
            ]
        ),
        "rows": [
            _row(system, suite, outcomes[system, suite], outcomes[OURS, suite], measurements)
            for suite in suites
            for system in systems
            if outcomes[system, suite]
        ],
        "layers": [
            {"suite": suite, "layer": layer, **_scores(outcomes[name, suite].values())}
            for suite in suites
            for name, layer in names.items()
            if outcomes[name, suite]
        ],
        "findings": _findings(outcomes, suites, max(layers)),
        "refusals": sorted(
            {(m.system, m.domain.family, m.refusal) for m in measurements if m.refusal}
        ),
    }


def _scores(outcomes: Iterable[Outcome]) -> dict[str, Any]:
    return dataclasses.asdict(score(list(outcomes)))


def _our_scores(by_suite: dict[str, Iterable[Outcome]]) -> list[dict[str, Any]]:
    pooled = [outcome for outcomes in by_suite.values() for outcome in outcomes]
    return [
        {
            "suite": suite,
            "whole": _scores(outcomes),
            "held_out": _scores(outcome for outcome in outcomes if is_held_out(outcome.case)),
        }
        for suite, outcomes in {**by_suite, "all, pooled": pooled}.items()
        if outcomes
    ]


@functools.cache
def _flat_view(grammar: Path) -> FlatView:
    return FlatView(load_grammar(grammar))


def _row(
    system: str, suite: str, own: Outcomes, ours: Outcomes, measurements: Sequence[Measurement]
) -> dict[str, Any]:
    def scores(outcomes: Outcomes) -> dict[str, Any]:
        flat = sum(_flat_view(grammar).is_right(outcomes[grammar, line]) for grammar, line in own)
        return {**_scores(outcomes[key] for key in own), "flat": flat}

    parts = [each for each in measurements if each.system == system and each.outcomes.get(suite)]
    return {
        "system": system,
        "suite": suite,
        "gives_forms": system != DIET or all(_flat_view(m.domain.grammar).is_whole for m in parts),
        "scores": scores(own),
        "ours": scores(ours),
        "settings": parts[0].settings,
        **{
            name: statistics.median(getattr(part, name) for part in parts)
            for name in ("training_seconds", "load_seconds", "megabytes")
        },
    }


def _findings(
    outcomes: dict[tuple[str, str], Outcomes], suites: Sequence[str], top_layer: int
) -> list[dict[str, Any]]:
    """Each claim of the paper as a paired comparison, on cases of at least so many intents."""
    claims = [
        (
            "Averaging beats `[MASK]` on deep grammars",
            AVERAGED,
            MASKED,
            1,
            ("overnight deep", "contact"),
        ),
        (
            "Reduction beats the meta-grammar on several intents",
            AVERAGED,
            META_GRAMMAR,
            2,
            ("scout", "overnight multi"),
        ),
        (
            f"A low layer ({_LOW_LAYER}) beats a high one ({top_layer})",
            f"Layer {_LOW_LAYER}",
            f"Layer {top_layer}",
            1,
            ("scout", "overnight listed"),
        ),
    ]
    findings = []
    for claim, favoured, rival, least_intents, own_suites in claims:
        for suite in filter(own_suites.__contains__, suites):
            pairs = [
                (outcome.is_exact, outcomes[rival, suite][key].is_exact)
                for key, outcome in outcomes[favoured, suite].items()
                if len(outcome.case.logical_forms) >= least_intents
            ]
            if pairs:
                findings.append({"claim": claim, "suite": suite, **compare(pairs)})
    return findings


def compare(pairs: Sequence[tuple[bool, bool]]) -> dict[str, Any]:
    """Counts, and the two-sided sign test over the cases that only one side has right."""
    wins, losses = pairs.count((True, False)), pairs.count((False, True))
    tail = sum(math.comb(wins + losses, k) for k in range(min(wins, losses) + 1))
    return {
        "cases": len(pairs),
        "favoured": sum(first for first, _ in pairs),
        "rival": sum(second for _, second in pairs),
        "p": min(1, 2 * tail / 2 ** (wins + losses)),
    }
