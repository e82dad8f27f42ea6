"""A result in the shape of Rasa's parse data, without importing Rasa."""

from __future__ import annotations

from typing import Any

from proword.forms import Problem, Result

EXTRACTOR = "ProwordParser"
FALLBACK_INTENT = "nlu_fallback"


def to_parse_data(result: Result) -> dict[str, Any]:
    """Plain JSON types only: Rasa stores this in its tracker and sends it to action servers."""
    intents = [
        {"name": form["intent"], "confidence": float(match.confidence)}
        for form, match in zip(result.logical_forms, result.matches, strict=True)
    ]
    return {
        **result.to_dict(),
        **intent_keys(**intents[0] if intents else {"name": FALLBACK_INTENT}),
        "intents": intents,
        "entities": [
            {**entity.to_dict(), "extractor": EXTRACTOR}
            for match in result.matches
            for entity in match.entities
        ],
    }


def refusal(text: str, reason: str) -> dict[str, Any]:
    """The parse data of a message that could not be parsed at all."""
    result = Result(text, problems=[Problem("not_understood", 0, len(text))])
    return {**to_parse_data(result), "error": reason}


def intent_keys(name: str, confidence: float = 1.0) -> dict[str, Any]:
    # The ranking holds rivals, not companions: FallbackClassifier fires when its top two are close.
    intent = {"name": name, "confidence": confidence}
    return {"intent": intent, "intent_ranking": [dict(intent)]}
