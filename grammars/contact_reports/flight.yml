# Flying the aircraft and working the hoist. An order and a report share a form.
intents:
  arrive:
    sentences: |
      - arriving at [the] {place}
      - (reached | landed at | overhead | got to | made it to | pulling into) [the] {place}
      - we are [now] (at | over) [the] {place}
  depart:
    sentences: |
      - departing [from] [the] {place}
      - (leaving | left | outbound from | taking off from | lifting from | airborne from | wheels up from | pulling out of) [the] {place}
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
      - (go | come | take her | take it | take us | bring her | bring it) up to [altitude] <height>
      - (increase | gain) altitude [to <height>]
  descend:
    sentences: |
      - descend [and maintain] [to [altitude] <height>]
      - (go | come | take her | take it | take us | bring her | bring it | drop | ease | let) down to [altitude] <height>
      - (decrease | reduce | lose) altitude [to <height>]
      - go down
  turn:
    sentences: |
      - turn {side} [[to] heading {heading} [degrees]]
      - turn [{side}] [to] (heading {heading} | {heading}) [degrees]
      - (come | bank | swing | veer) {side} [[to] [heading] {heading} [degrees]]
      - (steer | fly | come to) [heading | course] {heading} [degrees]
      - (new | change) (heading | course) [to] {heading} [degrees]
      - heading {heading}
  proceed:
    sentences: |
      - <go> [direct] to [the] {destination:location}
      - <go> [to] {location}
      - (heading | headed | making) (for | to) [the] {destination:location}
  orbit:
    sentences: |
      - start a [{side} [hand]] orbit
      - [enter | establish | set up | fly] [{side} [hand]] (orbit | circle)
      - (orbit | circle) [to the] {side}
  hover:
    sentences: |
      - hover
      - (hold | enter | establish | pull) [a | the | into a] hover
  return_to_base:
    sentences: |
      - return to base
      - rtb
      - [head | go | come | fly] back to base
      - (head | go | come | fly | return) [back] home
  ready:
    sentences: |
      - ready to <action>
      - (ready | prepared | all set | set | standing by | good) [for | to] <action>
  request:
    sentences: |
      - request [permission | clearance] [to] <action>
      - (permission | clearance | would like | asking | may we | may i | can we | can i) [to] <action>
  unable:
    sentences: |
      - unable [to (<action> | comply)]
      - (can not | not able) [to] <action>
      - can not (comply | do that)
      - no can do
  prohibit:
    sentences: |
      - do not <action>
      - (not | never) [cleared | authorized] [to] <action>
  move:
    sentences: |
      - [<shift>] {direction} [{amount} [feet]]
      - [<shift>] {amount} [feet] [to the] {direction}
      - come ({direction} {amount} [feet] | {amount} [feet] [to the] {direction})
      - come (forward {direction=forward} | back {direction=back} | up {direction=up})
  hold:
    sentences: |
      - hold [position]
      - (maintain | keep) [present | current] position
      - [hold] steady
      - stay (put | there | where you are)
  hoist:
    sentences: |
      - (rig | prepare | set up) [for] the (hoist | basket) {step=rig}
      - (deploy | send | launch | lower | put) the [rescue] swimmer [in | down] {step=deploy_swimmer}
      - swimmer [is] (away | going down | in the water) {step=deploy_swimmer}
      - lower the basket {step=lower_basket}
      - [send | let | put] basket [is] [going | on its way] down {step=lower_basket}
      - (raise | hoist | lift | recover | retrieve) the basket {step=raise_basket}
      - [bring | haul | pull | reel] basket [is] [coming | on its way] up {step=raise_basket}
      - (survivor | he | she) [is] (in | inside) the basket {step=survivor_in_basket}
      - [survivor | basket] [is] (clear | out) of the water {step=clear_of_water}
      - [survivor | basket] [is] (in | inside) the cabin {step=in_cabin}
      - (survivor | basket) [is] (aboard | on board) {step=in_cabin}
      - hoist [is] (complete | finished | done) {step=complete}
      - abort [the hoist] {step=abort}
      - (call off | cancel | stop | terminate | wave off) the hoist {step=abort}
  fuel_state:
    sentences: |
      - fuel [state | remaining] ({bare_minutes:minutes} [minutes] | {minutes})
      - {minutes} of (fuel | gas | playtime) [left | remaining]
      - (endurance | playtime) {minutes}
  bingo_fuel:
    sentences: |
      - [at | hit | reached] bingo [fuel]

parts:
  destination:
    sentences: |
      - {place}

rules:
  go: (proceed | go | head | fly | en route | inbound | continue | transit | make your way | on our way | make for)
  shift: (move | slide | ease | easy | drift | nudge)
  height: |
    - {altitude} [feet]
    - angels {angels:altitude}
  action: >-
    ({climb:action} | {descend:action} | {turn:action} | {proceed:action} | {orbit:action} |
    {hover:action} | {return_to_base:action} | {hoist:action} | {drop_track:action})

lists:
  altitude: {range: [0, 60000]}
  angels: {range: [0, 60], decimals: true, scale: 1000}
  heading: {range: [0, 360], length: [3, 2, 1]}
  amount: {range: [0, 1000], decimals: true}
  minutes: {type: duration, scale: 1/60}
  bare_minutes: {range: [0, 1440]}
  side: {values: {left: [left, port], right: [right, starboard]}}
  direction: {values: [forward, back: [back, back up], left, right, up, down]}
