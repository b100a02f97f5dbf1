"""Rule A10: no code opens a puzzle while a lesson has it."""

import pytest

from tests.hosting.room import trimtram

PUZZLES = [
    trimtram("candy"),
    {"game": "polyphonia", "words": ["glacier", "sing"]},
    {"game": "ladder", "words": ["glad"]},
]


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle["game"])
def test_a10_one_classs_code_waits_for_the_other_classs_lesson(room, host, oak, puzzle):
    first = room.run(oak, puzzle)
    ann = room.pupil(oak, "Ann")
    played = ann.lesson("/giveup")
    host.post(f"{first}/end")
    code = ann.get(f"/rounds/{played['id']}")["code"]

    elm = room.group("Elm", ["Di", "Ed"])
    second = room.run(elm, puzzle, title="Week 1 again")
    di, guest = room.pupil(elm, "Di"), room.device()
    for device in (di, guest):
        assert "still running" in device.post("/rounds", 403, code=code)["error"]
    assert ann.post("/rounds", code=code)["id"] == played["id"]

    host.post(f"{second}/end")
    assert guest.post("/rounds", code=code)["origin"] == "code"


def test_a_dailys_board_is_that_of_its_own_date(room, oak, clock):
    ann, bob = room.pupil(oak, "Ann"), room.pupil(oak, "Bob")
    bob.daily("/giveup")
    late = ann.daily()
    clock.set("2026-03-11T00:05Z")
    path = "/boards/today?game=trimtram&date=2026-03-10"
    assert ann.get(path)["locked"]
    ann.play(late, "/giveup")
    board = ann.get(path)
    assert (board["date"], [row["name"] for row in board["rows"]]) == ("2026-03-10", ["Ann", "Bob"])
    assert ann.get("/boards/today?game=trimtram")["locked"]
