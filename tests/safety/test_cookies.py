"""A browser stays who it is, whatever the clock does."""

import time

import pytest

from tests.hosting.room import Device
from tests.support import DAY
from wordgames.engine.records.roster import roster_path
from wordgames.web import create_app


@pytest.fixture
def name(room):
    return room.app.config["SESSION_COOKIE_NAME"]


@pytest.mark.parametrize("shift", [-30, -3650 * DAY, 3650 * DAY])
def test_a_changed_clock_signs_nobody_out(room, oak, name, monkeypatch, shift):
    ann, guest = room.pupil(oak, "Ann"), room.device()
    rounds = [(device, device.daily("/draw")) for device in (ann, guest)]
    then = time.time() + shift
    monkeypatch.setattr(time, "time", lambda: then)
    restarted = create_app(room.store, clock=room.clock)
    for device, view in rounds:
        again = Device(restarted)
        again.client.set_cookie(name, device.client.get_cookie(name).value)
        assert again.play(view, "/draw")["turn"] == 2
        assert f"Max-Age={400 * DAY}" in again.client.get("/api/me").headers["Set-Cookie"]


def test_a_cookie_that_cant_be_read_gives_way_only_when_something_is_played(room, name):
    device = room.device()
    device.client.set_cookie(name, "cut.short")
    for path in ("/me", "/today", "/device", "/stats?tz=Europe/Paris"):
        device.get(path)
    device.post("/rounds", 400, game="chess")
    assert device.client.get_cookie(name).value == "cut.short"
    assert device.daily("/draw")["turn"] == 1


def test_a_bad_cookie_of_the_same_name_does_not_hide_a_good_one(room, oak, name):
    good = room.pupil(oak, "Ann").client.get_cookie(name).value
    client = room.app.test_client(use_cookies=False)
    answer = client.get("/api/me", headers={"Cookie": f"{name}=bad; {name}={good}"})
    assert answer.json["name"] == "Ann"


def test_a_shared_tablet_keeps_a_member_whose_roster_was_unreadable_for_a_while(room, oak):
    tablet, elm = room.pupil(oak, "Ann"), room.group("Elm")
    ann, path = tablet.id, roster_path(room.store, oak["id"])
    tablet.post("/device/switch", player=None)
    whole = path.read_bytes()
    path.write_text("{")
    tablet.post("/join", code=elm["code"], name="Bob")
    path.write_bytes(whole)
    assert tablet.post("/device/switch", player=ann)["player"] == ann
