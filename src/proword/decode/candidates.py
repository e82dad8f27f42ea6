"""Everything that a message's spans could stand for in one grammar."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator, Mapping

from proword.decode import costs
from proword.decode.compiler import Compiler
from proword.decode.items import Candidate, Doubt
from proword.forms import ListValue, form_key
from proword.grammar import Grammar, ValueList
from proword.grammar.expressions import slots_in
from proword.grammar.model import BUILTINS
from proword.grammar.values import admit, say
from proword.language import Language, Reading
from proword.language.numbers import HOMOPHONE_COST
from proword.lexicon.phrases import Entry, Found
from proword.lexicon.similarity import Encoder
from proword.lexicon.terms import terms_of
from proword.lexicon.utterance import Utterance, span_mask
from proword.lexicon.vocabulary import Vocabulary
from proword.lexicon.weights import WordClass

MAX_TEXT_TOKENS = 60

_CACHED_LISTS = 8
_MAX_FUSED_VALUES = 2_000
_MAX_EMBEDDED_VALUES = 200
_TIE = 0.15
_LEAST_GAIN = -1.0

_Lists = Mapping[str, tuple[ListValue, ...]]


class CandidateFinder:
    def __init__(
        self, grammar: Grammar, compiler: Compiler, language: Language, encoder: Encoder, used: int
    ) -> None:
        """`used` is a mask of the symbols that some template can hear."""
        self._compiler = compiler
        self._language = language
        self._encoder = encoder
        lists = [item for name, item in grammar.lists.items() if used >> compiler.symbol(name) & 1]
        self._builtins = [item for item in lists if item.builtin not in (None, "text")]
        self.texts = {compiler.symbol(item.name): item for item in lists if item.builtin == "text"}
        self.entries = {item.name: list(self._entries(item.name, item.values)) for item in lists}
        # Long lists hold names, which are matched by spelling and sound but not by meaning.
        embedded = [
            *compiler.keywords,
            *(
                e
                for i in lists
                if len(i.values) <= _MAX_EMBEDDED_VALUES
                for e in self.entries[i.name]
            ),
        ]
        names = {name for name in grammar.lists if name not in BUILTINS} | {
            slot.name
            for frame in grammar.frames.values()
            for t in frame.templates
            for slot in slots_in(t)
        }
        self.labels = {
            language.stem(token.word) for name in names for token in language.tokenize(name)
        }
        """The stems of the words in the names of slots and lists."""
        self.vocabulary = Vocabulary(
            [
                *compiler.keywords,
                *(entry for entries in self.entries.values() for entry in entries),
            ],
            language,
            encoder,
            self.labels,
            similar=dict.fromkeys(term for entry in embedded for term in entry.terms),
        )
        self._runtime_vocabulary = functools.lru_cache(_CACHED_LISTS)(self._build_runtime)

    def find(self, utterance: Utterance, lists: _Lists) -> list[Candidate]:
        found = list(self.vocabulary.find(utterance))
        if any(lists.values()):
            found += self._runtime_vocabulary(tuple(lists.items())).find(utterance)
        best: dict[tuple[int, int, int], Candidate] = {}
        for candidate in [*self._listed(found, utterance), *self._readings(utterance)]:
            if candidate.gain > _LEAST_GAIN:
                key = candidate.symbol, candidate.start, candidate.end
                best[key] = _better(best[key], candidate) if key in best else candidate
        return list(best.values())

    def free_text(self, utterance: Utterance, symbol: int, start: int) -> Iterator[Candidate]:
        """Each span from `start` as the value of a text list."""
        value_list, size = self.texts[symbol], len(utterance.words)
        ends = [size] if value_list.to_end else range(start + 1, size + 1)
        for end in ends:
            if end < size and (end - start > MAX_TEXT_TOKENS or not _can_end_text(utterance, end)):
                continue
            text = admit(value_list, utterance.message.quote(start, end))
            if value_list.to_end:
                gain = utterance.gain(start, end) + (end - start) * costs.TEXT_GAIN
            else:
                # The first word pays for the slot, like any other value.
                gain = WordClass.LIGHT.gain + (end - start) * costs.TEXT_GAIN
            yield Candidate(
                symbol, start, end, gain, span_mask(start, end), value=text, words=str(text)
            )

    def _entries(self, name: str, values: Iterable[ListValue]) -> Iterator[Entry]:
        symbol = self._compiler.symbol(name)
        for number, value in enumerate(values):
            for spoken in value.spoken:
                terms = terms_of(spoken, self._language)
                yield Entry(symbol, terms, value)
                if len(terms) == 2 and number < _MAX_FUSED_VALUES and self._can_fuse(terms):
                    yield Entry(symbol, ("".join(terms),), value)

    def _can_fuse(self, terms: tuple[str, ...]) -> bool:
        return "".join(terms).isalpha() and self._language.function_words.isdisjoint(terms)

    def _build_runtime(self, lists: tuple[tuple[str, tuple[ListValue, ...]], ...]) -> Vocabulary:
        entries = [entry for name, values in lists for entry in self._entries(name, values)]
        return Vocabulary(entries, self._language, self._encoder, self.labels)

    def _listed(self, found: Iterable[Found], utterance: Utterance) -> Iterator[Candidate]:
        homophones = self._language.numbers.homophones
        for (symbol, terms, value, _), start, end, gain, loss, used in found:
            if value is None:
                yield Candidate(symbol, start, end, gain, used, loss, is_listed=True)
                continue
            last = utterance.words[end - 1]
            doubt = Doubt.NEEDS_SUPPORT if last in homophones and last not in terms else None
            yield Candidate(
                symbol,
                start,
                end,
                gain,
                used,
                loss,
                value.value,
                value.spoken[0],
                doubt,
                is_listed=True,
            )

    def _readings(self, utterance: Utterance) -> Iterator[Candidate]:
        gains: dict[str | None, list[tuple[Reading, float]]] = {}
        for value_list in self._builtins:
            builtin, symbol = value_list.builtin, self._compiler.symbol(value_list.name)
            if builtin not in gains:
                readings = utterance.message.readings(str(builtin))
                gains[builtin] = [
                    (reading, utterance.reading_gain(reading)) for reading in readings
                ]
            for reading, gain in gains[builtin]:
                if candidate := self._reading(value_list, symbol, reading, gain, utterance):
                    yield candidate
            if builtin == "number" and admit(value_list, 1) is not None:
                yield from self._articles(value_list, utterance)

    def _reading(
        self,
        value_list: ValueList,
        symbol: int,
        reading: Reading,
        gain: float,
        utterance: Utterance,
    ) -> Candidate | None:
        start, end, said, cost = reading
        value, doubt = admit(value_list, said), None
        if value is None:
            # Only a whole run of number words is worth reporting as out of range.
            is_cut = utterance.cuts_number(start) or utterance.cuts_number(end)
            if is_cut or cost >= HOMOPHONE_COST or (isinstance(said, str) and not said.isdigit()):
                return None
            return Candidate(
                symbol,
                start,
                end,
                gain - costs.BAD_VALUE,
                span_mask(start, end),
                doubt=Doubt.OUT_OF_RANGE,
            )
        if cost >= HOMOPHONE_COST and utterance.words[end - 1] in self._language.numbers.homophones:
            doubt = Doubt.NEEDS_SUPPORT
        loss = utterance.gain(start, end) - gain
        words = say(value_list, value, self._language)
        return Candidate(symbol, start, end, gain, span_mask(start, end), loss, value, words, doubt)

    def _articles(self, value_list: ValueList, utterance: Utterance) -> Iterator[Candidate]:
        symbol, one = self._compiler.symbol(value_list.name, as_article=True), admit(value_list, 1)
        for index, word in enumerate(utterance.words):
            if word in self._language.articles:
                gain = utterance.gains[index] - costs.ARTICLE_AS_ONE
                yield Candidate(
                    symbol, index, index + 1, gain, 1 << index, 0.0, one, "1", Doubt.NEEDS_SUPPORT
                )


def _can_end_text(utterance: Utterance, end: int) -> bool:
    tokens = utterance.message.tokens
    return tokens[end].start >= tokens[end - 1].end and end - 1 not in utterance.conjunctions


def _better(first: Candidate, second: Candidate) -> Candidate:
    """The likelier of two candidates for one span, in doubt if they tie on different values."""
    winner, loser = (first, second) if first.gain >= second.gain else (second, first)
    if winner.doubt is Doubt.OUT_OF_RANGE and loser.doubt is None and not loser.loss:
        return loser
    is_tie = winner.gain - loser.gain < _TIE and (winner.loss or not loser.loss)
    if is_tie and loser.value is not None and form_key(winner.value) != form_key(loser.value):
        winner.doubt = Doubt.AMBIGUOUS if winner.loss else winner.doubt
    return winner
