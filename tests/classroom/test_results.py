"""The results table and its CSV."""

import csv
import io

import pytest

from tests.support import DAY, begin, moves, win
from wordgames.engine.hosting.lessons.playing import open_puzzle
from wordgames.engine.play.seat import Seat
from wordgames.engine.records.groups import Group, load_group
from wordgames.engine.records.rounds import day_file

RESULTS = "/api/host/groups/oak/results"


def told(page, *fields):
    return [tuple(row[field] for field in fields) for row in page["rows"]]


def cells(data, separator=","):
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator))


def test_rows_come_by_pupil_and_date_and_hold_only_counted_rounds(host, ann, new_seat, clock):
    abe, stranger = new_seat(ann.group, "abe"), new_seat(Group("elm", "Elm"), "Cy")
    win(stranger, begin(stranger, "trimtram"))
    win(ann, begin(ann, "trimtram"))
    win(ann, begin(ann, "trimtram", endless=True))
    clock.advance(3600)
    moves(ann, begin(ann, "polyphonia"), "/hint", "/giveup")
    moves(abe, begin(abe, "trimtram"), "/draw")
    page = host.get(RESULTS).json
    assert told(page, "name", "date", "game", "result", "score", "moves", "hints") == [
        ("abe", "2026-03-10", "trimtram", "unfinished", None, 1, 0),
        ("Ann", "2026-03-10", "trimtram", "solved", 45, 1, 0),
        ("Ann", "2026-03-10", "polyphonia", "gave up", None, 1, 1),
    ]
    assert (page["from"], page["to"], page["later"]) == ("2026-03-04", "2026-03-10", None)


def test_pages_lead_back_to_the_first_round(host, ann, clock):
    win(ann, begin(ann, "trimtram"))
    clock.advance(7 * DAY)
    host.post("/api/session", json={"password": "correct horse"})
    latest = host.get(RESULTS).json
    assert latest["rows"] == []
    earlier = host.get(f"{RESULTS}?to={latest['earlier']}").json
    assert (told(earlier, "date"), earlier["later"]) == ([("2026-03-10",)], "2026-03-17")
    assert host.get(f"{RESULTS}?to=2026-03-02").json["earlier"] is None
    assert host.get(f"{RESULTS}?days=32").status_code == 400


def test_a_lesson_has_its_own_rows_with_open_rounds_unfinished(host, ann):
    puzzles = [{"game": "trimtram", "words": [word]} for word in ("toast", "river")]
    lesson = host.post("/api/host/lessons", json={"title": "Friday", "puzzles": puzzles}).json
    run = host.post("/api/host/groups/oak/runs", json={"lesson": lesson["id"]}).json
    ann = Seat(ann.store, load_group(ann.store, "oak"), ann.player, ann.clock)
    win(ann, begin(ann, "trimtram"))
    win(ann, open_puzzle(ann, 1))
    moves(ann, open_puzzle(ann, 2), "/draw")
    host.post(f"/api/host/groups/oak/runs/{run['id']}/end")
    page = host.get(f"{RESULTS}?lesson={run['id']}").json
    assert sorted(told(page, "lesson", "puzzle", "result", "score")) == [
        ("Friday", 1, "solved", 45),
        ("Friday", 2, "unfinished", None),
    ]


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("Inès D’Arcy", "Inès D’Arcy"),
        ('King, "Ada"', 'King, "Ada"'),
        ("=NOW()", "'=NOW()"),
        ("-Bo", "'-Bo"),
        ("@Cy", "'@Cy"),
        ("Di;=NOW()", "Di;'=NOW()"),
    ],
)
def test_names_stay_text_in_the_csv(host, cli, new_seat, class_group, tmp_path, name, cell):
    seat = new_seat(class_group, name)
    win(seat, begin(seat, "trimtram"))
    download = host.get(f"{RESULTS}.csv")
    header, row = cells(download.data)
    assert (header[:2], row[:2]) == (["Name", "Date"], [cell, "2026-03-10"])
    assert "attachment; filename=oak-class-results" in download.headers["Content-Disposition"]
    assert cli(["export", str(tmp_path / "out.csv"), "--group", "oak class"]).status == 0
    assert (tmp_path / "out.csv").read_bytes() == download.data


def test_a_negative_score_stays_a_number(host, ann):
    moves(ann, begin(ann, "ladder"), "zzzz", "/giveup")
    header, row = cells(host.get(f"{RESULTS}.csv?semicolons=true").data, ";")
    assert row[header.index("Score")] == "-1"


def test_export_overwrites_nothing_unasked(cli, tmp_path):
    (file := tmp_path / "marks.csv").write_text("mine")
    assert "already exists" in cli(["export", str(file)]).err
    assert file.read_text() == "mine"


def test_a_damaged_sheet_is_told_of_and_spares_the_rest(host, ann, new_seat):
    bo = new_seat(ann.group, "Bo")
    for seat in (ann, bo):
        win(seat, begin(seat, "trimtram"))
    day_file(ann.store, ann.player, ann.today()).write_text("{")
    page = host.get(RESULTS).json
    assert told(page, "name") == [("Bo",)]
    assert "damaged" in page["warnings"][0]
