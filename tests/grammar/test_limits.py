import gc
import time

import pytest

from proword.errors import GrammarError
from proword.grammar import files, lists, load_grammar, read_grammar

GO = "intents:\n  go: {sentences: [go]}\n"


def lines(pattern, count):
    return "".join(pattern.format(n=n, next=n + 1) + "\n" for n in range(count))


OVERSIZED = {
    "alias bomb": (
        "a0: &a0 [x, x]\n" + lines("a{next}: &a{next} [*a{n}, *a{n}, *a{n}, *a{n}]", 18),
        "each use of an alias",
    ),
    "long alias": (f"a: [&a {'word ' * 20_000}{', *a' * 5_000}]", "each use of an alias"),
    "deep aliases": ("a0: &a0 [x]\n" + lines("a{next}: &a{next} [*a{n}]", 2_000), "over 20 deep"),
    "deep yaml": ("[" * 30 + "]" * 30, "over 20 deep"),
    "deep brackets": (f"{GO}rules:\n  r: {'(' * 100_000}", "over 40 deep"),
    "deep rules": (f"{GO}rules:\n" + lines("  r{n}: a <r{next}>", 2_000), "over 40 deep"),
    "deep rules, innermost first": (
        f"{GO}rules:\n  r0: a\n" + lines("  r{next}: a [<r{n}>]", 2_000),
        "over 40 deep",
    ),
    "doubling rules": (
        f"{GO}rules:\n  r0: {'a ' * 100}\n" + lines("  r{next}: <r{n}> <r{n}>", 38),
        "rules pasted in",
    ),
    "wide rules": (
        f"{GO}rules:\n  a: {'x [y] ' * 100}\n  b: {'<a> ' * 100}\n  c: {'<b> ' * 100_000}",
        "rules pasted in",
    ),
    "deep parts": (
        f"{GO}parts:\n  p0: {{sentences: [a]}}\n"
        + lines("  p{next}: {{sentences: ['a {{p{n}}}']}}", 1_000),
        "nests parts over 20 deep",
    ),
}


@pytest.mark.parametrize("name", OVERSIZED)
def test_an_oversized_grammar_is_refused_quickly(name):
    text, message = OVERSIZED[name]
    started = time.process_time()
    with pytest.raises(GrammarError, match=message) as caught:
        read_grammar(text)
    assert time.process_time() - started < 3
    assert caught.value.location and caught.value.remedy


def test_aliases_are_counted_across_files():
    text = f"lists: {{x: {{values: [&a {'a' * 10_000}{', *a' * 1_500}]}}}}"
    with pytest.raises(GrammarError, match=r"b\.yml:1:1: .*each use of an alias"):
        read_grammar({"a.yml": text, "b.yml": text})


def test_bytes_are_counted_across_files(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", len(GO))
    (tmp_path / "a.yml").write_bytes(GO.encode())
    assert load_grammar(tmp_path).intents
    (tmp_path / "b.yml").write_text("#")
    with pytest.raises(GrammarError, match=r"b\.yml takes the grammar over"):
        load_grammar(tmp_path)


def test_a_list_has_a_limit(monkeypatch):
    monkeypatch.setattr(lists, "MAX_VALUES", 2)
    with pytest.raises(GrammarError, match="at most 2 values"):
        read_grammar(GO + "lists: {x: {values: [a, b, c]}}")


def seconds_to_load(text):
    # A collection's cost depends on what other tests left in memory.
    gc.disable()
    try:
        started = time.process_time()
        read_grammar(text)
        return time.process_time() - started
    finally:
        gc.enable()


@pytest.mark.parametrize(
    ("head", "pattern", "count"),
    [
        (f"{GO}lists:\n  x:\n    values:\n", "      v{n}: [item {n}]", 2_000),
        (GO, "  i{n}: {{sentences: ['do [it] {n} {{go}}']}}", 300),
    ],
    ids=["values", "intents"],
)
def test_loading_time_grows_linearly(head, pattern, count):
    small, large = (seconds_to_load(head + lines(pattern, size)) for size in (count, count * 10))
    assert large < small * 30
