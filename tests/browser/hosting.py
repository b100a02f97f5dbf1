"""Hosting and joining through the pages."""

import re

from playwright.sync_api import expect

from tests.browser.support import DESKTOP, LAN_NAME

PASSWORD = "correct horse"


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def follow(within, name):
    within.get_by_role("link", name=name, exact=True).click()


def dialog(page):
    return page.get_by_role("dialog").last


def refusal(page):
    return page.locator("[role=alert]:not(:empty, [hidden])")


def _setup_token(server):
    return re.search(r"/host#setup=(\S+)", server.log.read_text())[1]


def device(visit, server, *size, **options):
    """A browser that is at the server, and so can `call` it, but has loaded none of its pages."""
    return visit(server.url("/healthz", LAN_NAME), *size, **options)


def signed_in(visit, server, size=DESKTOP, **options):
    """The host's device, for a test that is about what comes after signing in."""
    page = device(visit, server, size, **options)
    call(page, "POST", "/session/setup", token=_setup_token(server), password=PASSWORD)
    return page


def host_of(visit, server, name, names, size=DESKTOP, **options):
    """The host's page, at the overview of a new group, and that group's join code."""
    page = signed_in(visit, server, size, **options)
    group = call(page, "POST", "/host/groups", name=name, names=names)
    page.goto(server.url(f"/host/group/overview?group={group['id']}", LAN_NAME))
    expect(page.locator("#join-code")).to_be_visible()
    return page, group["code"]


def member(visit, server, code, name, **options):
    """The device of a pupil who has joined."""
    page = device(visit, server, **options)
    call(page, "POST", "/join", code=code, name=name)
    return page


def new_host(visit, server, size=DESKTOP, **options):
    """The host's page, after choosing a password at the link that `serve` printed."""
    page = visit(server.url(f"/host#setup={_setup_token(server)}", LAN_NAME), size, **options)
    page.get_by_label("Choose a password").fill(PASSWORD)
    press(page, "Continue")
    expect(page.get_by_role("heading", name="Quick start")).to_be_visible()
    return page


def found_group(host, name, names):
    """From the quick start to the group's overview. Gives its join code."""
    host.get_by_label("Class or family name").fill(name)
    host.get_by_role("textbox", name="Names").fill("\n".join(names))
    press(host, "No lesson, just the daily puzzles")
    return host.locator("#join-code").inner_text()


def call(page, method, path, **body):
    """Calls the API as the page's browser, to set a scene quickly."""
    send = """async ([method, path, body]) => {
      const json = { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
      const answer = await fetch(`/api${path}`, { method, ...(method === "GET" ? {} : json) });
      return [answer.status, await answer.json()];
    }"""
    status, answer = page.evaluate(send, [method, path, body])
    assert status == 200, answer
    return answer


def tap_name(page, name):
    page.locator("button.name").filter(has=page.get_by_text(name, exact=True)).click()


def take_name(page, name, pin=""):
    tap_name(page, name)
    page.get_by_label("PIN, if you like").fill(pin)
    press(page, "That’s me")
    playing_as(page, name)


def playing_as(page, name):
    expect(page.get_by_role("heading", name="Today’s puzzles")).to_be_visible()
    expect(page.locator("#player-name")).to_have_text(name)


def manage(host, name, task):
    """Opens one part of a player's dialog, from the Players tab."""
    press(host, f"Manage {name}")
    dialog(host).locator("summary", has_text=task).click()
    return dialog(host)


def play(page, *words):
    """Types each word into whichever game the page shows."""
    for word in words:
        turn = int(page.locator("main[data-turn]").get_attribute("data-turn"))
        page.locator("#guess, #word").fill(word)
        page.keyboard.press("Enter")
        expect(page.locator("main")).to_have_attribute("data-turn", str(turn + 1))


def downloaded(page, name):
    with page.expect_download() as download:
        follow(page, name)
    return download.value.path().read_bytes()
