"""Getting a device into a group, and keeping other people's names from it."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.hosting.room import stored_text


def names(host, group):
    return [player["name"] for player in host.get(f"{group['path']}/players")["players"]]


def test_a_pupil_picks_a_name_with_a_sloppily_typed_code(room, oak):
    code = f" {oak['code'][:3].lower()}-{oak['code'][3:]} "
    ann = room.device()
    assert [each["name"] for each in ann.get(f"/join?code={code}")["names"]] == ["Ann", "Bob", "Cy"]
    ann.post("/join", code=code, name=" ANN ")
    assert ann.get("/me")["group"]["name"] == "Oak"
    assert ann.name == "Ann"
    ann.get("/join?code=AAAAAA", 404)
    ann.get("/join", 404)


def test_case_a_new_phone_gets_the_history_by_name_and_pin(room, oak):
    played = room.pupil(oak, "Ann", pin="00424242").daily("/draw")
    phone = room.device()
    for pin in (None, "1111"):
        assert phone.post("/join", 403, code=oak["code"], name="Ann", pin=pin)["needs"] == "pin"
    phone.post("/join", code=oak["code"], name="ann", pin="00424242")
    assert phone.daily()["hand"] == played["hand"]
    assert "00424242" not in stored_text(room.store)


def test_wrong_pins_wait_whatever_the_device_until_the_host_resets(room, host, oak):
    ann = room.pupil(oak, "Ann", pin="1234")
    ann_id = ann.id
    for n in range(5):
        room.device(f"10.0.0.{n}").post("/join", 403, code=oak["code"], name="Ann", pin="0000")
    room.device().post("/join", 429, code=oak["code"], name="Ann", pin="1234")
    assert ann.name == "Ann"
    host.post(f"{oak['path']}/players/{ann_id}/reset", pin="9876")
    assert ann.id is None
    ann.post("/join", 403, code=oak["code"], name="Ann", pin="1234")
    assert room.pupil(oak, "Ann", pin="9876").id == ann_id
    host.post(f"{oak['path']}/players/{ann_id}/reset")
    assert room.pupil(oak, "Ann").id == ann_id


@pytest.mark.parametrize("pin", ["123", "123456789", "abcd"])
def test_a_bad_pin_leaves_the_name_free(room, oak, pin):
    room.device().post("/join", 400, code=oak["code"], name="Ann", pin=pin)
    assert room.pupil(oak, "Ann").name == "Ann"


def test_a_name_in_use_needs_the_hosts_approval_on_a_second_device(room, host, oak, clock):
    room.pupil(oak, "Ann")
    real, impostor, late = room.device(), room.device(), room.device()
    assert real.post("/join", 403, code=oak["code"], name="Ann", pin="1234")["needs"] == "approval"
    marks = [
        d.post("/join/ask", code=oak["code"], name="Ann")["mark"] for d in (real, impostor, late)
    ]
    assert real.post("/join/answer") == {"status": "waiting"}
    ids = {r["mark"]: r["id"] for r in host.get(f"{oak['path']}/players")["requests"]}
    host.post(f"{oak['path']}/requests", ids=[ids[marks[0]]], approve=True)
    host.post(f"{oak['path']}/requests", ids=[ids[marks[1]]], approve=False)
    assert impostor.post("/join/answer") == {"status": "declined"}
    assert real.post("/join/answer")["status"] == "joined"
    clock.advance(15 * 60)
    assert late.post("/join/answer") == {"status": "declined"}
    assert (real.name, impostor.id, late.id) == ("Ann", None, None)


def test_a_rejoin_link_works_until_the_player_is_reset(room, host, oak):
    path = f"{oak['path']}/players/{room.pupil(oak, 'Ann', pin='1234').id}"
    bob = room.pupil(oak, "Bob").id
    key = host.get(path)["rejoin_url"].partition("#key=")[2]
    phone = room.device()
    for wrong in (key[:-1], f"{oak['id']}.{bob}.", f"{oak['id']}.{bob}.{key[-24:]}", "../..", "é"):
        phone.post("/join/key", 404, key=wrong)
    phone.post("/join/key", key=key)
    assert phone.name == "Ann"
    host.post(f"{path}/reset")
    phone.post("/join/key", 404, key=key)


@pytest.mark.parametrize(
    "name",
    [
        *("Shit", "sh1t", "S h i t", "BigShit99", "shiiit", "shіt", "sexyboy", "<b>", "42"),
        *("assman", "s1ut", "ꜰᴜᴄᴋ", "ƒuck", "Ben Dover", "Bob69", "Ishita Shit", "a" * 21),
    ],
)
def test_case_a_rude_nickname_is_refused_and_not_kept(room, host, oak, name):
    error = room.device().post("/join", 400, code=oak["code"], name=name)["error"]
    assert name not in error
    assert names(host, oak) == ["Ann", "Bob", "Cy"]


def test_ordinary_nicknames_are_taken_in_any_script(room, oak):
    for name in ("Cassandra", "Hassan", "Peacock 7", "Zoë O’Neil", "李明", "प्रिया", "Дима"):
        assert room.pupil(oak, name).name == name


def test_a_real_name_with_a_rude_word_inside_is_taken(room, oak):
    for name in ("Ishita", "Yamashita", "Nazia", "Anusha", "Ana L", "Jo Ho", "Dickson", "Leo 1969"):
        assert room.pupil(oak, name).name == name


def test_the_host_can_forbid_nicknames_and_close_joining(room, host, oak):
    room.pupil(oak, "Ann", pin="1234")
    host.patch(oak["path"], nicknames=False)
    room.device().post("/join", 403, code=oak["code"], name="Zed")
    bob = room.pupil(oak, "Bob")
    host.patch(oak["path"], joining=False)
    assert room.device().get(f"/join?code={oak['code']}")["names"] == []
    room.device().post("/join", 403, code=oak["code"], name="Cy")
    assert room.pupil(oak, "Ann", pin="1234").name == "Ann"
    assert host.post(f"{oak['path']}/code")["code"] != oak["code"]
    room.device().get(f"/join?code={oak['code']}", 404)
    assert (bob.name, bob.get("/device")["code"]) == ("Bob", None)


def test_a_shared_tablet_switches_player_and_a_pin_still_guards(room, oak):
    tablet = room.pupil(oak, "Ann")
    ann, anns_round = tablet.id, tablet.daily("/draw")
    bob = tablet.post("/join", code=oak["code"], name="Bob", pin="1234")["player"]
    tablet.get(f"/rounds/{anns_round['id']}", 404)
    tablet.post("/device/switch", player=ann)
    assert tablet.daily()["turn"] == 1
    assert tablet.post("/device/switch", 403, player=bob)["needs"] == "pin"
    tablet.post("/device/switch", 404, player=room.pupil(oak, "Cy").id)
    assert tablet.post("/device/switch", player=None)["player"] is None
    tablet.post("/device/switch", player=bob, pin="1234")
    tablet.post("/device/pin", 403, pin="5678")
    assert tablet.post("/device/pin", old="1234", pin=None)["players"][0]["pin"] is False
    left = tablet.delete(f"/device/players/{bob}")
    assert (left["player"], [each["name"] for each in left["players"]]) == (None, ["Ann"])


def test_a_device_used_by_many_keeps_its_cookie_small(room, oak):
    device = room.device()
    for number in range(45):
        known = device.post("/join", code=oak["code"], name=f"Pupil {number}")["players"]
    assert len(known) == 40
    assert len(device.client.get_cookie(room.app.config["SESSION_COOKIE_NAME"]).value) < 3500


def test_signing_the_room_out_leaves_other_groups_and_keeps_names_safe(room, host, oak):
    tablet = room.pupil(room.group("Elm"), "Cy")
    ann = tablet.post("/join", code=oak["code"], name="Ann")["player"]
    room.pupil(oak, "Bob", pin="1234")
    host.post(f"{oak['path']}/sign-out")
    assert tablet.id is None
    assert [each["name"] for each in tablet.get("/device")["players"]] == ["Cy"]
    room.device().post("/join", 403, code=oak["code"], name="Ann")
    host.post(f"{oak['path']}/sign-out", free_names=True)
    assert room.pupil(oak, "Ann").id == ann
    tablet.post("/device/switch", 404, player=ann)
    room.device().post("/join", 403, code=oak["code"], name="Bob")


def test_a10_claimed_rounds_are_kept_off_the_board_and_replace_nothing(room, host, oak):
    room.pupil(oak, "Ann", pin="1234").daily("/giveup")
    phone = room.device()
    daily = phone.daily("/draw", "/giveup")
    endless = phone.play(phone.post("/rounds", game="trimtram", endless=True), "/draw")
    board = host.get(f"{oak['path']}/boards/today?game=trimtram")
    assert phone.get("/device")["guest"]["rounds"]
    joined = phone.post("/join", code=oak["code"], name="Ann", pin="1234", claim=True)
    assert not joined["guest"]["rounds"]
    phone.post("/device/claim")
    assert phone.get("/stats")["games"][0]["played"] == 2
    assert phone.play(endless, "/draw")["turn"] == 2
    assert phone.daily()["id"] != daily["id"]
    assert host.get(f"{oak['path']}/boards/today?game=trimtram") == board


@pytest.mark.long
def test_300_pupils_at_one_address_join_at_once_and_one_gets_a_contested_name(room, host, oak):
    def join(name):
        client = room.device().client
        client.get(f"/api/join?code={oak['code']}")
        return client.post("/api/join", json={"code": oak["code"], "name": name}).status_code

    host.post(f"{oak['path']}/players", names=[f"Pupil {n}" for n in range(300)])
    with ThreadPoolExecutor(16) as pool:
        assert sorted(pool.map(join, ["Ann"] * 8)) == [200] + [403] * 7
        assert set(pool.map(join, (f"Pupil {n}" for n in range(300)))) == {200}
    assert sum(each["taken"] for each in host.get(f"{oak['path']}/players")["players"]) == 301
