"""Forms as bags of intents and entities, which is all that DIET can be asked for."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator
from typing import Any

from proword.evaluate import Outcome
from proword.forms import Form, form_key
from proword.grammar import Grammar
from proword.grammar.expressions import Constant


class FlatView:
    """Leaves out order, nested intents' names, and values that need no words: DIET has none."""

    def __init__(self, grammar: Grammar) -> None:
        frames = grammar.frames.values()
        nodes = [n for frame in frames for n in frame.slots]
        constants = [(node.name, node.value) for node in nodes if isinstance(node, Constant)]
        defaults = [pair for frame in frames for pair in frame.defaults.items()]
        self._wordless = {(slot, form_key(value)) for slot, value in constants + defaults}
        self.is_whole = all(
            not isinstance(node, Constant) and node.kind not in grammar.frames for node in nodes
        )
        """Whether intents and entities with groups are enough to make this grammar's forms."""

    def is_right(self, outcome: Outcome) -> bool:
        return self._bag(outcome.result.logical_forms) == self._bag(outcome.case.logical_forms)

    def _bag(self, forms: list[Form]) -> Counter[tuple[str, Hashable]]:
        return Counter(self._leaves("", forms))

    def _leaves(self, path: str, value: Any) -> Iterator[tuple[str, Hashable]]:
        if isinstance(value, list):
            for item in value:
                yield from self._leaves(path, item)
        elif isinstance(value, dict):
            for slot, filler in value.items():
                if slot != "intent" or not path:
                    yield from self._leaves(f"{path}.{slot}", filler)
        elif (path.rpartition(".")[2], form_key(value)) not in self._wordless:
            yield path, form_key(value)
