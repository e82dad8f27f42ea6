# German, for every domain. `en.yml` explains the keys that it shares with this file.
encoder: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
# The cosines at which two words are unrelated, and the same. This encoder puts one unrelated pair in
# ten above the first. The second is past 1, so that no likeness is ever sure.
cosines: 0.8, 1.15
# As the encoder cannot vouch for a verb, decline an unknown one in the place of the sentence's.
doubt_other_verbs: true
stemmer: german
plurals: en, e, n, s, er
verb_endings: t, st, et, est, em, es
articles: ein, eine, einen, einem, einer

# "öffn+en" stands for "öffnen", and for "öffn" with each other ending. A hyphen is no ending.
paradigms:
  en: "-, e, t, et, st, est"
  ern: er, ere, ert, erst
  eln: el, le, ele, elt
  e: "-, en, em, er, es"

spellings:
  {"%": prozent, "°": grad, "&": und, "€": euro, "$": dollar, "£": pfund, nen: einen, nich: nicht,
   net: nicht, nix: nichts, ned: nicht, nö: nein, nee: nein, machs: mach es, gibts: gibt es,
   okey: okay, gern: gerne, hab: habe, vorn: vorne}
clitics: {"'s": es}

# A pack with a `numbers.locale` spells its words naturally: they are read as a message's are.
writing:
  # Patterns replaced in every word, once accents are gone: "Tür", "Tuer" and "Tur" are one.
  letters: {"ae": a, "oe": o, "(?<![aeq])ue+": u}
  figures:
    decimal_mark: ","
    # Figures that writers mean in two ways. They are declined.
    doubtful: '-?[1-9]\d{0,2},000'
    ordinal_endings: te, ter, ten, tes, tem, ste, ster, sten, stes
    ordinal_dot: true
    # After these, the dot of "3." ends no sentence, and "3.5." is a date.
    before_ordinals: der, die, das, den, dem, des, am, im, vom, zum, zur, beim, ins, ab, bis, jeden
    before_dates: am, den, dem, vom, zum
  # A particle written before one of `verbs` is a word of its own. The first of each is the usual.
  particles: >-
    an, ein | aus | auf | zu | ab | hoch, rauf, herauf, hinauf | runter, herunter, hinunter | weg |
    zurück | vor | weiter | hinzu, dazu | um | mit | los | raus, heraus | rein, herein | fest | nach
  infixes: zu
  verbs: >-
    schalt+en, mach+en, stell+en, dreh+en, schließ+en, sperr+en, fahr+en, geh+en, ruf+en, spiel+en,
    setz+en, leg+en, nehm+en, geb+en, zieh+en, füg+en, halt+en, hör+en, brech+en, meld+en, schick+en,
    send+en, lad+en, les+en, schreib+en, zeig+en, räum+en, pump+en, klapp+en, roll+en, blend+en,
    lass+en, bring+en, hol+en, steig+en, bieg+en, sag+en, trag+en, wähl+en, zahl+en, druck+en,
    heb+en, bestell+en, buch+en, spul+en, knips+en, deck+en, füll+en, pack+en, steck+en, reg+eln,
    schieb+en, heiz+en, kühl+en, fang+en, weck+en, check+en, logg+en, bau+en, leit+en, flieg+en,
    geschaltet, gemacht, gestellt, gedreht, geschlossen, gesperrt, gefahren, gerufen, gespielt
  # What may stand between the two words of a compound, where the grammar knows both.
  compound_links: s, n, en, es
  # A word that is another before or after certain words. A dot is the edge of a phrase.
  by_context:
    ein:
      is: an
      before: >-
        ., und, oder, aber, sondern, dann, danach, sowie, bitte, danke, äh, ähm, nein, in, im, am, auf,
        für, um, bei, der, die, das, den, dem, jetzt, sofort, ich, nicht
    ne: {is: nein, before: .}
    an: {is: am, before: "der, dem, einer, einem, meiner, meinem"}
    aus: {is: von, before: "der, dem, einer, einem, meiner, meinem"}
    auf: {is: am, before: "der, dem, einer, einem, meiner, meinem"}
    zu: {is: zur, before: "der, dem, einer, einem, meiner, meinem"}
  # A comma before this pattern is no pause, so that a negation reaches past it.
  dependent_clause: 'dass\b|[^,.;!?]{0,150}(\bzu |\Bzu)\w{2,20}n\s?([,.;!?]|$)'
  # Phrases that are one word, so that no part of them is read alone.
  fused: guten morgen, gute nacht, guten abend, nicht wahr, wie viel, wie viele, bis auf, abgesehen von
  # Phrases that are read as others.
  rewordings:
    anderthalb: "1,5"
    ein uhr: 1 uhr
    dreiviertel: drei viertel
    viertelstunde: viertel stunde
    dreiviertelstunde: drei viertel stunde
    heute morgen: heute früh
    am morgen: morgens
    jeden morgen: immer morgens
    auf keinen fall, keinesfalls, auf gar keinen fall, unter keinen umständen: niemals
    nicht nur: auch
    vergiss nicht, vergessen sie nicht, nicht vergessen: bitte
    ein paar: einige

