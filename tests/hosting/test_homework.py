"""Homework, catching up on a missed lesson, and setting a puzzle aside."""

import pytest

from tests.hosting.room import stored_text
from tests.support import DAY

HAPPY, BIG = ({"game": "ladder", "words": [word]} for word in ("happy", "big"))


@pytest.fixture
def assign(host, oak):
    """Sets homework for Oak. Today is Tuesday 10 March 2026."""
    for name, text in (("Fruit", "apple\nbanana"), ("Sky", "comet"), ("Sea", "wave")):
        host.post("/lists", name=name, text=text)

    def set_it(*lists, expect=200, **body):
        answer = host.post(f"{oak['path']}/homework", expect, lists=lists, **body)
        return answer.get("homework", answer)

    return set_it


def lesson_of(host, *puzzles):
    return host.post("/lessons", title="Words", puzzles=puzzles)["id"]


def mine(pupil):
    return pupil.get("/homework")["homework"]


def titles(pupil):
    return [each["title"] for each in mine(pupil)]


def do(pupil, work, *lines, expect=200, **body):
    return pupil.play(pupil.post(f"/homework/{work['id']}/rounds", expect, **body), *lines)


def report(room, group):
    room.sign_in()
    return room.host.get(f"{group['path']}/homework")["homework"]


def test_several_are_open_beside_a_live_lesson_and_the_soonest_due_is_first(room, oak, assign):
    ann = room.pupil(oak, "Ann")
    assign("Sky")
    (fruit,) = assign("Fruit", due="2026-03-12")
    room.run(oak, HAPPY)
    assert [(w["title"], w["due"], w["days_left"]) for w in mine(ann)] == [
        ("Fruit", "2026-03-12", 2),
        ("Sky", "2026-03-17", 7),
    ]
    view = do(ann, fruit)
    assert (view["origin"], view["homework"], view["in_lesson"]) == ("homework", fruit["id"], False)
    assert do(ann, fruit)["id"] == view["id"]
    assert ann.lesson("glad")["in_lesson"]
    assert do(ann, fruit, "/giveup")["held"] is False
    assert titles(ann) == ["Sky", "Fruit"]
    assert [run["title"] for run in room.host.get(f"{oak['path']}/runs")["runs"]] == ["Week 1"]


def test_homework_for_chosen_pupils_is_theirs_alone(room, oak, assign):
    ann, bob = room.pupil(oak, "Ann"), room.pupil(oak, "Bob")
    (work,) = assign("Sky", players=[ann.id])
    assert [player["name"] for player in work["players"]] == ["Ann"]
    assert (titles(ann), titles(bob), titles(room.device())) == (["Sky"], [], [])
    do(bob, work, expect=403)
    do(room.pupil(room.group("Elm"), "Ann"), work, expect=404)


def test_lists_are_set_for_a_term_a_week_each(room, oak, assign, clock):
    ann, term = room.pupil(oak, "Ann"), assign("Fruit", "Sky", "Sea", due="2026-03-13")
    assert [(w["opens"], w["due"], w["state"]) for w in term] == [
        ("2026-03-10", "2026-03-13", "open"),
        ("2026-03-14", "2026-03-20", "waiting"),
        ("2026-03-21", "2026-03-27", "waiting"),
    ]
    do(ann, term[1], expect=403)
    do(ann, term[0], "/giveup")
    assert titles(ann) == ["Fruit"]
    clock.advance(4 * DAY)
    assert titles(ann) == ["Sky"]


def test_a_pupil_is_offered_this_weeks_list_first_and_no_later_weeks(room, oak, assign, clock):
    ann = room.pupil(oak, "Ann")
    assign("Fruit", "Sky", "Sea", due="2026-03-13")

    def offered():
        return [each["name"] for each in ann.get("/lists")["lists"] if each["kind"] == "host"]

    assert offered() == ["Fruit"]
    clock.advance(4 * DAY)
    assert offered() == ["Sky", "Fruit"]


