import json

MODEL = "google/flan-t5-small"


def cases_of(done):
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_joined_samples_are_cases_that_parse_to_their_forms(proword, grammar, tmp_path):
    lists, file = tmp_path / "lists.json", tmp_path / "cases.jsonl"
    lists.write_text('{"port": ["calais"]}')
    done = proword("sample", grammar, "--intents", 3, "--joiner", "then", "--lists", lists)
    assert {len(case["logical_forms"]) for case in cases_of(done)} == {1, 2, 3}
    assert "then sail to calais" in done.stdout
    file.write_text(done.stdout)
    assert json.loads(proword("eval", grammar, file, "--json").stdout)["failures"] == []


def test_the_seed_decides_the_cases(proword, grammar):
    first, again, other = (proword("sample", grammar, "--seed", n).stdout for n in (1, 1, 2))
    assert first == again != other


def test_a_paraphrase_changes_the_words_and_not_the_forms(proword, grammar):
    plain = cases_of(proword("sample", grammar, "-n", 4))
    reworded = cases_of(proword("sample", grammar, "-n", 4, "--paraphrase", MODEL))
    assert [case["logical_forms"] for case in reworded] == [case["logical_forms"] for case in plain]
    assert [case["text"] for case in reworded] != [case["text"] for case in plain]
