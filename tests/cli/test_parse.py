import json
import os
import pty
import subprocess
import sys

import pytest

ANCHOR = {"intent": "anchor"}


def answers(done):
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_help_loads_no_heavy_library():
    code = "import sys, proword.cli; print({'numpy', 'torch', 'yaml'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_text_may_follow_options(proword, grammar):
    [result] = answers(proword("parse", grammar, "--explain", "set speed nine knots, drop anchor"))
    assert result["logical_forms"] == [{"intent": "speed", "knots": 9}, ANCHOR]
    assert result["explanation"]


def test_each_line_gets_one_answer_whatever_is_wrong_with_it(proword, grammar):
    lines = [b"\xef\xbb\xbfdrop anchor", b"", b"caf\xe9", b"x" * 5000, b"drop anchor"]
    first, blank, latin, long, last = answers(proword("parse", grammar, stdin=b"\r\n".join(lines)))
    assert first == last
    assert first["logical_forms"] == [ANCHOR]
    assert blank["logical_forms"] == []
    assert "UTF-8" in latin["error"]
    assert set(long) == {"text", "error"}


def test_json_lines_carry_context_and_fail_alone(proword, grammar):
    lines = [
        '{"text": "sail to calais", "lists": {"port": {"FR1": ["calais"]}}}',
        "",
        "not json",
        '{"text": "drop anchor", "lists": {"pier": []}}',
        '{"text": "twelve", "expect": "knots"}',
        '{"text": "drop anchor \\ud800"}',
    ]
    done = proword("parse", grammar, "--jsonl", stdin="\n".join(lines).encode())
    listed, broken, unknown, expected, surrogate = answers(done)
    assert listed["logical_forms"] == [{"intent": "sail", "port": "FR1"}]
    assert broken["text"] == "not json"
    assert "not JSON" in broken["error"]
    assert unknown["text"] == "drop anchor"
    assert "'pier'" in unknown["error"]
    assert expected["logical_forms"] == [{"intent": "inform", "knots": 12}]
    assert surrogate["text"] == "drop anchor \ud800"


def test_a_terminal_gets_a_prompt_and_a_readable_answer(executable, grammar):
    ours, theirs = pty.openpty()
    with subprocess.Popen([executable, "parse", grammar], stdin=theirs, stdout=theirs) as process:
        screen = b""
        for awaited, typed in ((b"> ", b"sail to dover\n"), (b'"port": "dover"}\r\n', b"")):
            while awaited not in screen:
                screen += os.read(ours, 4096)
            os.write(ours, typed)
        while screen.count(b"> ") < 2:
            screen += os.read(ours, 4096)
        os.write(ours, b"\x04")
    os.close(ours)
    os.close(theirs)
    assert process.returncode == 0
    assert b"logical_forms" not in screen


def test_a_closed_pipe_ends_the_run_quietly(executable, grammar):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([executable, "sample", grammar, "-n", "999999"], **pipes) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--method", "guess"], "Unknown method 'guess'"),
        (["--layer", "2"], "layer"),
        (["--now", "soon"], "'now'"),
        (["--lists", "absent.json"], "Cannot read absent.json"),
    ],
)
def test_a_bad_option_is_named(proword, grammar, options, cause):
    done = proword("parse", grammar, "drop anchor", *options)
    assert (done.returncode, done.stdout) == (1, "")
    assert cause in done.stderr


def test_projection_explains_itself(proword, grammar):
    options = ["--method", "projection", "--encoder", "sentence-transformers/all-MiniLM-L6-v2"]
    [result] = answers(proword("parse", grammar, *options, "--explain", "please drop anchor"))
    assert result["logical_forms"] == [ANCHOR]
    assert result["explanation"][0].startswith('"please drop anchor" projects to "drop anchor"')
    assert result["explanation"][1] == 'removed "drop anchor"'
