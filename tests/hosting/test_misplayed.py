"""Rounds played under the wrong name."""

import json

import pytest

from tests.hosting.room import trimtram


@pytest.fixture
def run(room, oak):
    return room.run(oak, trimtram("candy"), trimtram("yacht"))


@pytest.fixture
def paths(host, oak):
    players = host.get(f"{oak['path']}/players")["players"]
    return {each["name"]: f"{oak['path']}/players/{each['id']}" for each in players}


def move(host, paths, rounds, to, expect=200):
    to = paths[to].rpartition("/")[2]
    return host.post(f"{paths['Ann']}/rounds/move", expect, rounds=rounds, to=to)


def rows(host, oak):
    table = host.get(f"{oak['path']}/results")["rows"]
    return sorted((row["name"], row["source"], row["result"]) for row in table)


def test_a_discarded_round_is_not_charged_to_the_real_pupil(room, host, oak, run, paths):
    lost = room.pupil(oak, "Ann").lesson("/giveup")
    host.post(f"{paths['Ann']}/reset")
    (listed,) = host.get(f"{paths['Ann']}/rounds")["rounds"]
    assert (listed["id"], listed["puzzle"], listed["result"]) == (lost["id"], 1, "gave up")
    gone = host.post(f"{paths['Ann']}/rounds/discard", rounds=[lost["id"]])
    assert gone == {"rounds": [], "count": 1}
    assert room.pupil(oak, "Ann").lesson("candy")["score"] == 45
    assert rows(host, oak) == [("Ann", "lesson", "solved")]


def test_a_device_with_a_discarded_round_open_is_told_why_it_has_gone(room, host, oak, run, paths):
    ann = room.pupil(oak, "Ann")
    view = ann.lesson("house")
    host.post(f"{paths['Ann']}/rounds/discard", rounds=[view["id"]])
    refusal = ann.post(f"/rounds/{view['id']}/moves", 404, move="candy", turn=view["turn"])
    assert "moved or discarded" in refusal["error"]
    assert "moved or discarded" in ann.client.get("/?gone=1").text
    assert "moved or discarded" not in ann.client.get("/").text


def test_a_moved_round_is_its_real_players_and_leaves_later_ones(room, host, oak, run, paths):
    lost = room.pupil(oak, "Ann").lesson("/giveup")
    host.post(f"{paths['Ann']}/reset")
    ann = room.pupil(oak, "Ann")
    ann.lesson("yacht")
    assert move(host, paths, [lost["id"]], "Bob")["count"] == 1
    progress = host.get(run)
    marks = [player["marks"] for player in progress["players"]]
    assert (marks[:2], progress["finished"]) == ([["new", "solved"], ["ended", "new"]], 0)
    assert room.pupil(oak, "Bob").get("/lesson")["lesson"]["next"] == 2
    ann.lesson("candy")
    assert ann.get("/lesson")["lesson"]["finished"]
    host.post(f"{run}/end")
    assert [(p["played"], p["solved"]) for p in host.get(f"{run}/debrief")["puzzles"]] == [
        (2, 1),
        (1, 1),
    ]


def test_a_daily_moves_with_its_replay_and_its_place_on_the_boards(room, host, oak, paths):
    wrong = room.pupil(oak, "Ann")
    won = wrong.daily(room.answer(oak))
    ladder = wrong.daily("/giveup", game="ladder")
    host.post(f"{paths['Ann']}/replays", game="trimtram")
    replay = wrong.daily("/draw")
    board = f"{oak['path']}/boards/all-time?game=trimtram"
    host.get(board)
    assert "only with the first round" in move(host, paths, [replay["id"]], "Bob", 400)["error"]
    moved = move(host, paths, [won["id"]], "Bob")
    assert (moved["count"], [each["id"] for each in moved["rounds"]]) == (2, [ladder["id"]])
    today = host.get(f"{oak['path']}/boards/today?game=trimtram")
    assert [row["name"] for row in today["rows"]] == ["Bob"]
    assert "Ann" not in str(host.get(board))
    assert room.pupil(oak, "Bob").daily()["turn"] == 1
    assert wrong.daily()["turn"] == 0


def test_a_refused_move_changes_nothing(room, host, oak, run, paths):
    ann, bob = room.pupil(oak, "Ann"), room.pupil(oak, "Bob")
    ids = [ann.daily("/giveup")["id"], ann.lesson("/giveup")["id"]]
    bobs = bob.lesson("candy")["id"]
    before = rows(host, oak)
    assert "Bob has a round of that TrimTram" in move(host, paths, ids, "Bob", 400)["error"]
    for rounds, to in ((ids, "Ann"), ([], "Cy"), ([*ids, bobs], "Cy")):
        move(host, paths, rounds, to, 400)
    stranger = room.pupil(room.group("Elm"), "Cy").id
    host.post(f"{paths['Ann']}/rounds/move", 404, rounds=ids, to=stranger)
    assert rows(host, oak) == before


def test_the_commands_list_move_and_discard(room, host, oak, cli):
    ann = room.pupil(oak, "Ann")
    first, second = ann.daily("/giveup")["id"], ann.daily("/giveup", game="ladder")["id"]
    listed = map(json.loads, cli("group rounds Oak Ann --json").out.splitlines())
    assert {each["id"] for each in listed} == {first, second}
    assert "Moved 1 round from Ann to Bob." in cli(f"group move Oak Ann {first} --to Bob").out
    assert cli(f"group discard Oak Ann {second}").status != 0
    assert "Discarded 1 round." in cli(f"group discard Oak Ann {second} --yes").out
    assert rows(host, oak) == [("Bob", "daily", "gave up")]
