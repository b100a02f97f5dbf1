"""Files for a colleague, and moving a player."""

import json
from contextlib import suppress
from datetime import timedelta
from itertools import count, pairwise

import pytest

from tests.hosting.room import Room, stored_text, trimtram
from tests.knowledge.playing import DAY, learn, save, seat_of
from tests.practice.lists import standings
from wordgames.engine.core.errors import Mistake
from wordgames.engine.hosting.roster.erasing import finish_erasures
from wordgames.engine.hosting.sharing import transfers
from wordgames.engine.records import store as store_module
from wordgames.engine.records.groups import load_group
from wordgames.engine.records.roster import find_player
from wordgames.engine.records.store import Store

PUZZLES = [
    {"game": "practice", "list": "Week", "test": True},
    {"game": "polyphonia", "level": "easy"},
    {"game": "ladder", "seconds": 60},
]


@pytest.fixture
def colleague(tmp_path, clock):
    return Room(Store(tmp_path / "colleague"), clock).host


def file_of(host, path):
    return host.client.get(f"/api/host{path}/file").text


def gist(lesson):
    return [
        [p[key] for key in ("game", "level", "words", "seconds", "test", "band")]
        for p in lesson["puzzles"]
    ]


def test_a_lesson_arrives_with_its_list_and_replaces_nothing(host, colleague):
    mine, theirs = save(host), save(colleague, {"apple": "a fruit"})
    lesson = host.post("/lessons", title="Week 1", puzzles=[*PUZZLES, trimtram("candy")])
    got = colleague.post("/lessons/import", text=file_of(host, f"/lessons/{lesson['id']}"))
    assert gist(got) == gist(lesson)
    assert got["notes"] == ["Its list is saved as Week (2), since you have another called Week."]
    lists = [colleague.get(f"/lists/{each['id']}") for each in colleague.get("/lists")["lists"]]
    assert [each["words"] for each in lists] == [theirs["words"], mine["words"]]


def test_a_lesson_keeps_the_meanings_of_a_deleted_list(host, cli, tmp_path):
    saved = save(host)
    host.post("/lessons", title="One", puzzles=PUZZLES[:1])
    host.delete(f"/lists/{saved['id']}")
    file, there = str(tmp_path / "one.json"), ["--data-dir", str(tmp_path / "there")]
    assert cli(["lesson", "save", "One", file]).status == 0
    assert "already exists" in cli(["lesson", "save", "One", file]).err
    assert cli(["lesson", "import", file, *there]).status == 0
    assert cli(["list", "show", "Week", "--json", *there]).json == saved["words"]


def test_a_list_arrives_as_it_was_however_it_is_resaved(host, cli, tmp_path):
    saved, file = save(host, {"Café": "=1+1, or - so", "word": "meaning"}), tmp_path / "list.json"
    assert cli(["list", "save", "Week", str(file)]).status == 0
    text = file.read_text("utf-8")
    assert text == file_of(host, f"/lists/{saved['id']}")
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        file.write_text(text, encoding, newline="\r\n")
        assert cli(["list", "import", str(file), "--name", encoding]).status == 0
        assert cli(["list", "show", encoding, "--json"]).json == saved["words"]


def test_a_bad_file_is_refused_by_its_cause_and_saves_nothing(host, cli, tmp_path):
    saved = save(host)
    lesson = host.post("/lessons", title="One", puzzles=PUZZLES[:1])
    text = file_of(host, f"/lessons/{lesson['id']}")
    causes = {
        "is empty": "",
        "cut short": text[:200],
        "not a lesson or a list": "apple\nbanana",
        "too large": text + " " * 2**20,
        "newer wordgames": text.replace('"format": 1', '"format": 2'),
        "$.lesson.title": text.replace('"One"', "7"),
        "its lesson is missing": json.dumps({"wordgames": "lesson", "format": 1}),
        "holds a word list": file_of(host, f"/lists/{saved['id']}"),
        "Puzzle 1": text.replace('"practice"', '"chess"'),
        "damaged": text.replace('"One"', '"\\ud800"'),
    }
    file, there = tmp_path / "bad.json", tmp_path / "there"
    for cause, bad in causes.items():
        file.write_text(bad, "utf-8")
        ran = cli(["lesson", "import", str(file), "--data-dir", str(there)])
        assert (ran.status, cause in ran.err) == (1, True), ran.err
        assert list(there.glob("l*/*.json")) == []
    assert "holds a lesson" in host.post("/lists", 400, name="X", text=text)["error"]


