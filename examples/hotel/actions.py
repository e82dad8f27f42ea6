"""The hotel's custom actions. Some read slots, as usual, and some read the clause itself."""

from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import ActiveLoop, SlotSet
from rasa_sdk.executor import CollectingDispatcher

from proword.rasa.sdk import current_clause, drop_waiting_clauses

Events = list[dict[str, Any]]

BOOKING = ("guests", "booking_day", "name")


class BookTable(Action):
    def name(self) -> str:
        return "action_book_table"

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> Events:
        guests, day, name = map(tracker.get_slot, BOOKING)
        dispatcher.utter_message(f"A table for {guests} on {day} is booked for {name}.")
        return [SlotSet(slot, None) for slot in BOOKING]


class OrderTaxi(Action):
    def name(self) -> str:
        return "action_order_taxi"

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> Events:
        dispatcher.utter_message(f"Taxi ordered: {tracker.get_slot('place')}.")
        return [SlotSet("place", None)]


class RoomService(Action):
    def name(self) -> str:
        return "action_room_service"

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> Events:
        orders = current_clause(tracker).get("order", list) or []
        items = ", ".join(f"{order['count']} x {order['item']}" for order in orders)
        dispatcher.utter_message(f"On its way: {items}.")
        return []


class Cancel(Action):
    def name(self) -> str:
        return "action_cancel"

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> Events:
        dispatcher.utter_message("Cancelled.")
        events = [ActiveLoop(None), *(SlotSet(slot, None) for slot in (*BOOKING, "requested_slot"))]
        if current_clause(tracker).intent == "cancel_everything":
            events.append(drop_waiting_clauses())
        return events


class NotUnderstood(Action):
    def name(self) -> str:
        return "action_not_understood"

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> Events:
        dispatcher.utter_message(f'I did not act on "{current_clause(tracker).text}".')
        return []
