"""A language pack: what holds for one language in every domain."""

from __future__ import annotations

import functools
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from importlib import resources
from typing import Any, Generic, TypeVar

import snowballstemmer
import yaml

from proword.language.tokens import Token, tokenize

Meant = TypeVar("Meant")

_PACKS = resources.files(__package__) / "packs"
_CACHED_STEMS = 50_000


def available_languages() -> list[str]:
    return sorted(file.name.removesuffix(".yml") for file in _PACKS.iterdir())


@functools.cache
def load_language(code: str) -> Language:
    text = (_PACKS / f"{code}.yml").read_text(encoding="utf-8")
    return Language(yaml.load(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",")]


def _rivals(text: str) -> list[list[str]]:
    return [_items(rival) for rival in text.split("|")]


def _integers(mapping: Mapping[str, str]) -> dict[str, int]:
    return {word: int(value) for word, value in mapping.items()}


class Phrases(Generic[Meant]):
    """Finds set phrases in a row of words, each with what it stands for."""

    def __init__(self, meanings: Mapping[str, Meant]) -> None:
        self.words = {word for phrase in meanings for word in phrase.split()}
        self._by_first_word: dict[str, list[tuple[list[str], Meant]]] = {}
        for phrase in sorted(meanings, key=len, reverse=True):
            words = phrase.split()
            self._by_first_word.setdefault(words[0], []).append((words, meanings[phrase]))

    def at(self, words: Sequence[str], start: int) -> list[tuple[int, Meant]]:
        """The end and meaning of each phrase that starts here, the longest first."""
        if start >= len(words) or words[start] not in self._by_first_word:
            return []
        return [
            (start + len(phrase), meaning)
            for phrase, meaning in self._by_first_word[words[start]]
            if words[start : start + len(phrase)] == phrase
        ]

    def find(self, words: Sequence[str]) -> Iterator[tuple[int, int, Meant]]:
        for start, word in enumerate(words):
            if word in self._by_first_word:
                for end, meaning in self.at(words, start):
                    yield start, end, meaning


def _nouns_by_word(lines: Iterable[str]) -> dict[str, list[str]]:
    nouns: dict[str, list[str]] = {}
    for names, words in map(_rivals, lines):
        for word in words:
            nouns.setdefault(word, []).extend(names)
    return nouns


def _phrases(phrases: Iterable[str]) -> Phrases[str]:
    return Phrases({phrase: phrase for phrase in phrases})


def _numbered(text: str, first: int = 0) -> Phrases[int]:
    rivals = enumerate(_rivals(text), first)
    return Phrases({phrase: number for number, phrases in rivals for phrase in phrases})


class NumberWords:
    def __init__(self, data: Mapping[str, Any]) -> None:
        self.values = {word: value for value, word in enumerate(_items(data["small"]))}
        self.values |= {word: 10 * tens for tens, word in enumerate(_items(data["tens"]), 2)}
        self.values |= _integers(data["other_spellings"])
        self.homophones = _integers(data["homophones"])
        self.split_spellings = Phrases(_integers(data["split_spellings"]))
        self.scales = _integers(data["scales"])
        self.groups = _integers(data["groups"])
        self.denominators = _integers(data["denominators"])
        self.repeats = _integers(data["repeats"])
        self.ordinals = _integers(data["ordinals"])
        self.ordinal_endings = _items(data["ordinal_endings"])
        self.point = _items(data["point"])
        self.minus = _items(data["minus"])
        self.plus = _items(data["plus"])
        self.of = _items(data["of"])
        self.vague = _items(data["vague"])


class CalendarWords:
    def __init__(self, data: Mapping[str, Any]) -> None:
        parts = ("morning", "evening", "night")
        self.day_parts = Phrases({phrase: part for part in parts for phrase in _items(data[part])})
        self.on_the_hour = _phrases(_items(data["on_the_hour"]))
        self.named_times: Phrases[str] = Phrases(data["named_times"])
        self.directions = dict.fromkeys(_items(data["past"]), 1)
        self.directions |= dict.fromkeys(_items(data["to"]), -1)
        self.named_days = Phrases(_integers(data["named_days"]))
        self.weekdays = _numbered(data["weekdays"])
        self.months = _numbered(data["months"], first=1)
        self.date_links = _items(data["date_links"])
        self.next = _items(data["next"])
        self.last = _items(data["last"])
        self.future = _items(data["future"])
        self.ago = _items(data["ago"])
        self.duration_names = {
            int(size): _items(names) for size, names in data["durations"].items()
        }
        self.seconds = {name: size for size, names in self.duration_names.items() for name in names}


