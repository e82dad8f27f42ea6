# English, for every domain. A list here is one text of comma-separated words and phrases.
encoder: sentence-transformers/all-MiniLM-L6-v2
stemmer: english
plurals: s, es, ies
verb_endings: ed, d, ied, ing
# What a word may lose before an ending: "making", "tries".
lost_endings: e, y
articles: a, an

# How written words are split before anything else reads them.
clitics: {"n't": not, "'ll": will, "'ve": have, "'re": are, "'m": am, "'d": would, "'s": is}
spellings:
  "can't": can not
  cannot: can not
  cant: can not
  "won't": will not
  wont: will not
  "shan't": shall not
  "ain't": is not
  dont: do not
  doesnt: does not
  didnt: did not
  isnt: is not
  arent: are not
  wasnt: was not
  hasnt: has not
  havent: have not
  shouldnt: should not
  wouldnt: would not
  couldnt: could not
  mustnt: must not
  "let's": let us
  lets: let us
  im: i am
  ive: i have
  whats: what is
  thats: that is
  wanna: want to
  gonna: going to
  gotta: got to
  gimme: give me
  lemme: let me
  nevermind: never mind
  "%": percent
  "°": degrees
  "&": and

# Words by how much they tell. Any other word is a content word.
fillers: >-
  uh, uhh, um, umm, uhm, er, erm, ah, eh, hmm, hm, mm, mhm, oh, ooh, well, okay, ok, alright, yeah,
  hey, hi, hello, please, pls, kindly, thanks, cheers, so, anyway, basically
function_words: >-
  a, an, the, some, any, each, every, all, both, another, other, this, that, these, those, i, me, my,
  mine, myself, we, us, our, ours, you, your, yours, yourself, he, him, his, she, her, it, its, they,
  them, their, there, here, am, is, are, was, were, be, been, being, do, does, did, have, has, had,
  having, will, would, shall, should, can, could, may, might, must, to, of, in, on, at, by, for, from,
  with, into, onto, as, about, around, along, towards, toward, upon, and, or, but, then, also, plus,
  just, only, now, really, very, quite, even, still, already, currently, whose, which, than
light_words: >-
  go, goes, going, gone, went, get, gets, getting, got, give, giving, take, taking, make, making, made,
  let, put, want, wants, wanted, need, needs, needed, like, love, prefer, wish, try, trying, order,
  bring, come, coming, keep, show, tell, see, look, looking, find, say, know, think, guess, believe,
  doing, done, use, add, include, including, start, begin, continue, help, thing, things, something,
  way, kind, sort, bit, more, again, first, next, last, finally, afterwards, after, before, once,
  when, while, until, if, because, since, what, who, where, how, why, up, down, out, off, over,
  through, away, yes, sure, good, great, nice, fine, maybe, perhaps, probably, possible, possibly,
  approximately, roughly, exactly, directly, due, slowly, quickly, safely, immediately, today,
  tonight, sir, madam, actually, instead, same, such, own, much, too, sorry, id, ill
# Set phrases whose words do not mean what they would alone.
idioms: >-
  thank you, thank you very much, thanks a lot, good morning, good afternoon, good evening, good day,
  good night, how are you, excuse me, all right, right now, right away, right here, right there,
  that is right, that is all, that is it, go ahead, you know, let us see, for now, for me, for us,
  at this time, at the moment, as well, as well as, a moment, one moment, one second, this one,
  that one, another one, which one, any one, the one, one more time, if possible, if you can, if you do not mind, why not,
  why do not you, no problem, no worries, be advised, how about, what about, in addition, by the way,
  of course, turns out, on top, make sure, be sure, place an order, feel like, in the mood,
  can i, can we, can you, may i, may we, will you
# Each opens a question that asks, and does not request.
questions: >-
  what, who, where, how, why, when, which, is, are you, is it, is the, is my, are the, are my,
  is there, is this, is that, do you, does, did, have you, has, was, were, should i
