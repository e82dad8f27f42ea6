# Voice commands in a warehouse, in Spanish.
language: es
intents:
  pick:
    sentences: |
      - recoge {number:count} {goods} [del pasillo {aisle}]
  move:
    sentences: |
      - lleva el palé {number:pallet} al muelle {dock}
  open:
    sentences: |
      - abre el portón {dock}
  close:
    sentences: |
      - cierra el portón {dock}
  labels:
    sentences: |
      - imprime {number:count} etiquetas
  delivery:
    sentences: |
      - programa una entrega [{date}] a las {time}
  belt:
    sentences: |
      - {state} la cinta
  weigh:
    sentences: |
      - registra un peso de {weight} kilos
  rest:
    sentences: |
      - hago una pausa de {duration}
lists:
  goods: {values: {boxes: [cajas], barrels: [barriles], sacks: [sacos], tyres: [neumáticos]}}
  state: {values: {"on": [arranca], "off": [detén]}}
  aisle: {range: [1, 99]}
  dock: {range: [1, 12]}
  weight: {range: [0, 5000], decimals: true}
