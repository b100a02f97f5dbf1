"""The account of pasted and uploaded names and words, on the host's pages."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import hurry
from tests.browser.hosting import (
    follow,
    found_group,
    new_host,
    playing_as,
    press,
    refusal,
    take_name,
    tap_name,
)
from tests.browser.support import check_page

ROSTER = b"Name,Role,Form\nIvy,Student,4C\nMr Pike,Teacher,4C\nIvy,Student,4C\nRaj,Student,4C"


@pytest.fixture
def host(visit, start_server):
    return new_host(visit, start_server())


def paste(page, box, text):
    page.get_by_role("textbox", name=box).fill(text)


def test_quick_start_shows_what_it_read_and_two_tabs_keep_two_lists(host):
    second = host.context.new_page()
    second.goto(host.url)
    host.get_by_label("Class or family name").fill("Oak")
    file = {"name": "class.csv", "mimeType": "text/csv", "buffer": ROSTER}
    host.get_by_label("Or upload a file of names").set_input_files(file)
    paste(host, "Words", "comet\tice\norbit\tlap")
    names, words = host.locator(".account").all()
    expect(names).to_contain_text("Read 3 names. Left out 1 item and 1 column.")
    expect(names).to_contain_text("Line 3, “Mr Pike”, was left out. The role is Teacher.")
    expect(names.locator(".chip")).to_have_text(["Ivy", "Ivy 2", "Raj"])
    expect(words).to_contain_text("column 2 could be meanings, themes or more words")
    check_page(host)
    press(host, "No lesson, just the daily puzzles")
    expect(refusal(host)).to_contain_text("Choose the columns")

    words.get_by_label("Column 2").select_option("word")
    expect(words.locator(".chip")).to_have_text(["comet", "ice", "orbit", "lap"])
    names.get_by_text("Edit what was read").click()
    names.get_by_label("Name 2").fill("Ivy B")
    check_page(host)
    press(host, "No lesson, just the daily puzzles")
    expect(host.locator("#join-code")).to_be_visible()
    expect(host.get_by_text("Ivy 2")).to_have_count(0)
    follow(host, "Players")
    expect(host.locator("#roster strong")).to_have_text(["Ivy", "Ivy B", "Raj"])
    paste(host, "Names", "Raj\nUna")
    press(host, "Add")
    expect(host.locator("#added")).to_contain_text("Already there: Raj.")

    second.get_by_label("Class or family name").fill("Elm")
    paste(second, "Words", "Solar wind - a stream from the Sun")
    press(second, "No lesson, just the daily puzzles")
    expect(second.locator("#join-code")).to_be_visible()
    follow(second, "Word lists")
    expect(second.locator(".items li p")).to_have_text(["4 words", "1 word"])
    second.locator(".items a").last.click()
    expect(second.locator("#preview li")).to_contain_text("Solar winda stream from the Sun")
    expect(second.locator("#preview li")).to_contain_text("takes single words")


def test_the_host_says_which_of_two_namesakes_is_asking(host, visit):
    code = found_group(host, "Oak", ["Ivy", "Ivy"])
    expect(host.get_by_text("More than one is called Ivy, so one is Ivy 2.")).to_be_visible()
    address = f"{host.url.partition('/host')[0]}/join?code={code}"
    take_name(visit(address), "Ivy")
    second = visit(address, expected=("403",))
    tap_name(second, "Ivy")
    press(second, "Ask my host")
    hurry(host)
    expect(host.locator(".requests")).to_contain_text("Which is it?")
    check_page(host)
    press(host, "Let in as Ivy 2")
    playing_as(second, "Ivy 2")
