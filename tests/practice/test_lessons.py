"""Practice in a lesson, and over HTTP."""

import json

import pytest

from tests.hosting.room import Room, stored_text
from tests.practice.lists import FRUIT, WEEK, keep
from tests.support import DAY
from wordgames.engine.core.text.terms import fold_term
from wordgames.engine.games import REGISTRY
from wordgames.engine.games.practice.shipped import shipped_lists


@pytest.fixture
def room(store, clock):
    return Room(store, clock)


def answer(pupil, view, slip=()):
    """Plays as a pupil who remembers what was shown. Returns the last view and the words spelt."""
    spelt = []
    while view["status"] == "playing":
        speech = f"/rounds/{view['id']}/speech"
        if view["step"] == "meet":
            view = pupil.play(view, "/next")
        elif view["step"] == "choose":
            view = pupil.play(view, view["choices"][0])
        else:
            word = pupil.get(speech)["word"]
            spelt.append(word)
            view = pupil.play(view, f"{word}x" if word in slip and not view["tries"] else word)
    return view, spelt


def quick_start(room, group, name="Week"):
    puzzles = [{"game": game, "list": name} for game in REGISTRY]
    lesson = room.host.post("/quick-lessons", title="Week", puzzles=puzzles, group=group["id"])
    run = room.host.post(f"{group['path']}/runs", lesson=lesson["id"])
    return lesson, f"{group['path']}/runs/{run['id']}"


def test_a_pupil_who_does_the_quick_lesson_spells_every_entry_first(room, seat):
    keep(seat, WEEK)
    oak = room.group()
    lesson, run = quick_start(room, oak)
    games = [puzzle["game"] for puzzle in lesson["puzzles"]]
    assert games == ["practice", "practice", "trimtram", "polyphonia", "ladder"]
    ann = room.pupil(oak, "Ann")
    spelt = [word for _ in range(2) for word in answer(ann, ann.lesson(), ["zorblax"])[1]]
    assert set(spelt) == set(WEEK)
    assert ann.get("/lesson")["lesson"]["next"] == 3
    room.host.post(f"{run}/end")
    first = room.host.get(f"{run}/debrief")["puzzles"][0]
    assert (first["common_misses"], first["best"]) == ([{"word": "zorblax", "count": 1}], [])
    assert len(room.host.get(f"{run}/sheets")["sheets"][0]["sheet"]["entries"]) == 8


def test_a_list_too_long_for_a_lesson_says_what_is_left_out(room, seat):
    keep(seat, [f"zz{a}{b}" for a in "bcdefghjkl" for b in "bcdefghjkl"])
    lesson, _ = quick_start(room, room.group())
    assert sum(len(p["words"]) for p in lesson["puzzles"] if p["game"] == "practice") == 90
    assert "last 10 entries are left out" in lesson["notes"][0]


def test_a_lesson_asks_only_for_the_spelling_of_what_a_pupil_has_met(room, seat):
    keep(seat, FRUIT)
    oak = room.group()
    ann, bob = room.pupil(oak, "Ann"), room.pupil(oak, "Bob")
    answer(ann, ann.post("/rounds", game="practice", list="Week"))
    room.run(oak, {"game": "practice", "list": "Week"})
    assert (ann.lesson()["steps"], bob.lesson()["steps"]) == (4, 12)


def test_r1_a_lessons_board_never_ranks_it(room, seat):
    keep(seat, FRUIT)
    oak = room.group()
    run = room.run(oak, {"game": "practice", "list": "Week"})
    for name, slips in (("Ann", ()), ("Bob", FRUIT)):
        pupil = room.pupil(oak, name)
        answer(pupil, pupil.lesson(), slips)
    rows = room.host.get(f"{run}/board")["rows"]
    assert [(row["rank"], row["results"][0]["score"]) for row in rows] == [(1, None)] * 2
    pupil.get("/boards/today?game=practice", 400)


def test_r7_a_test_shows_no_mark_anywhere_until_the_host_ends_the_lesson(room, seat):
    keep(seat, FRUIT)
    oak = room.group()
    run = room.run(oak, {"game": "practice", "list": "Week", "test": True})
    seen = []
    for name, slips in (("Ann", ()), ("Bob", FRUIT[:3])):
        pupil = room.pupil(oak, name)
        view, spelt = answer(pupil, pupil.lesson(), slips)
        assert sorted(spelt) == FRUIT
        shown = [view, pupil.get("/lesson"), pupil.get("/stats"), pupil.get("/lists")]
        seen.append(json.dumps(shown).replace(view["id"], ""))
        pupil.get(f"/rounds/{view['id']}/review", 403)
        pupil.post("/rounds", 403, game="practice", list="Week")
    assert seen[0] == seen[1]
    room.host.post(f"{run}/end")
    view = pupil.get(f"/rounds/{view['id']}")
    assert view["score"] == 1
    assert {tuple(r["misspellings"]) for r in view["results"]} >= {("applex",), ()}
    assert [each["count"] for each in pupil.get("/lists")["lists"][:2]] == [4, 3]


