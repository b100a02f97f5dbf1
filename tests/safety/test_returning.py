"""When the laptop's address changes, and sign-in cards."""

import pytest

from wordgames.web.host import returning
from wordgames.web.serving import reach

OLD, NEW = "192.168.1.5", "192.168.7.9"


@pytest.fixture
def addresses(monkeypatch):
    """The laptop's addresses, which a test can change."""
    now = [OLD]
    for module in (reach, returning):
        monkeypatch.setattr(module, "lan_addresses", lambda: now)
    return now


def join(room, group, address, name, status=200, **more):
    """A device that calls the server by this address. The test client opens no socket."""
    client, body = room.device().client, {"code": group["code"], "name": name, **more}
    answer = client.post(f"http://{address}:8000/api/join", json=body)
    assert answer.status_code == status, answer.text
    return client


def test_the_host_is_told_and_brings_the_class_back_in_one_press(room, host, addresses):
    oak = room.group(names=["Ann", "Bob", "Cy", "Di"])
    join(room, oak, OLD, "Ann"), join(room, oak, OLD, "Bob", pin="1234"), join(room, oak, OLD, "Cy")
    join(room, oak, "games.local", "Di")
    host.patch(oak["path"], joining=False)
    assert host.get(f"{oak['path']}/address")["moved"] is None
    addresses[:] = [NEW]
    join(room, oak, NEW, "Ann", 403)
    cy = room.device()
    cy.post("/join/ask", code=oak["code"], name="Cy")
    assert host.get(f"{oak['path']}/address")["moved"] == {"was": OLD, "now": NEW, "players": 3}
    assert host.post(f"{oak['path']}/bring-back")["moved"] is None
    join(room, oak, NEW, "Ann")
    for name in ("Ann", "Bob", "Cy", "Di"):
        join(room, oak, NEW, name, 403)
    join(room, oak, NEW, "Bob", pin="1234")
    assert cy.post("/join/answer")["status"] == "joined"


@pytest.mark.parametrize("now", [[], [NEW, OLD]])
def test_no_network_or_a_second_one_is_no_change(room, host, oak, addresses, now):
    join(room, oak, OLD, "Ann")
    join(room, oak, "10.9.9.9", "Bob")  # a router's, which forwards to this computer
    addresses[:] = now
    assert host.get(f"{oak['path']}/address")["moved"] is None


def test_a_device_that_joined_before_addresses_were_kept_is_noticed_too(room, host, oak, addresses):
    addresses.clear()
    ann = join(room, oak, OLD, "Ann")
    addresses[:] = [OLD]
    ann.get(f"http://{OLD}:8000/api/me")
    addresses[:] = [NEW]
    assert host.get(f"{oak['path']}/address")["moved"]["players"] == 1


def test_each_card_signs_in_its_player_and_printing_again_spoils_none(room, host, oak):
    room.pupil(oak, "Ann", pin="1234")
    cards = host.get(f"{oak['path']}/cards")["cards"]
    assert host.get(f"{oak['path']}/cards")["cards"] == cards
    assert [card["name"] for card in cards] == ["Ann", "Bob", "Cy"]
    for card in cards:
        device = room.device()
        device.post("/join/key", key=card["url"].partition("#key=")[2])
        assert device.name == card["name"]
