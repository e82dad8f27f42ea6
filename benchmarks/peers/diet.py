"""Rasa's default pipeline, with DIET, trained on samples of the grammar."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Mapping, Sequence
from importlib import resources
from pathlib import Path
from typing import Any

import yaml
from rapidfuzz import fuzz, process

from benchmarks.budgets import DietBudget
from benchmarks.flat import FlatView
from benchmarks.peers.diet_data import INTENT_JOINER, read_label, training_data
from benchmarks.peers.rasa_agent import RasaAgent, train_model
from benchmarks.suites import SEED
from proword.evaluate import Case, Outcome
from proword.forms import Form, ListValue, Result, Scalar
from proword.grammar import Frame, Grammar, ValueList
from proword.grammar.checks import can_end
from proword.grammar.expressions import Slot
from proword.grammar.inputs import read_lists
from proword.grammar.values import admit
from proword.language import Message, load_language

_LEAST_SIMILARITY = 80


def train_diet(
    grammar: Grammar, budget: DietBudget, lists: Mapping[str, Any], folder: Path
) -> None:
    default = resources.files("rasa.engine.recipes") / "config_files/default_config.yml"
    changes = {
        "WhitespaceTokenizer": {
            "intent_tokenization_flag": True,
            "intent_split_symbol": INTENT_JOINER,
        },
        "RegexFeaturizer": {"case_sensitive": False},
        "DIETClassifier": {
            "epochs": budget.epochs,
            "batch_size": budget.batch,
            "random_seed": SEED,
        },
    }
    pipeline = [
        step | changes.get(step["name"], {})
        for step in yaml.safe_load(default.read_text())["pipeline"]
    ]
    train_model(pipeline, training_data(grammar, budget.messages, lists), folder)


class Diet:
    """Gives flat forms: a nested slot's key is its dotted path."""

    def __init__(self, grammar: Grammar, folder: Path) -> None:
        self._grammar = grammar
        self._language = load_language(grammar.language)
        self._agent = RasaAgent(folder)

    def ask(self, text: str) -> dict[str, Any]:
        return self._agent.parse_data(text)

    def read(self, answer: dict[str, Any], case: Case, threshold: float) -> Result:
        """The complete forms that an action would build from Rasa's intent and entities.

        `threshold` takes the place of the fallback's own, so that it can be tuned without training.
        """
        text, lists = answer["text"], case.context.get("lists")
        sure = (
            each for each in answer.get("intent_ranking", ()) if each["confidence"] >= threshold
        )
        names = next(filter(None, (read_label(each["name"]) for each in sure)), [])
        runtime = read_lists(self._grammar, lists)
        fills = []
        for entity in answer["entities"]:
            value_list = self._grammar.lists[entity["entity"]]
            values = value_list.values + runtime.get(value_list.name, ())
            value = self._resolve(text[entity["start"] : entity["end"]], value_list, values)
            if value is not None:
                clause = int(entity.get("group", 1)) - 1
                fills.append((clause, entity.get("role", entity["entity"]), value))
        orders = itertools.permutations(self._grammar.frames[name] for name in names)
        frames = max(orders, key=lambda order: sum(c in _owners(order, p) for c, p, _ in fills))
        slots: list[dict[str, list[Scalar]]] = [defaultdict(list) for _ in frames]
        for clause, path, value in fills:
            if owners := _owners(frames, path):
                slots[min(owners, key=lambda owner: abs(owner - clause))][path].append(value)
        clauses = zip(frames, slots, strict=True)
        return Result(text, [self._form(*each) for each in clauses if self._is_complete(*each)])

    def tune_threshold(self, cases: Sequence[Case]) -> float:
        """The highest threshold that gets the most cases' intents and entities right."""
        view = FlatView(self._grammar)
        answers = [(self.ask(case.text), case) for case in cases]

        def count_right(threshold: float) -> int:
            results = ((case, self.read(answer, case, threshold)) for answer, case in answers)
            return sum(view.is_right(Outcome(case, result, seconds=0)) for case, result in results)

        return max((tenths / 10 for tenths in range(9, -1, -1)), key=count_right)

    def _is_complete(self, frame: Frame, slots: Mapping[str, list[Scalar]]) -> bool:
        kinds = {slot.kind for slot in _slots(frame) if slot.name in slots}
        kinds.update(self._grammar.frames)
        return any(can_end(template, kinds.__contains__) for template in frame.templates)

    def _resolve(
        self, said: str, value_list: ValueList, values: tuple[ListValue, ...]
    ) -> Scalar | None:
        """What synonyms and a number extractor would make of an entity's words."""
        if value_list.builtin == "text":
            return said
        spoken = {form.lower(): value.value for value in values for form in value.spoken}
        nearest = process.extractOne(
            said.lower(), spoken.keys(), scorer=fuzz.ratio, score_cutoff=_LEAST_SIMILARITY
        )
        if nearest:
            return spoken[nearest[0]]
        readings = Message(said, self._language).readings(value_list.builtin or "")
        readings.sort(key=lambda reading: (reading.start - reading.end, reading.cost))
        admitted = (admit(value_list, reading.value) for reading in readings)
        return next((value for value in admitted if value is not None), None)

    def _form(self, frame: Frame, slots: Mapping[str, list[Scalar]]) -> Form:
        form: Form = {"intent": frame.name, **frame.defaults}
        for path, values in slots.items():
            joiner = self._joiner(frame, path)
            if joiner is not None:
                form[path] = joiner.join(map(str, values))
            else:
                form[path] = values if frame.many.intersection(path.split(".")) else values[0]
        return form

    def _joiner(self, frame: Frame, path: str) -> str | None:
        """What joins the pieces, if the path ends at a joined part."""
        frames = [frame]
        for step in path.split("."):
            kinds = {slot.kind for owner in frames for slot in _slots(owner) if slot.name == step}
            frames = [self._grammar.frames[k] for k in sorted(kinds) if k in self._grammar.frames]
        return next((part.join for part in frames if part.join is not None), None)


def _slots(frame: Frame) -> list[Slot]:
    nodes = frame.slots
    return [node for node in nodes if isinstance(node, Slot)]


def _owners(frames: tuple[Frame, ...], path: str) -> list[int]:
    """The clauses whose intent has the slot at which the path starts."""
    name = path.partition(".")[0]
    return [i for i, frame in enumerate(frames) if any(s.name == name for s in _slots(frame))]
