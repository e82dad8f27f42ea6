version: "3.1"

# One intent a rule, as in any Rasa bot. None of them knows that a message can hold several.
rules:
  - rule: Lights
    steps:
      - intent: lights
      - action: utter_lights

  - rule: Weather
    steps:
      - intent: weather
      - action: utter_weather

  - rule: Call
    steps:
      - intent: call
      - action: utter_calling

  - rule: Room service
    steps:
      - intent: room_service
      - action: action_room_service

  - rule: Start a booking
    steps:
      - intent: book_table
      - action: table_form
      - active_loop: table_form

  - rule: Finish a booking
    condition:
      - active_loop: table_form
    steps:
      - action: table_form
      - active_loop: null
      - slot_was_set: [{requested_slot: null}]
      - action: action_book_table

  - rule: Start a taxi order
    steps:
      - intent: taxi
      - action: taxi_form
      - active_loop: taxi_form

  - rule: Finish a taxi order
    condition:
      - active_loop: taxi_form
    steps:
      - action: taxi_form
      - active_loop: null
      - slot_was_set: [{requested_slot: null}]
      - action: action_order_taxi

  - rule: Cancel
    steps:
      - or:
          - intent: cancel
          - intent: cancel_everything
      - action: action_cancel

  - rule: Not understood
    steps:
      - intent: nlu_fallback
      - action: action_not_understood
