"""Finds what will hurt in a grammar that loads."""

from __future__ import annotations

from proword.authoring.check.alike import alike_values
from proword.authoring.check.findings import Finding
from proword.authoring.check.outline import Outline
from proword.authoring.check.overlap import shared_sentences
from proword.authoring.check.rasa_checks import project_conflicts, reserved_intents
from proword.authoring.check.rasa_files import RasaProject, find_project
from proword.authoring.check.unused import stray_defaults, unreachable
from proword.grammar import Grammar

__all__ = ["Finding", "RasaProject", "check", "find_project"]


def check(
    grammar: Grammar, project: RasaProject | None = None, encoder: str | None = None
) -> list[Finding]:
    """Every finding, by file and line."""
    outline = Outline(grammar)
    findings = [
        *shared_sentences(grammar, outline),
        *unreachable(grammar, outline),
        *stray_defaults(grammar, outline),
        *alike_values(grammar, outline, encoder),
        *reserved_intents(grammar, outline, project),
        *(project_conflicts(grammar, outline, project) if project else ()),
    ]
    return sorted(findings, key=lambda finding: (finding.file, finding.line))
