# An invented exercise off southern California. Positions are decimal degrees, WGS 84.
name: Exercise Kelp Line
callsign: base            # the station that the assistant answers as
home: home base           # where "return to base" leads

places:
  home base:          {latitude: 32.699, longitude: -117.215}
  airfield:           {latitude: 32.566, longitude: -117.113}
  harbor:             {latitude: 32.716, longitude: -117.176}
  bridge:             {latitude: 32.689, longitude: -117.153}
  lighthouse:         {latitude: 32.665, longitude: -117.243}
  checkpoint alpha:   {latitude: 32.720, longitude: -117.330}
  checkpoint bravo:   {latitude: 32.660, longitude: -117.440}
  checkpoint charlie: {latitude: 32.560, longitude: -117.240}
  search area:        {latitude: 32.600, longitude: -117.360}

# `at` and `heading` say where a crew starts. Without them, that is unknown until it reports.
callsigns:
  base:      {at: home base, control: true}
  heron 21:  {at: checkpoint alpha, heading: 225}
  heron 22:  {at: checkpoint charlie, heading: 270}
  rescue 61: {at: airfield}
  trident 5: {at: {latitude: 32.630, longitude: -117.290}, heading: 180}
  sentry 3:
