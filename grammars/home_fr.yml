# A small home assistant, in French.
language: fr
intents:
  switch:
    sentences: |
      - {state} la {device} [de la {room}]
  dim:
    sentences: |
      - règle la lumière [de la {room}] à {percent:brightness} pour cent
  heat:
    sentences: |
      - règle la température à {temperature} degrés
  lock:
    sentences: |
      - verrouille la {door}
  unlock:
    sentences: |
      - déverrouille la {door}
  timer:
    sentences: |
      - lance un minuteur de {duration}
  alarm:
    sentences: |
      - réveille-moi [{date}] à {time}
  buy:
    sentences: |
      - ajoute {item}+ à la liste de courses
    many: [item]
  call:
    sentences: |
      - appelle {person}
  later:
    sentences: |
      - dans {duration:delay} ({switch:action} | {lock:action})
parts:
  item:
    sentences: |
      - [{number:count}] {food}
lists:
  state: {values: {"on": [allume], "off": [éteins]}}
  room: {values: {kitchen: [cuisine], bedroom: [chambre], living room: [salon], garage: [garage]}}
  device: {values: {light: [lumière, lampe], fan: [ventilateur], tv: [télé, télévision]}}
  door: {values: {front door: [porte d'entrée], back door: [porte de derrière]}}
  percent: {range: [0, 100]}
  temperature: {range: [10, 30], decimals: true}
  food: {values: {apples: [pommes], eggs: [œufs], milk: [lait], bread: [pain], green tea: [thé vert]}}
  person: {values: [Anne, Hélène], runtime: true}
