"""The default parse method: read, score, search, judge."""

from __future__ import annotations

import functools
from collections.abc import Mapping
from operator import or_
from pathlib import Path
from typing import Any

from proword.decode import costs
from proword.decode.answers import answer_frame, wordless_meaning
from proword.decode.automaton import Automaton
from proword.decode.candidates import CandidateFinder
from proword.decode.chart import Beam, Chart, OutOfWork
from proword.decode.derivation import Deriver, TooComplex
from proword.decode.exactness import most_exact
from proword.decode.items import Candidate
from proword.decode.judge import Judge, Verdict
from proword.decode.leaves import Leaves
from proword.decode.report import Reporter
from proword.decode.rivals import Reviewer
from proword.decode.scorer import Scorer
from proword.decode.sense import Sense
from proword.decode.sentences import Sentence, SentenceMaker
from proword.decode.shortlist import LARGE_GRAMMAR, Shortlister
from proword.decode.texts import free_texts
from proword.decode.unheeded import UnheededValues
from proword.decode.verbatim import VerbatimReader
from proword.decode.wording import Wording
from proword.encoders.compact import DEFAULT_ENCODER, CompactEncoder
from proword.errors import InputError, ModelError
from proword.forms import Context, Result
from proword.grammar import Grammar
from proword.grammar.meaning import Meaning
from proword.grammar.readback import Readback
from proword.language import Language, Message, load_language
from proword.lexicon.clues import Clues
from proword.lexicon.utterance import Utterance

DEFAULT_THRESHOLD = 0.2

_OPTIONS = ("encoder", "threshold", "weights")
_CACHED_ANSWERS = 256


class ChartDecoder:
    def __init__(self, grammar: Grammar, options: Mapping[str, Any]) -> None:
        self._threshold = _threshold(options)
        self._grammar = grammar
        self._language = language = load_language(grammar.language)
        self._encoder = CompactEncoder(str(options.get("encoder", DEFAULT_ENCODER)))
        leaves = Leaves(grammar, language)
        self._sentences = SentenceMaker(leaves)
        self._automaton = Automaton(self._sentences.of_grammar())
        heard = 0
        for sentence in self._automaton.sentences:
            heard |= sentence.root.symbols
        self._finder = CandidateFinder(grammar, leaves, language, self._encoder, heard)
        vocabulary = self._finder.vocabulary
        clues = Clues(language, self._encoder, vocabulary)
        self._readback = Readback()
        self.scorer = Scorer(self._encoder, self._readback, options.get("weights", {}))
        self._judge = Judge(
            Wording(self._automaton, leaves.keywords, vocabulary, self._finder.labels),
            UnheededValues(grammar, self._finder.entries, vocabulary),
            Reviewer(Sense(grammar, leaves.descriptions, clues), clues, self.scorer),
        )
        self._own_idioms = _idioms_in(grammar, language)
        is_large = len(self._automaton.sentences) >= LARGE_GRAMMAR
        self._shortlister = Shortlister(self._automaton) if is_large else None
        self._beam = Beam()
        self._verbatim = VerbatimReader(grammar, language)
        self._answers = functools.lru_cache(_CACHED_ANSWERS)(self._compile_answers)

    def parse(self, text: str, context: Context) -> Result:
        utterance = self.read(text, context)
        reporter = Reporter(utterance, self._readback, self._threshold)
        verdicts = self.verdicts(utterance, context)
        verdicts = most_exact(verdicts, utterance, self._verbatim, context.lists)
        return reporter.result(verdicts, context.explain)

    def read(self, text: str, context: Context) -> Utterance:
        message = Message(text, self._language, context.now, self._finder.vocabulary.has_term)
        return Utterance(message, self._own_idioms)

    def verdicts(self, utterance: Utterance, context: Context) -> list[Verdict]:
        if not utterance.words:
            return []
        try:
            candidates = self._finder.find(utterance, context.lists)
            chart = self._search(utterance, candidates, context.expect)
            deriver = Deriver(utterance.message, self._wordless)
            return self._judge.verdicts(utterance, chart, candidates, deriver)
        except (OutOfWork, TooComplex):
            raise InputError(
                "The message is too complex to parse.", "Send it in shorter pieces."
            ) from None

    def _search(
        self, utterance: Utterance, candidates: list[Candidate], expect: str | None
    ) -> Chart:
        self._automaton.trim()
        known = functools.reduce(or_, (c.used for c in candidates if c.gain > 0), 0)
        texts = {
            symbol: functools.partial(free_texts, utterance, known, symbol, value_list)
            for symbol, value_list in self._finder.texts.items()
        }
        extra = self._answers(expect) if expect else []
        size = len(utterance.words)
        allowed = self._shortlister.choose(candidates, size) if self._shortlister else None
        return Chart(self._automaton, utterance, candidates, self._beam, allowed, extra, texts)

    def save_encoder(self, folder: Path) -> None:
        self._encoder.save(folder)

    def _compile_answers(self, expect: str) -> list[Sentence]:
        frame = answer_frame(self._grammar, expect)
        return self._sentences.of_frame(frame, costs.ANSWER) if frame else []

    def _wordless(self, kind: str) -> Meaning:
        return wordless_meaning(self._grammar.frames[kind])


def _idioms_in(grammar: Grammar, language: Language) -> set[str]:
    """The set phrases that the grammar itself spells out, and so means literally."""
    return {
        idiom
        for wording in grammar.wordings()
        if " " in wording or "'" in wording
        for _, _, idiom in language.idioms.find(
            [token.word for token in language.tokenize(wording)]
        )
    }


def _threshold(options: Mapping[str, Any]) -> float:
    for name in options:
        if name not in _OPTIONS:
            raise ModelError(
                f"The chart method has no option '{name}'.", f"It has: {', '.join(_OPTIONS)}."
            )
    threshold = options.get("threshold", DEFAULT_THRESHOLD)
    if not isinstance(threshold, int | float) or not 0 <= threshold <= 1:
        raise ModelError(f"The threshold is {threshold!r}.", "Give a number from 0 to 1.")
    return threshold
