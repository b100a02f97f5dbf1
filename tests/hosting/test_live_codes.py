"""Rule A10: no code opens a puzzle while a lesson has it."""

import pytest

from tests.hosting.room import trimtram

PUZZLES = [
    trimtram("candy"),
    {"game": "polyphonia", "words": ["glacier", "sing"]},
    {"game": "ladder", "words": ["glad"]},
]


def after_a_lesson(room, group, pupil, puzzle):
    """The pupil's round as it was while the lesson ran, and the code that it has since."""
    run = room.run(group, puzzle)
    played = pupil.lesson("/giveup")
    room.host.post(f"{run}/end")
    return played, pupil.get(f"/rounds/{played['id']}")["code"]


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle["game"])
def test_a10_one_classs_code_waits_for_the_other_classs_lesson(room, host, oak, puzzle):
    ann = room.pupil(oak, "Ann")
    played, code = after_a_lesson(room, oak, ann, puzzle)

    elm = room.group("Elm", ["Di", "Ed"])
    second = room.run(elm, puzzle, title="Week 1 again")
    di, guest = room.pupil(elm, "Di"), room.device()
    for device in (di, guest):
        assert "still running" in device.post("/rounds", 403, code=code)["error"]
    assert ann.post("/rounds", code=code)["id"] == played["id"]

    host.post(f"{second}/end")
    assert guest.post("/rounds", code=code)["origin"] == "code"


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle["game"])
def test_a10_a_round_that_a_code_opened_earlier_waits_for_the_lesson(room, host, oak, puzzle):
    played, code = after_a_lesson(room, oak, room.pupil(oak, "Ann"), puzzle)

    elm = room.group("Elm", ["Di", "Ed"])
    di, ed, guest = room.pupil(elm, "Di"), room.pupil(elm, "Ed"), room.device()
    shown = ed.play(ed.post("/rounds", code=code), "/giveup")
    begun = [(device, device.post("/rounds", code=code)) for device in (di, guest)]
    begun.append((ed, ed.post("/rounds", code=code, again=True)))

    second = room.run(elm, puzzle, title="Week 1 again")
    for device, view in begun:
        for line in ("/hint", "/giveup"):
            seen = device.post(f"/rounds/{view['id']}/moves", move=line, turn=0)
            assert "still running" in seen["refused"]
            assert (seen["status"], seen["turn"]) == ("playing", 0)
    held = ed.get(f"/rounds/{shown['id']}")
    assert held["held"]
    assert held.keys() == played.keys() < shown.keys()
    ed.get(f"/rounds/{shown['id']}/review", 403)

    host.post(f"{second}/end")
    assert ed.get(f"/rounds/{shown['id']}") == shown
    for device, view in begun:
        assert not device.play(view, "/giveup")["held"]


def test_a_daily_from_another_bands_code_opens_that_bands_board_alone(room, oak):
    ann, bob, cy = (room.pupil(oak, name) for name in ("Ann", "Bob", "Cy"))
    room.host.call("PUT", f"{oak['path']}/players/{bob.id}/band", band="6-7")
    cy.daily("/giveup")
    view = ann.post("/rounds", code=bob.daily("/giveup")["code"])
    path = f"/boards/today?game=trimtram&band={view['band']}"
    assert ann.get(path)["locked"]
    ann.play(view, "/giveup")
    board = ann.get(path)
    assert [row["name"] for row in board["rows"]] == ["Ann", "Bob"]
    assert [each["band"] for each in board["bands"]] == ["6-7"]
    assert ann.get("/boards/today?game=trimtram")["locked"]
    ann.get("/boards/today?game=trimtram&band=old", 400)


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
