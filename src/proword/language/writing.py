"""Rewrites a language's tokens so that each is one unit of meaning, and has one spelling."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence

from proword.language import numerals
from proword.language.spelled import SpelledNumbers
from proword.language.tables import Phrases, Table
from proword.language.tokens import COMMA, NO_PAUSE, Token, fold, merged, tokenize

_EDGE_OF_PHRASE = "."
_REACH = 5
_SHORTEST_PART, _LONGEST_PART = 3, 30


class _Context:
    """Where a word is read as another."""

    def __init__(self, rule: Table) -> None:
        self.word = "".join(rule.items("is"))
        self.before, self._after = rule.words("before"), rule.words("after")
        self._soon_after = rule.words("soon_after")
        self._between = rule.rivals("between") or [[], []]

    def holds(self, tokens: Sequence[Token], index: int, edge: str) -> bool:
        first = index
        while first > max(0, index - _REACH) and not tokens[first].pause:
            first -= 1
        earlier = [token.word for token in tokens[first:index]]
        is_last = index + 1 == len(tokens) or tokens[index + 1].pause
        previous, following = [edge, *earlier][-1], edge if is_last else tokens[index + 1].word
        return (
            previous in self._after
            or following in self.before
            or (previous in self._between[0] and following in self._between[-1])
            or not self._soon_after.isdisjoint(earlier)
        )


class Writing:
    """See the comments under `writing` in `packs/de.yml` and `packs/fr.yml`."""

    def __init__(
        self, pack: Table, spellings: Mapping[str, str], clitics: Mapping[str, str]
    ) -> None:
        self._spellings, self._clitics = spellings, clitics
        table = pack.table("writing")
        letters = table.table("letters")
        self._letters = [(re.compile(old), letters.text(old)) for old in letters]
        table, numbers = table.spelled(self.fold), pack.table("numbers").spelled(self.fold)
        self.numerals = numerals.Numerals(table.table("figures"))
        self.numbers = SpelledNumbers(numbers, self.fold)
        self._parts = dict(self._verbs_in_parts(table))
        self._links = ["", *table.items("compound_links")] if "compound_links" in table else []
        rules = table.table("by_context")
        self._contexts = {self.fold(word): _Context(rules.table(word)) for word in rules}
        self._negation_opening = table.words("negation_opening")
        self._negation_closing = table.words("negation_closing")
        table = table.spelled(self._plain_words)
        fused = {phrase: phrase.replace(" ", "") for phrase in table.items("fused")}
        self._rewordings = Phrases(fused | table.rewordings("rewordings"))
        self._dependent = re.compile(table.text("dependent_clause") or "(?!)", re.IGNORECASE)

    def fold(self, written: str) -> str:
        return self._respelled(fold(written))

    def _respelled(self, word: str) -> str:
        for pattern, replacement in self._letters:
            word = pattern.sub(replacement, word)
        return word

    def _plain_words(self, phrase: str) -> str:
        return " ".join(token.word for token in self._words(phrase))

    def _verbs_in_parts(self, table: Table) -> Iterator[tuple[str, list[str]]]:
        """ "Ausschalten" is "aus schalten", and "apágala" is "apaga la"."""
        particles = {word: words[0] for words in table.rivals("particles") for word in words}
        pronouns, infixes = table.items("pronouns"), ["", *table.items("infixes")]
        for verb in table.items("verbs"):
            for particle, usual in particles.items():
                yield from ((particle + infix + verb, [usual, verb]) for infix in infixes)
            yield from ((verb + pronoun, [verb, pronoun]) for pronoun in pronouns)

    def stand_ins(self) -> Iterator[tuple[str, str]]:
        """What a message's word may become at the end of a phrase, and a grammar's never does."""
        for word, rule in self._contexts.items():
            if _EDGE_OF_PHRASE in rule.before:
                yield rule.word, word

    def tokenize(self, text: str, is_whole: bool) -> list[Token]:
        """A grammar's words are not whole: a slot may stand on either side of them."""
        tokens = [
            token._replace(pause=NO_PAUSE)
            if token.pause == COMMA and self._dependent.match(text, token.start)
            else token
            for token in self.numbers.join(list(self._reworded(self._words(text))))
        ]
        return list(self._in_context(tokens, _EDGE_OF_PHRASE * is_whole))

    def _words(self, text: str) -> list[Token]:
        tokens = tokenize(text, self._spellings, self._clitics, numerals.PATTERN)
        tokens = [token._replace(word=self._respelled(token.word)) for token in tokens]
        return [
            part
            for token in self.numerals.rewrite(tokens, text)
            for part in _parted(self._parts.get(token.word, [token.word]), token)
        ]

    def _reworded(self, tokens: Sequence[Token]) -> Iterator[Token]:
        words, start = [token.word for token in tokens], 0
        while start < len(tokens):
            unbroken = (
                (end, other)
                for end, other in self._rewordings.at(words, start)
                if not any(token.pause for token in tokens[start + 1 : end])
            )
            end, other = next(unbroken, (start + 1, words[start]))
            yield from _parted(other.split(), merged(other, tokens[start:end]))
            start = end

    def _in_context(self, tokens: Sequence[Token], edge: str) -> Iterator[Token]:
        pause = 0
        for index, token in enumerate(tokens):
            if token.word in self._negation_opening and self._is_closed(tokens, index):
                pause = token.pause
                continue
            rule = self._contexts.get(token.word)
            if rule and rule.holds(tokens, index, edge):
                token = token._replace(word=rule.word)
            yield token._replace(pause=pause) if pause else token
            pause = 0

    def _is_closed(self, tokens: Sequence[Token], index: int) -> bool:
        """Whether the "pas" of a "ne" follows, so that the two count as one negation."""
        for token in tokens[index + 1 : index + 1 + _REACH]:
            if token.pause or token.word in self._negation_opening:
                return False
            if token.word in self._negation_closing:
                return True
        return False

    def split_compounds(self, tokens: list[Token], is_known: Callable[[str], bool]) -> list[Token]:
        """ "Küchenlicht" as "Küche" and "Licht", where those are known and the whole is not."""
        if not self._links:
            return tokens
        return [part for t in tokens for part in _parted(self._compound(t.word, is_known), t)]

    def _compound(self, word: str, is_known: Callable[[str], bool]) -> list[str]:
        cuts = range(_SHORTEST_PART, min(len(word) - _SHORTEST_PART, _LONGEST_PART) + 1)
        for cut in cuts if cuts and not is_known(word) else ():
            for first in (word[:cut].removesuffix(link) for link in self._links):
                if len(first) >= _SHORTEST_PART and is_known(first) and is_known(word[cut:]):
                    return [first, word[cut:]]
        return [word]


def _parted(words: Sequence[str], token: Token) -> list[Token]:
    """The parts of a word share its offsets."""
    return [Token(w, token.start, token.end, token.pause * (not n)) for n, w in enumerate(words)]
