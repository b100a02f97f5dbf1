"""Who knows what."""

import csv
import io
import json
import os

import pytest

from tests.hosting.room import stored_text
from tests.knowledge.playing import DAY, learn, save, seat_of
from tests.practice.lists import open_list, standings, until
from tests.support import moves
from wordgames.engine.hosting.lessons.playing import open_puzzle
from wordgames.engine.records.learning.tallies import word_history
from wordgames.engine.records.players import player_folder


@pytest.fixture
def week(room, oak):
    """Ann knows all but rhythm, Bob has had one day, and Cy has had none."""
    saved = save(room.host)
    ann, bob = seat_of(room, oak, "Ann"), seat_of(room, oak, "Bob")
    learn(ann, rhythm="rythm")
    learn(bob, rhythm="rythm", island="iland")
    room.clock.advance(8 * DAY)
    learn(ann, rhythm="rithm")
    room.sign_in()
    return saved


def test_the_grid_and_the_hardest_words(host, oak, week):
    grid = host.get(f"{oak['path']}/words?list={week['id']}")
    assert [word["spelling"] for word in grid["words"]][:2] == ["Café", "carbon dioxide"]
    assert [word["known"] for word in grid["words"]] == [1, 1, 1, 0, 1]
    assert {row["name"]: row["states"] for row in grid["players"]} == {
        "Ann": ["known", "known", "known", "missed", "known"],
        "Bob": ["nearly", "nearly", "missed", "missed", "nearly"],
        "Cy": ["new"] * 5,
    }
    assert grid["players"][0]["by_week"] == [0] * 12 + [4]
    assert host.get(f"{oak['path']}/words")["words"] == grid["words"]
    assert [(w["word"], w["missed"], w["tried"]) for w in grid["hardest"]] == [
        ("rhythm", 2, 2),
        ("island", 1, 2),
    ]
    assert grid["hardest"][0]["misspellings"] == [
        {"text": "rythm", "players": 2},
        {"text": "rithm", "players": 1},
    ]


def test_a_term_leaves_out_older_words_but_the_export_has_them(room, host, oak, week, cli):
    room.clock.advance(100 * DAY)
    room.sign_in()
    grid = host.get(f"{oak['path']}/words")
    assert (grid["words"], grid["players"][0]["by_week"]) == ([], [4] * 13)
    rows = cli("export --words --group Oak --json").json
    assert len(rows) == 10
    found = {(row["name"], row["word"]): (row["known"], row["misspellings"]) for row in rows}
    assert found["Ann", "rhythm"] == (False, ["rythm", "rithm"])
    assert found["Ann", "cafe"] == (True, [])


def test_a_lesson_is_followed_while_its_rounds_are_open(room, host, oak):
    save(host)
    run = room.run(oak, {"game": "practice", "list": "Week"}).rpartition("/")[2]
    view, ann = room.pupil(oak, "Ann").lesson(), seat_of(room, oak, "Ann")
    moves(ann, until(ann, view, "spell", "island"), "iland")
    grid = host.get(f"{oak['path']}/words?lesson={run}")
    assert grid["players"][0]["states"][2] == "missed"
    assert grid["hardest"][0]["misspellings"] == [{"text": "iland", "players": 1}]


def test_missed_words_make_a_list_even_after_theirs_is_deleted(room, host, oak, week):
    host.delete(f"/lists/{week['id']}")
    ann, cy = (seat_of(room, oak, name).player.id for name in ("Ann", "Cy"))
    everyone = host.post(f"{oak['path']}/words/missed")
    hers = host.post(f"{oak['path']}/words/missed", player=ann)
    assert [w["word"] for w in host.get(f"/lists/{everyone['id']}")["words"]] == [
        "rhythm",
        "island",
    ]
    assert [w["meaning"] for w in host.get(f"/lists/{hers['id']}")["words"]] == ["a beat"]
    assert "Ann" not in hers["name"]
    assert "no missed words" in host.post(f"{oak['path']}/words/missed", 400, player=cy)["error"]


def test_blocked_words_are_shown_nowhere(room, host, oak, week):
    learn(seat_of(room, oak, "Cy"), rhythm="banana")
    paths = [f"{oak['path']}/words{end}" for end in ("", ".csv", "/reports", f"?list={week['id']}")]

    def texts():
        return [host.client.get(f"/api/host{path}").text for path in paths]

    assert all("island" in text and "banana" in text for text in texts())
    for word in ("island", "banana", "beat"):
        host.post(f"{oak['path']}/rules", action="block", words=[word])
    room.clock.advance(1)
    assert [w for w in ("island", "iland", "banana", "beat") if w in "".join(texts())] == []


