import itertools
import json
from pathlib import Path

import pytest

from proword.authoring.check import alike, check, find_project
from proword.grammar import load_grammar, read_grammar

ROOT = Path(__file__).parents[2]
NEW_INTENT = "intents:\n  {}:\n    sentences: [{}]\n"


def of_values(values):
    text = (
        f"intents:\n  pick: {{sentences: 'pick {{thing}}'}}\nlists:\n  thing: {{values: {values}}}"
    )
    return check(read_grammar(text))


def of_project():
    findings = check(load_grammar("grammar.yml"), find_project(Path("grammar.yml")))
    return [f"{f.file}:{f.line} {f.severity} {f.cause} {f.remedy}" for f in findings]


def test_what_no_intent_reaches_is_named_at_any_depth():
    grammar = read_grammar("""\
intents:
  ring: {sentences: "<verb> {bell}"}
parts:
  orphan: {sentences: "<manner> {gong}"}
rules:
  verb: ring <article>
  article: "[the]"
  manner: softly
  spare: <manner>
lists:
  bell: {values: [bell]}
  gong: {values: [gong]}
""")
    assert [(f.line, f.cause.removeprefix("No intent reaches the ")) for f in check(grammar)] == [
        (4, "part 'orphan'."),
        (8, "rule 'manner'."),
        (9, "rule 'spare'."),
        (12, "list 'gong'."),
    ]


@pytest.mark.parametrize(
    ("values", "kind"),
    [
        ("{a: [Café], b: [cafe]}", "same-value"),
        ("[gate 5, gate five]", "same-value"),
        ("[flour, flower]", "sound-alike"),
        ("[Philip, Filip]", "sound-alike"),
        ("[green house, greenhouse]", "sound-alike"),
        ("[sofa, couch]", "mean-alike"),
        ("[old fridge, old refrigerator]", "mean-alike"),
        ("[big, large]", "mean-alike"),
    ],
)
def test_values_that_are_alike(values, kind):
    assert [finding.kind for finding in of_values(values)] == [kind]


@pytest.mark.parametrize(
    "values",
    [
        "{sofa: [sofa, couch], stool: [stool]}",
        "[Monday, Tuesday, Wednesday, June, July]",
        "[upstairs, downstairs, left, right, on, off]",
        "[gate 1, gate 11, gate 1 1 b, front door, back door]",
        "[ham, hum, cat, cut]",
        "[gukadu, gudu]",
    ],
)
def test_values_that_are_merely_of_a_kind_pass(values):
    assert of_values(values) == []


def test_a_long_list_gives_its_first_findings_and_a_count():
    names = ["".join(each) for each in itertools.product("bdglmnprtv", "aeiou", repeat=3)][:10_000]
    findings = of_values([*(f"f{name}" for name in names), *(f"ph{name}" for name in names[:50])])
    assert [f.severity for f in findings] == ["warning"] * alike.MAX_FINDINGS + ["note"]
    assert {finding.kind for finding in findings} == {"sound-alike"}


@pytest.mark.parametrize("path", ["grammars/atc.yml", "grammars/home.yml", "grammars/robot.yml"])
def test_a_sound_grammar_raises_no_alarm(path):
    assert find_project(ROOT / path) is None
    assert check(load_grammar(ROOT / path)) == []


@pytest.mark.parametrize("path", ["examples/hotel/grammar.yml", "grammars/contact_reports"])
def test_a_sound_project_is_found_and_raises_no_alarm(path):
    project = find_project(ROOT / path)
    assert project is not None
    assert "domain" not in {finding.kind for finding in check(load_grammar(ROOT / path), project)}


@pytest.mark.parametrize(
    ("file", "old", "new", "expected"),
    [
        ("grammar.yml", "count: 1", "cuont: 1", ["grammar.yml:11 warning", "mean 'count'?"]),
        ("grammar.yml", "spot: greenhouse", "spot: greenhuose", ["mean 'greenhouse'?"]),
        (
            "grammar.yml",
            "intents:\n",
            NEW_INTENT.format("back", "step back"),
            ["grammar.yml:5 error Rasa reserves the intent 'back'"],
        ),
        (
            "grammar.yml",
            "intents:\n",
            NEW_INTENT.format("rake", "rake the lawn"),
            ["grammar.yml:5 warning No rule or story answers the intent 'rake'"],
        ),
        ("domain.yml", "slots:", "intents: [watter]\nslots:", ["domain.yml:5", "mean 'water'?"]),
        ("domain.yml", "entity: plant", "entity: plants", ["domain.yml:8 error", "mean 'plant'?"]),
        (
            "domain.yml",
            "type: any",
            "type: categorical\n    values: [Fern, tulip, cactus]",
            ["domain.yml:6 error The grammar can give 'sunflower', which"],
        ),
        ("domain.yml", "type: any", "type: float", ["error", "the float slot 'plant'"]),
        ("grammar.yml", "    defaults:", "    many: [plant]\n    defaults:", ["'type: list'"]),
        (
            "data/rules.yml",
            "intent: nlu_fallback",
            "intent: fallback",
            ["rules.yml:18 warning No message can have the intent 'fallback'"],
        ),
    ],
)
def test_one_slip_in_a_project_gives_one_finding(edit, file, old, new, expected):
    assert of_project() == []
    edit(file, old, new)
    [finding] = of_project()
    assert all(part in finding for part in expected), finding


