from playwright.sync_api import expect

from tests.browser.entry import enter, raise_keyboard
from tests.browser.support import DESKTOP, check_page, solution
from tests.browser.trimtram import at_turn
from wordgames.engine.core.judge import Kind
from wordgames.engine.games.ladder.board import links_to
from wordgames.engine.lexicon import open_lexicon
from wordgames.engine.play.rounds.codes import Coded, write_code

GLAD = "/c/" + write_code(Coded("ladder", 1, ("glad",)))


def order(page, number):
    return page.locator(f"#ladder [data-order='{number}']")


def shortcut():
    """A third-order word under glad, cheerful and lively, and a first-order word that lifts it."""
    judge, board = open_lexicon(), ["glad", "cheerful", "lively"]
    return next(
        (low, lifter)
        for low in judge.links("lively", Kind.THREAD)
        if list(links_to(low, board, judge)) == ["lively"]
        for lifter in judge.links("glad", Kind.THREAD)
        if lifter not in board and links_to(lifter, [low], judge)
        if not any(judge.same_root(new, old) for new in (low, lifter) for old in board)
    )


def test_l15_twenty_words_typed_at_speed_all_land_and_end_the_daily(visit, server, size):
    best = solution(server, "ladder")
    words = [rung["word"] for rung in best["best"]]
    page = visit(server.url("/ladder"), size, dark=size == DESKTOP)
    enter(page, *words[:-1])
    at_turn(page, 19)
    expect(page.locator("#word")).to_be_focused()
    check_page(page)
    enter(page, words[-1])

    expect(page.locator("#headline")).to_have_text(f"{best['par']} points")
    expect(page.locator("#pips")).to_have_accessible_name(
        "Entries: 20 landed, 0 missed, 0 retry, 0 left"
    )
    expect(page.locator("#review tr[aria-current]").first).to_contain_text("(you)")
    expect(page.locator("#review")).to_contain_text("Mean length")
    check_page(page)


def test_l11_the_round_in_the_help_plays_as_the_help_says(visit, server):
    page = visit(server.url(GLAD), first_time=True)
    help_ = page.get_by_role("dialog", name="How to play")
    expect(help_).to_contain_text("A tier grades the word, not the player")
    expect(help_).to_be_visible()
    check_page(page)
    words = help_.locator(".word strong").all_inner_texts()
    help_.get_by_role("button", name="Play").click()
    enter(page, *words)
    expect(page.locator("#score")).to_have_text("15")
    expect(order(page, 4)).to_contain_text(" › ".join(words[:3]))


def test_l14_promotions_tries_and_same_root_show_above_a_keyboard(visit, server):
    low, lifter = shortcut()
    page = visit(server.url(GLAD), reduced_motion="no-preference")
    enter(page, "cheerful", "lively", low, "teapot", "teapot", "gladly")
    expect(order(page, 3)).to_contain_text(low)
    expect(page.locator("#same-root li")).to_have_text(["gladly"])
    expect(page.locator("#tries li")).to_have_text(["teapot"])
    expect(page.locator("#pips")).to_have_accessible_name(
        "Entries: 3 landed, 1 missed, 1 retry, 15 left"
    )
    raise_keyboard(page)
    enter(page, lifter)
    expect(order(page, 2).locator("[data-promoted]")).to_contain_text(
        f"{low} moved up, via {lifter}"
    )
    for part in ("#word", "#seed", "#clock", ".word.landed"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)

    page.get_by_role("button", name="Finish now").click()
    page.get_by_role("dialog").get_by_role("button", name="Finish").click()
    expect(page.locator("#headline")).to_have_text("23 points")


def test_l10_a_blitz_ends_by_itself_when_the_server_says_so(visit, server):
    page = visit(server.url("/ladder?endless=1&level=erudite"))
    page.get_by_role("switch", name="Blitz").check()
    expect(page.locator("#clock")).to_have_text("1:30")

    wanted = {"code": GLAD.removeprefix("/c/"), "seconds": 2}
    short = page.request.post(server.url("/api/rounds"), data=wanted).json()
    page.goto(server.url(f"/ladder?round={short['id']}"))
    enter(page, "happy")
    expect(page.get_by_role("switch", name="Blitz")).to_be_hidden()
    expect(page.locator("#headline")).to_have_text("Time’s up: 8 points")
