"""Turns HassIL's blocks of sentences into a grammar's intents."""

from __future__ import annotations

import functools
from collections.abc import Iterator

from proword.convert.draft import Draft, FrameDraft
from proword.convert.hassil.files import Block, Definitions, merge
from proword.convert.hassil.lists import data_of
from proword.convert.hassil.notation import cuts_word_at_slot, whole_words
from proword.convert.hassil.scope import DOMAIN, Scope, Shared
from proword.convert.hassil.slots import in_one_place, repeated_slots, with_fixed
from proword.convert.nodes import entries, note_other_keys
from proword.convert.templates import Piece, Rule, Unconvertible, write
from proword.forms import Scalar
from proword.grammar.document import Node
from proword.grammar.expressions import Constant, Slot
from proword.grammar.meaning import DISCARDED_SLOT
from proword.language import load_language
from proword.lexicon.weights import WordClass, classify

MAX_WAYS = 64

_CARRIED_KEYS = (
    *("sentences", "slots", "lists", "expansion_rules"),
    *("requires_context", "excludes_context", "name_domains", "inferred_domain"),
)
_IDLE_KEYS = ("example", "speech_to_phrase", "settings")
"""These change nothing of what HassIL recognises."""
_SKIPPABLE = (WordClass.FILLER, WordClass.FUNCTION, WordClass.LIGHT)


def add_hassil(documents: list[Node], draft: Draft) -> None:
    definitions = merge(documents, draft)
    frames = [draft.intent(block.intent, block.node.place()) for block in definitions.blocks]
    shared = Shared(definitions, draft)
    for block, frame in zip(definitions.blocks, frames, strict=True):
        _BlockWriter(block, frame, shared).add_sentences()
    _add_skip_words(definitions, draft)
    defined = [
        *definitions.rules.items(),
        *((n, nodes[0]) for n, nodes in definitions.lists.items()),
    ]
    for name, node in defined:
        if node not in shared.used:
            draft.note(node.place(), f"'{name}' is left out, as no sentence uses it.")


class _BlockWriter:
    def __init__(self, block: Block, frame: FrameDraft, shared: Shared) -> None:
        self._block, self._frame, self._draft = block, frame, shared.draft
        self._fields = entries(block.node, "A block of sentences")
        self._scope = Scope(block, shared)
        self._name_rule = functools.cache(self._add_rule)
        self._place = block.node.place()

    def add_sentences(self) -> None:
        note_other_keys(self._draft, self._block.node, (*_CARRIED_KEYS, *_IDLE_KEYS))
        if "sentences" not in self._fields:
            raise self._block.node.error("This block has no 'sentences'.", "Add them.")
        for sentence in self._fields["sentences"].items("'sentences'"):
            self._place = sentence.place()
            try:
                self._add(sentence)
            except Unconvertible as reason:
                self._draft.note(self._place, f"This sentence is left out: {reason}.")
        self._note_context()

    def _add(self, sentence: Node) -> None:
        template = self._whole_words(self._scope.read(sentence))
        if not write(template, self._name_rule):
            raise Unconvertible("it has no words")
        ways = [template]
        for slot in sorted(repeated_slots(template) - {DISCARDED_SLOT}):
            ways = [each for way in ways for each in in_one_place(way, slot)]
            if len(ways) > MAX_WAYS:
                raise Unconvertible(f"its slots can stand in over {MAX_WAYS} arrangements")
            if not any(slot in repeated_slots(way) for way in ways):
                self._draft.note(self._place, f"'{slot}' may be said in either place, not in both.")
        for fixed in self._fixed_slots():
            ways = [with_fixed(way, fixed) for way in ways]
        for way, line in [(way, write(way, self._name_rule)) for way in ways]:
            if line:
                self._frame.sentences.setdefault(line, self._block.heading)
            for slot in sorted(repeated_slots(way) - self._frame.many):
                self._frame.many.add(slot)
                if slot != DISCARDED_SLOT:
                    message = f"'{slot}' has several values here, so it is a list in this intent."
                    self._draft.note(self._place, message)

    def _fixed_slots(self) -> Iterator[list[Constant]]:
        nodes = entries(self._fields.get("slots"), "'slots'")
        if "inferred_domain" in self._fields:
            nodes.setdefault(DOMAIN, self._fields["inferred_domain"])
        for name, node in nodes.items():
            data = data_of(node)
            values = data if isinstance(data, list) else [data] * (data is not None)
            if not all(isinstance(value, Scalar) for value in values):
                raise Unconvertible(f"its fixed slot '{name}' holds an object")
            if values:
                yield [Constant(self._draft.slot(name, node.place()), value) for value in values]

    def _add_rule(self, rule: Rule) -> str:
        body = write(self._whole_words(rule.body), self._name_rule)
        return body and f"<{self._draft.rule(rule.name, body)}>"

    def _whole_words(self, piece: Piece) -> Piece:
        spelled = whole_words(piece)
        if cuts_word_at_slot(spelled, self._is_lettered):
            message = "A list's value is part of a longer word here, and must now stand apart."
            self._draft.note(self._place, message)
        return spelled

    def _is_lettered(self, slot: Slot) -> bool:
        return "range" not in self._draft.lists[slot.kind]

    def _note_context(self) -> None:
        for condition in self._scope.conditions:
            if condition not in self._scope.checked:
                filled = f", and '{condition.slot}' is not filled from it" * bool(condition.slot)
                message = f"The context's '{condition.key}' is not checked{filled}."
                self._draft.note(condition.node.place(), message)
        if (node := self._block.combination.get("context_area")) and data_of(node):
            self._draft.note(node.place(), "The speaker's own area is not filled in.")


def _add_skip_words(definitions: Definitions, draft: Draft) -> None:
    """Small words and politeness are passed over anyway. The others get an ignored intent."""
    language = load_language(draft.language)
    for node in definitions.skip_words:
        text = node.text("A skip word")
        if any(
            classify(token.word, language) not in _SKIPPABLE for token in language.tokenize(text)
        ):
            frame = draft.intent("skip_words", node.place())
            frame.is_ignored = True
            frame.sentences[write(text, str)] = ""
