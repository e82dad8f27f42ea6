recipe: default.v1
assistant_id: hotel
language: en

importers:
  - name: proword.rasa.ProwordImporter

pipeline:
  - name: proword.rasa.ProwordParser
    grammar: grammar.yml
    list_slots: {place: nearby_places}

policies:
  - name: RulePolicy
  - name: AugmentedMemoizationPolicy
  - name: proword.rasa.MultiIntentPolicy
    interrupts: [cancel, cancel_everything, {intent: call, service: doctor}]
    max_clauses: 12
