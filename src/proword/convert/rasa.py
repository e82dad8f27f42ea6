"""Turns Rasa's NLU training data into a grammar: each example is a sentence."""

from __future__ import annotations

import itertools
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from proword.convert.draft import Draft, FrameDraft, unused_name
from proword.convert.entities import EntityValues
from proword.convert.nodes import entries, has_key, note_other_keys
from proword.convert.templates import SEQUENCE, Unconvertible, group, is_sayable, write
from proword.errors import Location
from proword.grammar.document import Node
from proword.grammar.expressions import Slot
from proword.parse_data import FALLBACK_INTENT

_KINDS = ("intent", "synonym", "lookup", "regex")
_ANNOTATION = re.compile(
    r"\[(?P<text>[^][]+)\]"
    r"(?:\((?P<entity>[^:)]+)(?::(?P<value>[^)]+))?\)|(?P<json>\{[^}]+\}|\[[^]]*\]))"
)
_LETTERS = re.compile(r"[^\W\d_]+")


class _Mention(NamedTuple):
    text: str
    entity: str
    value: str
    role: str = ""
    group: str = ""


class _Example(NamedTuple):
    pieces: list[str | _Mention]
    place: Location

    @property
    def mentions(self) -> list[_Mention]:
        return [piece for piece in self.pieces if isinstance(piece, _Mention)]


def is_rasa(document: Node) -> bool:
    return has_key(document, "nlu")


def add_rasa(documents: list[Node], draft: Draft) -> None:
    data = _TrainingData(draft)
    for document in documents:
        note_other_keys(draft, document, ("version", "nlu"))
        for item in entries(document, "The file")["nlu"].items("'nlu'"):
            data.read(item)
    frames = {name: draft.intent(name, data.places[name]) for name in data.kept_intents()}
    writer = _IntentWriter(draft, data.values.add_lists(), data.slot_names())
    for name, frame in frames.items():
        writer.add(name, frame, data.examples[name])


class _TrainingData:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self.examples: dict[str, list[_Example]] = {}
        self.places: dict[str, Location] = {}
        self.values = EntityValues(draft)

    def read(self, item: Node) -> None:
        place = item.place()
        fields = entries(item, "An item of 'nlu'") if has_key(item, *_KINDS) else {}
        kind = next((kind for kind in _KINDS if kind in fields), None)
        if kind is None or fields[kind].is_null:
            self._draft.note(place, "This is left out: it names no intent, synonym or lookup.")
            return
        name = " ".join(fields[kind].text(f"The name of the {kind}").split())
        note_other_keys(self._draft, item, (kind, "examples"))
        if kind == "regex":
            self._draft.note(
                place,
                f"The regex '{name}' is not carried over. A list of type digits, letters or "
                "text may do its job.",
            )
            return
        lines = list(self._lines(fields["examples"])) if "examples" in fields else []
        if not lines:
            self._draft.note(place, f"The {kind} '{name}' has no examples here.")
        for text, line in lines:
            if kind == "intent":
                self.places.setdefault(name, place)
                self._add_example(name, text, line)
            elif kind == "synonym":
                self.values.add_synonym(text, name, place)
            else:
                self.values.add_lookup(name, text, place)

    def _lines(self, examples: Node) -> Iterator[tuple[str, Location]]:
        if isinstance(examples.content, list):
            for example in examples.content:
                text = example
                if has_key(example, "text"):
                    note_other_keys(self._draft, example, ("text",))
                    text = entries(example, "An example")["text"]
                yield " ".join(text.text("An example").split()), example.place()
            return
        is_block = examples.style == "|"
        for number, line in enumerate(examples.text("'examples'").split("\n"), start=1):
            place = examples.place(lines_down=number * is_block)
            if line.lstrip().startswith("-"):
                yield " ".join(line.lstrip()[1:].split()), place
            elif line.strip() and not line.lstrip().startswith("#"):
                self._draft.note(place, "This line is left out: it does not start with '-'.")

    def _add_example(self, intent: str, text: str, place: Location) -> None:
        pieces: list[str | _Mention] = []
        end = 0
        try:
            for match in _ANNOTATION.finditer(text):
                pieces += [text[end : match.start()], self._mention(match, place)]
                end = match.end()
                # The parser reads "pizzas" as the value "pizza", with no "s" left over.
                if match["text"][-1].isalpha() and (ending := _LETTERS.match(text, end)):
                    self._draft.note(
                        place, f"The ending of '{match['text']}{ending[0]}' is dropped."
                    )
                    end = ending.end()
            if not pieces and not is_sayable(text):
                raise Unconvertible("it has no words")
        except Unconvertible as reason:
            self._draft.note(place, f"This example is left out: {reason}.")
            return
        example = _Example([*pieces, text[end:]], place)
        self.examples.setdefault(intent, []).append(example)
        for mention in example.mentions:
            self.values.add_mention(mention.entity, mention.text, mention.value, place)

    def _mention(self, match: re.Match[str], place: Location) -> _Mention:
        text = match["text"].strip()
        if not is_sayable(text):
            raise Unconvertible(f"its entity '{text}' has no words")
        if match["entity"]:
            return _Mention(text, match["entity"].strip(), (match["value"] or text).strip())
        try:
            labels = json.loads(match["json"])
            first, *others = labels if isinstance(labels, list) else [labels]
            details = [
                first["entity"],
                first.get("value", text),
                first.get("role"),
                first.get("group"),
            ]
        except (ValueError, KeyError, TypeError, RecursionError):
            raise Unconvertible(f"the annotation of '{text}' is not JSON with an entity") from None
        if others:
            self._draft.note(place, f"'{text}' keeps only its first entity, '{details[0]}'.")
        return _Mention(text, *("" if detail is None else str(detail) for detail in details))

    def kept_intents(self) -> Iterator[str]:
        for name in self.examples:
            place, members = self.places[name], name.split("+")
            if name == FALLBACK_INTENT:
                self._draft.note(place, f"'{name}' is left out: it is what no sentence matches.")
            elif len(members) > 1 and all(member in self.examples for member in members):
                message = f"'{name}' is left out: each of its intents is read in its own right."
                self._draft.note(place, message)
            else:
                if "/" in name:
                    message = f"'{name}' is an intent of its own, and selects no response."
                    self._draft.note(place, message)
                yield name

    def slot_names(self) -> dict[tuple[str, str], str]:
        """For each entity and role. A role names its slot, unless that would be ambiguous."""
        places: dict[tuple[str, str], Location] = {}
        for example in itertools.chain(*self.examples.values()):
            for mention in example.mentions:
                places.setdefault((mention.entity, mention.role), example.place)
        claims = Counter(role or entity for entity, role in places)
        names: dict[tuple[str, str], str] = {}
        for (entity, role), place in sorted(places.items(), key=lambda pair: bool(pair[0][1])):
            wanted = role if claims[role] == 1 and role[0].isalpha() else f"{entity}_{role}"
            slot = self._draft.slot(wanted if role else entity, place)
            names[entity, role] = slot = unused_name(slot, names.values())
            if role:
                self._draft.note(place, f"'{entity}' in the role '{role}' is the slot '{slot}'.")
        return names


