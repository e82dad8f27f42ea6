"""Trains and asks a Rasa NLU model through Rasa's own entry points."""

from __future__ import annotations

import asyncio
import json
import tempfile
from pathlib import Path
from typing import Any

import tensorflow
from rasa.core.agent import Agent
from rasa.core.channels.channel import UserMessage
from rasa.model_training import train_nlu

MODEL_FILE = "model.tar.gz"


def train_model(pipeline: list[dict[str, Any]], data: dict[str, Any], folder: Path) -> None:
    config = {"recipe": "default.v1", "assistant_id": "benchmark", "language": "en"}
    with tempfile.TemporaryDirectory() as scratch:
        config_file, data_file = Path(scratch, "config.yml"), Path(scratch, "nlu.json")
        config_file.write_text(json.dumps({**config, "pipeline": pipeline}))
        data_file.write_text(json.dumps(data))
        train_nlu(str(config_file), str(data_file), str(folder), fixed_model_name=MODEL_FILE)


class RasaAgent:
    def __init__(self, folder: Path) -> None:
        # Loading DIET runs one training step, and compiling that step is most of half a minute.
        # Prediction is compiled as usual, at the first message.
        tensorflow.config.run_functions_eagerly(True)
        self._agent = Agent.load(folder / MODEL_FILE)
        tensorflow.config.run_functions_eagerly(False)
        self._loop = asyncio.new_event_loop()

    def parse_data(self, text: str, **metadata: Any) -> dict[str, Any]:
        if not metadata:
            return self._loop.run_until_complete(self._agent.parse_message(text))
        # All that `Agent.parse_message` does, which has no argument for metadata.
        message = UserMessage(text, metadata=metadata)
        return self._loop.run_until_complete(self._agent.processor.parse_message(message))