fillers: >-
  äh, ähm, öh, öhm, hm, hmm, mhm, ah, ach, oh, also, na, naja, tja, okay, ok, hey, hi, hallo, moin,
  servus, bitte, danke, dankeschön, mal, eben, so, guten morgen, guten abend, nicht wahr
function_words: >-
  der, die, das, den, dem, des, eines, dies+e, jed+e, all+e, beid+e, ander+e, mein+e, dein+e, unser+e,
  sein+e, ihr+e, euer, eure, ich, mich, mir, wir, uns, du, dich, dir, euch, er, ihn, ihm, sie, es, man,
  sich, da, dort, hier, bin, bist, ist, sind, war, waren, wäre, sei, habe, hast, hat, haben, hätte,
  hätten, wird, werde, werden, würde, würdest, würden, kann, kannst, können, könnte, könntest, könnten,
  soll, sollst, sollen, sollte, muss, musst, müssen, darf, zu, zum, zur, in, im, ins, an, am, ans, auf,
  aufs, bei, beim, für, fürs, von, vom, mit, um, nach, als, bis, und, oder, aber, sondern, dann, auch,
  noch, nur, jetzt, nun, doch, ja, denn, schon, sehr, ganz, wirklich, gerade, dass, deren, dessen, sowie
light_words: >-
  geh+en, mach+en, gib, geb+en, nimm, nehm+en, lass+en, stell+en, setz+en, leg+en, tu, tun, will, willst,
  wollen, möchte, möchten, brauch+en, gerne, versuch+en, bestell+en, bring+en, komm+en, hol+en, zeig+en,
  sag+en, schau+en, find+en, glaub+en, denk+en, pack+en, füg+en,
  erstell+en, programmier+en, änd+ern, hilf, hinzu, etwas, was, wer, wo,
  wie, warum, wann, welch+e, wenn, falls, weil, während, bisschen, wieder, nochmal, zuerst, erst, danach,
  anschließend, zuletzt, außerdem, aus, ab, hoch, runter, weg, über, durch, vor, los, gut, super, prima,
  vielleicht, ungefähr, etwa, circa, ca, genau, direkt, sofort, gleich, kurz, schnell, einfach, heute,
  eigentlich, lieber, besser, stattdessen, sorry, entschuldigung, einmal, immer
idioms: >-
  vielen dank, danke schön, danke sehr, guten tag, wie geht es, alles klar, das war es, das ist alles,
  sei so gut, sei so nett, seien sie so nett, wenn möglich, wenn es geht, wenn du kannst, kein problem,
  keine ahnung, warum nicht, einen moment, einen augenblick, für mich, für uns, auf jeden fall,
  wie wäre es, kann ich, kannst du, können sie, könntest du, könnten sie, würdest du, ich habe lust,
  im moment, am besten, ab jetzt, ab sofort
questions: was, wer, wo, wie, warum, wieso, wann, welch+e, gibt es, ist es, bist du, soll ich, sollte ich
idle_questions: wer, warum, wieso, wie viel, wie viele
# Each opens a question or a report that orders nothing.
reports: >-
  hast du, haben sie, habt ihr, habe ich, hat, war, waren, wurde, wurden, ist der, ist die, ist das,
  ist mein+e, sind die, sind meine, sind alle, ich habe, wir haben, du hast, er hat, sie hat,
  jemand hat, ob, soll ich, sollte ich
enquiries: >-
  sag+en, zeig+en, nenn+en, list+en, gib, prüf+en, find+en, such+en, meld+en, lies, les+en, erklär+en,
  beschreib+en, zähl+en, vergleich+en, frag+en, was, wer, wo, wie, warum, wann, welch+e
