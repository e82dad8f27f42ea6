# A small home assistant.
intents:
  switch:
    sentences: |
      - turn {state} the [{room}] {device}
  dim:
    sentences: |
      - set the [{room}] lights to {percent:brightness} percent
  heat:
    sentences: |
      - set the temperature to {temperature} degrees
    defaults: {temperature: 20}
  lock:
    sentences: |
      - lock the {door}
  unlock:
    sentences: |
      - unlock the {door}
  timer:
    sentences: |
      - start a timer for {duration}
  remind:
    sentences: |
      - remind me [{date}] at {time} to {text:task}
  buy:
    sentences: |
      - add {item}+ to the shopping list
    many: [item]
  call:
    sentences: |
      - call {person}
  later:
    sentences: |
      - in {duration:delay} ({switch:action} | {lock:action})
parts:
  item:
    sentences: |
      - [{number:count}] {food}
lists:
  state: {values: ["on", "off"]}
  room: {values: [kitchen, bedroom, living room, garage]}
  device: {values: {light: [lights, lamp], fan: [fan], tv: [tv, television]}}
  door: {values: [front door, back door]}
  percent: {range: [0, 100]}
  temperature: {range: [10, 30]}
  food: {values: [apples, eggs, milk, bread, green tea]}
  person: {runtime: true}
