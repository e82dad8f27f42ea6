import pytest

from proword import GrammarError
from proword.grammar import read_grammar
from proword.grammar.sampling import Sampler
from proword.grammar.values import admit, say
from proword.language import Message, load_language

ENGLISH = load_language("en")


def grammar_of(definition):
    return read_grammar(f"intents: {{go: {{sentences: ['{{x}}']}}}}\nlists:\n  x: {definition}")


@pytest.mark.parametrize(
    ("definition", "said", "value"),
    [
        ("{range: [0, 360]}", 360, 360),
        ("{range: [0, 360]}", 361, None),
        ("{range: [0, 360]}", 2.5, None),
        ("{range: [0, 360], decimals: true}", 2.5, 2.5),
        ("{type: number}", -2.5, -2.5),
        ("{type: number, decimals: false}", 2.5, None),
        ("{range: [0, 60], decimals: true, scale: 1000}", 4.35, 4350),
        ("{range: [0, 60], scale: 1000}", 5000, None),
        ("{range: [0, 90], scale: -1}", 30, -30),
        ("{type: duration, scale: 1/60}", 5400.0, 90),
        ("{type: digits, length: [2, 4]}", "0045", "0045"),
        ("{type: digits, length: [2, 4]}", "045", None),
        ("{type: time, format: '%H%M'}", "07:30", "0730"),
        ("{type: date, format: '%d.%m.%Y'}", "2030-01-31", "31.01.2030"),
        ("{type: text, lower: true}", "Red Hull", "red hull"),
    ],
)
def test_what_a_list_makes_of_a_reading(definition, said, value):
    admitted = admit(grammar_of(definition).lists["x"], said)
    assert (admitted, type(admitted)) == (value, type(value))


@pytest.mark.parametrize(
    ("definition", "said", "words"),
    [
        ("{type: number}", 999_999_999_999_999, "999999999999999"),
        ("{type: number}", 0.00001, "0.00001"),
        ("{type: number, scale: 1000}", 5, "5"),
        ("{type: ordinal}", 112, "112th"),
        ("{type: duration, scale: 1/60}", 61.0, "1 minute 1 second"),
    ],
)
def test_a_value_is_read_back_as_it_was_said(definition, said, words):
    value_list = grammar_of(definition).lists["x"]
    assert say(value_list, admit(value_list, said), ENGLISH) == words


@pytest.mark.parametrize(
    "definition",
    [
        *(f"{{type: {builtin}}}" for builtin in ("number", "ordinal", "digits", "date")),
        "{range: [-5.5, 5.5], decimals: true, scale: 1/3}",
        "{range: [0.5, 1000000], scale: -1}",
        "{type: duration, scale: 1/60}",
        "{type: duration, range: [0, 1000000]}",
        "{type: letters, length: [2, 3]}",
        "{type: time, format: '%H%M'}",
    ],
)
def test_a_sampled_value_is_read_again_from_its_words(definition):
    grammar = grammar_of(definition)
    sampler, value_list = Sampler(grammar), grammar.lists["x"]
    for _ in range(50):
        sample = sampler.sample()
        message = Message(sample.text, ENGLISH)
        whole = [
            admit(value_list, reading.value)
            for reading in message.readings(value_list.builtin)
            if (reading.start, reading.end) == (0, len(message.words))
        ]
        assert sample.form["x"] in whole, sample.text


def test_a_step_admits_only_its_multiples_and_a_length_pads_the_wording():
    grammar = read_grammar(
        "intents: {steer: {sentences: ['steer {course}']}}\n"
        "lists: {course: {range: [1, 360], step: 5, length: 3}}"
    )
    course = grammar.lists["course"]
    assert [admit(course, said) for said in (45, 46)] == [45, None]
    assert say(course, 45, load_language("en")) == "045"
    assert all(Sampler(grammar, seed).sample().form["course"] % 5 == 0 for seed in range(20))


@pytest.mark.parametrize("options", ["range: [1, 4], step: 5", "type: number, step: 5"])
def test_a_step_needs_a_range_that_holds_it(options):
    with pytest.raises(GrammarError, match="step"):
        read_grammar(f"intents: {{a: {{sentences: ['{{n}}']}}}}\nlists: {{n: {{{options}}}}}")
