from datetime import datetime, timedelta, timezone

import pytest

from proword.errors import InputError
from proword.forms import ListValue
from proword.grammar import inputs, read_grammar

GRAMMAR = read_grammar("""
intents: {go: {sentences: ["go {place} {color}"]}}
lists: {place: {runtime: true}, color: {values: [red]}}
""")


def context(lists=None, expect=None, now=None):
    return inputs.read_context(GRAMMAR, lists, expect, now, explain=False)


@pytest.mark.parametrize(
    ("given", "value"),
    [
        (["north_pier"], ListValue("north_pier", ("north pier",))),
        ([7], ListValue(7, ("7",))),
        ({"P1": "pier"}, ListValue("P1", ("pier",))),
        ({"P1": ["pier", "dock"]}, ListValue("P1", ("pier", "dock"))),
        ({"pier": None}, ListValue("pier", ("pier",))),
    ],
)
def test_each_shape_of_a_runtime_list(given, value):
    assert context({"place": given}).lists == {"place": (value,)}


@pytest.mark.parametrize(
    ("lists", "message"),
    [
        (["place"], "must map"),
        ({"places": []}, "Did you mean 'place'"),
        ({"color": ["blue"]}, "not a runtime list"),
        *(
            ({"place": values}, "wrong shape")
            for values in ("pier", [None], [["a"]], [float("nan")], {"P1": [1]}, {"P1": 0})
        ),
        ({"place": ["a"] * (inputs.MAX_RUNTIME_VALUES + 1)}, "values in all"),
        ({"place": {"a": ["a"] * (inputs.MAX_RUNTIME_SPOKEN_FORMS + 1)}}, "spoken forms in all"),
        ({"place": ["a" * (inputs.MAX_SPOKEN_CHARACTERS + 1)]}, "characters"),
    ],
)
def test_a_bad_runtime_list(lists, message):
    with pytest.raises(InputError, match=message):
        context(lists)


@pytest.mark.parametrize(
    ("written", "hours"),
    [
        ("2030-01-31T09:00:00+01:00", 1),
        ("2030-01-31T09:00:00-0500", -5),
        ("2030-01-31 09:00:00.1234567Z", 0),
    ],
)
def test_now_keeps_its_time_zone(written, hours):
    now = context(now=written).now
    assert now == datetime(2030, 1, 31, 9, tzinfo=timezone(timedelta(hours=hours)))
    assert now.hour == 9


@pytest.mark.parametrize(
    ("check", "message"),
    [
        (lambda: context(now="tomorrow"), "ISO date"),
        (lambda: context(expect=5), "name of a slot"),
        (lambda: inputs.check_text(b"go"), "not bytes"),
        (lambda: inputs.check_text("a" * (inputs.MAX_CHARACTERS + 1)), "limit is 4,000"),
        (lambda: inputs.check_alternatives("go"), "must be a list"),
        (lambda: inputs.check_alternatives([None]), "must be text"),
    ],
)
def test_other_bad_input(check, message):
    with pytest.raises(InputError, match=message):
        check()
