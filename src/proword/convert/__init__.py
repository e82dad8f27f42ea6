"""Turns what users already have, Rasa NLU data or HassIL templates, into a grammar."""

from proword.convert.conversion import Conversion, convert
from proword.convert.draft import Note

__all__ = ["Conversion", "Note", "convert"]
