version: "3.1"

# One intent a rule, however many a message holds.
rules:
  - rule: Water
    steps:
      - intent: water
      - action: utter_watering

  - rule: Sow
    steps:
      - intent: sow
      - action: action_sow

  - rule: Not understood
    steps:
      - or:
          - intent: nlu_fallback
          - intent: inform  # a bare answer, when no form has asked
      - action: utter_not_understood