# After these, even the plain verb orders nothing.
idle_questions: did, have you, has, was, were, who, why, is the, is my, are the, are my, how much, how many
# Verbs whose sentences a question may stand for.
enquiries: >-
  say, tell, show, list, get, give, check, find, report, read, look, search, query, display, view, see,
  fetch, describe, explain, count, compare, ask, request, update, track, what, who, where, how, why,
  when, which
conditions: if, unless
speaker: i
# Rivals among small words: "to ten" is not "by ten".
ways: to, into, onto | from, off | by, up, down
# Rivals before a duration: "in ten minutes" is not "for ten minutes".
timings: in, after | for, during | every, each
copulas: is, are, was, were
# A sentence that has one of these never stands for its opposite.
particles: on, off, up, down
# Alone after the object, these undo the verb: "alarm off".
reversing_particles: "off"
# A number word that stands for a noun after an article and an adjective: "the red one".
pronoun_numbers: one
# Before the doer, where the verb comes first: "written by".
agent: by
participles: ed, en
irregular_pasts: paid, sent, bought, took, made, held, lost, wrote, saw

# What parts one clause from the next, and what may also join the items of one.
sequencers: then, after that, afterwards, followed by, and finally, so
conjunctions: and, or, nor, also, plus, as well as, along with
disjunctions: or, nor
# Each ends the reach of a negation: "no ham but olives", "no ham with olives".
turns: but, however, though, although
attachers: with
# Where one of these stands, a new request may begin with no connective before it.
openers: >-
  what, who, where, when, which, how, show, find, list, name, tell, give, get, select, search, look,
  please, i, can, could, would, is there, are there

# `marks` always take back what came before. `hints` and `repeats` do if a slot is said again.
repair:
  marks: >-
    correction, i mean, i meant, no wait, wait no, no no, no sorry, sorry no, no actually, actually no,
    make that, or rather, scratch that, strike that, my mistake, my bad, oops, never mind
  hints: no, sorry, wait, actually, rather, make it, excuse me
  repeats: i say again, i repeat, repeat

# `words` negate and nothing else. `phrases` negate unless the grammar gives them another use.
# A `verbal` one also bears on the words before it.
negation:
  words: no, not, never, without, non, none, neither, nor
  verbal: not, never
  # The object may stand between the two words.
  split: take off, leave out, keep off
  prefixes: un, dis, de, non
  phrases: >-
    no longer, except, except for, excluding, exclude, leave off, leave out, leaving off, leaving out,
    leave the, keep off, take out, hold the, hold off, hold off on, skip, avoid, omit, minus, sans,
    nix, remove, forget, lose the, instead of, rather than, other than, anything but, everything but,
    apart from, aside from, free of, allergic to, hate, dislike, refrain from, refuse to, stop, quit,
    cease, cancel, unable, nothing, nobody

