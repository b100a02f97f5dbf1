"""Lessons, from the preview to the debrief."""

import pytest

from tests.hosting.room import trimtram
from tests.support import DAY
from wordgames.engine.core.errors import StoreError
from wordgames.engine.hosting.lessons import runs

LADDER = {"game": "ladder", "words": ["happy"]}


def words(lesson):
    return [puzzle["words"][0] for puzzle in lesson["puzzles"]]


def test_previewed_puzzles_are_the_ones_saved(host):
    choices = [{"game": "trimtram", "hard": True}, {"game": "polyphonia"}, LADDER | {"blitz": True}]
    previews = [host.post("/puzzles", **wish) for wish in choices]
    assert all(preview["par"] for preview in previews)
    lesson = host.post("/lessons", title="Week 1", puzzles=previews)
    for saved, preview in zip(lesson["puzzles"], previews, strict=True):
        assert saved | {"solution": None} == preview | {"solution": None}
    assert host.get("/lessons")["lessons"] == [lesson]


@pytest.mark.parametrize(
    ("wish", "why"),
    [
        (trimtram("cat"), "five letters"),
        ({"game": "polyphonia", "words": ["hot", "cold"]}, "single link"),
        ({"game": "ladder", "words": ["zzyzzx"]}, "doesn't know"),
        ({"game": "ladder", "level": "easy"}, "no such level"),
        ({"game": "ladder", "list": "../lost"}, "list"),
    ],
)
def test_an_unfit_puzzle_is_named_and_nothing_is_saved(host, wish, why):
    error = host.post("/lessons", 400, title="Week 1", puzzles=[trimtram("candy"), wish])["error"]
    assert error.startswith("Puzzle 2: ")
    assert why in error
    assert host.get("/lessons")["lessons"] == []


def test_a_lesson_is_reused_with_the_same_words_or_fresh_ones(room, host, oak):
    host.post("/lists", name="Pets", text="horse\nmouse\ncat\n")
    lesson = host.post("/lessons", title="Pets", puzzles=[{"game": "trimtram", "list": "pets"}])
    (word,) = words(lesson)

    def answer(group, **how):
        host.post(f"{group['path']}/runs", lesson=lesson["id"], **how)
        ann = room.pupil(group, "Ann")
        view = ann.lesson("/giveup")
        host.post(f"{group['path']}/runs/{ann.get('/lesson')['lesson']['id']}/end")
        return ann.get(f"/rounds/{view['id']}")["answer"]

    assert answer(oak) == answer(room.group("Elm")) == word
    assert {word, answer(room.group("Ash"), fresh=True)} == {"horse", "mouse"}
    too_many = [{"game": "trimtram", "list": "pets"}] * 3
    assert "No other word" in host.post("/lessons", 400, title="More", puzzles=too_many)["error"]


def test_a_list_gives_polyphonia_its_start_and_its_goal(host):
    host.post("/lists", name="Two", text="brave\ntower\n")
    assert set(host.post("/puzzles", game="polyphonia", list="Two")["words"]) == {"brave", "tower"}


def test_a_run_keeps_its_puzzles_when_the_lesson_changes(room, host, oak):
    run = room.run(oak)
    path = f"/lessons/{host.get(run)['lesson']}"
    assert words(host.call("PUT", path, title="New", puzzles=[trimtram("tiger")])) == ["tiger"]
    host.post(f"{oak['path']}/runs", 400, lesson=host.get(run)["lesson"])
    host.delete(path)
    assert room.pupil(oak, "Ann").lesson("candy")["status"] == "won"


def test_a6_a_lessons_solution_waits_for_the_host(room, host, oak):
    run = room.run(oak)
    ann = room.pupil(oak, "Ann")
    view = ann.lesson("/giveup")
    seen = [view, ann.get("/lesson"), ann.get("/lesson/board"), ann.get("/stats"), host.get(run)]
    assert "candy" not in str(seen)
    assert "code" not in view
    ann.get(f"/rounds/{view['id']}/review", 403)
    host.get(f"{run}/debrief", 403)
    ann.post("/rounds", game="trimtram", endless=True)
    host.post(f"{run}/end")
    room.run(oak, trimtram("tiger"))
    assert ann.get(f"/rounds/{view['id']}")["answer"] == "candy"


def test_case_a_late_or_returning_pupil_plays_the_puzzles_in_order(room, host, oak):
    run = room.run(oak, trimtram("candy"), LADDER)
    late = room.pupil(oak, "Di", pin="1234")
    late.post("/lesson/rounds", 403, number=2)
    for number in (0, 3):
        late.post("/lesson/rounds", 404, number=number)
    first = late.lesson("/draw")
    back = room.pupil(oak, "Di", pin="1234")
    assert back.lesson()["hand"] == first["hand"]
    back.lesson("candy")
    assert back.get("/lesson")["lesson"]["next"] == 2
    back.lesson("glad")
    progress = host.get(run)
    assert progress["players"][-1]["marks"] == ["solved", "playing"]
    assert (progress["joined"], progress["finished"]) == (1, 0)
    assert [(p["playing"], p["solved"]) for p in progress["puzzles"]] == [(0, 1), (1, 0)]
    assert not any(word in str(progress) for word in ("candy", "happy", "glad", "score"))


def test_a_lesson_is_played_in_the_mode_that_the_host_set(room, oak):
    room.run(oak, LADDER | {"seconds": 60})
    ann = room.pupil(oak, "Ann")
    view = ann.post(f"/rounds/{ann.lesson()['id']}/modes", blitz=False)
    assert (view["seconds"], view["can_switch_modes"]) == (60, False)


