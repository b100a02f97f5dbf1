"""The pages around the games, and the site as it is really hosted."""

import re
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.support import DESKTOP, LAN_NAME, ZONE, check_page
from tests.browser.trimtram import FLOAT, at_turn, draw, give_up, guess
from wordgames.engine.games import REGISTRY

# Each page, and something that is there only once its script has filled it.
PAGES = {
    "/": "#ladder-puzzles a",
    "/archive": "#puzzles a",
    "/grimoire": ".badge",
    "/boards": "#boards .card",
    "/trimtram/bank": "#themes li",
}
HEAVIEST_PAGE = 100_000


def test_every_page_is_accessible_and_fits_the_screen(visit, server, size):
    page = visit(server.url("/healthz"), size, dark=size == DESKTOP)
    for path, filled in PAGES.items():
        page.goto(server.url(path))
        page.locator(filled).first.wait_for()
        if path.endswith("bank"):
            page.get_by_label("Find a word or theme").fill("ar")  # or axe reads a thousand words
        check_page(page)


def test_the_archive_plays_a_past_day_and_publishes_its_solution(visit, server):
    day = (datetime.now(ZoneInfo(ZONE)) - timedelta(days=3)).date().isoformat()
    page = visit(server.url(f"/archive?date={day}"))
    expect(page.locator(".solution")).to_have_count(5)
    page.get_by_text("Solution", exact=True).first.click()
    answer = page.locator(".solution .letters .sr-only").text_content()
    page.get_by_role("link", name="TrimTram").click()
    expect(page.locator("#edition")).to_contain_text(day[:4])
    guess(page, answer)
    expect(page.locator("#headline")).to_contain_text("Solved")
    page.go_back()
    expect(page.locator(f"[data-date='{day}']")).to_have_accessible_name(re.compile("1 solved"))
    month = page.locator("#month").inner_text()
    page.get_by_role("button", name="Earlier month").click()
    expect(page.locator("#month")).not_to_have_text(month)


def test_the_archive_keeps_back_todays_solutions(visit, server):
    page = visit(server.url("/archive"))
    page.locator("[aria-current=date]").click()
    expect(page.locator("#day")).to_be_focused()
    expect(page.locator("#publication")).to_contain_text("Solutions appear once")
    expect(page.locator(".solution")).to_have_count(0)


def test_the_theme_follows_the_system_until_it_is_chosen(visit, server):
    page = visit(server.url("/"), dark=True)
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    page.get_by_role("button", name="Dark theme").click()
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "light")


@pytest.mark.parametrize(
    "path", ["/nowhere", "/c/<b>nonsense", "/trimtram?date=2150-01-01", "/trimtram?round=none"]
)
def test_a_bad_address_says_so_and_leads_home(visit, server, path):
    page = visit(server.url(path), expected=("status of 4",))
    page.locator("main").get_by_role("link", name="Today’s puzzles").click()
    expect(page.locator("#ladder-puzzles a")).to_be_visible()


def test_case_share_and_challenge_work_on_plain_http_at_a_lan_name(visit, server):
    page = visit(server.url(FLOAT, LAN_NAME))
    guess(page, "float")
    page.get_by_role("button", name="Share").click()
    assert page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    text = page.get_by_role("textbox", name="Your result").input_value()
    assert "45/45" in text
    assert "float" not in text.lower()
    expect(page.get_by_role("dialog")).to_contain_text("Copied")
    page.keyboard.press("Escape")

    page.get_by_role("button", name="Challenge a friend").click()
    link = page.get_by_role("textbox", name="Challenge link").input_value().split()[-1]
    assert link.startswith(server.url("/c/", LAN_NAME))
    friend = visit(link)
    give_up(friend)
    expect(friend.locator(".answer")).to_have_text("FLOAT")


@pytest.mark.long
def test_case_every_link_script_and_call_keeps_a_sub_path(visit, start_server):
    server = start_server("/games")
    page = visit("about:blank")
    addresses = []
    page.on("request", lambda request: addresses.append(request.url))

    def collect_links():
        addresses.extend(page.locator("a[href]").evaluate_all("links => links.map(a => a.href)"))

    for path, filled in (PAGES | {f"/{name}": "main[data-turn]" for name in REGISTRY}).items():
        page.goto(server.url(path))
        page.locator(filled).first.wait_for()
        collect_links()
    page.goto(server.url(FLOAT))
    draw(page)
    give_up(page)
    page.get_by_role("button", name="Challenge a friend").click()
    addresses.append(page.get_by_role("textbox", name="Challenge link").input_value().split()[-1])
    page.locator("#review .card").first.wait_for()
    collect_links()
    assert [address for address in addresses if not address.startswith(server.url("/"))] == []


@pytest.mark.parametrize("game", REGISTRY)
def test_a_game_page_is_under_100_kb_on_first_load_headers_and_all(visit, server, game):
    page = visit("about:blank", first_time=True)
    requests = []
    page.on("requestfinished", lambda request: requests.append(request))
    page.goto(server.url(f"/{game}"))
    at_turn(page, 0)
    page.wait_for_load_state("networkidle")
    assert any(request.url.endswith(".woff2") for request in requests)
    sizes = [request.sizes() for request in requests]
    assert all(size["responseHeadersSize"] > 0 for size in sizes)
    weight = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
    assert weight < HEAVIEST_PAGE


def test_the_check_of_a_page_finds_what_is_wrong_with_it(visit, server):
    page = visit(server.url("/polyphonia/links"))
    page.locator("h1").evaluate("heading => { heading.style.color = 'wheat' }")
    page.locator("#theme").evaluate("button => button.removeAttribute('aria-label')")
    with pytest.raises(AssertionError, match=r"(?s)button-name.*color-contrast"):
        check_page(page)


def test_a_second_visit_fetches_no_script_style_or_font_again(visit, server):
    page = visit(server.url("/trimtram"))
    page.wait_for_load_state("networkidle")
    page.goto(server.url("/trimtram?endless=1"))
    at_turn(page, 0)
    entries = page.evaluate("performance.getEntriesByType('resource').map(e => e.toJSON())")
    sent = [entry["transferSize"] for entry in entries if "/static/" in entry["name"]]
    assert set(sent) == {0}


def test_joined_styles_hold_only_the_sites_own_sheets(visit, server):
    page = visit(server.url("/"))
    address = page.locator("link[rel=stylesheet]").first.evaluate("link => link.href")
    assert page.request.get(address).status == 200
    assert page.request.get(f"{address},../css/base").status == 404
