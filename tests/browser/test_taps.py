"""No control acts on a tap that was meant for what was there before."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import DESKTOP
from tests.browser.trimtram import FLOAT, at_turn

# A second tap at this many milliseconds is no longer part of a double tap.
PAUSE = 700
COVER = """([x, y]) => {
  const button = document.createElement("button");
  button.onclick = () => document.body.setAttribute("data-pressed", "");
  button.style.cssText = `position: fixed; z-index: 99; left: ${x - 30}px; top: ${y - 30}px;
    width: 60px; height: 60px`;
  (document.querySelector("dialog[open]") ?? document.body).append(button);
}"""


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def held_still(page):
    """Stop the page's clock, so that two taps are a double tap however busy the machine is."""
    page.clock.set_fixed_time(1_000)
    at_turn(page, 0)
    return page


def test_a_double_tap_on_give_up_does_not_confirm_it(visit, server):
    page = held_still(visit(server.url(FLOAT)))
    page.get_by_role("button", name="Menu").click()
    give_up = page.get_by_role("button", name="Give up")
    spot = give_up.bounding_box()["x"] + 50, middle(give_up)[1]
    page.touchscreen.tap(*spot)
    question = page.get_by_role("dialog", name="Give up?")
    assert page.evaluate("p => document.elementFromPoint(...p).textContent", spot) == "Give up"
    page.touchscreen.tap(*spot)
    expect(question).to_be_visible()

    page.clock.set_fixed_time(1_000 + PAUSE / 1000)
    page.touchscreen.tap(*spot)
    expect(page.locator("#headline")).to_have_text("Not this time")


@pytest.mark.parametrize("game", ["trimtram", "polyphonia", "ladder"])
def test_a_double_tap_on_play_presses_nothing_beneath_the_help(visit, server, game):
    page = held_still(visit(server.url(f"/{game}"), first_time=True))
    spot = middle(page.get_by_role("button", name="Play", exact=True))
    page.touchscreen.tap(*spot)
    page.evaluate(COVER, spot)
    page.touchscreen.tap(*spot)
    assert page.locator("body").get_attribute("data-pressed") is None


def test_a_double_click_leaves_open_the_dialog_that_it_opened(visit, server):
    page = held_still(visit(server.url(FLOAT), DESKTOP))
    page.get_by_role("button", name="Menu").dblclick()
    expect(page.locator("#menu")).to_be_visible()


def test_a_double_tap_on_a_link_presses_nothing_on_the_next_page(visit, server):
    page = visit(server.url("/"))
    page.clock.set_fixed_time(1_000)
    spot = middle(page.get_by_role("link", name="TrimTram: Today’s word"))
    page.touchscreen.tap(*spot)
    at_turn(page, 0)
    page.evaluate(COVER, spot)
    page.touchscreen.tap(*spot)
    assert page.locator("body").get_attribute("data-pressed") is None


def test_quick_taps_on_controls_that_stay_put_all_count(visit, server):
    page = held_still(visit(server.url(FLOAT)))
    for letter in "sweet":
        page.touchscreen.tap(*middle(page.locator(f"[data-key={letter}]")))
    expect(page.locator("#guess")).to_have_value("sweet")
    spot = middle(page.get_by_role("button", name="Draw"))
    for turn in (1, 2, 3):
        page.touchscreen.tap(*spot)
        at_turn(page, turn)


def test_the_urns_picture_spends_nothing(visit, server):
    page = visit(server.url(FLOAT))
    at_turn(page, 0)
    page.locator("#urn").tap()
    page.locator("#guess").fill("solar")
    page.keyboard.press("Enter")
    expect(page.locator("#points")).to_have_text("40")
