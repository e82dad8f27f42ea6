# Voice commands in a warehouse, in German.
language: de
intents:
  pick:
    sentences: |
      - hole {number:count} {goods} [aus Gang {aisle}]
  move:
    sentences: |
      - bringe die Palette {number:pallet} zur Rampe {dock}
  open:
    sentences: |
      - öffne das Tor {dock}
  close:
    sentences: |
      - schließe das Tor {dock}
  labels:
    sentences: |
      - drucke {number:count} Etiketten
  delivery:
    sentences: |
      - plane eine Lieferung [{date}] um {time}
  belt:
    sentences: |
      - schalte das Förderband {state}
  weigh:
    sentences: |
      - melde ein Gewicht von {weight} Kilo
  rest:
    sentences: |
      - ich mache {duration} Pause
lists:
  goods: {values: {boxes: [Kartons], barrels: [Fässer], sacks: [Säcke], tyres: [Reifen]}}
  state: {values: {"on": [an], "off": [aus]}}
  aisle: {range: [1, 99]}
  dock: {range: [1, 12]}
  weight: {range: [0, 5000], decimals: true}
