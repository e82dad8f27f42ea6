"""The helper for action authors, on the trackers that a running bot keeps."""

import pytest
from rasa_sdk import Tracker

from proword.errors import InputError
from proword.rasa import sdk


def tracker_after(hotel, *texts):
    chat = hotel.conversation()
    for text in texts:
        chat.say(text)
    return Tracker.from_dict(chat.tracker())


def test_an_action_sees_its_clause_the_message_and_the_queue(hotel):
    tracker = tracker_after(hotel, "weather in Paris and book a table for two and weather in Rome")
    clauses = sdk.message_clauses(tracker)
    assert [clause.intent for clause in clauses] == ["weather", "book_table", "weather"]
    assert len({clause.id for clause in clauses}) == 3
    assert sdk.current_clause(tracker) == sdk.form_clause(tracker) == clauses[1]
    assert sdk.waiting_clauses(tracker) == clauses[2:]
    assert (clauses[2].text, clauses[2].is_accepted) == ("weather in Rome", True)


def test_the_forms_clause_outlasts_its_answers(hotel):
    tracker = tracker_after(hotel, "book a table for two", "Friday")
    assert sdk.current_clause(tracker).form == {"intent": "inform", "day": "Friday"}
    assert sdk.form_clause(tracker).form == {"intent": "book_table", "guests": 2}


def test_a_button_is_a_clause_whose_values_are_read_by_type(hotel):
    tracker = tracker_after(hotel, '/weather{"city": "Oslo", "order": {"count": 2}}')
    clause = sdk.current_clause(tracker)
    assert (clause.get("city", str), clause.get("room.size", int)) == ("Oslo", None)
    assert repr(clause.get("order.count", float)) == "2.0"
    with pytest.raises(InputError, match="'city' holds 'Oslo', which is not of type int"):
        clause.get("city", int)
    assert (sdk.form_clause(tracker), sdk.waiting_clauses(tracker)) == (None, [])
