# Voice commands in a warehouse, in French.
language: fr
intents:
  pick:
    sentences: |
      - prends {number:count} {goods} [dans l'allée {aisle}]
  move:
    sentences: |
      - amène la palette {number:pallet} au quai {dock}
  open:
    sentences: |
      - ouvre le portail {dock}
  close:
    sentences: |
      - ferme le portail {dock}
  labels:
    sentences: |
      - imprime {number:count} étiquettes
  delivery:
    sentences: |
      - planifie une livraison [{date}] à {time}
  belt:
    sentences: |
      - {state} le convoyeur
  weigh:
    sentences: |
      - enregistre un poids de {weight} kilos
  rest:
    sentences: |
      - je fais une pause de {duration}
lists:
  goods: {values: {boxes: [cartons], barrels: [fûts], sacks: [sacs], tyres: [pneus]}}
  state: {values: {"on": [démarre], "off": [arrête]}}
  aisle: {range: [1, 99]}
  dock: {range: [1, 12]}
  weight: {range: [0, 5000], decimals: true}
