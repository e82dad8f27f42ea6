import pytest

from proword import InputError
from proword.evaluate import read_cases
from proword.evaluate.samples import sample_cases
from proword.grammar import read_grammar

LINE = '{"text": "caf\u00e9\u2028stop", "logical_forms": [{"intent": "stop"}], "kind": "plain"}'


@pytest.mark.parametrize(
    "saved",
    [
        f"\ufeff{LINE}\r\n{LINE}\r\n",
        f"\n{LINE}\n  \n{LINE}\n\n",
        f"{LINE}\r{LINE}",
        f"{LINE}\n{LINE}".replace("\u00e9", "e\u0301"),
        f"\ufeff{LINE}\n\ufeff{LINE}",
        f"{LINE}\n{LINE}".replace('"text"', '"Text"'),
    ],
)
def test_files_as_people_save_them(tmp_path, saved):
    (tmp_path / "cases").write_bytes(saved.encode())
    cases = [case.to_dict() for case in read_cases(tmp_path / "cases")]
    assert cases == [{"text": "caf\u00e9\u2028stop", "logical_forms": [{"intent": "stop"}]}] * 2


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        (f"{LINE}\n\n{LINE[:-1]}".encode(), "cases:3: The line is not JSON"),
        (f"[{LINE}]".encode(), "cases:1: The line is not a JSON object"),
        (b'{"text": "stop"}', "cases:1: The case needs 'logical_forms'"),
        (b'{"text": "stop", "logical_forms": [{}]}', "each with an 'intent'"),
        (b'{"text": 5, "logical_forms": []}', "no 'text'"),
        (b'{"text": "", "logical_forms": [], "any_order": "false"}', "true or false"),
        (b'{"text": "", "logical_forms": [{"intent": "go", "n": NaN}]}', "'n' is NaN"),
        (b'{"text": "", "logical_forms": [{"intent": "go", "n": null}]}', "'n' is null"),
        (f"[\n{LINE}\n]".encode(), "cases:1: This is JSON spread over several lines"),
        (b"\n\xe9", "cases:2: The file is not UTF-8"),
        (b"[" * 100_000, "too deep"),
        (LINE.encode("utf-16"), "not UTF-8"),
        (b"\n", "no cases"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_names_the_line_and_the_cause(tmp_path, saved, message):
    (tmp_path / "cases").write_bytes(saved)
    with pytest.raises(InputError, match=message):
        read_cases(tmp_path / "cases")


def test_joined_samples_lose_the_forms_that_they_retract():
    grammar = read_grammar("""
intents:
  go: {sentences: [go]}
  undo: {sentences: [undo], retracts: {keep: []}}
""")
    forms = {case.text: case.logical_forms for case in sample_cases(grammar, 50, intents=2)}
    assert forms["go undo"] == [{"intent": "undo"}]
    assert forms["undo go"] == [{"intent": "undo"}, {"intent": "go"}]
