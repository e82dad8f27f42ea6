"""The generator of back-translation: says a grammar's sentence in the wording of real messages."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator

from proword.decode.derivation import Derivation
from proword.grammar.meaning import values_of
from proword.grammar.sampling import Sample
from proword.language import Language
from proword.lexicon.terms import terms_of
from proword.lexicon.utterance import Utterance
from proword.lexicon.weights import NUMBER_PREFIX


class Voice:
    """Each keyword and value is said as it once was, with the words that led up to it."""

    def __init__(self, language: Language, seed: int) -> None:
        self._language = language
        self._random = random.Random(seed)
        self._openings: list[str] = []
        self._wordings: dict[str, list[str]] = defaultdict(list)

    def learn(self, messages: Iterable[tuple[Utterance, Derivation]]) -> None:
        """Start afresh from messages that are one clause each."""
        self._openings, self._wordings = [], defaultdict(list)
        for utterance, reading in messages:
            self._listen(utterance, reading)

    def _listen(self, utterance: Utterance, reading: Derivation) -> None:
        words, reached = utterance.words, reading.start
        self._openings.append(" ".join(words[i] for i in range(reached) if _is_mild(utterance, i)))
        for leaf, heard in sorted(reading.heard, key=lambda pair: pair[1].start):
            # A skipped number or negation would change what another sentence means.
            lead = [words[i] for i in range(reached, heard.start) if _is_mild(utterance, i)]
            said = [*lead, utterance.message.quote(heard.start, heard.end)]
            self._wordings[heard.words if leaf.slot else leaf.words].append(" ".join(said))
            reached = heard.end
        dropped = [leaf.words for leaf in [*reading.unheard, *reading.implied] if not leaf.slot]
        dropped += [fill.words for fill in values_of(reading.meanings[0]) if fill.span is None]
        for piece in dropped:
            self._wordings[piece].append("")

    def say(self, sample: Sample) -> str:
        opening = self._random.choice(self._openings or [""])
        said = (
            self._random.choice([*self._wordings.get(piece, ()), written])
            for piece, written in self._pieces(sample)
        )
        return " ".join(filter(None, [opening, *said]))

    def _pieces(self, sample: Sample) -> Iterator[tuple[str, str]]:
        """Each keyword and value, as it is known and as it is written."""
        reached = 0
        values = [(fill.span, fill.words) for fill in values_of(sample.meaning)]
        for span, words in [*values, ((len(sample.text),) * 2, "")]:
            start, end = span or (reached, reached)
            for term in terms_of(sample.text[reached:start], self._language):
                yield term, term.removeprefix(NUMBER_PREFIX)
            yield words, sample.text[start:end]
            reached = end


def _is_mild(utterance: Utterance, index: int) -> bool:
    is_negation = any(start <= index < end for start, end in utterance.negations)
    return not is_negation and not utterance.message.number_reader.is_number_word(index)
