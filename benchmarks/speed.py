"""Measures Proword alone at each interface and size, each in a process of its own."""

from __future__ import annotations

import multiprocessing
from collections.abc import Callable, Sequence
from typing import Any

from benchmarks import interfaces
from benchmarks.growth import AXES, measure_growth
from benchmarks.measure import in_process
from benchmarks.suites import scored_cases
from benchmarks.systems import Job

_HASSIL_READS = ("scout", "overnight listed")
_ON_FILES = ("scout", "food/pizza", "contact")


def measure_speed(jobs: Sequence[Job]) -> dict[str, Any]:
    """A family is measured on its first grammar."""
    budget, scratch = jobs[0].budget.speed, jobs[0].scratch
    firsts = {job.domain.family: job.family[0] for job in jobs}
    cases = {suite: scored_cases(domain.suites[suite]) for suite, domain in firsts.items()}
    grammars = {suite: domain.grammar for suite, domain in firsts.items()}
    on_files = [suite for suite in _ON_FILES if suite in grammars]
    return {
        "exact": {
            suite: _apart(interfaces.exact_sentences, grammars[suite], budget.sentences)
            for suite in _HASSIL_READS
            if suite in grammars
        },
        "files": {
            suite: _apart(interfaces.long_file, grammars[suite], budget.lines, scratch)
            for suite in on_files
        },
        "starting": {s: interfaces.starting(grammars[s], cases[s][0]) for s in grammars},
        "serving": {
            suite: _apart(interfaces.serving_megabytes, grammar, cases[suite][: budget.sentences])
            for suite, grammar in grammars.items()
        },
        "growth": [
            _apart(measure_growth, axis, size, budget.messages)
            for axis, (_, sizes) in AXES.items()
            for size in sizes[: budget.sizes]
        ],
    }


def _apart(function: Callable[..., Any], *arguments: Any) -> Any:
    return in_process(multiprocessing.get_context("spawn"), function, *arguments)
