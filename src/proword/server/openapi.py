"""The OpenAPI description: `openapi.yml`, with the version and the limits filled in."""

from __future__ import annotations

import functools
import importlib.metadata
from pathlib import Path
from string import Template
from typing import Any

import yaml

from proword.grammar.inputs import MAX_ALTERNATIVES, MAX_CHARACTERS
from proword.server.messages import MAX_BATCH, MAX_BODY_BYTES


@functools.cache
def describe_api() -> Any:
    text = Template(Path(__file__).with_suffix(".yml").read_text(encoding="utf-8")).safe_substitute(
        version=importlib.metadata.version("proword"),
        max_characters=MAX_CHARACTERS,
        max_alternatives=MAX_ALTERNATIVES,
        max_batch=MAX_BATCH,
        max_body_bytes=f"{MAX_BODY_BYTES:,}",
    )
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
