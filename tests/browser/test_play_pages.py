"""Codes, modes and small screens and the youngest players' help, on the players' pages."""

import pytest
from playwright.sync_api import expect

from tests.browser.entry import enter
from tests.browser.support import Stranger, check_page, solution
from tests.browser.trimtram import FLOAT, at_turn, draw, give_up, guess
from wordgames.engine.play.rounds.codes import read_code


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


def test_a16_a_link_opened_again_shows_the_result_and_offers_a_round_for_fun(visit, server):
    page = visit(server.url(FLOAT))
    give_up(page)
    page.goto(server.url(FLOAT))
    expect(page.locator("#headline")).to_have_text("Not this time")
    expect(page.locator("#again")).to_contain_text("already played")
    check_page(page)
    page.get_by_role("button", name="Play it again").click()
    expect(page.locator("#edition")).to_have_text("Just for fun")
    guess(page, "float")
    expect(page.locator("#again")).to_contain_text("Your first one counts")
    trimtram, *_ = page.request.get(server.url("/api/stats")).json()["games"]
    assert (trimtram["played"], trimtram["won"]) == (1, 0)


def test_the_board_under_a_friends_daily_from_tomorrow_is_that_days(visit, server):
    friend = Stranger(server)
    ahead = friend.call("/api/rounds", {"game": "trimtram", "tz": "Etc/GMT-14"})
    code = friend.move(ahead, "/giveup")["code"]
    page = visit(server.url(f"/c/{code}"), timezone_id="Etc/GMT+12")
    give_up(page)
    board = page.locator(".card", has_text="Players on")
    expect(board.get_by_role("heading")).to_contain_text(str(read_code(code).day.day))
    expect(board).to_contain_text("(you)")
    assert board.locator("tbody tr").count() >= 2


def test_a_ladder_left_with_a_word_landed_shows_its_score_and_streak(visit, server):
    best = solution(server, "ladder")["best"][0]["word"]
    page = visit(server.url("/ladder"))
    enter(page, best)
    at_turn(page, 1)
    page.goto(server.url("/"))
    card = page.get_by_role("region", name="Synonym Ladder")
    expect(card).to_contain_text("8 points")
    expect(card).to_contain_text("1-day streak")


def as_a_young_player(visit, server, game):
    page = visit(server.url("/"))
    expect(page.locator("#progress")).to_contain_text("played")
    assert page.request.put(server.url("/api/me/band"), data={"band": "6-7"}).ok
    page.goto(server.url(f"/{game}"))
    at_turn(page, 0)
    return page


def view_on(page, server):
    round_id = page.evaluate("history.state.round")
    return page.request.get(server.url(f"/api/rounds/{round_id}")).json()


def test_g4_trimtram_shows_the_theme_and_then_the_meaning(visit, server):
    page = as_a_young_player(visit, server, "trimtram")
    clues = page.locator("#clues")
    expect(clues).to_have_text(f"Theme: {view_on(page, server)['theme_clue']}", ignore_case=True)
    for turn, word in enumerate(["xylem", "fjord"], 1):
        guess(page, word)
        at_turn(page, turn)
    expect(clues).to_contain_text(f"It means: {view_on(page, server)['meaning_clue']}")
    expect(page.locator(".key.enter")).to_be_in_viewport(ratio=0.99)
    check_page(page)


def test_g4_only_a_young_players_ladder_has_a_hint_which_stays_in_sight(visit, server):
    adult = visit(server.url("/ladder"))
    at_turn(adult, 0)
    expect(adult.get_by_role("button", name="Hint")).to_be_hidden()
    page = as_a_young_player(visit, server, "ladder")
    page.get_by_role("button", name="Hint").click()
    at_turn(page, 1)
    hint = view_on(page, server)["hint"]
    enter(page, "teapot")
    at_turn(page, 2)
    expect(page.locator("#clue")).to_contain_text(f"{hint['letter'].upper()}… {hint['meaning']}")
    check_page(page)


def test_trimtrams_review_says_where_a_draw_would_have_paid(visit, server):
    page = visit(server.url(FLOAT))
    at_turn(page, 0)
    for turn, word in enumerate(["crane", "moist", "float"], 1):
        guess(page, word)
        at_turn(page, turn)
    expect(page.locator(".steps li").last).to_contain_text("Drawing first was worth about")
    expect(page.locator(".steps li").first).not_to_contain_text("Drawing first")
