"""Tokens, numbers and times, driven by one data pack for each language."""

from proword.language.message import Message
from proword.language.numbers import Reading
from proword.language.pack import Language, available_languages, language_code, load_language

__all__ = [
    "Language",
    "Message",
    "Reading",
    "available_languages",
    "language_code",
    "load_language",
]
