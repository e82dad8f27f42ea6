"""The default parse method: read, score, search, judge."""

from __future__ import annotations

import functools
import itertools
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from operator import or_
from pathlib import Path
from typing import Any, NamedTuple

from proword.decode import costs
from proword.decode.alignment import Aligner
from proword.decode.answers import answer_frame, wordless_meaning
from proword.decode.automaton import Automaton
from proword.decode.candidates import CandidateFinder
from proword.decode.chart import NARROW, WIDE, Chart, OutOfWork, Texts
from proword.decode.derivation import Derivation, Deriver, TooComplex
from proword.decode.exactness import beyond_doubt, most_exact
from proword.decode.faults import Fault
from proword.decode.items import Candidate
from proword.decode.judge import Judge, Verdict
from proword.decode.leaves import Leaves
from proword.decode.likeness import TUNED_FOLDER, Likeness
from proword.decode.memory import Memory
from proword.decode.readings import has_too_many_digits
from proword.decode.report import Reporter
from proword.decode.rivals import Reviewer
from proword.decode.scorer import SPANS, Scorer
from proword.decode.sense import Sense
from proword.decode.sentences import Sentence, SentenceMaker
from proword.decode.shortlist import LARGE_GRAMMAR, Shortlister
from proword.decode.tags import Tagger, with_tagged
from proword.decode.territory import Territory
from proword.decode.texts import free_texts
from proword.decode.unheeded import UnheededValues
from proword.decode.verbatim import VerbatimReader, VerbatimSearch
from proword.decode.wording import Wording
from proword.encoders.compact import CompactEncoder
from proword.errors import InputError, ModelError, ProwordError
from proword.forms import Context, Form, Result
from proword.grammar import Frame, Grammar
from proword.grammar.meaning import Meaning
from proword.grammar.readback import Readback
from proword.grammar.sampling import Sampler
from proword.language import Language, Message, load_language
from proword.lexicon.clues import Clues
from proword.lexicon.utterance import Utterance

DEFAULT_THRESHOLD = 0.2

_OPTIONS = ("encoder", "threshold", "weights", "features", "tags", "forms")
_CACHED_ANSWERS = 256
_INTRICATE_SHARE = 0.1
_WARM_SENTENCES, _WARM_MESSAGES, _WARM_CHARACTERS, _WARM_SECONDS = 3_000, 150, 200, 1


class Decoding(NamedTuple):
    utterance: Utterance
    candidates: list[Candidate]
    verdicts: list[Verdict]

    @property
    def clauses(self) -> list[Verdict]:
        return [verdict for verdict in self.verdicts if verdict.territory.derivation]

    @property
    def certainties(self) -> list[float]:
        """Each clause's confidence, or 0 if it is declined whatever that is."""
        return [clause.belief.confidence * (not clause.is_doubted) for clause in self.clauses]

    @property
    def is_verbatim(self) -> bool:
        return all(
            place.is_verbatim(self.utterance) if place.derivation else not place.unexplained
            for place in (verdict.territory for verdict in self.verdicts)
        )