def test_work_after_the_due_date_is_late_until_the_date_is_moved(room, oak, assign, clock):
    ann, bob, cy = (room.pupil(oak, name) for name in ("Ann", "Bob", "Cy"))
    (work,) = assign(lesson=lesson_of(room.host, HAPPY), due="2026-03-10")
    do(ann, work, "glad", "/giveup")
    do(bob, work, "glad")
    clock.advance(DAY)
    assert [(w["late"], w["days_left"]) for w in mine(cy)] == [(True, -1)]
    do(bob, work, "/giveup")
    (shown,) = report(room, oak)
    assert [(p["status"], p["late"]) for p in shown["players"]] == [
        ("done", False),
        ("done", True),
        ("not started", False),
    ]
    rows = room.host.get(f"{oak['path']}/results?lesson={work['id']}")["rows"]
    assert [(r["source"], r["lesson"], r["late"]) for r in rows] == [
        ("homework", "Words", False),
        ("homework", "Words", True),
    ]
    moved = room.host.patch(f"{oak['path']}/homework/{work['id']}", due="2026-03-11")
    assert (shown["state"], moved["state"], moved["late"]) == ("overdue", "open", 0)
    clock.advance(15 * DAY)
    assert mine(cy) == []


def test_only_an_absent_pupil_catches_up_and_stays_off_the_board(room, host, oak, clock):
    ann, bob = room.pupil(oak, "Ann"), room.pupil(oak, "Bob")
    run = room.run(oak, HAPPY, BIG)
    lesson = host.get(run)
    ann.lesson("glad")
    assert mine(bob) == []
    do(bob, lesson, expect=403)
    assert not bob.get("/lesson")["lesson"]["missed"]
    host.post(f"{run}/end")
    do(ann, lesson, expect=403, number=2)
    assert [(w["kind"], w["late"], w["next"]) for w in mine(bob)] == [("catch-up", True, 1)]
    do(bob, lesson, "glad", "/giveup")
    assert mine(bob)[0]["next"] == 2
    assert [pupil.get("/lesson")["lesson"]["missed"] for pupil in (ann, bob)] == [False, True]
    assert [row["name"] for row in host.get(f"{run}/board")["rows"]] == ["Ann"]
    rows = host.get(f"{oak['path']}/results?lesson={lesson['id']}")["rows"]
    assert [(row["name"], row["late"]) for row in rows] == [("Ann", False), ("Bob", True)]
    clock.advance(15 * DAY)
    assert mine(bob) == []


def test_a_mark_says_what_it_is_out_of(room, host, oak, assign):
    ann = room.pupil(oak, "Ann")
    for work in (*assign("Fruit"), *assign(lesson=lesson_of(host, HAPPY))):
        do(ann, work, "/giveup")
    marks = {each["title"]: each["players"][0]["marks"][0] for each in report(room, oak)}
    assert (marks["Fruit"]["out_of"], marks["Words"]["out_of"]) == (2, None)


def test_homework_gives_away_no_answer_of_the_running_lesson(room, host, oak, assign):
    ann, (work,) = room.pupil(oak, "Ann"), assign(lesson=lesson_of(host, HAPPY))
    run = room.run(oak, HAPPY)
    do(ann, work, expect=403)
    host.post(f"{run}/end")
    assert do(ann, work)["word"] == "happy"


def test_closing_keeps_what_was_done_and_removes_what_nobody_began(room, host, oak, assign):
    ann, (fruit, sky) = room.pupil(oak, "Ann"), assign("Fruit", "Sky")
    view = do(ann, fruit)
    kept = [host.delete(f"{oak['path']}/homework/{w['id']}")["kept"] for w in (fruit, sky)]
    assert kept == [True, False]
    assert ann.get(f"/rounds/{view['id']}")["stopped"] == "closed"
    assert mine(ann) == []
    (shown,) = report(room, oak)
    assert (shown["state"], shown["players"][0]["status"]) == ("closed", "started")


def test_it_outlives_its_list_and_drops_a_word_blocked_since(room, host, oak, assign):
    ann, (work,) = room.pupil(oak, "Ann"), assign("Fruit")
    for each in host.get("/lists")["lists"]:
        host.delete(f"/lists/{each['id']}")
    host.post(f"{oak['path']}/rules", action="block", words=["apple"])
    view = do(ann, work, "/giveup")
    assert [result["word"] for result in view["results"]] == ["banana"]


