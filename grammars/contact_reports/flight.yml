# Flying the aircraft and working the hoist. An order and a report share a form.
intents:
  arrive:
    sentences: |
      - arriving at [the] {place}
      - (reached | landed at | overhead | made it to | pulling into) [the] {place}
  depart:
    sentences: |
      - departing [from] [the] {place}
      - (leaving | outbound from | taking off from | lifting from | airborne from) [the] {place}
  on_station:
    sentences: |
      - [arrived] on (station | scene)
  off_station:
    sentences: |
      - off (station | scene)
      - (leaving | departing) (station | scene)
  climb:
    sentences: |
      - climb [and maintain] [to [altitude] <height>]
      - (go | come | take her | take it) up to [altitude] <height>
      - (increase | gain) altitude [to <height>]
  descend:
    sentences: |
      - descend [and maintain] [to [altitude] <height>]
      - (go | come | take her | take it | drop) down to [altitude] <height>
      - (decrease | reduce | lose) altitude [to <height>]
      - go down
  turn:
    sentences: |
      - turn {side} [[to] heading {heading} [degrees]]
      - turn [{side}] [to] [heading] {heading} [degrees]
      - (come | bank) {side} [[to] [heading] {heading} [degrees]]
      - (steer | fly | come to | new) [heading | course] {heading} [degrees]
      - heading {heading}
  proceed:
    sentences: |
      - <go> [direct] to [the] {destination:location}
      - <go> [to] {location}
  orbit:
    sentences: |
      - start a [{side} [hand]] orbit
      - [enter | establish | set up] [{side} [hand]] (orbit | circle) [to the]
  hover:
    sentences: |
      - hover
      - (hold | enter | establish | establish a | in the | into a) hover
  return_to_base:
    sentences: |
      - return to base
      - rtb
      - (head | go | come | fly | return) (back to base | home)
  ready:
    sentences: |
      - ready to <action>
      - (ready | prepared | all set | standing by) [for | to] <action>
  request:
    sentences: |
      - request [permission | clearance] [to] <action>
      - (permission | clearance | would like | may we | can we) [to] <action>
  unable:
    sentences: |
      - unable [to <action>]
      - (can not | not able) [to] <action>
      - can not comply
  prohibit:
    sentences: |
      - do not <action>
      - (not | never) [cleared | authorized] [to] <action>
  move:
    sentences: |
      - [move | slide | come | ease | easy] {direction} [{amount} [feet]]
      - [move | slide | come | ease] {amount} [feet] [to the] {direction}
  hold:
    sentences: |
      - hold [position]
      - (maintain | keep) position
      - [hold] steady
      - stay (put | there | where you are | right there | right where you are)
  hoist:
    sentences: |
      - (rig | prepare) the (hoist | basket) {step=rig}
      - (deploy | send) the [rescue] swimmer {step=deploy_swimmer}
      - swimmer [is] (away | going down | in the water) {step=deploy_swimmer}
      - lower the basket {step=lower_basket}
      - [send] basket [is] [going] down {step=lower_basket}
      - (raise | hoist | lift | recover) the basket {step=raise_basket}
      - [bring] basket [is] [coming] up {step=raise_basket}
      - survivor [is] (in | inside) the basket {step=survivor_in_basket}
      - [survivor | basket] [is] (clear | out) of the water {step=clear_of_water}
      - [survivor | basket] [is] (in | inside) the cabin {step=in_cabin}
      - (survivor | basket) [is] (aboard | on board) {step=in_cabin}
      - hoist [is] (complete | finished | done) {step=complete}
      - abort [the hoist] {step=abort}
      - (call off | cancel | stop) the hoist {step=abort}
  fuel_state:
    sentences: |
      - fuel [state | remaining] ({minutes} | {bare_minutes:minutes})
      - {minutes} of (fuel | gas | playtime) [left | remaining]
      - (endurance | playtime) {minutes}
  bingo_fuel:
    sentences: |
      - bingo [fuel]

parts:
  destination:
    sentences: |
      - {place}

rules:
  go: (proceed | go | head | fly | en route | inbound | continue | transit)
  height: |
    - {altitude} [feet]
    - angels {angels:altitude}
  action: >-
    ({climb:action} | {descend:action} | {turn:action} | {proceed:action} | {orbit:action} |
    {hover:action} | {return_to_base:action} | {hoist:action} | {drop_track:action})

lists:
  altitude: {range: [0, 60000]}
  angels: {range: [0, 60], decimals: true, scale: 1000}
  heading: {range: [0, 360]}
  amount: {range: [0, 1000], decimals: true}
  minutes: {type: duration, scale: 1/60}
  bare_minutes: {range: [0, 1440]}
  side: {values: {left: [left, port], right: [right, starboard]}}
  direction: {values: [forward, back, left, right, up, down]}
