# Reporting contacts, and keeping their tracks.
intents:
  report_contact:
    sentences: |
      - contact ([{count}]; <looks>; {type}; <behaviour>)
      - [<sighting>] [{count}] (<looks>; {type}; <behaviour>; [<sighted>])
      - [new] [{count}] (<looks>; (contact | target) {type=unknown}; <behaviour>; [<sighted>])
    many: [equipment]
  update_contact:
    sentences: |
      - [update | new position | mark] <track> [is] [now] <changes>
      - <it_is> [now] <changes>
    many: [equipment]
  correction:
    sentences: |
      - correction (heading {heading} | [altitude] <height>)
      - correction <changes>
    many: [equipment]
  lost_contact:
    sentences: |
      - lost contact [(on | with) <track>]
      - lost (visual | sight | radar contact) [(on | with | of) <track>]
      - (lost | no joy on | can not see | can not find) <track> [anymore]
      - (no longer | not | no) [have | hold | holding] (contact | visual) [(on | with) <track>]
      - <track> [has] (faded | disappeared | vanished | gone | dropped off) [the radar | our radar | the scope]
      - contact (lost | faded)
      - negative contact
      - lost (it | him | her | them)
  drop_track:
    sentences: |
      - (drop | delete | remove | scrub | cancel | clear | get rid of | stop tracking | cease tracking) <track> [from the (plot | list | board)]
  query_contact:
    sentences: |
      - say status of <track>
      - [say | request | report] (status | details | information | info | position) [of | on] <track>
      - (what is | where is | how is | what about | tell me about | what do you have on | the latest on | talk to me about) <track> [doing]
      - (any | request | request an) update on <track>
  list_contacts:
    sentences: |
      - say all contacts
      - (list | report | read back | read me | show | give me) [all | every | the] [active | current] (contacts | tracks)
      - [read me | give me] the (contact | track) list
      - [say | rundown of | summary of] (all | every) [the] (contacts | tracks) [you are holding]
      - (what | which | how many) (contacts | tracks) [do you have | are you holding]
  survivor_in_sight:
    sentences: |
      - [{count}] survivor in sight [in the water] [{location}]
      - [<sighting>] [{count}] (survivor [in the water] | person in the water | man overboard) [<sighted>] [[<it_is>] {location}]

rules:
  track: (track [number] | contact number | target [number]) {track}
  sighting: >-
    (tally | visual | visual on | eyes on | spotted | sighted | see | found | observing | reporting |
    picking up | looking at | tracking | detected | new contact | radar contact)
  sighted: (in sight | sighted | spotted | located)
  it_is: (it | she | he | they) is
  looks: ([[<it_is>] [affiliation] {affiliation}]; [[<it_is>] {color} [in color]])
  behaviour: >-
    ([[<it_is>] {activity}]; ([with | carrying | armed with | equipped with] {equipment})*;
    [{location}]; [<course>]; [<speed>]; [<time>])
  changes: ([[{count}] {type}]; <looks>; <behaviour>)
  course: |
    - (course | heading | headed | moving | tracking | travelling | going | steaming | driving | flying | sailing | walking | running) {course} [degrees]
    - turned [to] [heading | course] {course} [degrees]
    - {bound:course}
    - {course} course
  speed: |
    - speed {speed} [knots]
    - [moving | making | doing] [at] {speed} knots
  time: |
    - time {clock_time:time} [zulu | utc]
    - [at] {clock_time:time} (zulu | utc)

lists:
  track: {range: [1, 9999]}
  count: {range: [1, 999]}
  speed: {range: [0, 2000], decimals: true}
  clock_time: {type: time, format: "%H%M"}
  course:
    range: [0, 360]
    values:
      {360: [north], 45: [northeast], 90: [east], 135: [southeast], 180: [south], 225: [southwest],
       270: [west], 315: [northwest]}
  bound:
    values:
      {360: [northbound], 45: [northeastbound], 90: [eastbound], 135: [southeastbound],
       180: [southbound], 225: [southwestbound], 270: [westbound], 315: [northwestbound]}
  type:
    values:
      person: [person, people, man, woman, individual, pedestrian, personnel, soldier, troops, guy, pax, dismount, civilian]
      car: [car, sedan, automobile, suv, jeep, hatchback]
      truck: [truck, lorry, pickup, pickup truck, semi]
      van: [van, minivan, panel van]
      motorcycle: [motorcycle, motorbike, bike, dirt bike, scooter]
      tank: [tank, battle tank]
      fishing_boat: [fishing boat, fishing vessel, trawler, fishing trawler]
      speedboat: [speedboat, go-fast, go-fast boat, fast boat, powerboat, motorboat]
      sailboat: [sailboat, sailing boat, sailing vessel, yacht, sloop, catamaran]
      cargo_ship: [cargo ship, cargo vessel, freighter, container ship, merchant ship, merchant vessel, bulk carrier]
      tanker: [tanker, oil tanker, tanker ship]
      warship: [warship, frigate, destroyer, cruiser, corvette, naval vessel, navy ship]
      submarine: [submarine, sub]
      life_raft: [life raft, raft, lifeboat]
      helicopter: [helicopter, helo, chopper, rotary wing]
      airplane: [airplane, aeroplane, plane, jet, fixed wing, airliner]
      drone: [drone, uav, quadcopter, unmanned aircraft]
      vehicle: [vehicle]
      vessel: [vessel, boat, ship, watercraft]
      aircraft: [aircraft]
  color: {values: [black, white, gray, red, orange, yellow, green, blue]}
  affiliation:
    values:
      friendly: [friendly, allied]
      hostile: [hostile, enemy]
      neutral: [neutral]
      unknown: [unknown, unidentified]
  activity:
    values:
      stationary: [stationary, stopped, halted, parked, static, anchored, at anchor, not moving, dead in the water]
      moving: [moving, on the move, under way, in motion]
      loitering: [loitering, circling, idling, hanging around, lingering]
      fishing: [fishing, trawling]
      unloading: [unloading, offloading]
      digging: [digging, excavating]
      sinking: [sinking, taking on water, going under]
      on_fire: [on fire, burning, ablaze, in flames]
  equipment:
    values:
      rifles: [rifles, small arms]
      rockets: [rockets, rpg, rocket launchers]
      radar: [radar]
      radio: [radio]
      nets: [nets, fishing nets]
      containers: [containers]
