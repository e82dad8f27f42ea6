# Instructions from an air-traffic controller, in standard phraseology.
# Each message brings the callsigns in play, and the addressed aircraft's fixes and approaches.
intents:
  address:
    sentences: |
      - {callsign} [heavy | super]
    opens: true
  altitude:
    sentences: |
      - (climb | descend) and maintain [{other_number:_}] <level>
      - [climb | descend | maintain] [to] [altitude] [{other_number:_}] <level>
      - stop (climb | descent) at <level>
  heading:
    sentences: |
      - turn {side} heading <course>
      - fly heading <course>
      - [turn] [{side}] heading <course>
      - turn {side} <course>
      - {side} [turn] {degrees}
      - (turn | fly) {degrees}
  speed:
    sentences: |
      - [reduce | increase | maintain] speed [to] <airspeed> [knots]
      - [maintain] {knots} knots
      - (maintain | reduce to | slow to) {knots}
  direct:
    sentences: |
      - [proceed | cleared] direct [to] {fix}
      - (proceed | cleared) [to] {fix}
  expect_approach:
    sentences: |
      - expect [vectors] [for] [the] {approach} [approach]
  cleared_approach:
    sentences: |
      - cleared [for] [the] {approach} [approach]
  intercept_localizer:
    sentences: |
      - (intercept | join) [the] (localizer | final approach course)
      - (intercept | join) [the] runway
  contact_tower:
    sentences: |
      - contact tower
      - tower
  change_frequency:
    sentences: |
      - contact (center | departure | approach) [on] [{frequency:_}]
      - frequency change approved

  # Information that needs no action.
  advisory:
    sentences: |
      - radar contact
      - (approach | departure | center) [radar] contact
      - altimeter {setting}
      - (vector | vectors) [for | to] [the] (final | sequence | traffic | spacing | base | descent | climb)
      - for (traffic | spacing | sequence)
      - until established [on the localizer]
      - approach | departure | center
      - [on] {frequency}
      - no factor
      - [the] localizer
      - {number} (miles | o'clock)
      - runway {runway} [left | right | center]
      - {other_number}
    ignore: true

# The slot `_` is heard and dropped: "one two, twelve thousand" says the level twice.
rules:
  level: ({feet} [feet] | flight level {flight_level:feet})
  course: ({degrees} | {tens_of_degrees:degrees})
  airspeed: ({knots} | {tens_of_knots:knots})

lists:
  callsign: {runtime: true, nearest: true}
  fix: {runtime: true, nearest: true}
  approach: {runtime: true, nearest: true}
  side: {values: [left, right]}
  feet: {range: [1000, 60000], step: 100}
  flight_level: {range: [100, 600], step: 10, scale: 100}
  degrees: {range: [5, 360], step: 5, length: 3}
  knots: {range: [100, 400], step: 10}
  # A recogniser often cuts off the closing zero.
  tens_of_degrees: {range: [1, 36], scale: 10, length: 2}
  tens_of_knots: {range: [12, 35], scale: 10}
  setting: {range: [2800, 3100]}
  frequency: {range: [118, 137], decimals: true}
  other_number: {range: [0, 999]}
  runway: {range: [1, 36]}
