"""Spreads a long run of messages over processes, in order and in bounded memory."""

from __future__ import annotations

import itertools
import multiprocessing
import signal
import tempfile
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path
from typing import Any, Protocol, TypeVar

from proword.errors import ModelError, ProwordError

_CHUNK = 64
_CHUNKS_AHEAD = 3

Answer = TypeVar("Answer")


class Savable(Protocol):
    def save(self, path: Path) -> None: ...

    @classmethod
    def load(cls, path: Path) -> Any: ...


_parser: Any = None
"""In a worker, its own copy."""


def answer_all(
    parser: Savable, answer: Callable[[Any, str], Answer], texts: Iterable[str], workers: int
) -> Generator[Answer, None, None]:
    """`answer(parser, text)` for each text. With several workers, it must be picklable."""
    if workers == 1:
        yield from (answer(parser, text) for text in texts)
        return
    with tempfile.TemporaryDirectory() as scratch:
        parser.save(folder := Path(scratch, "model"))
        # A fork would copy whatever locks the caller's threads hold.
        context = multiprocessing.get_context("spawn")
        with ProcessPoolExecutor(workers, context, _load, (type(parser), folder)) as pool:
            rest = iter(texts)
            chunks = iter(lambda: list(itertools.islice(rest, _CHUNK)), [])
            futures = (pool.submit(_answer_chunk, answer, chunk) for chunk in chunks)
            try:
                yield from _in_order(futures, workers * _CHUNKS_AHEAD)
            except BrokenProcessPool:
                raise ModelError(
                    "A worker died.",
                    "Free some memory, and call it under 'if __name__ == \"__main__\":'.",
                ) from None


def _in_order(futures: Iterator[Future[list[Any]]], ahead: int) -> Iterator[Any]:
    pending = deque(itertools.islice(futures, ahead))
    while pending:
        for answer in pending.popleft().result():
            if isinstance(answer, ProwordError):
                raise answer
            yield answer
        pending.extend(itertools.islice(futures, 1))


def _load(kind: type[Savable], folder: Path) -> None:
    global _parser
    # Ctrl-C reaches every process, and it is the caller's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _parser = kind.load(folder)


def _answer_chunk(answer: Callable[[Any, str], Any], texts: list[str]) -> list[Any]:
    """A refusal ends the list, so that the answers before it are not lost."""
    answers = []
    try:
        for text in texts:
            answers.append(answer(_parser, text))
    except ProwordError as refusal:
        answers.append(refusal)
    return answers
