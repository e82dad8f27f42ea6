"""The systems that are compared: how each is trained and loaded, and on what cases it runs.

Libraries are imported inside the functions, so that each system's process holds only its own.
"""

from __future__ import annotations

import functools
import time
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.budgets import Budget, limit_for
from benchmarks.cache import cached_settings, cached_training
from benchmarks.suites import OUT_OF_SCOPE, Domain, scored_cases, tuning_cases
from proword import ModelError, Parser, Result
from proword.evaluate import Case
from proword.grammar import load_grammar

OURS, OURS_IN_RASA, DIET = "Proword", "Proword in Rasa", "DIET in Rasa"
FITTED, FITTED_IN_RASA = "Proword, fitted", "Proword in Rasa, fitted"
AVERAGED, MASKED = "Hierarchical, averaged, reduction", "Hierarchical, [MASK], reduction"
META_GRAMMAR = "Hierarchical, averaged, meta-grammar"

_VARIANTS = {
    AVERAGED: {},
    MASKED: {"nonterminals": "mask"},
    META_GRAMMAR: {"multi_intent": "meta-grammar"},
    "Linear, reduction": {"search": "linear"},
}
_LISTS_TO_FIT = 3
"""The cases whose runtime lists a fit may sample."""
TIMED_IN_RASA = ("scout", "food/pizza", "contact", "atc", "overnight listed", "overnight deep")


@dataclass(frozen=True)
class Job:
    """`family` holds the domains that are pooled with this one, itself included."""

    domain: Domain
    family: list[Domain]
    budget: Budget
    cache: Path
    scratch: Path


class Trained(NamedTuple):
    folder: Path = Path()
    seconds: float = 0
    settings: Mapping[str, float] = {}


class Loaded(NamedTuple):
    """Only `ask` is timed. `read` makes a Result of its answer."""

    ask: Callable[..., Any]
    read: Callable[[Any, Case], Result] = lambda result, _: result


class System:
    """`train` and `load` run in separate processes. Either raises ModelError to decline a job."""

    name: str
    libraries: tuple[str, ...] = ()

    def cases(self, job: Job, suite: str) -> list[Case]:
        return scored_cases(job.domain.suites[suite], job.budget.cases)

    def train(self, job: Job) -> Trained:
        return Trained()

    def load(self, job: Job, trained: Trained) -> Loaded:
        raise NotImplementedError


class Ours(System):
    name = OURS
    libraries = ("proword.decode",)

    def cases(self, job: Job, suite: str) -> list[Case]:
        # All of them, so that it can be shown on every other system's subset.
        return scored_cases(job.domain.suites[suite])

    def load(self, job: Job, trained: Trained) -> Loaded:
        return Loaded(Parser.load(job.domain.grammar).parse)


class OursFitted(Ours):
    name = FITTED

    def train(self, job: Job) -> Trained:
        from proword.fit import fit

        lists = _pooled_lists(tuning_cases(job.domain.suites[job.domain.family], _LISTS_TO_FIT))
        folder, started = job.scratch / "fitted" / job.domain.name, time.process_time()
        grammar = load_grammar(job.domain.grammar)
        fit(grammar, samples=job.budget.fit_samples, lists=lists).parser.save(folder)
        return Trained(folder, time.process_time() - started)

    def load(self, job: Job, trained: Trained) -> Loaded:
        return Loaded(Parser.load(trained.folder).parse)


@dataclass
class OursInRasa(System):
    """`options` are those of the component."""

    name: str
    options: dict[str, Any]
    libraries = ("benchmarks.peers.rasa_agent",)

    def cases(self, job: Job, suite: str) -> list[Case]:
        is_timed = suite in TIMED_IN_RASA and suite.startswith(job.budget.diet_families)
        return super().cases(job, suite) if is_timed else []

    def train(self, job: Job) -> Trained:
        from benchmarks.peers.rasa_agent import train_model

        grammar = str(job.domain.grammar.resolve())
        # Rasa trains no NLU model without an example.
        data = {"rasa_nlu_data": {"common_examples": [{"text": "any", "intent": "any"}]}}
        folder, started = job.scratch / self.name / job.domain.name, time.process_time()
        component = {"name": "proword.rasa.ProwordParser", "grammar": grammar, **self.options}
        train_model([component], data, folder)
        return Trained(folder, time.process_time() - started)

    def load(self, job: Job, trained: Trained) -> Loaded:
        from benchmarks.peers.rasa_agent import RasaAgent

        return Loaded(
            RasaAgent(trained.folder).parse_data,
            lambda data, _: Result(data["text"], data["logical_forms"]),
        )


