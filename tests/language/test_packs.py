"""How the packs read their languages' words, and how a user adds one."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from proword.errors import GrammarError
from proword.grammar import read_grammar
from proword.language import Message, load_language
from proword.language.tokens import FULL_STOP

DOCS = (Path(__file__).parents[2] / "docs" / "languages.md").read_text(encoding="utf-8")
GERMAN_GRAMMAR, ITALIAN_PACK = re.findall(r"```yaml\n(.*?)```", DOCS, re.DOTALL)


def words(code, text, is_known=None):
    return " ".join(Message(text, load_language(code), is_known=is_known).words)


@pytest.mark.parametrize(
    ("code", "text", "read"),
    [
        ("de", "Tür Tuer TUR schließ blaue", "tur tur tur schliess blaue"),
        ("de", "ausschalten abzuschließen", "aus schalten ab schliessen"),
        ("de", "Anlage Ausgang", "anlage ausgang"),
        ("de", "schalte ein Licht ein", "schalte ein licht an"),
        ("de", "an der Tür aus", "am der tur aus"),
        ("es", "¡Apágala! del baño", "apaga la de el bano"),
        ("es", "para la tele para el lunes", "parar la tele para el lunes"),
        ("es", "sin sal ni queso", "sin sal o queso"),
        ("fr", "l\u2019œuf d'aujourd'hui", "le oeuf de aujourdhui"),
        ("fr", "n'allume pas, ne l'éteins plus", "allume pas ne le eteins plus"),
        ("fr", "un café au quai un", "un cafe a le quai 1"),
    ],
)
def test_words(code, text, read):
    assert words(code, text) == read


def test_an_article_that_ends_an_authors_words_stays_an_article():
    assert load_language("fr").tokenize("commande un")[-1].word == "un"


def test_a_compound_is_split_only_into_known_words():
    is_known = {"kuche", "licht", "haus", "tur", "haustur"}.__contains__
    assert words("de", "Küchenlicht Badlicht Haustür", is_known) == "kuche licht badlicht haustur"


@pytest.mark.parametrize(
    ("text", "is_parted"),
    [("nicht am 3. Mai", False), ("auf 3. Danke", True), ("nicht nötig, zu warten", False)],
)
def test_german_punctuation_that_parts_nothing(text, is_parted):
    pauses = [token.pause for token in Message(text, load_language("de")).tokens]
    assert max(pauses) == FULL_STOP * is_parted


@pytest.mark.parametrize(
    ("code", "word", "other", "is_opposed"),
    [
        ("de", "entkalken", "verkalke", True),
        ("de", "kalken", "kalke", False),
        ("es", "desinflar", "infla", True),
        ("fr", "degonflez", "gonfle", True),
        ("fr", "demain", "gonfle", False),
    ],
)
def test_prefixes_that_make_opposites(code, word, other, is_opposed):
    language = load_language(code)
    assert language.are_opposed(word, other) == language.are_opposed(other, word) == is_opposed


PIECES = [
    "1",
    "000",
    ".",
    ",",
    " ",
    "/",
    "-",
    "'",
    "º",
    "ne",
    "pas",
    "un",
    "hundert",
    "mil",
    "h",
    "ü",
]


@pytest.mark.parametrize("code", ["de", "es", "fr"])
@settings(derandomize=True, deadline=None, max_examples=150)
@given(text=st.lists(st.sampled_from(PIECES) | st.characters(), max_size=14).map("".join))
def test_any_text_is_read_with_offsets_in_order(code, text):
    message = Message(text, load_language(code))
    edges = [
        edge for span in dict.fromkeys(token[1:3] for token in message.tokens) for edge in span
    ]
    assert edges == sorted(edges) and all(0 <= edge <= len(text) for edge in edges)
    for builtin in ("number", "digits", "ordinal", "time", "date", "duration"):
        assert all(r.start < r.end <= len(message.words) for r in message.readings(builtin))


@pytest.fixture
def own_pack(tmp_path, monkeypatch):
    """`own_pack(content)` loads these bytes as a user's pack."""
    monkeypatch.setenv("PROWORD_LANGUAGES", str(tmp_path))

    def load(content):
        (tmp_path / "it.yml").write_bytes(content)
        return load_language.__wrapped__("it")

    return load


@pytest.mark.parametrize("saved", [ITALIAN_PACK, "\ufeff" + ITALIAN_PACK.replace("\n", "\r\n")])
def test_the_documented_pack_works_from_a_users_folder(own_pack, saved):
    message = Message("duemilatrecentoventuno virgola cinque minuti", own_pack(saved.encode()))
    assert (0, 4, 2321.5 * 60) in [reading[:3] for reading in message.readings("duration")]
    assert read_grammar(GERMAN_GRAMMAR.replace("language: de", "language: it")).language == "it"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("verbal", "verbel", "'negation.verbel' is no key"),
        ("negation", "negations", "'negation.words' is missing"),
        ("fillers: ehm, allora, grazie", "fillers: [ehm]", "'fillers' must be one text"),
        ("verbs: true", "verbs: yes", "must be true or false"),
        ("locale: it", "locale: tlh", "tlh is not supported"),
        ("italian", "latin", "'stemmer' is none of"),
        ("accendi,", "accend+ere,", "names no paradigm"),
        (" | spegni", ": spegni", "'contrasts' must be a list of texts"),
        ("plurals: i, e", "plurals: i: e", "it.yml:5: The pack is not YAML"),
        ("grazie", "perch\udce9", "not UTF-8"),
    ],
)
def test_a_faulty_pack_is_refused_with_its_cause(own_pack, old, new, cause):
    with pytest.raises(GrammarError, match=cause):
        own_pack(ITALIAN_PACK.replace(old, new).encode(errors="surrogateescape"))
