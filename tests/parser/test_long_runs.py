"""What a parser does to stay quick and small never changes a result."""

import gc
import itertools
import json
import subprocess
import sys
from pathlib import Path

import pytest

from proword import InputError, Parser
from proword.decode import automaton, exact_states
from proword.fit.noise import Noise
from proword.forms import Context, Problem, Result
from proword.grammar.sampling import Sampler
from proword.language import load_language

GRAMMARS = Path(__file__).parents[2] / "grammars"


@pytest.fixture(scope="module")
def robot():
    return Parser.load(GRAMMARS / "robot.yml")


def messages(grammar, count):
    sampler, noise = Sampler(grammar, seed=3), Noise(load_language("en"), seed=3)
    texts = [sampler.sample().text for _ in range(count)]
    return [noise.say(text) if number % 2 else text for number, text in enumerate(texts)]


def test_warming_up_and_forgetting_states_change_no_result(monkeypatch):
    plain, other = (Parser.load(GRAMMARS / "contact_reports") for _ in range(2))
    texts = messages(plain.grammar, 60)
    expected = list(plain.parse_many(texts))
    other.warm_up()
    assert list(other.parse_many(texts[:30])) == expected[:30]
    monkeypatch.setattr(automaton, "MAX_STATES", 20)
    monkeypatch.setattr(exact_states, "MAX_STATES", 5)
    assert list(other.parse_many(texts[30:])) == expected[30:]
    assert len(other.decoder._automaton._states) < len(plain.decoder._automaton._states) / 2


@pytest.mark.parametrize("switch", [gc.disable, gc.enable])
def test_the_collector_is_left_as_it_was_found(robot, switch):
    switch()
    try:
        robot.parse("turn left")
        with pytest.raises(InputError):
            robot.parse("turn left", lists={"unknown": ["a"]})
        assert gc.isenabled() == (switch is gc.enable)
    finally:
        gc.enable()


def test_workers_keep_the_order_and_read_only_a_little_ahead(robot):
    texts, drawn = messages(robot.grammar, 300), itertools.count()
    endless = (text for text, _ in zip(itertools.cycle(texts), drawn))
    results = robot.parse_many(endless, workers=2, explain=True)
    assert list(itertools.islice(results, 300)) == list(robot.parse_many(texts, explain=True))
    results.close()
    assert next(drawn) < 1_000


def test_workers_answer_all_that_comes_before_a_refusal(robot):
    answered = []
    with pytest.raises(InputError, match="the limit is 4,000"):
        for result in robot.parse_many(["stop"] * 70 + ["x" * 5_000, "stop"], workers=2):
            answered.append(result)
    assert len(answered) == 70


def test_workers_must_be_a_count(robot):
    with pytest.raises(InputError, match="'workers' is 0"):
        robot.parse_many(["stop"], workers=0)


def test_the_command_spreads_a_file_and_runs_nothing_beside_it(robot, tmp_path):
    texts = [*messages(robot.grammar, 200), "x" * 5_000, "stop"]
    (tmp_path / "messages.txt").write_text("\n".join(texts))
    (tmp_path / "signal.py").write_text("raise SystemExit('imported')")
    command = [Path(sys.executable).with_name("proword"), "parse", GRAMMARS / "robot.yml"]
    with (tmp_path / "messages.txt").open() as lines:
        output = subprocess.check_output([*command, "--workers=2"], stdin=lines, cwd=tmp_path)
    answers = list(map(json.loads, output.splitlines()))
    assert answers[:200] == [result.to_dict() for result in robot.parse_many(texts[:200])]
    assert "limit" in answers[200]["error"]
    assert answers[201]["logical_forms"] == [{"intent": "stop"}]


def test_an_endless_run_of_digits_is_declined_without_a_search(robot):
    text = "turn left " + " ".join(["one"] * 500)
    assert robot.decoder.decode(text, Context()).candidates == []
    assert robot.parse(text) == Result(text, problems=[Problem("not_understood", 0, len(text))])
    assert len(robot.parse(" then ".join(["turn left one two zero degrees"] * 100)).matches) == 100