class RasaDiet(System):
    name = DIET
    libraries = ("benchmarks.peers.rasa_agent",)

    def train(self, job: Job) -> Trained:
        from benchmarks.peers.diet import Diet, train_diet

        if job.domain.family == "overnight deep":
            raise ModelError("Entities cannot hold recursive forms; see the listed grammars.")
        if not job.domain.family.startswith(job.budget.diet_families):
            raise ModelError("A quick run does not train it here.")
        grammar, budget = load_grammar(job.domain.grammar), job.budget.diet
        lists = _pooled_lists(tuning_cases(job.domain.suites[job.domain.family]))
        key = grammar.fingerprint, budget
        model, seconds = cached_training(
            job.cache, "diet", key, lambda folder: train_diet(grammar, budget, lists, folder)
        )
        cases = _cases_to_tune(job.domain, job.budget.diet_tuning)
        tuned, _ = cached_settings(
            job.cache,
            (key, cases),
            lambda: {"threshold": Diet(grammar, model).tune_threshold(cases)},
        )
        return Trained(model, seconds, tuned)

    def load(self, job: Job, trained: Trained) -> Loaded:
        from benchmarks.peers.diet import Diet

        diet = Diet(load_grammar(job.domain.grammar), trained.folder)
        return Loaded(
            lambda text, **_: diet.ask(text),
            functools.partial(diet.read, threshold=trained.settings["threshold"]),
        )


class HassilTemplates(System):
    name = "HassIL"
    libraries = ("benchmarks.peers.hassil",)

    def load(self, job: Job, trained: Trained) -> Loaded:
        from benchmarks.peers.hassil import Hassil

        return Loaded(Hassil(load_grammar(job.domain.grammar)).parse)


class _InPyTorch(System):
    libraries = ("proword.projection", "transformers.models.bert.modeling_bert")


@dataclass
class Bart(_InPyTorch):
    name: str
    intents: int

    def cases(self, job: Job, suite: str) -> list[Case]:
        if job.domain.name != "scout":
            return []
        count = job.budget.seq2seq_cases // (4 if suite.startswith(OUT_OF_SCOPE) else 1)
        return scored_cases(job.domain.suites[suite], count)

    def train(self, job: Job) -> Trained:
        from benchmarks.peers.seq2seq import train_seq2seq

        grammar, budget = load_grammar(job.domain.grammar), job.budget.seq2seq
        return Trained(
            *cached_training(
                job.cache,
                "seq2seq",
                (grammar.fingerprint, budget, self.intents),
                lambda folder: train_seq2seq(grammar, budget, self.intents, folder),
            )
        )

    def load(self, job: Job, trained: Trained) -> Loaded:
        from benchmarks.peers.seq2seq import Seq2seq

        return Loaded(Seq2seq(load_grammar(job.domain.grammar), trained.folder).parse)


@dataclass
class Variant(_InPyTorch):
    name: str
    options: dict[str, str]

    def cases(self, job: Job, suite: str) -> list[Case]:
        is_linear = self.options.get("search") == "linear"
        limits = job.budget.listing if is_linear else job.budget.searching
        return scored_cases(job.domain.suites[suite], limit_for(limits, suite))

    def train(self, job: Job) -> Trained:
        """All variants share one tuning: the cosine of a finished sentence is the same in each."""
        from benchmarks.tuning import tune_thresholds

        pairs = [
            (load_grammar(domain.grammar), _cases_to_tune(domain, job.budget.tuning))
            for domain in job.family
        ]
        key = [(grammar.fingerprint, cases) for grammar, cases in pairs]
        tuned, seconds = cached_settings(job.cache, key, lambda: tune_thresholds(pairs))
        return Trained(seconds=seconds / len(job.family), settings=tuned)

    def load(self, job: Job, trained: Trained) -> Loaded:
        options = {**self.options, **trained.settings}
        return Loaded(Parser.load(job.domain.grammar, "projection", **options).parse)


class Layer(_InPyTorch):
    """One linear projection with no threshold, on single intents: nothing but the layer counts."""

    def __init__(self, layer: int) -> None:
        self.name, self.layer = f"Layer {layer}", layer

    def cases(self, job: Job, suite: str) -> list[Case]:
        if suite not in ("scout", "overnight listed"):
            return []
        single = [c for c in scored_cases(job.domain.suites[suite]) if len(c.logical_forms) == 1]
        return single[: limit_for(job.budget.layer_cases, suite)]

    def load(self, job: Job, trained: Trained) -> Loaded:
        options = {"search": "linear", "multi_intent": "none", "threshold": 0, "coverage": 0}
        parser = Parser.load(job.domain.grammar, "projection", layer=self.layer, **options)
        return Loaded(parser.parse)


def all_systems(budget: Budget) -> list[System]:
    return [
        Ours(),
        OursFitted(),
        OursInRasa(OURS_IN_RASA, {"fit_samples": 0}),
        OursInRasa(FITTED_IN_RASA, {}),
        RasaDiet(),
        HassilTemplates(),
        Bart("BART, single", intents=1),
        Bart("BART, concatenated", intents=3),
        *(Variant(name, options) for name, options in _VARIANTS.items()),
        *map(Layer, budget.layers),
    ]


def _cases_to_tune(domain: Domain, limits: Mapping[str, int]) -> list[Case]:
    suites = domain.suites.items()
    return [case for suite, file in suites for case in tuning_cases(file, limit_for(limits, suite))]


def _pooled_lists(cases: list[Case]) -> dict[str, dict[str, list[str]]]:
    pooled: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for case in cases:
        for name, values in case.context.get("lists", {}).items():
            pooled[name].update(values)
    return dict(pooled)
