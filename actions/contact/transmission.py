"""A message as the parser heard it, cut into clauses in spoken order."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from proword.forms import Form


@dataclass(frozen=True)
class Clause:
    """A stretch of the message. `form` is as much of it as was understood, perhaps nothing."""

    words: str
    start: int
    form: Form | None
    confidence: float | None
    is_accepted: bool = False
    missing: tuple[str, ...] = ()
    impossible: tuple[str, ...] = ()
    retracted: int = 0
    """How many clauses of its own message a "disregard" took back."""


@dataclass(frozen=True)
class Transmission:
    """`message_id` is the same for a retry. `parse` has a result's forms, matches and problems."""

    conversation: str
    message_id: str
    text: str
    parse: dict[str, Any]
    received: datetime

    def clauses(self) -> list[Clause]:
        clauses = [
            replace(
                self._clause(match, form), is_accepted=True, retracted=match.get("retracted", 0)
            )
            for form, match in zip(self.parse["logical_forms"], self.parse["matches"], strict=True)
        ]
        return sorted([*clauses, *self._problems()], key=lambda clause: clause.start)

    def _problems(self) -> list[Clause]:
        clauses: list[Clause] = []
        for problem in self.parse["problems"]:
            clause = self._clause(problem, problem.get("form"))
            if slot := problem.get("slot"):
                # Two faults in one clause come as two problems with the same form.
                last = clauses[-1] if clauses else None
                if last and last.form == clause.form and _lacks_another(last, slot):
                    clause = clauses.pop()
                if problem["kind"] == "bad_value":
                    clause = replace(clause, impossible=(*clause.impossible, slot))
                else:
                    clause = replace(clause, missing=(*clause.missing, slot))
            clauses.append(clause)
        return clauses

    def _clause(self, span: dict[str, Any], form: Form | None) -> Clause:
        start = span["start"]
        return Clause(self.text[start : span["end"]], start, form, span.get("confidence"))


def _lacks_another(clause: Clause, slot: str) -> bool:
    slots = (*clause.missing, *clause.impossible)
    return bool(slots) and slot not in slots
