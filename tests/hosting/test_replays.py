"""Replays of a lesson's puzzles."""

import pytest

from tests.hosting.room import trimtram


@pytest.fixture
def run(room, oak):
    return room.run(oak, trimtram("candy"), trimtram("yacht"))


@pytest.fixture
def ann(room, oak, run):
    ann = room.pupil(oak, "Ann")
    ann.lesson("/giveup")
    return ann


def grant(host, oak, ann, number, expect=200):
    return host.post(f"{oak['path']}/players/{ann.id}/replays", expect, number=number)


def test_a10_a_lessons_replay_is_played_next_and_counts_for_nothing(host, oak, run, ann):
    board = host.get(f"{run}/board")
    granted = grant(host, oak, ann, 1)["lesson"]
    assert granted == grant(host, oak, ann, 1)["lesson"] == ann.get("/lesson")["lesson"]
    view = ann.lesson("candy")
    assert (view["origin"], view["status"], view["held"]) == ("replay", "won", True)
    assert host.get(f"{run}/board") == board
    for query in ("", f"?lesson={host.get(run)['id']}"):
        rows = host.get(f"{oak['path']}/results{query}")["rows"]
        assert sorted((row["source"], row["puzzle"], row["result"]) for row in rows) == [
            ("lesson", 1, "gave up"),
            ("replay", 1, "solved"),
        ]
    assert ann.get("/today")["puzzles"][0]["status"] == "new"
    assert ann.get("/lesson")["lesson"]["next"] == 2
    grant(host, oak, ann, 1)
    assert ann.lesson()["id"] != view["id"]


def test_only_an_ended_round_of_a_running_lesson_is_replayed(host, oak, run, ann):
    for number in (0, 2, 3):
        grant(host, oak, ann, number, 400)
    ann.lesson("/draw")
    grant(host, oak, ann, 2, 400)
    grant(host, oak, ann, 1)
    replay = ann.lesson("/draw")
    host.post(f"{run}/end")
    assert ann.get(f"/rounds/{replay['id']}")["stopped"] == "closed"
    grant(host, oak, ann, 1, 400)


def test_a_waiting_replay_is_named_and_holds_up_no_other_puzzle(host, oak, ann):
    grant(host, oak, ann, 1)
    lesson = ann.get("/lesson")["lesson"]
    assert (lesson["next"], [each["replay"] for each in lesson["puzzles"]]) == (1, [True, False])
    assert ann.play(ann.post("/lesson/rounds", number=2), "yacht")["status"] == "won"
    replay = ann.lesson()
    assert (replay["origin"], replay["in_lesson"]) == ("replay", True)
    assert ann.daily()["in_lesson"] is False
