"""A message as the decoder weighs it: what each token tells, and where clauses part."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import accumulate

from proword.language import Message
from proword.language.message import covered
from proword.language.numbers import HOMOPHONE_COST, Reading
from proword.language.tokens import COMMA, FULL_STOP
from proword.lexicon import disfluency
from proword.lexicon.weights import WordClass, classifier

_REPAIR_REACH = 10
_LIST_REACH = 5
_IDIOM_SHARE = 0.2
_CUT_NUMBER_COST = 0.6
_JOINED_LIST_COST = 1.5
_SEQUENCER_GAP = 1.2
_CONJUNCTION_GAP = 0.25
_CONTRASTIVE_GAP = 1.5
_NEW_OBJECT_GAP = 0.8
_SMALL = WordClass.FILLER, WordClass.FUNCTION
_PAUSE_GAPS = {COMMA: 0.2, FULL_STOP: 0.5}


def span_mask(start: int, end: int) -> int:
    """A bit for each of these tokens."""
    return (1 << end) - (1 << start)


class Utterance:
    """`own_idioms` are set phrases that the grammar itself uses, and so takes literally.

    `idle` tokens are known to tell nothing, as idioms do.
    """

    def __init__(
        self, message: Message, own_idioms: Collection[str] = (), idle: frozenset[int] = frozenset()
    ) -> None:
        self.message = message
        self.words = words = message.words
        language = message.language
        self.classes = list(map(classifier(language), words))
        idioms = covered(span for span in language.idioms.find(words) if span[2] not in own_idioms)
        stutters = frozenset(disfluency.stutters(words, self.classes, language))
        self.repairs = disfluency.repairs(message, self.classes)
        self.idle = idioms | stutters | idle
        """Tokens that need no explaining."""
        self.gains = [word_class.gain for word_class in self.classes]
        for index in self.idle:
            self.gains[index] *= 0 if index in stutters else _IDIOM_SHARE
        self.sequencers = covered(language.sequencers.find(words))
        joints = covered(language.conjunctions.find(words))
        tails = (message.number_reader.fraction_after_unit(index - 1) for index in joints if index)
        self.fractions = covered(tail[:3] for tail in tails if tail)
        """The tokens of "and a half" in "a mile and a half"."""
        self.conjunctions = joints - self.fractions
        self.turns = {index for index, word in enumerate(words) if word in language.turns}
        self.negations = [
            (start, end)
            for start, end, _ in language.negations.find(words)
            if start not in self.idle
        ]
        self.negations += [
            (index, index + 1)
            for index, word in enumerate(words)
            if language.split_negations.get(word) in words[index + 2 : index + _LIST_REACH]
        ]
        self.list_commas = {
            index
            for joint in self.conjunctions
            for index in range(max(0, joint - _LIST_REACH), joint)
            if message.tokens[index].pause == COMMA
        }
        """The tokens after commas that a conjunction soon follows: "four, six and nine"."""
        self._connectives = self.sequencers | self.conjunctions | self.turns
        self._telling = [kind not in _SMALL for kind in self.classes]
        for index in self.idle | self._connectives:
            self._telling[index] = False
        self._repairs_at: dict[int, list[disfluency.Repair]] = {}
        for repair in self.repairs:
            self._repairs_at.setdefault(repair.start, []).append(repair)
        self._openers = {start for start, _, _ in language.openers.find(words)}
        self._retellable = {
            *(repair.end + step for repair in self.repairs for step in range(_REPAIR_REACH)),
            *(index + step for index in self.conjunctions for step in (1, 2)),
            *self.list_commas,
        }
        self._gain_sums = [0.0, *accumulate(self.gains)]
        self.loose_gaps, self.tight_gaps = self._gap_sums()

    @cached_property
    def stems(self) -> list[str]:
        return list(map(self.message.language.stem, self.words))

    def gain(self, start: int, end: int) -> float:
        return self._gain_sums[end] - self._gain_sums[start]

    def reading_gain(self, reading: Reading) -> float:
        """A reading that cuts a run of number words is less likely than one that takes it all."""
        start, end, _, cost = reading
        gain = self.gain(start, end) - cost
        if cost >= HOMOPHONE_COST:
            # A word that only sounds like a number gains no more than a function word would.
            homophones = self.message.language.numbers.homophones
            for index in range(start, end):
                gain -= (self.words[index] in homophones) * max(0, self.gains[index] - 1)
        if not self.list_commas.isdisjoint(range(start + 1, end)):
            gain -= _JOINED_LIST_COST
        return gain - _CUT_NUMBER_COST * (self.cuts_number(start) + self.cuts_number(end))

    def cuts_number(self, index: int) -> bool:
        return (
            0 < index < len(self.words)
            and self.classes[index] is WordClass.NUMBER
            and self._is_digit(index - 1)
            and not self.message.tokens[index].pause
            and index - 1 not in self.idle
        )

    def _is_digit(self, index: int) -> bool:
        is_homophone = self.words[index] in self.message.language.numbers.homophones
        return self.classes[index] is (WordClass.CONTENT if is_homophone else WordClass.NUMBER)

    def is_content(self, index: int) -> bool:
        return self.classes[index] is WordClass.CONTENT

    def is_telling(self, index: int) -> bool:
        """Whether skipping a token loses anything."""
        return self._telling[index]

    def breaks_before(self, index: int) -> bool:
        return index in self._connectives or bool(self.message.tokens[index].pause)

    def ends_phrase(self, end: int) -> bool:
        return (
            end == len(self.words)
            or self.breaks_before(end)
            or self.classes[end] is WordClass.FILLER
        )

    def may_open(self, index: int) -> bool:
        """Whether anything shows that a new clause could begin at a token."""
        return index in self._openers or self.breaks_before(index)

    def questions(self, start: int, end: int) -> Iterator[int]:
        """The tokens among these that open a question. "Was" does not in "I was"."""
        language = self.message.language
        for index, _, _ in language.questions.find(self.words):
            is_first = not index or self.breaks_before(index) or index - 1 in self._connectives
            is_first |= self.classes[index - 1] is WordClass.FILLER
            is_word = self.classes[index] is not WordClass.FUNCTION
            if start <= index < end and index not in self.idle and (is_first or is_word):
                yield index

    def is_passive(self, end: int) -> bool:
        """Whether a participle ends here, and its doer follows: "written by"."""
        language = self.message.language
        is_marked = end < len(self.words) and self.words[end] in language.agent_marks
        return is_marked and self.words[end - 1].endswith(language.participles)

    def may_retell(self, index: int) -> bool:
        """Whether a repair or a conjunction comes shortly before a token."""
        return index in self._retellable

    def is_connective(self, index: int) -> bool:
        return index in self._connectives

    def is_parted(self, start: int, end: int) -> bool:
        """Whether a connective or a negation lies among these tokens."""
        return any(
            index in self.conjunctions
            or index in self.sequencers
            or self.classes[index] is WordClass.NEGATION
            for index in range(start, end)
        )

    def negation_scope(self, start: int, end: int) -> int:
        """Where the reach of a negation ends."""
        language, tokens = self.message.language, self.message.tokens
        has_content = False
        for index in range(end, len(self.words)):
            word, pause = self.words[index], tokens[index].pause
            # "No, turn left" negates nothing.
            is_interjection = index == end and pause and self.is_repair(start)
            if (
                pause == FULL_STOP
                or is_interjection
                or index in self.sequencers
                or index in self.turns
            ):
                return index
            if index in self.list_commas and not language.disjunctions.isdisjoint(
                self.words[index : index + _LIST_REACH]
            ):
                continue
            parts = pause or index in self.conjunctions or word in language.attachers
            if parts and has_content and word not in language.disjunctions:
                return index
            has_content |= self.classes[index] is WordClass.CONTENT and index not in self.idle
        return len(self.words)

    def repairs_between(self, start: int, end: int) -> list[disfluency.Repair]:
        """Those near enough to the end for it to say a piece again."""
        first = max(start, end - 2 * _REPAIR_REACH)
        nearby = (self._repairs_at.get(index, ()) for index in range(first, end))
        return [repair for repairs in nearby for repair in repairs if repair.end <= end]

    def is_repair(self, index: int) -> bool:
        return index in self._repairs_at

    def _gap_sums(self) -> tuple[list[float], list[float]]:
        """Running totals of what skipping costs. A pause is charged with the token after it."""
        attachers = self.message.language.attachers
        loose, tight = [0.0], [0.0]
        for index, word_class in enumerate(self.classes):
            is_free = index in self.idle or index in self.fractions
            costs = (0.0, 0.0) if is_free else (word_class.loose, word_class.tight)
            if index in self.sequencers:
                costs = _SEQUENCER_GAP, 2 * _SEQUENCER_GAP
            elif index in self.conjunctions:
                costs = _CONJUNCTION_GAP, 4 * _CONJUNCTION_GAP
            elif index in self.turns or self.words[index] in attachers:
                costs = costs[0], _CONTRASTIVE_GAP
            loose.append(loose[-1] + costs[0])
            tight.append(tight[-1] + costs[1])
        return loose, tight

    def pause_cost(self, index: int) -> float:
        """What carrying a clause on to a token costs, after punctuation or at "and a"."""
        if index - 1 in self.conjunctions and self.words[index] in self.message.language.articles:
            return _NEW_OBJECT_GAP
        return _PAUSE_GAPS.get(self.message.tokens[index].pause, 0.0)
