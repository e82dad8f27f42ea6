"""A result in the shape of Rasa's parse data, without importing Rasa."""

from __future__ import annotations

import json
import re
from typing import Any

from proword.forms import Problem, Result

EXTRACTOR = "ProwordParser"
FALLBACK_INTENT = "nlu_fallback"
TURN_KEY = "clause"
"""Marks the parse data of a turn that the policy made from one clause of a message."""

_PAYLOAD = re.compile(r"/(?P<name>[^\s{@]+) *(?:@(?P<confidence>[0-9.]+))?(?P<slots>\{.*)?")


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


def plain_entities(result: Result) -> list[dict[str, Any]]:
    """The first form's slots with no role or group, as Rasa's plain slot mappings need them."""
    if not result.matches:
        return []
    match = result.matches[0]
    entities = []
    for slot, filler in result.logical_forms[0].items():
        for value in [] if slot == "intent" else filler if isinstance(filler, list) else [filler]:
            # A default or a nested object has no words of its own.
            said = (e for e in match.entities if (e.entity, e.value, e.role) == (slot, value, None))
            place = next(said, None) or match
            span = {"start": place.start, "end": place.end}
            entities.append({"entity": slot, "value": value, **span, "extractor": EXTRACTOR})
    return entities


def is_payload(text: str) -> bool:
    """Whether this is a button's `/intent{"slot": value}`, and so is not speech."""
    return text.lstrip().startswith("/")


def read_payload(text: str) -> dict[str, Any]:
    """A payload's parse data as Rasa reads it, but with no domain to check its names against."""
    text = text.strip()
    payload = _PAYLOAD.fullmatch(text)
    if not payload:
        return refusal(text, 'The payload is malformed. Write /intent or /intent{"slot": value}.')
    try:
        confidence = min(1.0, float(payload["confidence"] or 1))
    except ValueError:
        confidence = 0.0
    start, end = payload.start("slots"), text.rfind("}") + 1
    try:
        # JSON's own readers refuse NaN and Infinity, which Python's would pass on.
        slots = json.loads(text[start:end]) if payload["slots"] else {}
        json.dumps(slots, allow_nan=False)
    except (ValueError, RecursionError):
        slots = {}
    keys = intent_keys(payload["name"], confidence)
    entities = [
        {"entity": slot, "value": value, "start": start, "end": end, "extractor": EXTRACTOR}
        for slot, filler in slots.items()
        for value in (filler if isinstance(filler, list) else [filler])
    ]
    return {**Result(text).to_dict(), **keys, "intents": [keys["intent"]], "entities": entities}


def refusal(text: str, reason: str) -> dict[str, Any]:
    """The parse data of a message that could not be parsed at all."""
    result = Result(text, problems=[Problem("not_understood", 0, len(text))])
    return {**to_parse_data(result), "error": reason}


def intent_keys(name: str, confidence: float = 1.0) -> dict[str, Any]:
    # The ranking holds rivals, not companions: FallbackClassifier fires when its top two are close.
    intent = {"name": name, "confidence": confidence}
    return {"intent": intent, "intent_ranking": [dict(intent)]}
