import textwrap

import pytest

from proword.convert import convert


@pytest.fixture
def folder(tmp_path):
    """`folder({name: text})` writes those files, and is their folder."""

    def write(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return tmp_path

    return write


@pytest.fixture
def imported(folder):
    """`imported(text)` is the conversion of one file."""
    return lambda text: convert(folder({"source.yml": text}) / "source.yml")
