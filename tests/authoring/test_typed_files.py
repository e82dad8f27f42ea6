"""Files as people save and type them."""

from pathlib import Path

import pytest

from actions.contact.mission import load_mission
from proword.evaluate import Case, Outcome, differences
from proword.forms import Result


@pytest.mark.parametrize(
    ("own", "listed"),
    [("Base.", "base"), ("\uff42\uff41\uff53\uff45", "base"), ("cafe\u0301", "caf\u00e9")],
)
def test_the_missions_own_callsign_is_the_listed_one_however_it_is_typed(tmp_path, own, listed):
    file = tmp_path / "mission.yml"
    file.write_text(f"callsign: {own}\ncallsigns:\n  {listed}:\n", "utf-8")
    mission = load_mission(file)
    assert (mission.callsign, mission.stations[listed].control) == (listed, True)


@pytest.mark.parametrize(
    ("change", "is_mistyped"),
    [
        ({"count": "3"}, True),
        ({"intent": "Sow"}, True),
        ({"intent": " sow. "}, True),
        ({"count": -3}, False),
        ({"intent": "mow"}, False),
    ],
)
def test_a_case_that_fails_for_how_it_was_typed_says_so(change, is_mistyped):
    form = {"intent": "sow", "count": 3}
    lines = differences(Outcome(Case("", [form | change]), Result("", [form]), 0))
    assert ("mistyped" in lines[-1]) == is_mistyped


def test_files_from_windows_give_the_same_findings(command, edit):
    edit("domain.yml", "entity: plant", "entity: plants")
    edit("grammar.yml", "water the {plant}", "(water | sow) {plant}")
    clean = command("check", "grammar.yml")
    assert "grammar.yml:10: error" in clean[1] and "domain.yml:8: error" in clean[1]
    for file in Path().rglob("*.yml"):
        file.write_bytes(file.read_text("utf-8").replace("\n", "\r\n").encode("utf-8-sig"))
    assert command("check", "grammar.yml") == clean


def test_cases_of_an_intent_that_the_grammar_lacks_are_named_once(command, edit):
    edit("grammar.yml", "  sow:", "  plant_out:")
    status, _, errors = command("eval", "grammar.yml", "cases.jsonl")
    assert status == 0
    assert errors == "cases.jsonl:2: The grammar has no intent 'sow', so its cases cannot pass.\n"
