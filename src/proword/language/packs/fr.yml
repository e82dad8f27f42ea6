# French, for every domain. `en.yml` and `de.yml` explain the keys that they share with this file.
encoder: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
cosines: 0.8, 1.15
doubt_other_verbs: true
stemmer: french
plurals: s, x
verb_endings: e, es, er, ez, ons, ent, ir, is, it, issez, re
articles: un, une

paradigms:
  er: e, es, ez, ons, ée, ées
  ir: is, it, issez, issons, i, ie
  re: s, "-", ez, ons
  e: "-, s, es"

spellings:
  {"%": pour cent, "°": degrés, "&": et, "€": euros, "$": dollars, "£": livres, au: à le, aux: à les,
   du: de le, "s'il": si il, "s'ils": si ils, jai: je ai, cest: ce est, pa: pas}
# One that ends in an apostrophe comes before its word.
clitics: {"l'": le, "d'": de, "j'": je, "m'": me, "t'": te, "s'": se, "n'": ne, "c'": ce, "qu'": que,
          "jusqu'": jusque, "lorsqu'": lorsque, "puisqu'": puisque}

writing:
  letters: {"œ": oe, "æ": ae}
  figures:
    decimal_mark: ","
    doubtful: '-?[1-9]\d{0,2},000'
    ordinal_endings: e, er, re, ère, ème, ième, nd, nde
    before_dates: le
  by_context:
    un:
      is: "1"
      before: ., et, puis, stp, svp, virgule, zéro, deux, trois, quatre, cinq, six, sept, huit, neuf
      after: mille, virgule, zéro, numéro
    une: {is: "1", before: "., heure", after: mille}
    ni: {is: ou, soon_after: "sans, pas"}
    # As typed without the apostrophe.
    n: {is: ne, before: "ai, est, allume, allumez, éteins, éteignez, ouvre, ouvrez, ajoute, appelle, envoie"}
  # The opening is dropped where a closing follows, and else negates alone: "ne … plus".
  negation_opening: ne
  negation_closing: pas, jamais, rien, aucun, aucune, ni
  fused: >-
    pour cent, au moins, au plus, au maximum, au minimum, après demain, avant hier, après midi, il y a,
    au lieu de, à la place de, à part, plutôt que, défense de,
    par contre, peut être, est ce que, plus petit+e, plus court+e, plus bas, plus basse, plus lent+e, plus tôt,
    moins petit+e, moins court+e, moins bas, moins lent+e, moins tôt
  rewordings:
    s'il te plaît, s'il vous plaît, s il te plaît, s il vous plaît, sil te plaît, sil vous plaît: stp
    aujourd hui: aujourd'hui
    ce matin: aujourd'hui matin
    ce soir: aujourd'hui soir
    cet après midi: aujourd'hui aprèsmidi
    cette nuit: aujourd'hui nuit
    un quart d'heure: 15 minutes
    trois quarts d'heure: 45 minutes
    en aucun cas, hors de question, pas question: jamais
    non pas, non plus: pas
    n'oublie pas, n'oubliez pas, oublie pas: stp
    n'est ce pas: hein
    plus ou moins: environ
    en plus: aussi

fillers: >-
  euh, heu, hum, hm, mm, ah, oh, eh, ben, bah, alors, hein, voilà, ok, okay, hé, salut, bonjour,
  bonsoir, coucou, stp, svp, merci, donc
function_words: >-
  le, la, les, l, d, j, m, t, s, c, qu, des, de, ce, cet, cette, ces, ça, cela, chaque, tout, toute, tous,
  toutes, autre, mon, ma, mes, ton, ta, tes, sa, ses, notre, nos, votre, vos, leur, leurs, je, me, moi,
  nous, tu, te, toi, vous, il, elle, ils, elles, on, lui, se, y, en, ici, suis, es, est, sont, était, être,
  soit, ai, as, avons, avez, ont, avoir, peux, peut, pouvez, pourrais, pourriez, dois, doit, faut,
  est ce que, à, dans, sur, par, pour, avec, vers, chez, jusque, comme, et, ou, mais, puis, aussi,
  juste, seulement, maintenant, très, vraiment, déjà, que, qui, dont
