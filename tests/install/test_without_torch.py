"""The command as a plain install has it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

GRAMMAR = Path(__file__).parents[2] / "grammars/robot.yml"
ABSENT = ("rasa", "tensorflow", "torch", "transformers")


@pytest.fixture
def proword(tmp_path):
    """Runs with an empty cache. In it and its children, importing an extra fails, and is noted."""
    for name in ABSENT:
        (tmp_path / f"{name}.py").write_text(
            "open(__file__ + '.imported', 'w').close()\nraise ModuleNotFoundError(name=__name__)"
        )
    env = {**os.environ, "PYTHONPATH": str(tmp_path), "PROWORD_CACHE": str(tmp_path / "cache")}

    def run(*arguments):
        command = [sys.executable, "-m", "proword.cli", *map(str, arguments)]
        return subprocess.run(command, env=env, capture_output=True, text=True)

    return run


def test_the_first_parse_imports_no_extra(proword, tmp_path):
    run = proword("parse", GRAMMAR, "snap a photo")
    assert run.returncode == 0, run.stderr
    assert json.loads(run.stdout)["logical_forms"] == [{"intent": "photo"}]
    assert list(tmp_path.glob("cache/encoders/*/model.onnx"))
    assert list(tmp_path.glob("*.imported")) == []


def test_projection_names_the_extra(proword):
    run = proword("parse", GRAMMAR, "stop", "--method", "projection")
    assert run.returncode == 1
    assert run.stderr.count("\n") == 1
    assert 'pip install ".[torch]"' in run.stderr


def test_another_architecture_names_the_extra(proword, tmp_path):
    (tmp_path / "mpnet").mkdir()
    (tmp_path / "mpnet/config.json").write_text('{"model_type": "mpnet"}')
    run = proword("parse", GRAMMAR, "stop", "--encoder", tmp_path / "mpnet")
    assert run.returncode == 1
    assert 'pip install ".[torch]"' in run.stderr.splitlines()[-1]
    assert "Traceback" not in run.stderr


def test_telemetry_is_off_before_onnx_runtime_starts():
    code = (
        "import os, sys, proword.encoders\n"
        "assert 'onnxruntime' not in sys.modules\n"
        "assert os.environ['ORT_DISABLE_TELEMETRY'] == '1'"
    )
    env = {name: value for name, value in os.environ.items() if "TELEMETRY" not in name}
    assert subprocess.run([sys.executable, "-c", code], env=env).returncode == 0
