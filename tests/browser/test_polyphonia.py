import random
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.entry import enter, raise_keyboard
from tests.browser.support import DESKTOP, check_page, solution
from tests.browser.trimtram import at_turn
from wordgames.engine.core.judge import Kind
from wordgames.engine.lexicon import open_lexicon
from wordgames.engine.play.rounds.codes import Coded, write_code

GLACIER = "/c/" + write_code(Coded("polyphonia", 1, ("glacier", "sing")))
# Notes each pitch that the page sounds, and each star that it lights.
LISTEN = """() => {
  window.heard = [];
  new MutationObserver(() => {
    if (document.querySelector(".sounding")) document.body.dataset.lit = "a star";
  }).observe(document.body, { subtree: true, attributeFilter: ["class"] });
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) {
    heard.push(Math.round(69 + 12 * Math.log2(this.frequency.value / 440)));
    start.call(this, at);
  };
}"""


def star(page, word):
    return page.locator(f".star[data-word={word}]")


def wander(links):
    """Moves that grow a branching constellation from glacier."""
    judge, dice = open_lexicon(), random.Random(1)
    words, moves, here = ["glacier"], [], "glacier"
    while len(words) <= links:
        parent = dice.choice(words) if dice.random() < 0.3 else here
        near = [word for kind in Kind for word in judge.links(parent, kind, obvious=True)[:4]]
        if fresh := [word for word in near if word not in words and not word.startswith("sing")]:
            moves += [f"/from {parent}"] * (parent != here)
            here = dice.choice(fresh)
            words.append(here)
            moves.append(here)
    return moves


def overlap(a, b):
    across = a["left"] < b["right"] and b["left"] < a["right"]
    return across and a["top"] < b["bottom"] and b["top"] < a["bottom"]


def test_p12_the_round_in_the_help_plays_as_the_help_says(visit, server, size):
    page = visit(server.url(GLACIER), size, dark=size == DESKTOP, first_time=True)
    help_ = page.get_by_role("dialog", name="How to play")
    expect(help_).to_be_visible()
    check_page(page)
    _, *words = help_.locator("#example strong").all_inner_texts()
    kinds = help_.locator("#example b").all_inner_texts()
    help_.get_by_role("button", name="Play").click()
    expect(page.locator("#goal")).to_have_text("Goal sing")

    enter(page, *words[:-1])
    at_turn(page, 3)
    check_page(page)
    enter(page, words[-1])

    expect(page.locator("#headline")).to_contain_text("Solved in 4")
    expect(page.locator(".tag")).to_have_text(kinds)
    expect(page.locator(".star .caption")).to_have_text(["start", "goal"])
    expect(page.locator("#review .route").first.locator("strong")).to_have_text(["glacier", *words])
    expect(page.locator("#review")).to_contain_text("Par’s")
    check_page(page)


def test_a_star_is_branched_from_by_tap_or_key(visit, server):
    page = visit(server.url(GLACIER))
    enter(page, "ice", "cover", "zzzz")
    expect(page.locator("#say.refused")).to_be_visible()
    expect(page.locator("#word")).to_have_value("zzzz")
    star(page, "ice").tap()
    expect(star(page, "ice")).to_have_attribute("aria-current", "location")
    expect(page.locator("#word")).to_be_focused()
    enter(page, "cream")
    expect(star(page, "cream")).to_have_accessible_name("cream, Fusion from ice")

    page.get_by_role("button", name="Undo").tap()
    expect(star(page, "cream")).to_have_count(0)
    for key in ("Shift+Tab", "Shift+Tab", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#word")).to_have_attribute("placeholder", "Link from glacier")
    expect(page.locator("#word")).to_be_focused()

    page.get_by_role("button", name="Hint").tap()
    page.get_by_role("button", name="Play the hint").tap()
    expect(page.locator("#score")).to_have_text("4")
    page.reload()
    expect(page.locator(".star")).to_have_count(4)


def test_a_crowded_sky_stays_legible_above_a_keyboard(visit, server):
    page, moves = visit(server.url(GLACIER)), wander(25)
    enter(page, *moves)
    at_turn(page, len(moves))
    raise_keyboard(page)
    for part in ("#word", "#goal", "#undo", ".star[aria-current] .name"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)

    labels = page.locator(".star .name, .tag text")
    boxes = labels.evaluate_all("all => all.map(label => label.getBoundingClientRect().toJSON())")
    assert len(boxes) == 26 + 25
    assert not any(overlap(a, b) for a, b in combinations(boxes, 2))
    assert all(box["left"] >= 0 and box["right"] <= 360 and box["height"] >= 12 for box in boxes)
    check_page(page)


@pytest.mark.long
def test_p11_the_daily_ends_in_its_melody_unless_muted(visit, server):
    _, *route = solution(server, "polyphonia", difficulty="medium")["route"]
    page = visit(server.url("/polyphonia"), DESKTOP, reduced_motion="no-preference")
    page.get_by_role("link", name="Medium").click()
    expect(page.locator("#edition")).to_contain_text("Medium")
    expect(page.locator("#kinds [data-kind=root]")).to_be_hidden()
    page.evaluate(LISTEN)
    enter(page, *route)
    expect(page.locator("body")).to_have_attribute("data-lit", "a star")
    expect(page.get_by_role("heading", name="Today’s players")).to_be_visible()
    tune = page.evaluate("heard")
    view = page.request.get(server.url(f"/api/rounds/{page.evaluate('history.state.round')}"))
    rest = iter(tune)
    assert all(step["note"] in rest for step in view.json()["melody"])

    page.get_by_role("button", name="Mute the melody").click()
    page.reload()
    at_turn(page, len(route))
    page.evaluate(LISTEN)
    page.get_by_role("button", name="Play melody").click()
    expect(page.locator("body")).to_have_attribute("data-lit", "a star")
    assert page.evaluate("heard") == []
    page.get_by_role("button", name="Mute the melody").click()
    page.get_by_role("button", name="Play melody").click()
    assert page.evaluate("heard") == tune


def test_p12_each_example_of_a_link_is_of_the_kind_it_shows(visit, server):
    page, judge = visit(server.url("/polyphonia/links")), open_lexicon()
    for kind in Kind:
        pairs = page.locator(f"[data-kind={kind}] .chip").all_inner_texts()
        named = {pair: judge.verdict(*pair.split(", ")).kinds[:1] for pair in pairs}
        assert set(named.values()) == {(kind,)}, named
    check_page(page)
