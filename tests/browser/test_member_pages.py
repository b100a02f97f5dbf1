"""What a member of a group sees that a guest doesn't."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import hurry
from tests.browser.forking import ForkedServer
from tests.browser.hosting import manage, press
from tests.browser.support import Stranger, check_page
from tests.browser.trimtram import at_turn, give_up, guess
from wordgames.engine.hosting.accounts.account import set_password
from wordgames.engine.play.rounds.codes import Coded, write_code
from wordgames.engine.records.store import Store

PASSWORD = "correct horse battery"


@pytest.fixture(scope="module")
def host(browser, tmp_path_factory):
    server = ForkedServer(tmp_path_factory.mktemp("school")).start()
    set_password(Store(server.data), PASSWORD)
    teacher = Stranger(server)
    teacher.call("/api/session", {"password": PASSWORD})
    yield teacher
    server.kill()


def member_of(visit, host, **settings):
    """A new group, and the front page of its one pupil."""
    group = host.call("/api/host/groups", {"names": ["Ada"], **settings})
    page = visit(host.server.url("/healthz"))
    page.request.post(host.server.url("/api/join"), data={"code": group["code"], "name": "Ada"})
    page.goto(host.server.url("/"))
    expect(page.locator("#player-name")).to_have_text("Ada")
    return group, page


def test_a_lesson_leads_from_the_front_page_through_its_puzzles_and_back(visit, host):
    group, page = member_of(visit, host, name="Owls")
    puzzles = [{"game": "trimtram", "words": [word]} for word in ("float", "crane")]
    lesson = host.call("/api/host/lessons", {"title": "<b>Week 1</b>", "puzzles": puzzles})
    host.call(f"/api/host/groups/{group['id']}/runs", {"lesson": lesson["id"]})
    hurry(page)
    expect(page.locator("#lesson h2")).to_have_text("<b>Week 1</b>")
    expect(page.locator("main").get_by_role("link")).to_have_count(1)
    press(page, "Show the daily puzzles too")
    expect(page.locator("#trimtram-puzzles a")).to_be_focused()

    page.locator("#lesson a").click()
    guess(page, "float")
    expect(page.locator("#held")).to_be_visible()
    expect(page.locator("#challenge")).to_be_hidden()
    page.get_by_role("button", name="Next: puzzle 2 of 2").click()
    at_turn(page, 0)
    guess(page, "crane")
    expect(page.get_by_role("link", name="Play Endless")).to_be_visible()
    page.get_by_role("link", name="Back to the lesson").click()
    expect(page.get_by_role("group", name="The lesson’s board")).to_contain_text("Ada (you)4545")
    expect(page.locator("#trimtram-puzzles a")).to_be_visible()
    check_page(page)


def test_a_host_lets_a_pupil_replay_a_lessons_puzzle(visit, host):
    group, page = member_of(visit, host, name="Swifts")
    puzzles = [{"game": "trimtram", "words": ["float"]}]
    lesson = host.call("/api/host/lessons", {"title": "Week 2", "puzzles": puzzles})
    host.call(f"/api/host/groups/{group['id']}/runs", {"lesson": lesson["id"]})
    page.reload()
    page.locator("#lesson a").click()
    give_up(page)

    page.request.post(host.server.url("/api/session"), data={"password": PASSWORD})
    page.goto(host.server.url(f"/host/group/players?group={group['id']}"))
    press(manage(page, "Ada", "Replay a lesson’s puzzle"), "Let them replay")
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.goto(host.server.url("/"))
    page.locator("#lesson").get_by_role("link", name="Resume").click()
    guess(page, "float")
    expect(page.locator("#headline")).to_have_text("Solved first time!")


def test_a_refused_link_and_a_missed_word_can_be_appealed(visit, host):
    group, page = member_of(visit, host, name="Wrens")
    for coded in Coded("polyphonia", 1, ("glacier", "sing")), Coded("ladder", 1, ("happy",)):
        page.goto(host.server.url(f"/c/{write_code(coded)}"))
        page.locator("#word").fill("trombone")
        page.keyboard.press("Enter")
        if coded.game == "ladder":
            give_up(page)
        page.get_by_role("button", name="trombone").click()
        expect(page.get_by_role("button", name="Sent: trombone")).to_be_visible()
    appeals = host.call(f"/api/host/groups/{group['id']}/appeals")["appeals"]
    pairs = {(appeal["a"], appeal["b"]) for appeal in appeals}
    assert pairs == {("glacier", "trombone"), ("happy", "trombone")}


def test_hidden_rankings_are_said_to_be_hidden(visit, host):
    _, page = member_of(visit, host, name="Larks", hide_rankings=True)
    page.locator("main").get_by_role("link", name="Boards").click()
    expect(page.locator("#whose")).to_have_text("Larks")
    expect(page.locator("#boards p")).to_have_text(["Your host has hidden the rankings."] * 2)
