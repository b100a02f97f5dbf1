"""Sign-in cards, the news of a changed address, and guests' room."""

from playwright.sync_api import expect

from tests.browser.hosting import dialog, follow, host_of, press
from tests.browser.support import LAN_NAME, PHONE, Stranger, check_page
from wordgames.engine.hosting.roster.returning import note_address
from wordgames.engine.records.groups import every_group
from wordgames.engine.records.roster import member_named, members_of
from wordgames.engine.records.store import Store
from wordgames.web.serving.addresses import lan_addresses


def test_the_host_prints_cards_makes_room_and_brings_a_class_back(visit, start_server):
    server = start_server()
    host, code = host_of(visit, server, "Oak", ["Ada", "Ben"], PHONE, expected=("401",))
    overview = host.url
    expect(host.locator("#moved")).to_be_hidden()
    follow(host, "Print sign-in cards")
    expect(host.locator(".sign-in-cards strong")).to_have_text(["Ada", "Ben"])
    host.wait_for_function("() => [...document.images].every((image) => image.naturalWidth)")
    check_page(host)

    Stranger(server).call("/api/rounds", {"game": "trimtram"})
    host.goto(server.url("/host/server", LAN_NAME))
    press(host, "Erase guests’ rounds")
    press(dialog(host), "Erase for good")
    expect(host.get_by_text("Guests’ rounds are erased.").first).to_be_visible()
    assert not list(server.data.glob("groups/home/players/*"))

    if not lan_addresses():
        return  # on no network there is no news, as tests/safety checks
    store = Store(server.data)
    (oak,) = every_group(store)
    Stranger(server).call("/api/join", {"code": code, "name": "Ada"})
    note_address(store, member_named(members_of(store, oak.id), "Ada"), "203.0.113.7")
    host.goto(overview)
    expect(host.locator("#moved")).to_contain_text("It was 203.0.113.7")
    check_page(host)
    with host.expect_navigation():
        press(host, "Bring the class back")
    assert Stranger(server).call("/api/join", {"code": code, "name": "Ada"})["player"]
