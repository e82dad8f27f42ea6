import math
from pathlib import Path

import pytest

from proword import Parser
from proword.fit import fit
from proword.fit.noise import Noise
from proword.fit.ranking import Contest, learn_weights
from proword.forms import same_forms
from proword.grammar import load_grammar, read_grammar
from proword.grammar.sampling import Sampler
from proword.language import load_language

CONTACT = Path(__file__).parents[2] / "grammars/contact_reports"


@pytest.fixture(scope="module")
def fitted():
    return fit(load_grammar(CONTACT), samples=250, seed=3)


def test_a_fit_learns_weights_that_the_model_folder_keeps(fitted, tmp_path):
    fitted.parser.save(tmp_path / "model")
    sampler, noise = Sampler(fitted.parser.grammar, seed=9), Noise(load_language("en"), seed=9)
    texts = [noise.say(sampler.sample().text) for _ in range(60)]
    results = list(fitted.parser.parse_many(texts))
    assert list(Parser.load(tmp_path / "model").parse_many(texts)) == results
    assert list(Parser.load(CONTACT).parse_many(texts)) != results
    [check] = fitted.checks
    assert 0 < check.before <= check.after <= check.total


def test_a_fit_keeps_the_grammars_own_sentences(fitted):
    plain, sampler = Parser.load(CONTACT), Sampler(fitted.parser.grammar, seed=4)
    for sample in (sampler.sample() for _ in range(100)):
        if same_forms(plain.parse(sample.text).logical_forms, [sample.form]):
            assert same_forms(fitted.parser.parse(sample.text).logical_forms, [sample.form])


def test_no_weight_turns_a_request_that_lacks_a_slot_into_another():
    result = Parser.load(CONTACT, weights={"lacks track": -5.0}).parse("drop track")
    assert result.logical_forms == []
    assert [problem.slot for problem in result.problems] == ["track"]


def test_a_fit_is_seeded(fitted):
    again = fit(fitted.parser.grammar, samples=250, seed=3)
    assert again.parser._options["weights"] == fitted.parser._options["weights"]


def test_a_grammar_with_nothing_to_sample_still_parses():
    grammar = read_grammar("intents: {go: {sentences: ['visit {x}']}}\nlists: {x: {runtime: true}}")
    outcome = fit(grammar)
    assert outcome.checks[0].total == 0
    assert outcome.parser.parse("visit rome", lists={"x": ["rome"]}).logical_forms


def test_the_weights_are_those_that_a_search_of_the_loss_finds(monkeypatch):
    monkeypatch.setattr("proword.fit.ranking._STEPS", 500)
    contests = [Contest([-0.2, 0], [{"x": 1}, {}], 3), Contest([0, -0.2], [{}, {"x": 1}])]

    def loss(weight):
        chance = 1 / (1 + math.exp(-1.5 * (weight - 0.2)))
        return 0.08 * weight**2 - 3 * math.log(chance + 0.05) - math.log(1 - chance + 0.05)

    best = min((step / 1000 for step in range(2000)), key=loss)
    assert learn_weights(contests, 0.08) == {"x": pytest.approx(best, abs=0.01)}


def test_noise_keeps_what_would_change_the_meaning():
    noise = Noise(load_language("en"), seed=0)
    said = [noise.say("the lamp that is not above 3 shelves or 4").split() for _ in range(200)]
    assert all({"not", "3", "4", "or"} <= set(words) for words in said)
    assert len({tuple(words) for words in said}) > 100
