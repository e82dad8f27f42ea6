import json

LOGS = "drop anchor\nnice weather\nsail to dubris\nspeed up to 5 knots mate\nsail to dubris\n"


def test_answers_become_cases_that_a_fit_learns(proword, grammar, tmp_path):
    logs, out = tmp_path / "logs.txt", tmp_path / "cases.jsonl"
    logs.write_text(LOGS)
    typed = b"sail to the moon\nsail to dover\n/none\n1\n"
    done = proword("review", grammar, logs, "--out", out, stdin=typed)
    assert "[1/3] 'sail to dubris' (2 times)" in done.stdout
    assert "no sentence of the grammar" in done.stdout
    assert '"dubris" for port=dover' in done.stdout
    assert [json.loads(line) for line in out.read_text().splitlines()] == [
        {"text": "sail to dubris", "logical_forms": [{"intent": "sail", "port": "dover"}]},
        {"text": "nice weather", "logical_forms": []},
        {"text": "speed up to 5 knots mate", "logical_forms": [{"intent": "speed", "knots": 5}]},
    ]
    assert "0 messages to review" in proword("review", grammar, logs, "--out", out).stdout

    with out.open("a") as stream:
        stream.write('{"text": "dive", "logical_forms": [{"intent": "dive"}]}')
    done = proword("fit", grammar, "--out", tmp_path / "m", "--examples", out, "--logs", logs)
    assert "cases.jsonl:4: Left out. The grammar has no intent 'dive'." in done.stdout
    parsed = json.loads(proword("parse", tmp_path / "m", "then sail to dubris").stdout)
    assert parsed["logical_forms"] == [{"intent": "sail", "port": "dover"}]


def test_a_review_that_ends_early_keeps_what_was_answered(proword, grammar, tmp_path):
    logs, out = tmp_path / "logs.txt", tmp_path / "cases.jsonl"
    logs.write_text(LOGS)
    out.write_text('{"text": "halt", "logical_forms": [{"intent": "anchor"}]}')
    proword("review", grammar, logs, "--out", out, stdin=b"\n/none\n/quit\n1\n")
    assert [json.loads(line)["text"] for line in out.read_text().splitlines()] == [
        "halt",
        "nice weather",
    ]
