# Calls and procedure words. In every intent, the first sentence is the standard wording.
intents:
  call:
    sentences: |
      - {callsign:to} this is {callsign:from}
      - {callsign:to} [from] {callsign:from}
      - {callsign:from} (calling | to | for) {callsign:to}
      - this is {callsign:from} [calling {callsign:to}]
      - {callsign:from} here
      - [calling] {callsign:to}
  roger:
    sentences: |
      - roger [that]
      - (copy | copied | copies) [that | all]
      - (good | solid) copy
      - understood | acknowledged | [message] received | got (it | that)
  wilco:
    sentences: |
      - wilco
      - will (comply | do)
  affirm:
    sentences: |
      - affirm
      - affirmative | yes | yep | correct | confirm
  negative:
    sentences: |
      - negative
      - no | nope | incorrect
  say_again:
    sentences: |
      - say again [your last]
      - repeat [that | your last] [transmission]
      - come again
      - say that again
      - what was (that | your last)
      - did not (copy | catch | get) [that | your last]
  radio_check:
    sentences: |
      - radio check
      - (comms | comm | communications | signal | mic) check
      - how do you (read me | hear me | read)
      - how copy
  disregard:
    sentences: |
      - disregard [that | my last] [transmission | report]
      - (cancel | ignore | belay | scratch) (that | my last) [transmission | report]
    retracts: {keep: [call]}
  remark:
    sentences: |
      - remarks {remark_text:text}

lists:
  remark_text: {type: text, lower: true, to_end: true}
  callsign:
    runtime: true
    values: [base, heron 21, heron 22, rescue 61, sentry 3, trident 5]