conditions: wenn, falls, sobald, sofern
speaker: ich
ways: auf, zu, zur, zum | von, vom | um
timings: in, nach | für | alle, jede
copulas: ist, sind
# Small words that settle what a verb means: "schließ ab" is not "schließ auf".
particles: an, aus, auf, zu, ab, hoch, runter
# Those that undo most verbs, where the sentence does not have them: "Pizza abbestellen".
reversing_particles: aus, ab
# The verb may also close its clause.
verb_last: true
auxiliaries: ist, sind, war, waren, wurde, wurden, hat, hast
bare_participles: t, en
agent: von
irregular_pasts: >-
  geschaltet, gemacht, gestellt, gedreht, geschlossen, gesperrt, gefahren, gerufen, gespielt, geöffnet

sequencers: dann, danach, anschließend, daraufhin, zum schluss, zuletzt
conjunctions: und, oder, sowie, außerdem, plus
disjunctions: oder
turns: aber, sondern, jedoch, dafür
attachers: mit
# An unknown word after one of these is taken for a slot that was not said: "das Licht im Keller".
qualifiers: in, im, am, vom
openers: was, wer, wo, wann, welch+e, wie, zeig+en, such+en, nenn+en, gib, bitte, ich, kannst, könntest, gibt es

repair:
  marks: >-
    korrektur, korrigiere, ich meine, ich meinte, nein warte, warte nein, nein nein, nein sorry,
    nein doch, nein lieber, nein besser, oder lieber, oder besser, oder doch, besser gesagt, ach nein,
    quatsch, mein fehler, ups, vergiss es, vergiss das, streich das, lass es, lass mal, egal
  hints: nein, sorry, entschuldigung, warte, moment, lieber, doch, eher, beziehungsweise, bzw
  repeats: ich wiederhole, wiederhole

negation:
  words: nein, nicht, nie, niemals, kein+e, keins, ohne, weder
  verbal: nicht, nie, niemals, kein+e, keins
  split: lass weg, lasse weg, lassen weg, lass sein, hör auf, höre auf, brich ab, breche ab
  prefixes: un, ent, de
  phrases: >-
    nichts, niemand, niemanden, nirgends, außer, ausgenommen, bis auf, abgesehen von, statt, anstatt,
    anstelle, weg lass+en, auf hör+en, hör auf, ab brech+en, vermeid+en, verzicht+en, unterlass+en,
    verhind+ern, vergiss, entfern+en, lösch+en, streich+en, stornier+en, stopp+en, stop, beend+en,
    allergisch, hasse, unnötig, verboten, verbiete, weg
  doubtful: weniger
# Words with one root are opposites where their prefixes are on two sides of a line. A hyphen is none.
opposed_prefixes:
  - "- | un, ent, de, ab, aus"
  - an, ein, auf, zu, be, ver | ab, aus, ent
  - auf | zu, ver
  - hoch, rauf, auf | runter, herunter

