"""One thing that a check found."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from proword.errors import Location

Severity = Literal["error", "warning", "note"]


@dataclass(frozen=True)
class Finding:
    """An error gives wrong results, a warning may, and a note says what was not checked."""

    file: str
    line: int
    severity: Severity
    kind: str
    cause: str
    remedy: str

    @classmethod
    def at(cls, place: Location, severity: Severity, kind: str, cause: str, remedy: str) -> Finding:
        return cls(place.file, place.line, severity, kind, cause, remedy)

    def __str__(self) -> str:
        heading = f"{self.file}:{self.line}: {self.severity}: {self.cause} [{self.kind}]"
        return f"{heading}\n  {self.remedy}"
