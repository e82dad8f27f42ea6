import re
import subprocess
import sys
from pathlib import Path

import pytest

from proword.convert import convert
from proword.grammar import load_grammar

NLU = "nlu:\n- intent: stop\n  examples: |\n    - halt\n- regex: code\n  examples: |\n    - a+\n"
WITHOUT_PEERS = (
    "import sys; sys.modules.update(rasa=None, hassil=None); "
    "from proword.cli import main; sys.exit(main())"
)


@pytest.fixture
def run(folder):
    """Runs `proword import` where neither Rasa nor HassIL can be imported."""
    here = folder({"nlu.yml": NLU, "domain.yml": "intents: [stop]", "broken.yml": "nlu: [\n"})
    command = [sys.executable, "-c", WITHOUT_PEERS, "import"]
    return lambda *more: subprocess.run([*command, *more], cwd=here, capture_output=True, text=True)


def test_the_grammar_goes_to_standard_output_and_the_notes_beside_it(run):
    done = run("nlu.yml")
    assert done.stdout == "language: en\n\nintents:\n  stop:\n    sentences: |\n      - halt\n"
    assert done.stderr.startswith("nlu.yml:5: The regex 'code' is not carried over.")


def test_a_file_is_replaced_only_when_asked(run, tmp_path):
    out = tmp_path / "grammar.yml"
    out.write_text("mine")
    done = run("nlu.yml", "--out", "grammar.yml")
    assert (done.returncode, out.read_text()) == (1, "mine")
    assert "--force" in done.stderr
    assert run("nlu.yml", "--out", "grammar.yml", "--force").returncode == 0
    assert list(load_grammar(out).frames) == ["stop"]


def test_the_source_is_never_replaced(run, tmp_path):
    assert run("nlu.yml", "--out", "./nlu.yml", "--force").returncode == 1
    assert (tmp_path / "nlu.yml").read_text() == NLU


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("absent.yml", "Cannot read absent.yml"),
        ("domain.yml", "There is no Rasa NLU data or HassIL template in domain.yml"),
        ("broken.yml", "broken.yml:2:1: This is not valid YAML"),
    ],
)
def test_a_bad_source_is_named_and_nothing_is_written(run, tmp_path, source, cause):
    done = run(source, "--out", "grammar.yml")
    assert (done.returncode, (tmp_path / "grammar.yml").exists()) == (1, False)
    assert done.stderr.startswith(cause)
    assert "sentences: |" not in done.stderr  # Advice for a grammar, which this is not.


def test_a_file_saved_on_windows_gives_the_same_result(tmp_path):
    file = tmp_path / "nlu.yml"
    file.write_text(NLU)
    clean = convert(file)
    file.write_bytes(NLU.replace("\n", "\r\n").encode("utf-8-sig"))
    assert convert(file) == clean


def test_the_pages_examples_hold(imported):
    page = (Path(__file__).parents[2] / "docs" / "importing.md").read_text("utf-8")
    blocks = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    assert blocks
    for source, grammar in zip(blocks[::2], blocks[1::2], strict=True):
        assert imported(source).text == grammar
