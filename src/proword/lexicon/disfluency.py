"""Where a speaker stumbles: words said twice, and the markers of a repair."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from proword.language import Language, Message
from proword.lexicon.weights import WordClass

_MAX_STUTTER = 4
# What saying a slot again gains after each kind of marker.
_MARK_GAIN, _HINT_GAIN, _HESITATION_GAIN = 0.5, -0.7, -1.0


class Repair(NamedTuple):
    """Words after which a slot may be said again. A `certain` one can be nothing but a repair."""

    start: int
    end: int
    gain: float
    certain: bool


def repairs(message: Message, classes: Sequence[WordClass]) -> list[Repair]:
    words, language = message.words, message.language

    def marker(start: int, end: int, gain: float, certain: bool) -> Repair:
        return Repair(start, end, gain + sum(kind.gain for kind in classes[start:end]), certain)

    joints = language.turns | language.attachers | language.conjunctions.words
    found = [marker(s, e, _MARK_GAIN, True) for s, e, _ in language.repair_marks.find(words)]
    found += [marker(s, e, _MARK_GAIN, False) for s, e, _ in language.repeat_marks.find(words)]
    found += [
        marker(start, end, _HINT_GAIN, False)
        for start, end, _ in language.repair_hints.find(words)
        # "But no" and "with no" only negate.
        if not (start and words[start] in language.negation_words and words[start - 1] in joints)
    ]
    found += [
        marker(index, index + 1, _HINT_GAIN, False)
        for index, following in enumerate(
            message.tokens[1:] if language.paused_repair_hints else ()
        )
        if following.pause and words[index] in language.paused_repair_hints
        # An opening "no, eh," may be a negation with a hesitation after it.
        if index or classes[1] is not WordClass.FILLER
    ]
    starting_at = defaultdict(list)
    for repair in found:
        starting_at[repair.start].append(repair)
    # Two markers in a row are also one: "no, make that".
    found += [
        marker(first.start, second.end, _MARK_GAIN, first.certain or second.certain)
        for first in found
        for second in starting_at[first.end]
    ]
    fillers = (index for index, kind in enumerate(classes) if kind is WordClass.FILLER)
    return found + [Repair(index, index + 1, _HESITATION_GAIN, False) for index in fillers]


def stutters(
    words: Sequence[str], classes: Sequence[WordClass], language: Language
) -> Iterator[int]:
    """The first copy of words that are said twice running, fillers aside."""
    spoken = [index for index, kind in enumerate(classes) if kind is not WordClass.FILLER]
    said, numbers = [words[index] for index in spoken], language.numbers
    connectives = language.conjunctions, language.sequencers
    for size in range(1, _MAX_STUTTER + 1) if len(set(said)) < len(said) else ():
        for first in range(len(said) - 2 * size + 1):
            middle, end = first + size, first + 2 * size
            if said[first] != said[middle] or said[first:middle] != said[middle:end]:
                continue
            if any(classes[index] is WordClass.NUMBER for index in spoken[first:middle]):
                # Digits repeat by right, but "forty forty five" has a false start.
                unit = numbers.values.get(said[end], 0) if end < len(said) else 0
                is_stutter = (
                    size == 1 and numbers.values.get(said[first], 0) >= 20 and 0 < unit < 10
                )
            else:
                is_joined = any(any(joints.find(said[first:middle])) for joints in connectives)
                is_stutter = not is_joined if size > 1 else said[first] not in numbers.homophones
            yield from spoken[first:middle] if is_stutter else ()
