"""The chart against brute force, and its pruning against no pruning."""

import functools
import math
import random

import numpy as np
import pytest

from proword.decode import ChartDecoder, costs
from proword.decode.chart import NARROW, WIDE, Beam, Chart
from proword.decode.shortlist import _best_splits
from proword.fit.noise import Noise
from proword.forms import Context
from proword.grammar import read_grammar
from proword.grammar.sampling import Sampler
from proword.language import load_language

UNPRUNED = Beam(
    10**6, 10**6, 10**6, math.inf, least_part_gain=-math.inf, unanchored=math.inf, work=10**9
)
GRAMMAR = """
intents:
  fetch: {sentences: ["fetch {thing} [from the {shelf}]"]}
  stack: {sentences: ["stack ({thing}+; [neatly])"], many: [thing]}
  again: {sentences: ["{fetch:action} twice"]}
  rest: {sentences: ["rest | sleep tight"]}
parts:
  thing: {sentences: ["[{colour}] {shape} [inside {thing}]"]}
lists:
  colour: {values: [red, blue]}
  shape: {values: [cube, ball]}
  shelf: {values: [top shelf, floor]}
"""
WORDS = "fetch stack twice rest sleep tight red blue cube ball inside from the top shelf zebra"


def search(decoder, text, beam, allowed=None):
    utterance = decoder.read(text, Context())
    candidates = decoder._finder.find(utterance, {})
    return utterance, candidates, Chart(decoder._automaton, utterance, candidates, beam, allowed)


def brute_force(sentences, utterance, candidates):
    """The best total over every split into clauses, and every way to hear each."""

    def pieces(start, end, whole):
        yield from ((c.symbol, c.gain) for c in candidates if (c.start, c.end) == (start, end))
        for sentence in sentences:
            # A part that fills all of its holder is tried only one level deep, or this never ends.
            if sentence.symbol is not None and whole < 2:
                yield sentence.symbol, score(sentence, start, end, whole) - costs.PART

    def ways(sentence, progress, origin, at, end, whole):
        if at == end:
            yield -sentence.root.end(progress).cost
        for start in range(at, end) if at > origin else [origin]:
            for stop in range(start + 1, end + 1):
                depth = whole + 1 if (start, stop) == (origin, end) else 0
                for symbol, gain in pieces(start, stop, depth):
                    root = sentence.root
                    steps = root.carry_on(progress, symbol) if at > origin else root.begin(symbol)
                    for further, leaf, cost, _, tight in steps if gain > -math.inf else ():
                        is_tight = tight or leaf.holds_intent
                        gaps = utterance.tight_gaps if is_tight else utterance.loose_gaps
                        own = gain - cost - (gaps[start] - gaps[at])
                        rests = ways(sentence, further, origin, stop, end, whole)
                        yield from (own + rest for rest in rests)

    @functools.cache
    def score(sentence, start, end, whole=0):
        totals = ways(sentence, None, start, start, end, whole)
        return max(totals, default=-math.inf) + sentence.lift

    def best(start):
        clauses = (
            score(sentence, start, end) - sentence.clause_cost + best(end)
            for end in range(start + 1, len(utterance.words) + 1)
            for sentence in sentences
            if sentence.clause_cost is not None
        )
        return max([best(start + 1), *clauses]) if start < len(utterance.words) else 0.0

    return best(0)


def test_the_chart_finds_the_best_of_all_readings():
    decoder, draw, totals = ChartDecoder(read_grammar(GRAMMAR), {}), random.Random(0), set()
    for _ in range(120):
        text = " ".join(draw.choices(WORDS.split(), k=draw.randint(1, 5)))
        utterance, candidates, chart = search(decoder, text, UNPRUNED)
        expected = brute_force(decoder._automaton.sentences, utterance, candidates)
        assert chart.best[-1] == pytest.approx(expected), text
        totals.add(round(expected, 3))
    assert len(totals) > 20


def noisy_messages(grammar, count):
    sampler, noise = Sampler(grammar, seed=1), Noise(load_language("en"), seed=1)
    texts = (" ".join(noise.say(sampler.sample().text) for _ in range(2)) for _ in range(10**4))
    return [text for text, _ in zip((t for t in texts if len(t) < 60), range(count), strict=False)]


@pytest.mark.parametrize("name", ["robot.yml", "contact_reports"])
@pytest.mark.parametrize("beam", [WIDE, NARROW])
def test_the_beam_seldom_loses_the_best_reading(shipped, name, beam):
    decoder = shipped(name)._method
    kept = [
        search(decoder, text, beam)[2].best[-1]
        >= search(decoder, text, UNPRUNED)[2].best[-1] - 1e-6
        for text in noisy_messages(shipped(name).grammar, 50)
    ]
    assert sum(kept) >= 48


def test_the_shortlist_seldom_loses_the_best_reading():
    verbs = ["paint", "wash", "weigh", "sell", "count", "mend", "hide", "wrap"]
    things = ["kettle", "ladder", "pillow", "violin", "carpet", "engine", "mirror", "basket"]
    places = ["cellar", "attic", "garden"]
    lines = [
        f"  {verb}_{thing}_{place}: {{sentences: [{verb} the {thing} in the {place}]}}"
        for verb in verbs
        for thing in things
        for place in places
    ]
    grammar = read_grammar("\n".join(["intents:", *lines]))
    decoder, kept = ChartDecoder(grammar, {}), 0
    for text in noisy_messages(grammar, 40):
        utterance, candidates, whole = search(decoder, text, Beam())
        allowed = decoder._shortlister.choose(candidates, len(utterance.words))
        assert len(allowed) < len(lines) / 4
        kept += search(decoder, text, Beam(), allowed)[2].best[-1] >= whole.best[-1] - 1e-6
    assert kept >= 38


def test_the_shortlist_splits_a_message_as_brute_force_does():
    def best(spans, start, end):
        lengths = range(1, min(end - start, spans.shape[1]) + 1)
        with_clause = (spans[start, n - 1] + best(spans, start + n, end) for n in lengths)
        return max(best(spans, start + 1, end), *with_clause) if start < end else 0

    for seed in range(20):
        spans = np.random.default_rng(seed).normal(size=(6, 3)).astype(np.float32)
        before, after = _best_splits(spans)
        assert before == pytest.approx([best(spans, 0, end) for end in range(7)], abs=1e-5)
        assert after == pytest.approx([best(spans, start, 6) for start in range(7)], abs=1e-5)
