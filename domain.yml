version: "3.1"

# The intents and entities come from the grammar, through the importer in config.yml.

slots:
  known_places:
    type: any
    influence_conversation: false
    mappings: [{type: custom}]
  known_callsigns:
    type: any
    influence_conversation: false
    mappings: [{type: custom}]

forms:
  # Its questions depend on the transmission, so the action of the same name runs it.
  report_form:
    required_slots: []

actions:
  - action_session_start
  - action_transmission
  - report_form

session_config:
  # A watch has no idle timeout: a crew may be silent for an hour and then answer.
  session_expiration_time: 0
  carry_over_slots_to_new_session: true