# Each line is a set of rivals, parted by "|". The words of one rival mean the same.
contrasts:
  - left, leftward, leftwards, counterclockwise, anticlockwise, counter clockwise | right, rightward, rightwards, clockwise
  - forward, forwards, ahead, straight, straight ahead, onward, onwards | back, backward, backwards, reverse, rearward, back up, backup | sideways
  - up, upward, upwards | down, downward, downwards
  - above, on top of, atop, higher than | below, under, beneath, underneath, lower than
  - on | off
  - inside, indoors | outside, outdoors
  - front | rear
  - north, northern, northerly, northward, northwards, northbound | south, southern, southerly, southward, southwards, southbound | east, eastern, easterly, eastward, eastwards, eastbound | west, western, westerly, westward, westwards, westbound | northeast, north east, northeastern, northeasterly, northeastbound | northwest, north west, northwestern, northwesterly, northwestbound | southeast, south east, southeastern, southeasterly, southeastbound | southwest, south west, southwestern, southwesterly, southwestbound
  - open | close, shut
  - lock | unlock
  - start, begin, commence | stop, halt, cease | pause | resume, continue
  - start, begin, commence | end, finish, conclude, quit
  - enable, activate | disable, deactivate
  - increase, raise | decrease, reduce, lower
  - climb, ascend, ascent | descend, descent
  - arrive, arrival | depart, departure, leave
  - enter | exit
  - add | remove, delete, erase
  - accept, approve | reject, decline, deny
  - buy, purchase | sell
  - push | pull
  - send | receive
  - deposit | withdraw
  - connect | disconnect
  - mute | unmute
  - show | hide
  - load | unload, offload
  - upload | download
  - import | export
  - win | lose
  - true | false
  - yes, yep, yup | nope, nah
  - correct | incorrect
  - next | previous
  - first | last
  - before | after
  - friend, friendly | enemy, hostile
  - hot | warm | cool | cold
  - heat, heating | cool, cooling
  - fast | slow
  - faster | slower
  - brighter | darker, dimmer
  - louder | quieter, softer
  - small | medium | large, big
  - high | low
  - more, extra, additional | less, fewer
  - more than, larger than, greater than, bigger than, longer than, taller than, wider than, higher than, later than, after, exceeding | less than, smaller than, fewer than, shorter than, narrower than, lower than, earlier than, before | at least, no less than, not less than, no fewer than, no earlier than, or more, or greater, or larger, or longer, or higher, or later, or after, or above, minimum of, a minimum of | at most, no more than, not more than, no later than, no larger than, no longer than, or less, or fewer, or smaller, or shorter, or lower, or earlier, or before, or below, maximum of, a maximum of
  - largest, biggest, greatest, highest, longest, tallest, widest, deepest, heaviest, latest, newest, most recent, most, maximum, max | smallest, lowest, shortest, narrowest, lightest, cheapest, earliest, soonest, least, fewest, minimum
  - total, sum | average, mean
  - black | white | gray, grey | red | orange | yellow | green | blue | purple | pink | brown
  - monday | tuesday | wednesday | thursday | friday | saturday | sunday
  - january, jan | february, feb | march | april, apr | may | june | july | august, aug | september, sept, sep | october, oct | november, nov | december, dec
  - morning | afternoon | evening | night
  - yesterday | today | tomorrow
comparison:
  than: than
  more: >-
    more, larger, greater, bigger, longer, taller, wider, deeper, higher, heavier, faster, later, newer
  less: >-
    less, lesser, fewer, smaller, shorter, narrower, shallower, lower, lighter, slower, cheaper,
    earlier, sooner
  beyond: after
  within: before
  # These compare only beside a number.
  bounds: {over: more than, above: more than, under: less than, below: less than, minimum: at least, maximum: at most, max: at most}
  extremes: largest, smallest
  like: as
  equality: same, equal, equals, equivalent, on, at, in, with, during, as
  sameness: same, equal, equals, identical, similar, share, shares, sharing, matching
  # More, less; then the same two with equality.
  phrases: more than, less than, at least, at most
# Words, and the others that speak of the same without naming it. It does not hold the other way.
attributes:
  - length, duration | duration, long, longer, longest, short, shorter, shortest, lasting, lasts
  - height | tall, taller, tallest, high
  - width | wide, wider, widest, narrow, narrower, narrowest
  - depth | deep, deeper, deepest, shallow
  - size | big, bigger, biggest, sized
  - weight | heavy, heavier, heaviest, weigh, weighs, weighing
  - age | old, older, oldest, young, younger, youngest
  - price, cost, fee, fare, rent | price, cost, cheap, cheaper, cheapest, expensive, costs, costing, priced
  - speed | fast, faster, fastest, slow, slower, slowest
  - distance | far, farther, farthest, nearest, closest
  - birth, birthdate, birthday, birthplace | born
  - author, writer | writer, write, writes, wrote, written
  - location | located, situated
  - up | increase, raise, boost, higher, louder
  - down | decrease, reduce, lower, quieter
  - on | enable, activate
  - off | disable, deactivate
# The same, for words that only hint at it.
clues:
  - date, time, day, year, birthdate | when, before, after, earlier, later, earliest, latest, recent, since, newest, oldest
  - location, place, city, venue, neighborhood, area, birthplace | where
  - person, people | who, whom, someone, anyone, everyone
  - size | large, larger, largest, small, smaller, smallest, square
  - price, cost, fee, fare, rent | dollar, dollars, euro, euros, pay
  - length, duration | hour, hours, minute, minutes
