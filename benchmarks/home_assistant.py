"""Home Assistant's own test sentences, alone and in pairs, against its imported templates.

python -m benchmarks.home_assistant DATA
"""

from __future__ import annotations

import argparse
import random
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import hassil
import yaml
from hassil.util import merge_dict

from proword import Parser, ProwordError
from proword.cli import prepare_output
from proword.convert import convert
from proword.forms import Form, form_key

JOINERS = (" and ", " and then ", ", then ", ". ")


@dataclass(frozen=True)
class Case:
    """`names` holds each device's name and domain."""

    text: str
    forms: tuple[Form, ...]
    names: frozenset[tuple[str, str]]
    areas: frozenset[str]
    floors: frozenset[str]


System = Callable[[Case], list[Form]]


def read_cases(data: Path, language: str) -> Iterator[Case]:
    """Every sentence of every test, with the names, areas and floors of its file."""
    for file in sorted(data.glob(f"tests/{language}/*/*.yaml")):
        document = _load(file)
        names = frozenset((item["name"], item["domain"]) for item in document.get("entities", ()))
        areas, floors = (
            frozenset(item["name"] for item in document.get(key, ())) for key in ("areas", "floors")
        )
        for test in document["tests"]:
            form = {"intent": file.parent.name, **(test.get("slots") or {})}
            yield from (Case(text, (form,), names, areas, floors) for text in test["sentences"])


def draw_pairs(cases: Sequence[Case], count: int, seed: int) -> Iterator[Case]:
    """Any two sentences in one message, in a home that has the things of both."""
    chance = random.Random(seed)
    for _ in range(count):
        first, second = chance.sample(cases, 2)
        yield Case(
            first.text + chance.choice(JOINERS) + second.text,
            first.forms + second.forms,
            first.names | second.names,
            first.areas | second.areas,
            first.floors | second.floors,
        )


def is_right(given: Sequence[Form], expected: Sequence[Form]) -> bool:
    """The same intents in order, with the same slots. A test may leave `domain` unstated."""
    return len(given) == len(expected) and all(map(_is_same, given, expected))


def _is_same(given: Form, expected: Form) -> bool:
    stated = {slot: v for slot, v in given.items() if slot != "domain" or slot in expected}
    return form_key(stated) == form_key(expected)


def proword_system(parser: Parser, by_domain: bool) -> System:
    def parse(case: Case) -> list[Form]:
        lists = {"area": sorted(case.areas), "floor": sorted(case.floors)}
        for name, domain in sorted(case.names):
            lists.setdefault(f"name_{domain}" if by_domain else "name", []).append(name)
        known = {name: values for name, values in lists.items() if name in parser.grammar.lists}
        try:
            return parser.parse(case.text, lists=known).logical_forms
        except ProwordError:
            return []

    return parse


def hassil_system(intents: hassil.Intents, language: str) -> System:
    def parse(case: Case) -> list[Form]:
        names = [(name, name, {"domain": domain}) for name, domain in sorted(case.names)]
        lists: dict[str, hassil.SlotList] = {
            "name": hassil.TextSlotList.from_tuples(names, allow_template=False),
            "area": hassil.TextSlotList.from_strings(sorted(case.areas), allow_template=False),
            "floor": hassil.TextSlotList.from_strings(sorted(case.floors), allow_template=False),
        }
        best = hassil.recognize_best(
            case.text, intents, lists, language=language, best_slot_name="name"
        )
        if best is None:
            return []
        return [{"intent": best.intent.name, **{e.name: e.value for e in best.entities_list}}]

    return parse


def hassil_intents(data: Path, language: str) -> hassil.Intents:
    """The layout as one HassIL document, made without our importer."""
    merged: dict[str, Any] = {"language": language, "intents": {}}
    for pattern in ("lists/*.yaml", f"lists/{language}/*", f"rules/{language}/*"):
        for file in sorted(data.glob(pattern)):
            merge_dict(merged, _load(file))
    merge_dict(merged, _load(data / "sentences" / language / "_common.yaml"))
    catalogue = _load(data / "intents.yaml")
    for file in sorted(data.glob(f"sentences/{language}/*/*.yaml")):
        combination = catalogue[file.parent.name]["slot_combinations"][file.stem]
        for block in _load(file)["data"]:
            if domains := block.pop("name_domains", None):
                is_group = isinstance(domains, str)
                domains = combination["name_domain_groups"][domains] if is_group else domains
                block["requires_context"] = {"domain": domains}
            if "inferred_domain" in block:
                block["slots"] = {"domain": block["inferred_domain"]}
            merged["intents"].setdefault(file.parent.name, {"data": []})["data"].append(block)
    return hassil.Intents.from_dict(merged)


def measure(system: System, cases: Sequence[Case], shows_failures: bool) -> str:
    """Cells of the table: right, wrong, and the median and 95th percentile of CPU time."""
    right = wrong = 0
    milliseconds = []
    for case in cases:
        start = time.process_time()
        given = system(case)
        milliseconds.append(1000 * (time.process_time() - start))
        right += is_right(given, case.forms)
        wrong += any(not any(_is_same(form, meant) for meant in case.forms) for form in given)
        if shows_failures and not is_right(given, case.forms):
            print(f"{case.text!r}\n  - {list(case.forms)}\n  + {given}")
    slow = sorted(milliseconds)[int(0.95 * len(cases))]
    return (
        f"{right} of {len(cases)} | {100 * right / len(cases):.1f} | {wrong} | "
        f"{statistics.median(milliseconds):.1f} | {slow:.1f}"
    )


def _load(file: Path) -> Any:
    return yaml.safe_load(file.read_text(encoding="utf-8"))


def main(argv: Sequence[str] | None = None) -> None:
    command = argparse.ArgumentParser(description=__doc__)
    command.add_argument("data", type=Path, help="a folder in the layout of OHF-Voice/intents")
    command.add_argument("--language", default="en")
    command.add_argument("--pairs", type=int, default=1000)
    command.add_argument("--seed", type=int, default=0)
    command.add_argument("--failures", action="store_true", help="show Proword's failures")
    arguments = command.parse_args(argv)
    prepare_output()
    data, language = arguments.data, arguments.language
    if (data / "home_assistant").is_dir():
        data /= "home_assistant"
    sentences = list(read_cases(data, language))
    pairs = list(draw_pairs(sentences, arguments.pairs, arguments.seed))
    parser = Parser(convert(data, language=language).grammar)
    systems = {
        "Proword, names by domain": proword_system(parser, by_domain=True),
        "Proword, names in one list": proword_system(parser, by_domain=False),
        "HassIL, names with domains": hassil_system(hassil_intents(data, language), language),
    }
    rows = [
        f"| {title} | {name} | {measure(system, cases, arguments.failures and 'Proword' in name)} |"
        for title, cases in {"Sentences": sentences, "Pairs": pairs}.items()
        for name, system in systems.items()
        if cases
    ]
    print("| Cases | System | Right | % | Wrong | Median ms | 95th percentile ms |")
    print("|---|---|--:|--:|--:|--:|--:|", *rows, sep="\n")


if __name__ == "__main__":
    main()
