"""GeoQuery's questions as cases of benchmarks/grammars/geoquery.yml."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from pathlib import Path
from typing import Any

from proword.cases import Case
from proword.forms import Form

GRAMMAR = Path(__file__).with_name("grammars") / "geoquery.yml"
SPLITS = {"standard": "", "template": "_template", "length": "_len"}

_NAMES = {f"{kind}id": kind for kind in ("state", "city", "river", "place", "country")}
_TOKEN = re.compile(r"'[^']*'|[(),]|[^\s(),]+")

_Term = tuple[str, list[Any]]


def read_questions(folder: Path, name: str) -> list[Case]:
    """The mapping is one to one, so equal forms are equal programs."""
    lists = _names(folder)
    return [
        Case(row["question"], [_answer(row["program"])], context={"lists": lists}, line=number)
        for number, row in enumerate(_rows(folder / f"{name}.json"), start=1)
    ]


def _rows(file: Path) -> list[dict[str, str]]:
    return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]


def _names(folder: Path) -> dict[str, Any]:
    """The database is not published with the splits, so its names are gathered from all of them."""
    rows = [row for part in ("train", "dev", "test") for row in _rows(folder / f"{part}.json")]
    names: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for row in rows:
        for function, name in re.findall(r"(\w+) \( '([^']*)'", row["program"]):
            if function != "countryid":
                names[_NAMES[function]][name] = [name]
    for row in rows:
        for city, short in re.findall(r"cityid \( '([^']*)', '([^']*)'", row["program"]):
            said = (state for state in names["state"] if f"{city} {state}" in row["question"])
            names["abbreviation"][short] = [next(said, short)]
    return dict(names)


def _answer(program: str) -> Form:
    _, [term] = _read(_TOKEN.findall(program)[::-1])
    form = _form(term)
    return {"intent": "answer", **(form if form.get("f") == "loc_1" else {"of": form})}


def _read(tokens: list[str]) -> _Term:
    """Takes one term off the end of the tokens, which are reversed."""
    name = tokens.pop().strip("'")
    arguments: list[_Term] = []
    while tokens and tokens[-1] == ("," if arguments else "("):
        tokens.pop()
        arguments.append(_read(tokens))
    if arguments:
        tokens.pop()
    return name, arguments


def _form(term: _Term) -> Form:
    name, arguments = term
    if name in _NAMES:
        named = zip((_NAMES[name], "in"), arguments, strict=False)
        return {slot: each for slot, (each, _) in named if each != "_"}
    if name in ("most", "fewest"):
        return {**_form(arguments[0]), name: True}
    if name.endswith("_one"):
        measure, [inner] = arguments[0]
        return {"f": name, "by": measure, "of": _form(inner)}
    slots = zip(("of", "but"), arguments, strict=False)
    return {"f": name, **{slot: _form(each) for slot, each in slots if each[0] != "all"}}
