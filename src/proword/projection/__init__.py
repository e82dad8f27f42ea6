"""The methods of Lebanoff et al. (2021), "Semantic Parsing of Brief and Multi-Intent Natural
Language Utterances": find the grammar's sentence that is nearest to the message."""

from proword.projection.method import Projection

__all__ = ["Projection"]
