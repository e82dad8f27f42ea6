"""Conversations with real Rasa and a real action server, over the REST channel."""

import re
from pathlib import Path

import pytest
import yaml
from geographiclib.geodesic import Geodesic

from actions.contact.worker import HANDLERS
from proword.grammar import load_grammar

PROJECT = Path(__file__).parents[2]
ALPHA, BRIDGE, HARBOR = (32.72, -117.33), (32.689, -117.153), (32.716, -117.176)
HERON = "base this is heron two one"
TRUCKS = "contact two red trucks bearing zero four five range three miles"
TANKER = "contact tanker at the harbor"


def bearing_and_miles(start, position):
    line = Geodesic.WGS84.Inverse(*start, position["latitude"], position["longitude"])
    return round(line["azi1"] % 360, 1), round(line["s12"] / 1852, 3)


def test_every_intent_of_the_grammar_reaches_a_handler():
    intents = {frame.name for frame in load_grammar(PROJECT / "grammars/contact_reports").intents}
    (rule,) = yaml.safe_load((PROJECT / "data/rules.yml").read_text(encoding="utf-8"))["rules"]
    assert {step["intent"] for step in rule["steps"][0]["or"]} == {
        *intents,
        "inform",
        "nlu_fallback",
    }
    procedure = {"call", "roger", "affirm", "negative", "say_again", "radio_check", "disregard"}
    assert intents == {*HANDLERS, *procedure, "correction"}


def test_two_intents_get_one_reply(net):
    say = net.station()
    assert say("arriving at home base and ready to descend") == (
        "Roger. Arriving at home base. Ready to descend. Over."
    )
    assert say("descending to five hundred feet") == "Roger. Descending to five hundred feet. Over."
    crew = net.crew(f"unidentified ({say.conversation.sender})")
    assert (crew["place"], crew["altitude"], crew["ready"]) == ("home base", 500, [])


def test_the_manuals_conversation(net):
    manual = (PROJECT / "docs/contact-reports.md").read_text(encoding="utf-8")
    said, replies = zip(*re.findall(r"^> (.+)\n(.+)", manual, re.MULTILINE), strict=True)
    assert tuple(map(net.station(), said)) == replies


def test_a_track_from_report_to_drop(net):
    say = net.station()
    assert say(f"{HERON} {TRUCKS} over") == (
        "Heron two one, Base. Roger. "
        "Track one, two red trucks, bearing zero four five, range three miles. Over."
    )
    assert bearing_and_miles(ALPHA, net.tracks()[1]["position"]) == (45, 3)
    assert "three miles, stationary." in say("track one now stationary")
    assert "Track one lost." in say("lost contact on track one")
    assert "Track one lost, two red trucks" in say("say status of track one")
    assert "Track one regained" in say("track one now at the bridge")
    assert "Track one dropped." in say("drop track one")
    assert "Negative, track one was dropped." in say("track one now hostile")
    assert "No contacts held." in say("say all contacts")


def test_a_form_asks_for_a_missing_location(net):
    say = net.station()
    assert say(f"{HERON} contact speedboat").endswith("Say location of track one. Over.")
    assert say.conversation.tracker()["active_loop"]["name"] == "report_form"
    assert "Track one, speedboat, two miles north of bridge." in say(
        "two miles north of the bridge"
    )
    assert bearing_and_miles(BRIDGE, net.tracks()[1]["position"])[1] == 2
    assert not say.conversation.tracker()["active_loop"]


def test_other_traffic_goes_on_while_the_form_asks(net):
    say = net.station()
    say(f"{HERON} contact submarine")
    assert say("fuel forty minutes").endswith(
        "Fuel four zero minutes. Say location of track one. Over."
    )
    say("bearing one eight zero range two miles")
    assert bearing_and_miles(ALPHA, net.tracks()[1]["position"]) == (180, 2)


def test_two_reports_without_locations_are_asked_in_turn(net):
    say = net.station()
    assert "Say location of track one." in say(f"{HERON} contact a van and contact a drone")
    assert "Say location of track two." in say("at the bridge")
    assert "Track two stays without a location." in say("negative")
    assert [track.get("location") for track in net.tracks().values()] == [{"place": "bridge"}, None]


