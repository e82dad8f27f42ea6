import math
import re
import time

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

SHAPES = {
    "digits": r"[0-9]+",
    "letters": r"\w+",
    "time": r"([01][0-9]|2[0-3]):[0-5][0-9]",
    "date": r"[0-9]{4}-[0-9]{2}-[0-9]{2}",
}
BUILTINS = ("number", "ordinal", "duration", *SHAPES)
WORDS = [
    *("zero", "one", "nine", "twenty", "hundred", "billion", "oh", "to", "for", "double"),
    *("a", "and", "of", "uh", "point", "minus", "half", "third", "dozen", "th", "go", ",", "."),
    *("0", "-5", "2.5", "1/2", "-1/0", "1,000", "9" * 30, "\u0664", "\u00b2", "\u2488", "\u1369"),
    *("7:30", "0000-00-00", "pm", "past", "noon", "hours", "week", "in", "ago", "next", "march"),
]
texts = st.lists(st.sampled_from(WORDS), max_size=8).map(" ".join)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("sierra mike x-ray", "SMX"),
        ("a b c", "ABC"),
        ("U.S.A.", "USA"),
        ("ABC", "ABC"),
        ("abc", None),
        ("GO ON", None),
    ],
)
def test_letters(whole, text, value):
    assert whole("letters", text) == value


def test_letters_written_against_digits(message):
    assert [reading.value for reading in message("grid 11sms1234").readings("letters")] == ["SMS"]


def test_spans_quote_the_original_text(message):
    said = message("\U0001f44d Don't GO  twenty-Five!")
    (*_, (start, end, _, _)) = [r for r in said.readings("number") if r.value == 25]
    assert said.quote(start, end) == "twenty-Five"
    assert said.quote(0, 1) == said.quote(1, 2) == "Don't"


@settings(derandomize=True, deadline=None, max_examples=400)
@given(texts)
@example("in a")
@example("march of")
@example("half past")
@example("\u00b2 \u1369 point \u00bd")
def test_every_reading_is_well_formed(message, text):
    said = message(text)
    for builtin in BUILTINS:
        for start, end, value, cost in said.readings(builtin):
            assert 0 <= start < end <= len(said.words) and cost >= 0
            if builtin in SHAPES:
                assert re.fullmatch(SHAPES[builtin], value)
            else:
                assert math.isfinite(value) and (builtin == "number" or value >= 0)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(texts)
def test_the_shortcuts_lose_no_number(message, text):
    said = message(text)
    unhurried = [
        (start, *amount)
        for start in range(len(said.words))
        for amount in said.number_reader._amounts(start)
    ]
    assert said.readings("number") == unhurried


@pytest.mark.parametrize("words", ["1 ", "twenty to ", "0 0 0 1 million 0 0 1 thousand ", "a "])
def test_a_long_run_of_numbers_is_read_in_bounded_time(message, words):
    said, started = message((words * 1000)[:1000]), time.process_time()
    assert sum(len(said.readings(builtin)) for builtin in BUILTINS) < 100 * len(said.words)
    assert time.process_time() - started < 3
