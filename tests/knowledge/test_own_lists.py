"""A list of one player's missed words is theirs alone."""

import pytest

from tests.hosting.room import stored_text
from tests.knowledge.playing import learn, save, seat_of


@pytest.fixture
def hers(room, host, oak):
    save(host)
    for name in ("Ann", "Bob"):
        learn(seat_of(room, oak, name), rhythm="rythm")
    ann = seat_of(room, oak, "Ann").player.id
    return host.post(f"{oak['path']}/words/missed", player=ann, name="Ann's words")


def names(device):
    return [each["name"] for each in device.get("/lists")["lists"]]


def test_only_the_player_and_the_host_see_it(room, host, oak, hers, cli):
    ann, bob = room.pupil(oak, "Ann"), room.pupil(oak, "Bob")
    assert ("Ann's words" in names(ann), "Ann's words" in names(bob)) == (True, False)
    assert ann.post("/rounds", game="practice", list=hers["id"])["list_name"] == "Ann's words"
    for text in (hers["id"], hers["name"]):
        bob.post("/rounds", 404, game="practice", list=text)
        bob.post("/rounds", 404, game="ladder", endless=True, list=text)
    assert [each["player"] for each in host.get("/lists")["lists"]] == [
        {"id": ann.id, "name": "Ann"},
        None,
    ]
    assert cli("list all").out.count("Ann") == 2


def test_it_stays_theirs_when_it_is_changed_or_its_name_is_wanted(room, host, oak, hers):
    bob = room.pupil(oak, "Bob")
    his = host.post(f"{oak['path']}/words/missed", player=bob.id, name="Ann's words")
    assert (his["name"], his["player"]["name"]) == ("Ann's words (2)", "Bob")
    host.call("PUT", f"/lists/{hers['id']}/meanings", word="rhythm", meaning="a pulse")
    assert save(host, name="Ann's words")["player"] == hers["player"]
    assert "Ann's words" not in names(bob)


def test_it_is_homework_for_them_alone(host, oak, hers):
    path, lists = f"{oak['path']}/homework", [hers["id"]]
    assert "only for Ann" in host.post(path, 400, lists=lists)["error"]
    assert host.post(path, lists=lists, players=[hers["player"]["id"]])["homework"]


@pytest.mark.parametrize("whole_group", [False, True])
@pytest.mark.parametrize("moved", [False, True])
def test_it_follows_them_and_is_erased_with_them(room, host, oak, hers, moved, whole_group):
    home, ann = oak, hers["player"]["id"]
    if moved:
        home = room.group("Elm", [])
        host.post(f"{oak['path']}/players/{ann}/transfer", to=home["id"])
        host.delete(oak["path"], name="Oak")
    assert "Ann's words" in names(room.pupil(home, "Ann"))
    if whole_group:
        host.delete(home["path"], name=home["name"])
    else:
        host.delete(f"{home['path']}/players/{ann}")
    assert [text for text in ("Ann", ann) if text in stored_text(room.store)] == []
    assert [each["name"] for each in host.get("/lists")["lists"]] == ["Week"]