def test_the_next_message_may_complete_a_location(net):
    say = net.station()
    assert "unresolved, no range" in say(f"{HERON} contact warship bearing zero niner zero")
    assert "warship, bearing zero niner zero, range five miles." in say("range five miles")
    assert bearing_and_miles(ALPHA, net.tracks()[1]["position"]) == (90, 5)
    assert "unresolved, no location" in say("survivor in sight")
    say("three o'clock one mile")
    (sighting,) = net.crew("heron 21")["sightings"]
    assert bearing_and_miles(ALPHA, sighting["position"]) == (315, 1)


def test_a_report_given_again_with_its_location_is_one_track(net):
    say = net.station()
    say("contact tanker")
    assert "Track one, tanker, at harbor." in say(TANKER)
    assert list(net.tracks()) == [1]


@pytest.mark.parametrize(
    "answer",
    [
        "zero four zero",
        "bearing zero four zero",
        "correction bearing zero four zero",
        "contact truck bearing zero four zero range three miles",
    ],
)
def test_an_impossible_bearing_is_asked_again(net, answer):
    say = net.station()
    assert say(f"{HERON} contact truck bearing four one zero range three miles") == (
        "Heron two one, Base. "
        "Contact, truck, range three miles: impossible bearing. Say again bearing. Over."
    )
    assert "Say again bearing." in say("four two zero")
    assert net.tracks() == {}
    assert say(answer).endswith(
        "Track one, truck, bearing zero four zero, range three miles. Over."
    )
    assert bearing_and_miles(ALPHA, net.tracks()[1]["position"]) == (40, 3)


def test_an_impossible_heading_holds_back_only_its_own_clause(net):
    say = net.station()
    reply = say(f"{HERON} turning left heading four hundred and fuel fifty minutes")
    assert "Roger" not in reply and "Fuel five zero minutes." in reply
    assert net.crew("heron 21")["heading"] == 225
    assert "Roger. Turning left heading zero four zero." in say("zero four zero")


def test_a_half_understood_transmission_is_not_acknowledged_as_whole(net):
    say = net.station()
    assert say(f"{TANKER}, fuel forty minutes, xylophone") == (
        'Track one, tanker, at harbor. Fuel four zero minutes. Say again "xylophone". Over.'
    )
    assert say("play some jazz") == "Say again. Over."


def test_low_confidence_is_confirmed_before_anything_is_stored(net, database, tmp_path):
    mission = (PROJECT / "mission.yml").read_text(encoding="utf-8")
    (tmp_path / "strict.yml").write_text(f"{mission}confirm_below: 1\n")
    net.use(database, tmp_path / "strict.yml")
    say = net.station()
    assert say("uh we got a lorry near the bridge") == "Confirm contact, truck, at bridge? Over."
    assert net.tracks() == {}
    assert say("affirm") == "Roger. Track one, truck, at bridge. Over."


def test_a_correction_amends_the_last_transmission(net):
    say = net.station()
    say(f"{HERON} descending to two thousand feet {TRUCKS}")
    assert say("correction bearing one three zero") == (
        "Heron two one, Base. Roger. Correction. "
        "Track one, two red trucks, bearing one three zero, range three miles. Over."
    )
    say("correction altitude three thousand feet")
    assert bearing_and_miles(ALPHA, net.tracks()[1]["position"]) == (130, 3)
    assert (list(net.tracks()), net.crew("heron 21")["altitude"]) == ([1], 3000)


def test_a_whole_call_after_correction_replaces_the_last_one(net):
    say = net.station()
    say(f"{TANKER} contact van at the bridge")
    say("drop track one")
    assert say("correction drop track two") == "Roger. Correction. Track two dropped. Over."
    assert list(net.tracks()) == [1]


def test_an_impossible_correction_is_asked_again_and_then_applied(net):
    say = net.station()
    say(f"{HERON} {TRUCKS}")
    assert "Say again bearing." in say("correction bearing four one zero")
    assert bearing_and_miles(ALPHA, net.tracks()[1]["position"]) == (45, 3)
    assert say("one four zero").endswith("bearing one four zero, range three miles. Over.")
    assert bearing_and_miles(ALPHA, net.tracks()[1]["position"]) == (140, 3)


