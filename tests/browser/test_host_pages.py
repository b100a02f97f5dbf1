"""The host's pages that a first lesson doesn't pass through."""

import io
import re
import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import (
    PASSWORD,
    dialog,
    downloaded,
    follow,
    host_of,
    manage,
    new_host,
    play,
    press,
    refusal,
)
from tests.browser.support import PHONE, check_page
from tests.browser.trimtram import give_up


@pytest.fixture
def host(visit, start_server):
    options = {"dark": True, "expected": ("400", "401", "403")}
    page, _ = host_of(visit, start_server(), "Oak", ["Ada", "Ben"], PHONE, **options)
    return page


def test_only_the_private_link_sets_the_password_and_a_lapsed_sign_in_loses_no_work(
    visit, start_server
):
    server = start_server()
    stranger = visit(server.url("/host"), expected=("403",))
    expect(stranger.get_by_role("heading", name="no host yet")).to_be_visible()
    expect(stranger.locator("main input")).to_have_count(0)

    host = new_host(visit, server, expected=("401",))
    stranger.reload()
    stranger.get_by_label("Password").fill("a wrong guess")
    press(stranger, "Sign in")
    expect(refusal(stranger)).to_be_visible()
    check_page(stranger)

    follow(host, "Word lists")
    host.get_by_label("Name of the list").fill("Week 1")
    host.get_by_role("textbox", name="Words").fill("ocean")
    host.context.clear_cookies()
    press(host, "Save and preview")
    dialog(host).get_by_label("Password").fill(PASSWORD)
    press(host, "Sign in")
    expect(host.locator("#preview strong")).to_have_text(["ocean"])

    follow(host, "Server")
    assert zipfile.ZipFile(io.BytesIO(downloaded(host, "Download a backup"))).namelist()
    check_page(host)
    press(host, "Sign out as host")
    follow(host, "Host")
    expect(host.get_by_role("heading", name="Host’s sign-in")).to_be_visible()


@pytest.mark.long
def test_a_list_becomes_a_lesson_that_is_printed_and_started(host):
    follow(host, "Word lists")
    host.get_by_label("Name of the list").fill("Week 3")
    host.get_by_role("textbox", name="Words").fill("ocean\ngloomy\nR2D2")
    press(host, "Save and preview")
    expect(host.locator("#preview li").first).to_contain_text("TrimTram: Suits")
    expect(host.locator("#preview li").last).to_contain_text("TrimTram: No.")
    expect(host.locator(".totals dl > div").first).to_have_text("Suit TrimTram1")
    expect(host.locator("#view .notice")).to_contain_text("Line 3")
    check_page(host)

    follow(host, "Make a lesson of it")
    press(host, "Add the puzzle")
    expect(host.locator("#puzzles > li")).to_contain_text(["ocean"])
    host.get_by_role("combobox", name="Game").select_option("ladder")
    host.get_by_role("combobox", name="Words", exact=True).select_option("own")
    host.get_by_label("Seed word").fill("zzzzq")
    press(host, "Add the puzzle")
    expect(refusal(host)).to_be_visible()
    host.get_by_label("Seed word").fill("happy")
    host.get_by_label("Blitz").check()
    press(host, "Add the puzzle")
    press(host, "Move up puzzle 2")
    expect(host.locator("#puzzles > li")).to_contain_text([re.compile("90 s.*Par.*happy"), "ocean"])
    check_page(host)
    press(host, "Save the lesson")

    follow(host, "Print Week 3")
    expect(host.locator("#key")).to_contain_text("ocean")
    expect(host.locator(".sheet:not(#key)", has_text="ocean")).to_have_count(0)
    check_page(host)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", host.pdf(format=paper))) == 3

    follow(host, "Lessons")
    press(host, "Start Week 3")
    press(dialog(host), "Start")
    expect(host.locator(".bars strong")).to_contain_text(["1. Synonym Ladder", "2. TrimTram"])
    check_page(host)

    follow(host, "Group")
    follow(host, "Groups")
    follow(host, "Quick start")
    host.get_by_role("combobox", name="Group").select_option(label="Oak")
    host.get_by_role("textbox", name="Names").fill("Cleo")
    press(host, "Start the lesson")
    press(host, "End it and start")
    expect(host.locator(".bars li")).to_have_count(3)
    expect(host.locator(".seat bdi")).to_have_text(["Ada", "Ben", "Cleo"])


def check_that_previews_follow_house_rules(host, blocked):
    follow(host, "Word lists")
    host.get_by_label("Name of the list").fill("Week 1")
    host.get_by_role("textbox", name="Words").fill(blocked)
    press(host, "Save and preview")
    expect(host.locator("#preview li")).to_contain_text("TrimTram: No.")
    host.get_by_label("House rules of").select_option(label="No group")
    expect(host.locator("#preview li")).to_contain_text("TrimTram: Suits")
    follow(host, "Make a lesson of it")
    expect(host.get_by_role("heading", name="New lesson")).to_be_visible()
    host.get_by_label("House rules of").select_option(label="Oak")
    press(host, "Add the puzzle")
    expect(refusal(host)).to_be_visible()