# The attributes whose values are more or less.
measures: >-
  number, amount, count, length, duration, height, width, depth, size, area, volume, weight, age, price,
  cost, fee, fare, rent, speed, distance, temperature, date, time, day, year, birthdate, rating, score,
  level, rate, value, population
# Endings that make a noun of another word.
derivations: ee, er, or, ion, ation, ication, ition, ance, ence, ment, al, ure, ity, ant, ent, ship, age
# Rivals too: a number never changes its unit.
units: >-
  millimeter, millimetre, mm | centimeter, centimetre, cm | meter, metre, m | kilometer, kilometre, km |
  inch | foot, feet, ft | yard, yd | mile, mi | step, pace | degree, deg | percent, per cent | radian |
  millisecond, ms | second, sec | minute, min | hour, hr | day | week | month | year |
  gram | kilogram, kilo, kg | ounce, oz | pound, lb | ton, tonne | milliliter, millilitre, ml |
  liter, litre | pint | quart | gallon | knot, kt | mph, miles per hour, miles an hour |
  kph, kilometers per hour | celsius, centigrade | fahrenheit | dollar, buck | cent | euro
# Groups that mean the same and have no rivals.
equivalents:
  - number of, how many, count of
  - person, people
  - man, men
  - woman, women
  - child, children
  - leaf, leaves
  - lose, lost
  - send, sent
  - hold, held
  - buy, bought
  - take, took, taken
  - see, saw, seen
  - write, wrote, written
  - a, an
  - is, are, am, was, were, be
  - has, have, had
  - that, which, who
  - near, close to, next to, beside
  - a lot of, lots of, plenty of, loads of, tons of, a ton of, heavy on
  - a little, a bit of, a little bit of, a touch of, a splash of, a dash of, easy on, not too much, not much
  - to, into, onto
  - from, out of
  - nearest, closest
  - pay, paid
# Real words that a recogniser writes for each other.
homophones: >-
  air, heir | aisle, isle | allowed, aloud | bail, bale | band, banned | bare, bear | baring, bearing |
  base, bass | beach, beech | beat, beet | berry, bury | berth, birth | blew, blue | board, bored |
  brake, break | bread, bred | buy, by, bye | cache, cash | carat, carrot | ceiling, sealing |
  cell, sell | cent, scent, sent | cereal, serial | cheap, cheep | check, cheque | chili, chilly |
  chord, cord | cite, sight, site | climb, clime | close, clothes | coarse, course | creak, creek |
  crews, cruise | currant, current | days, daze | dear, deer | descent, dissent | desert, dessert |
  dew, due | die, dye | doe, dough | fair, fare | feat, feet | find, fined | flair, flare |
  flew, flu | flour, flower | grate, great | groan, grown | hail, hale | hair, hare | hall, haul |
  hangar, hanger | heal, heel | hear, here | heard, herd | higher, hire | hoarse, horse | hold, holed |
  hole, whole | hour, our | idle, idol | knead, need | knew, new | knight, night | knots, nots |
  lead, led | leak, leek | lessen, lesson | links, lynx | loan, lone | made, maid | mail, male |
  main, mane | meat, meet | medal, metal | missed, mist | mode, mowed | moose, mousse |
  muscle, mussel | mustard, mustered | naval, navel | oar, ore | pail, pale | pain, pane | pair, pear |
  passed, past | pause, paws | peace, piece | peak, peek | pedal, peddle | peer, pier | pi, pie |
  plain, plane | pole, poll | pore, pour | principal, principle | rain, reign, rein | raise, rays |
  rap, wrap | read, red | real, reel | right, rite, write, wright | ring, wring | road, rode |
  role, roll | root, route | rose, rows | sail, sale | scene, seen | sea, see | seam, seem |
  side, sighed | soar, sore | sole, soul | son, sun | stair, stare | stake, steak |
  stationary, stationery | steal, steel | straight, strait | suite, sweet | tail, tale | tea, tee |
  team, teem | tern, turn | threw, through | thyme, time | tide, tied | to, too | toe, tow | tracked, tract |
  waist, waste | wait, weight | waive, wave | way, weigh | weak, week | weather, whether | whine, wine