def test_an_answer_that_sounds_like_a_call_is_still_an_answer(net):
    say = net.station()
    say(f"{HERON} {TANKER} course five zero zero")
    assert "course zero four zero" in say("heading zero four zero")
    assert net.crew("heron 21")["heading"] == 225
    assert "Say track number." in say("drop track")
    assert "Track one dropped." in say("track one")


def test_a_long_watch_keeps_its_memory_and_a_short_tracker(net):
    say = net.station()
    say(f"{HERON} {TRUCKS}")
    for _ in range(30):
        assert say("radio check") == "Heron two one, Base. Loud and clear. Over."
    assert "Track one, three red trucks" in say("correction three trucks")
    kinds = [event["event"] for event in say.conversation.tracker()["events"]]
    assert kinds[::-1].index("session_started") < 110


def test_disregard_retracts_the_last_transmission_and_its_number_stays_used(net):
    say = net.station()
    say(f"{HERON} climbing to angels five")
    say(f"descending to five hundred feet {TRUCKS}")
    assert "Your last is disregarded, track one withdrawn." in say("disregard")
    assert (net.tracks(), net.crew("heron 21")["altitude"]) == ({}, 5000)
    assert "Track two, tanker" in say(TANKER)


def test_disregard_inside_a_message_spares_the_one_before(net):
    say = net.station()
    say(TANKER)
    assert "earlier ones stand" in say("contact submarine bearing two zero zero uh disregard")
    assert [track["type"] for track in net.tracks().values()] == ["tanker"]


@pytest.mark.parametrize("words", ["no, disregard that", f"{HERON} negative disregard my last"])
def test_a_word_before_disregard_does_not_spare_the_last_transmission(net, words):
    say = net.station()
    say(f"{HERON} {TANKER}")
    assert "track one withdrawn" in say(words)
    assert net.tracks() == {}


def test_say_again_repeats_and_stores_nothing_twice(net):
    say = net.station()
    assert say("say again") == "Nothing to say again. Over."
    reply = say(TANKER)
    assert say("say again") == say("say again") == f"I say again. {reply}"
    say("correction two tankers")
    assert [track["count"] for track in net.tracks().values()] == [2]


def test_each_speaker_leans_on_its_own_last_report(net):
    one, two = net.station(), net.station()
    one(f"{HERON} {TRUCKS}")
    two(f"base this is heron two two {TANKER}")
    assert "Track one, two red trucks, hostile" in one("it's hostile")
    assert "Track two lost." in two("lost contact")
    assert "Two contacts held. Track one, two red trucks, hostile. Track two, tanker, lost." in two(
        "say all contacts"
    )


def test_one_verb_acts_on_two_tracks_and_an_unknown_one_is_refused(net):
    say = net.station()
    say(f"{TANKER} contact van at the bridge contact drone at the airfield")
    assert (
        say("drop tracks one and three") == "Roger. Track one dropped. Track three dropped. Over."
    )
    assert say("drop track seven") == "Negative, no track seven is held. Over."
    assert list(net.tracks()) == [2]


def test_a_clock_position_follows_the_position_and_heading_just_given(net):
    say = net.station()
    say(f"{HERON} arriving at the harbor")
    say("turning right heading two seven zero contact sailboat two o'clock half a mile")
    assert bearing_and_miles(HARBOR, net.tracks()[1]["position"]) == (330, 0.5)


def test_without_an_origin_only_absolute_locations_resolve(net):
    say = net.station()
    assert "position unresolved, your position is unknown" in say(f"this is sentry three {TRUCKS}")
    say("contact cargo ship three two decimal seven one north one one seven decimal two three west")
    say("contact tank grid one one sierra mike sierra seven eight four five one nine one six")
    first, second, third = (track["position"] for track in net.tracks().values())
    assert (first, second) == (None, {"latitude": 32.71, "longitude": -117.23})
    assert bearing_and_miles((32.71, -117.23), third)[1] < 0.05


def test_a_sortie_keeps_the_crews_state(net):
    say = net.station()
    assert say(HERON) == "Heron two one, Base. Go ahead. Over."
    assert "Loud and clear." in say("radio check")
    say("departing checkpoint alpha climbing to angels three proceeding to the search area")
    assert net.crew("heron 21")["position"] is None
    say("on station fuel two hours starting a left orbit")
    crew = net.crew("heron 21")
    assert (crew["place"], crew["altitude"], crew["fuel_minutes"]) == ("search area", 3000, 120)
    assert "Bingo fuel. Off station. Returning to base." in say(
        "bingo fuel off station returning to base"
    )
    crew = net.crew("heron 21")
    assert (crew["on_station"], crew["destination"]["location"]) == (False, {"place": "home base"})
    assert "Nothing further." in say("roger")


