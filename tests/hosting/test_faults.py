"""Damaged files, crashes and races, as a host and a class meet them."""

import json

import pytest

from tests.hosting.room import stored_text
from wordgames.engine.core.errors import Forbidden
from wordgames.engine.play.rounds.starting import RoundRequest, start
from wordgames.engine.play.seat import Seat
from wordgames.engine.records.groups import group_folder, load_group
from wordgames.engine.records.results import FILE_RESULTS, FileResults, update_summary
from wordgames.engine.records.roster import find_player


@pytest.mark.parametrize("what", ["lists", "lessons", "runs"])
def test_a_damaged_file_is_named_and_the_others_are_listed(room, host, oak, what):
    for name in ("one", "two"):
        host.post("/lists", name=name, text="river")
        host.post(f"{room.run(oak, title=name)}/end")
    path = f"{oak['path']}/runs" if what == "runs" else f"/{what}"
    damaged = next(room.store.root.rglob(f"{what}/*.json"))
    damaged.write_text("{")
    damaged.with_name("notes").write_text("a stray file")
    answer = host.get(path)
    assert len(answer[what]) == len(answer["warnings"]) == 1
    assert damaged.name in answer["warnings"][0]


@pytest.mark.parametrize(("file", "table"), [("group.json", "group"), ("roster.json", "players")])
def test_a_damaged_group_leaves_the_others_working(cli, room, host, oak, file, table):
    elm, tablet = room.group("Elm"), room.pupil(oak, "Ann")
    tablet.post("/device/switch", player=None)
    path = group_folder(room.store, oak["id"]) / file
    stored = json.loads(path.read_text())
    stored[table]["1"]["name"] = 5
    path.write_text(json.dumps(stored))
    assert file in host.get(f"{oak['path']}/players", 409)["error"]
    assert file in cli("group players Oak").err
    assert cli("group players Elm").status == 0
    tablet.post("/join", code=elm["code"], name="Bob")
    assert tablet.name == "Bob"


def test_erasing_takes_the_drafts_that_a_crash_left(room, host, oak):
    ann, folder = room.pupil(oak, "Ann").id, group_folder(room.store, oak["id"])
    (folder / ".roster.json.1-1.tmp").write_bytes((folder / "roster.json").read_bytes())
    host.delete(f"{oak['path']}/players/{ann}")
    assert "Ann" not in stored_text(room.store)


def test_a_call_that_began_before_an_erasure_brings_nothing_back(room, host, oak):
    room.pupil(oak, "Ann").daily("/draw")
    store, ann = room.store, find_player(room.store, oak["id"], "Ann")
    seat = Seat(store, load_group(store, oak["id"]), ann, room.clock)
    host.delete(f"{oak['path']}/players/{ann.id}")
    part = FileResults("2026-03-14.json", 1, (), [])
    update_summary(store, ann, "2026-03", FILE_RESULTS, {}, {part.name: part})
    assert ann.id not in stored_text(store)
    with pytest.raises(Forbidden):
        start(seat, RoundRequest("trimtram"))
    assert [path for path in store.root.rglob("*.json") if ann.id in path.parts] == []


def test_a_browser_with_a_zone_that_we_dont_know_can_play(room, host):
    assert room.device().post("/rounds?tz=Etc/Unknown", game="trimtram")["status"] == "playing"
    assert host.post("/groups?tz=Etc/Unknown", name="Elm")["zone"] is None


def test_a10_a_live_dailys_code_that_was_passed_on_still_opens_the_counted_round(room, oak):
    code = room.device().daily("/giveup", game="ladder")["code"]
    ann = room.pupil(oak, "Ann")
    passed_on = ann.play(ann.post("/rounds", code=code), "/giveup")
    assert (passed_on["origin"], passed_on["code"] == code) == ("code", False)
    assert room.device().post("/rounds", code=passed_on["code"])["origin"] == "daily"
