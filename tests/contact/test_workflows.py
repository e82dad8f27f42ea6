"""The workflows from forms, for the cases that no wording would reach for sure."""

import pytest

from actions.contact import phraseology
from actions.contact.slots import ACTIONS

THREE_MILES = {"value": 3, "unit": "mile"}
TRUCK = {
    "intent": "report_contact",
    "type": "truck",
    "location": {"bearing": 45, "range": THREE_MILES},
}
BOAT = {"intent": "report_contact", "type": "vessel", "location": {"place": "harbor"}}
AHEAD = {**BOAT, "location": {"clock": 12, "range": THREE_MILES}}
HOSTILE = {"intent": "update_contact", "affiliation": "hostile"}
DESCEND = {"intent": "descend", "altitude": 500}
BAD_BEARING = {
    "kind": "bad_value",
    "slot": "bearing",
    "form": {**TRUCK, "location": {"range": THREE_MILES}},
}
GARBLE = {"kind": "not_understood"}


def correction(**values):
    return {"intent": "correction", **values}


def answer(**values):
    return {"intent": "inform", **values}


@pytest.mark.parametrize(
    "doubtful",
    [
        lambda radio: radio.send(TRUCK, confidence=0.55),
        lambda radio: radio.send({**GARBLE, "form": TRUCK, "confidence": 0.4}),
    ],
)
def test_a_doubtful_report_is_stored_only_once_confirmed(radio, doubtful):
    assert doubtful(radio) == (
        "Heron two one, Base. "
        "Confirm contact, truck, bearing zero four five, range three miles? Over."
    )
    assert radio.tracks() == {}
    assert "Roger. Track one, truck" in radio.send("affirm")
    assert "Nothing awaits confirmation" in radio.send("affirm")
    assert list(radio.tracks()) == [1]


@pytest.mark.parametrize("instead", ["negative", "on_station"])
def test_an_unconfirmed_report_is_said_to_be_not_logged(radio, instead):
    radio.send(TRUCK, confidence=0.55)
    assert "Not logged: contact, truck" in radio.send(instead)
    radio.send("affirm")
    assert radio.tracks() == {}


def test_a_corrected_doubtful_report_is_confirmed_again(radio):
    radio.send(DESCEND, confidence=0.55)
    assert "Confirm descending to six hundred feet?" in radio.send(
        "negative", correction(altitude=600)
    )
    radio.send("affirm")
    assert radio.crew("heron 21")["altitude"] == 600


def test_a_doubtful_report_said_afresh_keeps_nothing_of_the_doubtful_one(radio):
    radio.send({**TRUCK, "affiliation": "hostile"}, confidence=0.55)
    assert radio.send(TRUCK).endswith(
        "Roger. Track one, truck, bearing zero four five, range three miles. Over."
    )


def test_an_abort_waits_for_no_confirmation(radio):
    radio.send({"intent": "hoist", "step": "abort"}, confidence=0.51)
    assert radio.crew("heron 21")["hoist"] == "abort"


def test_a_doubtful_disregard_retracts_nothing_until_repeated(radio):
    radio.send(TRUCK)
    assert "Say again" in radio.send("disregard", confidence=0.55)
    assert list(radio.tracks()) == [1]
    radio.send("disregard")
    assert radio.tracks() == {}


def test_a_doubtful_unable_gives_no_question_up(radio):
    radio.send(BAD_BEARING)
    reply = radio.send({**GARBLE, "form": {"intent": "unable"}, "confidence": 0.4})
    assert ("Not logged" in reply, radio.asks) == (False, "bearing")


@pytest.mark.parametrize(
    "form", [{"intent": "list_contacts"}, {"intent": "hold"}, {"intent": "hoist", "step": "abort"}]
)
def test_a_declined_query_or_stop_is_asked_for_again(radio, form):
    declined = {**GARBLE, "form": form, "confidence": 0.4}
    assert radio.send(declined) == "Heron two one, Base. Say again. Over."


@pytest.mark.parametrize("location", [{"place": "harbor"}, {"bearing": 90, "range": THREE_MILES}])
def test_a_bare_location_never_replaces_what_was_reported(radio, location):
    radio.send({**TRUCK, "location": {"bearing": 45}})
    assert "Say again" in radio.send(answer(location=location))
    assert radio.tracks()[1]["location"] == {"bearing": 45}


def test_a_bare_range_is_not_shared_out_between_two_reports(radio):
    radio.send({**TRUCK, "location": {"bearing": 45}}, AHEAD)
    before = radio.tracks()
    assert "Say again" in radio.send(answer(location={"range": {"value": 1, "unit": "mile"}}))
    assert radio.tracks() == before


