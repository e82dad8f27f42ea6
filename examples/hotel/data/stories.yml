version: "3.1"

stories:
  - story: A complaint leads to a new room
    steps:
      - intent: complain
      - action: utter_offer_move
      - intent: affirm
      - action: utter_moved
