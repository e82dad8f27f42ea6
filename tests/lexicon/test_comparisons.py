import pytest

from proword.language import Message, load_language
from proword.lexicon.comparisons import comparisons


@pytest.mark.parametrize(
    ("text", "phrases"),
    [
        ("more red cars than vans", ["more than"]),
        ("no fewer cars than vans", ["at least"]),
        ("not a higher price than that", ["at most"]),
        ("on or before monday", ["at most"]),
        ("later than or equal to noon", ["at least"]),
        ("not on or after monday", ["less than"]),
        ("over 30", ["more than"]),
        ("one or two cars", ["at most"]),
        ("over the bridge", []),
        ("rather than vans", []),
    ],
)
def test_a_comparison_is_read_from_its_pieces(text, phrases):
    assert [found.phrase for found in comparisons(Message(text, load_language("en")))] == phrases
