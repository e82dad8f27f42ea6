import pytest

from proword.encoders.compact import CompactEncoder
from proword.language import load_language
from proword.lexicon.similarity import SimilarityMatcher
from proword.lexicon.words import ANCHOR, WordMatcher

TERMS = ["lock", "increase", "forward", "back", "south", "feet", "picture", "harbor", "right"]


@pytest.fixture(scope="module")
def encoder():
    return CompactEncoder()


def anchors(word, encoder):
    matches = WordMatcher(TERMS, load_language("en"), encoder.is_word).matches(word)
    return [term for term, quality in matches.items() if quality >= ANCHOR]


@pytest.mark.parametrize(
    ("word", "term"),
    [("locking", "lock"), ("foot", "feet"), ("ahead", "forward"), ("pictrue", "picture")],
)
def test_inflections_equivalents_and_slips_can_choose_a_value(encoder, word, term):
    assert anchors(word, encoder) == [term]


@pytest.mark.parametrize("word", ["unlock", "decrease", "southwest", "yards", "look", "mouth"])
def test_opposites_siblings_and_other_real_words_cannot(encoder, word):
    assert anchors(word, encoder) == []


def test_similarity_never_reaches_a_word_whose_opposite_is_in_the_grammar(encoder):
    matcher = SimilarityMatcher(TERMS, TERMS, load_language("en"), encoder)
    assert "picture" in matcher.matches("photograph")
    assert {"forward", "back"} <= matcher.neighbours("backwards").keys()
    assert {"forward", "back"}.isdisjoint(matcher.matches("backwards"))
