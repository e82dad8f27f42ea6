"""A language pack: what holds for one language in every domain."""

from __future__ import annotations

import functools
import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from decimal import Decimal
from pathlib import Path

import Stemmer
import yaml

from proword.errors import GrammarError, Location
from proword.language.numerals import ORDINAL_MARK
from proword.language.sections import CalendarWords, ComparisonWords, NumberWords, SoundRules
from proword.language.tables import Table, phrases
from proword.language.tokens import Token, fold, tokenize
from proword.language.writing import Writing

_CACHED_STEMS, _CACHED_TERMS = 50_000, 10_000
_SHORTEST_ROOT = 3
_USUAL_COSINES = ["0.3", "0.9"]


def _pack_files() -> dict[str, Path]:
    """The packs in the folder that PROWORD_LANGUAGES names win over the package's own."""
    folders = [Path(__file__).parent / "packs", os.environ.get("PROWORD_LANGUAGES")]
    return {
        file.stem.lower(): file
        for folder in filter(None, folders)
        for file in sorted(Path(folder).glob("[!.]*"))
        if file.suffix.lower() in (".yml", ".yaml")
    }


def available_languages() -> list[str]:
    return sorted(_pack_files())


def language_code(name: str) -> str:
    """The pack's code for a name that may have a region, such as "de-AT"."""
    return re.split("[-_]", name.lower())[0]