def test_the_csv_keeps_text_as_text(room, host, oak, week):
    host.patch(f"{oak['path']}/players/{seat_of(room, oak, 'Ann').player.id}", name="=1+1")
    data = host.client.get(f"/api/host{oak['path']}/words.csv").data
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert [rows[3][key] for key in ("Name", "Word", "Known", "Misspellings")] == [
        *("'=1+1", "rhythm", "no", "rythm / rithm")
    ]


def test_a_parents_page_is_of_one_child(room, host, oak, week):
    ann = seat_of(room, oak, "Ann").player.id
    answer = host.get(f"{oak['path']}/words/reports?player={ann}")
    (report,) = answer["reports"]
    assert (report["met"], report["known"], "Café" in report["learnt"]) == (5, 4, True)
    assert report["to_go_over"] == [
        {"spelling": "rhythm", "meaning": "a beat", "misspellings": ["rithm", "rythm"]}
    ]
    assert "Bob" not in json.dumps(answer)


def test_the_commands(cli, week):
    assert "rythm (2), rithm (1)" in cli("words show --group Oak --list Week").out
    pages = cli("words report --group Oak").out.split("\f")
    assert (len(pages), "Knows 4 of the 5 words" in pages[0]) == (3, True)
    assert cli("words missed --group Oak --player Bob --name Again").out == (
        "Saved 2 words as Again. No other player sees it.\n"
    )
    assert cli("words show --group Oak --player Zed").status == 1
    assert cli("export --words --from 2026-01-01").status == 2


@pytest.mark.parametrize("damaged", [False, True])
def test_words_of_long_ago_still_count_and_can_be_taken_up_again(room, host, oak, week, damaged):
    ann = seat_of(room, oak, "Ann")
    folder = player_folder(room.store, ann.player)
    save(host, {"comet": "a ball of ice"}, "Sky")
    for days in (200, 40):
        room.clock.advance(days * DAY)
        # As a lesson, so that no earlier word comes back.
        room.sign_in()
        run = room.run(oak, {"game": "practice", "list": "Sky"})
        seat = seat_of(room, oak, "Ann")
        learn(seat, view=open_puzzle(seat, None))
        host.post(f"{run}/end")
    for month in folder.glob("2*"):  # so that its stamp is settled, and the summary is kept
        os.utime(month, ns=(0, month.stat().st_mtime_ns - 10**9))
    paths = [f"{oak['path']}/words{end}" for end in ("", f"?list={week['id']}", "/reports")]
    wanted = host.get(paths[0])
    summary = folder / "summaries/words.json"
    stored = json.loads(summary.read_text())
    shelves = stored["parts"]["1"]["tallies"]["shelves"]
    assert "rithm" in shelves["rh"]
    if damaged:
        shelves["rh"] = '{"rhythm":7}'
        summary.write_text(json.dumps(stored))
    term, listed, reports = map(host.get, paths)
    assert term == wanted
    assert term["players"][0]["by_week"] == listed["players"][0]["by_week"] == [4] * 12 + [5]
    assert listed["players"][0]["states"] == ["known", "known", "known", "missed", "known"]
    assert (reports["reports"][0]["met"], reports["reports"][0]["known"]) == (6, 5)
    learn(ann, island="iland")
    assert host.get(paths[0])["players"][0]["by_week"] == [4] * 12 + [4]


def test_tallies_agree_with_standings_and_go_with_the_player(room, host, oak):
    save(host)
    ann = seat_of(room, oak, "Ann")
    folder = player_folder(room.store, ann.player)

    def check():
        for month in folder.glob("2*"):  # so that its stamp is settled, and the summary is kept
            os.utime(month, ns=(0, month.stat().st_mtime_ns - 10**9))
        wanted = {
            word: (
                each.known,
                sum(outcome.tries for outcome in each.outcomes),
                sum(outcome.grade == "missed" for outcome in each.outcomes),
                [typed for outcome in each.outcomes for typed in outcome.misspellings],
            )
            for word, each in standings(ann).items()
        }
        for _ in range(2):
            found = (
                word_history(room.store, ann.player, ann.zone, room.clock()).tallies.whole().items()
            )
            assert {
                w: (t.known, t.tries, t.misses, list(t.misspellings)) for w, t in found
            } == wanted

    save(host, {"rhythm": "a beat"}, "Other")
    left_open = until(ann, open_list(ann, "Other"), "spell")
    for slips in ({"island": "iland"}, {}, {}, {}):
        learn(ann, **slips)
        check()
        room.clock.advance(40 * DAY)
    assert standings(ann)["rhythm"].known
    learn(ann, view=left_open, rhythm="rythm")
    check()
    assert "iland" in (folder / "summaries/words.json").read_text()
    room.sign_in()
    host.delete(f"{oak['path']}/players/{ann.player.id}")
    assert "iland" not in stored_text(room.store)
