"""The policy that runs every clause of a message through a bot's own rules, stories and forms."""

import dataclasses
import json
from collections.abc import Mapping
from typing import Any, Optional

from rasa.core.featurizers.precomputation import MessageContainerForCoreFeaturization
from rasa.core.policies.ensemble import DefaultPolicyPredictionEnsemble
from rasa.core.policies.policy import Policy, PolicyPrediction, SupportedData
from rasa.engine.graph import ExecutionContext
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.classifiers.fallback_classifier import FallbackClassifier
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import DefinePrevUserUtteredFeaturization
from rasa.shared.core.generator import TrackerWithCachedStates
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.exceptions import InvalidConfigException

from proword.forms import Form
from proword.rasa.graph import config_of, load_node, nodes_using
from proword.rasa.scheduler import Scheduler
from proword.rasa.stories import IntentUses, read_uses
from proword.rasa.triage import Triage

_USES_FILE = "intent-uses-1.json"


@DefaultV1Recipe.register(
    DefaultV1Recipe.ComponentType.POLICY_WITH_END_TO_END_SUPPORT, is_trainable=True
)
class MultiIntentPolicy(Policy):
    """Stands beside any other policies. It chooses the clause; they choose the actions."""

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {
            "priority": 100,
            "interrupts": [],
            "accept_incomplete": [],
            "after_message": None,
            "max_clauses": 20,
        }

    @staticmethod
    def supported_data() -> SupportedData:
        return SupportedData.ML_DATA

    def train(
        self, training_trackers: list[TrackerWithCachedStates], domain: Domain, **kwargs: Any
    ) -> Resource:
        self._check_config(domain)
        stories = (tracker.events for tracker in training_trackers if not tracker.is_augmented)
        uses = dataclasses.asdict(read_uses(stories, domain.form_names))
        with self._model_storage.write_to(self._resource) as folder:
            (folder / _USES_FILE).write_text(json.dumps(uses), encoding="utf-8")
        return self._resource

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "MultiIntentPolicy":
        policy = cls(config, model_storage, resource, execution_context)
        if not execution_context.is_finetuning:
            policy._load(execution_context)
        return policy

    def _load(self, context: ExecutionContext) -> None:
        with self._model_storage.read_from(self._resource) as folder:
            self._uses = IntentUses(**json.loads((folder / _USES_FILE).read_text(encoding="utf-8")))
        self._others = [
            (load_node(node, self._model_storage, context), node.needs)
            for node in nodes_using(Policy, context)
            if not issubclass(node.uses, MultiIntentPolicy)
        ]
        # FallbackClassifier judges a message by its first clause; we hold the rest to its bar.
        thresholds = [config_of(n)["threshold"] for n in nodes_using(FallbackClassifier, context)]
        self._min_confidence = max(thresholds, default=0.0)

    def predict_action_probabilities(
        self,
        tracker: DialogueStateTracker,
        domain: Domain,
        rule_only_data: Optional[dict[str, Any]] = None,  # noqa: UP045 (Rasa cannot check `X | None`)
        precomputations: Optional[MessageContainerForCoreFeaturization] = None,  # noqa: UP045
        **kwargs: Any,
    ) -> PolicyPrediction:
        inputs = {
            "tracker": tracker,
            "domain": domain,
            "rule_only_data": rule_only_data,
            "precomputations": precomputations,
        }
        config = self.config
        triage = Triage(
            domain, self._uses, self._patterns, config["accept_incomplete"], self._min_confidence
        )
        chosen = Scheduler(
            tracker,
            triage,
            lambda: self._ask_others(inputs),
            config["max_clauses"],
            config["after_message"],
        ).next_action()
        probabilities = self._default_predictions(domain)
        if chosen is None:
            return self._prediction(probabilities)
        # The graph's own policies may have seen the tracker before the new turn, so this must win.
        probabilities[chosen.max_confidence_index] = 1.0
        return PolicyPrediction(
            probabilities,
            chosen.policy_name or type(self).__name__,
            self.priority,
            [e for e in chosen.events if not isinstance(e, DefinePrevUserUtteredFeaturization)],
            is_end_to_end_prediction=chosen.is_end_to_end_prediction,
            is_no_user_prediction=True,
            hide_rule_turn=chosen.hide_rule_turn,
            action_metadata=chosen.action_metadata,
        )

    def _ask_others(self, inputs: Mapping[str, Any]) -> PolicyPrediction:
        predictions = [
            policy.predict_action_probabilities(**{name: inputs.get(name) for name in needs})
            for policy, needs in self._others
        ]
        ensemble = DefaultPolicyPredictionEnsemble()
        return ensemble.combine_predictions(predictions, inputs["tracker"], inputs["domain"])

    @property
    def _patterns(self) -> list[Form]:
        interrupts = self.config["interrupts"]
        return [item if isinstance(item, dict) else {"intent": item} for item in interrupts]

    def _check_config(self, domain: Domain) -> None:
        config, options = self.config, self.get_default_config()
        for option in config.keys() - options.keys():
            raise _invalid(f"has no option '{option}'. Choose from: {', '.join(options)}.")
        if type(config["max_clauses"]) is not int or config["max_clauses"] < 1:
            raise _invalid("needs a whole number of at least 1 for 'max_clauses'.")
        if config["after_message"] not in (None, *domain.action_names_or_texts):
            raise _invalid(f"runs '{config['after_message']}'. Add it to the domain's actions.")
        incomplete = config["accept_incomplete"]
        incomplete = [] if isinstance(incomplete, bool) else incomplete
        if not isinstance(config["interrupts"], list) or not isinstance(incomplete, list):
            raise _invalid(
                "needs lists, such as [abort], for 'interrupts' and 'accept_incomplete'."
            )
        for intent in [*(pattern.get("intent") for pattern in self._patterns), *incomplete]:
            if intent not in domain.intents:
                raise _invalid(f"names the intent '{intent}', which this bot lacks. Check it.")


def _invalid(fault: str) -> InvalidConfigException:
    return InvalidConfigException(f"In config.yml, MultiIntentPolicy {fault}")
