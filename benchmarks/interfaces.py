"""Speed that the suites do not show: exact sentences, a long file, starting up, and serving."""

from __future__ import annotations

import contextlib
import itertools
import json
import statistics
import subprocess
import sys
import time
import urllib.request
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import psutil

from benchmarks.load import megabytes_of_children, serving
from benchmarks.suites import SEED
from proword import Parser, Result
from proword.evaluate import Case, run_cases
from proword.evaluate.samples import sample_cases
from proword.fit.noise import Noise
from proword.grammar import load_grammar
from proword.grammar.sampling import Sampler
from proword.language import load_language

_COMMAND = (sys.executable, "-m", "proword.cli")
_TURN = 20
_STARTS = 5
_WORKERS = 2
_POLL_SECONDS = 0.1


def exact_sentences(grammar: Path, count: int) -> dict[str, Any]:
    """Medians over distinct sentences that both read rightly. They take turns, a few at a time."""
    from benchmarks.peers.hassil import Hassil

    parser = Parser.load(grammar)
    systems: dict[str, Callable[..., Result]] = {
        "ours": parser.parse,
        "hassil": Hassil(parser.grammar).parse,
    }
    cases = list({case.text: case for case in sample_cases(parser.grammar, count)}.values())
    outcomes: dict[str, list[Any]] = {name: [] for name in systems}
    for first, (name, parse) in itertools.product(range(0, len(cases), _TURN), systems.items()):
        outcomes[name] += run_cases(parse, cases[first : first + _TURN])
    pairs = [pair for pair in zip(*outcomes.values(), strict=True) if all(o.is_exact for o in pair)]
    medians = (1000 * statistics.median(o.seconds for o in own) for own in zip(*pairs, strict=True))
    return dict(zip(systems, medians, strict=True))


def long_file(path: Path, count: int, scratch: Path) -> dict[str, Any]:
    """Messages a second, counting the workers' start. Memory is the peak of all the processes."""
    texts = list(itertools.islice(_noisy_texts(path), count))
    parser, started = Parser.load(path), time.perf_counter()
    answered = sum(1 for _ in parser.parse_many(texts, workers=_WORKERS))
    library = answered / (time.perf_counter() - started)
    _, tenth = _piped(path, texts[: count // 10], scratch)
    seconds, whole = _piped(path, texts, scratch)
    return {"library": library, "command": count / seconds, "megabytes": [tenth, whole]}


def starting(grammar: Path, case: Case) -> dict[str, float]:
    """Median seconds of whole commands."""

    def seconds(*arguments: str) -> float:
        started = time.perf_counter()
        subprocess.run([*_COMMAND, *arguments], check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - started

    commands = {"help": ["--help"], "parse": ["parse", str(grammar), "--", case.text]}
    return {
        name: statistics.median(seconds(*arguments) for _ in range(_STARTS))
        for name, arguments in commands.items()
    }


def serving_megabytes(grammar: Path, cases: list[Case]) -> float:
    """Of the server and its worker together, after the cases."""
    with serving(grammar, workers=1) as url:
        for case in cases:
            body = json.dumps({"text": case.text, **case.context}).encode()
            request = urllib.request.Request(url, body, {"Content-Type": "application/json"})
            urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request).close()
        return megabytes_of_children()


def _noisy_texts(path: Path) -> Iterator[str]:
    """Distinct ones, of one intent each."""
    grammar, seen = load_grammar(path), set()
    sampler, noise = Sampler(grammar, SEED), Noise(load_language(grammar.language), SEED)
    while True:
        if (text := noise.say(sampler.sample().text)) not in seen:
            seen.add(text)
            yield text


def _piped(grammar: Path, texts: list[str], scratch: Path) -> tuple[float, float]:
    """Seconds and megabytes."""
    file, peak = scratch / "messages.txt", 0.0
    file.write_text("\n".join(texts), encoding="utf-8")
    started = time.perf_counter()
    with file.open() as lines:
        command = subprocess.Popen(
            [*_COMMAND, "parse", str(grammar), "--workers", str(_WORKERS)],
            stdin=lines,
            stdout=subprocess.DEVNULL,
        )
        while command.poll() is None:
            with contextlib.suppress(psutil.NoSuchProcess):
                peak = max(peak, megabytes_of_children())
            time.sleep(_POLL_SECONDS)
    if command.returncode:
        raise subprocess.CalledProcessError(command.returncode, command.args)
    return time.perf_counter() - started, peak
