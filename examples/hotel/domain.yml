version: "3.1"

# The grammar's intents and entities are added by the importer.

slots:
  room:
    type: any
    mappings: [{type: from_entity, entity: room}]
  state:
    type: any
    mappings: [{type: from_entity, entity: state}]
  city:
    type: any
    mappings: [{type: from_entity, entity: city}]
  service:
    type: any
    mappings: [{type: from_entity, entity: service}]
  guests:
    type: any
    mappings: [{type: from_entity, entity: guests}]
  booking_day:
    type: any
    mappings: [{type: from_entity, entity: day}]
  name:
    type: any
    mappings:
      - type: from_text
        conditions: [{active_loop: table_form, requested_slot: name}]
  place:
    type: any
    mappings: [{type: from_entity, entity: place}]
  nearby_places:
    type: any
    initial_value: [the opera, the museum]
    mappings: [{type: custom}]

forms:
  table_form:
    required_slots: [guests, booking_day, name]
  taxi_form:
    required_slots: [place]

responses:
  utter_lights: [{text: "The {room} lights are {state}."}]
  utter_weather: [{text: "It is sunny in {city}."}]
  utter_calling: [{text: "Calling the {service}."}]
  utter_ask_guests: [{text: "For how many?"}]
  utter_ask_booking_day: [{text: "On which day?"}]
  utter_ask_name: [{text: "In what name?"}]
  utter_ask_place: [{text: "Where to?"}]
  utter_offer_move: [{text: "Would you like another room?"}]
  utter_moved: [{text: "A new key is at the desk."}]
  utter_default: [{text: "I cannot help with that."}]

actions:
  - action_book_table
  - action_order_taxi
  - action_room_service
  - action_cancel
  - action_not_understood

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