def test_a_doubtful_callsign_holds_back_the_whole_message(radio):
    call = {**GARBLE, "form": {"intent": "call", "from": "heron 22"}, "confidence": 0.4}
    assert "Say again your callsign" in radio.send(call, TRUCK)
    assert radio.tracks() == {}


def test_two_impossible_values_are_each_asked_for_and_make_one_track(radio):
    radio.send(BAD_BEARING, {**BAD_BEARING, "slot": "course"})
    assert radio.asks == "bearing"
    radio.send(answer(bearing=40))
    assert (radio.asks, radio.tracks()) == ("course", {})
    radio.send(answer(course=50))
    (track,) = radio.tracks().values()
    assert (track["location"], track["course"]) == ({"bearing": 40, "range": THREE_MILES}, 50)


def test_a_report_that_waits_is_measured_from_where_it_was_made(radio, radio_on, database):
    radio_on(database, "heron 21").send(TRUCK)
    radio.send(BAD_BEARING)
    radio.send({"intent": "arrive", "place": "airfield"})
    radio.send(answer(bearing=45))
    assert radio.tracks()[2]["position"] == radio.tracks()[1]["position"]


def test_it_means_the_report_that_waits(radio):
    radio.send(BOAT)
    radio.send(BAD_BEARING)
    radio.send(HOSTILE)
    radio.send(answer(bearing=40))
    assert [track.get("affiliation") for track in radio.tracks().values()] == [None, "hostile"]


def test_a_question_that_is_ignored_lapses_aloud(radio):
    radio.send(BAD_BEARING)
    replies = [radio.send("hover") for _ in range(3)]
    assert ["Say again bearing" in reply for reply in replies] == [True, True, False]
    assert "Not logged: contact, truck" in replies[-1]


def test_a_turn_that_was_not_understood_leaves_no_old_heading_in_use(radio):
    turn = {"kind": "bad_value", "slot": "heading", "form": {"intent": "turn"}}
    assert "your heading is unknown" in radio.send(turn, AHEAD)


@pytest.mark.parametrize("change", [{"intent": "turn", "side": "left"}, "orbit"])
def test_a_turn_with_no_heading_makes_the_heading_unknown(radio, change):
    assert "your heading is unknown" in radio.send(change, AHEAD)


def test_a_crew_under_way_is_no_origin_until_it_is_on_station(radio):
    radio.send({"intent": "proceed", "location": {"place": "search area"}})
    assert "your position is unknown" in radio.send(TRUCK)
    assert "unresolved" not in radio.send("on_station", TRUCK)
    assert radio.crew("heron 21")["position"] == {"latitude": 32.6, "longitude": -117.36}


def test_a_corrected_heading_moves_the_contacts_that_were_measured_from_it(radio):
    radio.send({"intent": "turn", "heading": 90}, AHEAD)
    assert radio.tracks()[1]["position"]["longitude"] > -117.3
    radio.send(correction(heading=270))
    assert radio.tracks()[1]["position"]["longitude"] < -117.36
    assert "course" not in radio.tracks()[1]


def test_a_correction_does_not_overwrite_what_another_crew_has_seen_since(
    radio, radio_on, database
):
    radio.send(TRUCK)
    radio_on(database, "heron 22").send({**HOSTILE, "track": 1, "location": {"place": "bridge"}})
    radio.send(correction(type="van", location={"bearing": 130}))
    track = radio.tracks()[1]
    assert (track["type"], track["affiliation"]) == ("van", "hostile")
    assert track["location"] == {"place": "bridge"}


def test_disregard_takes_back_a_correction_and_not_its_report(radio):
    radio.send(TRUCK)
    before = radio.tracks()
    radio.send(correction(location={"bearing": 130}))
    radio.send("disregard")
    assert radio.tracks() == before


@pytest.mark.parametrize("between", [GARBLE, "list_contacts", BAD_BEARING])
def test_disregard_reaches_only_the_last_transmission(radio, between):
    radio.send(BOAT)
    radio.send(between)
    radio.send("disregard")
    assert "Nothing to disregard" in radio.send("disregard")
    assert (list(radio.tracks()), radio.asks) == ([1], None)


def test_disregard_leaves_other_stations_in_the_conversation_alone(radio):
    radio.send(TRUCK)
    radio.send({"intent": "call", "from": "heron 22"}, BOAT)
    radio.send({"intent": "call", "from": "heron 21"}, "disregard")
    assert list(radio.tracks()) == [2]


def test_a_correction_that_fits_nothing_changes_nothing_and_can_be_tried_again(radio):
    radio.send(TRUCK)
    assert "no altitude to correct" in radio.send(correction(altitude=500))
    radio.send(correction(count=3))
    assert radio.tracks()[1]["count"] == 3


