"""Saying a piece again: to repair it ("left, no, right"), or to add an object ("two and six")."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from proword.decode import costs
from proword.decode.automaton import Move
from proword.decode.items import Candidate, Edit, Item
from proword.lexicon.utterance import Utterance, span_mask
from proword.lexicon.weights import WordClass

_MAX_STEPS_BACK = 12


class Edited(NamedTuple):
    """`move` is the one that is made again, and `marker` has a bit for each token that says so."""

    item: Item
    move: Move
    score: float
    edit: Edit
    marker: int


def edits_of(items: Iterable[Item], candidate: Candidate, utterance: Utterance) -> Iterator[Edited]:
    """Each item that can take the candidate in place of, or beside, something it has heard."""
    for item in items:
        # Until its own words are heard, a holder of intents would only be harvesting the marker.
        if item.move.leaf.holds_intent and item.previous is None:
            continue
        for steps_back, earlier in zip(range(_MAX_STEPS_BACK), item.history(), strict=False):
            if earlier.move.leaf.symbols >> candidate.symbol & 1:
                yield from _edits(item, earlier, steps_back, candidate, utterance)
                break


def _edits(
    item: Item, earlier: Item, steps_back: int, candidate: Candidate, utterance: Utterance
) -> Iterator[Edited]:
    move, start, gaps = earlier.move, candidate.start, utterance.tight_gaps
    is_many = move.leaf.slot in item.state.sentence.frame.many
    is_listed = is_many or (item.state.sentence.is_listed and not utterance.breaks_before(start))
    score = item.score + candidate.gain - costs.RETELL * steps_back

    def edited(edit: Edit, gain: float, marker: range = range(0)) -> Edited:
        gap = gaps[start] - gaps[item.end] - (gaps[marker.stop] - gaps[marker.start])
        mask = span_mask(marker.start, marker.stop)
        return Edited(item, move, score + gain - gap, edit, mask)

    # To pass over "off" and say "the lights" again mends nothing in "turn on the lights".
    may_mend = move.leaf.slot is not None or not _skips_opposite(item, start, utterance)
    if may_mend and item.edit is Edit.REPAIR and _follows(item, earlier):
        yield edited(Edit.REPAIR, 0.0)
    for repair in utterance.repairs_between(item.end, start):
        # After a mere hint, one more of a list is an addition: "ham, no onions".
        if may_mend and (repair.certain or not is_listed):
            yield edited(Edit.REPAIR, repair.gain, range(repair.start, repair.end))
    is_last_slot = all(
        later.move.leaf.slot is None
        for later, _ in zip(item.history(), range(steps_back), strict=False)
    )
    if is_many or not is_last_slot or move.leaf.slot is None or move.leaf.opens_with_text:
        return
    joints = [index for index in range(item.end, start) if index in utterance.conjunctions]
    if any(utterance.words[index] in utterance.message.language.disjunctions for index in joints):
        return
    is_bare = all(
        utterance.classes[index] in (WordClass.FUNCTION, WordClass.FILLER) or index in joints
        for index in range(item.end, start)
    )
    cost = costs.FORK_AGAIN if item.edit is Edit.FORK else costs.FORK
    if joints and is_bare:
        yield edited(Edit.FORK, -cost, range(joints[0], joints[-1] + 1))
    elif start == item.end and start in utterance.list_commas:
        yield edited(Edit.FORK, -cost)


def _skips_opposite(item: Item, start: int, utterance: Utterance) -> bool:
    language = utterance.message.language
    rivals = [r for word in utterance.words[item.end : start] if (r := language.rivals(word))]
    return bool(rivals) and any(
        step.move.leaf.words in each for step in item.history() for each in rivals
    )


def _follows(item: Item, earlier: Item) -> bool:
    """Whether a repair that is under way may go on to this piece: each is said again once."""
    return earlier.edit is not Edit.REPAIR or any(
        step.marker for step in item.history() if step.end > earlier.end
    )