@pytest.mark.long
def test_the_roster_settings_and_pins_are_kept(host):
    follow(host, "Players")
    host.get_by_role("textbox", name="Names").fill("ada\nCleo")
    press(host, "Add")
    expect(host.locator(".toast")).to_have_text("Added 1 name.")
    manage(host, "Ben", "Rename").get_by_role("textbox", name="Name").fill("Benji")
    check_page(host)
    press(host, "Save the name")
    expect(host.get_by_role("button", name="Manage Benji")).to_be_focused()
    press(manage(host, "Cleo", "Remove or erase"), "Remove")
    press(host, "Erase Cleo")
    press(host, "Erase for good")
    expect(host.locator(".items strong")).to_have_text(["Ada", "Benji"])

    follow(host, "Settings")
    host.get_by_label("Allow nicknames").uncheck()
    host.get_by_label("Hard").uncheck()
    press(host, "Save")
    host.get_by_label("First day").fill("2031-04-29")
    host.get_by_label("Last day").fill("2031-05-02")
    press(host, "Add the holiday")
    expect(host.locator(".items strong")).to_have_text(re.compile("29.* to .*May"))
    host.reload()
    expect(host.get_by_label("Allow nicknames")).not_to_be_checked()
    check_page(host)

    follow(host, "Calendar")
    expect(host.locator(".tiles > li")).to_have_count(4)
    press(host, "Pin my words TrimTram")
    host.get_by_label("Answer").fill("Ocean")
    press(host, "Pin")
    expect(host.locator(".tiles > li").first).to_contain_text(re.compile("Pinned.*ocean"))
    check_page(host)

    follow(host, "House rules")
    host.get_by_label("Word", exact=True).fill("moist")
    press(host, "Make the rule")
    expect(host.locator("#rules")).to_contain_text("moist")
    rules = host.url
    check_that_previews_follow_house_rules(host, blocked="moist")
    host.goto(rules)
    press(host, "Withdraw moist")
    expect(host.locator("#rules")).to_have_text("None yet.")

    follow(host, "Groups")
    follow(host, "Open Oak")
    follow(host, "Settings")
    press(host, "Erase the group")
    host.get_by_label("Type its name").fill("Oak")
    press(host, "Erase for good")
    expect(host.get_by_role("heading", name="Quick start")).to_be_visible()


@pytest.mark.long
def test_the_next_class_gets_fresh_words_and_signed_out_devices(visit, start_server):
    server = start_server()
    host = new_host(visit, server, expected=("400",))
    host.get_by_label("Class or family name").fill("Oak")
    host.get_by_role("textbox", name="Words").fill("gloomy")
    host.get_by_text("Games and difficulty").click()
    for title in ("Polyphonia", "Practice"):
        host.get_by_role("checkbox", name=title).uncheck()
    press(host, "Start the lesson")
    expect(host.locator("#notes")).to_contain_text("TrimTram has a word of its own")
    expect(host.locator("#whose-words")).to_contain_text("On the game's own words: TrimTram")

    pupil = visit(server.url(f"/join?code={host.locator('#join-code').inner_text()}"))
    pupil.get_by_label("Nickname").fill("Comet")
    press(pupil, "Play")
    pupil.locator("#lesson").get_by_role("link", name="TrimTram").click()
    give_up(pupil)
    pupil.get_by_role("button", name="Next: puzzle 2").click()
    pupil.wait_for_url("**/ladder?round=*")
    play(pupil, "dismal")
    expect(host.locator(".seat bdi")).to_have_text(["Comet"])
    press(host, "End lesson")
    host.get_by_label("Sign out the room’s devices").check()
    press(dialog(host), "End the lesson")
    press(host, "2. Synonym Ladder")
    expect(host.locator(".seed")).to_have_text("gloomy")
    pupil.goto(server.url("/player"))
    expect(pupil.locator(".name bdi")).to_have_text(["Guest"])

    follow(host, "Results")
    expect(host.locator("#results td").last).to_contain_text("8 · unfinished")
    follow(host, "Settings")
    host.get_by_label("Hide rankings").check()
    expect(host.locator(".toast")).to_have_text("Saved.")
    follow(host, "Overview")
    projector = host.context.new_page()
    projector.goto(host.get_by_text("Show on the projector").evaluate("link => link.href"))
    expect(projector.get_by_role("heading", name="Today’s puzzles")).to_be_visible()
    press(host, "Start a saved lesson")
    host.get_by_label("Use fresh words").check()
    press(dialog(host), "Start")
    expect(projector.locator(".bars li")).to_have_count(2)
    press(projector, "End lesson")
    press(dialog(projector), "End the lesson")
    press(projector, "2. Synonym Ladder")
    expect(projector.locator(".seed")).not_to_have_text("gloomy")
    expect(projector.locator(".tabs button")).to_have_count(2)
