"""Cases, and how well a parser does on them."""

from proword.cases import Case, read_cases
from proword.evaluate.differences import differences
from proword.evaluate.intents import Confusion, IntentScores, confusions, score_intents
from proword.evaluate.scores import Outcome, Scores, run_cases, score

__all__ = [
    "Case",
    "Confusion",
    "IntentScores",
    "Outcome",
    "Scores",
    "confusions",
    "differences",
    "read_cases",
    "run_cases",
    "score",
    "score_intents",
]
