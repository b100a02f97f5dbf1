"""A lesson that is used again: by another class, on paper, or in a later release."""

from tests.hosting.room import trimtram
from wordgames.engine.games.ladder.setter import LadderSetter

DAY = 24 * 60 * 60
LADDER = {"game": "ladder", "words": ["happy"]}


def start(host, group, lesson, expect=200, **more):
    return host.post(f"{group['path']}/runs", expect, lesson=lesson["id"], **more)


def answer(host, group, run):
    return host.get(f"{group['path']}/runs/{run['id']}/sheets")["sheets"][0]["key"]["word"]


def test_fresh_words_differ_for_every_class_and_say_when_the_list_runs_out(room, host, clock):
    listed = {"candy", "yacht", "tiger", "horse"}
    host.post("/lists", name="Week", text="\n".join(listed))
    lesson = host.post("/lessons", title="Week", puzzles=[{"game": "trimtram", "list": "Week"}])
    answers, notes = [lesson["puzzles"][0]["words"][0]], []
    for name in ("Ash", "Elm", "Fir", "Yew"):
        group = room.group(name)
        run = start(host, group, lesson, fresh=True)
        answers.append(answer(host, group, run))
        notes.append(run["notes"])
        clock.advance(2 * DAY)
        room.sign_in()
    assert (set(answers[:4]), len(set(answers))) == (listed, 5)
    assert notes[:3] == [[], [], []]
    assert "your list has no fresh one" in notes[3][0]


def test_only_those_who_come_to_a_lesson_have_joined_it(room, host, oak, clock):
    first = room.run(oak)
    ann, bob = room.pupil(oak, "Ann"), room.pupil(oak, "Bob")
    assert host.get(first)["joined"] == 2
    host.post(f"{first}/end")
    clock.advance(DAY)
    room.sign_in()
    assert host.get(f"{oak['path']}/players")["here"] == []
    ann.get("/lesson")
    assert host.get(f"{oak['path']}/players")["here"] == [ann.id]
    second = room.run(oak)
    host.get(f"{oak['path']}/players/{bob.id}")
    assert host.get(second)["joined"] == 0
    bob.get("/lesson")
    assert [player["joined"] for player in host.get(second)["players"]] == [False, True, False]


def test_a_group_says_how_many_players_its_devices_hold(room, host, oak):
    room.pupil(oak, "Ann")
    assert host.get(oak["path"])["signed_in"] == 1
    host.post(f"{oak['path']}/sign-out")
    assert host.get(oak["path"])["signed_in"] == 0


def test_only_house_rules_stop_a_saved_puzzle(room, host, oak, monkeypatch):
    crossing = {"game": "polyphonia", "words": ["glacier", "sing"]}
    lesson = host.post("/lessons", title="Old", puzzles=[LADDER, trimtram("candy"), crossing])
    monkeypatch.setattr(LadderSetter, "flaw", lambda *_: "A later release is stricter.")
    assert start(host, oak, lesson)["live"]
    elm = room.group("Elm")
    host.post(f"{elm['path']}/rules", action="add", words=["glacier", "sing"], kind="spark")
    assert start(host, elm, lesson, 400)["error"].startswith("Puzzle 3 doesn't suit")
    fir = room.group("Fir")
    host.post(f"{fir['path']}/rules", action="block", words=["candy"])
    (note,) = start(host, fir, lesson)["notes"]
    assert note.startswith("Puzzle 2 is replaced")


def test_sheets_carry_the_modes_and_the_cost_of_a_miss(room, host, oak):
    run = room.run(oak, trimtram("candy") | {"hard": True}, LADDER | {"seconds": 60})
    urn, ladder = host.get(f"{run}/sheets")["sheets"]
    assert (urn["hard"], urn["seconds"], urn["sheet"]["prices"]["unstrike"]) == (True, None, 1)
    assert (ladder["hard"], ladder["seconds"], ladder["sheet"]["miss"]) == (False, 60, 1)


def test_a14_a_lessons_sheets_name_the_classes_that_block_a_word_on_them(room, host, oak):
    lesson = host.post("/lessons", title="Week", puzzles=[LADDER])
    path = f"/lessons/{lesson['id']}/sheets"
    host.post(f"{room.group('Elm')['path']}/rules", action="block", words=["walnut"])
    assert host.get(path)["blocked_by"] == []
    host.post(f"{oak['path']}/rules", action="block", words=["happy"])
    assert host.get(path)["blocked_by"] == [{"id": oak["id"], "name": "Oak"}]


def test_a_lessons_sheets_name_the_classes_that_have_other_words(room, host, oak):
    lesson = host.post("/lessons", title="Week", puzzles=[trimtram("candy")])
    start(host, room.group("Elm"), lesson)
    run = start(host, oak, lesson, fresh=True)
    (other,) = host.get(f"/lessons/{lesson['id']}/sheets")["other_words"]
    assert (other["group"]["name"], other["run"]["id"]) == ("Oak", run["id"])