def test_l12_a_lessons_board_is_its_own_and_opens_on_finishing(room, host, oak):
    run = room.run(oak, trimtram("candy"), trimtram("tiger"))
    ann, bob, cy = (room.pupil(oak, name) for name in ("Ann", "Bob", "Cy"))
    for pupil, first, second in ((ann, ["/draw", "candy"], "tiger"), (bob, ["candy"], "tiger")):
        pupil.lesson(*first)
        pupil.lesson(second)
    cy.lesson("candy")
    assert cy.get("/lesson/board") == {"locked": True, "hidden": False, "rows": []}
    rows = ann.get("/lesson/board")["rows"]
    assert [(row["rank"], row["name"]) for row in rows] == [(1, "Bob"), (2, "Ann"), (3, "Cy")]
    assert host.get(f"{oak['path']}/boards/today?game=trimtram")["rows"] == []
    host.patch(oak["path"], hide_rankings=True)
    assert ann.get("/lesson/board")["rows"] == []
    assert len(host.get(f"{run}/board")["rows"]) == 3


def test_ending_records_open_rounds_as_unfinished(room, host, oak, clock):
    run = room.run(oak)
    ann, bob = room.pupil(oak, "Ann"), room.pupil(oak, "Bob")
    view = ann.lesson("/draw")
    assert host.post(f"{run}/end")["live"] is False
    assert ann.get(f"/rounds/{view['id']}")["stopped"] == "closed"
    bob.post("/lesson/rounds", 403)
    (row,) = host.get(f"{oak['path']}/results")["rows"]
    assert (row["lesson"], row["puzzle"], row["result"]) == ("Week 1", 1, "unfinished")
    host.post(f"{run}/end", sign_out=True)
    assert ann.id is None
    cy = room.pupil(oak, "Cy")
    assert cy.get("/lesson")["lesson"]["next"] is None
    clock.advance(DAY)
    assert cy.get("/lesson") == {"lesson": None}


def test_an_ending_cut_short_keeps_the_solution_back_and_can_be_finished(room, host, oak):
    run = room.run(oak)
    ann, bob = room.pupil(oak, "Ann"), room.pupil(oak, "Bob")
    ended, open_ = ann.lesson("/giveup"), bob.lesson("/draw")

    def disk_full(*_):
        raise StoreError("No space left.")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(runs, "revising", disk_full)
        host.post(f"{run}/end", 507)
    assert ann.get(f"/rounds/{ended['id']}")["held"]
    host.post(f"{run}/end")
    assert bob.get(f"/rounds/{open_['id']}")["stopped"] == "closed"


def test_one_damaged_round_does_not_stop_the_lesson(room, host, oak):
    run = room.run(oak)
    view = room.pupil(oak, "Ann").lesson("/draw")
    room.pupil(oak, "Bob").lesson("candy")
    next(room.store.root.rglob(f"{view['id']}.json")).write_text("{")
    assert host.post(f"{run}/end")["finished"] == 1
    assert host.get(f"{run}/debrief")["puzzles"][0]["solved"] == 1


def test_the_debrief_has_the_best_rounds_and_the_commonest_words_and_misses(room, host, oak):
    crossing = {"game": "polyphonia", "words": ["glacier", "sing"]}
    run = room.run(oak, trimtram("candy"), crossing, LADDER)
    ann, bob = room.pupil(oak, "Ann"), room.pupil(oak, "Bob")
    route = ["ice", "cover", "song", "sing"]
    ann.lesson("tiger", "candy")
    ann.lesson(*route)
    ann.lesson("glad", "table", "mrsmithsmells", "penis")
    bob.lesson("tiger", "horse", "candy")
    bob.lesson("ice", "cream", "/from ice", *route[1:])
    bob.lesson("glad", "cheerful", "table")
    host.post(f"{run}/end")
    first, second, third = host.get(f"{run}/debrief")["puzzles"]
    assert first["solution"]["word"] == "candy"
    assert first["common_misses"] == [{"word": "tiger", "count": 2}, {"word": "horse", "count": 1}]
    assert second["best"][0] == {"name": "Ann", "score": 4, "words": ["glacier", *route]}
    assert second["common_misses"] == [{"word": "cream", "count": 1}]
    assert third["common_words"][0] == {"word": "glad", "count": 2}
    assert third["common_misses"] == [{"word": "table", "count": 2}]
    host.patch(oak["path"], hide_rankings=True)
    assert "Ann" not in str(host.get(f"{run}/debrief"))


def test_sheets_keep_the_answers_in_the_key(room, host, oak):
    run = room.run(oak, trimtram("candy"), {"game": "polyphonia"}, LADDER)
    urn, crossing, ladder = host.get(f"{run}/sheets")["sheets"]
    assert "candy" not in str(urn["sheet"])
    assert sorted(urn["key"]["draws"]) == list(urn["sheet"]["tiles"])
    assert crossing["key"]["route"][-1] == crossing["sheet"]["goal"]
    assert "route" not in crossing["sheet"]
    assert sum(rung["points"] for rung in ladder["key"]["best"]) == ladder["par"]


def test_a_damaged_run_is_named_and_moving_it_away_frees_the_group(room, host, oak):
    run = host.get(room.run(oak))
    path = next(room.store.root.rglob(f"{run['id']}.json"))
    path.write_text("{")
    assert path.name in host.post(f"{oak['path']}/runs", 409, lesson=run["lesson"])["error"]
    path.unlink()
    ann = room.pupil(oak, "Ann")
    assert ann.get("/lesson") == {"lesson": None}
    host.post(f"{oak['path']}/runs", lesson=run["lesson"])
    assert ann.lesson("candy")["status"] == "won"
