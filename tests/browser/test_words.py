"""Who knows what, paper, and passing things on, through the host's pages."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import call, dialog, downloaded, follow, manage, press, signed_in
from tests.browser.support import LAN_NAME, PHONE, check_page
from tests.knowledge.playing import learn
from tests.practice.lists import WEEK
from tests.support import Clock
from wordgames.engine.play.seat import Seat
from wordgames.engine.records.groups import load_group
from wordgames.engine.records.roster import roster
from wordgames.engine.records.store import Store


def printed_pages(page):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter")))


@pytest.mark.long
def test_a_teacher_sees_prints_and_passes_on_the_weeks_words(visit, start_server, tmp_path):
    server = start_server()
    host = signed_in(visit, server, PHONE)
    oak = call(host, "POST", "/host/groups", name="Oak", names=["Ann", "<b>Bob</b>"])
    call(host, "POST", "/host/groups", name="Elm", names=["Di"])
    entries = [{"word": word, "meaning": meaning or ""} for word, meaning in WEEK.items()]
    week = call(host, "POST", "/host/lists", name="Week", entries=entries)
    call(host, "POST", "/host/lessons", title="One", puzzles=[{"game": "practice", "list": "Week"}])
    store, clock = Store(server.data), Clock()
    clock.now = week["saved"] - 9 * 86400
    ann, bob = (
        Seat(store, load_group(store, oak["id"]), p, clock) for p in roster(store, oak["id"])
    )
    learn(ann, chlorophyll="clorofil")
    clock.advance(8 * 86400)
    learn(ann)
    learn(bob, chlorophyll="clorofil", oxygen="oxigen")

    def go(path):
        host.goto(server.url(f"/host/{path}", LAN_NAME))

    go(f"group/words?group={oak['id']}")
    expect(host.get_by_role("group", name="Hardest words")).to_contain_text("clorofil (2)")
    check_page(host)
    press(host, "<b>Bob</b>")
    expect(dialog(host)).to_contain_text("oxigen")
    follow(dialog(host), "Page for a parent")
    expect(host.locator(".sheet")).to_contain_text("<b>Bob</b>’s words")
    check_page(host)
    assert printed_pages(host) == 1
    longest = call(host, "GET", f"/host/groups/{oak['id']}/words/reports")
    term, meaning = (
        "carbon dioxide and other gases in an air",
        "a very long meaning " * 4 + "and so on…",
    )
    for report in longest["reports"]:
        report |= {"by_week": [*range(13)], "learnt": [term] * 7}
        report["to_go_over"] = [
            {"spelling": term, "meaning": meaning, "misspellings": [term] * 2}
        ] * 8
    host.route("**/words/reports*", lambda route: route.fulfill(json=longest))
    host.reload()
    expect(host.locator(".sheet")).to_have_count(2)
    assert printed_pages(host) == 2
    go(f"group/words?group={oak['id']}")
    press(host, "Make a list of the missed words")
    expect(host.get_by_role("heading", name="Words to go over")).to_be_visible()

    go(f"list?list={week['id']}")
    follow(host, "Print worksheets")
    expect(host.locator(".sheet")).to_have_count(4)
    check_page(host)
    assert printed_pages(host) == 4

    go("lessons")
    (tmp_path / "one.json").write_bytes(downloaded(host, "Save to a file One"))
    press(host, "Import")
    dialog(host).get_by_label("The lesson’s file").set_input_files(tmp_path / "one.json")
    press(dialog(host), "Import")
    expect(host.get_by_role("button", name="Start One")).to_have_count(2)

    go(f"group/players?group={oak['id']}")
    press(manage(host, "Ann", "Move to another group"), "Move them")
    expect(host.locator(".toast")).to_contain_text("Ann is now in Elm")
