"""Finds the spans that stand for a phrase, though words be missing, added or out of order."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import JaroWinkler, LCSseq

from proword.forms import ListValue
from proword.language import Language
from proword.lexicon.terms import Phrase
from proword.lexicon.utterance import Utterance, span_mask
from proword.lexicon.weights import WordClass, classify
from proword.lexicon.words import ANCHOR

MAX_GAP = 2

_COMMON_TERM = 40
_INVERSION_COST = 0.7
_MISSING_HEAD_COST = 1.0
_CLEAR = _MISSPELT = 0.8
_SHORTFALL_SHARE = 0.7
_WHOLE_PHRASE = 0.1
"""So that "fishing boat" is one value, where "fishing" and "boat" are two others."""
_LOOSE_SHARE = 0.4
_VALUE_LIFT = 1.0
_WEAK = (WordClass.FILLER, WordClass.FUNCTION)


class Arc(NamedTuple):
    """Tokens that stand for one term. A `guess` rests on similarity of meaning alone.

    `helpers` has a bit for each token elsewhere that is part of it.
    """

    start: int
    end: int
    gain: float
    quality: float
    guess: bool = False
    helpers: int = 0


class Entry(NamedTuple):
    """One way to say a symbol. A keyword has no `value`.

    A strict entry is heard whole and clearly, or not at all. A loose one is seldom said in full.
    `worth` is what leaving it out costs, where that is more than its class says.
    """

    symbol: int
    terms: Phrase
    value: ListValue | None = None
    is_strict: bool = False
    is_loose: bool = False
    worth: float = 0.0


class Found(NamedTuple):
    """`used` has a bit for each token explained, and `loss` is how far short of exact it fell.

    `support` is how far these words alone show that the entry was meant, from 0 to 1.
    """

    entry: Entry
    start: int
    end: int
    gain: float
    loss: float
    used: int
    support: float = 1.0


class PhraseIndex:
    """Phrases by their terms, so that a message only meets those that share a word with it."""

    def __init__(
        self,
        entries: Iterable[Entry],
        language: Language,
        is_common: Callable[[str], bool],
        labels: Collection[str],
    ) -> None:
        """`labels` are the stems of the names of slots, which are no evidence for any one value."""
        self._is_common = is_common
        self._labels = labels
        self._language = language
        self._words: dict[str, list[Entry]] = defaultdict(list)
        self._phrases: list[Entry] = []
        self._holders: dict[str, set[int]] = defaultdict(set)
        self._spread: Counter[tuple[int, str]] = Counter()
        self._missing_costs: dict[int, list[float]] = {}
        self.classes: dict[str, WordClass] = {}
        seen: set[tuple[int, str, object]] = set()
        for entry in dict.fromkeys(entries):
            self._add(entry)
            for term in entry.terms:
                key = entry.symbol, term, entry.value and entry.value.value
                self._spread[entry.symbol, term] += key not in seen
                seen.add(key)

    def _add(self, entry: Entry) -> None:
        for term in entry.terms:
            if term not in self.classes:
                self.classes[term] = classify(term, self._language)
        if len(entry.terms) == 1:
            self._words[entry.terms[0]].append(entry)
        elif entry.terms:
            strong = [term for term in entry.terms if self.classes[term] not in _WEAK]
            for term in strong or entry.terms:
                self._holders[term].add(len(self._phrases))
            self._phrases.append(entry)

    def find(self, arcs: dict[str, list[Arc]], utterance: Utterance) -> Iterator[Found]:
        for term, term_arcs in arcs.items():
            for entry in self._words.get(term, ()):
                yield from self._word_matches(entry, term_arcs, utterance)
        for number in self._shortlist(arcs):
            yield from self._phrase_matches(number, arcs, utterance)

    def _word_matches(self, entry: Entry, arcs: list[Arc], utterance: Utterance) -> Iterator[Found]:
        term = entry.terms[0]
        word_class = self.classes[term]
        # A value tells more even where it is a small word, such as "on".
        is_lifted = entry.value and term not in self._language.articles
        least = word_class.gain + _VALUE_LIFT
        lift = max(0.0, min(WordClass.CONTENT.gain, least) - word_class.gain) if is_lifted else 0.0
        for start, end, gain, quality, guess, helpers in arcs:
            if _accepts(entry, quality, guess) and not (entry.value and start in utterance.idle):
                shortfall = (1 - quality) * max(word_class.missing, entry.worth)
                is_content = utterance.classes[start] is WordClass.CONTENT
                gain += lift - shortfall * _SHORTFALL_SHARE
                used = span_mask(start, end) | helpers
                is_support = (
                    quality >= ANCHOR or (guess and is_content)
                ) and start not in utterance.idle
                yield Found(entry, start, end, gain, 2 * shortfall, used, quality * is_support)

    def _shortlist(self, arcs: dict[str, list[Arc]]) -> list[int]:
        """A term that many phrases share cannot pick one out alone, but two such terms can."""
        shortlist: set[int] = set()
        common: list[set[int]] = []
        for term, term_arcs in arcs.items():
            holders = self._holders.get(term)
            if not holders or not any(arc.quality >= ANCHOR for arc in term_arcs):
                continue
            if len(holders) <= _COMMON_TERM:
                shortlist |= holders
            else:
                shortlist.update(*(holders & other for other in common))
                common.append(holders)
        return sorted(shortlist)

    def _missing(self, number: int) -> list[float]:
        """What leaving out each term costs: less for one that the list's other values share."""
        if number not in self._missing_costs:
            symbol, terms, value, _, is_loose, _ = self._phrases[number]
            classes = [self.classes[term] for term in terms]
            costs = [
                max(word_class.missing, 0.6 * word_class.gain)
                / (math.sqrt(self._spread[symbol, term]) if word_class is WordClass.CONTENT else 1)
                for term, word_class in zip(terms, classes, strict=True)
            ]
            if is_loose:
                costs = [cost * _LOOSE_SHARE for cost in costs]
            elif value and WordClass.FUNCTION not in classes:
                is_named = not all(map(self._is_common, terms[:-1]))
                costs[-1] += 0 if is_named or self._is_label(terms[-1]) else _MISSING_HEAD_COST
            self._missing_costs[number] = costs
        return self._missing_costs[number]

    def _may_shorten(self, entry: Entry, run: _Run, utterance: Utterance) -> bool:
        if entry.is_strict or not (run.is_anchored or (entry.is_loose and not run.guesses)):
            return False
        if entry.value and not entry.is_loose and self._has_other_modifier(entry, run, utterance):
            return False
        is_cut = run.last_place < len(entry.terms) - 1
        if entry.value and is_cut and utterance.classes[run.end - 1] is WordClass.FUNCTION:
            # "A bottle of" leads up to some other thing.
            return entry.is_loose
        if entry.value is None or entry.is_loose or run.size > 1:
            return True
        if self._is_label(utterance.words[run.end - 1]):
            return False
        # A lone modifier before another word belongs to that word.
        following = utterance.classes[run.end : run.end + 1]
        is_modifier = following == [WordClass.CONTENT] or any(
            word in self._language.numbers.of for word in utterance.words[run.end : run.end + 1]
        )
        return not is_cut or self._is_label(entry.terms[-1]) or not is_modifier

    def _has_other_modifier(self, entry: Entry, run: _Run, utterance: Utterance) -> bool:
        """ "Black tea" is not "green tea" with a word left out."""
        before = (run.used & -run.used).bit_length() - 2
        if run.places & 1 or before < 0 or utterance.classes[before] is not WordClass.CONTENT:
            return False
        word, lacking = utterance.words[before], entry.terms[0]
        if lacking in self._language.rivals(word) or self.classes[lacking] in _WEAK:
            return self.classes[lacking] not in _WEAK
        # A word that opens its phrase is more likely the verb.
        is_opening = not before or utterance.may_open(before) or utterance.may_open(before - 1)
        is_abbreviated = word[0] == lacking[0] and LCSseq.similarity(word, lacking) == len(lacking)
        is_misspelt = is_abbreviated or JaroWinkler.similarity(word, lacking) > _MISSPELT
        return not (
            is_opening or is_misspelt or word in self.classes or utterance.breaks_before(before + 1)
        )

    def _is_label(self, word: str) -> bool:
        return self._language.stem(word) in self._labels

    def _phrase_matches(
        self, number: int, arcs: dict[str, list[Arc]], utterance: Utterance
    ) -> Iterator[Found]:
        entry, missing = self._phrases[number], self._missing(number)
        hits = sorted(
            (arc.start, -arc.gain, place, arc)
            for place, term in enumerate(entry.terms)
            for arc in arcs.get(term, ())
            if not entry.is_strict or _accepts(entry, arc.quality, arc.guess)
        )
        whole_cost = sum(missing)
        for first in range(len(hits)):
            for run in _runs(hits, first, missing, utterance):
                lacking = whole_cost - run.credit
                # A whole phrase is its own evidence. Part of one needs a sure word, and a profit.
                is_whole = run.size == len(missing) and not run.guesses
                if is_whole or (
                    run.gain > lacking + run.guesses and self._may_shorten(entry, run, utterance)
                ):
                    gain, loss = run.gain - lacking, run.cost + 2 * lacking
                    if (
                        entry.value
                        and not loss
                        and run.gain < WordClass.CONTENT.gain
                        and utterance.ends_phrase(run.end)
                    ):
                        # The break after it tells a value of small words ("to go") from chance.
                        gain = max(gain, WordClass.CONTENT.gain + _VALUE_LIFT)
                    gain += _WHOLE_PHRASE * is_whole
                    yield Found(entry, hits[first][0], run.end, gain, loss, run.used)