def test_a_lesson_outlives_its_list_and_keeps_its_words_when_started_fresh(room, seat):
    saved, oak = keep(seat, {"zorblax": "a pet from space"}), room.group()
    lesson = room.host.post("/lessons", title="W", puzzles=[{"game": "practice", "list": "Week"}])
    room.host.delete(f"/lists/{saved.id}")
    room.host.post(f"{oak['path']}/runs", lesson=lesson["id"], fresh=True)
    assert room.pupil(oak, "Ann").lesson()["meaning"] == "a pet from space"


def test_the_editor_previews_a_list_a_part_at_a_time(room, seat):
    keep(seat, WEEK)
    first = room.host.post("/puzzles", game="practice", list="Week")
    second = room.host.post("/puzzles", game="practice", list="Week", avoid=[first["key"]])
    assert (first["more"], second["more"]) == (True, False)
    assert first["words"] + second["words"] == list(map(fold_term, WEEK))
    saved = room.host.post("/lessons", title="W", puzzles=[first, second])
    assert [p["solution"] for p in saved["puzzles"]] == [first["solution"], second["solution"]]
    assert room.host.post("/puzzles", game="practice")["list"] in [s.name for s in shipped_lists()]


def test_a14_a_blocked_entry_is_left_out_of_lessons_and_rounds(room, seat):
    keep(seat, [*FRUIT, "lemon tree"])
    oak = room.group()
    lesson = room.host.post("/lessons", title="W", puzzles=[{"game": "practice", "list": "Week"}])
    room.host.post(f"{oak['path']}/rules", action="block", words=["lemon"])
    room.host.post(f"{oak['path']}/runs", lesson=lesson["id"])
    ann = room.pupil(oak, "Ann")
    for view in (ann.lesson(), ann.post("/rounds", game="practice", list="Week")):
        assert sorted(answer(ann, view)[1]) == FRUIT[:3]
    assert "lemon" not in "".join(p.read_text() for p in room.store.root.rglob("*x*.json"))


def test_r9_the_word_to_say_has_a_call_of_its_own_for_its_player_alone(room):
    ann, bob = room.device(), room.device()
    view = ann.post("/rounds", game="practice")
    speech = f"/rounds/{view['id']}/speech"
    assert ann.get(speech)["word"] == view["word"]
    bob.get(speech, 404)
    while view["step"] != "choose":
        view = ann.play(view, "/next")
    ann.get(speech, 403)
    ann.get(f"/rounds/{ann.daily()['id']}/speech", 404)


def test_a_saved_word_can_be_removed(room):
    ann = room.pupil(room.group(), "Ann")

    def saved():
        answer = ann.get("/lists")
        return answer["saved"], next(e["count"] for e in answer["lists"] if e["kind"] == "mine")

    view = ann.daily("/save glacier", "/save island")
    assert saved() == (["island", "glacier"], 2)
    assert ann.delete("/me/words", word="Island") == {"word": "island"}
    ann.delete("/me/words", 404, word="island")
    assert saved() == (["glacier"], 1)
    assert ann.play(view, "/unsave glacier")["remark"] == "Glacier is no longer saved."
    assert saved() == ([], 0)
    ann.post("/me/words", word="glacier")
    assert saved() == (["glacier"], 1)


def test_what_a_child_typed_or_saved_goes_when_they_are_erased(room, seat):
    keep(seat, FRUIT)
    oak = room.group()
    ann = room.pupil(oak, "Ann")
    answer(ann, ann.post("/rounds", game="practice", list="Week"), FRUIT)
    assert ann.post("/me/words", word="Glacier") == {"word": "glacier"}
    ann.post("/me/words", 400, word="zorblax")
    room.clock.advance(DAY // 4)
    ann.get("/lists")
    assert "applex" in stored_text(room.store)
    room.host.delete(f"{oak['path']}/players/{ann.id}?erase=1")
    assert not any(word in stored_text(room.store) for word in ("applex", "glacier"))


def test_r2_the_host_can_change_an_entrys_sense_or_write_their_own(room, seat, cli):
    path = f"/lists/{keep(seat, ['Light']).id}"
    usual, other, *_ = room.host.get(f"{path}/preview")["words"][0]["senses"]

    def met():
        view = room.device().post("/rounds", game="practice", list="Week")
        return view["meaning"], view["example"]

    first = met()
    assert first[0] == usual
    room.host.call("PUT", f"{path}/meanings", word="light", meaning=other)
    assert met()[0] == other
    assert met()[1] not in (None, first[1])
    for word, meaning, status in (("dark", "x", 404), ("light", "x" * 301, 400)):
        room.host.call("PUT", f"{path}/meanings", status, word=word, meaning=meaning)
    assert cli(["list", "meaning", "Week", "light", "my  own"]).status == 0
    assert met() == ("my own", None)
    assert usual in cli("list meaning Week light").out
    assert cli("list meaning Week light --sense 9").status == 1
    cli("list meaning Week light --sense 1")
    assert met() == first


@pytest.mark.parametrize("tested", [False, True])
def test_a_pupil_sees_their_words_at_once_unless_the_lesson_goes_on_to_test_them(
    room, seat, tested
):
    keep(seat, ["apple"])
    oak, wish = room.group(), {"game": "practice", "list": "Week"}
    room.run(oak, wish, wish | {"test": tested})
    ann = room.pupil(oak, "Ann")
    view, _ = answer(ann, ann.lesson())
    assert (view["held"], "results" in view) == (tested, not tested)
