"""The playground in headless Chromium."""

import json

import pytest
from playwright.sync_api import expect


@pytest.fixture
def visit(browser):
    page = browser.new_page()
    faults, requests, urls = [], [], []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: requests.append(request.url))

    def open_page(server):
        urls.append(server.url)
        page.goto(server.url)
        return page

    yield open_page
    page.close()
    assert faults == []
    assert all(url.startswith(tuple(urls)) for url in requests)


def type_in(page, text):
    page.get_by_role("textbox", name="Message").fill(text)


def test_a_message_is_marked_as_it_is_typed(visit, server):
    page = visit(server)
    type_in(page, "🚁 turn left and drop the anchor")
    expect(page.locator("mark")).to_have_text(["turn left", "drop the anchor"])
    assert json.loads(page.locator("#view").inner_text())[1] == {"intent": "anchor"}
    page.get_by_role("button", name="Explanation").click()
    expect(page.locator("#view")).to_contain_text("drop")

    page.get_by_role("button", name="sail to dover").click()
    expect(page.locator(".intent")).to_have_text(["sail"])

    markup = "<img src=x onerror=alert(1)>"
    page.get_by_text("Context").click()
    page.get_by_label("Runtime lists").fill("{")
    expect(page.locator(".refusal")).to_contain_text("not JSON")
    page.get_by_label("Runtime lists").fill(json.dumps({"port": {markup: ["cork"]}}))
    type_in(page, f"sail to cork. {markup}")
    expect(page.locator(".form").first).to_contain_text(markup)
    expect(page.locator(".marked")).to_contain_text(markup)
    expect(page.locator("main img")).to_have_count(0)


def test_the_page_asks_for_the_token_and_follows_edits(visit, start, token):
    server = start("--token", token)
    page = visit(server)
    page.get_by_label("This server needs its token.").fill(token)
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_have_text("Serving")
    type_in(page, "raise the flag")
    expect(page.get_by_text("No logical form was accepted.")).to_be_visible()

    original = server.parser.read_text()
    server.parser.write_text(original.replace("drop anchor", "raise (the flag"))
    expect(page.get_by_role("alert")).to_contain_text("ferry.yml:7:")
    server.parser.write_text(original.replace("drop anchor", "raise the flag"))
    expect(page.locator(".intent")).to_have_text(["anchor"])
    expect(page.get_by_role("alert")).to_be_hidden()

    server.stop()
    expect(page.get_by_role("status")).to_have_text("Not connected")
