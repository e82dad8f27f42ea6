# Spanish, for every domain. `en.yml`, `de.yml` and `fr.yml` explain the keys.
encoder: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
cosines: 0.8, 1.15
doubt_other_verbs: true
stemmer: spanish
plurals: s, es
verb_endings: a, e, o, as, os, an, en, ar, er, ir, ad, ed, id, ado, ada, ados, adas, ido, ida, idos, idas
articles: un, una

paradigms:
  ar: a, as, e, es, en, ad
  car: ca, cas, que, ques, quen, cad
  gar: ga, gas, gue, gues, guen, gad
  zar: za, zas, ce, ces, cen, zad
  er: e, es, a, as, an, ed
  ir: e, es, a, as, an, id
  o: a, os, as

spellings:
  {"%": por ciento, "°": grados, "&": y, "€": euros, "$": dólares, "£": libras, al: a el, del: de el,
   q: que, pa: para, xfa: porfa, tb: también}

writing:
  figures:
    decimal_mark: ","
    # Much of Latin America writes a thousand as "1,000".
    doubtful: '-?[1-9]\d{0,2},\d{3}'
    ordinal_endings: o, a, er, ro, ra, do, da, to, ta, mo, ma, vo, va, no, na
    before_dates: el
  # One of these, written after one of `verbs`, is a word of its own.
  pronouns: me, nos, lo, la, los, las, le, les, melo, mela, melos, melas
  verbs: >-
    enciend+er, encender, prend+er, apa+gar, abr+ir, cierr+ar, cerrar, sub+ir, baj+ar, pon, poner,
    ponga, quit+ar, añad+ir, agre+gar, llam+ar, recuerd+ar, recordar, avis+ar, despiert+ar, dar,
    trae, traer, traiga, muestr+ar, mostrar, bus+car, mand+ar, envi+ar, activ+ar, desactiv+ar,
    bloque+ar, desbloque+ar, cancel+ar, borr+ar, elimin+ar, cambi+ar, ajust+ar, dej+ar, haz, hacer,
    parar, deten, detener, muev+er, mover, gir+ar, reserv+ar, compr+ar, apunt+ar, llev+ar, sa+car,
    conect+ar, desconect+ar, guard+ar, repit+ir, reproduce, lee, leer, decir, pa+gar
  by_context:
    un: {is: uno, before: "., coma, punto", after: "mil"}
    una: {is: uno, before: ".", after: "mil, la"}
    menos: {is: excepto, before: "el, la, los, las, en"}
    para: {is: parar, between: "., y, luego, oye, porfa, porfavor, ahora | el, la, los, las, ese, esa, mi, ya"}
    ni: {is: o, soon_after: sin}
    e: {is: y, before: "inicia, imprime, indica, incluye, informa, instala, invita"}
  fused: >-
    por ciento, por favor, la mañana, pasado mañana, al menos, por lo menos, como mínimo, como máximo,
    como mucho, a lo sumo, que viene, sin embargo, buenos días, buenas tardes, buenas noches,
    más pequeñ+o, más barat+o, más cort+o, más baj+o, más lent+o, más temprano, menos pequeñ+o,
    menos barat+o, menos cort+o, menos baj+o, menos lent+o, o sea, a ver, en vez de, en lugar de,
    aparte de, libre de, dej+ar de, par+ar de
  rewordings:
    esta mañana: hoy lamañana
    esta tarde: hoy la tarde
    esta noche: hoy la noche
    más o menos: aproximadamente
    por cien: porciento
    dentro de: en
    un cuarto de hora: 15 minutos
    tres cuartos de hora: 45 minutos
    en hora y media: en 90 minutos
    de hora y media: de 90 minutos
    de minuto y medio: de 90 segundos
    ni se te ocurra, de ninguna manera, en ningún caso, para nada: nunca
    no solo: también
    no olvides, no te olvides, no olvide, no se olvide: porfa
    dame: da me
    dime: di me
    ponte: pon te

fillers: >-
  eh, ehh, em, emm, mm, mmm, ah, oh, ay, pues, vale, venga, oye, oiga, mira, hola, ok, okay,
  por favor, porfa, gracias, o sea, a ver, buenos días, buenas tardes, buenas noches
function_words: >-
  el, la, los, las, lo, unos, unas, algún, alguna, algunos, algunas, cada, tod+o, otr+o, este, esta,
  estos, estas, ese, esa, esos, esas, esto, eso, yo, me, mi, mis, nos, nuestr+o, tú, te, tus, usted,
  ella, le, les, se, su, sus, melo, mela, aquí, ahí, allí, soy, es, son, estoy, están, era, sea, ser,
  estar, he, has, ha, han, hay, puedo, puedes, puede, podrías, podría, debes, a, de, en, con, por,
  hacia, hasta, desde, sobre, como, y, o, u, pero, sino, luego, también, solo, ahora, ya, muy, que, cuyo
