"""A parsed message as a list of clauses: its accepted forms and its problems, in spoken order."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from proword.errors import InputError
from proword.forms import Entity, Form, Match, Problem, Result
from proword.parse_data import FALLBACK_INTENT

EventData = Mapping[str, Any]
"""A tracker event as JSON, which is how both Rasa and an action server can give it."""

_PHRASE = re.compile(r"(?:[^,;.!?]|[,;.!?](?=\w))+")

_Value = TypeVar("_Value")
_Spanned = TypeVar("_Spanned", Entity, Problem)


@dataclass(frozen=True)
class Clause:
    """One stretch of a message, and what it means. Offsets index `message_text`.

    With `problems`, `form` is only as much as was understood, and must not be carried out.
    """

    message_id: str
    index: int
    message_text: str
    start: int
    end: int
    form: Form = field(default_factory=dict)
    canonical: str | None = None
    confidence: float | None = None
    entities: tuple[Entity, ...] = ()
    problems: tuple[Problem, ...] = ()

    @property
    def id(self) -> str:
        """Stays the same when an action call is retried, so it can key stored effects."""
        return f"{self.message_id}:{self.index}"

    @property
    def text(self) -> str:
        return self.message_text[self.start : self.end]

    @property
    def intent(self) -> str:
        return str(self.form.get("intent", FALLBACK_INTENT))

    @property
    def is_accepted(self) -> bool:
        return not self.problems

    @property
    def is_incomplete(self) -> bool:
        """Whether the intent is clear, and only a slot is missing or impossible."""
        kinds = {problem.kind for problem in self.problems}
        return "intent" in self.form and bool(kinds) and "not_understood" not in kinds

    def get(self, path: str, kind: type[_Value]) -> _Value | None:
        """The value at a path such as "location.range.value", or None when it was not said."""
        value: Any = self.form
        for slot in path.split("."):
            value = value.get(slot) if isinstance(value, dict) else None
        if kind is float and type(value) is int:
            value = float(value)
        if value is None or (isinstance(value, kind) and (kind, type(value)) != (int, bool)):
            return value
        raise InputError(f"Slot '{path}' holds {value!r}, which is not of type {kind.__name__}.")

    def as_result(self) -> Result:
        """The result that this clause would have as a message of its own."""
        if self.problems:
            return Result(self.text, problems=list(map(self._shifted, self.problems)))
        entities = tuple(map(self._shifted, self.entities))
        match = Match(self.canonical or "", self.confidence or 0.0, 0, len(self.text), entities)
        return Result(self.text, [self.form], [match])

    def _shifted(self, item: _Spanned) -> _Spanned:
        return replace(item, start=item.start - self.start, end=item.end - self.start)


def message_id(message: EventData) -> str:
    # Events that were posted to the tracker API may have no id.
    return str(message.get("message_id") or message.get("timestamp"))


def split_message(message: EventData) -> list[Clause]:
    """The clauses of a `user` event. There is always at least one."""
    data = message.get("parse_data") or {}
    text = data.get("text") or message.get("text") or ""
    whole = Clause(message_id(message), 0, text, 0, len(text))
    intent = (data.get("intent") or {}).get("name") or FALLBACK_INTENT
    if not data.get("logical_forms") and intent != FALLBACK_INTENT:
        return [_from_intent(whole, data)]
    clauses = [
        replace(
            whole,
            form=form,
            entities=tuple(Entity(**entity) for entity in match["entities"]),
            **{key: match[key] for key in ("start", "end", "canonical", "confidence")},
        )
        for form, match in zip(data.get("logical_forms", ()), data.get("matches", ()), strict=True)
    ]
    clauses += _from_problems(whole, [Problem(**problem) for problem in data.get("problems", ())])
    clauses.sort(key=lambda clause: clause.start)
    clauses = _in_whole_phrases(clauses, text)
    return [replace(clause, index=index) for index, clause in enumerate(clauses)] or [
        not_understood([whole])
    ]


def without_asides(clauses: Sequence[Clause]) -> list[Clause]:
    """Unknown words in the middle of an accepted clause are no request of their own."""
    spans = [(clause.start, clause.end) for clause in clauses if clause.is_accepted]
    return [
        clause
        for clause in clauses
        if clause.form or not any(start < clause.start < end for start, end in spans)
    ]


def not_understood(clauses: Sequence[Clause]) -> Clause:
    """One clause with no meaning, in place of these."""
    first, end = clauses[0], clauses[-1].end
    problem = Problem("not_understood", first.start, end)
    return Clause(
        first.message_id, first.index, first.message_text, first.start, end, problems=(problem,)
    )


def _in_whole_phrases(clauses: list[Clause], text: str) -> list[Clause]:
    """Unknown words take in their phrase, if it has no form: "Will Park" may answer a question."""
    for phrase in _PHRASE.finditer(text):
        start = phrase.end() - len(phrase[0].lstrip())
        end = phrase.start() + len(phrase[0].rstrip())
        inside = [clause for clause in clauses if clause.start < end and start < clause.end]
        if inside and not any(clause.form for clause in inside):
            first = replace(inside[0], start=min(start, inside[0].start))
            last = replace(inside[-1], end=max(end, inside[-1].end))
            at = clauses.index(inside[0])
            rest = [clause for clause in clauses[at:] if clause not in inside]
            clauses = [*clauses[:at], not_understood([first, last]), *rest]
    return clauses


def _from_intent(whole: Clause, data: Mapping[str, Any]) -> Clause:
    """A button's `/intent{...}`, or what another classifier made of the message."""
    slots = {entity["entity"]: entity["value"] for entity in data.get("entities") or ()}
    form = {**slots, "intent": data["intent"]["name"]}
    return replace(whole, form=form, confidence=data["intent"].get("confidence"))


def _from_problems(whole: Clause, problems: Sequence[Problem]) -> list[Clause]:
    groups: list[list[Problem]] = []
    for problem in problems:
        if groups and _is_same_clause(groups[-1], problem):
            groups[-1].append(problem)
        else:
            groups.append([problem])
    return [
        replace(
            whole,
            start=min(problem.start for problem in group),
            end=max(problem.end for problem in group),
            form=group[0].form or {},
            confidence=group[0].confidence,
            problems=tuple(group),
        )
        for group in groups
    ]


def _is_same_clause(group: Sequence[Problem], problem: Problem) -> bool:
    """One clause gives a problem for each of its faulty slots, all with the same partial form."""
    return problem.slot is not None and all(
        other.form == problem.form and other.slot not in (None, problem.slot) for other in group
    )