light_words: >-
  va, vas, aller, allez, fais, faire, faites, mets, met, mettre, mettez, donn+er, prends, prendre, prenez,
  laiss+er, veux, veut, voulez, veuillez, voudrais, voudrions, aimerais, souhaite, besoin, envie, préfère,
  essaie, command+er, apport+er, viens, montr+er, dis, dire, dites, vois, voir, trouv+er, pense, crois,
  ajout+er, aide, chose, peu, encore, abord, ensuite, après, avant, enfin, quand, pendant, si, parce,
  quoi, quel, quelle, quels, quelles, comment, pourquoi, oui, bien, super, peut être, possible, environ,
  exactement, directement, vite, immédiatement, aujourd'hui, monsieur, madame, plutôt, même, beaucoup,
  pardon, désolé, il y a, également, bon,
  configur+er, programm+er, cré+er, prépar+er, chang+er
idioms: >-
  merci beaucoup, merci bien, d'accord, c'est tout, c'est bon, tout de suite, un instant, un moment,
  une seconde, si possible, si tu peux, si vous pouvez, si tu veux bien, pourquoi pas, pas de problème,
  pas de souci, quand tu peux, pour moi, pour nous, au fait, bien sûr, j'ai besoin, j'ai envie,
  excuse moi, excusez moi, du coup, de nouveau, de suite, les deux, peux tu, pouvez vous
questions: quoi, qui est, où est, où sont, comment, pourquoi, quand, quel, quelle, quels, quelles, combien, y a t il
idle_questions: pourquoi, combien
reports: >-
  as tu, avez vous, ai je, tu as, vous avez, j'ai, on a, nous avons, il a, elle a, qui a, est ce que tu as,
  est ce que vous avez, est ce que j'ai, est ce que le, est ce que la, est ce que les, dois je, faut il,
  je viens de
enquiries: >-
  dis, dire, dites, montr+er, affich+er, list+er, donn+er, vérifi+er, trouv+er, cherch+er, lis, lire,
  consult+er, décris, expliqu+er, compt+er, compar+er, demand+er, quoi, qui, comment, quand, quel, quelle, combien
conditions: si, lorsque, quand
speaker: je
ways: à, jusque | de, depuis
timings: dans, après | pendant, pour, durant | toutes, tous, chaque
copulas: est, sont
auxiliaries: est, sont, était, étaient, ai, as, avez, avons, ont, été
agent: par
# Without its accent, "fermé" is "ferme". So only an auxiliary shows these to be participles.
bare_participles: e, es, t, ts, i, is, u, us
participles: ée, ées

sequencers: puis, ensuite, après ça, après quoi, et après, et enfin, pour finir
conjunctions: et, ou, ni, aussi, ainsi que, également
disjunctions: ou, ni
turns: mais, cependant, par contre, pourtant
attachers: avec
qualifiers: de, des, dans
openers: quel, quelle, quels, quelles, comment, combien, montre, cherche, trouve, dis, donne, stp, je, peux, pouvez

repair:
  marks: >-
    correction, je corrige, je veux dire, je voulais dire, non attends, attends non, non non, non pardon,
    pardon non, non plutôt, ou plutôt, enfin non, en fait non, non en fait, je me suis trompé,
    je me suis trompée, oups, laisse tomber, oublie ça, annule ça
  hints: non, pardon, désolé, attends, plutôt, enfin, en fait
  repeats: je répète

negation:
  words: non, ne, pas, jamais, sans, ni, aucun, aucune
  verbal: ne, pas, jamais
  prefixes: dé, dés, in
  phrases: >-
    rien, sauf, excepté, hormis, à part, au lieu de, à la place de, plutôt que, évit+er, arrêt+er,
    cess+er, annul+er, oubli+er, enlev+er, retir+er, supprim+er, stop, allergique, déteste, interdit, interdis,
    inutile, défense de
  # Each may negate, so it declines a clause that cannot explain it, and stands for no other.
  doubtful: plus, moins
opposed_prefixes:
  - "- | dé, dés, in, im"
  - en, em, a, ac, at, ap | dé, dés
  - in, im | ex

