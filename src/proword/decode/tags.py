"""The fitted word tagger (after Zheng and Lapata 2020): what words stood for in real messages.

A tag names a keyword or a listed value, and the decoder takes it as one more candidate, so it is
believed only where the rest of a sentence bears it out. Two other tags mark a word that tells
nothing, and one from a message that had no form.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence

from proword.decode.items import Candidate
from proword.decode.leaves import Leaves
from proword.errors import ModelError
from proword.lexicon.phrases import Entry
from proword.lexicon.utterance import Utterance
from proword.lexicon.weights import WordClass

NOTHING, OUT_OF_SCOPE = "", "!"
LEAST_CHANCE = 0.3

Tags = Mapping[str, Mapping[str, float]]
"""For a word in one of its `contexts`, the chance of each tag."""

_LEAST_FOR_VALUE, _LEAST_FOR_NOTHING, _LEAST_FOR_REFUSAL = 0.5, 0.7, 0.7
_LEAST_QUALITY, _QUALITY_RANGE = 0.25, 0.65


def contexts(stems: Sequence[str], index: int) -> tuple[str, str, str, str]:
    """A word alone, with the one before, with the one after, and with both."""
    word = stems[index]
    before = stems[index - 1] if index else "^"
    after = stems[index + 1] if index + 1 < len(stems) else "$"
    return word, f"{before} [{word}]", f"[{word}] {after}", f"{before} [{word}] {after}"


def taggable(utterance: Utterance) -> list[int]:
    """No tag may explain away a number, a negation, a repair or a connective."""
    spans = [*utterance.negations, *((repair.start, repair.end) for repair in utterance.repairs)]
    kept = {index for start, end in spans for index in range(start, end)}
    return [
        index
        for index, word_class in enumerate(utterance.classes)
        if word_class in (WordClass.CONTENT, WordClass.LIGHT, WordClass.FUNCTION)
        and index not in kept
        and not utterance.is_connective(index)
    ]


def value_tag(list_name: str, words: str) -> str:
    return f"{list_name}={words}"


class Tagger:
    def __init__(self, tags: Tags, leaves: Leaves, values: Iterable[Entry]) -> None:
        try:
            self.tags = {str(c): {str(t): float(p) for t, p in tags[c].items()} for c in tags}
        except (AttributeError, TypeError, ValueError):
            raise ModelError("The fitted tags are damaged.", "Fit the grammar again.") from None
        self._leaves = leaves
        self._meant: dict[str, dict[int, Entry]] = {}
        for entry in [*leaves.keywords, *values] if tags else ():
            name = leaves.names[entry.symbol]
            tag = value_tag(name, entry.value.spoken[0]) if entry.value else name
            if not entry.is_strict:
                self._meant.setdefault(tag, {}).setdefault(entry.symbol, entry)

    def chances(self, utterance: Utterance) -> dict[int, dict[str, float]]:
        """For each token that has any, its tags."""
        found: dict[int, dict[str, float]] = {}
        for index in taggable(utterance) if self.tags else ():
            for context in contexts(utterance.stems, index):
                for tag, chance in self.tags.get(context, {}).items():
                    own = found.setdefault(index, {})
                    own[tag] = max(chance, own.get(tag, 0.0))
        return found

    def idle(self, chances: Mapping[int, Mapping[str, float]]) -> frozenset[int]:
        return frozenset(i for i in chances if chances[i].get(NOTHING, 0) >= _LEAST_FOR_NOTHING)

    def refuses(self, utterance: Utterance, span: range) -> bool:
        """Whether these words are, on the whole, those of messages that had no form."""
        chances = (
            max(self.tags.get(c, {}).get(OUT_OF_SCOPE, 0.0) for c in contexts(utterance.stems, i))
            for i in span
        )
        return sum(chances) >= _LEAST_FOR_REFUSAL * len(span)

    def candidates(
        self, utterance: Utterance, chances: Mapping[int, Mapping[str, float]]
    ) -> Iterator[Candidate]:
        for index, tags in chances.items():
            rivals = utterance.message.language.rivals(utterance.words[index])
            for tag, chance in tags.items():
                for entry in self._meant.get(tag, {}).values():
                    if chance >= self._least(entry) and rivals.isdisjoint(entry.terms):
                        yield _candidate(entry, index, _LEAST_QUALITY + _QUALITY_RANGE * chance)

    def _least(self, entry: Entry) -> float:
        """A description's heads and attributes are guessed even with no word for them."""
        return _LEAST_FOR_VALUE if entry.value and not entry.is_loose else LEAST_CHANCE


def with_tagged(found: Iterable[Candidate], tagged: Iterable[Candidate]) -> list[Candidate]:
    """A tag replaces a fainter likeness for the same symbol and span, and nothing clearer."""
    best = {(each.symbol, each.start, each.end): each for each in found}
    for candidate in tagged:
        key = candidate.symbol, candidate.start, candidate.end
        if key not in best or best[key].loss > candidate.loss:
            best[key] = candidate
    return list(best.values())


def _candidate(entry: Entry, index: int, quality: float) -> Candidate:
    shortfall = (1 - quality) * WordClass.CONTENT.missing
    gain = quality * WordClass.CONTENT.gain - shortfall
    found = Candidate(entry.symbol, index, index + 1, gain, 1 << index, 2 * shortfall)
    found.support = quality
    if entry.value:
        found.value, found.words = entry.value.value, entry.value.spoken[0]
    return found
