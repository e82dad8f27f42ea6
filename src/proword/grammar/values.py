"""Between what is said for a built-in and the value that a list makes of it."""

from __future__ import annotations

import datetime

from proword.forms import Scalar
from proword.grammar.model import ValueList
from proword.language import Language

_ISO_FORMATS = {"time": "%H:%M", "date": "%Y-%m-%d"}


def admit(value_list: ValueList, said: Scalar) -> Scalar | None:
    """The slot's value for a reading of the list's built-in, or None if it is out of bounds."""
    if not isinstance(said, str):
        low, high = value_list.bounds or (said, said)
        is_allowed = low <= said <= high and (value_list.decimals or said == int(said))
        is_allowed &= not value_list.step or said % value_list.step == 0
        return _tidy(said * value_list.scale) if is_allowed else None
    if value_list.lengths and len(said) not in value_list.lengths:
        return None
    if value_list.format and value_list.builtin:
        moment = datetime.datetime.strptime(said, _ISO_FORMATS[value_list.builtin])
        return moment.strftime(value_list.format)
    return said.lower() if value_list.lower else said


def say(value_list: ValueList, value: Scalar, language: Language) -> str:
    """The canonical words for a value of the list's built-in."""
    if isinstance(value, str):
        return value
    # The value was rounded once already, so its last digits cannot be trusted.
    said = value if value_list.scale == 1 else _tidy(value / value_list.scale, digits=13)
    if value_list.builtin == "duration":
        return language.say_duration(said)
    if value_list.builtin == "ordinal":
        return language.say_ordinal(int(said))
    return language.say_number(said).zfill(next(iter(value_list.lengths), 0))


def _tidy(number: float, digits: int = 15) -> int | float:
    """Whole numbers as integers, and no dust from binary fractions."""
    if isinstance(number, int):
        return number
    rounded = float(f"{number:.{digits}g}")
    return int(rounded) if rounded.is_integer() else rounded
