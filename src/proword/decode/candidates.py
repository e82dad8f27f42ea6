"""Everything that a message's spans could stand for in one grammar."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Iterable, Iterator, Mapping

from proword.decode import costs
from proword.decode.items import Candidate, Doubt
from proword.decode.leaves import Leaves, Subset
from proword.decode.readings import read_builtins
from proword.decode.recent import ListCache
from proword.forms import ListValue, form_key
from proword.grammar import Frame, Grammar
from proword.grammar.expressions import Slot
from proword.grammar.model import BUILTINS
from proword.language import Language
from proword.lexicon.clues import is_quantity
from proword.lexicon.phrases import Entry, Found
from proword.lexicon.similarity import Encoder
from proword.lexicon.sounds import SoundIndex, Sounds
from proword.lexicon.terms import terms_of
from proword.lexicon.utterance import Utterance
from proword.lexicon.vocabulary import Vocabulary
from proword.lexicon.words import CACHED_WORDS

_CACHED_LISTS = 8
_MAX_FUSED_VALUES = 2_000
MAX_EMBEDDED_VALUES = 200
_TIE, _EPSILON = 0.15, 1e-6


_Lists = Mapping[str, tuple[ListValue, ...]]


class CandidateFinder:
    def __init__(
        self, grammar: Grammar, leaves: Leaves, language: Language, encoder: Encoder, used: int
    ) -> None:
        """`used` is a mask of the symbols that some template can hear."""
        self._leaves = leaves
        self._language = language
        self._encoder = encoder
        # A runtime list is often the last one with a few changes.
        self._terms = functools.lru_cache(CACHED_WORDS)(lambda text: terms_of(text, language))
        lists = [item for name, item in grammar.lists.items() if used >> leaves.symbol(name) & 1]
        self._builtins = [item for item in lists if item.builtin not in (None, "text")]
        self.texts = {leaves.symbol(item.name): item for item in lists if item.builtin == "text"}
        self._nearest = {item.name: item.values for item in lists if item.nearest}
        self._sounds = Sounds(language)
        self._sound_index = functools.lru_cache(_CACHED_LISTS + len(self._nearest))(
            self._index_sounds
        )
        lists = [item for item in lists if not item.nearest]
        self.entries = {item.name: list(self._entries(item.name, item.values)) for item in lists}
        # Long lists hold names, which are matched by spelling and sound but not by meaning.
        short = [
            self.entries[item.name] for item in lists if len(item.values) <= MAX_EMBEDDED_VALUES
        ]
        embedded = itertools.chain(leaves.keywords, *short)
        self.labels = {name: _labels(frame, language) for name, frame in grammar.frames.items()}
        """For each frame, the stems of the words in the names of its slots and their lists."""
        self._labels = set().union(*self.labels.values())
        self.vocabulary = Vocabulary(
            itertools.chain(leaves.keywords, *self.entries.values()),
            language,
            encoder,
            self._labels,
            similar=dict.fromkeys(term for entry in embedded for term in entry.terms),
        )
        self._heads = set(map(leaves.symbol, leaves.descriptions.head_lists))
        self._described = {
            leaves.symbol(name, subset)
            for name in leaves.descriptions.lists
            for subset in (None, Subset.QUANTITY)
        }
        self._runtime_vocabulary = ListCache(self._build_runtime)

    def find(self, utterance: Utterance, lists: _Lists) -> list[Candidate]:
        found = list(self.vocabulary.find(utterance))
        if spelled := tuple(p for p in lists.items() if p[1] and p[0] not in self._nearest):
            found += self._runtime_vocabulary.get(spelled, sum(len(p[1]) for p in spelled)).find(
                utterance
            )
        for name in self._nearest:
            found += self._sound_index(name, lists.get(name, ())).find(utterance)
        best: dict[tuple[int, int, int], Candidate] = {}
        for candidate in [
            *self._listed(found, utterance),
            *read_builtins(utterance, self._builtins, self._leaves),
        ]:
            if candidate.gain > costs.LEAST_GAIN:
                key = candidate.symbol, candidate.start, candidate.end
                best[key] = _better(best[key], candidate) if key in best else candidate
        if not self._described:
            return list(best.values())
        return [settled for candidate in best.values() if (settled := self._settled(candidate))]

    def _settled(self, candidate: Candidate) -> Candidate | None:
        """In a description, words that fit several heads are the first, and else only a hint."""
        if candidate.doubt is Doubt.AMBIGUOUS and candidate.symbol in self._heads:
            candidate.doubt = None
        is_hint = candidate.doubt is Doubt.AMBIGUOUS and candidate.symbol in self._described
        return None if is_hint else candidate

    def _entries(self, name: str, values: Iterable[ListValue]) -> Iterator[Entry]:
        descriptions = self._leaves.descriptions
        is_general = name in descriptions.attribute_lists | descriptions.head_lists
        for number, value in enumerate(values):
            is_apart = name in descriptions.lists and is_quantity(value.spoken[0], self._language)
            symbol = self._leaves.symbol(name, Subset.QUANTITY if is_apart else None)
            for spoken in value.spoken:
                terms = self._terms(spoken)
                is_loose = is_general or (is_apart and self._language.is_unit(terms[-1]))
                yield Entry(symbol, terms, value, is_loose=is_loose)
                if len(terms) == 2 and number < _MAX_FUSED_VALUES and self._can_fuse(terms):
                    yield Entry(symbol, ("".join(terms),), value, is_strict=True)

    def _can_fuse(self, terms: tuple[str, ...]) -> bool:
        return "".join(terms).isalpha() and self._language.function_words.isdisjoint(terms)

    def _build_runtime(self, lists: tuple[tuple[str, tuple[ListValue, ...]], ...]) -> Vocabulary:
        entries = [entry for name, values in lists for entry in self._entries(name, values)]
        return Vocabulary(entries, self._language, self._encoder, self._labels)

    def _index_sounds(self, name: str, runtime: tuple[ListValue, ...]) -> SoundIndex:
        symbol = self._leaves.symbol(name)
        values = (*self._nearest[name], *runtime)
        entries = ((Entry(symbol, (), value), said) for value in values for said in value.spoken)
        return SoundIndex(entries, self._sounds)

    def _listed(self, found: Iterable[Found], utterance: Utterance) -> Iterator[Candidate]:
        homophones = self._language.numbers.homophones
        for (symbol, terms, value, *_), start, end, gain, loss, used, support in found:
            candidate = Candidate(symbol, start, end, gain, used, loss, support=support)
            if value is not None:
                candidate.value, candidate.words = value.value, value.spoken[0]
                last = utterance.words[end - 1]
                if last in homophones and terms and last not in terms:
                    candidate.doubt = Doubt.NEEDS_SUPPORT
            yield candidate


def _labels(frame: Frame, language: Language) -> set[str]:
    slots = frame.slots
    kinds = {slot.kind for slot in slots if isinstance(slot, Slot)}.difference(BUILTINS)
    names = kinds.union(slot.name for slot in slots)
    return {language.stem(token.word) for name in names for token in language.tokenize(name)}


def _better(first: Candidate, second: Candidate) -> Candidate:
    """The likelier of two candidates for one span, in doubt if they tie on different values."""
    winner, loser = (first, second) if first.gain + _EPSILON >= second.gain else (second, first)
    if winner.doubt is Doubt.OUT_OF_RANGE and loser.doubt is None and not loser.loss:
        return loser
    is_tie = winner.gain - loser.gain < _TIE and (winner.loss or not loser.loss)
    if is_tie and loser.value is not None and form_key(winner.value) != form_key(loser.value):
        winner.doubt = Doubt.AMBIGUOUS if winner.loss else winner.doubt
    return winner
