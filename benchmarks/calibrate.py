"""Fit the weights of the parser's confidence on the tuning cases, and write them to the package."""

from __future__ import annotations

import argparse
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit, log_expit

from benchmarks.suites import OUT_OF_SCOPE, Domain, find_domains, tuning_cases
from proword.decode import ChartDecoder
from proword.decode.confidence import WEIGHTS_FILE
from proword.decode.evidence import Evidence
from proword.decode.judge import Verdict
from proword.evaluate import Case, read_cases
from proword.forms import form_key
from proword.grammar import load_grammar
from proword.grammar.inputs import read_context
from proword.grammar.meaning import to_form

_WRITTEN = Path(__file__).with_name("written")
"""Model-written cases: for the grammars beside them, and more for some of the suites'."""
# Paraphrases, and talk that is near a domain, are scarce in the suites and common in use.
_WRITTEN_WEIGHT = 4.0
_DECAY = 0.1
# The suites hold few cases that these warn of, so each keeps a weight whatever the data says.
_LEAST_AGAINST_SCOPE = {"unanchored": 1.0, "crowded": 0.7, "chatter": 1.5}
_LEAST_AGAINST_RIGHT = {"guessed": 1.0, "lacking": 1.0, "inexact": 0.5}


class Observation(NamedTuple):
    evidence: Evidence
    in_scope: bool
    right: bool
    weight: float


def main() -> None:
    command = argparse.ArgumentParser(prog="python -m benchmarks.calibrate", description=__doc__)
    command.add_argument("data", type=Path, metavar="DIR", help="the folder of suites")
    data = command.parse_args().data
    strangers = tuning_cases(data / OUT_OF_SCOPE / "dev.jsonl")
    domains = [
        *find_domains(data),
        *(Domain(f.stem, f, {}) for f in sorted(_WRITTEN.glob("*.yml"))),
    ]
    observed = [seen for domain in domains for seen in _observe(domain, strangers)]
    WEIGHTS_FILE.write_text(json.dumps(fit_weights(observed), indent=1) + "\n")
    print(f"Fitted on {len(observed):,} clauses.")


def fit_weights(observed: Sequence[Observation]) -> dict[str, dict[str, float]]:
    in_scope = [seen for seen in observed if seen.in_scope]
    return {
        "in_scope": _regress(observed, [seen.in_scope for seen in observed], _LEAST_AGAINST_SCOPE),
        "right": _regress(in_scope, [seen.right for seen in in_scope], _LEAST_AGAINST_RIGHT),
    }


def _observe(domain: Domain, strangers: list[Case]) -> Iterator[Observation]:
    grammar = load_grammar(domain.grammar)
    decoder = ChartDecoder(grammar, {})
    files = [file for name, file in domain.suites.items() if not name.startswith(OUT_OF_SCOPE)]
    cases = [(case, 1.0) for file in files for case in tuning_cases(file)]
    cases += [(case, 1.0) for case in strangers]
    written = _WRITTEN / f"{Path(domain.name).name}.jsonl"
    cases += [(case, _WRITTEN_WEIGHT) for case in (read_cases(written) if written.exists() else ())]
    for case, weight in cases:
        context = read_context(grammar, case.context.get("lists"), None, None, False)
        verdicts = decoder.decode(case.text, context).verdicts
        yield from _label(verdicts, case, weight)


def _label(verdicts: Sequence[Verdict], case: Case, weight: float) -> Iterator[Observation]:
    """A wrong clause is in scope while the case has a form that no right clause accounts for."""
    unfound, wrong = Counter(map(form_key, case.logical_forms)), []
    clauses = [
        (verdict, verdict.evidence, derivation)
        for verdict in verdicts
        if verdict.evidence and (derivation := verdict.territory.derivation)
    ]
    if any(derivation.frames[0].retracts for _, _, derivation in clauses):
        return
    for verdict, evidence, derivation in clauses:
        keys = Counter(form_key(to_form(meaning)) for meaning in derivation.meanings)
        if keys <= unfound:
            unfound -= keys
            yield from [] if verdict.faults else [Observation(evidence, True, True, weight)]
        elif not derivation.frames[0].is_ignored:
            wrong.append((evidence, verdict.faults))
    wrong.sort(key=lambda pair: -pair[0].explained)
    for rank, (evidence, faults) in enumerate(wrong):
        if not faults:
            yield Observation(evidence, rank < unfound.total(), False, weight)


def _regress(
    observed: Sequence[Observation], labels: Sequence[bool], least: dict[str, float]
) -> dict[str, float]:
    """Logistic regression, with each weight held to the sign that its measure should have."""
    measures = np.array([seen.evidence for seen in observed], dtype=float)
    weights, signs = np.array([seen.weight for seen in observed]), np.where(labels, 1.0, -1.0)

    def loss(point: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        margins = signs * (measures @ point)
        slope = -measures.T @ (weights * signs * expit(-margins))
        return _DECAY * point @ point - weights @ log_expit(margins), slope + 2 * _DECAY * point

    bounds = [(None, None), (0, None), *((None, -least.get(n, 0)) for n in Evidence._fields[2:])]
    best = minimize(loss, np.zeros(len(bounds)), jac=True, bounds=bounds).x
    return {name: round(float(w), 2) + 0.0 for name, w in zip(Evidence._fields, best, strict=True)}


if __name__ == "__main__":
    main()
