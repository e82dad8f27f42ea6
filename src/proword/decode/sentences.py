"""A frame's top-level alternatives, each compiled and priced as a whole."""

from __future__ import annotations

from dataclasses import dataclass, replace

from proword.decode import costs
from proword.decode.compiler import Compiler, options_of
from proword.decode.leaves import Leaves, Place
from proword.decode.nodes import Leaf, Node
from proword.grammar import Frame
from proword.grammar import expressions as notation
from proword.lexicon.weights import WordClass


@dataclass(eq=False)
class Sentence:
    """One way to say a frame."""

    frame: Frame
    root: Node
    symbol: int | None
    """Set if other frames can hold this one."""
    clause_cost: float | None
    """Set if it can stand alone."""
    lift: float = 0.0
    """What a sentence of small words needs, to be worth a clause."""
    run_on_cost: float = 0.0
    """What it costs more where nothing parts it from the clause before."""
    has_slots: bool = True
    is_listed: bool = False
    """Whether some frame holds a list of it."""
    is_intricate: bool = False
    """Whether it describes, or is a long row of keywords."""
    is_row: bool = False
    """Whether it is the second of those."""


class SentenceMaker:
    def __init__(self, leaves: Leaves) -> None:
        self._leaves = leaves
        self._compiler = Compiler(leaves)
        self._listed = {
            slot.kind
            for frame in leaves.grammar.frames.values()
            for slot in frame.slots
            if isinstance(slot, notation.Slot) and slot.name in frame.many
        }

    def of_grammar(self) -> list[Sentence]:
        grammar = self._leaves.grammar
        nested = set().union(*map(grammar.held_frames, grammar.frames))
        recursive = {frame.name for frame in grammar.recursive_frames()}
        sentences = [
            sentence
            for name, frame in grammar.frames.items()
            if frame.is_intent or name in nested
            for sentence in self.of_frame(
                frame,
                costs.CLAUSE if frame.is_intent else None,
                self._leaves.symbol(name) if name in nested else None,
                # A recursive part is a clause in its own right, and as loosely spoken.
                is_tight=not frame.is_intent and name not in recursive,
            )
        ]
        for number, sentence in enumerate(sentences):
            if sentence.clause_cost is not None:
                sentence.clause_cost += costs.LATER_SENTENCE * number
        return sentences

    def of_frame(
        self, frame: Frame, cost: float | None, symbol: int | None = None, is_tight: bool = False
    ) -> list[Sentence]:
        sentences = []
        slots = frame.slots
        said = frozenset(slot.name for slot in slots if isinstance(slot, notation.Slot))
        for option in (option for template in frame.templates for option in options_of(template)):
            is_rigid = frame.join is not None
            constants = (s for s in notation.slots_in(option) if isinstance(s, notation.Constant))
            open_slots = said.intersection(constant.name for constant in constants)
            place = Place(is_rigid, is_tight or is_rigid, open_slots=open_slots)
            if frame.name in self._leaves.descriptions.frames:
                place = replace(place, roles=tuple(self._leaves.descriptions.roles(option)))
                root = self._compiler.node(_unnested(option, frame), place)
                sentences.append(Sentence(frame, root, symbol, cost, is_intricate=True))
            else:
                root, lift = self._weighted(option, frame, place)
                sentences.append(self._priced(Sentence(frame, root, symbol, cost, lift), option))
        return sentences

    def _weighted(
        self, option: notation.Expression, frame: Frame, place: Place
    ) -> tuple[Node, float]:
        """The node, with its keywords weighed against the whole sentence, and its lift."""
        plain, lift = self._compiler.node(option, place), 0.0
        if frame.is_intent and plain.least_gain and not _needs_no_lift(option, plain):
            lift = max(0.0, costs.LEAST_SENTENCE_GAIN - plain.least_gain)
        # With one word of a lifted sentence missing, the rest must not pass for it.
        least_missing = lift + costs.CLAUSE / 2 if lift else 0.0
        if any(value_list.nearest for value_list in self._leaves.lists_in(option)):
            least_missing = costs.MISSING_BESIDE_NEAREST
        place = replace(place, scale=self._scale(option, plain), least_missing=least_missing)
        return self._compiler.node(option, place), lift

    def _scale(self, option: notation.Expression, node: Node) -> float:
        """Keywords matter more where they are few and small, and less beside a telling value."""
        worth, lists = self._leaves.worth(option), self._leaves.grammar.lists
        kinds = (leaf.kind for leaf in node.unheard.effects if isinstance(leaf, Leaf))
        if any(kind in lists and lists[str(kind)].builtin is None for kind in kinds):
            most = costs.MOST_KEYWORD_WORTH
        else:
            most = costs.BRIEF_WORTH + costs.LONG_SHARE * (worth - costs.BRIEF_WORTH)
        return max(costs.LEAST_KEYWORD_WORTH, min(worth, most)) / worth if worth else 1.0

    def _priced(self, sentence: Sentence, option: notation.Expression) -> Sentence:
        sentence.has_slots = bool(notation.slots_in(option))
        sentence.is_listed = sentence.frame.name in self._listed
        if sentence.clause_cost is None:
            return sentence
        if sentence.frame.is_ignored:
            profit = sentence.root.least_gain + sentence.lift - costs.CLAUSE
            sentence.clause_cost += costs.IGNORED * profit
        elif sentence.frame.opens:
            sentence.clause_cost -= costs.OPENING
        elif self._leaves.descriptions.frames:
            sentence.clause_cost += costs.DESCRIPTION
            sentence.run_on_cost = costs.DESCRIPTION_RUN_ON
        elif (excess := self._leaves.worth(option) - costs.BRIEF_WORTH) > 0:
            sentence.run_on_cost = min(costs.MOST_RUN_ON, costs.RUN_ON * excess)
            sentence.is_row = not sentence.has_slots and excess > costs.BRIEF_WORTH / 2
            sentence.is_intricate = sentence.is_row
        # The chart charges it as the sentence starts, before it knows whether that is nested.
        sentence.run_on_cost *= sentence.symbol is None
        return sentence


def _needs_no_lift(option: notation.Expression, node: Node) -> bool:
    """A sentence with slots gets none if its words only lead up to them, or pay their way."""
    required = (leaf for leaf in node.unheard.effects if isinstance(leaf, Leaf))
    is_small = all(leaf.least_gain <= WordClass.FUNCTION.gain for leaf in required)
    return (is_small or node.least_gain >= WordClass.CONTENT.gain) and any(
        isinstance(slot, notation.Slot) for slot in notation.slots_in(option)
    )


def _unnested(option: notation.Expression, frame: Frame) -> notation.Expression:
    """`a [{x} [and {x}]]` as `a [{x}] [and {x}]`, so that one may stand on each side of `a`."""
    match option:
        case notation.Sequence((*items, notation.Optional(notation.Sequence((first, rest))))):
            is_many = isinstance(first, notation.Slot) and first.name in frame.many
            if (
                is_many
                and isinstance(rest, notation.Optional)
                and notation.slots_in(rest) == [first]
            ):
                return notation.Sequence((*items, notation.Optional(first), rest))
    return option
