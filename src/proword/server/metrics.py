"""What `/metrics` reports. No label holds anything that a client wrote."""

from __future__ import annotations

import functools
from collections.abc import Iterator

from prometheus_client import CollectorRegistry, Counter, Histogram, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from proword.server.pool import Pool
from proword.server.reloader import Reloader

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Metrics(Collector):
    def __init__(self, pool: Pool, reloader: Reloader) -> None:
        self._pool = pool
        self._reloader = reloader
        self.registry = registry = CollectorRegistry()
        requests = Counter(
            "proword_requests", "HTTP requests.", ["route", "status"], registry=registry
        )
        seconds = Histogram(
            "proword_request_seconds",
            "Time to answer, with the wait for a worker.",
            ["route"],
            buckets=_SECONDS,
            registry=registry,
        )
        messages = Counter(
            "proword_messages", "Messages that reached a worker.", ["outcome"], registry=registry
        )
        # Finding a series by its labels costs more than counting in it.
        self.requests = functools.cache(requests.labels)
        self.seconds = functools.cache(seconds.labels)
        self.messages = functools.cache(messages.labels)
        ProcessCollector(registry=registry)
        registry.register(self)

    def collect(self) -> Iterator[Metric]:
        pool, reloader = self._pool, self._reloader
        yield GaugeMetricFamily("proword_workers", "Workers that are ready.", pool.workers)
        yield GaugeMetricFamily("proword_waiting", "Messages waiting for a worker.", pool.waiting)
        yield CounterMetricFamily("proword_worker_deaths", "Workers lost.", pool.deaths)
        yield GaugeMetricFamily(
            "proword_grammar_stale", "1 while the latest edit cannot load.", bool(reloader.error)
        )
        reloads = CounterMetricFamily("proword_reloads", "Edits seen.", labels=["result"])
        for result, count in reloader.results.items():
            reloads.add_metric([result], count)
        yield reloads