light_words: >-
  para, ve, ir, vamos, voy, vas, da, dar, haz, hacer, haga, pon, poner, ponga, pongas, pones, dej+ar, quiero,
  quieres, queremos, quisiera, querría, gustaría, necesito, necesitamos, prefiero, pedir, pido,
  trae, traer, traiga, ven, muestra, di, decir, creo, usa, añad+ir, agre+gar, ayuda, cosa, algo, poco,
  vez, primero, después, antes, entonces, además, finalmente, cuando, mientras, si, porque,
  quién, dónde, cuál, cuáles, bien, claro, quizá, quizás, posible, aproximadamente, exactamente,
  justo, rápido, inmediatamente, hoy, señor, señora, mejor, mism+o, much+o, perdón, perdona, favor,
  bueno, buenas, ajust+ar, configur+ar, program+ar, establece, establecer, cre+ar, prepar+ar, cambi+ar
idioms: >-
  muchas gracias, mil gracias, de acuerdo, de nada, eso es todo, nada más, ahora mismo, un momento,
  un segundo, si puedes, si es posible, si no te importa, si no le importa, por qué no, no hay problema,
  no te preocupes, cuando puedas, para mí, para nosotros, por cierto, por supuesto, otra vez,
  de nuevo, de una vez, en este momento, de inmediato, en seguida,
  haz el favor, hazme el favor, me puedes, me podrías, los dos, las dos cosas
questions: qué es, quién, dónde, cuándo es, cuál, cuáles, cuánt+o, por qué, cómo está, hay, debo, debería
idle_questions: quién, por qué, cuánt+o, debo, debería
reports: he, has, ha, han, hemos, ya, estaba, estaban, fue, acabo de
enquiries: >-
  di, decir, muestr+ar, mostrar, list+ar, da, dar, comprueb+ar, comprobar, bus+car, encuentr+ar,
  inform+ar, lee, leer, consult+ar, describ+ir, expli+car, cuent+ar, compar+ar, quién, dónde, cuál, cuánt+o
conditions: si, cuando
speaker: yo
ways: a, hasta | de, desde
timings: en, dentro | durante, por | cada
copulas: es, son, están
# Before a participle, these make a report of an order: "está apagada".
auxiliaries: está, están, estaba, estaban, sigue, siguen, quedó, he, has, ha, han, hemos
agent: por
participles: ado, ada, ados, adas, ido, ida, idos, idas
# A verb with one of these orders nothing: "¿cerraste la puerta?"
past_endings: aste, iste, aron, ieron, aba, abas
irregular_pasts: abiert+o, puest+o, hech+o, escrit+o

sequencers: luego, después, entonces, a continuación, por último, finalmente
conjunctions: y, o, u, ni, también, además, así como
disjunctions: o, u, ni
turns: pero, sino, aunque, sin embargo
attachers: con
qualifiers: de, en
openers: quién, dónde, cuál, cuánt+o, muestra, busca, di, da, por favor, quiero, puedes, podrías, hay

repair:
  marks: >-
    corrección, corrijo, quiero decir, quise decir, quería decir, digo, mejor dicho, o mejor,
    no espera, no perdón, no perdona, me equivoqué, me he equivocado, uy, olvídalo, olvida eso, deja lo
  hints: perdón, perdona, espera, mejor, más bien
  # Hints only with a pause after them: "la cocina, no, el baño", but not "la cocina, no el baño".
  paused_hints: "no"
  repeats: repito

negation:
  words: no, nunca, jamás, sin, ni, ningún, ninguna, ninguno, tampoco
  verbal: no, nunca, jamás, tampoco
  prefixes: des, in
  phrases: >-
    nada, nadie, excepto, salvo, parar, en vez de,
    en lugar de, aparte de, dej+ar de, par+ar de, evit+ar, omit+ir, quit+ar, elimin+ar, borr+ar,
    olvid+ar, cancel+ar, anul+ar, detén, detener, alérgic+o, odio, prohibido, prohíbo, libre de
  doubtful: menos
opposed_prefixes:
  - "- | des, de, in, im"
  - en, em, a | des, desen, desem
  - in, im | ex