def test_a_player_moves_with_their_records_and_pin(room, host, oak, cli):
    save(host)
    elm, device = room.group("Elm", ["Bob"]), room.pupil(oak, "Ann", pin="1234")
    ann = seat_of(room, oak, "Ann")
    ended, before = learn(ann, rhythm="rythm"), standings(ann)
    host.post(f"{oak['path']}/players/{ann.player.id}/transfer", to=elm["id"])
    assert standings(seat_of(room, elm, "Ann")) == before != {}
    assert [row["name"] for row in host.get(f"{oak['path']}/words")["players"]] == ["Bob", "Cy"]
    assert not (room.store.root / "groups" / oak["id"] / "players" / ann.player.id).exists()
    assert device.name != "Ann"
    assert room.pupil(elm, "Ann", pin="1234").get(f"/rounds/{ended['id']}")["status"] == "over"
    assert "Rename one" in cli("group transfer Oak Bob --to Elm").err
    assert "already in" in cli("group transfer Oak Bob --to Oak").err
    assert cli("group transfer Elm Ann --to Oak").status == 0
    assert standings(seat_of(room, oak, "Ann")) == before
    room.run(oak, PUZZLES[0])
    assert "End it first" in cli("group transfer Oak Ann --to Elm").err


def test_a_streak_over_the_old_groups_days_off_survives_a_move(room, host):
    groups = [
        room.group(name, names) for name, names in (("Oak", ["Ann"]), ("Elm", []), ("Ash", []))
    ]
    holiday = seat_of(room, groups[0], "Ann").today() + timedelta(days=1)
    host.patch(groups[0]["path"], dates_off=[str(holiday), str(holiday + timedelta(days=3))])
    ann = room.pupil(groups[0], "Ann")
    for _ in range(2):
        ann.daily(room.answer(groups[0]))
        room.clock.advance(2 * DAY)
        room.sign_in()
    room.clock.advance(-DAY)
    for old, new in pairwise(groups):
        host.post(f"{old['path']}/players/{ann.id}/transfer", to=new["id"])
        ann = room.pupil(new, "Ann")
        assert ann.get("/today")["streaks"]["trimtram"] == {"current": 2, "best": 2}
    ann.daily(room.answer(groups[2]))
    assert ann.get("/today")["streaks"]["trimtram"]["current"] == 3
    room.clock.advance(2 * DAY)  # The old group's next day off is no longer hers.
    assert ann.get("/today")["streaks"]["trimtram"] == {"current": 0, "best": 3}


@pytest.mark.parametrize("fault", [KeyboardInterrupt(), OSError(28, "No space left on device")])
def test_a_move_that_is_cut_short_is_whole_or_nothing(room, oak, monkeypatch, fault):
    save(room.host)
    groups, store = [oak, room.group("Elm", ["Di"])], room.store
    learn(seat_of(room, oak, "Ann"), rhythm="rythm")
    before, write, outcomes = standings(seat_of(room, oak, "Ann")), transfers.replace_file, []
    for allowed in range(4):
        writes = count()

        def failing(*args, writes=writes, allowed=allowed, **options):
            if next(writes) >= allowed:
                raise fault
            write(*args, **options)

        source, target = (load_group(store, group["id"]) for group in groups)
        with monkeypatch.context() as patch, suppress(KeyboardInterrupt, Mistake):
            for module in (transfers, store_module):
                patch.setattr(module, "replace_file", failing)
            transfers.transfer_member(
                store, source, find_player(store, source.id, "Ann").id, target, room.clock()
            )
        finish_erasures(store)
        (home,) = (group for group in groups if find_player(store, group["id"], "Ann"))
        assert standings(seat_of(room, home, "Ann")) == before
        assert len(list(store.root.glob("groups/*/players/*"))) == 1
        assert ".erasing" not in stored_text(store)
        outcomes.append(home is groups[1])
        groups.sort(key=lambda group: group is not home)
    assert outcomes == [False, False, True, True]
