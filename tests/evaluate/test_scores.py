import pytest

from proword import InputError, Match, Problem, Result
from proword.evaluate import Case, Outcome, differences, run_cases, score

GO, STOP = {"intent": "go"}, {"intent": "stop"}


def outcome(expected, given, any_order=False, seconds=0):
    return Outcome(Case("", expected, any_order), Result("", given), seconds)


def test_each_kind_of_outcome_is_counted_where_it_belongs():
    scores = score(
        [
            outcome([GO, STOP], [STOP, GO], any_order=True),
            outcome([GO, STOP], [STOP, GO]),
            outcome([GO], [GO, GO]),
            outcome([GO], [STOP]),
            outcome([GO], []),
            outcome([], []),
            outcome([], [GO]),
        ]
    )
    assert (scores.exact, scores.partial) == (2, 4)
    assert (scores.in_scope, scores.rejected, scores.wrong) == (5, 1, 2)
    assert (scores.out_of_scope, scores.false_accepts) == (2, 1)


def test_latency_percentiles():
    scores = score([outcome([], [], seconds=n / 1000) for n in range(200, 0, -1)])
    assert (scores.median_ms, scores.p99_ms) == pytest.approx((100.5, 198))


def test_calibration_counts_accepted_and_declined_forms():
    declined = Problem("not_understood", 0, 0, form=STOP, confidence=0.3)
    result = Result("", [GO, GO], [Match("", 0.9, 0, 0), Match("", 1.0, 0, 0)], [declined])
    scores = score([Outcome(Case("", [GO, STOP]), result, 0)])
    assert scores.calibration_error == pytest.approx((abs(1.9 - 1) + abs(0.3 - 1)) / 3)


def test_refused_input_is_a_failure_even_where_no_form_was_expected():
    def refuse(text):
        raise InputError("Too long.")

    [refused] = run_cases(refuse, [Case("", [])])
    assert (score([refused]).exact, score([refused]).errors) == (0, 1)
    assert differences(refused) == ["error: Too long."]


@pytest.mark.parametrize(
    ("expected", "given", "lines"),
    [
        ([GO, STOP], [STOP], ['- {"intent": "go"}']),
        ([GO], [STOP], ['- {"intent": "go"}', '+ {"intent": "stop"}']),
        ([GO | {"to": {"x": 1, "y": 2}}], [GO | {"to": {"x": 1}}], ["- go.to.y: 2"]),
        ([GO | {"by": [1, 2]}], [GO | {"by": [3, 1]}], ["- go.by: 2", "+ go.by: 3"]),
        ([GO | {"by": [1]}], [GO | {"by": 1}], ["- go.by: [1]", "+ go.by: 1"]),
        ([GO | {"by": 1}], [GO | {"by": True}], ["- go.by: 1", "+ go.by: true"]),
    ],
)
def test_differences_point_at_the_slot(expected, given, lines):
    assert differences(outcome(expected, given)) == lines


def test_a_wrong_order_is_named():
    assert differences(outcome([GO, STOP], [STOP, GO]))[0].startswith("- order: ")
