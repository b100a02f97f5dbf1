"""What others do never costs a member their way in, nor a class its disk."""

import shutil
from types import SimpleNamespace

import pytest

from tests.hosting.room import Device
from tests.safety.disks import files_in
from wordgames.engine.hosting.accounts.unsaved import Unsaved
from wordgames.engine.hosting.roster import pins
from wordgames.engine.hosting.roster.groups import found_group
from wordgames.engine.hosting.roster.settings import Settings
from wordgames.engine.records.disk import guest_space
from wordgames.engine.records.roster import local_player
from wordgames.web import create_app, identity
from wordgames.web.http import limits
from wordgames.web.player import joining


def guess(room, group, device=None):
    for _ in range(5):
        (device or room.device()).post("/join", 403, code=group["code"], name="Ann", pin="0000")


def test_a_classmates_wrong_pins_dont_lock_a_pupil_out_of_her_own_tablet(room, oak):
    tablet = room.pupil(oak, "Ann", pin="1234")
    ann = tablet.id
    guess(room, oak)
    tablet.post("/device/switch", player=None)
    assert tablet.post("/device/switch", player=ann, pin="1234")["player"] == ann
    tablet.post("/join", code=oak["code"], name="Ann", pin="1234")
    room.device().post("/join", 429, code=oak["code"], name="Ann", pin="1234")
    tablet.post("/device/pin", old="1234", pin="5678")


def test_wrong_pins_on_a_shared_tablet_slow_only_that_tablet(room, oak):
    own, shared = (room.pupil(oak, "Ann", pin="1234") for _ in range(2))
    ann = own.id
    guess(room, oak, shared)
    shared.post("/device/switch", 429, player=ann, pin="1234")
    own.post("/device/switch", player=ann, pin="1234")


def test_strangers_wrong_pins_outlast_a_restart(room, oak, monkeypatch):
    room.pupil(oak, "Ann", pin="1234")
    guess(room, oak)
    monkeypatch.setattr(pins, "_STRIKES", Unsaved())
    room.device().post("/join", 429, code=oak["code"], name="Ann", pin="1234")


def test_calls_with_no_cookie_dont_keep_a_class_from_joining(room, oak, monkeypatch):
    monkeypatch.setattr(identity, "NEW_PLAYERS", limits.Rate("new players", 2, 0.001))
    regular = room.device()
    view = regular.daily()
    room.device().daily()
    before = files_in(room.store.root)
    room.device().post("/rounds", 429, game="ladder")
    assert files_in(room.store.root) == before
    ann = room.device()
    for path in ("/me", "/today", "/device", f"/join?code={oak['code']}"):
        ann.get(path)
    ann.post("/join", code=oak["code"], name="Ann")
    assert ann.daily("/draw")["turn"] == regular.play(view, "/draw")["turn"] == 1


def test_guessing_codes_is_slowed_but_not_for_a_class_that_is_joining(room, oak, monkeypatch):
    monkeypatch.setattr(joining, "WRONG_CODES", limits.Rate("wrong codes", 3, 0.001))
    elm = found_group(room.store, Settings(name="Elm"), ["Di", "Ed"])
    tablet = room.pupil({"code": elm.code}, "Di")
    key = room.host.get(f"{oak['path']}/players/{room.pupil(oak, 'Bob').id}")["rejoin_url"]
    for status in (404, 404, 404, 429):
        room.device().get("/join?code=AAAAAA", status)
    before = files_in(room.store.root)
    room.device().post("/join", 429, code=elm.code, name="Ed")
    assert files_in(room.store.root) == before
    room.pupil(oak, "Ann")
    tablet.post("/join", code=elm.code, name="Ed")
    room.device().post("/join/key", key=key.partition("#key=")[2])


def test_one_classs_joining_doesnt_use_up_anothers(room, oak, monkeypatch):
    monkeypatch.setattr(joining, "JOINS", limits.Rate("tries at joining", 1, 0.001))
    room.pupil(oak, "Ann")
    room.device().post("/join", 429, code=oak["code"], name="Bob")
    room.pupil(room.group("Elm"), "Bob")


def on_disk(folder):
    return sum(
        4096 if p.is_dir() else -(-p.stat().st_size // 4096) * 4096 for p in folder.rglob("*")
    )


def test_guests_together_have_a_bound_and_the_host_can_make_room(room, host, oak, monkeypatch, cli):
    monkeypatch.setattr(guest_space, "MOST_BYTES", 100_000)
    cli("play trimtram --player Dad", "/draw")
    first = room.device()
    view = first.daily()
    answers = [
        room.device().client.post("/api/rounds", json={"game": "trimtram"}) for _ in range(30)
    ]
    assert [answer.status_code for answer in (answers[0], answers[-1])] == [200, 507]
    assert "no more room for guests" in answers[-1].json["error"]
    assert 80_000 < on_disk(room.store.root / "groups" / "home") < 130_000
    assert first.play(view, "/draw")["turn"] == 1
    Device(create_app(room.store, clock=room.clock)).post("/rounds", 507, game="trimtram")
    assert room.pupil(oak, "Ann").daily("/draw")["turn"] == 1
    assert host.get("/guests")["room"]["full"]
    assert not host.delete("/guests/rounds")["room"]["full"]
    kept = [path.name for path in (room.store.root / "groups/home/players").iterdir()]
    assert kept == [local_player(room.store, "Dad").id]
    assert first.daily()["turn"] == 0


@pytest.mark.parametrize(("free", "status"), [(99, 507), (101, 200)])
def test_guests_leave_the_last_of_the_disk_to_groups(room, oak, monkeypatch, free, status):
    usage = SimpleNamespace(total=2**40, free=free * 2**20)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    room.device().post("/rounds", status, game="trimtram")
    assert room.pupil(oak, "Ann").daily("/draw")["turn"] == 1
