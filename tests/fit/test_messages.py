"""Fits to examples and logs. The messages are model-written and model-labelled."""

import itertools
import sys

import numpy
import pytest

from proword import InputError, Parser
from proword.cases import Case
from proword.decode.likeness import aligned_cosine
from proword.fit import fit
from proword.fit.voicing import Voice
from proword.forms import Context, same_forms
from proword.grammar import read_grammar
from proword.grammar.sampling import Sampler
from proword.language import load_language

KIOSK = read_grammar("""
intents:
  order: {sentences: ["order [{number:count}] {drink} [with {extra}+]"], many: [extra]}
  bill: {sentences: [print the receipt]}
  refill: {sentences: ["refill the {drink} dispenser"]}
lists:
  drink: {values: [cola, tea, water]}
  extra: {values: [ice, lemon]}
""")
EXAMPLES = [
    ("order a zorblat", [{"intent": "order", "drink": "cola"}]),
    ("what is the damage", [{"intent": "bill"}]),
    (
        "order tea with ice and lemon",
        [{"intent": "order", "drink": "tea", "extra": ["lemon", "ice"]}],
    ),
    ("order water pronto", [{"intent": "order", "drink": "water"}]),
    ("refill the tea dispenser pronto", [{"intent": "refill", "drink": "tea"}]),
    ("one tea in the order book", []),
    ("order gin", [{"intent": "order", "drink": "gin"}]),
]


def cases(pairs):
    return [Case(text, forms, line=line) for line, (text, forms) in enumerate(pairs, start=1)]


@pytest.fixture(scope="module")
def taught():
    return fit(KIOSK, examples=cases(EXAMPLES))


def test_each_correction_takes_effect_and_survives_saving(taught, tmp_path):
    taught.parser.save(tmp_path / "model")
    plain, loaded = Parser(KIOSK), Parser.load(tmp_path / "model")
    for text, forms in (EXAMPLES[place] for place in (0, 1, 5)):
        assert not same_forms(plain.parse(text).logical_forms, forms)
        assert loaded.parse(text).logical_forms == forms
    assert taught.unlearned == []


def test_a_learned_word_holds_in_other_sentences(taught):
    result = taught.parser.parse("refill the zorblat dispenser and order 2 tea pronto")
    assert result.logical_forms == [
        {"intent": "refill", "drink": "cola"},
        {"intent": "order", "count": 2, "drink": "tea"},
    ]
    assert result.problems == []


def test_without_tagging_no_word_is_learned():
    parser = fit(KIOSK, examples=cases(EXAMPLES), without=["tagging"]).parser
    assert parser.parse("order a zorblat").logical_forms == []


def test_an_example_that_the_grammar_cannot_give_is_reported(taught):
    assert taught.unusable == [(7, "Slot 'drink' cannot be \"gin\".")]


def test_logs_that_cannot_be_used_are_reported_and_none_at_all_is_an_error():
    logs = [Case("order tea", [], context={"now": "31/01/2024"}, line=4), Case("order cola", [])]
    assert [line for line, _ in fit(KIOSK, logs=logs).unusable_logs] == [4]
    with pytest.raises(InputError, match="None of the logs"):
        fit(KIOSK, logs=logs[:1])


def test_a_bare_answer_is_an_example_too():
    forms = [{"intent": "inform", "drink": "cola"}]
    parser = fit(KIOSK, examples=[Case("zorblat", forms, context={"expect": "drink"})]).parser
    assert parser.parse("zorblat", expect="drink").logical_forms == forms


def test_no_example_explains_away_a_negation():
    said = ["do not order tea", "never order tea", "do not order tea please"]
    parser = fit(
        KIOSK, examples=cases((t, [{"intent": "order", "drink": "tea"}]) for t in said)
    ).parser
    assert parser.parse("do not order cola").logical_forms == []


def test_wrong_examples_leave_the_grammars_own_sentences_alone():
    wrong = [
        (text, [{"intent": "order", "drink": "cola"}])
        for text in ["order tea", "order tea now", "tea", "print the receipt", "order 2 tea"] * 3
    ]
    outcome, sampler = fit(KIOSK, examples=cases([*wrong, ("order water", [])])), Sampler(KIOSK, 1)
    for sample in (sampler.sample() for _ in range(100)):
        assert same_forms(outcome.parser.parse(sample.text).logical_forms, [sample.form])
    assert {1, 4, 16} <= set(outcome.unlearned)


