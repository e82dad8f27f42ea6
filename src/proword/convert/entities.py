"""Gathers the values of Rasa's entities from annotations, lookups and synonyms, into lists."""

from __future__ import annotations

import re
from typing import Any

from proword.convert.draft import Draft
from proword.convert.templates import is_sayable
from proword.errors import Location
from proword.forms import ListValue
from proword.grammar.document import typed
from proword.language import load_language
from proword.lexicon.terms import terms_of
from proword.lexicon.weights import NUMBER_PREFIX

_CODE = re.compile(r"0\d+|\d{5,}")
"""Digits that name something, and count nothing."""


class EntityValues:
    """As in Rasa, a synonym holds for every entity, and in any letter case."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._language = load_language(draft.language)
        self._said: dict[str, dict[str, tuple[str, str | None]]] = {}
        self._synonyms: dict[str, tuple[str, str]] = {}
        self._mentions: dict[str, Location] = {}
        self._lookups: dict[str, Location] = {}
        self._synonym_places: dict[str, Location] = {}

    def add_mention(self, entity: str, text: str, value: str, place: Location) -> None:
        self._mentions.setdefault(entity, place)
        said = self._said.setdefault(entity, {})
        if value and value != text:
            said[text.casefold()] = text, value
        else:
            said.setdefault(text.casefold(), (text, None))

    def add_lookup(self, entity: str, text: str, place: Location) -> None:
        if is_sayable(text):
            self._lookups.setdefault(entity, place)
            self._said.setdefault(entity, {}).setdefault(text.casefold(), (text, None))

    def add_synonym(self, text: str, value: str, place: Location) -> None:
        if is_sayable(text):
            self._synonyms[text.casefold()] = text, value
            self._synonym_places.setdefault(value, place)

    def add_lists(self) -> dict[str, str]:
        """The name of each entity's list."""
        names, unused = {}, dict(self._synonym_places)
        for entity in self._said:
            values = self._values(entity)
            for key in {key for key in unused if key.casefold() in values}:
                del unused[key]
            names[entity] = self._draft.list(entity, self._definition(entity, [*values.values()]))
        for value, place in unused.items():
            self._draft.note(place, f"The synonym '{value}' is left out: no entity has that value.")
        for entity in self._lookups.keys() - self._mentions.keys():
            message = f"The lookup '{entity}' is a list that no sentence uses yet."
            self._draft.note(self._lookups[entity], message)
        return names

    def _values(self, entity: str) -> dict[str, ListValue]:
        said = self._said[entity]
        spoken: dict[str, tuple[str, dict[str, str]]] = {}
        for key, (text, stated) in said.items():
            value = stated or self._synonyms.get(key, (text, text))[1]
            spoken.setdefault(value.casefold(), (value, {}))[1][key] = text
        for key, (text, value) in self._synonyms.items():
            if value.casefold() in spoken and key not in said:
                forms = spoken[value.casefold()][1]
                forms[key] = text
                spoken[value.casefold()] = value, forms
        values = {}
        for key, (value, forms) in spoken.items():
            # The value is said as written too, unless those words mean something else.
            is_own = key in forms or (key not in said and is_sayable(value))
            own = {key: value.replace("_", " ")} if is_own else {}
            values[key] = ListValue(value, tuple(dict.fromkeys((own | forms | own).values())))
        return values

    def _definition(self, entity: str, values: list[ListValue]) -> dict[str, Any]:
        texts = [str(value.value) for value in values]
        if entity not in self._lookups:
            place = self._mentions[entity]
            if all(map(str.isdecimal, texts)) and any(map(_CODE.fullmatch, texts)):
                self._draft.note(place, f"'{entity}' takes any string of digits.")
                return {"type": "digits"}
            if None not in (numbers := list(map(self._number, texts))):
                self._draft.note(place, f"'{entity}' takes any number, and gives it as a number.")
                named = [
                    ListValue(number, spoken)
                    for number, value in zip(numbers, values, strict=True)
                    if (spoken := tuple(s for s in value.spoken if self._number(s) != number))
                    and number is not None
                ]
                return {"type": "number", "values": named}
            self._draft.note(
                place,
                f"'{entity}' takes only the values in the data ({len(values)}). For others, add "
                "them to its list, or give it a 'type' or 'runtime: true'.",
            )
        return {"values": values}

    def _number(self, text: str) -> float | None:
        terms = terms_of(text, self._language)
        if len(terms) != 1 or not terms[0].startswith(NUMBER_PREFIX):
            return None
        number = typed(terms[0].removeprefix(NUMBER_PREFIX))
        return None if isinstance(number, str) else number