@functools.cache
def load_language(code: str) -> Language:
    file = _pack_files().get(code)
    if file is None:
        raise GrammarError(
            f"No language pack for '{code}'.", "Set PROWORD_LANGUAGES to its folder."
        )
    remedy = "Compare it with a pack that ships with Proword."
    try:
        data = yaml.load(file.read_bytes(), Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        return Language(Table(data if isinstance(data, dict) else {}))
    except yaml.MarkedYAMLError as error:
        place = Location(str(file), error.problem_mark.line + 1 if error.problem_mark else 1)
        raise GrammarError(f"The pack is not YAML: {error.problem}.", remedy, place) from None
    except yaml.YAMLError:
        raise GrammarError(f"{file} is not UTF-8 text.", "Save it as UTF-8.") from None
    except (OSError, ValueError, re.error) as error:
        raise GrammarError(f"Cannot use the language pack {file}: {error}.", remedy) from None


def _nouns_by_word(lines: Iterable[list[list[str]]]) -> dict[str, list[str]]:
    nouns: dict[str, list[str]] = {}
    for names, words in lines:
        for word in words:
            nouns.setdefault(word, []).extend(names)
    return nouns


def _numbered(rivals: list[list[str]]) -> dict[str, int]:
    return {word: number for number, words in enumerate(rivals) for word in words}


def _stemmer(name: str) -> Callable[[str], str]:
    if not name:
        return str
    if name not in Stemmer.algorithms():
        raise ValueError(f"'stemmer' is none of {', '.join(Stemmer.algorithms())}")
    # One is not safe to share between threads, and is cheap to make with no cache of its own.
    return lambda word: str(Stemmer.Stemmer(name, 0).stemWord(word))


def _paradigms(table: Table) -> dict[str, list[str]]:
    """Each one's name is its first ending. A hyphen is no ending at all."""
    return {name: [end.strip("-") for end in (name, *table.items(name))] for name in table}


class Language:
    """One pack, indexed. See the comments in `packs/en.yml` for what each table means."""

    def __init__(self, pack: Table) -> None:
        self.encoder = pack.text("encoder")
        self.unrelated, self.synonymous = map(float, pack.items("cosines") or _USUAL_COSINES)
        self.stem = functools.lru_cache(_CACHED_STEMS)(_stemmer(pack.text("stemmer")))
        remembered = functools.lru_cache(_CACHED_TERMS)
        self.base_forms = remembered(self._base_forms)
        self.equivalents = remembered(self._equivalents_of)
        self.rivals = remembered(self._rivals_of)
        self.is_unit = remembered(self._is_unit)
        self.carriers = pack.items("carriers")
        self.sample_texts = pack.items("sample_texts")
        self.sounds = SoundRules(pack.table("sounds"))
        pack = pack.spelled(str, _paradigms(pack.table("paradigms")))
        folded = pack.spelled(fold)
        self._spellings = folded.rewordings("spellings")
        self._clitics = folded.mapping("clitics")
        has_locale = bool(pack.table("numbers").text("locale"))
        self._writing = Writing(pack, self._spellings, self._clitics) if has_locale else None
        if self._writing:
            folded = pack.spelled(self._writing.fold)
            pack = pack.spelled(lambda text: " ".join(self.words(text)))
        self._index_endings(folded)
        self._index_words(pack)
        self._index_clauses(pack)
        self._index_relations(pack)
        spelled = self._writing.numbers if self._writing else None
        self.numbers = NumberWords(folded.table("numbers"), spelled, self.function_words)
        self.calendar = CalendarWords(pack.table("calendar"))
        self.comparison = ComparisonWords(pack.table("comparison"))
        self.alphabet = pack.numbered("alphabet", first=ord("A"))
        self._check(pack)

    def _index_endings(self, pack: Table) -> None:
        self.plurals = pack.items("plurals")
        self.inflections = self.plurals + pack.items("verb_endings")
        self._lost_endings = ["", *pack.items("lost_endings")]
        self.participles = tuple(pack.items("participles"))
        self._bare_participles = tuple(pack.items("bare_participles"))
        self.past_endings = tuple(pack.items("past_endings"))
        self.derivations = pack.items("derivations")
        self.negative_prefixes = pack.table("negation").items("prefixes")
        self._opposed_prefixes = [
            (one.strip("-"), other.strip("-"))
            for first, second in pack.lines("opposed_prefixes")
            for one in first
            for other in second
        ]

    def _index_words(self, pack: Table) -> None:
        self.articles = pack.words("articles")
        self.fillers = pack.words("fillers")
        self.function_words = pack.words("function_words") | self.articles
        self.function_words |= {ORDINAL_MARK} if self._writing else set()
        self.light_words = pack.words("light_words")
        self.irregular_pasts = pack.words("irregular_pasts")
        self.enquiries = pack.words("enquiries")
        self.speaker = pack.text("speaker")
        self.ways = _numbered(pack.rivals("ways"))
        self.timings = _numbered(pack.rivals("timings"))
        self.copulas = pack.words("copulas")
        self.auxiliaries = pack.words("auxiliaries")
        self.pronoun_numbers = pack.words("pronoun_numbers")
        self.particles = pack.words("particles")
        self.reversing_particles = pack.words("reversing_particles")
        self.doubts_other_verbs = pack.flag("doubt_other_verbs")
        self.qualifiers = pack.words("qualifiers")
        self.is_verb_last = pack.flag("verb_last")
        self.agent_marks = pack.words("agent")
        self.attributes = _nouns_by_word(pack.lines("attributes"))
        self.clues = _nouns_by_word(pack.lines("clues"))
        self.measures = pack.words("measures")
        self.idioms = pack.phrases("idioms")
        self.homophones = {word: group for group in pack.rivals("homophones") for word in group}

    def _index_clauses(self, pack: Table) -> None:
        self.questions = phrases([*pack.items("questions"), *pack.items("reports")])
        self.idle_questions = phrases([*pack.items("idle_questions"), *pack.items("reports")])
        self.conditions = pack.words("conditions")
        self.openers = pack.phrases("openers")
        self.sequencers = pack.phrases("sequencers")
        self.conjunctions = pack.phrases("conjunctions")
        self.disjunctions = pack.words("disjunctions")
        self.turns = pack.words("turns")
        self.attachers = pack.words("attachers")
        repair, negation = pack.table("repair"), pack.table("negation")
        self.repair_marks = repair.phrases("marks")
        self.repair_hints = repair.phrases("hints")
        self.paused_repair_hints = repair.words("paused_hints")
        self.repeat_marks = repair.phrases("repeats")
        self.negation_words = negation.words("words")
        self.split_negations = dict(map(str.split, negation.items("split")))
        self.verbal_negations = negation.words("verbal")
        self.doubtful_negations = negation.words("doubtful")
        self.negations = phrases(
            [*self.negation_words, *self.doubtful_negations, *negation.items("phrases")]
        )

    def _index_relations(self, pack: Table) -> None:
        self._equivalents: dict[str, set[str]] = defaultdict(set)
        self._rivals: dict[str, set[str]] = defaultdict(set)
        for rivals in [*pack.lines("contrasts"), pack.rivals("units"), *pack.lines("equivalents")]:
            everyone = {term for rival in rivals for term in rival}
            for rival in rivals:
                others = everyone.difference(rival)
                for term in rival:
                    self._equivalents[term].update(rival)
                    self._rivals[term].update(others)
        for one, other in pack.lines("opposites"):
            for terms, opposed in ((one, other), (other, one)):
                for term in terms:
                    self._equivalents[term].add(term)
                    self._rivals[term].update(opposed)
        for said, written in self._writing.stand_ins() if self._writing else ():
            self._equivalents[said].add(written)
        self.set_phrases = phrases(term for term in self._equivalents if " " in term)
        self._units = {unit for rival in pack.rivals("units") for unit in rival}
        self._units.update(*(self._equivalents[unit] for unit in list(self._units)))

    def _check(self, pack: Table) -> None:
        needed = {
            "encoder": self.encoder,
            "plurals": self.plurals,
            "negation.words": self.negation_words,
            "numbers.locale": self.numbers.values,
            "calendar.durations": self.calendar.seconds,
            "carriers": self.carriers,
            "sample_texts": self.sample_texts,
        }
        for key in (key for key, value in needed.items() if not value):
            raise ValueError(f"'{key}' is missing")
        for key in pack.unread():
            raise ValueError(f"'{key}' is no key of a pack")

    def tokenize(self, text: str) -> list[Token]:
        """The tokens of words that an author wrote."""
        if self._writing is None:
            return tokenize(text, self._spellings, self._clitics)
        return self._writing.tokenize(text, is_whole=False)

    def words(self, text: str) -> tuple[str, ...]:
        return tuple(token.word for token in self.tokenize(text))

    def tokenize_message(self, text: str, is_known: Callable[[str], bool] | None) -> list[Token]:
        """A language that writes compounds as one word splits them into words that are known."""
        if self._writing is None:
            return self.tokenize(text)
        tokens = self._writing.tokenize(text, is_whole=True)
        return self._writing.split_compounds(tokens, is_known) if is_known else tokens

    def _base_forms(self, word: str) -> frozenset[str]:
        """The word, and each word that it could be an inflection of."""
        bases = {word}
        for ending in self.inflections:
            if word.endswith(ending) and len(word) > len(ending) + 1:
                base, stem = word.removesuffix(ending), self.stem(word)
                spellings = (base[:-1], stem, *[base + lost for lost in self._lost_endings])
                bases.update(form for form in spellings if self.stem(form) == stem)
                bases.update([base] if base in self._units else [])
        return frozenset(bases)

    def are_opposed(self, word: str, other: str) -> bool:
        """Whether two words have one root, and prefixes that make them opposites."""
        return any(
            first.startswith(one)
            and second.startswith(two)
            and not self._roots(first[len(one) :]).isdisjoint(self._roots(second[len(two) :]))
            for one, two in self._opposed_prefixes
            for first, second in ((word, other), (other, word))
        )

    def _roots(self, word: str) -> set[str]:
        roots = {self.stem(word), *map(word.removesuffix, ["", *self.inflections])}
        return {root for root in roots if len(root) >= _SHORTEST_ROOT}

    def share_a_root(self, word: str, other: str) -> bool:
        """Whether one word is spelled like a noun made from the other: "attendee", "attending"."""
        for noun, stem in ((word, self.stem(other)), (other, self.stem(word))):
            for base in self.base_forms(noun):
                roots = (base.removesuffix(end) for end in self.derivations if base.endswith(end))
                if any(len(r) > 2 and stem.startswith(r) and len(stem) - len(r) < 4 for r in roots):
                    return True
        return False

    def _equivalents_of(self, term: str) -> frozenset[str]:
        return frozenset().union(*(self._equivalents.get(b, ()) for b in self.base_forms(term)))

    def _rivals_of(self, term: str) -> frozenset[str]:
        """The opposites and siblings that this term must never stand for."""
        terms = self.equivalents(term)
        return frozenset().union(*(self._rivals[same] for same in terms)) - terms

    def is_plain(self, word: str) -> bool:
        return self.base_forms(word) == {word}

    def is_past(self, word: str) -> bool:
        return word.endswith(self.participles) or word in self.irregular_pasts

    def may_be_participle(self, word: str) -> bool:
        return self.is_past(word) or word.endswith(self._bare_participles)

    def _is_unit(self, term: str) -> bool:
        return not self._units.isdisjoint(self.base_forms(term))

    def say_number(self, number: float) -> str:
        if isinstance(number, int):
            return str(number)
        mark = self._writing.numerals.decimal_mark if self._writing else "."
        return f"{Decimal(str(number)):f}".replace(".", mark)

    def say_ordinal(self, number: int) -> str:
        endings = self.numbers.said_endings
        is_teen = 10 < number % 100 < 20
        place = number % 10 * (not is_teen) if len(endings) == 10 else number
        return f"{number}{endings[place if 0 <= place < len(endings) else 0]}"

    def say_duration(self, seconds: float) -> str:
        parts: list[str] = []
        for size, (singular, plural, *_) in self.calendar.duration_names.items():
            count = int(seconds // size) if size > 1 else seconds
            seconds -= count * size
            if count or (size == 1 and not parts):
                said = self.say_number(float(f"{count:g}") if count % 1 else int(count))
                parts.append(f"{said} {singular if count == 1 else plural}")
        return " ".join(parts)
