"""Any traffic at all, sensible or not, leaves the log and the picture in agreement."""

import random
import re

import pytest

MILE = {"value": 1, "unit": "mile"}
LOCATIONS = [{"place": "harbor"}, {"bearing": 10}, {"range": MILE}, {"clock": 3, "range": MILE}]
VALUES = {
    "from": ["base", "heron 21", "sentry 3"],
    "to": ["base", "heron 21"],
    "type": ["van", "drone"],
    "track": [1, 2, 3],
    "location": [*LOCATIONS, {"bearing": 410}, {"grid": "1"}, {"compass": "east", "place": "reef"}],
    "bearing": [20, 420],
    "course": [90, 900],
    "heading": [180, 999],
    "altitude": [500],
    "count": [2],
    "place": ["bridge"],
    "step": ["rig", "in_cabin", "abort"],
    "text": ["no name"],
    "action": [
        {"intent": "hover"},
        {"intent": "climb"},
        {"intent": "proceed"},
        {"intent": "hoist"},
    ],
}
SLOTS = {
    "call": "from to",
    "report_contact": "type location course",
    "update_contact": "track location count",
    "correction": "location heading altitude count",
    "inform": "location bearing track course",
    "survivor_in_sight": "location count",
    "turn": "heading",
    "climb": "altitude",
    "proceed": "location",
    "arrive": "place",
    "hoist": "step",
    "remark": "text",
    **dict.fromkeys(["lost_contact", "drop_track", "query_contact"], "track"),
    **dict.fromkeys(["ready", "request", "unable", "prohibit"], "action"),
    **dict.fromkeys(["affirm", "negative", "disregard", "say_again", "wilco", "roger"], ""),
    **dict.fromkeys(["hover", "on_station", "list_contacts", "fuel_state", "move"], ""),
}


def random_clause(chance):
    intent = chance.choice([*SLOTS, "report_contact", "correction", "inform"])
    said = [slot for slot in SLOTS[intent].split() if chance.random() < 0.7]
    form = {"intent": intent, **{slot: chance.choice(VALUES[slot]) for slot in said}}
    faults = [
        {"kind": "not_understood"},
        {"kind": "not_understood", "form": form, "confidence": 0.4},
        {"kind": "bad_value", "form": form, "slot": chance.choice(list(VALUES))},
        {"kind": "missing_slot", "form": form, "slot": chance.choice(list(VALUES))},
    ]
    return chance.choice(faults) if chance.random() < 0.2 else form


@pytest.mark.parametrize("seed", range(4))
def test_every_transmission_is_answered_and_the_log_rebuilds_the_picture(seed, radio_on, database):
    chance = random.Random(seed)
    radio = radio_on(database)
    for _ in range(250):
        reply = radio.send(*(random_clause(chance) for _ in range(chance.choice([1, 1, 2, 3]))))
        assert not re.fullmatch(r"([\w ]+, Base\. |Base\. )?Over\.", reply)
    situation = radio.watch.situation(with_dropped=True)
    assert situation.tracks
    assert radio_on(database).watch.situation(with_dropped=True) == situation