def test_without_the_importer_the_domain_must_list_what_the_grammar_gives(edit):
    edit("config.yml", "proword.rasa.ProwordImporter", "RasaFileImporter")
    edit("domain.yml", "slots:", "intents: [{water: {use_entities: []}}]\nslots:")
    entity, intent = of_project()
    assert "error The entity 'plant' is not declared" in entity
    assert "error The intent 'sow' is not in domain.yml" in intent


def test_other_components_and_buttons_may_give_what_the_grammar_does_not(edit):
    edit("config.yml", "pipeline:", "pipeline:\n  - name: DIETClassifier")
    edit("domain.yml", "entity: plant", "entity: weather")
    edit("domain.yml", "slots:", "intents: [greet, agree]\nslots:")
    edit("domain.yml", '{plant}."', '{plant}.", buttons: [{title: Fine, payload: /agree}]')
    Path("data/nlu.yml").write_text("nlu:\n- intent: greet\n  examples: |\n    - hello\n")
    assert of_project() == []


def test_a_slot_has_what_its_merge_key_gives_it(edit):
    edit(
        "domain.yml", "slots:", "slots:\n  bed: &bed {type: categorical, values: [a], mappings: []}"
    )
    edit("domain.yml", "type: any", "<<: *bed")
    (finding,) = of_project()
    assert "which the categorical slot 'plant' cannot hold" in finding

    edit("domain.yml", "values: [a]", "values: [fern, tulip, cactus, sunflower]")
    edit("domain.yml", "<<: *bed", "<<: *bed\n    type: categorical")
    assert of_project() == []


def test_an_empty_pipeline_is_rasas_default(edit):
    edit("config.yml", "  - name: proword.rasa.ProwordParser\n    grammar: grammar.yml\n", "")
    edit("domain.yml", "entity: plant", "entity: weather")
    assert of_project() == []


def test_a_project_is_not_taken_for_a_grammar(command, project):
    assert command("check", ".") == (1, "", ". is a Rasa project. Name its grammar.\n")


def test_a_domain_may_be_a_folder(edit):
    edit("domain.yml", "entity: plant", "entity: plants")
    Path("domain").mkdir()
    Path("domain.yml").rename("domain/slots.yml")
    assert [finding.split()[0] for finding in of_project()] == ["domain/slots.yml:8"]


def test_errors_fail_the_command_and_warnings_only_when_strict(command, edit):
    passed = "Checked grammar.yml against domain.yml: 0 errors, 0 warnings.\n"
    assert command("check", "grammar.yml", "--strict") == (0, passed, "")
    edit("grammar.yml", "lists:", "lists:\n  spare: {values: [hoe]}")
    status, output, _ = command("check", "grammar.yml")
    assert (status, output.splitlines()[0]) == (
        0,
        "grammar.yml:14: warning: No intent reaches the list 'spare'. [unreachable]",
    )
    assert command("check", "grammar.yml", "--strict")[0] == 1
    assert command("check", "grammar.yml", "--strict", "--ignore", "unreachable")[0] == 0
    edit("grammar.yml", "water the {plant}", "(water | sow) {plant}")
    status, output, errors = command("check", "grammar.yml", "--json")
    kinds = [json.loads(line)["kind"] for line in output.splitlines()]
    assert (status, kinds) == (1, ["same-sentence", "unreachable"])
    assert errors.endswith("1 error, 1 warning.\n")


def test_a_domain_that_cannot_be_read_is_named(command, edit):
    assert "Cannot read absent.yml" in command("check", "grammar.yml", "--domain", "absent.yml")[2]
    edit("domain.yml", "entity: plant}]", "entity: plant}")
    status, _, errors = command("check", "grammar.yml")
    assert status == 1
    assert errors.startswith("domain.yml:8:")
