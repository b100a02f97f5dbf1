"""A whole lesson, on plain http under a sub-path, with a host and three pupils."""

import codecs
import csv
import io
import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import hurry
from tests.browser.hosting import (
    dialog,
    downloaded,
    follow,
    new_host,
    play,
    playing_as,
    press,
    refusal,
    take_name,
    tap_name,
)
from tests.browser.support import LAN_NAME, check_page

ZOE, SAM, SUM = "Zoë Müller", "<b>Sam</b>", "=SUM(A1:A2)"
ROSTER = f"Name\r\n{ZOE}\r\n{SAM}\r\n{SUM}\r\nAbsent Al\r\n".encode("cp1252")
# Only the first has five letters, so it is TrimTram's answer.
WORDS = "1. Brave\n2) clever\n- gloomy\n\nR2D2\nforest, garden"


def start_lesson(host):
    host.get_by_label("Class or family name").fill("Class <i>5B</i>")
    file = {"name": "class.csv", "mimeType": "text/csv", "buffer": ROSTER}
    host.get_by_label("Or upload a file of names").set_input_files(file)
    host.get_by_role("textbox", name="Words").fill(WORDS)
    host.get_by_text("Games and difficulty").click()
    host.get_by_label("Practice").uncheck()  # its lesson is in test_practice.py
    check_page(host)
    press(host, "Start the lesson")
    expect(host.locator(".seat bdi")).to_have_count(4)
    expect(host.locator("#notes")).to_contain_text("“R2D2”, was left out")
    assert host.locator(".qr").evaluate("qr => qr.decode().then(() => qr.naturalWidth)") > 0
    return host.locator("#join-code").inner_text()


def solutions(host, server):
    """What the host's own pages would show of the lesson."""
    fetch = "address => fetch(address).then(answer => answer.json())"
    (lesson,) = host.evaluate(fetch, server.url("/api/host/lessons", LAN_NAME))["lessons"]
    return [puzzle["solution"] for puzzle in lesson["puzzles"]]


def seat(host, name):
    return host.locator(".seat").filter(has=host.get_by_text(name, exact=True))


def begin(pupil):
    pupil.locator("#lesson").get_by_role("link", name="TrimTram").click()


def go_on(pupil, number, game):
    pupil.get_by_role("button", name=f"Next: puzzle {number} of 3").click()
    pupil.wait_for_url(f"**/{game}?round=*")


def try_a_rude_nickname(pupil):
    press(pupil, "I’m not on the list")
    pupil.get_by_label("Nickname").fill("Shit Head")
    press(pupil, "Play")
    expect(refusal(pupil)).to_contain_text("name")
    check_page(pupil)
    press(pupil, "Back")


def play_it_all(pupil, trimtram, polyphonia, ladder):
    """Solves all three, and appeals a word that Polyphonia refuses on the way."""
    begin(pupil)
    play(pupil, "crane", trimtram["word"])
    go_on(pupil, 2, "polyphonia")
    pupil.locator("main[data-turn]").wait_for()
    pupil.locator("#word").fill("zorbly")
    pupil.keyboard.press("Enter")
    pupil.get_by_role("button", name="This should count").click()
    expect(pupil.get_by_role("button", name="Sent: zorbly")).to_be_visible()
    play(pupil, *polyphonia["route"][1:])
    go_on(pupil, 3, "ladder")
    play(pupil, ladder["best"][0]["word"])
    press(pupil, "Finish now")
    dialog(pupil).locator(".primary").click()
    expect(pupil.get_by_role("link", name="Play Endless")).to_be_visible()


def allow_the_appeal(host, start):
    follow(host, "1 appeal is waiting")
    expect(host.locator("#appeals")).to_contain_text(f"from {ZOE}")
    check_page(host)
    host.get_by_label("Kind of link for").select_option("rift")  # it counts at every level
    press(host, f"Allow {start} – zorbly")
    expect(host.locator("#decided")).to_contain_text("Allowed as Rift")
    expect(host.locator("#appeals")).to_contain_text("None.")


