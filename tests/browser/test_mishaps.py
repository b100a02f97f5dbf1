"""What goes wrong in a classroom or at home, and what the pages then say."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import hurry
from tests.browser.hosting import (
    call,
    dialog,
    follow,
    manage,
    member,
    play,
    playing_as,
    press,
    signed_in,
    take_name,
    tap_name,
)
from tests.browser.support import LAN_NAME, check_page
from tests.browser.trimtram import give_up

PUZZLES = [{"game": "trimtram", "words": [word]} for word in ("candy", "yacht")]
FIRST_NAMES = ("Alexandra", "Muhammad", "Oliver", "Charlotte", "Christopher", "Zoë")
SURNAMES = ("Featherstone", "Abdul-Rahman", "Smith", "Papadopoulos", "van der Merwe")


class School:
    def __init__(self, visit, server):
        self.visit, self.server = visit, server
        self.host = signed_in(visit, server)

    def call(self, method, path, **body):
        return call(self.host, method, f"/host{path}", **body)

    def group(self, name="Oak", names=("Ann", "Bob")):
        group = self.call("POST", "/groups", name=name, names=list(names))
        return group | {"path": f"/groups/{group['id']}"}

    def start(self, group, puzzles=PUZZLES):
        lesson = self.call("POST", "/lessons", title="Week 1", puzzles=puzzles)
        return self.call("POST", f"{group['path']}/runs", lesson=lesson["id"])

    def open(self, path, group=None):
        query = f"?group={group['id']}" if group else ""
        self.host.goto(self.server.url(f"/host/{path}{query}", LAN_NAME))
        return self.host

    def door(self, group):
        return self.server.url(f"/join?code={group['code']}", LAN_NAME)

    def pupil(self, group, name, **options):
        page = member(self.visit, self.server, group["code"], name, **options)
        page.goto(self.server.url("/", LAN_NAME))
        playing_as(page, name)
        return page


@pytest.fixture
def school(visit, start_server):
    return School(visit, start_server())


def begin(pupil):
    pupil.locator("#lesson").get_by_role("link", name="1. TrimTram").click()
    pupil.locator("main[data-turn]").wait_for()


@pytest.mark.long
def test_a_round_under_the_wrong_name_is_moved_and_then_replayed(school):
    oak = school.group()
    school.start(oak)
    bob = school.pupil(oak, "Ann", expected=("404",))
    begin(bob)
    give_up(bob)

    host = school.open("group/players", oak)
    form = manage(host, "Ann", "Move or discard rounds")
    form.get_by_label("Lesson, puzzle 1").check()
    form.get_by_label("What to do with them").select_option(label="Move them to Bob")
    check_page(host)
    press(form, "Take them away")
    expect(host.locator(".toast")).to_have_text("Moved 1 round to Bob.")
    press(manage(host, "Ann", "Reset PIN"), "Reset")
    expect(host.get_by_role("dialog")).to_be_hidden()

    hurry(bob)
    expect(bob.locator("#signed-out")).to_contain_text("Your host has freed the name Ann.")
    expect(bob.locator("#player-name")).to_be_empty()
    check_page(bob)
    follow(bob, "Join again")
    take_name(bob, "Bob")
    begin(bob)
    expect(bob.get_by_role("button", name="Next: puzzle 2 of 2")).to_be_visible()

    press(manage(host, "Bob", "Replay a lesson’s puzzle"), "Let them replay")
    expect(host.get_by_role("dialog")).to_be_hidden()
    hurry(bob)
    press(bob, "Next: puzzle 1 of 2, again")
    expect(bob.locator("main")).to_have_attribute("data-status", "playing")
    play(bob, "candy")
    press(bob, "Next: puzzle 2 of 2")
    expect(bob.locator("main")).to_have_attribute("data-status", "playing")
    play(bob, "yacht")
    expect(bob.get_by_role("link", name="Back to the lesson")).to_be_visible()

    call(
        host,
        "PATCH",
        f"/host{oak['path']}/players/{call(bob, 'GET', '/device')['player']}",
        removed=True,
    )
    hurry(bob)
    expect(bob.locator("#signed-out")).to_contain_text("has taken Bob out of Oak")
    tap_name(bob, "Guest")
    expect(bob.get_by_role("heading", name="Today’s puzzles")).to_be_visible()
    follow(host, "Results")
    row = host.locator("#results tbody tr", has_text="Bob (removed)")
    expect(row.locator(".chip")).to_contain_text(["gave up"])
    expect(row).to_contain_text("replay · 45")
    check_page(host)


def test_a_second_lesson_starts_empty_and_thirty_full_names_fit_the_projector(school):
    names = [f"{first} {last}" for first in FIRST_NAMES for last in SURNAMES]
    oak, elm = school.group(names=names), school.group("Elm")
    host, blitz = school.host, {"game": "ladder", "words": ["happy"], "seconds": 60}
    puzzles = [PUZZLES[0] | {"hard": True}, PUZZLES[1], blitz]
    first = school.start(oak, puzzles)
    for name in names:
        call(host, "POST", "/join", code=oak["code"], name=name)
    call(host, "POST", "/join", code=elm["code"], name="Ann")
    host.set_viewport_size({"width": 1024, "height": 768})
    school.open("projector", oak)
    expect(host.locator(".seat:not(.empty)")).to_have_count(30)
    expect(host.locator(".seat").last).to_be_in_viewport(ratio=1)
    whole = "names => names.every(name => name.scrollWidth <= name.clientWidth)"
    assert host.locator(".seat bdi").evaluate_all(whole)
    check_page(host)
    school.call("POST", f"{oak['path']}/runs/{first['id']}/end")

    school.open("lessons")
    press(host, "Start Week 1")
    expect(dialog(host).get_by_role("combobox", name="Group")).to_have_value("")
    dialog(host).get_by_role("combobox", name="Group").select_option(label="Oak")
    dialog(host).get_by_label("Use fresh words").check()
    dialog(host).get_by_label("Sign out Elm").check()
    check_page(host)
    press(dialog(host), "Start")
    expect(host.locator(".seat.empty")).to_have_count(30)
    assert school.call("GET", elm["path"])["signed_in"] == 0

    school.open("lessons")
    follow(host, "Print Week 1")
    expect(host.locator("#key")).to_contain_text("Blitz, 60 seconds")
    expect(host.locator(".sheet").first).to_contain_text("taking it back costs 1.")
    expect(host.locator(".sheet").nth(2)).to_contain_text("A miss spends one, and loses 1 point.")
    expect(host.locator("#key")).not_to_contain_text("candy", ignore_case=True)
    assert host.pdf(format="Letter").count(b"/Type /Page\n") == 4
    host.get_by_role("combobox", name="Words").select_option(label="The saved ones")
    expect(host.locator("#key")).to_contain_text("candy", ignore_case=True)


def test_closed_joining_lets_an_own_device_in_and_cancel_withdraws_a_request(school):
    oak = school.group()
    tablet = school.pupil(oak, "Ann")
    phone = school.visit(school.door(oak))
    tap_name(phone, "Ann")
    press(phone, "Ask my host")
    host = school.open("group/overview", oak)
    expect(host.locator(".requests")).to_be_visible()
    press(phone, "Cancel")
    hurry(host)
    expect(host.locator(".requests")).to_have_count(0)

    school.call("PATCH", oak["path"], joining=False)
    tablet.goto(school.door(oak))
    expect(tablet.get_by_text("Joining is closed.")).to_be_visible()
    check_page(tablet)
    tap_name(tablet, "Ann")
    playing_as(tablet, "Ann")


def test_a_switch_asks_for_a_required_pin_and_the_other_tab_follows(school):
    oak = school.group()
    tablet = school.pupil(oak, "Ann", expected=("403",))
    tablet.goto(school.door(oak))
    take_name(tablet, "Bob")
    school.call("PATCH", oak["path"], require_pins=True)
    other = tablet.context.new_page()
    other.goto(school.server.url("/player", LAN_NAME))
    tap_name(other, "Ann")
    other.get_by_label("Choose a PIN").fill("2468")
    press(dialog(other), "Play")
    playing_as(other, "Ann")
    hurry(tablet)
    playing_as(tablet, "Ann")


@pytest.mark.long
def test_a_household_pins_a_word_and_hands_the_hosts_tablet_over(school):
    host = school.host
    host.goto(school.server.url("/host", LAN_NAME))
    host.get_by_label("Class or family name").fill("The Okafors")
    host.get_by_role("combobox", name="Age").select_option("8-9")
    host.get_by_label("Everyone needs a PIN").check()
    press(host, "No lesson, just the daily puzzles")
    host.locator("#join-code").wait_for()
    (family,) = school.call("GET", "/groups")["groups"]
    assert family["band"] == "8-9"
    school.call("POST", f"/groups/{family['id']}/players", names=["Ada"])

    words = school.call("POST", "/lists", name="Ours", text="zebra")
    school.open(f"list?list={words['id']}")
    expect(host.locator("#preview li")).to_have_count(1)
    check_page(host)
    press(host, "Pin zebra in TrimTram")
    dialog(host).get_by_label("Date").fill(family["today"])
    check_page(host)
    press(dialog(host), "Pin")
    expect(host.locator(".toast")).to_contain_text("Pinned for The Okafors")
    school.open("group/calendar", family)
    press(host, "Remove the pin TrimTram")
    expect(host.locator(".chip", has_text="Pinned")).to_have_count(0)

    follow(host, "Settings")
    host.get_by_label("Hold daily solutions").check()
    host.get_by_role("combobox", name="Calendar").select_option("public")
    press(host, "Save")
    expect(host.locator("#cautions")).to_contain_text("switches to the guest")
    check_page(host)

    host.goto(school.door(family))
    expect(host.locator("#host-warning")).to_be_visible()
    press(school.open("group/overview", family), "Play on this device")
    tap_name(host, "Ada")
    expect(host.get_by_label("Choose a PIN")).to_have_attribute("required", "")
    host.get_by_label("Choose a PIN").fill("1357")
    press(host, "That’s me")
    playing_as(host, "Ada")
    assert not call(host, "GET", "/session")["host"]
