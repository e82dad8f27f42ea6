version: "3.1"

# Intents and entities come from grammar.yml.

slots:
  plant:
    type: any
    mappings: [{type: from_entity, entity: plant}]

responses:
  utter_watering: [{text: "Watering the {plant}."}]
  utter_not_understood: [{text: "I did not follow that part, and did nothing about it."}]

actions:
  - action_sow

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false
