"""Rasa's other commands, and what training caches and stores."""

import asyncio
import json
import os
import subprocess
import sys

import pytest
import yaml

from demo.assistant import RASA

GRAMMAR = """
intents:
  paint:
    sentences: ["paint it {color}"]
lists:
  color: {values: [red, %s]}
"""


def rasa(*arguments, folder, stdin="", **env):
    command = [sys.executable, RASA, *map(str, arguments)]
    done = subprocess.run(
        command, cwd=folder, env={**os.environ, **env}, input=stdin, capture_output=True, text=True
    )
    return done.stdout + done.stderr


@pytest.fixture
def bot(tmp_path, monkeypatch):
    """Trains a one-rule bot in this process, and returns it loaded."""
    from rasa.core.agent import Agent
    from rasa.model_training import train

    monkeypatch.chdir(tmp_path)
    slots = {"color": {"type": "any", "mappings": [{"type": "from_entity", "entity": "color"}]}}
    domain = {"slots": slots, "responses": {"utter_done": [{"text": "Now {color}."}]}}
    rule = {"rule": "Paint", "steps": [{"intent": "paint"}, {"action": "utter_done"}]}
    (tmp_path / "domain.yml").write_text(yaml.safe_dump({"version": "3.1", **domain}))
    (tmp_path / "rules.yml").write_text(yaml.safe_dump({"version": "3.1", "rules": [rule]}))

    def build(color="blue", policy=None, after=(), **options):
        (tmp_path / "grammar.yml").write_text(GRAMMAR % color)
        parser = {"name": "proword.rasa.ProwordParser", "grammar": "grammar.yml", **options}
        policies = [] if policy is None else [{"name": "proword.rasa.MultiIntentPolicy", **policy}]
        config = {
            "recipe": "default.v1",
            "assistant_id": "painter",
            "language": "en",
            "importers": [{"name": "proword.rasa.ProwordImporter"}],
            "pipeline": [parser, *after],
            "policies": [{"name": "RulePolicy"}, *policies],
        }
        (tmp_path / "config.yml").write_text(yaml.safe_dump(config))
        return Agent.load(train("domain.yml", "config.yml", ["rules.yml"], "models").model)

    return build


def say(agent, text):
    return [reply["text"] for reply in asyncio.run(agent.handle_text(text))]


def forms(agent, text):
    return asyncio.run(agent.parse_message(text))["logical_forms"]


def test_a_changed_grammar_retrains_and_an_unchanged_one_loads_from_the_cache(bot):
    assert forms(bot("blue"), "paint it turquoise") == []
    for _ in range(2):
        assert forms(bot("turquoise"), "paint it turquoise") == [
            {"intent": "paint", "color": "turquoise"}
        ]


@pytest.mark.parametrize(("options", "is_fitted"), [({}, True), ({"fit_samples": 0}, False)])
def test_training_fits_the_grammar_unless_told_not_to(bot, caplog, options, is_fitted):
    with caplog.at_level("INFO", logger="proword.fit"):
        assert forms(bot(**options), "paint it red")
    assert ("Fitting" in caplog.text) == is_fitted


def test_training_learns_from_examples_and_logs_and_again_when_they_change(bot, tmp_path):
    (tmp_path / "logs.txt").write_text("paint it red please\nmake it blue\n")
    for color in ("red", "blue"):
        case = {"text": "paint it zaffre", "logical_forms": [{"intent": "paint", "color": color}]}
        (tmp_path / "cases.jsonl").write_text(json.dumps(case))
        agent = bot(examples="cases.jsonl", logs="logs.txt")
        assert forms(agent, "please paint it zaffre") == case["logical_forms"]


def test_without_the_policy_the_first_clause_fills_plain_mappings(bot):
    assert say(bot(), "paint it blue and paint it red") == ["Now blue."]


def test_the_policy_needs_no_action_server(bot):
    assert say(bot(policy={}), "paint it blue and paint it red") == ["Now blue.", "Now red."]


@pytest.mark.parametrize(("accepted", "intent"), [([], "nlu_fallback"), (["paint"], "paint")])
def test_an_incomplete_clause_reaches_its_rule_only_when_allowed(bot, accepted, intent):
    agent = bot(policy={"accept_incomplete": accepted})
    say(agent, "paint it")
    events = asyncio.run(agent.tracker_store.retrieve("default")).events
    assert [event.intent_name for event in events if event.type_name == "user"][-1] == intent


def test_no_clause_gets_past_the_fallback_classifier(bot):
    agent = bot(policy={}, after=[{"name": "FallbackClassifier", "threshold": 1.01}])
    data = asyncio.run(agent.parse_message("paint it blue and paint it red"))
    assert (data["intent"]["name"], len(data["logical_forms"])) == ("nlu_fallback", 2)
    assert say(agent, "paint it blue and paint it red") == []


def test_the_method_and_its_options_come_from_the_config(bot):
    agent = bot(method="projection", encoder="sentence-transformers/all-MiniLM-L6-v2", layer=1)
    assert forms(agent, "paint it red") == [{"intent": "paint", "color": "red"}]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"color": "blue]]"}, r"grammar\.yml:6:"),
        ({"grammar": None}, "has no grammar"),
        ({"grammar": "missing.yml"}, "Cannot read missing.yml"),
        ({"method": "guess"}, "Unknown method 'guess'"),
        ({"treshold": 0.3}, "treshold"),
        ({"fit_samples": "many"}, "0 for no fit"),
        ({"logs": "postgresql://store"}, "path of a file"),
        ({"examples": "missing.jsonl"}, "Cannot read missing.jsonl"),
        ({"list_slots": {"color": "color"}}, "not a runtime list"),
        ({"policy": {"interrupts": ["abrt"]}}, "names the intent 'abrt'"),
        ({"policy": {"interupts": []}}, "has no option 'interupts'"),
        ({"policy": {"after_message": "utter_bye"}}, "Add it to the domain's actions"),
    ],
)
def test_a_faulty_config_is_an_error_that_rasa_prints_plainly(bot, options, message):
    from rasa.shared.exceptions import InvalidConfigException

    with pytest.raises(InvalidConfigException, match=message):
        bot(**options)


def test_the_archive_parses_offline_without_the_checkout(trained, root, tmp_path):
    output = rasa(
        *("shell", "nlu", "--model", trained(root)),
        folder=tmp_path,
        stdin="arriving at home base and ready to descend\n",
        HF_HUB_OFFLINE="1",
        HF_HOME=str(tmp_path / "hub"),
        XDG_CACHE_HOME=str(tmp_path / "cache"),
    )
    data, _ = json.JSONDecoder().raw_decode(output[output.index("{\n") :])
    assert data["logical_forms"] == [
        {"intent": "arrive", "place": "home base"},
        {"intent": "ready", "action": {"intent": "descend"}},
    ]


def test_rasa_test_nlu_scores_the_intents(trained, hotel_project, tmp_path):
    (tmp_path / "cases.yml").write_text(
        "nlu:\n"
        "- intent: weather\n  examples: |\n    - uh weather in [Rome](city) please\n"
        "- intent: book_table\n  examples: |\n    - book us a table for [two](guests)\n"
    )
    output = rasa(
        *("test", "nlu", "--model", trained(hotel_project), "--nlu", "cases.yml", "--no-plot"),
        folder=tmp_path,
    )
    assert "Traceback" not in output
    assert json.loads((tmp_path / "results" / "intent_report.json").read_text())["accuracy"] == 1


def test_the_action_helper_loads_no_heavy_library():
    probe = "import sys, proword.rasa.sdk; print({'rasa', 'rasa_sdk', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == "set()"
