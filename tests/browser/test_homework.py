"""Setting homework, doing it with a puzzle set aside, and catching up."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import dialog, follow, press
from tests.browser.support import check_page
from tests.browser.test_mishaps import School
from tests.browser.trimtram import give_up

LADDERS = [{"game": "ladder", "words": [word]} for word in ("happy", "quick")]


@pytest.fixture
def school(visit, start_server):
    return School(visit, start_server())


@pytest.mark.long
def test_a_host_sets_homework_and_a_pupil_does_it(school):
    oak = school.group()
    for name in ("Week 2", "Week 3"):
        school.call("POST", "/lists", name=name, text="happy\nquick")
    run = school.start(oak, LADDERS)
    school.call("POST", f"{oak['path']}/runs/{run['id']}/end")

    host = school.open("group/homework", oak)
    host.get_by_label("List or lesson").select_option(label="Week 2")
    press(host, "Add another week")
    host.get_by_role("group", name="Later weeks").get_by_role("combobox").select_option(
        label="Week 3"
    )
    host.get_by_role("combobox", name="For").select_option(label="Chosen players")
    host.get_by_label("Ann").check()
    check_page(host)
    press(host, "Set homework")
    expect(host.locator(".items").last).to_contain_text("Week 3Opens")

    ann = school.pupil(oak, "Ann")
    work = ann.locator("#homework a")
    expect(work).to_contain_text(["Week 2Due", "Week 1Missed on"])
    check_page(ann)
    work.last.click()
    expect(ann.locator("#edition")).to_contain_text("Homework")
    press(ann, "Menu")
    first = ann.url
    press(ann, "Set aside for later")
    expect(ann).not_to_have_url(first)
    give_up(ann)
    press(ann, "Back to puzzle 1 of 2")
    expect(ann).to_have_url(first)
    give_up(ann)
    follow(ann, "Back to your homework")
    expect(work.last).to_contain_text("LateDone")
    work.first.click()
    ann.locator("main[data-turn]").wait_for()
    ann.goto(first)
    press(ann, "Menu")
    press(ann, "Endless on a word list…")
    follow(dialog(ann), "Week 3")
    expect(ann.locator("#edition")).to_contain_text("Endless")
    expect(ann.locator("#board")).to_contain_text(re.compile("happy|quick"))

    host.reload()
    host.set_viewport_size({"width": 360, "height": 700})
    check_page(host)
    press(host, "Who has done it Week 2")
    expect(dialog(host).get_by_role("row").last).to_contain_text("AnnStarted")
    check_page(host)
