"""A family with four names, one tablet, and now and then another device."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import hurry
from tests.browser.hosting import (
    dialog,
    follow,
    host_of,
    manage,
    play,
    playing_as,
    press,
    refusal,
    take_name,
    tap_name,
)
from tests.browser.support import LAN_NAME, check_page
from tests.browser.trimtram import give_up

FAMILY = ["Mum", "Dad", "Ada", "Ben"]
TABLET = {"width": 820, "height": 1100}


@pytest.fixture
def home(visit, start_server):
    """The host's page, and the address in the family's QR code."""
    server = start_server()
    host, code = host_of(visit, server, "The Okafors", FAMILY)
    return host, server.url(f"/join?code={code}", LAN_NAME)


def switch(tablet, name):
    tablet.locator("#player").click()
    tap_name(tablet, name)


def open_trimtram(page):
    page.locator("#trimtram-puzzles a").click()
    page.locator("main[data-turn]").wait_for()


@pytest.mark.long
def test_four_players_share_one_tablet(visit, home):
    host, by_qr = home
    tablet = visit(by_qr, TABLET, expected=("403",))
    take_name(tablet, "Mum", pin="1357")
    for name in FAMILY[1:]:
        tablet.locator("#player").click()
        follow(tablet, "Someone else")
        take_name(tablet, name)

    open_trimtram(tablet)
    play(tablet, "xylem")
    bens_round = tablet.url
    switch(tablet, "Ada")
    playing_as(tablet, "Ada")
    open_trimtram(tablet)
    expect(tablet.locator("#made > li")).to_have_count(0)
    give_up(tablet)
    switch(tablet, "Ben")
    playing_as(tablet, "Ben")
    open_trimtram(tablet)
    expect(tablet).to_have_url(bens_round)
    expect(tablet.locator("#made > li")).to_have_count(1)

    tablet.goto(by_qr)
    expect(tablet.get_by_role("heading", name="Who are you?")).to_be_visible()

    switch(tablet, "Mum")
    tablet.get_by_label("Your PIN").fill("0000")
    press(dialog(tablet), "Play")
    expect(refusal(tablet)).to_contain_text("not the PIN")
    check_page(tablet)
    tablet.get_by_label("Your PIN").fill("1357")
    tablet.keyboard.press("Enter")
    playing_as(tablet, "Mum")

    follow(host, "Boards")
    expect(host.locator("[data-game=trimtram] td:nth-child(2)")).to_have_text(["Ada"])
    check_page(host)
    follow(host, "Players")
    press(manage(host, "Ada", "Replay a daily puzzle"), "Grant")
    expect(host.locator(".toast")).to_contain_text("open that puzzle again")
    switch(tablet, "Ada")
    open_trimtram(tablet)
    expect(tablet.locator("main")).to_have_attribute("data-status", "playing")


@pytest.mark.long
def test_case_a_new_phone_gets_a_players_history(visit, home):
    host, by_qr = home
    tablet = visit(by_qr.partition("/join")[0], TABLET)
    open_trimtram(tablet)
    give_up(tablet)
    tablet.goto(by_qr)
    tap_name(tablet, "Ada")
    tablet.get_by_label("as a guest are mine").check()
    press(tablet, "That’s me")
    playing_as(tablet, "Ada")

    phone = visit(by_qr)
    tap_name(phone, "Ada")
    press(phone, "Ask my host")
    mark = phone.locator("#mark").inner_text()
    check_page(phone)
    hurry(host)
    expect(host.locator(".requests")).to_contain_text(f"Their screen shows {mark}")
    check_page(host)
    press(host, "Let in Ada")
    playing_as(phone, "Ada")
    stats = phone.evaluate("fetch('api/stats').then(answer => answer.json())")
    assert [game["played"] for game in stats["games"]] == [1, 0, 0]

    phone.locator("#player").click()
    press(phone, "Set a PIN")
    phone.get_by_label("New PIN").fill("8642")
    press(phone, "Save")
    expect(phone.get_by_role("button", name="Change PIN")).to_be_focused()
    laptop = visit(by_qr)
    tap_name(laptop, "Ada")
    laptop.get_by_label("Your PIN").fill("8642")
    press(laptop, "Play")
    playing_as(laptop, "Ada")

    follow(host, "Players")
    press(manage(host, "Ada", "Rejoin QR code"), "Copy the link")
    rejoin = host.get_by_role("textbox", name="Rejoin link").input_value()
    playing_as(visit(rejoin), "Ada")
    host.reload()
    press(manage(host, "Ada", "Reset PIN"), "Reset")
    expect(host.locator("#roster li", has_text="Ada")).to_contain_text("Not joined yet")
    expect(refusal(visit(rejoin, expected=("404",)))).to_contain_text("no longer works")