def _accepts(entry: Entry, quality: float, guess: bool) -> bool:
    """Similarity may find a keyword, but never a value or a negation."""
    if entry.is_strict:
        return quality > _CLEAR and not guess
    return entry.value is None or (quality >= ANCHOR and not guess)


class _Run(NamedTuple):
    """Hits on distinct terms of one phrase. `credit` is the part of the missing cost they spare."""

    end: int
    gain: float = 0.0
    cost: float = 0.0
    credit: float = 0.0
    used: int = 0
    places: int = 0
    last_place: int = -1
    size: int = 0
    guesses: float = 0.0
    is_anchored: bool = False


def _runs(
    hits: Sequence[tuple[int, float, int, Arc]],
    first: int,
    missing: Sequence[float],
    utterance: Utterance,
) -> Iterator[_Run]:
    """Grows one run greedily from a hit, yielding it at each length."""
    run, gaps = _Run(hits[first][0]), utterance.tight_gaps
    for index in range(first, len(hits)):
        start, _, place, arc = hits[index]
        if start > run.end + MAX_GAP:
            return
        if start < run.end or run.places >> place & 1:
            continue
        cost = gaps[start] - gaps[run.end] + _INVERSION_COST * (place < run.last_place)
        if run.size and (cost > arc.gain + missing[place] or utterance.is_parted(run.end, start)):
            continue
        is_sure = arc.quality >= ANCHOR and not arc.guess
        run = _Run(
            arc.end,
            run.gain + arc.gain - cost,
            run.cost + cost,
            run.credit + missing[place] * arc.quality,
            run.used | span_mask(start, arc.end) | arc.helpers,
            run.places | 1 << place,
            place,
            run.size + 1,
            run.guesses + arc.gain * (not is_sure),
            run.is_anchored or (is_sure and arc.gain > WordClass.LIGHT.gain),
        )
        yield run