class ComparisonWords:
    """`degrees` and `prepositions` say for each word whether it means more."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        def directions(more: str, less: str) -> dict[str, bool]:
            return {word: key == more for key in (more, less) for word in _items(data[key])}

        self.than = _items(data["than"])
        self.degrees = directions("more", "less")
        self.prepositions = directions("beyond", "within")
        self.bounds: Mapping[str, str] = data["bounds"]
        self.extremes = _items(data["extremes"])
        self.like = data["like"]
        self.equality = frozenset(_items(data["equality"]))
        self.sameness = frozenset(_items(data["sameness"]))
        kinds = [(True, False), (False, False), (True, True), (False, True)]
        self.phrases = dict(zip(kinds, _items(data["phrases"]), strict=True))
        """By whether it means more, and whether it allows equality."""


class SoundRules:
    def __init__(self, data: Mapping[str, Any]) -> None:
        self._spellings = [(re.compile(old), new) for old, new in data["spellings"].items()]
        self.vowels = frozenset(data["vowels"])
        self._vowels = re.compile(f"([{data['vowels']}])[{data['vowels']}]*")
        groups = _items(data["alike"])
        self._marks = {
            ord(letter): group[0].upper() + letter for group in groups for letter in group
        }

    def spell(self, word: str) -> str:
        """Two marks for a consonant, one of them shared with those like it, and one for a vowel."""
        return self._vowels.sub(r"\1", self._respelled(word)).translate(self._marks)

    def consonants(self, word: str) -> str:
        """What words that sound the same have in common. An opening vowel counts as one."""
        opening, *rest = self._vowels.split(self._respelled(word))[::2]
        return (opening or "a") + "".join(rest)

    def _respelled(self, word: str) -> str:
        for pattern, replacement in self._spellings:
            word = pattern.sub(replacement, word)
        return word


class Language:
    """One pack, indexed. See the comments in `packs/en.yml` for what each table means."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self.encoder: str = data["encoder"]
        self._spellings, self._clitics = data["spellings"], data["clitics"]
        self.stem = functools.lru_cache(_CACHED_STEMS)(
            lambda word: str(snowballstemmer.stemmer(data["stemmer"]).stemWord(word))
        )
        self.plurals = _items(data["plurals"])
        self.inflections = self.plurals + _items(data["verb_endings"])
        self.articles = frozenset(_items(data["articles"]))
        self.fillers = frozenset(_items(data["fillers"]))
        self.function_words = frozenset(_items(data["function_words"]))
        self.light_words = frozenset(_items(data["light_words"]))
        self.questions = _phrases(_items(data["questions"]))
        self.idle_questions = _phrases(_items(data["idle_questions"]))
        self.irregular_pasts = frozenset(_items(data["irregular_pasts"]))
        self.enquiries = frozenset(_items(data["enquiries"]))
        self.speaker: str = data["speaker"]
        self.conditions = frozenset(_items(data["conditions"]))
        self.ways = {word: n for n, words in enumerate(_rivals(data["ways"])) for word in words}
        self.copulas = frozenset(_items(data["copulas"]))
        self.agent_marks = frozenset(_items(data["agent"]))
        self.participles = tuple(_items(data["participles"]))
        self.openers = _phrases(_items(data["openers"]))
        self.comparison = ComparisonWords(data["comparison"])
        self.attributes = _nouns_by_word(data["attributes"])
        self.clues = _nouns_by_word(data["clues"])
        self.measures = frozenset(_items(data["measures"]))
        self.derivations = _items(data["derivations"])
        self.idioms = _phrases(_items(data["idioms"]))
        self.sequencers = _phrases(_items(data["sequencers"]))
        self.conjunctions = _phrases(_items(data["conjunctions"]))
        self.turns = frozenset(_items(data["turns"]))
        self.attachers = frozenset(_items(data["attachers"]))
        self.repair_marks = _phrases(_items(data["repair"]["marks"]))
        self.repair_hints = _phrases(_items(data["repair"]["hints"]))
        self.repeat_marks = _phrases(_items(data["repair"]["repeats"]))
        self.disjunctions = frozenset(_items(data["disjunctions"]))
        self.homophones = {word: group for group in _rivals(data["homophones"]) for word in group}
        self.negation_words = frozenset(_items(data["negation"]["words"]))
        self.split_negations = dict(map(str.split, _items(data["negation"]["split"])))
        self.negative_prefixes = _items(data["negation"]["prefixes"])
        self.verbal_negations = frozenset(_items(data["negation"]["verbal"]))
        self.negations = _phrases([*self.negation_words, *_items(data["negation"]["phrases"])])
        self.numbers = NumberWords(data["numbers"])
        self.sounds = SoundRules(data["sounds"])
        self.calendar = CalendarWords(data["calendar"])
        self.alphabet = _numbered(data["alphabet"], first=ord("A"))
        self.carriers = _items(data["carriers"])
        self.sample_texts = _items(data["sample_texts"])
        self._index_relations(data)

    def _index_relations(self, data: Mapping[str, Any]) -> None:
        self._equivalents: dict[str, set[str]] = defaultdict(set)
        self._rivals: dict[str, set[str]] = defaultdict(set)
        for line in [*data["contrasts"], data["units"], *data["equivalents"]]:
            rivals = _rivals(line)
            everyone = {term for rival in rivals for term in rival}
            for rival in rivals:
                for term in rival:
                    self._equivalents[term].update(rival)
                    self._rivals[term].update(everyone.difference(rival))
        self.set_phrases = _phrases(term for term in self._equivalents if " " in term)
        self._units = {unit for rival in _rivals(data["units"]) for unit in rival}
        self._units.update(*(self._equivalents[unit] for unit in list(self._units)))

    def tokenize(self, text: str) -> list[Token]:
        return tokenize(text, self._spellings, self._clitics)

    def base_forms(self, word: str) -> set[str]:
        """The word, and each word that it could be an inflection of."""
        bases = {word}
        for ending in self.inflections:
            if word.endswith(ending) and len(word) > len(ending) + 1:
                base, stem = word.removesuffix(ending), self.stem(word)
                spellings = (base, base[:-1], f"{base}e", f"{base}y", stem)
                bases.update(form for form in spellings if self.stem(form) == stem)
                bases.update([base] if base in self._units else [])
        return bases

    def share_a_root(self, word: str, other: str) -> bool:
        """Whether one word is spelled like a noun made from the other: "attendee", "attending"."""
        for noun, stem in ((word, self.stem(other)), (other, self.stem(word))):
            for base in self.base_forms(noun):
                roots = (base.removesuffix(end) for end in self.derivations if base.endswith(end))
                if any(len(r) > 2 and stem.startswith(r) and len(stem) - len(r) < 4 for r in roots):
                    return True
        return False

    def equivalents(self, term: str) -> set[str]:
        return {same for base in self.base_forms(term) for same in self._equivalents.get(base, ())}

    def rivals(self, term: str) -> set[str]:
        """The opposites and siblings that this term must never stand for."""
        terms = self.equivalents(term)
        return {rival for same in terms for rival in self._rivals[same]} - terms

    def is_plain(self, word: str) -> bool:
        return self.base_forms(word) == {word}

    def is_past(self, word: str) -> bool:
        return word.endswith(self.participles) or word in self.irregular_pasts

    def is_unit(self, term: str) -> bool:
        return not self._units.isdisjoint(self.base_forms(term))

    def say_ordinal(self, number: int) -> str:
        is_teen = 10 < number % 100 < 20
        return f"{number}{self.numbers.ordinal_endings[0 if is_teen else number % 10]}"

    def say_duration(self, seconds: float) -> str:
        parts: list[str] = []
        for size, (singular, plural, *_) in self.calendar.duration_names.items():
            count = int(seconds // size) if size > 1 else seconds
            seconds -= count * size
            if count or (size == 1 and not parts):
                parts.append(f"{count:g} {singular if count == 1 else plural}")
        return " ".join(parts)
