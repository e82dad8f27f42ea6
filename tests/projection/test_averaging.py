import numpy as np

from proword.encoders.layers import LayerEncoder
from proword.grammar import read_grammar
from proword.projection.nonterminals import Averaged
from proword.projection.productions import Productions, Terminal
from proword.projection.query import Query


def test_a_nonterminal_is_the_mean_of_its_expansions_with_the_messages_values():
    grammar = read_grammar("""
intents: {paint: {sentences: ["paint {color}", "stop"]}}
lists: {color: {runtime: true, values: [red, dark green]}}
""")
    productions = Productions(grammar)
    encoder = LayerEncoder("sentence-transformers/all-MiniLM-L6-v2", 1)
    paint, stop, red, dark_green, blue = encoder.sentences(
        ["paint", "stop", "red", "dark green", "blue"]
    )
    [color] = productions.open_lists
    query = Query(paint, 1, {color: [(Terminal("blue", "blue", "blue"),)]})
    vectors = Averaged(productions, encoder).vectors(query)
    mean_color = (red + dark_green / 2 + blue) / 3
    np.testing.assert_allclose(vectors[color], mean_color, atol=1e-4)
    np.testing.assert_allclose(
        vectors[productions.root], ((paint + mean_color) / 2 + stop) / 2, atol=1e-4
    )
