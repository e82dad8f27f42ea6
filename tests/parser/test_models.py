import json
import shutil
from pathlib import Path

import pytest

from proword import ModelError, Parser
from proword.models import Manifest, write_model

HERE = Path(__file__).parent
ROBOT = HERE.parents[1] / "grammars/robot.yml"


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("models") / "robot"
    Parser.load(ROBOT, threshold=0.3).save(folder)
    return folder


def test_a_model_loads_with_no_cache_and_parses_the_same(model, tmp_path, monkeypatch):
    expected = Parser.load(ROBOT, threshold=0.3).parse("snap a photo then go back a foot")
    monkeypatch.setenv("PROWORD_CACHE", str(tmp_path / "cache"))
    assert Parser.load(model).parse(expected.text) == expected
    assert not (tmp_path / "cache").exists()
    assert {file.suffix for file in model.rglob("*.*")} == {".json", ".npz", ".onnx"}


def test_a_stored_model_of_format_1_opens(model, tmp_path):
    shutil.copytree(model / "encoder", tmp_path / "encoder")
    shutil.copy(HERE / "model_format_1.json", tmp_path / "proword-model.json")
    assert Parser.load(tmp_path).parse("ring the bell").logical_forms == [{"intent": "ring"}]


@pytest.mark.parametrize(
    ("manifest", "message"), [(json.dumps({"format": 99}), "Upgrade Proword"), ("{", "damaged")]
)
def test_a_later_or_damaged_model_is_refused(tmp_path, manifest, message):
    (tmp_path / "proword-model.json").write_text(manifest)
    with pytest.raises(ModelError, match=message):
        Parser.load(tmp_path)


def test_saving_never_replaces_a_users_files(model, tmp_path):
    shutil.copytree(model, tmp_path / "copy")
    (tmp_path / "copy/notes.txt").write_text("mine")
    with pytest.raises(ModelError, match="holds more than"):
        Parser.load(model).save(tmp_path / "copy")
    assert (tmp_path / "copy/notes.txt").read_text() == "mine"


def test_a_failed_write_leaves_the_earlier_model(model):
    def fail(folder):
        raise OSError(28, "No space left on device")

    with pytest.raises(ModelError, match="No space left"):
        write_model(model, Manifest("chart", {}, {}), fail)
    assert Parser.load(model).parse("stop").logical_forms == [{"intent": "stop"}]
    assert list(model.parent.iterdir()) == [model]