def test_a_rescue_from_sighting_to_cabin(net):
    say = net.station()
    say("this is rescue six one arriving at the bridge turning heading zero niner zero")
    say("two survivors in sight three o'clock one mile")
    (sighting,) = net.crew("rescue 61")["sightings"]
    assert (sighting["count"], bearing_and_miles(BRIDGE, sighting["position"])) == (2, (180, 1))
    assert "Hovering. Rigging for hoist." in say("in the hover rig for hoist")
    assert "Moving forward one zero. Holding position." in say("forward ten hold position")
    for call in (
        "basket going down",
        "survivor in the basket",
        "basket coming up",
        "clear of the water",
    ):
        assert "sequence" not in say(call)
    assert "In the cabin, one survivor aboard." in say("survivor in the cabin")
    assert "out of sequence" in say("survivor in the basket")
    assert "Hoist aborted." in say("abort hoist")


def test_nested_actions_are_noted_and_not_carried_out(net):
    say = net.station()
    say(f"{HERON} descending to two thousand feet {TANKER}")
    reply = say("unable to climb to nine thousand feet request descent to five hundred feet")
    assert "Request to descend to five hundred feet, stand by." in reply
    assert "Do not drop track one. Ready to hover." in say("do not drop track one ready to hover")
    crew = net.crew("heron 21")
    assert (crew["altitude"], crew["maneuver"]["intent"], list(net.tracks())) == (
        2000,
        "descend",
        [1],
    )


def test_a_prohibited_action_must_be_confirmed(net):
    base, crew = net.station(), net.station()
    base("rescue six one this is base do not lower the basket")
    assert "You were told not to lower the basket. Confirm" in crew(
        "this is rescue six one basket going down"
    )
    assert "hoist" not in net.crew("rescue 61")
    crew("affirm")
    assert net.crew("rescue 61")["hoist"] == "lower_basket"


def test_an_order_takes_effect_when_its_crew_complies(net):
    base, crew = net.station(), net.station()
    base("heron two two this is base climb to angels four")
    assert "Heron two two, Base. Roger. Unable to climb" in crew("this is heron two two unable")
    base("turn left heading one eight zero")
    assert net.crew("heron 22")["heading"] == 270
    assert "Roger. Turning left heading one eight zero." in crew("wilco")
    assert (net.crew("heron 22")["heading"], net.crew("heron 22").get("altitude")) == (180, None)


def test_remarks_stay_with_their_track(net):
    say = net.station()
    say(f"{HERON} {TANKER} remarks hull is red and white")
    say("remarks visibility is dropping")
    assert "remarks, hull is red and white." in say("say status of track one")
    assert net.crew("heron 21")["remarks"] == ["visibility is dropping"]


def test_the_mission_file_teaches_the_parser_its_names(net, database, tmp_path):
    (tmp_path / "mission.yml").write_text(
        "callsign: kestrel\n"
        "places: {Seal Rock: {latitude: 50, longitude: -5}}\n"
        "callsigns: {Osprey 9: {at: seal rock}}\n"
    )
    net.use(database, tmp_path / "mission.yml")
    say = net.station()
    assert say(
        "kestrel this is osprey niner contact warship four miles east of seal rock"
    ).startswith("Osprey niner, Kestrel. Roger.")
    assert bearing_and_miles((50, -5), net.tracks()[1]["position"]) == (90, 4)
    assert "harbor is not in the mission" in say(TANKER)


def test_a_button_works_and_cannot_store_an_impossible_value(net):
    say = net.station()
    assert "Say again course." in say('/report_contact{"type": "van", "course": 410}')
    assert "Track one, van, course zero four zero." in say("zero four zero")
    assert "Track one dropped." in say('/drop_track{"track": 1}')


@pytest.mark.parametrize("text", ["", "🚁 \x00", "word " * 2000])
def test_odd_text_gets_say_again(servers, text):
    assert servers.station()(text) == "Say again. Over."
