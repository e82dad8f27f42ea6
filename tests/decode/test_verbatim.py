"""A sentence that the grammar holds word for word wins, among many that resemble it."""

import itertools
import json

import pytest

from proword.grammar.sampling import Sampler

OVEN = """
intents:
  bake:
    sentences: |
      - bake [a | an] batch for <hours> <minutes>
      - bake [a | an] batch for <hours> <minutes> <seconds>
      - bake [a | an] batch for <minutes> <seconds>
      - bake [a | an] <hours> <minutes> <seconds> batch
      - bake [a | an] batch for {number:hours} and [a] {half:minutes} hours
  extend:
    sentences: |
      - extend [the] batch by <minutes>
      - extend [the] {text:label} batch by <minutes>
      - extend [the] batch for {number:planned} minutes by <minutes>
  later:
    sentences: |
      - {text:job} in <minutes>
  light:
    sentences: |
      - [light] [the] {oven}
  douse:
    sentences: |
      - douse the {oven}
      - douse (the burners; [quickly])
rules:
  hours: "{number:hours} (hour | hours)"
  minutes: "{number:minutes} (minute | minutes)"
  seconds: "{number:seconds} (second | seconds)"
lists:
  half: {values: {30: [half]}}
  oven: {values: [grill, broiler]}
"""
BAKE = {"intent": "bake", "minutes": 5, "seconds": 30}
EXTEND = {"intent": "extend", "minutes": 5}


@pytest.mark.parametrize(
    ("text", "forms"),
    [
        ("bake a batch for 5 minutes 30 seconds", [BAKE]),
        ("i want to bake a batch for five minutes thirty seconds please", [BAKE]),
        ("bake a batch for 1 and a half hours", [{"intent": "bake", "hours": 1, "minutes": 30}]),
        ("extend rye batch by 5 minutes", [{**EXTEND, "label": "rye"}]),
        ("extend batch for 5 minutes by 5 minutes", [{**EXTEND, "planned": 5}]),
        (
            "douse the grill in 5 minutes",
            [{"intent": "later", "job": "douse the grill", "minutes": 5}],
        ),
        (
            "douse quickly the burners and bake a batch for 5 minutes 30 seconds",
            [{"intent": "douse"}, BAKE],
        ),
    ],
)
def test_an_exact_reading_wins(written, text, forms):
    result = written(OVEN).parse(text)
    assert (result.logical_forms, result.problems) == (forms, [])


def test_an_exact_reading_has_its_entities(written):
    text = "uh bake a batch for 1 and a half hours"
    (match,) = written(OVEN).parse(text).matches
    assert [(e.entity, text[e.start : e.end]) for e in match.entities] == [
        ("hours", "1"),
        ("minutes", "half"),
    ]


@pytest.mark.parametrize("text", ["do not douse the grill", "did you douse the grill"])
def test_an_exact_sentence_is_still_declined_when_it_is_not_asked_for(written, text):
    assert written(OVEN).parse(text).logical_forms == []


def test_a_second_object_does_not_get_the_opposite_verb(written):
    light, parser = {"intent": "light", "oven": "grill"}, written(OVEN)
    assert light not in parser.parse("douse the burners and the grill").logical_forms
    assert light in parser.parse("douse the burners, and then the grill").logical_forms


def crowded_grammar():
    """Hundreds of sentences that differ only in their units, order and target."""
    units = [f"{{number:{unit}s}} ({unit} | {unit}s)" for unit in ("hour", "minute", "second")]
    spans = [" [and] ".join(some) for n in (1, 2, 3) for some in itertools.combinations(units, n)]
    batches = ["[a | the] batch", "[the] {oven} batch", "[our] {text:label} batch"]
    batches += [f"[the] batch for {{number:planned_{u}s}} {u}s" for u in ("hour", "minute")]
    frames = {
        "extend": ("add {0} to {1}", "extend {1} by {0}"),
        "shorten": ("take {0} from {1}", "shorten {1} by {0}"),
        "rest": ("rest {1} for {0}", "{0} rest for {1}"),
    }
    intents = {
        name: {"sentences": [f.format(s, b) for s in spans for b in batches for f in forms]}
        for name, forms in frames.items()
    }
    lists = {"oven": {"values": ["grill"]}, "number": {"range": [1, 60]}}
    return json.dumps({"intents": intents, "lists": lists})


def test_each_sentence_of_a_crowded_grammar_gives_its_own_form(written):
    parser = written(crowded_grammar())
    sampler = Sampler(parser.grammar)
    for sample in (sampler.sample(intent) for intent in sampler.intents for _ in range(15)):
        assert parser.parse(sample.text).logical_forms == [sample.form], sample.text
