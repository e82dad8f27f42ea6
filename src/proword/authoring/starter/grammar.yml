# yaml-language-server: $schema=grammar.schema.json
# One way to say each thing. Other words, other orders, filler and several intents in one message
# are the parser's job.
intents:
  water:
    sentences: |
      - water the {plant}
  sow:
    sentences: |
      - sow [{number:count}] {plant} [in the {spot}]
    defaults: {count: 1, spot: greenhouse}

lists:
  plant:
    values:
      fern: [ferns]
      tulip: [tulips]
      sunflower: [sunflowers]
      cactus: [cactus, cacti]
  spot: {values: [greenhouse, flower bed, window box]}
