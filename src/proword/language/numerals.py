"""Figures as a language writes them ("1.000,5", "3.", "24.12.2030"), put into one notation."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from proword.language.tables import Table
from proword.language.tokens import FULL_STOP, NO_PAUSE, Token, merged

ORDINAL_MARK = "º"
"""The token after the figures of an ordinal. No text has it, as it is folded to "o"."""

PATTERN = (
    r"\d{4}-\d\d-\d\d(?!\d)|\d\d?:\d\d(?::\d\d)?(?!\d)"
    r"|(?:(?<![^\s(])[-\u2212])?\d+(?:[.,/]\d+)*|[€$£]"
)

_GROUP_GAPS = frozenset(" \u00a0\u2009\u202f'\u2019")
_LEADING_GROUP = re.compile(r"-?[1-9]\d{0,2}")
_LATER_GROUP = re.compile(r"\d{3}(?:[.,]\d+)?")
_DATE = re.compile(r"(\d\d?)([./])(\d\d?)\2(\d{4}|\d\d)")
_DAY_AND_MONTH = re.compile(r"(\d\d?)[./](\d\d?)")


class Numerals:
    def __init__(self, table: Table) -> None:
        self.decimal_mark = table.text("decimal_mark") or "."
        self._group_mark = "." if self.decimal_mark == "," else ","
        group, decimal = re.escape(self._group_mark), re.escape(self.decimal_mark)
        self._grouped = re.compile(rf"-?[1-9]\d{{0,2}}({group}\d{{3}})+({decimal}\d+)?")
        self._doubtful = re.compile(table.text("doubtful"))
        self._endings = table.words("ordinal_endings")
        self._has_ordinal_dot = table.flag("ordinal_dot")
        self._before_ordinals = table.words("before_ordinals")
        self._before_dates = table.words("before_dates")

    def rewrite(self, tokens: Sequence[Token], text: str) -> Iterator[Token]:
        tokens, index = list(tokens), 0
        while index < len(tokens):
            token = tokens[index]
            if not token.word[-1].isdigit():
                yield token
                index += 1
                continue
            before = tokens[index - 1].word if index else ""
            end = self._past_groups(tokens, index, text)
            figures = "".join(group.word for group in tokens[index:end])
            word = self._plain(figures, before) if end == index + 1 else figures.replace(",", ".")
            token, index = merged(word, tokens[index:end]), end
            yield token
            following = tokens[index] if index < len(tokens) else None
            gap = text[token.end : following.start if following else None]
            if word.isdigit() and following and following.word in self._endings and gap in ".":
                tokens[index] = following._replace(word=ORDINAL_MARK, pause=NO_PAUSE)
            elif self._has_ordinal_dot and gap[:1] == "." and (word.isdigit() or word[:2] == "--"):
                if word.isdigit():
                    yield Token(ORDINAL_MARK, token.end, token.end + 1)
                is_inside = before in self._before_ordinals or word[:2] == "--"
                if following and following.pause == FULL_STOP and is_inside:
                    tokens[index] = following._replace(pause=NO_PAUSE)

    @staticmethod
    def _past_groups(tokens: Sequence[Token], start: int, text: str) -> int:
        """The end of "12 500 000"."""
        end = start + 1
        while (
            end < len(tokens)
            and _LEADING_GROUP.fullmatch(tokens[start].word)
            and tokens[end - 1].word.lstrip("-").isdigit()
            and text[tokens[end - 1].end : tokens[end].start] in _GROUP_GAPS
            and _LATER_GROUP.fullmatch(tokens[end].word)
        ):
            end += 1
        return end

    def _plain(self, figures: str, before: str) -> str:
        """Figures that could be two numbers get a mark that no reader takes."""
        if self._grouped.fullmatch(figures):
            return figures.replace(self._group_mark, "").replace(",", ".")
        if date := _DATE.fullmatch(figures):
            day, _, month, year = date.groups()
            return f"{'20' * (len(year) == 2)}{year}-{month:0>2}-{day:0>2}"
        if before in self._before_dates and (date := _DAY_AND_MONTH.fullmatch(figures)):
            return f"--{date[2]:0>2}-{date[1]:0>2}"
        if self._doubtful.fullmatch(figures) or len(re.findall("[.,/]", figures)) > 1:
            return re.sub("[.,/]", "?", figures)
        return figures.replace(",", ".")
