from html.parser import HTMLParser

import pytest

from proword.errors import InputError
from proword.evaluate import Case, Outcome
from proword.evaluate.report import page, render_report, write_report
from proword.forms import Match, Result

MARKUP = '</q></title></svg><script>alert("x")</script><img src=x> &amp;'


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.texts = [], set(), []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes.update(name for name, _ in attributes)

    def handle_data(self, text):
        self.texts.append(text)


def outcome(expected, given, text="ring"):
    forms = [[{"intent": name} for name in names] for names in (expected, given)]
    matches = [Match(name, 0.9, 0, 1) for name in given]
    return Outcome(Case(text, forms[0], line=7), Result(text, forms[1], matches), 0.002)


def test_the_page_has_the_figures_the_plots_and_the_failures():
    outcomes = [outcome(["ring"], ["ring"])] * 3 + [outcome(["ring"], ["knock"], "ding dong")]
    report = Page(render_report(outcomes, "bell.yml", "cases.jsonl"))
    assert {"75.0%", "ring taken for knock", "ding dong", "line 7"} <= set(report.texts)
    assert "4 forms: 90% sure, 75% right" in report.texts
    assert "4 messages" in report.texts


def test_users_text_stays_text_and_the_page_loads_nothing():
    report = Page(render_report([outcome([MARKUP], ["ring"], MARKUP)], MARKUP, MARKUP))
    assert report.texts.count(MARKUP) == 4
    assert not {"script", "img", "link"} & set(report.tags)
    assert not {"src", "href"} & report.attributes


def test_a_run_with_no_forms_and_no_mistakes_has_a_page():
    assert "100.0%" in Page(render_report([outcome([], [])], "g", "c")).texts


def test_many_intents_and_failures_give_a_page_of_bounded_size():
    outcomes = [outcome([f"a{n}"], [f"b{n}"]) for n in range(600)]
    report = Page(render_report(outcomes, "g", "c"))
    assert report.tags.count("q") == page.MAX_FAILURES
    assert "Failures (600)" in report.texts


def test_only_an_earlier_report_is_replaced(tmp_path):
    file = tmp_path / "out" / "report.html"
    for text in ("first", "second \ud800"):
        write_report(file, [outcome(["ring"], [], text)], "g", "c")
    assert "second" in file.read_text("utf-8")
    file.write_text("<!doctype html>\n<p>mine")
    with pytest.raises(InputError, match="is not a report"):
        write_report(file, [outcome([], [])], "g", "c")
    assert file.read_text().endswith("mine")
