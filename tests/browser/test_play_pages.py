"""Codes, modes and small screens, on the players' pages."""

import pytest
from playwright.sync_api import expect

from tests.browser.entry import enter
from tests.browser.support import check_page
from tests.browser.trimtram import FLOAT, at_turn, draw, guess


@pytest.mark.parametrize(("width", "height"), [(568, 320), (740, 360), (932, 430)])
def test_a_phone_on_its_side_shows_the_guess_key_and_draw(visit, server, width, height):
    page = visit(server.url(FLOAT), {"width": width, "height": height}, has_touch=True)
    draw(page, 9)
    for turn, word in enumerate(["solar", "balsa"], 10):
        guess(page, word)
        at_turn(page, turn)
        page.evaluate("scrollTo(0, 0)")
        for part in (".key.enter", "#made", "#typing", "[data-buys=draw]", "#hand"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_known_letter_looks_unlike_a_typed_one(visit, server):
    page = visit(server.url(FLOAT))
    at_turn(page, 0)
    guess(page, "solar")
    known = page.locator(".open .known", has_text="A")
    expect(known).to_be_visible()
    page.locator("#guess").fill("f")
    size = "cell => parseFloat(getComputedStyle(cell).fontSize)"
    assert known.evaluate(size) < 0.6 * page.locator(".open .typed").evaluate(size)


@pytest.mark.parametrize("typed", [FLOAT[3:].lower(), f"Try this puzzle: http://a.test{FLOAT}"])
def test_the_front_page_takes_a_code_or_its_link(visit, server, typed):
    page = visit(server.url("/"), expected=["400"])
    page.get_by_text("Have a puzzle code?").click()
    field = page.get_by_role("textbox", name="Puzzle code")
    field.fill("BCDFG")
    field.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("not a puzzle code")
    expect(field).to_have_value("BCDFG")
    check_page(page)
    field.fill(typed)
    field.press("Enter")
    at_turn(page, 0)
    guess(page, "float")
    expect(page.locator("#headline")).to_have_text("Solved first time!")


def test_no_line_crosses_a_route_in_the_archive(visit, server):
    page = visit(server.url("/archive?date=2026-03-14"))
    expect(page.locator(".chain")).to_have_count(3)
    widths = "items => items.map(item => getComputedStyle(item).borderTopWidth)"
    assert set(page.locator(".chain li").evaluate_all(widths)) == {"0px"}


def test_another_puzzle_after_a_blitz_is_a_blitz(visit, server):
    page = visit(server.url("/ladder?endless=1"))
    page.get_by_role("switch", name="Blitz").check()
    expect(page.locator("#clock")).to_have_text("1:30")
    enter(page, "/giveup")
    page.get_by_role("link", name="Another puzzle").click()
    at_turn(page, 0)
    expect(page.get_by_role("switch", name="Blitz")).to_be_checked()
