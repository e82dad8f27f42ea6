"""What a fitted scorer can know of a reading. Each feature is a name; its weight is learned."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations

from proword.decode.derivation import Derivation
from proword.decode.items import Candidate
from proword.decode.tags import value_tag
from proword.decode.territory import Territory
from proword.grammar.meaning import Fill, Meaning
from proword.grammar.model import BUILTINS
from proword.lexicon.utterance import Utterance
from proword.lexicon.weights import WordClass

_MAX_PAIRED = 24
"""Pairs grow as the square of a clause's length, and say less and less."""


def liberties(reading: Derivation, utterance: Utterance, territory: Territory) -> Iterator[str]:
    """What the reading leaves out, implies and skips."""
    yield from (f"lacks {leaf.slot or leaf.words}" for leaf in reading.unheard)
    yield from (f"implies {leaf.slot or leaf.words}" for leaf in reading.implied)
    for index in range(territory.start, territory.end):
        if not reading.used >> index & 1 and utterance.is_telling(index):
            yield f"skips {utterance.stems[index]}"


def heard_span(heard: Candidate, names: Sequence[str], utterance: Utterance) -> list[str]:
    """A keyword's or a value's span, by its two ends (after Herzig and Berant 2020)."""
    name = names[heard.symbol]
    tag = value_tag(name, heard.words) if heard.support and heard.value is not None else name
    said = " ".join(utterance.stems[heard.start : heard.end]) if heard.support else ""
    return [f"{tag} said {said}", *_borders(name, heard.start, heard.end, utterance.stems)]


def phrase_spans(reading: Derivation, utterance: Utterance, territory: Territory) -> Iterator[str]:
    """Each frame's span by its two ends, and the clause's words against all that it means."""
    stems = utterance.stems
    for meaning, start, end, goes_back in reading.spans:
        head = _head(meaning)
        yield from _borders(head, start, end, stems)
        yield f"{head} opens {stems[start]}"
        yield f"{head} closes {stems[end - 1]}"
        yield from [f"{head} reordered"] * goes_back
    leaves = [*(leaf for leaf, _ in reading.heard), *reading.unheard, *reading.implied]
    meant = [
        *(_label(fill) for meaning, *_ in reading.spans for fill in _scalars(meaning)),
        *(leaf.words for leaf in leaves if leaf.is_telling_keyword and not leaf.is_optional),
    ]
    span = range(territory.start, territory.end)
    words = [stems[i] for i in span if utterance.classes[i] is not WordClass.FILLER]
    for piece in list(dict.fromkeys(meant))[:_MAX_PAIRED]:
        yield from (f"{piece} with {word}" for word in dict.fromkeys(words[:_MAX_PAIRED]))


def paths(reading: Derivation) -> Iterator[str]:
    """Each frame's shape, its values, and the paths to what it holds (after Guo et al. 2020).

    None depends on the order of a list's members.
    """
    for meaning, *_ in reading.spans:
        head, labels = _head(meaning), sorted(map(_label, _scalars(meaning)))[:_MAX_PAIRED]
        yield f"{head} has {' '.join(sorted(fill.slot for fill in meaning.fills))}"
        yield from (f"{head} has {label}" for label in labels)
        yield from (f"{first} beside {second}" for first, second in combinations(labels, 2))
        for fill in meaning.fills:
            if isinstance(fill.value, Meaning):
                held = [_head(fill.value), *map(_label, _scalars(fill.value))]
                yield from (f"{a} {fill.slot} {b}" for a in [head, *labels] for b in held)


def _borders(name: str, start: int, end: int, stems: Sequence[str]) -> tuple[str, str]:
    before, after = stems[start - 1] if start else "^", stems[end] if end < len(stems) else "$"
    return f"{name} after {before}", f"{name} before {after}"


def _head(meaning: Meaning) -> str:
    """The frame with its constants, which tell its sentences apart."""
    constants = sorted(_label(fill) for fill in meaning.fills if fill.kind is None)
    return " ".join([meaning.frame.name, *constants])


def _scalars(meaning: Meaning) -> list[Fill]:
    return [fill for fill in meaning.fills if not isinstance(fill.value, Meaning)]


def _label(fill: Fill) -> str:
    """Numbers and free text are too many to learn one by one."""
    is_open = fill.kind in BUILTINS or (fill.kind and not isinstance(fill.value, str))
    return fill.slot if is_open else f"{fill.slot}={fill.value}"
