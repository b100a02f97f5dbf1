"""Choosing an age band, and tapping a word for its meaning."""

from playwright.sync_api import expect

from tests.browser.entry import enter
from tests.browser.support import check_page
from tests.browser.trimtram import at_turn
from wordgames.engine.play.rounds.codes import Coded, write_code


def meaning(page, word):
    """Return the text of the word's dialog, and close it."""
    dialog = page.get_by_role("dialog", name=word, exact=True)
    text = dialog.inner_text()
    check_page(page)
    page.keyboard.press("Escape")
    return text


def test_g1_a_guest_chooses_their_band_in_one_tap_and_keeps_it(visit, server):
    page = visit(server.url("/"))
    expect(page.locator("#polyphonia-puzzles li")).to_have_count(3)
    page.get_by_role("button", name="Ages 6–7").click()
    expect(page.locator("#polyphonia-puzzles li")).to_have_count(2)
    check_page(page)
    page.goto(server.url("/ladder"))
    expect(page.locator("#edition")).to_contain_text("Ages 6–7")
    seed = page.locator("#seed").get_by_role("button")
    seed.click()
    assert "when the round has ended" not in meaning(page, seed.get_attribute("data-define"))


def test_g5_a_tap_gives_a_meaning_but_not_an_adults_seed(visit, server):
    page = visit(server.url("/c/" + write_code(Coded("ladder", 1, ("glad",)))), expected=["403"])
    enter(page, "happy")
    at_turn(page, 1)
    page.locator("#ladder").get_by_role("button", name="happy").click()
    assert "adjective" in meaning(page, "happy")
    page.locator("#seed").get_by_role("button").click()
    assert "when the round has ended" in meaning(page, "glad")


def test_g5_the_star_that_you_stand_on_and_the_goal_give_their_meanings(visit, server):
    page = visit(server.url("/c/" + write_code(Coded("polyphonia", 1, ("glacier", "sing")))))
    page.locator(".star[data-word=glacier]").click()
    assert "ice" in meaning(page, "glacier").removeprefix("glacier")
    page.locator("#goal").get_by_role("button").click()
    assert "verb" in meaning(page, "sing")
