"""How likely a clause is to be what the speaker meant: two logistic models over its evidence.

One asks whether the words are a request of this grammar at all, and the other whether that request
was read rightly. `python -m benchmarks.calibrate` fits both.
"""

from __future__ import annotations

import json
import math
from operator import mul
from pathlib import Path
from typing import NamedTuple

from proword.decode.evidence import Evidence

WEIGHTS_FILE = Path(__file__).with_name("confidence.json")

_WEIGHTS = {
    name: Evidence(**weights) for name, weights in json.loads(WEIGHTS_FILE.read_bytes()).items()
}


class Belief(NamedTuple):
    in_scope: float
    right: float
    """Given that it is in scope."""

    @property
    def confidence(self) -> float:
        return self.in_scope * self.right


def believe(evidence: Evidence) -> Belief:
    logits = (sum(map(mul, _WEIGHTS[name], evidence)) for name in Belief._fields)
    return Belief(*(1 / (1 + math.exp(-max(logit, -30))) for logit in logits))
