"""The grammar: its notation, its checks, and sentences drawn from it or read back through it."""

from proword.grammar.loader import load_grammar, read_grammar
from proword.grammar.model import Frame, Grammar, ValueList

__all__ = ["Frame", "Grammar", "ValueList", "load_grammar", "read_grammar"]
