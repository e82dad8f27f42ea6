"""Runs each system on each grammar in a process of its own, on one thread."""

from __future__ import annotations

import dataclasses
import importlib
import itertools
import multiprocessing
import os
import sys
import time
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import psutil

from benchmarks.suites import Domain
from benchmarks.systems import Job, System, Trained
from proword import ModelError
from proword.evaluate import Outcome, run_cases

FAILED = "It failed, as the run's log shows, with"

ENVIRONMENT = {
    "MKL_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "TF_NUM_INTEROP_THREADS": "1",
    "TF_NUM_INTRAOP_THREADS": "1",
    "TOKENIZERS_PARALLELISM": "false",
    "CUDA_VISIBLE_DEVICES": "",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "RASA_MAX_CACHE_SIZE": "0",
    "RASA_TELEMETRY_ENABLED": "false",
    "USE_FLAX": "0",
    "USE_TF": "0",
}
_WARM_UP = "one more message"


@dataclass(frozen=True)
class Measurement:
    """One system on one grammar. `refusal` says why it has no outcomes."""

    system: str
    domain: Domain
    outcomes: dict[str, list[Outcome]] = field(default_factory=dict)
    training_seconds: float = 0
    load_seconds: float = 0
    megabytes: float = 0
    settings: Mapping[str, float] = field(default_factory=dict)
    refusal: str | None = None


def measure_all(
    systems: Sequence[System], jobs: Sequence[Job], workers: int, log: Path
) -> list[Measurement]:
    """What libraries print goes to the log."""
    os.environ.update(ENVIRONMENT)
    groups = [list(group) for _, group in itertools.groupby(systems, lambda s: s.libraries)]
    context = multiprocessing.get_context("spawn")
    # The slowest groups stand last in the tables, and so are started first.
    with ThreadPoolExecutor(workers) as lanes:
        done = lanes.map(
            lambda group: in_process(context, _measure_group, group, jobs, log), groups[::-1]
        )
        return [each for measurements in reversed(list(done)) for each in measurements]


def in_process(context: Any, function: Callable[..., Any], *arguments: Any) -> Any:
    with ProcessPoolExecutor(1, mp_context=context) as process:
        return process.submit(function, *arguments).result()


def _measure_group(systems: Sequence[System], jobs: Sequence[Job], log: Path) -> list[Measurement]:
    """Imports the systems' libraries once, and forks a clean process for each piece of work."""
    with os.fdopen(os.dup(sys.stderr.fileno()), "w") as progress, log.open("a") as noise:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(noise.fileno(), stream.fileno())
        measurements = []
        started = time.perf_counter()
        for library in systems[0].libraries:
            importlib.import_module(library)
        import_seconds = time.perf_counter() - started
        for system, job in _pairs(systems, jobs):
            started = time.perf_counter()
            measurements.append(_train_and_measure(system, job, import_seconds))
            note = measurements[-1].refusal or f"{time.perf_counter() - started:.0f} s"
            print(f"{system.name} on {job.domain.name}: {note}", file=progress, flush=True)
        names = [system.name for system in systems]
        return sorted(measurements, key=lambda each: names.index(each.system))


def _pairs(systems: Sequence[System], jobs: Sequence[Job]) -> Iterator[tuple[System, Job]]:
    """A machine's speed drifts, so the systems take turns on each grammar."""
    for job, system in itertools.product(jobs, systems):
        if any(system.cases(job, suite) for suite in job.domain.suites):
            yield system, job


def _train_and_measure(system: System, job: Job, import_seconds: float) -> Measurement:
    fork = multiprocessing.get_context("fork")
    try:
        trained = in_process(fork, system.train, job)
        return in_process(fork, _measure, system, job, trained, import_seconds)
    except ModelError as refusal:
        return Measurement(system.name, job.domain, refusal=refusal.cause)
    except Exception as error:  # The other systems' results are still worth having.
        traceback.print_exc()
        return Measurement(system.name, job.domain, refusal=f"{FAILED} {type(error).__name__}.")


def _measure(system: System, job: Job, trained: Trained, import_seconds: float) -> Measurement:
    started = time.perf_counter()
    loaded = system.load(job, trained)
    loaded.ask(_WARM_UP)
    load_seconds = import_seconds + time.perf_counter() - started
    outcomes = {
        suite: [
            outcome
            if outcome.error
            else dataclasses.replace(outcome, result=loaded.read(outcome.result, outcome.case))
            for outcome in run_cases(loaded.ask, system.cases(job, suite))
        ]
        for suite in job.domain.suites
    }
    megabytes = psutil.Process().memory_info().rss / 1e6
    return Measurement(
        system.name,
        job.domain,
        outcomes,
        trained.seconds,
        load_seconds,
        megabytes,
        trained.settings,
    )
