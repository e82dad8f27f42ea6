"""The console in headless Chromium, in front of real Rasa and a real action server."""

import csv
import urllib.error
import urllib.request
from pathlib import Path

import pytest
from playwright.sync_api import expect

from demo.processes import Server

PROJECT = Path(__file__).parents[2]


@pytest.fixture
def console(net, tmp_path):
    def arguments(port):
        return ["-m", "console", "--port", str(port), "--rasa-url", net.assistant.rasa_url]

    server = Server("The console", PROJECT, net.assistant.env, tmp_path / "console.log", arguments)
    server.start()
    yield server
    server.stop()


@pytest.fixture
def page(browser, console):
    page = browser.new_page(viewport={"width": 1440, "height": 900})
    faults, requests = [], []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: requests.append(request.url))
    page.goto(console.url)
    yield page
    page.close()
    assert faults == []
    assert all(url.startswith(console.url) for url in requests)


def send(page, text):
    page.get_by_label("Transmission").fill(text)
    page.keyboard.press("Enter")
    expect(page.get_by_label("Transmission")).to_have_value("")
    return page.locator(".transmission").last


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_each_intent_is_marked_and_explained(page):
    entry = send(page, "🚁 arriving at home base and ready to go down")
    expect(entry.locator("mark")).to_have_text(["arriving at home base", "ready to go down"])
    expect(entry.locator(".intent")).to_have_text(["arrive", "ready"])
    expect(entry.locator(".form").last).to_have_text("action {intent: descend}")
    expect(entry.locator(".said dd").last).to_have_text("ready to go down")
    expect(entry.locator(".standard dd").last).to_have_text("ready to descend")
    expect(entry.locator(".confidence").last).to_contain_text("%")
    expect(entry.locator(".reply")).to_have_text(
        "Roger. Arriving at home base. Ready to descend. Over."
    )

    entry = send(page, "contact truck bearing four one zero")
    expect(entry.locator(".fault")).to_have_text("impossible bearing")
    page.reload()
    expect(page.locator(".transmission")).to_have_count(2)


def test_contacts_reach_the_table_the_plot_and_the_exports(page, net):
    send(
        page,
        "this is heron two one contact hostile warship bearing zero four five range three miles",
    )
    net.station()("contact drone bearing one eight zero range one mile")
    rows = page.locator("#tracks tr")
    expect(rows).to_contain_text(["Unresolved: your position is unknown", "32.7554, -117.2881"])
    expect(page.locator("#plot .track")).to_have_count(1)
    own_x, own_y = centre(page.locator("#plot .own path"))
    x, y = centre(page.locator("#plot .track .symbol.hostile"))
    assert x - own_x == pytest.approx(own_y - y, abs=6) and x > own_x + 20

    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    lines = download.value.path().read_text(encoding="utf-8").splitlines()
    assert [row["type"] for row in csv.DictReader(lines)] == ["warship", "drone"]
    for link in page.locator("nav a").all():
        assert "warship" in page.request.get(link.evaluate("link => link.href")).text()


def test_markup_stays_text_and_an_unacknowledged_message_is_kept(page, net):
    markup = "<img src=x onerror=alert(1)> <b>bold</b>"
    net.assistant.actions.kill()
    page.get_by_label("Transmission").fill(f"contact van at the bridge remarks {markup}")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Not acknowledged")

    net.assistant.actions.start()
    entry = send(page, page.get_by_label("Transmission").input_value())
    expect(entry.locator(".marked")).to_contain_text(markup)
    expect(page.locator("#tracks")).to_contain_text("<b>bold</b")
    expect(page.locator("main img")).to_have_count(0)
    expect(page.get_by_role("alert")).to_be_hidden()


def test_other_sites_and_bad_requests_are_refused(console, net):
    def status(path, body=None, **headers):
        request = urllib.request.Request(console.url + path, body, headers)
        try:
            return urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request).status
        except urllib.error.HTTPError as error:
            return error.code

    report = b'{"conversation": "a", "text": "contact tanker at the harbor"}'
    assert status("/situation", Host="elsewhere.example") == 403
    assert status("/transmissions", report, Origin="http://elsewhere.example") == 403
    assert status("/transmissions", report, Origin="null") == 403
    assert status("/transmissions", b"[]") == 400
    assert status("/transmissions", report.replace(b"tanker", b"a" * 5000)) == 400
    assert net.tracks() == {}
    assert status("/transmissions", report, Origin=console.url) == 200
