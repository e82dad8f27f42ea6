"""Every failure that a user can cause, and so can mend."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Location:
    """A place in a user's file. Lines and columns count from 1."""

    file: str
    line: int
    column: int | None = None
    source_line: str = ""


class ProwordError(Exception):
    """The root of our errors. Its text gives the place, the cause and the remedy."""

    def __init__(self, cause: str, remedy: str = "", location: Location | None = None) -> None:
        super().__init__(cause, remedy, location)
        self.cause = cause
        self.remedy = remedy
        self.location = location

    def __str__(self) -> str:
        place = self.location
        if place is None:
            return f"{self.cause} {self.remedy}".strip()
        if place.column is None:
            return f"{place.file}:{place.line}: {self.cause} {self.remedy}".strip()
        # A long line is cut to the stretch around the caret.
        first = max(0, place.column - 80)
        excerpt = place.source_line.replace("\t", " ")[first : first + 120]
        caret = " " * (place.column - 1 - first) + "^"
        heading = f"{place.file}:{place.line}:{place.column}: {self.cause}"
        return f"{heading}\n  {excerpt}\n  {caret}\n{self.remedy}".rstrip()


class GrammarError(ProwordError):
    """A grammar that cannot be loaded."""


class ModelError(ProwordError):
    """An encoder or a model folder that cannot be loaded."""


class InputError(ProwordError):
    """A message, its context or a file of cases that is malformed or past a limit."""