contrasts:
  - encend+er, enciend+er, encendid+o, prend+er, prendid+o | apa+gar, apagad+o
  - izquierd+o | derecha
  - adelante, recto, de frente, avan+zar | atrás, retroced+er
  - arriba | abajo
  - encima | debajo
  - dentro, adentro, interior | fuera, afuera, exterior
  - delante, delanter+o | detrás, traser+o
  - norte | sur | oeste | noreste, nordeste | noroeste | sureste, sudeste | suroeste, sudoeste
  - abr+ir, abiert+o | cerr+ar, cierr+ar, cerrad+o
  - bloque+ar, bloquead+o | desbloque+ar, desbloquead+o
  - empez+ar, empie+zar, comenz+ar, comien+zar, inici+ar, arran+car | parar, para, pare, detén, detener, detenga, termin+ar | paus+ar | reanud+ar, continu+ar
  - activ+ar, activad+o, habilit+ar | desactiv+ar, desactivad+o, deshabilit+ar
  - sub+ir, aument+ar | baj+ar, reduc+ir, disminuir, disminuye
  - lle+gar, llegada | salir, sale, salida
  - entrar, entra | salir, sale
  - añad+ir, agre+gar | quit+ar, elimin+ar, borr+ar
  - acept+ar, aprobar, aprueb+ar | recha+zar
  - reserv+ar | cancel+ar, anul+ar
  - compr+ar | vend+er
  - empuj+ar | tir+ar
  - envi+ar, mand+ar | recib+ir
  - ingres+ar, deposit+ar | retir+ar
  - conect+ar | desconect+ar
  - mostrar, muestr+ar | ocult+ar, escond+er
  - car+gar | descar+gar
  - import+ar | export+ar
  - verdader+o | fals+o
  - correct+o | incorrect+o
  - siguiente, próxim+o | anterior
  - primer, primer+o | últim+o
  - antes | después
  - caliente | templad+o | frí+o
  - calentar, calient+ar, calefacción | enfri+ar, refrigeración
  - rápid+o, deprisa | lent+o, despacio
  - clar+o | oscur+o
  - pequeñ+o, chic+o | median+o | grande, grandes
  - alt+o | bajo, bajos
  - más, extra | menos
  - más de, más que, mayor que, superior a | menos de, menos que, menor que, inferior a | al menos, por lo menos, como mínimo, no menos de, o más | como máximo, como mucho, a lo sumo, no más de, o menos
  - máxim+o | mínim+o
  - mayor, mayores | menor, menores
  - total, suma | promedio
  - negr+o | blanc+o | gris | roj+o | naranja | amarill+o | verde | azul | morad+o, violeta | rosa | marrón
  - lunes | martes | miércoles | jueves | viernes | sábado | domingo
  - enero | febrero | marzo | abril | mayo | junio | julio | agosto | septiembre, setiembre | octubre | noviembre | diciembre
  - la mañana | tarde | noche
  - anteayer | ayer | hoy | mañana | pasado mañana
opposites:
  - encend+er, enciend+er, activ+ar, inici+ar, arran+car, conect+ar | apa+gar, desactiv+ar, parar, para, detén, detener, termin+ar, desconect+ar, quit+ar, cancel+ar
  - abr+ir, desbloque+ar | cerr+ar, cierr+ar, bloque+ar
  - sub+ir, aument+ar, más, alt+o, fuerte | baj+ar, reduc+ir, menos, más baj+o
  - adelante, de frente, delante | atrás, detrás
comparison:
  than: que
  more: más, mayor, mayores, menos pequeñ+o, menos barat+o, menos cort+o, menos baj+o, menos lent+o
  less: menos, menor, menores, más pequeñ+o, más barat+o, más cort+o, más baj+o, más lent+o, más temprano
  beyond: después
  within: antes
  extremes: máximo, mínimo
  like: como
  equality: igual, iguales, mism+o
  sameness: igual, iguales, mism+o, idéntic+o, similar, parecid+o
  phrases: más de, menos de, al menos, como máximo
attributes:
  - longitud, duración | larg+o, dura, más cort+o
  - altura | alt+o
  - tamaño | grande, más pequeñ+o
  - peso | pesa, pesad+o
  - precio, coste, costo | barat+o, más barat+o, car+o, cuesta, cuestan
  - velocidad | más lent+o
  - distancia | lejos
clues:
  - fecha, hora, día, año | cuándo, antes, después
  - lugar, ciudad, ubicación | dónde
  - persona | quién, alguien
measures: >-
  número, cantidad, longitud, duración, altura, anchura, profundidad, tamaño, superficie, volumen, peso,
  edad, precio, coste, costo, alquiler, velocidad, distancia, temperatura, fecha, hora, día, año, nivel
derivations: ción, ación, miento, amiento, dor, ador, dad, ura, ancia, encia
units: >-
  milímetro, mm | centímetro, cm | metro, m | kilómetro, km | pulgada | pie, pies | milla | paso | grado |
  por ciento | milisegundo, ms | segundo, seg | minuto, min | hora | día, días | semana | mes, meses |
  año, años | gramo | kilogramo, kilo, kg | onza | libra | tonelada | mililitro, ml | litro | nudo |
  celsius, centígrado | fahrenheit | dólar | céntimo, centavo | euro
