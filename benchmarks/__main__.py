"""Run every suite through every system, print the tables, and write them into the docs."""

from __future__ import annotations

import argparse
import dataclasses
import json
import os
import platform
import sys
import tempfile
import time
from importlib import metadata
from pathlib import Path
from typing import Any

import platformdirs

from benchmarks.budgets import FULL, QUICK, Budget
from benchmarks.measure import FAILED, measure_all
from benchmarks.plot import plot_layers, plot_reliability
from benchmarks.report import fill_page, our_sections, write_sections
from benchmarks.speed import measure_speed
from benchmarks.suites import PAGE, ROOT, find_domains, folders_not_run
from benchmarks.summary import summarise
from benchmarks.systems import Job, Ours, OursFitted, all_systems
from benchmarks.targets import speed_sections
from proword import ProwordError
from proword.cli.options import count

_PACKAGES = ("proword", "rasa", "hassil", "torch", "transformers")


def main() -> None:
    arguments = _read_arguments()
    name = "benchmarks-quick" if arguments.quick else "benchmarks"
    name += "-ours" * arguments.ours
    file = arguments.results / f"{name}.json"
    if arguments.data:
        arguments.results.mkdir(parents=True, exist_ok=True)
        log = file.with_suffix(".log")
        log.write_text("")
        results = _run(arguments, QUICK if arguments.quick else FULL, log)
        file.write_text(json.dumps(results, indent=1))
    results = json.loads(file.read_text())
    sections = our_sections(results) if arguments.ours else write_sections(results)
    if not arguments.ours:
        sections |= speed_sections(results)
    print(*(f"## {title}\n\n{text}" for title, text in sections.items()), sep="\n\n")
    if not arguments.quick:
        PAGE.write_text(fill_page(PAGE.read_text(encoding="utf-8"), sections), encoding="utf-8")
        if not arguments.ours:
            plot_layers(results["layers"], PAGE.with_name("layers.png"))
        plot_reliability(results["reliability"], PAGE.with_name("calibration.png"))
    if any(reason.startswith(FAILED) for *_, reason in results["refusals"]):
        sys.exit(f"Some systems failed: see {file.with_suffix('.log')}.")


def _read_arguments() -> argparse.Namespace:
    command = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    source = command.add_mutually_exclusive_group(required=True)
    source.add_argument("--data", type=Path, metavar="DIR", help="the folder of suites")
    source.add_argument("--report", action="store_true", help="only report the last run again")
    command.add_argument(
        "--quick", action="store_true", help="small budgets; leaves the docs alone"
    )
    command.add_argument("--ours", action="store_true", help="only Proword, with and without a fit")
    command.add_argument("--workers", type=count, default=1, help="systems run at once (default 1)")
    command.add_argument("--results", type=Path, default=ROOT / "results", metavar="DIR")
    command.add_argument(
        "--cache",
        type=Path,
        default=Path(platformdirs.user_cache_dir("proword"), "benchmarks"),
        metavar="DIR",
        help="where trained peers are kept",
    )
    return command.parse_args()


def _run(arguments: argparse.Namespace, budget: Budget, log: Path) -> dict[str, Any]:
    started = time.perf_counter()
    found = find_domains(arguments.data)
    families = {
        domain.family: [d for d in found if d.family == domain.family][: budget.domains_a_family]
        for domain in found
    }
    domains = [domain for family in families.values() for domain in family]
    with tempfile.TemporaryDirectory() as scratch:
        jobs = [Job(d, families[d.family], budget, arguments.cache, Path(scratch)) for d in domains]
        systems = [Ours(), OursFitted()] if arguments.ours else all_systems(budget)
        measurements = measure_all(systems, jobs, arguments.workers, log)
        speed = None if arguments.ours else measure_speed(jobs)
    return {
        **summarise(measurements, domains, budget.layers),
        "speed": speed,
        "not_run": folders_not_run(arguments.data),
        "budget": dataclasses.asdict(budget),
        "machine": f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores",
        "versions": {"Python": platform.python_version()}
        | {package: metadata.version(package) for package in _PACKAGES},
        "workers": arguments.workers,
        "minutes": (time.perf_counter() - started) / 60,
    }


if __name__ == "__main__":
    try:
        main()
    except (ProwordError, OSError) as error:
        sys.exit(str(error))
