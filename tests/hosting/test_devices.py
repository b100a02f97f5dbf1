"""What a device is told as the host closes joining, signs it out, or requires PINs."""

import pytest


def test_with_joining_closed_a_pupils_own_device_gets_in(room, host, oak):
    tablet = room.pupil(oak, "Ann")
    tablet.post("/join", code=oak["code"], name="Bob", pin="1234")
    host.patch(oak["path"], joining=False)
    tablet.post("/join", code=oak["code"], name="ann")
    assert tablet.name == "Ann"
    assert tablet.post("/join", 403, code=oak["code"], name="Bob")["needs"] == "pin"
    assert room.device().post("/join", 403, code=oak["code"], name="Ann")["needs"] == "approval"


@pytest.mark.parametrize("how", ["cancelling", "joining", "asking elsewhere"])
def test_a_request_that_is_given_up_leaves_the_hosts_screen(room, host, oak, how):
    room.pupil(oak, "Ann")
    phone = room.device()
    phone.post("/join/ask", code=oak["code"], name="Ann")
    if how == "cancelling":
        phone.delete("/join/ask")
    elif how == "joining":
        phone.post("/join", code=oak["code"], name="Bob")
    else:
        elm = room.group("Elm")
        room.pupil(elm, "Cy")
        phone.post("/join/ask", code=elm["code"], name="Cy")
    assert host.get(f"{oak['path']}/players")["requests"] == []


@pytest.mark.parametrize(
    ("method", "path", "body", "told"),
    [
        ("POST", "/sign-out", {}, "has signed Ann out. The records are kept. Join again, and ask"),
        ("POST", "/sign-out", {"free_names": True}, "Join again, and tap your name"),
        ("POST", "/players/{}/reset", {"pin": "1234"}, "has given Ann a new PIN"),
        ("PATCH", "/players/{}", {"removed": True}, "has taken Ann out of Oak"),
        ("DELETE", "/players/{}", {}, "has erased your name and records from Oak"),
        ("DELETE", "", {"name": "Oak"}, "has erased your group"),
    ],
)
def test_a_signed_out_device_is_told_why_and_plays_as_nobody(
    room, host, oak, method, path, body, told
):
    ann = room.pupil(oak, "Ann")
    view = ann.daily("/draw")
    host.call(method, oak["path"] + path.format(ann.id), **body)
    lapsed = ann.get("/device")["signed_out"]
    assert told in lapsed["message"]
    assert lapsed["code"] == (oak["code"] if path else None)
    refusals = [
        ann.get(f"/rounds/{view['id']}", 404),
        ann.post(f"/rounds/{view['id']}/moves", 404, move="/draw", turn=1),
        ann.post("/rounds", 403, game="trimtram"),
        ann.post("/lesson/rounds", 403),
    ]
    assert {each["error"] for each in refusals} == {lapsed["message"]}
    assert ann.client.get("/api/today").headers["Wordgames-Player"] == "signed-out"
    assert ann.post("/device/switch", player=None)["signed_out"] is None
    assert ann.daily()["turn"] == 0


def test_a_signed_out_device_is_not_given_a_new_join_code(room, host, oak):
    ann = room.pupil(oak, "Ann")
    host.post(f"{oak['path']}/sign-out")
    host.post(f"{oak['path']}/code")
    assert ann.get("/device")["signed_out"]["code"] is None


def test_where_pins_are_required_nobody_switches_without_one(room, host, oak):
    tablet = room.pupil(oak, "Ann")
    ann = tablet.id
    assert "No PIN yet: Ann." in host.patch(oak["path"], require_pins=True)["cautions"][0]
    assert tablet.post("/join", 403, code=oak["code"], name="Bob")["needs"] == "new_pin"
    tablet.post("/join", code=oak["code"], name="Bob", pin="1234")
    tablet.post("/device/pin", 403, old="1234", pin=None)
    assert tablet.post("/device/switch", 403, player=ann)["needs"] == "new_pin"
    tablet.post("/device/switch", player=ann, pin="5678")
    assert tablet.post("/device/switch", 403, player=ann)["needs"] == "pin"
    assert host.get(oak["path"])["cautions"] == []