def test_a_report_said_again_after_correction_is_the_same_track(radio):
    radio.send(TRUCK, BOAT)
    radio.send("correction", {**TRUCK, "location": {"bearing": 130}})
    assert [track["location"] for track in radio.tracks().values()] == [
        {"bearing": 130, "range": THREE_MILES},
        {"place": "harbor"},
    ]


def test_a_bare_track_number_regains_nothing(radio):
    radio.send(BOAT, "lost_contact")
    assert "Say again" in radio.send({"intent": "update_contact", "track": 1})
    assert radio.tracks()[1]["status"] == "lost"


def test_its_hostile_with_no_track_asks_which(radio, radio_on, database):
    radio_on(database, "heron 22").send(BOAT)
    assert "Say track number" in radio.send(HOSTILE)
    radio.send(answer(track=1))
    assert radio.tracks()[1]["affiliation"] == "hostile"


def test_its_hostile_follows_a_callsign_to_another_conversation(radio, radio_on, database):
    radio.send(TRUCK, BOAT)
    radio_on(database, "heron 21").send(HOSTILE)
    assert [track.get("affiliation") for track in radio.tracks().values()] == [None, "hostile"]


@pytest.mark.parametrize("wrapper", ["ready", "request", "unable", "prohibit"])
@pytest.mark.parametrize("intent", ACTIONS)
def test_a_nested_action_is_never_carried_out(radio, wrapper, intent):
    values = {
        "climb": {"altitude": 900},
        "turn": {"heading": 10},
        "proceed": {"location": {"place": "bridge"}},
        "hoist": {"step": "lower_basket"},
        "drop_track": {"track": 1},
    }
    action = {"intent": intent, **values.get(intent, {})}
    radio.send(TRUCK)
    tracks, crew = radio.tracks(), radio.crew("heron 21")
    assert phraseology.action(action) in radio.send({"intent": wrapper, "action": action})
    radio.send("affirm", "wilco")
    news = [value for name, value in radio.crew("heron 21").items() if value and name not in crew]
    assert news == [[action]]
    assert crew.items() <= radio.crew("heron 21").items()
    assert radio.tracks() == tracks


@pytest.mark.parametrize(("said", "day"), [("1200", 15), ("0615", 15), ("1201", 14)])
def test_a_time_is_its_latest_past_occurrence(radio, said, day):
    radio.send({**TRUCK, "time": said})
    assert radio.tracks()[1]["observed"] == f"2030-06-{day}T{said[:2]}:{said[2:]}:00+00:00"


def test_stopping_and_moving_replace_each_other(radio):
    radio.send({**BOAT, "course": 90, "speed": 12})
    assert "harbor, stationary." in radio.send(
        {"intent": "update_contact", "activity": "stationary"}
    )
    assert "harbor, speed five knots." in radio.send({"intent": "update_contact", "speed": 5})


@pytest.mark.parametrize(
    "values",
    [
        {"location": {"bearing": 410}},
        {"location": {"grid": "99ZZZ1234"}},
        {"location": {"latitude": 95, "longitude": 10}},
        {"location": {"latitude": 10}},
        {"location": {"bearing": 10, "range": {"value": 3, "unit": ["league"]}}},
        {"location": "over there"},
        {"time": "2561"},
        {"count": True},
        {"speed": float("nan")},
        {"type": {"nested": 1}},
    ],
)
def test_an_impossible_value_is_never_stored(radio, values):
    assert "Say again" in radio.send({**BOAT, **values})
    assert radio.tracks() == {}


@pytest.mark.parametrize(
    ("form", "words"),
    [
        ({"intent": "climb", "altitude": 12500}, "climbing to one two thousand five hundred feet"),
        ({"intent": "turn", "heading": 300}, "turning heading three zero zero"),
        ({"intent": "fuel_state", "minutes": 90}, "fuel niner zero minutes"),
        (
            {**BOAT, "location": {"clock": 11, "range": {"value": 0.5, "unit": "mile"}}},
            "contact, vessel, eleven o'clock, zero decimal five miles",
        ),
        (
            {**BOAT, "type": "aircraft", "count": 2, "location": {"grid": "11SMS1234"}},
            "contact, two aircraft, grid one one sierra mike sierra one two three four",
        ),
        (
            {**BOAT, "location": {"latitude": -3.5, "longitude": 20}},
            "contact, vessel, three decimal five south two zero east",
        ),
    ],
)
def test_figures_are_read_as_on_the_radio(form, words):
    assert phraseology.read_back(form) == words
