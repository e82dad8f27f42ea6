import json


def test_fit_shows_progress_and_writes_a_model_that_parse_reads(proword, grammar, tmp_path):
    done = proword("fit", grammar, "--out", tmp_path / "model", "--samples", 50)
    assert done.returncode == 0
    assert "Fitting: 8 of 40" in done.stderr
    assert "of 10 before" in done.stdout
    parsed = json.loads(proword("parse", tmp_path / "model", "sail to dover").stdout)
    assert parsed["logical_forms"] == [{"intent": "sail", "port": "dover"}]


def test_fit_refuses_a_folder_of_other_files_before_it_starts(proword, grammar):
    done = proword("fit", grammar, "--out", grammar.parent)
    assert done.returncode == 1
    assert "Choose another folder" in done.stderr
    assert "Fitting" not in done.stderr
