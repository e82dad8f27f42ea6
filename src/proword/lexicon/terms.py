"""Terms: the units in which a grammar's words and a message's words are compared.

A term is a word, a set phrase of the language ("at most"), or a number however it is said.
"""

from __future__ import annotations

from proword.forms import Scalar
from proword.language import Language
from proword.language.numbers import NumberReader
from proword.lexicon.weights import NUMBER_PREFIX

Phrase = tuple[str, ...]


def number_term(value: Scalar) -> str:
    return f"{NUMBER_PREFIX}{value}"


def terms_of(text: str, language: Language) -> Phrase:
    """The terms of words that an author wrote."""
    tokens = language.tokenize(text)
    words = [token.word for token in tokens]
    reader = NumberReader(tokens, language, literal=frozenset(range(len(words))))
    terms, index = [], 0
    while index < len(words):
        end, term = index + 1, words[index]
        if reader.is_number_word(index) and (readings := reader.numbers(index)):
            longest = max(readings, key=lambda reading: (reading.end, -reading.cost))
            end, term = longest.end, number_term(longest.value)
        elif phrases := language.set_phrases.at(words, index):
            end, term = phrases[0]
        terms.append(term)
        index = end
    return tuple(terms)
