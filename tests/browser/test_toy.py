"""The toy game of tests/toy, on pages that have never heard of it."""

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import dialog, follow, new_host, press, take_name
from tests.browser.support import LAN_NAME, check_page


@pytest.mark.long
def test_a_fourth_game_is_set_played_printed_and_debriefed(visit, start_server):
    server = start_server(module="tests.toy")
    host = new_host(visit, server)
    host.get_by_label("Class or family name").fill("Oak")
    host.get_by_role("textbox", name="Names").fill("Ann")
    host.get_by_role("textbox", name="Words").fill("badger")
    host.get_by_text("Games and difficulty").click()
    for title in ("TrimTram", "Polyphonia", "Synonym Ladder", "Practice"):
        host.get_by_role("checkbox", name=title).uncheck()
    host.get_by_label("Toy’s allowance").select_option("tight")
    press(host, "Start the lesson")
    code = host.locator("#join-code").inner_text()

    ann = visit(server.url(f"/join?code={code}", LAN_NAME))
    take_name(ann, "Ann")
    ann.locator("#lesson").get_by_role("link", name="Toy · Tight").click()
    press(dialog(ann), "Play")
    expect(ann.locator("#clue")).to_have_text("b_____")
    assert ann.locator(".round-head > .icon use").evaluate("use => use.getBBox().width") > 0
    expect(ann.locator(".round-head > .icon")).to_have_css("color", "rgb(131, 84, 0)")
    ann.get_by_label("Your guess").fill("badger")
    press(ann, "Guess")
    expect(ann.locator("#headline")).to_have_text("Found!")
    follow(ann, "Back to the lesson")
    expect(ann.locator("#toy-puzzles a")).to_be_visible()
    check_page(ann)
    ann.locator("#toy-puzzles a").click()
    press(ann, "Menu")
    press(ann, "Give up")
    press(dialog(ann), "Give up")
    expect(ann.locator("#review")).to_contain_text("Words tried: 0.")
    expect(ann.locator("#review th").last).to_have_text("Tried")
    ann.goto(server.url("/boards?game=toy", LAN_NAME))
    expect(ann.locator("#boards h3")).to_contain_text(["Today", "All time", "Best rounds"])

    press(host, "End lesson")
    press(dialog(host), "End the lesson")
    expect(host.locator(".reveal")).to_contain_text("It was badger.")
    expect(host.locator("#debrief")).to_contain_text("Best finds")
    sheets = host.url.replace("/projector", "/sheets")
    follow(host, "Results")
    expect(host.locator("#results tbody")).to_contain_text("Toy, Words for")
    expect(host.locator("#results tbody")).to_contain_text(": Tight")
    follow(host, "Settings")
    expect(host.get_by_role("group", name="Toy").get_by_label("Single")).to_be_checked()
    host.goto(sheets)
    expect(host.locator(".sheet .lines tbody tr")).to_have_count(2)
    expect(host.locator("#key")).to_contain_text("It was badger.")
