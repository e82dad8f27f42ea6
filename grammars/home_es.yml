# A small home assistant, in Spanish.
language: es
intents:
  switch:
    sentences: |
      - {state} la {device} [de la {room}]
  dim:
    sentences: |
      - pon la luz [de la {room}] al {percent:brightness} por ciento
  heat:
    sentences: |
      - pon la temperatura a {temperature} grados
  lock:
    sentences: |
      - cierra la {door}
  unlock:
    sentences: |
      - abre la {door}
  timer:
    sentences: |
      - pon un temporizador de {duration}
  alarm:
    sentences: |
      - despiértame [{date}] a las {time}
  buy:
    sentences: |
      - añade {item}+ a la lista de la compra
    many: [item]
  call:
    sentences: |
      - llama a {person}
  later:
    sentences: |
      - en {duration:delay} ({switch:action} | {lock:action})
parts:
  item:
    sentences: |
      - [{number:count}] {food}
lists:
  state: {values: {"on": [enciende], "off": [apaga]}}
  room: {values: {kitchen: [cocina], bedroom: [dormitorio], living room: [salón], garage: [garaje]}}
  device: {values: {light: [luz, lámpara], fan: [ventilador], tv: [tele, televisión]}}
  door: {values: {front door: [puerta principal], back door: [puerta trasera]}}
  percent: {range: [0, 100]}
  temperature: {range: [10, 30], decimals: true}
  food: {values: {apples: [manzanas], eggs: [huevos], milk: [leche], bread: [pan], green tea: [té verde]}}
  person: {values: [Ana, José], runtime: true}
