"""Numbers and the calendar in German, Spanish and French."""

import random
import unicodedata
from datetime import datetime

import pytest
from unicode_rbnf import RbnfEngine

from proword.grammar import ValueList
from proword.grammar.values import say
from proword.language import Message, load_language

WEDNESDAY = datetime(2030, 1, 2, 9)
CODES = ["de", "es", "fr"]


def read(code, builtin, text):
    """The value of the likeliest reading of the words in brackets, or else of all the text."""
    plain = text.replace("[", "").replace("]", "")
    first, last = (text.index("["), text.index("]") - 1) if "[" in text else (0, len(text))
    message = Message(plain, load_language(code), WEDNESDAY)
    inside = [n for n, token in enumerate(message.tokens) if first <= token.start < last]
    span = inside[0], inside[-1] + 1
    readings = [reading for reading in message.readings(builtin) if reading[:2] == span]
    return min(readings, key=lambda reading: reading.cost).value if readings else None


def table(**by_code):
    return [(code, *pair) for code, values in by_code.items() for pair in values.items()]


def without_accents(text):
    letters = unicodedata.normalize("NFD", text.replace("ß", "ss"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@pytest.mark.parametrize("code", CODES)
def test_any_whole_number_is_read_from_its_spelling(code):
    draw, engine = random.Random(0), RbnfEngine.for_language(code)
    for value in [
        *range(130),
        *(draw.randrange(10**size) for size in range(3, 10) for _ in range(40)),
    ]:
        text = engine.format_number(value).text
        assert read(code, "number", text) == value, text
        assert read(code, "number", without_accents(text).replace("-", " ").upper()) == value, text


NUMBERS = table(
    de={
        "fuenfundzwanzig": 25, "fünf und zwanzig": 25, "hundertzwanzig": 120,
        "hundertundeins": 101,
        "zwo": 2, "neunzehnhundertachtzig": 1980, "zwei tausend dreihundert": 2300,
        "tausendeinhundert": 1100, "zweieinhalb": 2.5, "anderthalb": 1.5, "zwei und ein halb": 2.5,
        "einundzwanzig Komma fünf": 21.5, "2,5 Millionen": 2_500_000, "minus drei": -3,
        "ein Dutzend": 12, "drei Viertel": 0.75, "null vier fünf": 45,
        "einundzwanzig drei": None, "zwei fünfzig": None, "1,000": None, "1,250": 1.25,
    },
    es={
        "treinta y cinco": 35, "veintiún": 21, "doscientas una": 201, "mil cien": 1100,
        "dos mil quinientos": 2500, "dos coma cinco mil": 2500, "medio millón": 500_000,
        "veinte y medio": 20.5, "media docena": 6, "un par de": 2, "menos cinco": -5,
        "[veinte] por ciento": 20, "al [menos cinco]": 5, "1,000": None, "1,250": None,
    },
    fr={
        "quatre-vingt-dix-sept": 97, "soixante et onze": 71, "septante-deux": 72,
        "mille cent": 1100,
        "quinze cents": 1500, "vingt et une": 21, "deux virgule cinq": 2.5, "un virgule cinq": 1.5,
        "[mille un] euros": 1001, "vingt et demi": 20.5, "une douzaine de": 12,
        "un deux trois": 123,
        "[vingt] pour cent": 20, "au [moins cinq]": 5, "vingt cents": None, "1,000": None,
    },
)  # fmt: skip
FIGURES = {
    "1.000": 1000, "1 000": 1000, "1\u202f000": 1000, "1'000": 1000, "12.500.000": 12_500_000,
    "1.000,5": 1000.5, "1 000,5": 1000.5, "2,5": 2.5, "2.5": 2.5, "-0,75": -0.75, "0,125": 0.125,
    "1/2": 0.5, "1.00.0": None, "1,2,3": None, "1,000.5": None,
}  # fmt: skip


@pytest.mark.parametrize(
    ("code", "text", "value"), NUMBERS + table(de=FIGURES, es=FIGURES, fr=FIGURES)
)
def test_numbers(code, text, value):
    assert read(code, "number", text) == value


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("text", ["1.000", "1,000", "1 000"])
def test_no_part_of_a_thousand_is_a_number(code, text):
    readings = Message(text, load_language(code)).readings("number")
    assert {reading.value for reading in readings} <= {1000}


@pytest.mark.parametrize(
    ("code", "text", "value"),
    table(
        de={"dritte": 3, "einundzwanzigsten": 21, "im [3.] Stock": 3, "2te": 2, "3": None},
        es={"tercer": 3, "vigésima primera": 21, "1.º": 1, "2ª": 2, "3er": 3, "de [2 a] 5": None},
        fr={"première": 1, "vingt et unième": 21, "1er": 1, "2ème": 2, "3e": 3, "second": 2},
    ),
)
def test_ordinals(code, text, value):
    assert read(code, "ordinal", text) == value


TIMES = table(
    de={
        "7:30": "07:30", "7.30 Uhr": "07:30", "acht Uhr zwanzig": "08:20", "halb acht": "07:30",
        "halb eins": "12:30", "Viertel nach sechs": "06:15", "zehn vor neun": "08:50",
        "fünf vor halb acht": "07:25", "dreiviertel acht": "07:45", "ein Uhr": "01:00",
        "acht Uhr abends": "20:00", "halb acht abends": "19:30", "zwei Uhr nachts": "02:00",
        "heute Abend um [acht]": "20:00", "abends um halb neun": "20:30", "Mitternacht": "00:00",
        "elf Uhr mittags": "11:00",
    },
    es={
        "siete y media": "07:30", "ocho y cuarto": "08:15", "nueve menos diez": "08:50",
        "a la [una y veinte]": "01:20", "a la [una menos cuarto]": "12:45",
        "seis y media de la tarde": "18:30", "diez de la noche": "22:00", "siete treinta": "07:30",
        "esta noche a las [nueve]": "21:00", "ocho en punto": "08:00", "mediodía": "12:00",
        "en [dos horas]": None,
    },
    fr={
        "7h30": "07:30", "19 h": "19:00", "7h05": "07:05", "huit heures vingt": "08:20",
        "une heure et quart": "01:15", "neuf heures moins le quart": "08:45",
        "vingt et une heures": "21:00", "six heures et demie du soir": "18:30",
        "midi et demi": "12:30", "minuit moins dix": "23:50", "ce soir à [huit heures]": "20:00",
        "dans [deux heures]": None, "de 10 h du soir à [6 h]": "06:00",
    },
)  # fmt: skip


@pytest.mark.parametrize(("code", "text", "value"), TIMES)
def test_times(code, text, value):
    assert read(code, "time", text) == value


def test_parts_of_the_day_do_not_nest():
    message = Message("abends um " * 1000 + "acht", load_language("de"))
    assert [reading.value for reading in message.readings("time")] == ["20:00", "20:00"]


DATES = table(
    de={
        "übermorgen": "2030-01-04", "am [3. Mai]": "2030-05-03", "dritten Mai 2031": "2031-05-03",
        "24.12.2030": "2030-12-24", "am [3.5.]": "2030-05-03", "nächsten Mittwoch": "2030-01-09",
        "in drei Tagen": "2030-01-05", "vor einer Woche": "2029-12-26", "31.2.2030": None,
    },
    es={
        "mañana": "2030-01-03", "pasado mañana": "2030-01-04", "3 de mayo de 2031": "2031-05-03",
        "primero de mayo": "2030-05-01", "03/05/2030": "2030-05-03", "lunes pasado": "2029-12-31",
        "miércoles que viene": "2030-01-09", "dentro de dos días": "2030-01-04",
        "hace una semana": "2029-12-26",
    },
    fr={
        "aujourd'hui": "2030-01-02", "après-demain": "2030-01-04", "1er mai": "2030-05-01",
        "quatorze juillet 2031": "2031-07-14", "le [3/5]": "2030-05-03",
        "mercredi prochain": "2030-01-09", "il y a deux jours": "2029-12-31",
    },
)  # fmt: skip


@pytest.mark.parametrize(("code", "text", "value"), DATES)
def test_dates(code, text, value):
    assert read(code, "date", text) == value


@pytest.mark.parametrize(("code", "text"), [("de", "am Morgen"), ("es", "de la mañana")])
def test_the_morning_is_not_tomorrow(code, text):
    assert Message(text, load_language(code)).readings("date") == []


DURATIONS = table(
    de={
        "eine halbe Stunde": 1800, "anderthalb Stunden": 5400, "eine Viertelstunde": 900,
        "zwei Stunden und zehn Minuten": 7800, "1,5 Minuten": 90, "eine Minute dreißig": 90,
    },
    es={
        "media hora": 1800, "una hora y media": 5400, "un cuarto de hora": 900,
        "dos minutos y treinta segundos": 150, "a las [ocho horas]": None,
    },
    fr={
        "une demi-heure": 1800, "1h30": 5400, "une heure et demie": 5400,
        "trois quarts d'heure": 2700,
        "deux minutes trente": 150, "à [huit heures]": None, "à [dix minutes]": 600,
    },
)  # fmt: skip


@pytest.mark.parametrize(("code", "text", "value"), DURATIONS)
def test_durations(code, text, value):
    assert read(code, "duration", text) == value


@pytest.mark.parametrize(
    ("builtin", "value", "said"),
    [
        ("number", 1234.5, ["1234,5", "1234,5", "1234,5"]),
        ("ordinal", 1, ["1.", "1.º", "1er"]),
        ("ordinal", 21, ["21.", "21.º", "21e"]),
        ("duration", 172_860, ["2 Tage 1 Minute", "2 días 1 minuto", "2 jours 1 minute"]),
        ("duration", 2.5, ["2,5 Sekunden", "2,5 segundos", "2,5 secondes"]),
    ],
)
def test_a_value_is_said_back_in_words_that_read_as_it(builtin, value, said):
    for code, text in zip(CODES, said, strict=True):
        assert say(ValueList(builtin, builtin=builtin), value, load_language(code)) == text
        assert read(code, builtin, text) == value
