# Reporting contacts, and keeping their tracks.
intents:
  report_contact:
    sentences: |
      - contact (<subject>; <details>)
      - [<sighting>] (<subject>; <details>; [in sight | sighted | spotted])
      - [new] [{count}] [{affiliation}] (contact {type=unknown}; [{color}]; <details>)
    many: [equipment]
  update_contact:
    sentences: |
      - [update | new position] track [number] {track} [is] [now] <changes>
      - [update] (contact | target) number {track} [is] [now] <changes>
      - <it_is> [now] <changes>
    many: [equipment]
  correction:
    sentences: |
      - correction (<changes> | [altitude] <height> | heading {heading})
    many: [equipment]
  lost_contact:
    sentences: |
      - lost contact [(on | with) <track>]
      - lost (visual | sight | radar contact) [(on | with | of) <track>]
      - (lost | no joy on) <track>
      - (no longer | not | no) [have | hold | holding] (contact | visual) [(on | with) <track>]
      - <track> [has] (faded | disappeared | vanished)
      - contact (lost | faded)
      - lost (it | him | her | them)
  drop_track:
    sentences: |
      - (drop | delete | remove | scrub | cancel | clear | stop tracking | cease tracking) <track>
  query_contact:
    sentences: |
      - say status of <track>
      - [say | request | report] (status | details | information | info | position) [of | on] <track>
      - (what is | where is | how is | what about | tell me about) <track> [doing]
      - (any | request | request an) update on <track>
  list_contacts:
    sentences: |
      - say all contacts
      - (list | report | read back | show | give me) [all | every] [active | current] (contacts | tracks)
      - (say | rundown of | summary of) (all | every) (contacts | tracks)
      - (what | which | how many) (contacts | tracks) [do you have | are you holding]
  survivor_in_sight:
    sentences: |
      - [{count}] survivor in sight [{location}]
      - <sighting> [{count}] (survivor | person in the water) [{location}]
      - [{count}] (survivor | person in the water) (spotted | sighted | located | visual) [{location}]
      - [{count}] (survivor | person in the water) {location}

rules:
  track: (track | contact) [number] {track}
  sighting: >-
    (tally | visual | visual on | eyes on | spotted | sighted | see | found | observing | reporting |
    picking up | looking at | tracking | detected | new contact | radar contact)
  subject: "[{count}] ([[<it_is>] [affiliation] {affiliation}]; [{color} [in color]]) {type}"
  it_is: (it | she | he | they) is
  details: >-
    ([{activity}]; ([with | carrying | armed with | equipped with] {equipment} ([and] {equipment})*)*;
    [{location}]; [<course>]; [<speed>]; [<time>])
  changes: >-
    ([[{count}] {type}]; [[affiliation] {affiliation}]; [{color} [in color]]; [{activity}];
    ([with | carrying | armed with | equipped with] {equipment} ([and] {equipment})*)*;
    [{location}]; [<course>]; [<speed>]; [<time>])
  course: |
    - (course | heading | headed | moving | tracking | travelling | going) {course}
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
      person: [person, man, woman, individual, pedestrian, personnel, soldier, troops, guy, pax, dismount]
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
      stationary: [stationary, stopped, parked, static, anchored, at anchor, not moving, dead in the water]
      moving: [moving, on the move, under way, in motion]
      loitering: [loitering, hanging around, lingering]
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