contrasts:
  - allum+er, rallum+er | éteindre, éteins, éteint, éteinte, éteints, éteintes, éteignez, éteigne, éteignes, coup+er
  - gauche | droite
  - en avant, tout droit, avanc+er | en arrière, recul+er
  - haut, en haut | bas, en bas
  - dessus | dessous
  - sur | sous
  - dedans, intérieur+e | dehors, extérieur+e
  - devant, avant | derrière, arrière
  - nord | sud | ouest | nord est | nord ouest | sud est | sud ouest
  - ouvrir, ouvre, ouvres, ouvrez, ouvert+e | ferm+er, referm+er
  - verrouill+er | déverrouill+er
  - démarr+er, lanc+er, commenc+er | arrêt+er, stopp+er, stop, termin+er | pause | reprends, reprendre, reprenez, continu+er
  - activ+er | désactiv+er
  - augment+er, mont+er | baiss+er, diminu+er, réduis, réduire, réduisez, descend+re
  - arriv+er | partir, pars, départ
  - entrer, entrez, entrée | sortir, sors, sortez, sortie
  - ajout+er, rajout+er | enlev+er, retir+er, supprim+er, effac+er
  - accept+er, approuv+er | refus+er, rejet+er, rejette
  - réserv+er | annul+er
  - achet+er | vend+re
  - pouss+er | tir+er
  - envoy+er, envoie, envoies | recevoir, reçois
  - dépos+er | retir+er
  - connect+er, branch+er | déconnect+er, débranch+er
  - montr+er, affich+er | cach+er, masqu+er
  - charg+er | décharg+er
  - import+er | export+er
  - vrai+e | faux, fausse
  - suivant+e, prochain+e | précédent+e
  - premier, première | dernier, dernière
  - avant | après
  - chaud+e | tiède | froid+e
  - chauff+er, chauffage | refroid+ir, climatisation
  - rapide, vite | lent+e, lentement
  - clair+e | sombre, foncé
  - petit+e | moyen, moyenne, moyens, moyennes | grand+e, gros, grosse
  - plus, davantage | moins
  - plus de, plus que, supérieur+e à | moins de, moins que, inférieur+e à | au moins, au minimum, pas moins de, ou plus | au plus, au maximum, pas plus de, ou moins
  - maximum, maximal+e | minimum, minimal+e
  - noir+e | blanc, blanche, blancs, blanches | gris+e | rouge | orange | jaune | vert+e | bleu+e | violet, violette | rose | marron, brun+e
  - lundi | mardi | mercredi | jeudi | vendredi | samedi | dimanche
  - janvier | février | mars | avril | mai | juin | juillet | août | septembre | octobre | novembre | décembre
  - matin | après midi | soir | nuit
  - avant hier | hier | aujourd'hui | demain | après demain
opposites:
  - allum+er, activ+er, démarr+er, lanc+er, branch+er | éteindre, éteins, éteignez, coup+er, désactiv+er, arrêt+er, stopp+er, stop, débranch+er, annul+er, enlev+er
  - ouvrir, ouvre, ouvrez, déverrouill+er | ferm+er, verrouill+er
  - augment+er, mont+er, plus, fort, haut | baiss+er, diminu+er, moins, plus bas
  - avant, en avant | arrière, en arrière
comparison:
  than: que
  more: plus, moins petit+e, moins court+e, moins bas, moins lent+e, moins tôt
  less: moins, plus petit+e, plus court+e, plus bas, plus basse, plus lent+e, plus tôt
  beyond: après
  within: avant
  extremes: maximum, minimum
  like: comme
  equality: égal+e, autant, même
  sameness: même, mêmes, égal+e, identique, pareil, pareille, similaire
  phrases: plus de, moins de, au moins, au plus
attributes:
  - longueur, durée | long, longue, dure, plus court+e
  - taille | plus petit+e
  - poids | lourd+e, pèse
  - prix, coût, tarif | cher, chère, chers, chères, coûte, coûtent
  - vitesse | rapide, plus lent+e
  - distance | loin
clues:
  - date, heure, jour, année | quand, avant, après, depuis
  - personne | qui
measures: >-
  nombre, quantité, longueur, durée, hauteur, largeur, profondeur, taille, surface, volume, poids, âge,
  prix, coût, tarif, loyer, vitesse, distance, température, date, heure, jour, année, note, niveau
derivations: tion, ation, ment, ement, eur, age, ure, ance, ence, ité
units: >-
  millimètre, mm | centimètre, cm | mètre | kilomètre, km | pouce | pied | degré | pour cent |
  milliseconde, ms | seconde, sec | minute, min | heure | jour | semaine | mois | an, ans, année |
  gramme | kilogramme, kilo, kg | tonne | millilitre, ml | centilitre, cl | litre | nœud | celsius |
  fahrenheit | dollar | centime | euro
