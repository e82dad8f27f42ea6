from pathlib import Path

import pytest

from proword import InputError
from proword.forms import form_key
from proword.grammar import load_grammar, read_grammar
from proword.grammar.meaning import to_form
from proword.grammar.membership import Membership
from proword.grammar.sampling import Sampler

GRAMMARS = Path(__file__).parents[2] / "grammars"
SHOP = """
intents:
  buy:
    sentences: ["buy [{count}] {fruit}+ [in {box}]", "buy nothing {refund=true}"]
    many: [fruit]
    defaults: {count: 1}
parts:
  box: {sentences: ["a {size} box"]}
lists:
  count: {range: [1, 9]}
  fruit: {values: [fig, pear]}
  size: {values: [small]}
"""
BUY = {"intent": "buy", "count": 1, "fruit": ["fig"]}


@pytest.mark.parametrize("name", ["home.yml", "robot.yml", "atc.yml", "contact_reports"])
def test_every_sampled_form_has_a_meaning_that_gives_it(name):
    grammar = load_grammar(GRAMMARS / name)
    sampler, membership = Sampler(grammar, seed=1), Membership(grammar)
    for form in (sampler.sample().form for _ in range(200)):
        assert form_key(to_form(membership.meaning_of(form, {}))) == form_key(form)


@pytest.mark.parametrize(
    ("form", "reason"),
    [
        ({"intent": "by"}, "no intent 'by'"),
        ({**BUY, "colour": "red"}, "no slot 'colour'"),
        ({**BUY, "fruit": ["plum"]}, "'fruit' cannot be \"plum\""),
        ({**BUY, "fruit": "fig"}, "holds a list"),
        ({**BUY, "count": 12}, "'count' cannot be 12"),
        ({**BUY, "count": "2"}, "'count' cannot be \"2\""),
        ({**BUY, "box": {"size": "huge"}}, "'size' cannot be \"huge\""),
        ({**BUY, "box": {}}, "No sentence of 'box'"),
        ({**BUY, "refund": True}, "No sentence of 'buy'"),
        ({"intent": "buy", "fruit": ["fig"]}, "always has 'count'"),
    ],
)
def test_a_form_that_the_grammar_cannot_give_has_its_reason(form, reason):
    with pytest.raises(InputError, match=reason):
        Membership(read_grammar(SHOP)).meaning_of(form, {})
