# A small home assistant, in German.
language: de
intents:
  switch:
    sentences: |
      - schalte das {device} [in der {room}] {state}
  dim:
    sentences: |
      - stelle das Licht [in der {room}] auf {percent:brightness} Prozent
  heat:
    sentences: |
      - stelle die Temperatur auf {temperature} Grad
  lock:
    sentences: |
      - schließe die {door} ab
  unlock:
    sentences: |
      - schließe die {door} auf
  timer:
    sentences: |
      - starte einen Timer für {duration}
  alarm:
    sentences: |
      - wecke mich [{date}] um {time}
  buy:
    sentences: |
      - setze {item}+ auf die Einkaufsliste
    many: [item]
  call:
    sentences: |
      - rufe {person} an
  later:
    sentences: |
      - in {duration:delay} ({switch:action} | {lock:action})
parts:
  item:
    sentences: |
      - [{number:count}] {food}
lists:
  state: {values: {"on": [an], "off": [aus]}}
  room: {values: {kitchen: [Küche], bedroom: [Schlafzimmer], living room: [Wohnzimmer], garage: [Garage]}}
  device: {values: {light: [Licht, Lampe], fan: [Ventilator], tv: [Fernseher]}}
  door: {values: {front door: [Haustür], back door: [Hintertür]}}
  percent: {range: [0, 100]}
  temperature: {range: [10, 30], decimals: true}
  food: {values: {apples: [Äpfel], eggs: [Eier], milk: [Milch], bread: [Brot], green tea: [grüner Tee]}}
  person: {values: [Anna, Jürgen], runtime: true}
