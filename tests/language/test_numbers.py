import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from proword.language.numbers import HOMOPHONE_COST

SMALL = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen"),
)
TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
SCALES = {"billion": 10**9, "million": 10**6, "thousand": 1000, "hundred": 100}
RADIO = dict(enumerate(SMALL)) | {3: "tree", 5: "fife", 9: "niner"}
quick = settings(derandomize=True, deadline=None, max_examples=150)


def spelled(number, link=" "):
    for name, scale in SCALES.items():
        if number >= scale:
            count, rest = divmod(number, scale)
            ending = (link if rest < 100 else " ") + spelled(rest, link) if rest else ""
            return f"{spelled(count, link)} {name}{ending}"
    if number < 20:
        return SMALL[number]
    return TENS[number // 10 - 2] + (f"-{SMALL[number % 10]}" if number % 10 else "")


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("045", 45),
        ("0-4-5", 45),
        ("two seventy", 270),
        ("two uh seven zero", 270),
        ("double oh seven", 7),
        ("nineteen ninety nine", 1999),
        ("twelve hundred", 1200),
        ("a hundred and five", 105),
        ("one two thousand five hundred", 12500),
        ("1,234.5", 1234.5),
        ("2.5 million", 2_500_000),
        ("three two decimal seven one", 32.71),
        ("point five", 0.5),
        ("1/2", 0.5),
        ("half a", 0.5),
        ("three quarters of a", 0.75),
        ("two and a half", 2.5),
        ("2\u00bd", 2.5),
        ("minus two and a half", -2.5),
        ("-1/2", -0.5),
        ("-2 1/2", -2.5),
        ("-5 thousand two hundred", -5200),
        ("half a million", 500_000),
        ("a million and a half", 1_500_000),
        ("a hundred and a half", 100.5),
        ("a pair of", 2),
        ("half a dozen", 6),
        ("two and a half dozen", 30),
        ("a couple hundred", 200),
        *((text, None) for text in ("a", "1/0", "twenty third", "thousand hundred", "9" * 16)),
    ],
)
def test_numbers(whole, text, value):
    number = whole("number", text)
    assert (number, type(number)) == (value, type(value))


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("double oh seven", "007"),
        ("zero eight hundred", "0800"),
        ("555-1234", "5551234"),
        ("twelve thirty four", "1234"),
        ("1.2345 thousand", None),
        ("-5 hundred", None),
    ],
)
def test_digits(whole, text, value):
    assert whole("digits", text) == value


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("third", 3),
        ("21st", 21),
        ("1,000th", 1000),
        ("twenty-first", 21),
        ("one hundred and twelfth", 112),
        ("two hundred twenty second", 222),
        ("two hundredth", 200),
        *((text, None) for text in ("twenty, first", "ten second", "five first", "twenty tenth")),
    ],
)
def test_ordinals(whole, text, value):
    assert whole("ordinal", text) == value


def test_readings_compete(message):
    values = {reading.value for reading in message("two seven zero").readings("number")}
    assert values == {2, 27, 270, 7, 70, 0}


def test_a_homophone_is_a_costly_number_except_in_an_idiom(message):
    assert message("wait for it").readings("number") == [(1, 2, 4, HOMOPHONE_COST)]
    assert message("wait for me").readings("number") == []


def test_a_pause_makes_joining_dearer(message):
    joined, parted = (
        next(reading.cost for reading in message(text).readings("number") if reading.value == 45)
        for text in ("four five", "four, five")
    )
    assert joined < parted


@quick
@given(st.integers(0, 1000) | st.integers(0, 10**12 - 1), st.sampled_from([" ", " and "]))
def test_a_spelled_number_is_read(whole, number, link):
    assert whole("number", spelled(number, link)) == number
    assert whole("number", f"minus {spelled(number, link)}") == -number
    assert whole("number", f"{-number:,}") == -number


@quick
@given(st.text("0123456789", min_size=1, max_size=8), st.sampled_from([SMALL, RADIO]))
def test_digits_said_one_by_one_are_read(whole, digits, names):
    said = " ".join(names[int(digit)] for digit in digits)
    assert whole("digits", said) == whole("digits", "-".join(digits)) == digits
    assert whole("number", said) == int(digits)
    assert whole("number", f"seven point {said}") == pytest.approx(float(f"7.{digits}"))
