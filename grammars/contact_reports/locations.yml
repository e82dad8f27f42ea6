# The ways to say where something is.
parts:
  location:
    sentences: |
      - bearing {bearing} [degrees] [(range {range} | {range})]
      - {bearing} degrees [range] {range}
      - range {range}
      - {range} [out | away]
      - [at our] {clock} o'clock [[range] {range}]
      - [{range}] [to the] {compass} [of [the] {place}]
      - (at | near | by | in | over | off) [the] {place}
      - grid [reference] {grid}
      - (<latitude>; <longitude>)
  range:
    sentences: |
      - {distance:value} {unit}
  grid:
    sentences: |
      - {zone} {square} {offsets}
    join: ""

rules:
  latitude: "[latitude] ({north:latitude} [degrees] north | {south:latitude} [degrees] south)"
  longitude: "[longitude] ({east:longitude} [degrees] east | {west:longitude} [degrees] west)"

lists:
  bearing: {range: [0, 360], length: [3, 2, 1]}
  clock: {range: [1, 12]}
  distance: {range: [0, 100000], decimals: true}
  north: {range: [0, 90], decimals: true}
  south: {range: [0, 90], decimals: true, scale: -1}
  east: {range: [0, 180], decimals: true}
  west: {range: [0, 180], decimals: true, scale: -1}
  zone: {type: digits, length: [1, 2]}
  square: {type: letters, length: 3}
  offsets: {type: digits, length: [2, 4, 6, 8, 10]}
  compass: {values: [north, northeast, east, southeast, south, southwest, west, northwest]}
  unit:
    values:
      mile: [miles, nautical miles, nm]
      kilometer: [kilometers, klicks, clicks]
      meter: [meters]
      yard: [yards]
      foot: [feet]
  place:
    runtime: true
    values:
      home base: [home base]
      checkpoint alpha: [checkpoint alpha]
      checkpoint bravo: [checkpoint bravo]
      checkpoint charlie: [checkpoint charlie]
      search area: [search area]
      harbor: [harbor, harbour]
      bridge: [bridge]
      airfield: [airfield, airport, airstrip]
      lighthouse: [lighthouse]
