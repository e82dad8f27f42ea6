"""The examples in docs/grammar.md do what the page says."""

import json
import re
from datetime import datetime
from pathlib import Path

import pytest

from proword.errors import GrammarError
from proword.grammar import read_grammar
from proword.grammar.sampling import Sampler
from proword.language import Message, load_language

PAGE = (Path(__file__).parents[2] / "docs" / "grammar.md").read_text(encoding="utf-8")
OVERVIEW, OPTIONS, FAULTY = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)
BUILTIN_ROWS = re.findall(r"^\| `(\w+)` \| ([^`|]+) \| `([^`]+)` \|$", PAGE, re.MULTILINE)


@pytest.mark.parametrize("example", [OVERVIEW, OPTIONS], ids=["overview", "options"])
def test_an_example_loads_and_says_each_of_its_intents(example):
    grammar = read_grammar(example)
    sampler = Sampler(grammar)
    said = {sampler.sample().form["intent"] for _ in range(50)}
    assert said == {frame.name for frame in grammar.intents}


def test_the_faulty_example_gives_the_error_shown():
    with pytest.raises(GrammarError) as caught:
        read_grammar({"grammar.yml": FAULTY})
    assert f"```text\n{caught.value}\n```" in PAGE


def test_the_built_ins_read_what_the_table_says():
    assert len({builtin for builtin, _, _ in BUILTIN_ROWS}) == 7
    for builtin, wordings, value in BUILTIN_ROWS:
        for text in wordings.split("; "):
            message = Message(text, load_language("en"), now=datetime(2030, 1, 2))
            expected = 0, len(message.words), json.loads(value)
            assert expected in [reading[:3] for reading in message.readings(builtin)], text