def end_and_debrief(host, trimtram, polyphonia):
    press(host, "End lesson")
    check_page(host)
    press(dialog(host), "End the lesson")
    expect(host.locator(".reveal")).to_contain_text(trimtram["word"])
    expect(host.locator(".reveal .figures")).to_contain_text("2 of 3")
    expect(host.locator(".counts").last.locator("li")).to_have_text(["crane 2", "moist 1"])
    check_page(host)
    press(host, "2. Polyphonia")
    expect(host.locator(".chain strong")).to_have_text(polyphonia["route"])
    press(host, "Board")
    expect(host.locator("#debrief td:nth-child(2)")).to_have_text([ZOE, SAM, SUM])


def export(host):
    follow(host, "Results")
    expect(host.locator("#results tbody tr", has_text=SUM)).to_contain_text("unfinished")
    check_page(host)
    data = downloaded(host, "Download CSV")
    assert data.startswith(codecs.BOM_UTF8)
    heads, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")))
    name, result = ([head.lower() for head in heads].index(each) for each in ("name", "result"))
    return sorted((row[name], row[result]) for row in rows)


@pytest.mark.long
def test_a_whole_lesson(visit, start_server):
    server = start_server("/games")
    host = new_host(visit, server)
    code = start_lesson(host)
    trimtram, polyphonia, ladder = solutions(host, server)
    assert trimtram["word"] == "brave"
    expect(host.locator(".address")).to_have_text(server.url("/join", LAN_NAME))
    by_qr = server.url(f"/join?code={code}", LAN_NAME)

    zoe = visit(server.url("/join", LAN_NAME), expected=("404",))
    zoe.get_by_label("Join code").fill("AAAAAA")
    press(zoe, "Next")
    expect(refusal(zoe)).to_contain_text("No group has that code")
    zoe.get_by_label("Join code").fill(code.lower())
    press(zoe, "Next")
    expect(zoe.get_by_role("heading", name="Who are you?")).to_be_focused()
    check_page(zoe)
    take_name(zoe, ZOE, pin="2468")

    sam = visit(by_qr, dark=True, expected=("400",))
    try_a_rude_nickname(sam)
    take_name(sam, SAM)
    begin(sam)
    play(sam, "crane")
    hurry(host)
    expect(seat(host, SAM)).to_contain_text("Puzzle 1 playing")

    # Sam drops off, and comes back by the code to the same round.
    device, his_round = sam.context, sam.url
    sam.close()
    sam = device.new_page()
    sam.goto(by_qr)
    tap_name(sam, SAM)
    playing_as(sam, SAM)
    begin(sam)
    expect(sam).to_have_url(his_round)
    expect(sam.locator("#made > li")).to_have_count(1)
    play(sam, "brave")
    expect(sam.locator("#held")).to_be_visible()

    play_it_all(zoe, trimtram, polyphonia, ladder)
    late = visit(by_qr)
    take_name(late, SUM)
    begin(late)
    play(late, "moist")

    hurry(host)
    expect(host.locator(".figures dd")).to_have_text(["3", "1"])
    expect(seat(host, "Absent Al")).to_contain_text("has not joined")
    expect(host.locator("main :is(b, i)")).to_have_count(0)
    secrets = {trimtram["word"], *polyphonia["route"][:1], ladder["word"]}
    assert not secrets & set(re.findall(r"\w+", host.locator("main").inner_text().lower()))
    check_page(host)

    projector = host.url
    follow(host, "Group")
    expect(host.locator("td:nth-child(2)")).to_have_text([ZOE, SAM, SUM])
    check_page(host)
    allow_the_appeal(host, polyphonia["start"])
    host.goto(projector)
    end_and_debrief(host, trimtram, polyphonia)
    hurry(late)
    expect(late.locator("#result")).to_contain_text(re.compile("brave", re.IGNORECASE))

    assert export(host) == sorted(
        [*[(ZOE, "solved")] * 3, (SAM, "solved"), (f"'{SUM}", "unfinished")]
    )