contrasts:
  - an | aus
  - ein | aus
  - an | ab
  - auf | zu
  - auf | ab
  - hoch, oben, aufwärts, rauf | runter, unten, abwärts
  - links, linke, linken, linker, linkes, linkem | rechts, rechte, rechten, rechter, rechtes, rechtem
  - vorwärts, geradeaus, nach vorne | zurück, rückwärts, nach hinten | seitwärts
  - obere, oberen, oberer, oberes | untere, unteren, unterer, unteres
  - über, oberhalb | unter, unterhalb
  - innen, drinnen | außen, draußen
  - rein | raus
  - vorne, vorder+e | hinten, hintere, hinteren, hinterer, hinteres
  - nord, norden, nördlich+e | süd, süden, südlich+e | ost, osten, östlich+e | west, westen, westlich+e | nordost, nordosten, nord ost | nordwest, nordwesten, nord west | südost, südosten, süd ost | südwest, südwesten, süd west
  - öffn+en, offen, geöffnet | schließ+en, geschlossen
  - verrieg+eln | entrieg+eln
  - sperr+en | entsperr+en
  - start+en, beginn+en | stopp+en, stop, beend+en | pausier+en, pause | weiter, fortsetzen
  - aktivier+en | deaktivier+en
  - erhöh+en, steig+ern | senk+en, verring+ern, reduzier+en
  - steig+en | sink+en
  - ankunft | abfahrt, abflug, abreise
  - hinzu | entfern+en, lösch+en, streich+en
  - akzeptier+en, genehmig+en, annehmen | ablehnen, verweig+ern
  - buch+en, reservier+en | stornier+en
  - kauf+en | verkauf+en
  - schieb+en | zieh+en
  - send+en, schick+en | empfang+en
  - verbind+en | trenn+en
  - zeig+en | verberg+en, verbirg, versteck+en
  - importier+en | exportier+en
  - gewinn+en | verlier+en
  - wahr, richtig | falsch
  - nächst+e | vorherig+e, vorig+e
  - erste, ersten, erster, erstes | letzt+e
  - vorher | nachher
  - heiß+e | warm+e | kühl+e | kalt+e
  - wärmer | kälter, kühler
  - heiz+en, heizung | kühlen, kühlung
  - schnell, schnelle, schnellen | langsam, langsame, langsamen
  - schneller | langsamer
  - hell | dunkel
  - heller | dunkler
  - laut | leise
  - lauter | leiser
  - höher | tiefer, niedriger
  - klein+e | mittel, mittler+e, mittelgroß+e | groß+e
  - hohe, hohen | niedrig, niedrige, niedrigen
  - mehr, extra, zusätzlich+e | weniger
  - mehr als, größer als, höher als, länger als, später als | weniger als, kleiner als, niedriger als, kürzer als, früher als | mindestens, wenigstens, nicht weniger als, oder mehr, frühestens | höchstens, maximal, nicht mehr als, oder weniger, spätestens
  - größt+e, höchst+e, längst+e, meist+e, neuest+e, maximum | kleinst+e, niedrigst+e, kürzest+e, wenigst+e, billigst+e, minimum
  - summe, gesamt | durchschnitt, mittelwert
  - schwarz+e | weiß+e | grau+e | rot+e | orange | gelb+e | grün+e | blau+e | lila, violett+e | rosa, pink+e | braun+e
  - montag | dienstag | mittwoch | donnerstag | freitag | samstag, sonnabend | sonntag
  - januar, jänner | februar | märz | april | mai | juni | juli | august | september | oktober | november | dezember
  - morgens, vormittag, vormittags | mittag, mittags | nachmittag, nachmittags | abend, abends | nacht, nachts
  - vorgestern | gestern | heute | morgen | übermorgen
# Words on the two sides are rivals, though those on one side may differ.
opposites:
  - an, ein, start+en, aktivier+en, beginn+en, verbind+en | aus, ab, stopp+en, stop, beend+en, deaktivier+en, trenn+en
  - öffn+en, offen, entrieg+eln, entsperr+en | schließ+en, verrieg+eln, sperr+en
  - hoch, erhöh+en, höher, lauter, heller, wärmer, mehr | runter, senk+en, verring+ern, reduzier+en, tiefer, niedriger, leiser, dunkler, kälter, weniger
  - vorne, nach vorne, vorwärts | hinten, nach hinten, zurück
comparison:
  than: als
  more: mehr, größer, länger, höher, breiter, schwerer, schneller, später, neuer, teurer
  less: weniger, kleiner, kürzer, niedriger, schmaler, leichter, langsamer, früher, billiger, günstiger
  bounds: {über: mehr als, unter: weniger als}
  extremes: größte, kleinste
  like: wie
  equality: gleich, genau, genauso
  sameness: gleich, gleiche, gleichen, selbe, selben, derselbe, dieselbe, dasselbe, identisch, ähnlich
  phrases: mehr als, weniger als, mindestens, höchstens
attributes:
  - länge, dauer | lang, länger, kürzer, dauert
  - größe | größer, kleiner
  - gewicht | schwer, schwerer, wiegt
  - preis, kosten | billig, billiger, günstig, günstiger, teuer, teurer, kostet
  - geschwindigkeit | schneller, langsamer
  - an | aktivier+en
  - aus | deaktivier+en
clues:
  - datum, zeit, tag, jahr | wann, früher, später, seit
  - ort, stadt | wo
  - person | wer, jemand
measures: >-
  anzahl, menge, länge, dauer, höhe, breite, tiefe, größe, fläche, gewicht, alter, preis, kosten, miete,
  geschwindigkeit, entfernung, temperatur, datum, zeit, tag, jahr, bewertung, wert
derivations: ung, er, heit, keit, ion, nis
units: >-
  millimeter, mm | zentimeter, cm | meter, m | kilometer, km | zoll | fuß | meile, meilen | schritt |
  grad | prozent | millisekunde, ms | sekunde, sekunden, sek | minute, minuten, min |
  stunde, stunden, std | tag | woche, wochen | monat | jahr | gramm | kilogramm, kilo, kg | pfund |
  tonne | milliliter, ml | liter | knoten | kmh, stundenkilometer | celsius | fahrenheit | dollar |
  cent | euro
