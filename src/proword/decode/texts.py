"""Spans of a message as free text, which any words can be."""

from __future__ import annotations

from collections.abc import Iterator

from proword.decode import costs
from proword.decode.items import Candidate
from proword.grammar import ValueList
from proword.grammar.values import admit
from proword.lexicon.utterance import Utterance, span_mask
from proword.lexicon.weights import WordClass

MAX_TEXT_TOKENS = 60


def free_texts(
    utterance: Utterance, known: int, symbol: int, value_list: ValueList, start: int
) -> Iterator[Candidate]:
    """Each span from `start`. `known` has a bit for each token that could stand for something."""
    size = len(utterance.words)
    if value_list.to_end:
        gain = utterance.gain(start, size) + (size - start) * costs.TEXT_GAIN
        yield _candidate(utterance, symbol, value_list, range(start, size), gain)
        return
    # A first word that nothing else could explain pays for the slot, like any other value.
    first = next((index for index in range(start, size) if utterance.is_telling(index)), start)
    gain, is_past_break = WordClass.LIGHT.gain * (not known >> first & 1), False
    for index in range(start, min(size, start + MAX_TEXT_TOKENS)):
        is_past_break |= index > start and utterance.breaks_before(index)
        # Before a break, only a slot of its own sentence can outbid it for a word.
        is_contested = known >> index & 1 and not is_past_break
        gain += utterance.gains[index] - costs.TEXT_WORD if is_contested else costs.TEXT_GAIN
        if _can_end(utterance, start, index + 1):
            yield _candidate(utterance, symbol, value_list, range(start, index + 1), gain)


def plain_texts(utterance: Utterance, value_list: ValueList, start: int) -> Iterator[Candidate]:
    """Those from `start` that hold nothing for the chart to weigh. They have no symbol."""
    size, conditions = len(utterance.words), utterance.message.language.conditions
    for index in range(start, min(size, start + MAX_TEXT_TOKENS)):
        is_break = utterance.is_connective(index) or (
            index > start and utterance.breaks_before(index)
        )
        is_weighty = utterance.classes[index] in (WordClass.NEGATION, WordClass.NUMBER)
        if (
            is_break
            or is_weighty
            or utterance.is_repair(index)
            or utterance.words[index] in conditions
        ):
            return
        if _can_end(utterance, start, index + 1) and (index + 1 == size or not value_list.to_end):
            yield _candidate(utterance, 0, value_list, range(start, index + 1), 0.0)


def _candidate(
    utterance: Utterance, symbol: int, value_list: ValueList, span: range, gain: float
) -> Candidate:
    text = admit(value_list, utterance.message.quote(span.start, span.stop))
    used = span_mask(span.start, span.stop)
    return Candidate(symbol, span.start, span.stop, gain, used, value=text, words=str(text))


def _can_end(utterance: Utterance, start: int, end: int) -> bool:
    """Not inside a contraction, after a connective or a filler, or after small words alone."""
    tokens = utterance.message.tokens
    is_small = all(kind is WordClass.FUNCTION for kind in utterance.classes[start:end])
    is_whole = end == len(tokens) or tokens[end].start >= tokens[end - 1].end
    is_padded = end - start > 1 and utterance.classes[end - 1] is WordClass.FILLER
    return is_whole and not is_small and not is_padded and not utterance.is_connective(end - 1)
