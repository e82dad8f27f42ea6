"""`python -m benchmarks.load` holds `proword serve` under load, on loopback, for a bounded time.

Each connection sends its next message when the last is answered. No message is sent twice.
"""

from __future__ import annotations

import argparse
import asyncio
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import aiohttp
import numpy as np
import psutil

from demo.processes import ProcessError, Server
from proword.cli.options import count
from proword.errors import ProwordError
from proword.evaluate import Case
from proword.evaluate.samples import sample_cases
from proword.forms import same_forms
from proword.grammar import Grammar, load_grammar

TARGET_RATE = 500
MAX_GROWTH = 0.05
"""Memory is flat if it grows by no more than this share after the first interval."""

_ROBOT = Path(__file__).parents[1] / "grammars" / "robot.yml"
_INTERVALS = 10
_MAX_INTENTS = 3
_MAX_REPEATS = 10_000
_TIMEOUT = aiohttp.ClientTimeout(total=30)


@dataclass
class Tally:
    """`misread` counts the answers whose forms are not those that were sampled."""

    latencies: list[float] = field(default_factory=list)
    errors: Counter[str] = field(default_factory=Counter)
    misread: int = 0
    words: int = 0


@dataclass(frozen=True)
class Interval:
    """`megabytes` is the resident memory of the server and its workers, at the interval's end."""

    seconds: float
    answered: int
    megabytes: float


def distinct_cases(grammar: Grammar) -> Iterator[Case]:
    seen: set[str] = set()
    repeats = 0
    for case in sample_cases(grammar, sys.maxsize, intents=_MAX_INTENTS, joiner="and then"):
        repeats = repeats + 1 if case.text in seen else 0
        if repeats > _MAX_REPEATS:
            raise ProwordError("The grammar has too few sentences.", "Shorten the run.")
        if not repeats:
            seen.add(case.text)
            yield case


@contextmanager
def serving(grammar: Path, workers: int) -> Iterator[str]:
    """The address to which messages are posted."""

    def arguments(port: int) -> list[str]:
        flags = ["--port", str(port), "--workers", str(workers)]
        return ["-m", "proword.cli", "serve", str(grammar), *flags]

    with tempfile.TemporaryDirectory() as work:
        log = Path(work, "server.log")
        server = Server("The server", Path.cwd(), {"PROWORD_TOKEN": ""}, log, arguments)
        try:
            server.start()
            yield f"{server.url}/model/parse"
        finally:
            server.stop()


def megabytes_of_children() -> float:
    return float(sum(process.memory_info().rss for process in _server_processes()) / 1e6)


async def _converse(url: str, cases: Iterator[Case], tally: Tally, until: float) -> None:
    async with aiohttp.ClientSession(timeout=_TIMEOUT, raise_for_status=True) as connection:
        while time.perf_counter() < until:
            case = next(cases)
            started = time.perf_counter()
            try:
                async with connection.post(url, json={"text": case.text}) as response:
                    data = await response.json()
            except (aiohttp.ClientError, asyncio.TimeoutError) as error:
                tally.errors[str(getattr(error, "status", type(error).__name__))] += 1
                continue
            tally.latencies.append(time.perf_counter() - started)
            tally.words += len(case.text.split())
            tally.misread += not same_forms(data["logical_forms"], case.logical_forms)


async def _observe(tally: Tally, seconds: float) -> list[Interval]:
    print("second  requests/s  errors  median ms  p99 ms  memory MB")
    intervals = []
    started = last = time.perf_counter()
    answered = 0
    for number in range(1, _INTERVALS + 1):
        await asyncio.sleep(started + seconds * number / _INTERVALS - time.perf_counter())
        now, latencies = time.perf_counter(), tally.latencies[answered:]
        megabytes = megabytes_of_children()
        median, p99 = _milliseconds(latencies)
        print(
            f"{now - started:6.0f}  {len(latencies) / (now - last):10.0f}  "
            f"{tally.errors.total():6}  {median:9.1f}  {p99:6.1f}  {megabytes:9.1f}",
            flush=True,
        )
        intervals.append(Interval(now - last, len(latencies), megabytes))
        last, answered = now, answered + len(latencies)
    return intervals


def _server_processes() -> list[psutil.Process]:
    return list(psutil.Process().children(recursive=True))


def _cpu_seconds() -> list[float]:
    """Of the HTTP process, and then of each worker."""
    return [sum(process.cpu_times()[:2]) for process in _server_processes()]


def _milliseconds(latencies: Sequence[float]) -> tuple[float, float]:
    median, p99 = np.percentile(latencies or [np.nan], [50, 99]) * 1000
    return median, p99


async def _run(url: str, cases: Iterator[Case], connections: int, seconds: float) -> bool:
    tally, until, before = Tally(), time.perf_counter() + seconds, _cpu_seconds()
    conversations = (_converse(url, cases, tally, until) for _ in range(connections))
    intervals, _ = await asyncio.gather(_observe(tally, seconds), asyncio.gather(*conversations))
    front, *workers = (
        1000 * (end - start) for start, end in zip(before, _cpu_seconds(), strict=False)
    )
    answered = max(1, len(tally.latencies))
    rate = sum(i.answered for i in intervals) / sum(i.seconds for i in intervals)
    slowest = min(interval.answered / interval.seconds for interval in intervals)
    first, peak = intervals[0].megabytes, max(interval.megabytes for interval in intervals)
    median, p99 = _milliseconds(tally.latencies)
    print(
        f"\n{len(tally.latencies):,} distinct messages, of {tally.words / answered:.1f} words "
        f"on average; {tally.misread:,} misread\n"
        f"{rate:.0f} requests/s, and {slowest:.0f} in the slowest interval\n"
        f"Errors: {dict(tally.errors) or 'none'}\n"
        f"Latency: median {median:.1f} ms, p99 {p99:.1f} ms\n"
        f"CPU for a request: {front / answered:.2f} ms in HTTP, "
        f"{sum(workers) / answered:.2f} ms in a worker\n"
        f"Memory: {first:.1f} MB after the first interval, {peak:.1f} MB at most"
    )
    return slowest >= TARGET_RATE and not tally.errors and peak <= first * (1 + MAX_GROWTH)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    parser.add_argument("--grammar", type=Path, default=_ROBOT, help="default: grammars/robot.yml")
    parser.add_argument("--seconds", type=count, default=300, help="default: %(default)s")
    parser.add_argument("--connections", type=count, default=64, help="default: %(default)s")
    parser.add_argument("--workers", type=count, default=1, help="default: %(default)s")
    options = parser.parse_args()

    try:
        cases = distinct_cases(load_grammar(options.grammar))
        with serving(options.grammar, options.workers) as url:
            is_met = asyncio.run(_run(url, cases, options.connections, options.seconds))
    except (ProwordError, ProcessError) as error:
        sys.exit(str(error))
    target = f"{TARGET_RATE} requests/s in every interval, no error, flat memory"
    print(f"The target ({target}) is {'met' if is_met else 'missed'}.")
    sys.exit(0 if is_met else 1)


if __name__ == "__main__":
    main()
