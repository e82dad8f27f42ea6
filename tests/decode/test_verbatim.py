"""A sentence that the grammar holds word for word wins, among many that resemble it."""

import itertools
import json
import random
from collections import Counter, defaultdict

import pytest

from proword import GrammarError
from proword.decode.verbatim import VerbatimReader
from proword.forms import Context
from proword.grammar import expressions as notation
from proword.grammar import read_grammar
from proword.grammar.meaning import Meaning
from proword.grammar.sampling import Sampler
from proword.language import Message, load_language
from proword.lexicon.utterance import Utterance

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


def random_template(draw, depth):
    if not depth:
        return draw.choice(["cat", "dog", "{pet}", "{pair}", "{mark=1}", "{pet:other}"])
    one, two = (random_template(draw, draw.randrange(depth)) for _ in range(2))
    shapes = ["{} {}", "({} | {})", "[{}] {}", "({}; {})", "({} cat)* {}", "(dog {})+ {}"]
    return draw.choice(shapes).format(one, two)


def sayings(grammar, expression, room):
    """By brute force, each way to say it in at most so many words, with the slots that it fills."""

    def in_order(items):
        found = {((), ())}
        for item in items:
            more = sayings(grammar, item, room)
            found = {(a + c, b + d) for a, b in found for c, d in more if len(a + c) <= room}
        return found

    match expression:
        case notation.Words(text):
            return {(tuple(text.split()), ())}
        case notation.Constant(name, value):
            return {((), ((name, value),))}
        case notation.Slot(kind, name) if kind in grammar.lists:
            values = grammar.lists[kind].values
            return {(tuple(s.split()), ((name, v.value),)) for v in values for s in v.spoken}
        case notation.Slot(kind, name):
            inner = sayings(grammar, notation.Choice(grammar.frames[kind].templates), room)
            return {(words, ((name, fills),)) for words, fills in inner}
        case notation.Choice(options):
            return set().union(*(sayings(grammar, option, room) for option in options))
        case notation.Optional(item):
            return {((), ())} | sayings(grammar, item, room)
        case notation.Repeat(item, required):
            return set().union(*(in_order([item] * n) for n in range(required, room + 1)))
        case notation.AnyOrder(members):
            return set().union(*map(in_order, itertools.permutations(members)))
    return in_order(expression.items)


def filled(meaning):
    return tuple(
        (fill.slot, filled(fill.value) if isinstance(fill.value, Meaning) else fill.value)
        for fill in meaning.fills
    )


def test_the_exact_search_finds_what_brute_force_does():
    draw, language, seen = random.Random(0), load_language("en"), Counter()
    for _ in range(60):
        many = ["pet", "pair", "mark", "other"]
        every = "fish fish fish fish fish {pet} {pair} {mark=1} {pet:other}"
        document = {
            "intents": {
                "say": {"sentences": [f"{random_template(draw, 2)} [dog]", every], "many": many}
            },
            "parts": {"pair": {"sentences": ["[{pet}] dog"]}},
            "lists": {"pet": {"values": ["cat", "fish", "cat fish"]}},
        }
        try:
            grammar = read_grammar(json.dumps(document))
        except GrammarError:
            continue
        reader = VerbatimReader(grammar, language)
        meanings = defaultdict(set)
        for words, fills in sayings(grammar, grammar.frames["say"].templates[0], 3):
            meanings[words].add(fills)
        for size in (1, 2, 3):
            for words in itertools.product(["cat", "dog", "fish"], repeat=size):
                utterance = Utterance(Message(" ".join(words), language))
                if not utterance.idle:
                    reading = reader.search(utterance, {}).read()
                    seen[min(2, len(meanings[words]))] += 1
                    assert bool(reading) == bool(meanings[words]), (document, words)
                    if reading:
                        assert filled(reading.clauses[0].meaning) in meanings[words]
                        assert reading.is_contested == (len(meanings[words]) > 1), (document, words)
    assert min(seen[count] for count in range(3)) > 20


@pytest.mark.parametrize("name", ["robot.yml", "contact_reports"])
def test_a_sentence_read_without_the_chart_has_the_charts_forms(shipped, name):
    decoder, sampler, spared = shipped(name).decoder, Sampler(shipped(name).grammar), 0
    for text in (sampler.sample().text for _ in range(150)):
        quick = decoder.parse(text, Context(explain=True))
        full = decoder.report(decoder.decode(text, Context()))
        assert quick.logical_forms == full.logical_forms, text
        assert [m.entities for m in quick.matches] == [m.entities for m in full.matches], text
        spared += any("word for word" in line for line in quick.explanation)
    assert spared > 75


def test_an_exact_sentence_is_explained_with_its_values(shipped):
    result = shipped("contact_reports").parse("this is heron two one", explain=True)
    assert result.explanation[1:] == [
        "  word for word a sentence of the grammar",
        """  'heron two one' -> from = "heron 21\"""",
    ]


@pytest.mark.parametrize("kinds", [("herb", "spice"), ("spice", "herb")])
def test_of_two_exact_sentences_the_one_written_first_wins(written, kinds):
    intents = {f"add_{kind}": {"sentences": [f"add {{{kind}}} [now]"]} for kind in kinds}
    lists = {kind: {"values": ["coriander"]} for kind in kinds}
    parser = written(json.dumps({"intents": intents, "lists": lists}))
    reading = parser.decoder._verbatim.search(parser.decoder.read("add coriander", Context()), {})
    assert reading.read().clauses[0].meaning.frame.name == f"add_{kinds[0]}"
    assert parser.parse("add coriander").logical_forms[0]["intent"] == f"add_{kinds[0]}"


def test_free_order_among_many_like_pieces_is_left_to_the_chart(written):
    pieces = "; ".join(f"[bay {{number:bay_{letter}}}]" for letter in "abcdefghijklmnopqrstuvwxyz")
    parser = written(json.dumps({"intents": {"load": {"sentences": [f"load ({pieces})"]}}}))
    text = "load" + " bay 1 bay 2" * 7
    assert parser.decoder._verbatim.search(parser.decoder.read(text, Context()), {}).read() is None
    assert len(parser.parse(text).logical_forms[0]) == 15