equivalents:
  - el, la, los, las
  - es, son
  - número de, cuánt+o
  - persona, gente
  - luz, luces
  - vez, veces
  - pon, poner, ponga, pongas, pones, pongan, poned
  - haz, hacer, haga, hagas, haces
  - di, decir, diga, dices
  - trae, traer, traiga, traes
  - ve, ir, vaya
  - recordar, recuerd+ar
  - despertar, despiert+ar
  - mover, muev+er
  - volver, vuelv+er
  - devolver, devuelv+er
  - pedir, pid+ir
  - repetir, repit+ir
  - seguir, sigue, siga
  - elegir, elige, elija
  - medir, mid+ir
  - servir, sirv+ir
  - jugar, jue+gar
  - regar, rie+gar
  - probar, prueb+ar
  - contar, cuent+ar
  - colgar, cuel+gar
  - soltar, suelt+ar
  - encontrar, encuentr+ar
  - transferir, transfier+ir
  - reproducir, reproduce, reproduzca
  - cerca de, junto a, al lado de
homophones: >-
  hola, ola | vaca, baca | casa, caza | cocer, coser | tubo, tuvo | botar, votar | hasta, asta |
  valla, vaya, baya | hecho, echo | hierba, hierva

sounds:
  spellings:
    {"ch": x, "ll": y, "qu": k, "c(?=[ei])": s, "c": k, "z": s, "g(?=[ei])": j, "gu(?=[ei])": g, "v": b,
     "h": "", "y$": i, '(.)\1': '\1'}
  alike: bp, dt, gkj, f, sx, mn, l, r, y
  vowels: aeiou

numbers:
  locale: es
  scales: {cien: 100, ciento: 100, cientos: 100, mil: 1000, millón: 1000000, millones: 1000000}
  other_spellings:
    {diezyseis: 16, diezysiete: 17, diezyocho: 18, diezynueve: 19, veinteyuno: 21, veinteydos: 22,
     veinteytres: 23, veinteycuatro: 24, veinteycinco: 25, veinteyseis: 26, veinteysiete: 27,
     veinteyocho: 28, veinteynueve: 29}
  ordinals: {undécima: 11, duodécimo: 12, duodécima: 12}
  groups: {par: 2, docena: 12, docenas: 12}
  denominators: {medio: 2, media: 2, tercio: 3, tercios: 3, cuarto: 4, cuartos: 4}
  ordinal_endings: .º
  point: coma, punto
  minus: menos
  plus: y
  of: de
  vague: poc+o, poquito, varios, varias, muchos, muchas

alphabet: >-
  alfa, alpha | bravo | charlie | delta | eco, echo | foxtrot | golf | hotel | india | juliet, juliett |
  kilo | lima | mike | november | oscar | papa | quebec | romeo | sierra | tango | uniform | victor |
  whisky, whiskey | xray, x ray | yankee | zulu

calendar:
  morning: de la mañana, por la mañana, la mañana, de la madrugada, am, a m
  noon: del mediodía
  evening: de la tarde, por la tarde, la tarde, pm, p m
  night: de la noche, por la noche, la noche
  at: a las, a la, sobre las, hacia las
  on_the_hour: en punto, horas, h
  after_clock: horas, h
  named_times: {mediodía: "12:00", medianoche: "00:00"}
  before_hour: {cuarto para las: -15, un cuarto para las: -15, diez para las: -10, cinco para las: -5, veinte para las: -20}
  after_hour: {y media: 30, y cuarto: 15, menos cuarto: -15}
  minute_links: {y: 1, con: 1, menos: -1}
  named_days: {hoy: 0, mañana: 1, pasado mañana: 2, ayer: -1, anteayer: -2, antes de ayer: -2}
  weekdays: lunes | martes | miércoles | jueves | viernes | sábado | domingo
  months: >-
    enero | febrero, feb | marzo | abril, abr | mayo | junio, jun | julio, jul | agosto |
    septiembre, setiembre, sept | octubre, oct | noviembre, nov | diciembre, dic
  date_links: de
  year_links: de
  next: próximo
  last: pasado
  after_weekday: {que viene: 1, próximo: 1, pasado: -1}
  future: en
  ago_before: hace
  lasting: en, durante, hace
  bare_rest: true
  durations:
    604800: semana, semanas
    86400: día, días
    3600: hora, horas, h
    60: minuto, minutos, min
    1: segundo, segundos, seg

carriers: por favor, puedes, quiero, necesito, me gustaría, muéstrame, dime, cuál es, busca, hay
sample_texts: algo nuevo, lo habitual, siguen detalles
