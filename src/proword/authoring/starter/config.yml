recipe: default.v1
assistant_id: starter
language: en

# Adds the grammar's intents, entities and examples, so there is no nlu.yml to write.
importers:
  - name: proword.rasa.ProwordImporter

pipeline:
  - name: proword.rasa.ProwordParser
    grammar: grammar.yml

policies:
  - name: RulePolicy
  # Runs each intent of a message through the rules, in spoken order.
  - name: proword.rasa.MultiIntentPolicy
