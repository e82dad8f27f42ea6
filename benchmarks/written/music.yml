intents:
  play_song:
    sentences: |
      - play the song {text:title} [by {artist}]
  play_music:
    sentences: |
      - play {genre} music
      - play music by {artist}
  play_playlist:
    sentences: |
      - play my {playlist} playlist
  pause:
    sentences: |
      - pause the music
  next_track:
    sentences: |
      - skip this song
  previous_track:
    sentences: |
      - play the previous song
  change_volume:
    sentences: |
      - turn the volume {direction} [by {volume:steps}]
  set_volume:
    sentences: |
      - set the volume to {volume:level}
  navigate:
    sentences: |
      - navigate to {place:destination} [avoiding {road:avoid}]
  cancel_navigation:
    sentences: |
      - cancel the navigation
  open_window:
    sentences: |
      - open the [{window}] window
  close_window:
    sentences: |
      - close the [{window}] window
  seat_heating:
    sentences: |
      - turn {state} the [{seat}] seat heating
    defaults: {seat: driver}
  set_temperature:
    sentences: |
      - set the temperature to {degrees} degrees
lists:
  artist:
    values:
      beatles: [the Beatles]
      taylor_swift: [Taylor Swift]
      queen: [Queen]
      adele: [Adele]
      miles_davis: [Miles Davis]
      beyonce: [Beyoncé]
      acdc: [AC/DC]
  genre:
    values:
      jazz: [jazz]
      rock: [rock, rock and roll]
      classical: [classical]
      hip_hop: [hip hop, rap]
      country: [country]
  playlist: {runtime: true}
  direction: {values: [up, down]}
  volume: {range: [0, 30]}
  place:
    runtime: true
    values:
      home: [home]
      work: [work, the office]
      airport: [the airport]
      gas_station: [a gas station, a petrol station]
  road:
    values:
      tolls: [tolls, toll roads]
      highways: [highways, motorways]
  window:
    values:
      driver: [driver, front left]
      passenger: [passenger, front right]
      rear_left: [rear left]
      rear_right: [rear right]
      all: [all, every]
  seat: {values: [driver, passenger, rear]}
  state: {values: [on, off]}
  degrees: {range: [60, 85]}
