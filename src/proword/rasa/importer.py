"""Gives Rasa the intents, entities and examples of a grammar, so that nobody writes NLU data."""

from __future__ import annotations

from collections import Counter
from functools import cached_property
from typing import Any

from rasa.shared.core.domain import Domain
from rasa.shared.core.events import UserUttered
from rasa.shared.importers.rasa import RasaFileImporter
from rasa.shared.importers.utils import story_graph_from_paths
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from proword.errors import GrammarError
from proword.forms import ANSWER_INTENT, Entity
from proword.grammar import Grammar, load_grammar
from proword.grammar.model import plain_value
from proword.grammar.sampling import Sampler
from proword.parser import Parser
from proword.rasa.component import ProwordParser, grammar_path
from proword.rasa.graph import plain_errors

_TRAINED_EXTRACTORS = ("DIETClassifier", "CRFEntityExtractor")
_Examples = dict[str, tuple[str, list[Entity]]]


class ProwordImporter(RasaFileImporter):
    """Reads the project's usual files, and adds what the pipeline's grammar defines."""

    def __init__(
        self,
        config_file: str | None = None,
        domain_path: str | None = None,
        training_data_paths: list[str] | str | None = None,
        examples: int = 20,
    ) -> None:
        super().__init__(config_file, domain_path, training_data_paths)
        self._draws = max(examples, TrainingData.MIN_EXAMPLES_PER_INTENT)

    def get_domain(self) -> Domain:
        return self._domain

    def get_nlu_data(self, language: str | None = "en") -> TrainingData:
        written = super().get_nlu_data(language)
        taken = {message.get("text") for message in written.training_examples}
        examples = {text: label for text, label in self._examples().items() if text not in taken}
        # Rasa warns of annotations that no component learns from, and of very rare ones.
        is_learned = any(name in _TRAINED_EXTRACTORS for name in self._pipeline)
        counts = Counter(entity.entity for _, entities in examples.values() for entity in entities)
        kept = {name for name, count in counts.items() if is_learned and count > 1}
        messages = [
            Message.build(
                text,
                intent,
                [_annotation(text, entity) for entity in entities if entity.entity in kept],
            )
            for text, (intent, entities) in examples.items()
        ]
        return written.merge(TrainingData(messages))

    @cached_property
    def _pipeline(self) -> dict[str, dict[str, Any]]:
        steps = self.get_config().get("pipeline") or ()
        return {step["name"].rpartition(".")[2]: step for step in steps}

    @cached_property
    def _grammar(self) -> Grammar:
        with plain_errors():
            path = grammar_path(self._pipeline.get(ProwordParser.__name__, {}).get("grammar"))
            try:
                return load_grammar(path)
            except GrammarError:
                # A model folder holds its grammar. Anything else fails again, in the same words.
                return Parser.load(path).grammar

    @cached_property
    def _domain(self) -> Domain:
        written = super().get_domain()
        data = written.as_dict()
        slots = {slot.name for frame in self._grammar.frames.values() for slot in frame.slots}
        intents = {frame.name for frame in self._grammar.intents}
        intents |= {ANSWER_INTENT} if slots else set()
        new_intents = sorted(intents - set(written.intents))
        new_entities = sorted(slots - set(written.entities))

        def extended(entities: list[Any]) -> Domain:
            return Domain.from_dict(
                {
                    **data,
                    "intents": [*data.get("intents", ()), *new_intents],
                    "entities": [*data.get("entities", ()), *entities],
                }
            )

        # An entity that steers the dialogue stops every story that leaves it out from matching.
        steering = self._story_entities(extended(new_entities))
        return extended(
            [
                {name: {"roles": sorted(steering[name])}}
                if name in steering
                else {name: {"influence_conversation": False}}
                for name in new_entities
            ]
        )

    def _story_entities(self, domain: Domain) -> dict[str, set[str]]:
        """The entities that rules and stories name, with their roles."""
        roles: dict[str, set[str]] = {}
        for step in story_graph_from_paths(self._story_files, domain).story_steps:
            for event in step.events:
                for entity in event.entities if isinstance(event, UserUttered) else ():
                    roles.setdefault(entity["entity"], set()).update({entity.get("role")} - {None})
        return roles

    def _examples(self) -> _Examples:
        # A runtime list may have no values until a message brings some.
        stand_ins = {
            name: (plain_value(name),)
            for name, value_list in self._grammar.lists.items()
            if value_list.runtime and not value_list.values
        }
        sampler = Sampler(self._grammar, lists=stand_ins)
        examples: _Examples = {}
        answers: _Examples = {}
        with plain_errors():
            for intent in sampler.intents:
                for sample in (sampler.sample(intent) for _ in range(self._draws)):
                    examples.setdefault(sample.text, (intent, sample.entities))
                    for entity in sample.entities:
                        answers[sample.text[entity.start : entity.end]] = (ANSWER_INTENT, [])
        for text in list(answers)[:: len(answers) // self._draws + 1]:
            examples.setdefault(text, answers[text])
        # Rasa wants two examples of an intent, and some intents have only one sentence.
        counts = Counter(intent for intent, _ in examples.values())
        for text, (intent, entities) in list(examples.items()):
            if counts[intent] == 1:
                examples.setdefault(f"{text}.", (intent, entities))
        return examples


def _annotation(text: str, entity: Entity) -> dict[str, Any]:
    labels = {key: value for key, value in entity.to_dict().items() if key != "group"}
    return {**labels, "value": text[entity.start : entity.end]}
