"""Cases, and how well a parser does on them."""

from proword.cases import Case, read_cases
from proword.evaluate.differences import differences
from proword.evaluate.scores import Outcome, Scores, run_cases, score

__all__ = ["Case", "Outcome", "Scores", "differences", "read_cases", "run_cases", "score"]
