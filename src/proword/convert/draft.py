"""A grammar under construction, with notes on what it lacks, and its text as YAML."""

from __future__ import annotations

import itertools
import json
import re
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import yaml

from proword.errors import Location
from proword.forms import ListValue, Scalar
from proword.grammar.document import typed
from proword.grammar.meaning import DISCARDED_SLOT
from proword.grammar.model import plain_value
from proword.grammar.templates import NAME

_PLAIN_TEXT = re.compile(r"(?!(?i:null|yes|no|on|off)$)[^\W\d_][\w./'-]*( [\w./'-]+)*")


class Note(NamedTuple):
    """Something that was not carried over, or that changed on the way."""

    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


@dataclass
class FrameDraft:
    """`sentences` maps each template to the heading that it stands under, if any."""

    sentences: dict[str, str] = field(default_factory=dict)
    many: set[str] = field(default_factory=set)
    is_ignored: bool = False


class Draft:
    def __init__(self, language: str) -> None:
        self.language = language
        self.intents: dict[str, FrameDraft] = {}
        self.parts: dict[str, FrameDraft] = {}
        self.rules: dict[str, str] = {}
        self.lists: dict[str, Mapping[str, Any]] = {}
        self.notes: dict[Note, None] = {}
        self._taken: set[str] = set()
        self._names: dict[tuple[str, ...], str] = {}

    def note(self, place: Location, message: str) -> None:
        self.notes[Note(place.file, place.line, message)] = None

    def intent(self, name: str, place: Location) -> FrameDraft:
        """Ask for every intent before any list, so that the intents keep their names."""
        is_new = ("intent", name) not in self._names
        given = self._name("intent", name)
        if is_new and given != name:
            self.note(place, f"Intent '{name}' is called '{given}' in the grammar.")
        return self.intents.setdefault(given, FrameDraft())

    def part(self, name: str) -> str:
        given = self._name("part", name)
        self.parts.setdefault(given, FrameDraft())
        return given

    def list(self, name: str, definition: Mapping[str, Any]) -> str:
        """The list's name in the grammar. Another definition gets another name."""
        given = self._name("list", name, repr(definition))
        self.lists[given] = definition
        return given

    def rule(self, name: str, template: str) -> str:
        if (key := ("rule", name, template)) not in self._names:
            self._names[key] = unused_name(name, self.rules)
            self.rules[self._names[key]] = template
        return self._names[key]

    def slot(self, name: str, place: Location) -> str:
        given = unused_name(name, ("intent", DISCARDED_SLOT))
        if given != name:
            self.note(place, f"Slot '{name}' is called '{given}' in the grammar.")
        return given

    def text(self) -> str:
        sections = {
            "intents": _frames(self.intents),
            "parts": _frames(self.parts),
            "rules": (f"  {_scalar(name)}: {_scalar(body)}" for name, body in self.rules.items()),
            "lists": (line for pair in self.lists.items() for line in _list(*pair)),
        }
        blocks = [f"language: {_scalar(self.language)}"]
        blocks += [f"{key}:\n{body}" for key, rows in sections.items() if (body := "\n".join(rows))]
        return "\n\n".join(blocks) + "\n"

    def _name(self, *key: str) -> str:
        if key not in self._names:
            self._names[key] = unused_name(key[1], self._taken)
            self._taken.add(self._names[key])
        return self._names[key]


def unused_name(wanted: str, taken: Container[str]) -> str:
    stem = re.sub(r"[^\w./-]+", "_", wanted)
    stem = stem if NAME.fullmatch(stem) else f"_{stem}"
    numbered = (f"{stem}_{number}" for number in itertools.count(2))
    return next(name for name in itertools.chain([stem], numbered) if name not in taken)


def _frames(frames: Mapping[str, FrameDraft]) -> Iterator[str]:
    for name, frame in frames.items():
        if not frame.sentences:
            continue
        yield f"  {_scalar(name)}:"
        yield "    sentences: |"
        for heading, pairs in itertools.groupby(frame.sentences.items(), lambda pair: pair[1]):
            yield from [f"      # {heading}"] * (heading != "" and heading.isprintable())
            yield from (f"      - {template}" for template, _ in pairs)
        yield from [f"    many: {_flow(sorted(frame.many))}"] * bool(frame.many)
        yield from ["    ignore: true"] * frame.is_ignored


def _list(name: str, definition: Mapping[str, Any]) -> Iterator[str]:
    values: Sequence[ListValue] = definition.get("values", ())
    options = [f"{key}: {_flow(value)}" for key, value in definition.items() if key != "values"]
    if not values:
        yield f"  {_scalar(name)}: {{{', '.join(options)}}}"
        return
    yield f"  {_scalar(name)}:"
    yield from (f"    {option}" for option in options)
    yield "    values:"
    for value in values:
        is_plain = value == plain_value(value.value)
        yield f"      - {_scalar(value.value)}" + ("" if is_plain else f": {_flow(value.spoken)}")


def _flow(value: Scalar | Sequence[Scalar]) -> str:
    return _scalar(value) if isinstance(value, Scalar) else f"[{', '.join(map(_scalar, value))}]"


def _scalar(value: Scalar) -> str:
    """Quoted wherever YAML 1.1 or 1.2 would read anything but this text."""
    if not isinstance(value, str):
        return json.dumps(value)
    if _PLAIN_TEXT.fullmatch(value) and typed(value) == value:
        return value
    if value.isprintable():
        return json.dumps(value, ensure_ascii=False)
    return yaml.safe_dump(value, default_style='"', width=float("inf")).strip()