equivalents:
  - der, die, das, den, dem
  - in, im, ins
  - zur, zum
  - von, vom
  - ist, sind
  - anzahl, wie viele
  - person, personen, leute
  - schalt+en, mach+en, knips+en
  - stell+en, setz+en
  - gib, geb+en
  - nimm, nehm+en
  - lies, les+en
  - sprich, sprech+en
  - hilf, helf+en
  - wirf, werf+en
  - miss, mess+en
  - brich, brech+en
  - neben, nahe, in der nähe
homophones: >-
  seite, saite | lied, lid | wahl, wal | meer, mehr | leere, lehre | stadt, statt | rad, rat |
  mahl, mal | weise, waise | stiel, stil | küste, küsste

sounds:
  spellings:
    {"sch": s, "ch": k, "ph": f, "v": f, "w": v, "ck": k, "tz": z, "qu": kv, "c": k, "x": ks, "dt": t,
     "ie": i, "y": i, "(?<=.)h": "", '(.)\1': '\1'}
  alike: bp, dt, gk, fv, sz, mn, l, r, j, h
  vowels: aeiou

numbers:
  # The names of numbers and ordinals come from this locale of Unicode's spell-out rules.
  locale: de
  other_spellings: {zwo: 2}
  scales:
    {hundert: 100, tausend: 1000, million: 1000000, millionen: 1000000, milliarde: 1000000000,
     milliarden: 1000000000}
  # Within a number: "hundertundeins", "zweieinhalb".
  links: und
  and_a_half: einhalb
  groups: {dutzend: 12}
  denominators: {halb+e: 2, drittel: 3, viertel: 4, zehntel: 10}
  repeats: {doppel: 2}
  # What is said back after an ordinal's figures.
  ordinal_endings: "."
  point: komma, punkt
  minus: minus
  plus: und
  of: von
  vague: einige, mehrere, viele, wenige, etwas, bisschen, wenig

alphabet: >-
  alpha, alfa, anton | bravo, berta | charlie, cäsar | delta, dora | echo, emil | foxtrot, friedrich |
  golf, gustav | hotel, heinrich | india, ida | juliett, julius | kilo, kaufmann | lima, ludwig |
  mike, martha | november, nordpol | oscar, otto | papa, paula | quebec, quelle | romeo, richard |
  sierra, samuel, siegfried | tango, theodor | uniform, ulrich | victor, viktor | whiskey, wilhelm |
  xray, x ray, xanthippe | yankee, ypsilon | zulu, zacharias, zeppelin

calendar:
  morning: morgens, früh, in der früh, vormittags, vormittag, am vormittag
  noon: mittags, mittag
  evening: abends, abend, am abend, nachmittags, nachmittag, am nachmittag
  night: nachts, nacht, in der nacht
  # Between a part of the day and its hour: "abends um acht".
  at: um, gegen
  on_the_hour: uhr
  after_clock: uhr
  named_times: {mittag: "12:00", mitternacht: "00:00"}
  past: nach
  to: vor
  # Minutes from the hour that follows.
  before_hour: {halb: -30, viertel: -45, drei viertel: -15}
  # Between an hour and the minutes after it, with their sign.
  minute_links: {und: 1}
  named_days: {heute: 0, morgen: 1, übermorgen: 2, gestern: -1, vorgestern: -2}
  weekdays: montag | dienstag | mittwoch | donnerstag | freitag | samstag, sonnabend | sonntag
  months: >-
    januar, jänner, jan | februar, feb | märz | april, apr | mai | juni | juli | august, aug |
    september, sept, sep | oktober, okt | november, nov | dezember, dez
  next: nächst+e, kommend+e
  last: letzt+e, vergangen+e, vorig+e
  future: in
  ago_before: vor
  # "Eine Stunde dreißig".
  bare_rest: true
  durations:
    604800: Woche, Wochen
    86400: Tag, Tage, Tagen
    3600: Stunde, Stunden, std, h
    60: Minute, Minuten, min
    1: Sekunde, Sekunden, sek

carriers: bitte, kannst du, ich möchte, ich brauche, ich hätte gerne, zeig mir, sag mir, was ist, welche, gibt es
sample_texts: etwas Neues, das Übliche, Einzelheiten folgen
