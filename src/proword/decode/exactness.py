"""Decides between the chart's reading of a message and one that is word for word the grammar's."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise

from proword.decode.confidence import believe
from proword.decode.derivation import Derivation
from proword.decode.evidence import Evidence
from proword.decode.judge import Verdict
from proword.decode.territory import Territory
from proword.decode.verbatim import Exact, VerbatimSearch
from proword.forms import form_key
from proword.grammar import Grammar
from proword.grammar.meaning import Meaning, to_form
from proword.language.tokens import FULL_STOP
from proword.lexicon.utterance import Utterance, span_mask
from proword.lexicon.weights import WordClass

_NO_DOUBT = Evidence(*[0.0] * len(Evidence._fields))._replace(bias=1.0)


def beyond_doubt(utterance: Utterance, search: VerbatimSearch) -> list[Verdict]:
    """The verdicts of an exact reading that leaves the chart nothing to weigh, if there is one."""
    reading = search.read()
    if not reading or reading.is_contested or any(clause.free for clause in reading.clauses):
        return []
    if _lean_on_each_other(utterance, reading.clauses):
        return []
    return [_verdict(utterance, clause) for clause in reading.clauses]


def most_exact(
    verdicts: list[Verdict], utterance: Utterance, search: VerbatimSearch
) -> list[Verdict]:
    """The chart's verdicts, unless an exact reading says something else."""
    derivations = [v.territory.derivation for v in verdicts if v.territory.derivation]
    is_sound = bool(derivations) and all(_is_sound(utterance, verdict) for verdict in verdicts)
    free = sum(_free_tokens(derivation, search.grammar) for derivation in derivations)
    if is_sound and not free and all(_is_flawless(utterance, v.territory) for v in verdicts):
        return verdicts
    # What a sound reading passes over, such as "could you", has been judged harmless.
    aside = set(range(len(utterance.words)) if is_sound and not utterance.repairs else ())
    aside.difference_update(*(range(each.start, each.end) for each in derivations))
    clauses, is_contested = search.read(aside) or ([], False)
    if not clauses or _lean_on_each_other(utterance, clauses):
        return verdicts
    # Which part a word belongs to is a matter of phrasing, and only the chart weighs that.
    fills = (fill for clause in clauses for fill in clause.meaning.fills)
    if is_contested and any(isinstance(fill.value, Meaning) for fill in fills):
        return verdicts
    # Any words fit free text, so it yields to a whole sentence that gives them a meaning.
    is_whole = is_sound and not any(each.doubtful_keywords for each in derivations)
    is_whole &= not any(verdict.territory.unexplained for verdict in verdicts)
    if is_whole and len(derivations) <= len(clauses) and free < sum(c.free for c in clauses):
        return verdicts
    return [_verdict(utterance, clause) for clause in clauses]


def _is_sound(utterance: Utterance, verdict: Verdict) -> bool:
    """Whether it would be reported with no problem."""
    place = verdict.territory
    return not (place.derivation and verdict.is_doubted) and all(
        utterance.classes[index] is WordClass.LIGHT for index in place.unexplained
    )


def _is_flawless(utterance: Utterance, place: Territory) -> bool:
    derivation = place.derivation
    if derivation is None:
        return True
    # Even small words may belong to another sentence: "are any lights on" is not "lights on".
    lead = (i for i in range(place.start, derivation.start) if not utterance.is_connective(i))
    return (
        place.is_verbatim(utterance)
        and not any(heard.doubt for _, heard in derivation.heard)
        and all(utterance.classes[index] is WordClass.FILLER for index in lead)
    )


def _free_tokens(derivation: Derivation, grammar: Grammar) -> int:
    return sum(
        heard.end - heard.start
        for leaf, heard in derivation.heard
        if leaf.kind in grammar.lists and grammar.lists[str(leaf.kind)].builtin == "text"
    )


def _lean_on_each_other(utterance: Utterance, clauses: Sequence[Exact]) -> bool:
    """A repair, a repeat, a negation or a second object, all of which the chart understands."""
    for earlier, later in pairwise(clauses):
        gap = range(earlier.end, later.start)
        is_sequel = not utterance.sequencers.isdisjoint(gap)
        is_sequel |= utterance.message.tokens[later.start].pause == FULL_STOP
        is_negated = WordClass.NEGATION in utterance.classes[earlier.start : earlier.end]
        is_repeat = _key(earlier.meaning) == _key(later.meaning) and not gap
        has_verb = any(map(utterance.is_telling, _keywords(utterance, later)))
        has_verb |= later.start in utterance.questions(later.start, later.end)
        if is_repeat or any(map(utterance.is_repair, [*gap, later.start])):
            return True
        if not is_sequel and (is_negated or not has_verb):
            return True
    return False


def _keywords(utterance: Utterance, clause: Exact) -> list[int]:
    spans = [fill.span for fill in clause.meaning.fills if fill.span]
    tokens = utterance.message.tokens
    return [
        index
        for index in range(clause.start, clause.end)
        if not any(start <= tokens[index].start < end for start, end in spans)
    ]


def _key(meaning: Meaning) -> object:
    return form_key(to_form(meaning))


def _verdict(utterance: Utterance, clause: Exact) -> Verdict:
    meaning, start, end = clause[:3]
    derivation = Derivation(
        start, end, [meaning], frames=[meaning.frame], used=span_mask(start, end)
    )
    explained = max(utterance.gain(start, end), WordClass.CONTENT.gain)
    evidence = _NO_DOUBT._replace(explained=math.log(explained))
    return Verdict(Territory(start, end, derivation), evidence=evidence, belief=believe(evidence))
