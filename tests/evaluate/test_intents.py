from proword.evaluate import Case, Outcome, confusions, score_intents
from proword.forms import Result

RING, RING_TWICE = {"intent": "ring"}, {"intent": "ring", "times": 2}
KNOCK, WAVE = {"intent": "knock"}, {"intent": "wave"}


def outcome(expected, given):
    return Outcome(Case("", expected), Result("", given), 0.001)


OUTCOMES = [
    outcome([RING, KNOCK], [KNOCK, RING]),
    outcome([KNOCK, RING], [RING_TWICE, WAVE]),
    outcome([RING, RING], [RING]),
    outcome([RING], []),
    outcome([], [KNOCK]),
    outcome([], []),
]


def test_each_intent_is_scored_on_whole_forms_and_the_weakest_is_first():
    assert [tuple(each.to_dict().values()) for each in score_intents(OUTCOMES)] == [
        ("wave", 0, 1, 0, 0.0, None, 0.0),
        ("ring", 5, 3, 2, 2 / 3, 0.4, 0.5),
        ("knock", 2, 2, 1, 0.5, 0.5, 0.5),
    ]


def test_forms_of_one_intent_are_paired_before_the_rest():
    assert [(each.forms, each.description) for each in confusions(OUTCOMES)] == [
        (2, "ring missed"),
        (1, "ring with wrong slots"),
        (1, "knock taken for wave"),
        (1, "knock not asked for"),
    ]