def test_logs_teach_keywords_but_no_value_and_hide_no_problem():
    said = ["refill the {} gizmo", "please refill the {} gizmo", "refill {} gizmo now"]
    logs = [each.format(drink) for each in said for drink in ("cola", "tea", "water")]
    logs += [f"order {count} tea with ice and syrup" for count in range(2, 12)]
    parser = fit(KIOSK, logs=cases((text, []) for text in logs)).parser
    assert Parser(KIOSK).parse("refill the tea gizmo").problems
    assert not parser.parse("refill the tea gizmo").problems
    assert [p.start for p in parser.parse("order cola with ice and syrup").problems] == [24]


def test_the_generator_says_new_forms_in_the_wording_that_it_heard():
    decoder, voice = Parser(KIOSK).decoder, Voice(load_language("en"), seed=0)
    decoding = decoder.decode("could you top up the tea dispensers", Context())
    voice.learn(
        [(decoding.utterance, decoder.align(decoding, [{"intent": "refill", "drink": "tea"}])[0])]
    )
    sampler = Sampler(KIOSK, seed=0)
    samples = [sampler.sample("refill") for _ in range(30)]
    said = [voice.say(sample) for sample in samples]
    assert all(sample.form["drink"] in text for sample, text in zip(samples, said, strict=True))
    assert any(text.startswith("could you") and "cola dispensers" in text for text in said)


ROOMS = ["kitchen", "garden", "cellar", "attic", "garage"]
TOPICS = {"rent": "steep", "area": "roomy", "age": "creaky"}
FLATS = read_grammar(
    "intents:\n"
    + "".join(
        f"  {room}_{topic}: {{sentences: [flat that has a {room} and has the highest {topic}]}}\n"
        for room, topic in itertools.product(ROOMS, TOPICS)
    )
)


def asked(openings):
    return cases(
        (f"{opening} really {word} flat with a {room}", [{"intent": f"{room}_{topic}"}])
        for opening, room, (topic, word) in itertools.product(openings, ROOMS, TOPICS.items())
    )


def test_the_encoder_is_tuned_for_long_sentences_and_saved_with_the_model(tmp_path):
    examples = asked(["find a", "i want a", "any"])
    # With nothing else to learn by, the encoder must carry it.
    outcome = fit(FLATS, examples=examples, without=["tagging", "spans", "posets"])
    outcome.parser.save(tmp_path / "model")
    assert (tmp_path / "model/encoder/tuned/model.onnx").is_file()

    def ranked_first(parser):
        decodings = ((parser.decoder.decode(c.text, Context()), c) for c in asked(["show me a"]))
        return sum(
            d.clauses[0].territory.intent == c.logical_forms[0]["intent"] for d, c in decodings
        )

    assert ranked_first(Parser(FLATS)) < 11
    assert ranked_first(Parser.load(tmp_path / "model")) == 15


def test_without_pytorch_the_rest_is_still_learned(monkeypatch, caplog):
    monkeypatch.setitem(sys.modules, "torch", None)
    monkeypatch.delitem(sys.modules, "proword.fit.tuning", raising=False)
    parser = fit(FLATS, examples=asked(["find a", "i want a", "any"])).parser
    assert "needs PyTorch" in caplog.text
    assert parser.parse("a creaky flat with a cellar").logical_forms == [{"intent": "cellar_age"}]


def test_training_and_parsing_measure_likeness_alike():
    from proword.fit.tuning import Tuner

    tuner = Tuner(load_language("en").encoder, seed=0)

    def rows(text):
        tokens, _, mean = (each.detach().numpy() for each in tuner._encode([text]))
        return numpy.vstack([mean, tokens[0]])

    said, choices = ["tea", "a cup of water with ice"], ["print the receipt", "order water"]
    parsed = [aligned_cosine(rows(first), rows(second)) for first in said for second in choices]
    assert tuner.cosines(said, choices).flatten().tolist() == pytest.approx(parsed, abs=1e-4)