def test_erasing_a_pupil_leaves_no_trace_of_them_in_homework(room, host, oak, assign, store):
    ann, bob = room.pupil(oak, "Ann"), room.pupil(oak, "Bob")
    gone = ann.id
    assign("Sky", players=[gone])
    do(ann, assign("Sea", players=[gone, bob.id])[0])
    host.delete(f"{oak['path']}/players/{gone}")
    assert gone not in stored_text(store)
    assert [each["title"] for each in report(room, oak)] == titles(bob) == ["Sea"]
    host.delete(oak["path"], name="Oak")
    assert "homework" not in stored_text(store).replace(str(store.root), "")


def test_a_damaged_homework_is_reported_and_the_rest_still_open(room, oak, assign, store):
    ann, (sky,) = room.pupil(oak, "Ann"), assign("Sky")
    assign("Sea")
    (store.root / "groups" / oak["id"] / "homework" / f"{sky['id']}.json").write_text("{")
    answer = ann.get("/homework")
    assert (titles(ann), len(answer["warnings"])) == (["Sea"], 1)


def test_a_refusal_says_why_and_sets_nothing(room, oak, assign):
    for lists, body, status, why in [
        ((), {}, 400, "either word lists or a lesson"),
        (("Sky",), {"lesson": "abc"}, 400, "either word lists or a lesson"),
        (("Sky", "Moon"), {}, 404, "no word list called Moon"),
        (("Sky",) * 21, {}, 400, "at most 20"),
        (("Sky",), {"due": "2026-03-09"}, 400, "already passed"),
        (("Sky",), {"due": "2028-03-09"}, 400, "within a year"),
        (("Sky",), {"opens": "2026-03-20", "due": "2026-03-19"}, 400, "before it opens"),
        (("Sky",), {"players": []}, 400, "at least one player"),
        (("Sky",), {"players": ["abc"]}, 404, "player"),
    ]:
        assert why in assign(*lists, expect=status, **body)["error"]
    assert report(room, oak) == []


def test_a_puzzle_that_is_set_aside_comes_round_again_at_the_end(room, oak):
    room.run(oak, HAPPY, BIG, {"game": "ladder", "words": ["quick"]})
    ann = room.pupil(oak, "Ann")
    first = ann.lesson("glad")
    assert [p["can_open"] for p in ann.get("/lesson")["lesson"]["puzzles"]] == [True, True, False]
    ann.post("/lesson/rounds", 403, number=3)
    ann.play(ann.post("/lesson/rounds", number=2), "/giveup")
    assert ann.lesson("/giveup")["word"] == "quick"
    assert ann.get("/lesson/board")["locked"]
    assert (ann.lesson()["id"], ann.lesson()["turn"]) == (first["id"], 1)


def test_the_commands_set_show_move_and_close(cli, room, oak, assign):
    term = cli("homework set Oak Fruit Sky --player ann --json").json
    assert [(w["title"], len(w["players"])) for w in term] == [("Fruit", 1), ("Sky", 1)]
    assert "no player called Zed" in cli("homework set Oak Sea --player Zed").err
    assert "is now due" in cli(f"homework due Oak Fruit {term[1]['due']}").out
    assert "not started" in cli("homework status Oak fruit").out
    assert "removed" in cli("homework close Oak Sky").out
    assert [w["due"] for w in cli("homework list Oak --json").json] == [term[1]["due"]]
    cli("homework set Oak Fruit")
    assert "Several homeworks" in cli("homework close Oak Fruit").err


def test_a_lists_homework_waits_while_the_group_takes_a_test(room, host, oak, assign):
    ann, (work,) = room.pupil(oak, "Ann"), assign("Fruit")
    run = room.run(oak, {"game": "practice", "list": "Fruit", "test": True})
    do(ann, work, expect=403)
    host.post(f"{run}/end")
    assert do(ann, work)["status"] == "playing"