equivalents:
  - le, la, les
  - est, sont
  - nombre de, combien de
  - personne, personnes, gens
  - mets, met, mettre, mettez
  - fais, faire, faites
  - dis, dire, dites
  - lis, lire, lisez
  - va, aller, allez
  - viens, venir, venez
  - prends, prendre, prenez
  - écris, écrire, écrivez
  - appel+er, appelle, appelles
  - rappel+er, rappelle, rappelles
  - jet+er, jette
  - pay+er, paie
  - nettoy+er, nettoie
  - près de, à côté de, proche de
homophones: >-
  verre, vert, ver | mer, mère, maire | pain, pin | sel, selle | salle, sale | eau, haut | voie, voix |
  conte, compte | cour, cours, court | pâte, patte | chaîne, chêne | point, poing | lait, laid

sounds:
  spellings:
    {"ph": f, "ch": x, "qu": k, "c(?=[eiy])": s, "c": k, "g(?=[eiy])": j, "gu": g, "e?au": o, "[ae]i": e,
     "y": i, "h": "", "(?<=...)(e[rzs]?|[stdx])$": "", '(.)\1': '\1'}
  alike: bp, dt, gk, fv, sz, xj, mn, l, r
  vowels: aeiou

numbers:
  locale: fr
  # Belgium and Switzerland.
  other_spellings:
    {septante: 70, septanteetun: 71, septantedeux: 72, septantetrois: 73, septantequatre: 74,
     septantecinq: 75, septantesix: 76, septantesept: 77, septantehuit: 78, septanteneuf: 79,
     huitante: 80, huitanteetun: 81, huitantedeux: 82, huitantetrois: 83, huitantequatre: 84,
     huitantecinq: 85, huitantesix: 86, huitantesept: 87, huitantehuit: 88, huitanteneuf: 89,
     nonante: 90, nonanteetun: 91, nonantedeux: 92, nonantetrois: 93, nonantequatre: 94,
     nonantecinq: 95, nonantesix: 96, nonantesept: 97, nonantehuit: 98, nonanteneuf: 99,
     quatrevingt: 80}
  scales:
    {cent: 100, cents: 100, mille: 1000, million: 1000000, millions: 1000000, milliard: 1000000000,
     milliards: 1000000000}
  ordinals: {second: 2, seconde: 2}
  groups: {paire: 2, paires: 2, douzaine: 12, douzaines: 12}
  denominators: {demi: 2, demie: 2, tiers: 3, quart: 4, quarts: 4}
  # The usual one, then that of 1.
  ordinal_endings: e, er
  point: virgule, point
  minus: moins
  plus: et
  of: de
  vague: peu, quelques, plusieurs, beaucoup, légèrement, dizaine, vingtaine, centaine

alphabet: >-
  alpha, alfa | bravo | charlie | delta | echo | foxtrot | golf | hotel | india | juliette, juliett |
  kilo | lima | mike | november | oscar | papa | quebec | romeo | sierra | tango | uniform | victor |
  whisky | xray, x ray | yankee | zoulou, zulu

calendar:
  morning: du matin, le matin, matin
  evening: du soir, le soir, soir, de l'après midi, l'après midi, après midi
  night: de la nuit, la nuit, nuit
  at: à, vers
  on_the_hour: heures, heure, h, heures pile
  named_times: {midi: "12:00", minuit: "00:00"}
  # Minutes from the hour before them.
  after_hour: {et demie: 30, et demi: 30, et quart: 15, moins le quart: -15, moins quart: -15}
  minute_links: {et: 1, moins: -1}
  named_days: {aujourd'hui: 0, demain: 1, après demain: 2, hier: -1, avant hier: -2}
  weekdays: lundi | mardi | mercredi | jeudi | vendredi | samedi | dimanche
  months: >-
    janvier, janv | février, févr | mars | avril, avr | mai | juin | juillet, juil | août | septembre |
    octobre, oct | novembre, nov | décembre, déc
  # After a weekday: the coming one, or the last.
  after_weekday: {prochain: 1, dernier: -1, passé: -1}
  future: dans
  ago_before: il y a
  # After these, "deux heures" is a duration and no time of day. After `at`, it is the other way.
  lasting: dans, pendant, durant, en, il y a
  bare_rest: true
  durations:
    604800: semaine, semaines
    86400: jour, jours
    3600: heure, heures, h
    60: minute, minutes, min, mn
    1: seconde, secondes, sec

carriers: s'il te plaît, peux-tu, je veux, je voudrais, j'ai besoin de, montre-moi, dis-moi, quel est, cherche
sample_texts: quelque chose de nouveau, comme prévu, les détails suivent
