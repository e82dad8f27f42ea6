import functools
from pathlib import Path

import pytest

from proword import Parser
from proword.grammar import read_grammar

GRAMMARS = Path(__file__).parents[2] / "grammars"


@pytest.fixture(scope="session")
def shipped():
    """`shipped(name)` is the parser of one of the repository's grammars."""
    return functools.cache(lambda name: Parser.load(GRAMMARS / name))


@pytest.fixture(scope="session")
def written():
    """`written(text)` is the parser of a grammar's text."""
    return functools.cache(lambda text: Parser(read_grammar(text)))
