"""Lays the report out, and writes it."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from proword.errors import InputError
from proword.evaluate.differences import differences
from proword.evaluate.intents import IntentScores, confusions, score_intents
from proword.evaluate.report import plots
from proword.evaluate.report.markup import tag
from proword.evaluate.scores import Outcome, Scores, reliability, score

MAX_FAILURES = 500

_OPENING = "<!doctype html>\n<!-- Written by proword eval, which may replace it. -->\n"
_STYLE = Path(__file__).with_name("style.css")
_LISTED_CONFUSIONS = 12


def check_target(file: Path) -> None:
    """Only an earlier report, or an empty file, may be replaced."""
    try:
        if file.is_file() and not _OPENING.encode().startswith(file.read_bytes()[: len(_OPENING)]):
            raise InputError(f"{file} exists, and is not a report.", "Name another file.")
        if file.is_dir():
            raise InputError(f"{file} is a folder.", "Name a file, such as report.html.")
        file.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise _unwritable(file, error) from None


def write_report(file: Path, outcomes: Sequence[Outcome], parser: str, cases: str) -> None:
    check_target(file)
    try:
        file.write_bytes(render_report(outcomes, parser, cases).encode(errors="backslashreplace"))
    except OSError as error:
        raise _unwritable(file, error) from None


def render_report(outcomes: Sequence[Outcome], parser: str, cases: str) -> str:
    """`parser` and `cases` name what was run, for the heading."""
    scores = score(outcomes)
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag(
            "meta",
            http_equiv="Content-Security-Policy",
            content="default-src 'none'; style-src 'unsafe-inline'",
        ),
        tag("title", f"{scores.accuracy:.1%} on {cases}"),
        tag("style", _STYLE.read_text(encoding="utf-8")),
    )
    subject = tag("p", tag("code", parser), " on ", tag("code", cases))
    main = tag(
        "main",
        tag("header", tag("h1", "Proword evaluation"), subject),
        _tiles(scores),
        *_intents(score_intents(outcomes)),
        *_confusions(outcomes),
        tag("div.pair", *_calibration(outcomes, scores), _latency(outcomes, scores)),
        *_failures([outcome for outcome in outcomes if not outcome.is_exact]),
    )
    page = tag("html", head, tag("body", main), lang="en")
    return f"{_OPENING}{tostring(page, encoding='unicode', method='html')}\n"


def _unwritable(file: Path, error: OSError) -> InputError:
    return InputError(f"Cannot write {file}: {error.strerror}.", "Name another file.")


def _section(title: str, note: str, *content: Element) -> Element:
    return tag("section", tag("h2", title), tag("p", note), *content)


def _tiles(scores: Scores) -> Element:
    tiles = (
        tag(
            "div",
            tag("h2", label),
            tag("strong", f"{part / whole:.1%}"),
            tag("p", f"{part:,} of {whole:,} {meaning}"),
        )
        for label, part, whole, meaning in scores.shares()
    )
    return tag("div.tiles", *tiles)


def _intents(scores: Sequence[IntentScores]) -> list[Element]:
    def row(each: IntentScores) -> Element:
        counts = [f"{count:,}" for count in (each.expected, each.given, each.right)]
        shares = ["-" if s is None else f"{s:.1%}" for s in (each.precision, each.recall, each.f1)]
        cells = (tag("td", text) for text in (*counts, *shares))
        return tag("tr", tag("th", each.intent, scope="row"), *cells, tag("td", plots.bar(each.f1)))

    titles = ("Intent", "Expected", "Given", "Right", "Precision", "Recall", "F1", "")
    heading = tag("thead", tag("tr", *(tag("th", title, scope="col") for title in titles)))
    table = tag("div.scroll", tag("table", heading, tag("tbody", *map(row, scores))), tabindex=0)
    note = "Counts of forms, the weakest intent first. A form is right only if all its slots are."
    return [_section(f"Intents ({len(scores):,})", note, table)] if scores else []


def _confusions(outcomes: Sequence[Outcome]) -> list[Element]:
    if not (found := confusions(outcomes)):
        return []
    items = (
        tag("li", tag("b", f"{each.forms:,}"), each.description)
        for each in found[:_LISTED_CONFUSIONS]
    )
    note = (
        f"Mistakes only, among up to {plots.MAX_MATRIX_INTENTS} intents. On the diagonal, the "
        "intent was right and a slot was wrong."
    )
    content = tag("div.beside", plots.confusion_matrix(found), tag("ol.counts", *items))
    return [_section("Confusions", note, content)]


def _calibration(outcomes: Sequence[Outcome], scores: Scores) -> list[Element]:
    if scores.calibration_error is None:
        return []
    bins = reliability([pair for outcome in outcomes for pair in outcome.judged_confidences()])
    note = (
        f"Under the line, the parser is too sure. The mean gap is {scores.calibration_error:.1%}."
    )
    return [_section("Confidence", note, plots.reliability_plot(bins))]


def _latency(outcomes: Sequence[Outcome], scores: Scores) -> Element:
    note = f"The median is {scores.median_ms:.1f} ms, and p99 is {scores.p99_ms:.1f} ms."
    return _section("Latency", note, plots.latency_plot([1000 * o.seconds for o in outcomes]))


def _failures(failures: Sequence[Outcome]) -> list[Element]:
    def item(outcome: Outcome) -> Element:
        styles = {"-": "pre.expected", "+": "pre.given"}
        lines = [tag(styles.get(line[0], "pre"), line) for line in differences(outcome)]
        lines += [tag("pre", f"# {line}") for line in outcome.result.explanation or ()]
        said = tag("q", outcome.case.text, dir="auto")
        return tag("li", tag("span", f"line {outcome.case.line}"), tag("div", said, *lines))

    note = "Each has - before what was expected, and + before what was given."
    if len(failures) > MAX_FAILURES:
        note += f" These are the first {MAX_FAILURES}; --json gives them all."
    listing = tag("ol.failures", *map(item, failures[:MAX_FAILURES]))
    return [_section(f"Failures ({len(failures):,})", note, listing)] if failures else []
