"""SCAN's commands, and the action sequences that the forms of grammars/scan.yml stand for."""

from __future__ import annotations

from pathlib import Path

from proword import Parser
from proword.forms import Form

GRAMMAR = Path(__file__).with_name("grammars") / "scan.yml"


def count_right(file: Path) -> tuple[int, int]:
    """The commands that give their action sequence, and all of them."""
    parser = Parser.load(GRAMMAR)
    lines = file.read_text(encoding="utf-8").splitlines()
    pairs = [line.removeprefix("IN: ").split(" OUT: ") for line in lines]
    forms = (parser.parse(command).logical_forms for command, _ in pairs)
    done = ([action for form in each for action in actions(form)] for each in forms)
    return sum(got == want.split() for got, (_, want) in zip(done, pairs, strict=True)), len(pairs)


def actions(form: Form) -> list[str]:
    if "first" in form:
        parts = [actions(form[slot]) for slot in ("first", "second") if slot in form]
        order = -1 if form.get("order") == "reversed" else 1
        return [action for part in parts[::order] for action in part]
    if "repeated" in form:
        return actions(form["repeated"]) * form["times"]
    step = [f"I_{form['verb'].upper()}"] * (form["verb"] != "turn")
    turn = [f"I_TURN_{form['side'].upper()}"] if "side" in form else []
    if form.get("manner") == "around":
        return (turn + step) * 4
    return turn * (2 if form.get("manner") == "opposite" else 1) + step
