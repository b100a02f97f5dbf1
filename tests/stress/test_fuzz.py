"""Seeded fuzzing of every parser that the project wrote. A Mistake is fine; nothing else is."""

import io
import json
import random
import zipfile
from contextlib import suppress

import openpyxl
import pytest

from tests.hosting.room import Room
from tests.support import DAILY_GAMES, begin, moves
from wordgames.engine.core.errors import Mistake
from wordgames.engine.games import REGISTRY
from wordgames.engine.play.rounds.codes import Coded, read_code, write_code

PIECES = [
    *"/ \t\r\n,;\"'=-+.\\\0\x1b\ufeff\u200b\u202e\u0301é日🟩ßİ²",
    *"draw hint strike from undo candy glad word theme name ../ %s {0} <b> 1. 99999999999".split(),
]
VALUES = [None, True, -1, 0, 3, 10**30, 1.5, "", "x" * 5000, [], [[]], [None], [1], {}, {"a": {}}]
VALUES += ["trimtram", "polyphonia", "ladder", "easy", "add", "2026-03-10", "9999-12-31", "Ann"]
VALUES += [["candy"], ["cat", "dog"], ["é"], [{"game": "ladder", "words": [1]}], [{"game": []}]]
FIELDS = """
    game level difficulty tier date endless code hard blitz seconds tz move turn name names pin key
    player number word words to text title puzzles lesson fresh zone calendar tiers weekdays_off
    dates_off ids approve action kind allow list avoid removed month days from start token old
""".split()


@pytest.fixture(params=[1, pytest.param(40, marks=pytest.mark.stress)])
def effort(request):
    return request.param


@pytest.fixture
def chance(effort):
    return random.Random(effort)


def junk(chance):
    return "".join(chance.choices(PIECES, k=chance.randrange(8)))


def mangled(chance, data):
    data = bytearray(data)
    for _ in range(chance.randrange(1, 5)):
        place = chance.randrange(len(data) + 1)
        data[place : place + chance.choice([0, 1, 1, 9, 400])] = chance.choice(
            [b"", chance.randbytes(1), junk(chance).encode()]
        )
    return bytes(data)


def with_one_member_mangled(chance, archive):
    """A sound zip with bad contents, which gets further than a bad zip does."""
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(archive)) as source, zipfile.ZipFile(out, "w") as target:
        victim = chance.choice(source.namelist())
        for name in source.namelist():
            data = source.read(name)
            target.writestr(name, mangled(chance, data) if name == victim else data)
    return out.getvalue()


def assert_clean(ran):
    assert ran.status in (0, 1)
    assert ran.status == 0 or len(ran.err.splitlines()) == 1


@pytest.mark.parametrize("game", DAILY_GAMES)
def test_moves(seat, chance, effort, game):
    view = begin(seat, game)
    for _ in range(150 * effort):
        view = moves(seat, view, chance.choice(["", "/", "/hint ", "/from "]) + junk(chance))
        assert "\x1b" not in (view["refused"] or "")
        if view["status"] != "playing":
            view = begin(seat, game, endless=True)


def test_codes(seat, chance, effort):
    words = ["candy", "glad", "cat", "a", "abcdeefghnrstuy", "ordered", "z" * 45]
    opened = 0
    for _ in range(100 * effort):
        chosen = tuple(chance.choices(words, k=chance.randrange(4)))
        code = write_code(Coded(chance.choice(list(REGISTRY)), chance.randrange(4), chosen))
        with suppress(Mistake):
            read_code(mangled(chance, code.encode()).decode(errors="replace"))
        with suppress(Mistake):
            opened += begin(seat, code=code)["status"] == "playing"
    assert opened


def test_lists_and_rosters(cli, tmp_path, chance, effort):
    text, book, workbook = "Week 1\nword;theme\n1. Candy;food\n", openpyxl.Workbook(), io.BytesIO()
    book.active.append(["candy", "food"])
    book.save(workbook)
    path = tmp_path / "list"
    for number in range(30 * effort):
        group = f"Oak{number // 30}"  # One group would fill up, and then refuse every file.
        if number % 30 == 0:
            assert cli(f"group create {group}").status == 0
        sample = chance.choice([text.encode(), text.encode("utf-16"), workbook.getvalue()])
        zipped = sample.startswith(b"PK") and number % 2
        path.write_bytes((with_one_member_mangled if zipped else mangled)(chance, sample))
        assert_clean(cli(f"list import {path} --name list{number}"))
        assert_clean(cli(f"group add {group} --file {path}"))


def test_backups(cli, tmp_path, chance, effort):
    cli("play trimtram", "/draw")
    path = tmp_path / "backup.zip"
    assert cli(f"backup {path}").status == 0
    sound = path.read_bytes()
    for number in range(40 * effort):
        path.write_bytes((with_one_member_mangled if number % 2 else mangled)(chance, sound))
        target = tmp_path / f"restored{number}"
        ran = cli(f"restore {path} --data-dir {target}")
        assert_clean(ran)
        assert ran.status == 0 or not list(target.rglob("*.json"))
        assert_clean(cli(f"play trimtram --json --data-dir {target}", "/draw"))


def test_request_bodies(store, clock, chance, effort):
    room = Room(store, clock)
    group = room.group()
    run_id = room.run(group).rpartition("/")[2]
    room.host.root = ""
    room.host.post("/join", code=group["code"], name="Ann")
    known = {
        "group_id": group["id"],
        "run_id": run_id,
        "player_id": room.host.id,
    }
    known["round_id"] = room.host.post("/rounds", game="polyphonia")["id"]
    # Those that sign the caller out or erase the group would leave nothing to reach.
    ends = ("sign-out", "reset", "session", "password")
    calls = (rule for rule in room.app.url_map.iter_rules() if rule.rule.startswith("/api/"))
    rules = [rule for rule in calls if not rule.rule.endswith(ends)]
    urls, statuses = room.app.url_map.bind("localhost"), set()
    for _ in range(600 * effort):
        rule = chance.choice(rules)
        method = chance.choice(sorted(rule.methods - {"HEAD", "OPTIONS", "DELETE"}) or ["GET"])
        parts = {name: known.get(name) or junk(chance) or "x" for name in rule.arguments}
        body = {name: chance.choice([*VALUES, junk(chance)]) for name in chance.sample(FIELDS, 4)}
        data = json.dumps(body).encode()
        answer = room.host.client.open(
            urls.build(rule.endpoint, parts),
            method=method,
            query_string={name: str(value) for name, value in body.items() if method == "GET"},
            data=mangled(chance, data) if chance.random() < 0.1 else data,
            content_type="application/json",
        )
        statuses.add(answer.status_code)
    assert {200, 400} <= statuses
    assert max(statuses) < 500
