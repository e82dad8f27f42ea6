recipe: default.v1
assistant_id: contact-reports
language: en

importers:
  - name: components.ProwordImporter

pipeline:
  - name: components.ProwordParser
    grammar: grammars/contact_reports
    list_slots: {place: known_places, callsign: known_callsigns}

policies:
  - name: RulePolicy
