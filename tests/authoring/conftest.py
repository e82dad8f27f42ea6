from pathlib import Path

import pytest

from proword.authoring.project import write_project
from proword.cli import main


@pytest.fixture
def project(tmp_path, monkeypatch):
    """The starter project, as the working folder."""
    write_project(tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def edit(project):
    def replace(name, old, new):
        text = Path(name).read_text("utf-8")
        assert old in text
        Path(name).write_text(text.replace(old, new), "utf-8")

    return replace


@pytest.fixture
def command(capsys, monkeypatch):
    """Runs `proword` in this process. Gives its status, its output and its errors."""
    monkeypatch.setattr("proword.cli.prepare_output", lambda: None)
    return lambda *arguments: (main(list(map(str, arguments))), *capsys.readouterr())
