import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from proword.language import load_language
from proword.language.tokens import COMMA, FULL_STOP, NO_PAUSE

tokenize = load_language("en").tokenize


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Turn LEFT, now!", "turn left now"),
        ("na\u00efve cafe\u0301", "naive cafe"),
        *((f"don{mark}t", "do not") for mark in "'`\u00b4\u2018\u2019\u02bc"),
        ("can't cannot it's o'clock", "can not can not it is oclock"),
        ("-5 0-4-5 12,000 2.5 1/2 .5", "-5 0 4 5 12,000 2.5 1/2 .5"),
        ("7:30pm 2030-01-31 3rd", "7:30 pm 2030-01-31 3 rd"),
        ("50% & 9\u00b0", "50 percent and 9 degrees"),
        ("\uff47\uff4f \uff14\uff15 \u0664\u0665 2\u00bd \u22123", "go 45 45 2 1/2 -3"),
        ("soft\u00adware", "software"),
        ("go\U0001f44d\U0001f3fdon\x00up\ud800now", "go on up now"),
        ("\x1b[32mgo\x1b[0m", "go"),
        ("\u0301 \u2026", ""),
    ],
)
def test_words(text, words):
    assert [token.word for token in tokenize(text)] == words.split()


@pytest.mark.parametrize("word", ["สวัสดี", "தமிழ்", "مَرْحَبًا", "किताब", "한국어", "北京"])
def test_a_word_with_vowel_signs_is_one_token(word):
    assert [(token.start, token.end) for token in tokenize(f"go {word}")][1:] == [
        (3, 3 + len(word))
    ]


@pytest.mark.parametrize(
    ("text", "pause"),
    [
        *((f"go{between}on", NO_PAUSE) for between in (" ", "-", "\t", "\u00a0")),
        *((f"go{between}on", COMMA) for between in (", ", " - ", "\u2014", "\uff0c")),
        *((f"go{between}on", FULL_STOP) for between in (". ", "\n", "\r", "\u3002")),
        ("7 p.m", NO_PAUSE),
        ("7 p.m. today", NO_PAUSE),
        ("7 p.m. Stop", FULL_STOP),
        ("plan b. stop", FULL_STOP),
    ],
)
def test_the_pause_before_the_last_word(text, pause):
    assert tokenize(text)[-1].pause == pause


AWKWARD = st.sampled_from(
    "a1 '.-\u0130\u00df\u0301\u200d\ud800\udfff\x00\U0001f44d\u5317\u00bd\ufdfa"
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(AWKWARD | st.integers(0, 0x1FFFF).map(chr), max_size=20).map("".join))
@example("\u02bc \u02bc\u02bc")
def test_offsets_index_the_original_text(noise):
    text = f"{noise} Zebra {noise}"
    tokens = tokenize(text)
    assert ("zebra", len(noise) + 1, len(noise) + 6) in [token[:3] for token in tokens]
    spans = list(dict.fromkeys((token.start, token.end) for token in tokens))
    edges = [edge for span in spans for edge in span]
    assert edges == sorted(edges) and edges[-1] <= len(text)
    for word, start, end, _ in tokens:
        assert word.split() == [word]
        assert word in [token.word for token in tokenize(text[start:end])]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.text("aNt19 '`.,:/-_%(", max_size=20))
def test_ascii_text_reads_the_same_beside_other_text(text):
    assert tokenize(f"{text} \U0001f44d") == tokenize(text)