class _IntentWriter:
    """Entities that an intent ever groups go into a part, so that its forms have one shape."""

    def __init__(
        self, draft: Draft, lists: dict[str, str], slots: dict[tuple[str, str], str]
    ) -> None:
        self._draft, self._lists, self._slots = draft, lists, slots
        self._groups = unused_name("groups", slots.values())

    def add(self, name: str, frame: FrameDraft, examples: list[_Example]) -> None:
        grouped = {m.entity for example in examples for m in example.mentions if m.group}
        part = self._draft.part(f"{name}_group") if grouped else ""
        for example in examples:
            pieces: list[str | _Mention | Slot] = list(example.pieces)
            spans = _group_spans(example, grouped)
            if spans is None:
                message = "This example is left out: other entities lie among those of a group."
                self._draft.note(example.place, message)
                continue
            for span in spans:
                self._add_sentence(self._draft.parts[part], pieces[span])
                frame.many.add(self._groups)
            for span in reversed(spans):
                pieces[span] = [Slot(part, self._groups)]
            self._add_sentence(frame, pieces)

    def _add_sentence(self, frame: FrameDraft, pieces: list[str | _Mention | Slot]) -> None:
        items = [
            Slot(self._lists[piece.entity], self._slots[piece.entity, piece.role])
            if isinstance(piece, _Mention)
            else piece
            for piece in pieces
        ]
        counts = Counter(item.name for item in items if isinstance(item, Slot))
        frame.many.update(slot for slot, count in counts.items() if count > 1)
        if line := write(group(SEQUENCE, items), str):
            frame.sentences[line] = ""


def _group_spans(example: _Example, grouped: set[str]) -> list[slice] | None:
    """The stretch of each group's pieces; None if one holds an entity that is not its own."""
    members: dict[str, list[int]] = defaultdict(list)
    for index, piece in enumerate(example.pieces):
        if isinstance(piece, _Mention) and piece.entity in grouped:
            members[piece.group].append(index)
    # Text and entities alternate, so the entities of an unbroken group lie two apart.
    if any(indexes[-1] - indexes[0] != 2 * (len(indexes) - 1) for indexes in members.values()):
        return None
    return [slice(indexes[0], indexes[-1] + 1) for indexes in members.values()]
