"""Blocks and appeals, from the host's pages to the player's."""

from playwright.sync_api import expect

from tests.browser.hosting import follow, host_of, member, play, press, signed_in
from tests.browser.support import LAN_NAME, check_page
from wordgames.engine.play.rounds.codes import Coded, write_code

HARD = f"/c/{write_code(Coded('polyphonia', 3, ('glacier', 'sing')))}"


def ask_for(page, word):
    page.locator("#word").fill(word)
    page.keyboard.press("Enter")
    page.get_by_role("button", name="This should count").click()
    expect(page.locator("#appeal-news")).to_contain_text("Waiting for your host.")


def catch_up(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_an_appeal_counts_at_once_and_can_be_reversed_and_its_word_blocked(visit, start_server):
    server = start_server()
    host, code = host_of(visit, server, "Oak", ["Ann"])
    ann = member(visit, server, code, "Ann")
    ann.goto(server.url(HARD, LAN_NAME))
    ask_for(ann, "trombone")

    follow(host, "Appeals")
    kinds = host.get_by_label("Kind of link for")
    expect(kinds.locator("option")).to_have_count(3)
    kinds.select_option("rift")
    press(host, "Allow glacier – trombone")
    expect(host.locator("#decided")).to_contain_text("Allowed as Rift")
    catch_up(ann)
    expect(ann.locator("#appeal-news")).to_contain_text("it counts now")
    play(ann, "trombone")
    check_page(ann)

    press(host, "Decline after all glacier – trombone")
    expect(host.locator("#decided")).to_contain_text("Declined")
    press(host, "Allow after all glacier – trombone")
    expect(host.locator("#decided")).to_contain_text("Allowed as Rift")
    appeals = host.url
    follow(host, "House rules")
    press(host, "Withdraw glacier – trombone")
    expect(host.locator("#rules")).to_have_text("None yet.")
    host.get_by_label("Word", exact=True).fill("trombones")
    press(host, "Make the rule")
    expect(host.get_by_text("It is hidden at once.")).to_be_visible()
    check_page(host)
    host.goto(appeals)
    expect(host.locator("#decided")).to_contain_text("Withdrawn")
    check_page(host)

    catch_up(ann)
    expect(ann.locator("#block-note")).to_contain_text("shown as dots")
    expect(ann.locator("main")).not_to_contain_text("trombone")
    check_page(ann)


def test_a_guest_flags_a_word_and_hears_back_on_the_front_page(visit, start_server):
    server = start_server()
    host, guest = signed_in(visit, server), visit(server.url(HARD))
    ask_for(guest, "trombone")
    host.goto(server.url("/host", LAN_NAME))
    follow(host, "Guests have flagged 1 word")
    press(host, "Decline glacier – trombone")
    expect(host.locator("#decided")).to_contain_text("Declined")
    check_page(host)
    guest.goto(server.url("/"))
    expect(guest.locator("#appeal-news")).to_contain_text("doesn't count")
    check_page(guest)
