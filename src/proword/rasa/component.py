"""The NLU component: translates between Rasa's messages and the parser."""

import hashlib
import importlib.metadata
import logging
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Optional

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.graph_components.providers.domain_provider import DomainProvider
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.nlu.extractors.extractor import EntityExtractorMixin
from rasa.shared.core.constants import REQUESTED_SLOT
from rasa.shared.core.domain import Domain
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from proword.errors import ModelError, ProwordError
from proword.fit import QUICK_SAMPLES, fit_files
from proword.forms import ANSWER_INTENT
from proword.grammar.inputs import CONTEXT_KEYS, read_lists
from proword.models import is_model
from proword.parse_data import is_payload, refusal, to_parse_data
from proword.parser import METHODS, Parser
from proword.rasa.clauses import split_message
from proword.rasa.graph import load_node, nodes_using, plain_errors
from proword.rasa.mappings import clause_entities, grammar_slots
from proword.rasa.policy import MultiIntentPolicy

logger = logging.getLogger(__name__)

_MODEL_FOLDER = "parser"
_SOURCES = ("examples", "logs")


@DefaultV1Recipe.register(
    [
        DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER,
        DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR,
    ],
    is_trainable=True,
)
class ProwordParser(GraphComponent, IntentClassifier, EntityExtractorMixin):
    """Adds every intent of a message, with its logical form, to the parse data.

    Options other than those of `get_default_config` go to `Parser.load`.
    """

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {
            "grammar": None,
            "list_slots": {},
            "fit_samples": QUICK_SAMPLES,
            **dict.fromkeys(_SOURCES),
        }

    def __init__(self, config: dict[str, Any], storage: ModelStorage, resource: Resource) -> None:
        self._config = config
        self._storage = storage
        self._resource = resource

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "ProwordParser":
        return cls(config, model_storage, resource)

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str | None:
        """Rasa's cache sees neither the files that we read nor the code that we call."""
        if not config.get("grammar"):  # As on a cache hit, where Rasa passes another config.
            return None
        digest = hashlib.sha256(importlib.metadata.version("proword").encode())
        for root in (
            Path(str(config[key])) for key in ("grammar", "encoder", *_SOURCES) if config.get(key)
        ):
            for file in filter(Path.is_file, [root, *sorted(root.rglob("*"))]):
                digest.update(file.name.encode() + hashlib.sha256(file.read_bytes()).digest())
        return digest.hexdigest()

    def train(self, training_data: TrainingData) -> Resource:
        options = dict(self._config)
        list_slots, samples = options.pop("list_slots"), options.pop("fit_samples")
        with plain_errors(), self._storage.write_to(self._resource) as folder:
            parser = _trained(grammar_path(options.pop("grammar")), samples, options)
            if not isinstance(list_slots, Mapping):
                raise ModelError("'list_slots' must map each runtime list to a slot's name.")
            read_lists(parser.grammar, dict.fromkeys(list_slots, ()))
            parser.save(folder / _MODEL_FOLDER)
        return self._resource

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "ProwordParser":
        component = cls(config, model_storage, resource)
        if not execution_context.is_finetuning:
            component._load(execution_context)
        return component

    def _load(self, context: ExecutionContext) -> None:
        with plain_errors(), self._storage.read_from(self._resource) as folder:
            self._parser = Parser.load(folder / _MODEL_FOLDER)
        self._parser.warm_up()
        grammar = self._parser.grammar
        self._intents = {frame.name for frame in grammar.intents} | {ANSWER_INTENT}
        self._slots = {
            name: {slot.name for slot in frame.slots} for name, frame in grammar.frames.items()
        }
        self._entities = set().union(*self._slots.values())
        self._has_policy = bool(nodes_using(MultiIntentPolicy, context))
        self._domain = Domain.empty()
        for node in nodes_using(DomainProvider, context):
            self._domain = load_node(node, self._storage, context).provide_inference()
        known = {slot.name for slot in self._domain.slots}
        for slot in set(self._config["list_slots"].values()) - known:
            if not self._domain.is_empty():
                logger.warning("'list_slots' names the slot '%s', which the domain lacks.", slot)

    def process(
        self,
        messages: list[Message],
        tracker: Optional[DialogueStateTracker] = None,  # noqa: UP045 (Rasa cannot check `X | None`)
    ) -> list[Message]:
        tracker = tracker or DialogueStateTracker("", slots=None)
        for message in messages:
            data = self._parse(message, tracker)
            if tracker.events and data["logical_forms"] and not self._has_policy:
                data["entities"] = self._first_clause_entities(data, tracker) + data["entities"]
            self._write(data, message)
        return messages

    def _parse(self, message: Message, tracker: DialogueStateTracker) -> dict[str, Any]:
        text = message.get("text") or ""
        if is_payload(text):
            # Rasa replaces this for a valid payload. A mistyped one must not pass for speech.
            return refusal(text, "The payload names no intent of the domain.")
        try:
            return to_parse_data(self._parser.parse(text, **self._context(message, tracker)))
        except ProwordError as error:
            logger.warning("A message was refused: %s", error)
            return refusal(text, str(error))
        except Exception:
            # Left to Rasa, this would be HTTP 500 on one route and silence on the others.
            logger.exception("The parser failed on a message.")
            return refusal(text, "The parser failed. See the server's log.")

    def _context(self, message: Message, tracker: DialogueStateTracker) -> dict[str, Any]:
        metadata = message.get("metadata")
        given = metadata if isinstance(metadata, Mapping) else {}
        context = {key: given[key] for key in CONTEXT_KEYS if given.get(key) is not None}
        context.setdefault("expect", self._expected(tracker))
        slots = tracker.current_slot_values()
        lists = {
            name: slots[slot]
            for name, slot in self._config["list_slots"].items()
            if slots.get(slot)
        }
        if isinstance(context.setdefault("lists", {}), Mapping):
            context["lists"] = {**lists, **context["lists"]}
        return context

    def _expected(self, tracker: DialogueStateTracker) -> str | None:
        asked = tracker.current_slot_values().get(REQUESTED_SLOT)
        if not isinstance(asked, str):
            return None
        names = [name for name in grammar_slots(self._domain, asked) if name in self._entities]
        trigger = (tracker.active_loop and tracker.active_loop.trigger_message) or {}
        intent = trigger.get("intent", {}).get("name")
        # Two intents may use one slot name for different kinds of value.
        own = [f"{intent}.{name}" for name in names if name in self._slots.get(intent, ())]
        return next(iter(own + names), asked)

    def _first_clause_entities(
        self, data: dict[str, Any], tracker: DialogueStateTracker
    ) -> list[dict[str, Any]]:
        """With no policy to run the clauses, the first stands for the message and fills slots."""
        clause = next(
            clause for clause in split_message({"parse_data": data}) if clause.is_accepted
        )
        return [
            {**entity, "start": entity["start"] + clause.start, "end": entity["end"] + clause.start}
            for entity in clause_entities(clause, self._domain, tracker.get_slot(REQUESTED_SLOT))
            if "group" not in entity
        ]

    def _write(self, data: dict[str, Any], message: Message) -> None:
        """Earlier components keep what the grammar does not speak of, and nothing that it does."""
        earlier_intent = (message.get("intent") or {}).get("name")
        if earlier_intent and earlier_intent not in self._intents and not data["logical_forms"]:
            del data["intent"], data["intent_ranking"]
        data["entities"] += [
            entity
            for entity in message.get("entities", [])
            if entity["entity"] not in self._entities
        ]
        for key, value in data.items():
            message.set(key, value, add_to_output=True)


def _trained(path: str, samples: object, options: dict[str, Any]) -> Parser:
    """Only a grammar, under the default method, is fitted. A model folder is taken as it is."""
    if not isinstance(samples, int) or samples < 0:
        raise ModelError(f"'fit_samples' is {samples!r}.", "Give a whole number, or 0 for no fit.")
    method = options.pop("method", None)
    sources = {key: file for key in _SOURCES if (file := options.pop(key))}
    for key, file in sources.items():
        # A URL would put its password in the model, and its changes would not retrain it.
        if not isinstance(file, str) or "://" in file:
            raise ModelError(f"'{key}' must be the path of a file.")
    if method in (None, METHODS[0]) and not is_model(Path(path)) and (samples or sources):
        parser, report = fit_files(path, samples=samples, **sources, **options)
        for line in report:
            logger.info(line)
        return parser
    if sources:
        raise ModelError(f"'{min(sources)}' needs a grammar and the {METHODS[0]} method.")
    return Parser.load(path, method, **options)


def grammar_path(configured: object) -> str:
    if not isinstance(configured, str):
        raise ModelError(
            "ProwordParser has no grammar.",
            "In config.yml, give it 'grammar: ' and the path of a grammar file or folder.",
        )
    return configured
