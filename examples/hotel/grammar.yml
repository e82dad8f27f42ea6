# What a guest says to a hotel's front desk.
intents:
  lights:
    sentences: |
      - (turn | switch) {state} the {room} lights
  weather:
    sentences: |
      - [what is the] weather in {city}
  book_table:
    sentences: |
      - book a table ([for {guests} [people]]; [on {day}])
  choose_day:
    sentences: |
      - make it {day}
  taxi:
    sentences: |
      - (order | get me) a taxi to {place}
  room_service:
    sentences: |
      - bring me {order} [and {order}]
    many: [order]
  call:
    sentences: |
      - call (a | the) {service}
  complain:
    sentences: |
      - my room is too (noisy | cold | hot)
  affirm:
    sentences: |
      - yes [please]
  cancel:
    sentences: |
      - cancel [the booking]
      - never mind
  cancel_everything:
    sentences: |
      - forget everything

parts:
  order:
    sentences: |
      - {number:count} {item}

lists:
  state: {values: [on, off]}
  room: {values: [bedroom, bathroom, balcony]}
  city: {values: [Paris, Rome, Oslo, Lisbon]}
  guests: {range: [1, 12]}
  day: {values: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]}
  place: {runtime: true, values: {airport: [the airport]}}
  item: {values: {towel: [towel, towels], pillow: [pillow, pillows], coffee: [coffee, coffees]}}
  service: {values: [porter, doctor]}
