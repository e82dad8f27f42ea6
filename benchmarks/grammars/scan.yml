# SCAN's commands (Lake and Baroni 2018). benchmarks/scan.py runs the forms to action sequences.
intents:
  command:
    sentences: |
      - {phrase:first} [(and {order=written} | after {order=reversed}) {phrase:second}]
parts:
  phrase:
    sentences: |
      - {verb} [[{manner}] {side}]
      - {phrase:repeated} {times}
lists:
  verb: {values: [walk, look, run, jump, turn]}
  manner: {values: [opposite, around]}
  side: {values: [left, right]}
  times: {values: {2: [twice], 3: [thrice]}}