# How to spell a word by its sound: these patterns are replaced in order. A recogniser confuses the
# letters in each group of `alike`, and the `vowels` most of all.
sounds:
  spellings:
    {"^kn": n, "^wr": r, "wh": w, "ph": f, "igh": i, "gh": "", "ck": k, "tio": so, "[sc]h": s, "th": t,
     "c(?=[eiy])": s, "g(?=[ey])": j, "qu": kw, "[cq]": k, "x": ks, "(?<=..[^aeiou])e(?=s?$)": "",
     "(?<=[aeiou])w": u, "y": i, "h": "", '(.)\1': '\1'}
  alike: bp, dt, gk, fv, szj, mn, l, r, w
  vowels: aeiou

numbers:
  small: >-
    zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,
    fourteen, fifteen, sixteen, seventeen, eighteen, nineteen
  tens: twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety
  other_spellings: {niner: 9, fife: 5, fower: 4, wun: 1, nought: 0, fourty: 40, ninty: 90}
  # "One fifty" is 150.
  said_in_groups: true
  split_spellings: {nine or: 9, nine r: 9}
  # Also ordinary words, so they count only where a number is wanted.
  homophones: {oh: 0, o: 0, won: 1, to: 2, too: 2, tree: 3, for: 4, fore: 4, ate: 8}
  scales: {hundred: 100, thousand: 1000, million: 1000000, billion: 1000000000}
  groups: {pair: 2, couple: 2, single: 1, dozen: 12}
  denominators: {half: 2, halves: 2, third: 3, thirds: 3, quarter: 4, quarters: 4, tenth: 10, tenths: 10}
  repeats: {double: 2, triple: 3}
  ordinals:
    {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9,
     tenth: 10, eleventh: 11, twelfth: 12, thirteenth: 13, fourteenth: 14, fifteenth: 15,
     sixteenth: 16, seventeenth: 17, eighteenth: 18, nineteenth: 19, twentieth: 20, thirtieth: 30,
     fortieth: 40, fiftieth: 50, sixtieth: 60, seventieth: 70, eightieth: 80, ninetieth: 90,
     hundredth: 100}
  ordinal_endings: th, st, nd, rd, th, th, th, th, th, th
  point: point, decimal, dot
  minus: minus, negative
  plus: and
  of: of
  vague: few, several, many, little, bit, slightly, slight, tad, lot

alphabet: >-
  alpha, alfa | bravo | charlie, charley | delta | echo | foxtrot | golf | hotel | india |
  juliet, juliett | kilo | lima | mike | november | oscar | papa | quebec | romeo | sierra | tango |
  uniform | victor | whiskey, whisky | xray, x ray | yankee | zulu

calendar:
  morning: am, a m, in the morning, this morning
  evening: pm, p m, in the afternoon, in the evening, this afternoon, this evening
  night: at night, tonight
  on_the_hour: oclock, o clock, hundred hours, hundred
  named_times: {noon: "12:00", midday: "12:00", midnight: "00:00"}
  past: past, after
  to: to, till, before
  named_days: {today: 0, tonight: 0, tomorrow: 1, yesterday: -1, day after tomorrow: 2, day before yesterday: -2}
  weekdays: monday | tuesday | wednesday | thursday | friday | saturday | sunday
  months: >-
    january, jan | february, feb | march, mar | april, apr | may | june, jun | july, jul | august, aug |
    september, sept, sep | october, oct | november, nov | december, dec
  date_links: the, of
  next: next
  last: last
  future: in
  ago: ago
  # Seconds: the singular and the plural come first.
  durations:
    604800: week, weeks
    86400: day, days
    3600: hour, hours, hr, hrs, h
    60: minute, minutes, min, mins
    1: second, seconds, sec, secs

# What people put before a request.
carriers: >-
  what, which, what is, what is the, which are, who, show me, show me all, find, find a, find me all,
  list, list the, name a, tell me, give me, i want, i need, i am looking for, can you, please, is there a

# What a sampled sentence says where the grammar takes free text.
sample_texts: something new, whatever comes later, the usual arrangement, details follow shortly
