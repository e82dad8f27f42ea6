import unicodedata

import pytest

from proword.errors import GrammarError
from proword.forms import ListValue
from proword.grammar import load_grammar, read_grammar

GO = "intents:\n  go:\n    sentences: |\n      - go {place}\n"
PLACES = "lists:\n  place: {values: [caf\u00e9]}\n"


def values(written):
    return read_grammar(f"{GO}lists:\n  place:\n    values: {written}").lists["place"].values


@pytest.mark.parametrize(
    ("written", "value"),
    [
        *((word, word) for word in ("no", "on", "off", "y", "1_000", "12:30", "2030-01-31")),
        *((word, word) for word in ("tRUE", ".inf", ".nan", "1e999")),
        ("True", True),
        ("false", False),
        ("2", 2),
        ("010", 10),
        ("0o10", 8),
        ("0x1F", 31),
        ("-2.50", -2.5),
        ("1e3", 1000.0),
        ("'2'", "2"),
        ("!!str 2", "2"),
        ('"null"', "null"),
    ],
)
def test_a_value_keeps_its_yaml_type_as_an_item_and_as_a_key(written, value):
    for shape in (f"\n      - {written}", f"\n      {written}: [said]"):
        (read,) = values(shape)
        assert (read.value, type(read.value)) == (value, type(value))


def test_spoken_forms_are_plain_text_as_written():
    assert values("[life_raft, 007, {2: [two, '(a | b)']}, {van: }]") == (
        ListValue("life_raft", ("life raft",)),
        ListValue(7, ("007",)),
        ListValue(2, ("two", "(a | b)")),
        ListValue("van", ("van",)),
    )


def test_a_list_or_a_part_wins_over_the_built_in_of_its_name():
    grammar = read_grammar("""
intents: {go: {sentences: ["{number} {time} {date}"]}}
parts: {time: {sentences: [soon]}}
lists: {number: {values: [many]}}
""")
    assert grammar.lists["number"].builtin is None
    assert grammar.lists["date"].builtin == "date"
    assert "time" not in grammar.lists


def test_a_frame_s_options():
    grammar = read_grammar("""
intents:
  call: {sentences: [hello]}
  undo:
    sentences: ["undo {code}*"]
    many: [code, tags]
    defaults: {tags: [a], where: {x: 1.5, lit: off}}
    retracts: {keep: [call]}
parts:
  code: {sentences: ["{letters} {digits}"], join: ""}
""")
    undo, code = grammar.frames["undo"], grammar.frames["code"]
    assert undo.defaults == {"tags": ["a"], "where": {"x": 1.5, "lit": "off"}}
    assert (undo.many, undo.retracts, undo.keep) == ({"code", "tags"}, True, {"call"})
    assert (code.is_intent, code.join, undo.join) == (False, "", None)


def test_a_folder_merges_its_yaml_files_at_any_depth(tmp_path):
    (tmp_path / "more.yml").mkdir()
    (tmp_path / "go.yml").write_text(GO)
    (tmp_path / "more.yml" / "places.YAML").write_text(PLACES, encoding="utf-8")
    (tmp_path / "blank.yml").write_text("# nothing yet\n")
    (tmp_path / ".go.yml").write_text(GO)
    (tmp_path / "notes.txt").write_text("[")
    assert load_grammar(tmp_path).frames == read_grammar(GO + PLACES).frames


def test_a_name_in_two_files_is_refused_with_both_places():
    with pytest.raises(GrammarError, match=r"b\.yml:2:3: Duplicate name 'go'.* a\.yml:2"):
        read_grammar({"a.yml": GO + PLACES, "b.yml": GO})


@pytest.mark.parametrize(
    "save",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: f"---\n{text}...\n---\n",
        lambda text: text.replace("intents", "Intents").replace("\n", "  \n"),
        lambda text: f"language: en-US\n{text}",
        lambda text: f"language:\nrules:\n{text}",
        lambda text: unicodedata.normalize("NFD", text),
    ],
)
def test_files_as_people_save_them(tmp_path, save):
    (tmp_path / "g.yml").write_bytes(save(GO + PLACES).encode())
    saved, plain = load_grammar(tmp_path / "g.yml"), read_grammar(GO + PLACES)
    assert (saved.language, saved.frames, saved.lists) == ("en", plain.frames, plain.lists)


@pytest.mark.parametrize(("encoding", "place"), [("cp1252", "6:23"), ("utf-16", "1:1")])
def test_another_encoding_is_refused_at_its_first_bad_byte(tmp_path, encoding, place):
    (tmp_path / "g.yml").write_bytes((GO + PLACES).encode(encoding))
    with pytest.raises(GrammarError, match=f"g.yml:{place}: The file is not UTF-8"):
        load_grammar(tmp_path / "g.yml")


@pytest.mark.parametrize(
    ("name", "message"), [("absent", "Cannot read"), ("x" * 999, "Cannot read"), ("", "no .yml")]
)
def test_a_path_with_no_grammar(tmp_path, name, message):
    with pytest.raises(GrammarError, match=message):
        load_grammar(tmp_path / name)


def test_the_fingerprint_follows_the_text_and_not_the_file_s_name():
    fingerprint = read_grammar({"a": GO + PLACES}).fingerprint
    assert fingerprint == read_grammar({"b": GO + PLACES}).fingerprint
    assert fingerprint != read_grammar({"a": GO + PLACES.replace("caf", "th")}).fingerprint


def test_a_frame_that_only_uses_a_recursive_one_is_not_recursive():
    grammar = read_grammar("""
intents: {go: {sentences: ["go {a} {number}"]}}
parts: {a: {sentences: ["a [{b}]"]}, b: {sentences: ["b {a}"]}}
""")
    assert grammar.held_frames("go") == {"a"}
    assert [frame.name for frame in grammar.recursive_frames()] == ["a", "b"]
