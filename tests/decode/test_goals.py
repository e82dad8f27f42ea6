"""The search for the reading that gives known forms."""

import itertools
import random

import pytest

from proword.decode.derivation import Deriver
from proword.decode.items import Item
from proword.forms import Context, form_key
from proword.grammar.meaning import to_form
from proword.grammar.sampling import Sampler

GRAMMAR = """
intents:
  carry: {sentences: ["carry {thing}+ [from {shelf:source}] [to {shelf:goal}]"], many: [thing]}
  rest: {sentences: ["rest [briefly {short=true}]"]}
lists:
  thing: {values: [cube, ball]}
  shelf: {values: [floor, table]}
"""
WORDS = ["carry", "cube", "ball", "from", "to", "floor", "table", "rest", "briefly", "zebra"]


def every_reading(decoder, text):
    """The best gain of each form, over every chain of candidates through every sentence."""
    utterance, candidates, _ = decoder.decode(text, Context())
    automaton, best = decoder._automaton, {}
    deriver = Deriver(utterance.message, None)

    def grow(item):
        gain = item.final_score - item.state.sentence.clause_cost
        reading = deriver.derive(item, gain)
        if reading.is_complete:
            form = to_form(reading.meanings[0])
            best[form_key(form)] = max(
                best.get(form_key(form), (gain, form)), (gain, form), key=lambda pair: pair[0]
            )
        for heard in (each for each in candidates if each.start >= item.end):
            for move in automaton.expand(item.state, heard.symbol, {}):
                gaps = utterance.tight_gaps if move.tight else utterance.loose_gaps
                score = item.score + heard.gain - move.cost - gaps[heard.start] + gaps[item.end]
                grow(Item(score, move.state, item.origin, item, heard, move))

    for heard, sentence in itertools.product(candidates, automaton.sentences):
        for move in automaton.starts(sentence, heard.symbol):
            grow(Item(heard.gain - move.cost, move.state, heard.start, None, heard, move))
    return best.values()


def test_it_finds_the_gain_that_brute_force_does(written, monkeypatch):
    monkeypatch.setattr("proword.decode.variants.phrasing", lambda *_: 0.0)
    decoder, draw, checked = written(GRAMMAR).decoder, random.Random(0), 0
    for text in (" ".join(draw.sample(WORDS, 5)) for _ in range(30)):
        decoding = decoder.decode(text, Context())
        for gain, form in every_reading(decoder, text):
            [reading] = decoder.align(decoding, [form])
            assert reading.score == pytest.approx(gain), (text, form)
            checked += 1
    assert checked > 100


def test_conjuncts_are_unordered_unless_that_is_switched_off(written):
    decoder = written(GRAMMAR).decoder
    decoding = decoder.decode("carry cube ball then rest", Context())
    forms = [{"intent": "carry", "thing": ["ball", "cube"]}, {"intent": "rest"}]
    assert [(reading.start, reading.end) for reading in decoder.align(decoding, forms)] == [
        (0, 3),
        (4, 5),
    ]
    assert decoder.align(decoding, forms, is_ordered=True) is None
    assert decoder.align(decoding, forms[::-1]) is None


def test_it_invents_no_value(written):
    decoder = written(GRAMMAR).decoder
    decoding = decoder.decode("carry cube to floor", Context())
    assert (
        decoder.align(decoding, [{"intent": "carry", "thing": ["cube"], "goal": "table"}]) is None
    )
    assert decoder.align(decoding, [{"intent": "carry", "thing": ["cube", "cube"]}]) is None


@pytest.mark.parametrize("name", ["home.yml", "contact_reports"])
def test_it_finds_the_forms_of_a_grammars_own_sentences(shipped, name):
    parser = shipped(name)
    sampler = Sampler(parser.grammar, seed=5)
    for sample in (sampler.sample() for _ in range(60)):
        # A word said twice may be taken for a stutter.
        if len(set(words := sample.text.split())) == len(words) <= 12:
            decoding = parser.decoder.decode(sample.text, Context())
            assert parser.decoder.align(decoding, [sample.form]), sample.text
