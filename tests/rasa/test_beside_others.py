"""The hotel bot again, now with DIET, FallbackClassifier, TED, and a custom slot mapping."""

import shutil

import pytest
import yaml

EXTRA_ACTIONS = """

class CountTurns(Action):
    def name(self):
        return "action_note_turn"

    def run(self, dispatcher, tracker, domain):
        return [SlotSet("heard", tracker.latest_message["text"])]
"""
GREETINGS = ["hello", "hello there", "hi", "hi there", "good morning", "good evening", "hey"]
ROME, PARIS, OVER = "It is sunny in Rome.", "It is sunny in Paris.", "Anything else?"


def edit(path, change):
    document = yaml.safe_load(path.read_text())
    change(document)
    path.write_text(yaml.safe_dump(document, sort_keys=False))


def add_components(config):
    quick = {"epochs": 30, "learning_rate": 0.02, "random_seed": 1, "constrain_similarities": True}
    config["importers"][0]["examples"] = 3
    config["pipeline"] = [
        {"name": "WhitespaceTokenizer"},
        {"name": "CountVectorsFeaturizer"},
        {"name": "DIETClassifier", "number_of_transformer_layers": 0, "run_eagerly": True, **quick},
        *config["pipeline"],
        {"name": "FallbackClassifier", "threshold": 0.3},
    ]
    no_layers = dict.fromkeys(["text", "action_text", "label_action_text", "dialogue"], 0)
    config["policies"][1] = {
        "name": "TEDPolicy",
        "number_of_transformer_layers": no_layers,
        **quick,
    }
    config["policies"][2]["after_message"] = "utter_over"


def add_to_domain(domain):
    domain["intents"] = ["greet"]
    domain["actions"].append("action_note_turn")
    domain["slots"]["heard"] = {
        "type": "any",
        "mappings": [{"type": "custom", "action": "action_note_turn"}],
    }
    domain["responses"] |= {
        "utter_greet": [{"text": "Welcome."}],
        "utter_over": [{"text": OVER}],
        "utter_calling": [{"text": "Heard: {heard}"}],
    }


def add_greeting(rules):
    rules["rules"].append(
        {"rule": "Greet", "steps": [{"intent": "greet"}, {"action": "utter_greet"}]}
    )


@pytest.fixture(scope="module")
def crowded(serve, hotel_project, tmp_path_factory):
    project = tmp_path_factory.mktemp("crowded") / "bot"
    shutil.copytree(hotel_project, project, ignore=shutil.ignore_patterns(".rasa", "models"))
    edit(project / "config.yml", add_components)
    edit(project / "domain.yml", add_to_domain)
    edit(project / "data" / "rules.yml", add_greeting)
    examples = "".join(f"    - {text}\n" for text in GREETINGS)
    (project / "data" / "nlu.yml").write_text(
        f"version: '3.1'\nnlu:\n- intent: greet\n  examples: |\n{examples}"
    )
    with (project / "actions.py").open("a") as actions:
        actions.write(EXTRA_ACTIONS)
    assistant = serve(project)
    yield assistant
    assistant.stop()


def test_diet_keeps_the_intents_that_the_grammar_lacks(crowded):
    assert crowded.conversation().say("hello there") == ["Welcome.", OVER]


def test_diet_never_decides_a_grammar_intent_or_repeats_its_entities(crowded):
    assert crowded.parse("weather in")["intent"]["name"] == "nlu_fallback"
    data = crowded.parse("weather in Rome and weather in Paris")
    assert data["intent"]["name"] == "weather"
    assert [entity["value"] for entity in data["entities"]] == ["Rome", "Paris"]


def test_ted_runs_a_story_within_one_message(crowded):
    chat = crowded.conversation()
    assert chat.say("my room is too noisy and yes please and weather in Rome") == [
        "Would you like another room?",
        "A new key is at the desk.",
        ROME,
        OVER,
    ]
    policies = {event.get("name"): event.get("policy") for event in chat.tracker()["events"]}
    assert policies["utter_moved"] == "TEDPolicy"


def test_a_custom_mapping_sees_one_clause_at_a_time(crowded):
    replies = crowded.conversation().say("call a porter, weather in Paris, call a doctor")
    assert replies == ["Heard: call a porter", PARIS, "Heard: call a doctor", OVER]


def test_the_closing_action_runs_once_a_message_around_a_form(crowded):
    chat = crowded.conversation()
    assert chat.say("book a table for two and weather in Rome") == ["On which day?", OVER]
    assert chat.say("weather in Paris") == ["On which day?", OVER]
    assert chat.say("Friday") == ["In what name?", OVER]
    assert chat.say("never mind") == ["Cancelled.", ROME, PARIS, OVER]
    assert chat.say("weather in Rome") == [ROME, OVER]