class ChartDecoder:
    def __init__(self, grammar: Grammar, options: Mapping[str, Any]) -> None:
        self._threshold = _threshold(options)
        self._grammar = grammar
        self._language = language = load_language(grammar.language)
        self.encoder_name = str(options.get("encoder", language.encoder))
        self._encoder = CompactEncoder(self.encoder_name)
        self.likeness = Likeness(self._encoder)
        if (tuned := Path(self.encoder_name, TUNED_FOLDER)).is_dir():
            self.likeness.load_tuned(tuned)
        self._leaves = leaves = Leaves(grammar, language)
        self._sentences = SentenceMaker(leaves)
        self._automaton = Automaton(self._sentences.of_grammar(), leaves.bonuses)
        heard = 0
        for sentence in self._automaton.sentences:
            heard |= sentence.root.symbols
        self._finder = CandidateFinder(grammar, leaves, language, self._encoder, heard)
        vocabulary = self._finder.vocabulary
        clues = Clues(language, self._encoder, vocabulary)
        self._readback = Readback()
        self.scorer = Scorer(self.likeness, self._readback, leaves.names)
        sense = Sense(grammar, leaves.descriptions, clues)
        self._aligner = Aligner(
            self._automaton, leaves.names, sense, clues, self._texts, self._wordless
        )
        self._memory: Memory | None = None
        self.adopt(options)
        self._judge = Judge(
            Wording(self._automaton, leaves.keywords, vocabulary, self._finder.labels),
            UnheededValues(grammar, self._finder.entries, vocabulary),
            Reviewer(sense, clues, self.scorer),
        )
        self._own_idioms = _idioms_in(grammar, language)
        is_large = len(self._automaton.sentences) >= LARGE_GRAMMAR
        self._shortlister = Shortlister(self._automaton) if is_large else None
        intricate = [each.is_intricate for each in self._automaton.sentences]
        self._verbatim = VerbatimReader(grammar, language)
        self._is_intricate = sum(intricate) > _INTRICATE_SHARE * len(intricate)
        self._is_intricate |= bool(self._verbatim.recursive)
        self._answers = functools.lru_cache(_CACHED_ANSWERS)(self._compile_answers)

    def adopt(self, learned: Mapping[str, Any]) -> None:
        """Take the `weights`, `features`, `tags` and `forms` of a fit."""
        self.scorer.adopt(learned.get("weights", {}), learned.get("features", ()))
        values = itertools.chain(*self._finder.entries.values())
        self._tagger = Tagger(learned.get("tags", {}), self._leaves, values)
        known = learned.get("forms") if self.likeness.tuned else None
        if not self._memory or self._memory.known is not known:
            self._memory = Memory(known, self.likeness, self._aligner) if known else None

    @property
    def listed_sentences(self) -> list[Frame]:
        """The intents that have no slots, and that the encoder judges."""
        sentences = (s for s in self._automaton.sentences if s.is_row)
        return [s.frame for s in sentences if s.frame.is_intent and not s.frame.is_ignored]

    @property
    def names(self) -> list[str]:
        """Of the symbols."""
        return self._leaves.names

    def parse(self, text: str, context: Context) -> Result:
        utterance = self.read(text, context)
        exact = self._verbatim.search(utterance, context.lists)
        # The exact search sees neither a bare answer nor a recursive frame as a rival.
        is_whole = not context.expect and not self._verbatim.recursive
        if is_whole and (verdicts := beyond_doubt(utterance, exact)):
            return self.report(Decoding(utterance, [], verdicts), context.explain)
        return self.report(self._decode(utterance, context, exact), context.explain)

    def warm_up(self) -> None:
        for frame in self.listed_sentences[:_WARM_SENTENCES]:
            self.likeness.prepare(self._readback.sentence(Meaning(frame)) or "")
        self._finder.vocabulary.warm_up()
        sampler, until = Sampler(self._grammar), time.monotonic() + _WARM_SECONDS
        for _ in range(_WARM_MESSAGES if sampler.intents else 0):
            if time.monotonic() > until:
                return
            with suppress(ProwordError):
                text = sampler.sample().text[:_WARM_CHARACTERS]
                self.parse(text, Context())
                self.decode(text, Context())

    def report(self, decoding: Decoding, explain: bool = False) -> Result:
        reporter = Reporter(decoding.utterance, self._readback, self._threshold)
        return reporter.result(decoding.verdicts, explain)

    def read(self, text: str, context: Context) -> Utterance:
        message = Message(text, self._language, context.now, self._finder.vocabulary.has_term)
        return Utterance(message, self._own_idioms)

    def decode(self, text: str, context: Context) -> Decoding:
        """By the chart, even where `parse` would not need it."""
        utterance = self.read(text, context)
        return self._decode(utterance, context, self._verbatim.search(utterance, context.lists))

    def _decode(self, utterance: Utterance, context: Context, exact: VerbatimSearch) -> Decoding:
        if not utterance.words:
            return Decoding(utterance, [], [])
        if has_too_many_digits(utterance):
            tokens = range(len(utterance.words))
            return Decoding(utterance, [], [Verdict(Territory(0, len(tokens), None, list(tokens)))])
        candidates = self._finder.find(utterance, context.lists)
        if not self._tagger.tags and SPANS not in self.scorer.families:
            return self._judged(utterance, candidates, context, exact)
        # Nothing that was learned may change how the grammar's own sentences are heard.
        if self._finder.texts or _could_be_verbatim(utterance, candidates):
            plain = self._judged(utterance, candidates, context, exact)
            if plain.is_verbatim:
                return plain
        utterance, candidates = self._as_taught(utterance, candidates, context)
        exact = self._verbatim.search(utterance, context.lists)
        taught = self._judged(utterance, candidates, context, exact)
        for verdict in taught.clauses:
            start, end = verdict.territory.start, verdict.territory.end
            if self._tagger.refuses(utterance, range(start, end)):
                verdict.faults.append(Fault("not_understood", start, end, "examples rule it out"))
        return taught

    def align(
        self, decoding: Decoding, forms: Sequence[Form], is_ordered: bool = False
    ) -> list[Derivation] | None:
        """The best reading of the same candidates that gives these forms, if any does."""
        utterance, candidates, _ = decoding
        span = range(len(utterance.words))
        with _refusing_complexity():
            return self._aligner.align(utterance, candidates, forms, span, is_ordered)

    def _as_taught(
        self, utterance: Utterance, candidates: list[Candidate], context: Context
    ) -> tuple[Utterance, list[Candidate]]:
        chances = self._tagger.chances(utterance)
        if idle := self._tagger.idle(chances):
            utterance = Utterance(utterance.message, self._own_idioms, idle)
            candidates = self._finder.find(utterance, context.lists)
        candidates = with_tagged(candidates, self._tagger.candidates(utterance, chances))
        self.scorer.adjust(candidates, utterance)
        return utterance, candidates

    def _judged(
        self,
        utterance: Utterance,
        candidates: list[Candidate],
        context: Context,
        exact: VerbatimSearch,
    ) -> Decoding:
        with _refusing_complexity():
            chart = self._search(utterance, candidates, context.expect)
            deriver = Deriver(utterance.message, self._wordless)
            verdicts = self._judge.verdicts(utterance, chart, candidates, deriver, self._memory)
        return Decoding(utterance, candidates, most_exact(verdicts, utterance, exact))

    def _texts(self, utterance: Utterance, candidates: list[Candidate]) -> Texts:
        if not self._finder.texts:
            return {}
        known = functools.reduce(or_, (c.used for c in candidates if c.gain > 0), 0)
        return {
            symbol: functools.partial(free_texts, utterance, known, symbol, value_list)
            for symbol, value_list in self._finder.texts.items()
        }

    def _search(
        self, utterance: Utterance, candidates: list[Candidate], expect: str | None
    ) -> Chart:
        self._automaton.trim()
        texts = self._texts(utterance, candidates)
        extra = self._answers(expect) if expect else []
        size = len(utterance.words)
        allowed = self._shortlister.choose(candidates, size) if self._shortlister else None
        is_plain = not (self._is_intricate or self.scorer.is_taught or utterance.repairs)
        beam = NARROW if is_plain else WIDE
        return Chart(self._automaton, utterance, candidates, beam, allowed, extra, texts)

    def save_encoder(self, folder: Path) -> None:
        self._encoder.save(folder)
        if self.likeness.tuned:
            (folder / TUNED_FOLDER).mkdir()
            self.likeness.tuned.save(folder / TUNED_FOLDER)

    def _compile_answers(self, expect: str) -> list[Sentence]:
        frame = answer_frame(self._grammar, expect)
        return self._sentences.of_frame(frame, costs.ANSWER) if frame else []

    def _wordless(self, kind: str) -> Meaning:
        return wordless_meaning(self._grammar.frames[kind])


@contextmanager
def _refusing_complexity() -> Iterator[None]:
    try:
        yield
    except (OutOfWork, TooComplex):
        raise InputError(
            "The message is too complex to parse.", "Send it in shorter pieces."
        ) from None


def _could_be_verbatim(utterance: Utterance, candidates: list[Candidate]) -> bool:
    known = functools.reduce(or_, (c.used for c in candidates if not c.loss), 0)
    return all(known >> i & 1 or not utterance.is_telling(i) for i in range(len(utterance.words)))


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
