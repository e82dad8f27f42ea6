"""Seeded fuzzing of the template reader and the number reader, and what longer runs found.

`PROWORD_FUZZ=100` makes each run a hundred times as long.
"""

import json
import math
import os
import random
from datetime import datetime

import pytest

from proword.errors import GrammarError, InputError
from proword.grammar import read_grammar, templates
from proword.grammar.inputs import read_context
from proword.grammar.sampling import Sampler
from proword.language import Message, load_language
from proword.language.numbers import MAX_DIGITS

ROUNDS = 1_000 * int(os.environ.get("PROWORD_FUZZ", "1"))

LEAVES = [
    "go",
    "é",
    "🙂",
    "2.5",
    "<pair>",
    "<maybe>",
    "{number}",
    "{text}",
    "{x=1}",
    "{go}",
    "{at}",
]
SCRAPS = [*"()[]{}<>|;*+\\:=#- '\"\t\n\r\x00\x85\u00a0\u2028\ufeff\ud800", "{x=}", "{x=1e999}"]
GROUPS = ["%s", "(%s)", "[%s]", "(%s)*", "[%s]+"]

NUMERALS = (
    "0 00 -0 1/0 0/0 -1/2 9/1 1,000 1,00 ,1 .5 5. 1.2.3 -.5 ,.5 ,,1 1e999 inf nan 1_000 0th - + "
    "½ ² ① ٣ ३ Ⅷ 12:30 99:99 2030-02-30 0000-00-00 9999-12-31 999,999,999,999,999"
)
UNITS = ", . hours minutes days years am pm past to at in ago february monday tomorrow next feet or"
IS_SOUND = {
    "number": math.isfinite,
    "ordinal": lambda value: isinstance(value, int) and value >= 0,
    "digits": lambda value: value.isascii() and value.isdigit() and len(value) <= MAX_DIGITS,
    "duration": lambda value: 0 <= value < math.inf,
    "time": lambda value: datetime.strptime(value, "%H:%M"),
    "date": datetime.fromisoformat,
}


def with_template(template):
    return (
        "rules: {pair: a b, maybe: '[a]'}\nparts: {at: {sentences: ['[at {number}]']}}\n"
        f"intents:\n  go:\n    sentences: [{json.dumps(template, ensure_ascii=False)}]\n"
    )


def nested(chance, depth):
    if not depth or chance.random() < 0.3:
        return chance.choice(LEAVES if chance.random() < 0.95 else SCRAPS)
    members = [nested(chance, depth - 1) for _ in range(chance.randint(1, 3))]
    return chance.choice(GROUPS) % chance.choice("  |;").join(members)


def test_a_template_is_refused_with_a_place_or_can_be_said():
    chance, said = random.Random(0), 0
    for _ in range(ROUNDS):
        scraps = "".join(chance.choices(LEAVES + SCRAPS, k=chance.randint(0, 8)))
        template = f"go {chance.choice([scraps, nested(chance, 3)])}"
        try:
            grammar = read_grammar(with_template(template))
        except GrammarError as error:
            assert error.location and error.remedy and str(error), template
        else:
            assert Sampler(grammar).sample().form["intent"] == "go", template
            said += 1
    assert ROUNDS / 10 < said < ROUNDS * 9 / 10


@pytest.mark.parametrize("template", ["|", ";", " | ; "])
def test_a_template_of_separators_alone_is_refused(template):
    with pytest.raises(GrammarError, match=r":5:\d+: This template is empty"):
        read_grammar(with_template(template))


@pytest.mark.parametrize("pattern", ["<r{n}> <r{n}>", "(<r{n}> | <r{n}>)"])
def test_rules_that_double_are_refused_before_any_is_built(pattern, monkeypatch):
    monkeypatch.delattr(templates, "_Template")
    rules = "".join(f"  r{n + 1}: {pattern.format(n=n)}\n" for n in range(30))
    with pytest.raises(GrammarError, match="rules pasted in"):
        read_grammar(f"intents: {{go: {{sentences: [go]}}}}\nrules:\n  r0: a\n{rules}")


@pytest.mark.parametrize("order", [list, reversed])
def test_a_chain_of_rules_has_one_limit_in_either_order(order):
    def chain(length):
        rules = ["  r0: a\n", *(f"  r{n}: a <r{n - 1}>\n" for n in range(1, length))]
        return f"intents: {{go: {{sentences: [go]}}}}\nrules:\n{''.join(order(rules))}"

    assert read_grammar(chain(templates.MAX_NESTING)).intents
    with pytest.raises(GrammarError, match="over 40 deep"):
        read_grammar(chain(templates.MAX_NESTING + 1))


def test_an_escaped_or_quoted_rule_is_not_looked_up():
    grammar = read_grammar(with_template(r"go \<far\> {x=<far>}"))
    sample = Sampler(grammar).sample()
    assert (sample.text, sample.form["x"]) == ("go <far>", "<far>")


def test_a_huge_expect_is_refused_and_so_is_never_cached():
    with pytest.raises(InputError, match="'expect' must"):
        read_context(read_grammar(with_template("go")), None, "a" * 1_000_000, None, False)


def test_every_reading_of_a_jumble_of_number_words_is_sound():
    language, chance, seen = load_language("en"), random.Random(0), set()
    names = language.numbers
    kinds = (
        *(names.values, names.values, names.homophones, names.scales, names.groups, names.repeats),
        *(names.denominators, names.point, names.minus, names.plus, names.ordinals),
        *(language.articles, NUMERALS.split(), UNITS.split(), ["9" * 15, "9" * 25, "9" * 400]),
    )
    piles = list(map(sorted, kinds))
    moments = [datetime(2030, 1, 2), datetime.min, datetime.max]
    for _ in range(ROUNDS):
        words = [chance.choice(chance.choice(piles)) for _ in range(chance.randint(1, 8))]
        text = "".join(word + chance.choice([*" " * 9, "-", "", ", "]) for word in words)
        message = Message(text, language, chance.choice(moments))
        for builtin, is_sound in IS_SOUND.items():
            for start, end, value, cost in message.readings(builtin):
                assert message.quote(start, end) and cost >= 0 and is_sound(value), text
                seen.add(builtin)
    assert seen == set(IS_SOUND)
