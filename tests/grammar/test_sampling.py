import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from proword.errors import GrammarError
from proword.forms import ListValue
from proword.grammar import load_grammar, read_grammar
from proword.grammar.meaning import Fill, Meaning
from proword.grammar.readback import Readback
from proword.grammar.sampling import Sampler

GRAMMARS = Path(__file__).parents[2] / "grammars"
SHOP = read_grammar("""
intents:
  buy:
    sentences: |
      - (buy | get) [some] ({item}+; [for {number:price}]) [quickly {rush=true}]
    many: [item]
  again:
    sentences: |
      - repeat ({buy:what} | {again:what})
  visit:
    sentences: |
      - visit {shop}
lists:
  item: {values: {pear: [pears, a pear], fig: [figs]}}
  shop: {runtime: true}
""")


def draw(grammar, count, intent=None, **options):
    sampler = Sampler(grammar, **options)
    return [sampler.sample(intent) for _ in range(count)]


def test_a_seed_fixes_the_samples():
    assert draw(SHOP, 20, seed=1) == draw(SHOP, 20, seed=1) != draw(SHOP, 20, seed=2)


def test_entities_point_at_the_words_that_gave_them():
    said = {
        (sample.text[entity.start : entity.end], entity.value)
        for sample in draw(SHOP, 100)
        for entity in sample.entities
        if entity.entity == "item"
    }
    assert said == {("pears", "pear"), ("a pear", "pear"), ("figs", "fig")}


def test_recursion_is_drawn_and_ends():
    assert {sample.text.count("repeat") for sample in draw(SHOP, 100, "again")} == {1, 2, 3, 4}


def test_an_intent_waits_for_its_runtime_list():
    assert Sampler(SHOP).intents == ["buy", "again"]
    with pytest.raises(GrammarError, match="runtime list"):
        Sampler(SHOP).sample("visit")
    (sample,) = draw(SHOP, 1, "visit", lists={"shop": (ListValue("S1", ("the deli",)),)})
    assert (sample.text, sample.form) == ("visit the deli", {"intent": "visit", "shop": "S1"})


def test_an_unknown_intent_is_named():
    with pytest.raises(GrammarError, match=r"Unknown intent 'visits'.*'visit'"):
        Sampler(SHOP).sample("visits")


def test_nested_repeats_stay_short():
    grammar = read_grammar(f"intents: {{go: {{sentences: ['{'(' * 35}a{')+' * 35}']}}}}")
    assert max(len(sample.text) for sample in draw(grammar, 3)) < 4_000


def test_a_sentence_that_must_be_huge_is_refused():
    parts = {f"p{n}": {"sentences": [f"{{p{n + 1}:x}} " * 9], "many": ["x"]} for n in range(15)}
    text = json.dumps({"intents": parts | {"p15": {"sentences": ["a"]}}})
    with pytest.raises(GrammarError, match="too long to sample"):
        Sampler(read_grammar(text)).sample("p0")


PEARS, FIGS = Fill("item", "item", "pear", words="pears"), Fill("item", "item", "fig", words="figs")
PRICE = Fill("price", "number", 3, words="3")


@pytest.mark.parametrize(
    ("fills", "sentence"),
    [
        ((PEARS,), "buy pears"),
        ((FIGS, PRICE, PEARS), "buy figs pears for 3"),
        ((Fill("rush", None, True), FIGS), "buy figs quickly"),
        ((Fill("rush", None, 1), FIGS), None),
        ((PRICE,), None),
        ((FIGS, Fill("color", "item", "red", words="red")), None),
    ],
)
def test_readback_is_the_first_and_shortest_sentence_with_exactly_those_slots(fills, sentence):
    assert Readback().sentence(Meaning(SHOP.frames["buy"], fills)) == sentence


def test_readback_gives_up_on_an_exponential_search():
    template = "[{number}] " * 40 + "{text}"
    grammar = read_grammar(f"intents: {{go: {{sentences: ['{template}'], many: [number]}}}}")
    fills = (Fill("number", "number", 1, words="1"),) * 20
    assert Readback().sentence(Meaning(grammar.frames["go"], fills)) is None


def test_every_sample_of_the_shipped_grammar_reads_back_with_its_values():
    readback = Readback()
    for sample in draw(load_grammar(GRAMMARS / "contact_reports"), 500):
        sentence = readback.sentence(sample.meaning)
        assert sentence, sample.text
        assert all(fill.words in sentence for fill in sample.meaning.fills), sample.text


def compounds(inner):
    shapes = ["{} {}", "({} | {})", "({}; {})", "[{}] {}", "({})* {}", "({} {})+"]
    return st.builds(str.format, st.sampled_from(shapes), inner, inner)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.recursive(st.sampled_from(["a", "{x}", "{p:x}", "b {x=1}"]), compounds, max_leaves=6))
def test_any_sample_reads_back_with_each_value_once(template):
    grammar = read_grammar(f"""
intents: {{go: {{sentences: ["go {template} [{{x}}]"], many: [x]}}}}
parts: {{p: {{sentences: ["at {{x}}"]}}}}
lists: {{x: {{values: [red, blue]}}}}
""")
    for sample in draw(grammar, 3):
        canonical, said = Readback().sentence(sample.meaning).split(), sample.text.split()
        assert all(canonical.count(word) == said.count(word) for word in ("at", "red", "blue"))
