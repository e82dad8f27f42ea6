"""A message as the parser heard it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from proword.forms import ProblemKind
from proword.rasa.clauses import Clause, split_message

__all__ = ["Clause", "Transmission", "faulty_slots"]

# Words that lead up to a "disregard", and are not what it takes back.
_LEAD_INS = {
    *("no", "negative", "roger", "correction", "wait", "stand", "by", "standby", "break"),
    *("sorry", "oops", "actually", "please", "okay", "ok", "oh", "uh", "um", "er"),
}


@dataclass(frozen=True)
class Transmission:
    """`message_id` is the same for a retry. `parse` has a result's forms, matches and problems."""

    conversation: str
    message_id: str
    text: str
    parse: dict[str, Any]
    received: datetime

    @cached_property
    def clauses(self) -> list[Clause]:
        return split_message({"text": self.text, "parse_data": self.parse})

    def called(self, slot: str) -> str | None:
        """The callsign that the message says it is "to" or "from"."""
        calls = (each for each in self.clauses if each.is_accepted and each.intent == "call")
        names = [call.form.get(slot) for call in calls]
        return next((name for name in reversed(names) if isinstance(name, str)), None)

    @property
    def has_taken_back_its_start(self) -> bool:
        """Whether a "disregard" was about this message, and so not about the one before."""
        starts = [match["start"] for match in self.parse["matches"] if match.get("retracted")]
        calls = [each for each in self.clauses if each.intent == "call"]
        return any(
            word[0].lower() not in _LEAD_INS
            for word in re.finditer(r"\w+", self.text[: max(starts, default=0)])
            if not any(call.start <= word.start() < call.end for call in calls)
        )


def faulty_slots(clause: Clause, kind: ProblemKind) -> list[str]:
    return [problem.slot for problem in clause.problems if problem.kind == kind and problem.slot]
