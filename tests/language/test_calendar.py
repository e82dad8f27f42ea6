from datetime import date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from proword.language.numbers import HOMOPHONE_COST

quick = settings(derandomize=True, deadline=None)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("7:30 p.m.", "19:30"),
        ("7.30", "07:30"),
        ("14:30:15", "14:30"),
        ("19:30 pm", "19:30"),
        ("24:00", "00:00"),
        ("12 am", "00:00"),
        ("twelve noon", "12:00"),
        ("twelve midnight", "00:00"),
        ("seven oh five", "07:05"),
        ("zero eight hundred hours", "08:00"),
        ("six o'clock in the evening", "18:00"),
        ("two at night", "02:00"),
        ("half past six", "06:30"),
        ("quarter to one", "12:45"),
        ("ten minutes to midnight", "23:50"),
        ("for pm", "16:00"),
        *((text, None) for text in ("for tonight", "25:00", "7:75", "19:30 am")),
    ],
)
def test_times(whole, text, value):
    assert whole("time", text) == value


def test_pm_does_not_hide_that_a_time_rests_on_a_homophone(message):
    costs = {time: cost for _, _, time, cost in message("for ten pm").readings("time")}
    assert costs["22:00"] == 0
    assert costs["16:10"] >= HOMOPHONE_COST


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("today", "2030-01-02"),
        ("day after tomorrow", "2030-01-04"),
        ("wednesday", "2030-01-02"),
        ("next wednesday", "2030-01-09"),
        ("last friday", "2029-12-28"),
        ("in two weeks", "2030-01-16"),
        ("a week ago", "2029-12-26"),
        ("third of march", "2030-03-03"),
        ("january first", "2031-01-01"),
        ("feb 29", "2032-02-29"),
        ("march twenty first twenty thirty one", "2031-03-21"),
        *((text, None) for text in ("2030-02-30", "april 31", "01/02/2030", "in 9999999 weeks")),
    ],
)
def test_dates_from_a_wednesday(whole, text, value):
    assert whole("date", text) == value


def test_no_date_lies_past_the_calendar_s_end(message):
    assert message("tomorrow march 3", now=datetime.max).readings("date") == []


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("90 seconds", 90),
        ("half an hour", 1800),
        ("an hour and a half", 5400),
        ("two and a half hours", 9000),
        ("1 hour, 5 minutes and 2 seconds", 3902),
        ("1.1 hours", 3960),
        ("-5 minutes", None),
        ("ten minutes two hours", None),
    ],
)
def test_durations(whole, text, seconds):
    assert whole("duration", text) == seconds


@quick
@given(st.times())
def test_any_time_is_read_on_both_clocks(whole, time):
    twelve_hour = f"{time.hour % 12 or 12}:{time:%M} {'pm' if time.hour >= 12 else 'am'}"
    for text in (twelve_hour, f"{time:%H%M}", f"{time:%H:%M}"):
        assert whole("time", text) == f"{time:%H:%M}"


@quick
@given(st.dates(min_value=date(1000, 1, 1)))
def test_any_date_is_read(whole, day):
    for text in (str(day), f"{day:%B} {day.day}, {day.year}", f"{day.day} {day:%b} {day.year}"):
        assert whole("date", text) == str(day)
