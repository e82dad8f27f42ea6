"""The suites of a data folder, and which of their cases are for tuning."""

from __future__ import annotations

import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from proword.errors import InputError
from proword.evaluate import Case, read_cases

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "docs/benchmarks.md"
SEED = 0
OUT_OF_SCOPE = "out_of_scope"

_OWN_GRAMMARS = {"contact": ROOT / "grammars/contact_reports", "atc": ROOT / "grammars/atc.yml"}
_RUN_APART = ("geoquery", "home_assistant", "scan")
_FACE_OUT_OF_SCOPE = ("scout", "food/pizza", "contact")


@dataclass(frozen=True)
class Domain:
    """One grammar with its suites' case files. Domains that share a suite's name are pooled."""

    name: str
    grammar: Path
    suites: dict[str, Path]

    @property
    def family(self) -> str:
        """The name of its main suite."""
        return next(iter(self.suites))


def find_domains(data: Path) -> list[Domain]:
    domains = [
        domain
        for domain in _candidates(data)
        if domain.grammar.exists() and domain.suites[domain.family].exists()
    ]
    if not domains:
        raise InputError(f"{data} holds no suite.", "docs/benchmarks.md gives the folder's layout.")
    return [
        Domain(d.name, d.grammar, {name: file for name, file in d.suites.items() if file.exists()})
        for d in domains
    ]


def _candidates(data: Path) -> Iterator[Domain]:
    menus = [f"food/{folder.name}" for folder in sorted(data.glob("food/*/"))]
    for name in ("scout", *menus, *_OWN_GRAMMARS):
        suites = {name: data / name / "dev.jsonl"}
        if name in _FACE_OUT_OF_SCOPE:
            suites[f"{OUT_OF_SCOPE} ({name})"] = data / OUT_OF_SCOPE / "dev.jsonl"
        yield Domain(name, _OWN_GRAMMARS.get(name, data / name / "grammar.yml"), suites)
    for folder in sorted(data.glob("overnight/*/")):
        name = f"overnight/{folder.name}"
        listed = {
            "overnight listed": folder / "dev.jsonl",
            "overnight multi": folder / "dev.multi.jsonl",
        }
        yield Domain(name, folder / "grammar.yml", listed)
        deep = {"overnight deep": folder / "dev.deep.jsonl"}
        yield Domain(f"{name} deep", folder / "deep.yml", deep)


def folders_not_run(data: Path) -> dict[str, str]:
    """Each folder of the data that no suite reads, with the reason."""
    files = [file for domain in find_domains(data) for file in domain.suites.values()]
    return {
        folder.name: "Proword has no grammar for it yet."
        if (folder / "dev.jsonl").exists()
        else "It has no Proword grammar or cases yet."
        for folder in sorted(data.iterdir())
        if folder.is_dir()
        and folder.name not in _RUN_APART
        and not any(file.is_relative_to(folder) for file in files)
    }


def is_held_out(case: Case) -> bool:
    """Every third line is kept out of all tuning, ours and the baselines'."""
    return case.line % 3 == 0


def scored_cases(file: Path, limit: int | None = None) -> list[Case]:
    """The cases in one seeded order, the held-out ones first, so that subsets nest."""
    return sorted(_shuffled(file), key=lambda case: not is_held_out(case))[:limit]


def tuning_cases(file: Path, limit: int | None = None) -> list[Case]:
    return [case for case in _shuffled(file) if not is_held_out(case)][:limit]


def _shuffled(file: Path) -> list[Case]:
    cases = read_cases(file)
    random.Random(SEED).shuffle(cases)
    return cases
