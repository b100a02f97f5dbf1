"""Backing up and restoring."""

import json
import os
import random
import subprocess
import sys
import threading
import zipfile

import pytest

from tests.support import begin, moves
from wordgames.engine.core.errors import Mistake
from wordgames.engine.hosting.backup.reading import check_backup
from wordgames.engine.hosting.backup.restoring import restore
from wordgames.engine.hosting.backup.writing import MANIFEST, save_backup
from wordgames.engine.records.rounds import load_round
from wordgames.engine.records.store import Store


def files_in(root):
    files = (path for path in root.rglob("*.json") if "summaries" not in path.parts)
    return {path.relative_to(root): path.read_bytes() for path in files}


@pytest.fixture
def backup(ann, tmp_path):
    moves(ann, begin(ann, "trimtram"), "/draw")
    save_backup(ann.store, tmp_path / "backup.zip", ann.clock())
    return tmp_path / "backup.zip"


def test_everything_that_a_class_stores_comes_back(host, ann, cli, tmp_path):
    moves(ann, begin(ann, "trimtram"), "/draw")
    for path, body in {
        "lists": {"name": "Sky", "text": "comet"},
        "groups/oak/rules": {"action": "block", "words": ["comet"]},
        "lessons": {"title": "Friday", "puzzles": [{"game": "trimtram", "words": ["toast"]}]},
    }.items():
        assert host.post(f"/api/host/{path}", json=body).status_code == 200
    with host.get("/api/host/backup") as download:
        (tmp_path / "got.zip").write_bytes(download.data)
    assert cli(["backup", str(tmp_path / "made.zip")]).status == 0
    for name in ("got", "made"):
        file, folder = tmp_path / f"{name}.zip", tmp_path / name
        assert cli(["restore", str(file), "--data-dir", str(folder)]).status == 0
        assert files_in(folder) == files_in(ann.store.root)


def test_a_backup_taken_during_play_is_whole(ann, tmp_path):
    view = begin(ann, "trimtram")
    letter = moves(ann, view, "/draw")["hand"][0]["letter"]
    lines = [f"/strike {letter}", f"/unstrike {letter}"] * 30
    player = threading.Thread(target=moves, args=(ann, view, *lines))
    player.start()
    for number in range(10):
        save_backup(ann.store, tmp_path / f"{number}.zip", 0)
    player.join()
    for number in range(10):
        restore(tmp_path / f"{number}.zip", tmp_path / str(number), 0)
        assert load_round(Store(tmp_path / str(number)), ann.player, view["id"]).round.turn >= 1


def test_nothing_is_overwritten_unasked(backup, ann, cli):
    then = files_in(ann.store.root)
    moves(ann, begin(ann, "trimtram"), "/draw")
    now = files_in(ann.store.root)
    assert "already exists" in cli(["backup", str(backup)]).err
    assert "already holds records" in cli(["restore", str(backup)]).err
    assert cli(["restore", str(backup), "--check", "--replace"]).status == 0
    assert files_in(ann.store.root) == now
    _, aside = restore(backup, ann.store.root, 0, replace=True)
    assert files_in(aside) == now
    assert files_in(ann.store.root) == then | {aside.name / path: now[path] for path in now}


def test_a_damaged_store_can_be_restored_over(backup, ann, cli):
    (ann.store.root / "store.json").write_text("{")
    assert cli(["restore", str(backup), "--replace"]).status == 0
    assert cli(["export", "--group", "Oak class", "--json"]).json[0]["name"] == "Ann"


@pytest.mark.parametrize("failing", range(1, 5))
def test_a_restore_that_fails_midway_loses_nothing(backup, ann, monkeypatch, failing):
    moves(ann, begin(ann, "trimtram"), "/draw")
    before, rename, calls = files_in(ann.store.root), os.replace, iter(range(1, 100))

    def faulty(source, target):
        if next(calls) == failing:
            raise OSError(28, "No space left on device")
        return rename(source, target)

    monkeypatch.setattr(os, "replace", faulty)
    with pytest.raises(Mistake, match="No space left"):
        restore(backup, ann.store.root, 0, replace=True)
    assert files_in(ann.store.root) == before


def test_a_restore_waits_for_the_server_to_stop(backup, store):
    command = [sys.executable, "-u", "-m", "wordgames", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            server.stdout.readline()
            with pytest.raises(Mistake, match="server is running"):
                restore(backup, store.root, 0, replace=True)
        finally:
            server.terminate()
    assert restore(backup, store.root, 0, replace=True)[1].is_dir()


RECORD = b'{"table": {}}'


@pytest.mark.parametrize(
    ("name", "data", "manifest", "message"),
    [
        ("../out.json", RECORD, {}, "not a record"),
        ("/out.json", RECORD, {}, "not a record"),
        ("groups\\..\\out.json", RECORD, {}, "not a record"),
        ("groups/nul/a.json", RECORD, {}, "not a record"),
        ("run.py", RECORD, {}, "not a record"),
        ("host.json", b" " * 2**20, {}, "unpacks to too much"),
        ("host.json", RECORD, {"format": 99}, "newer wordgames"),
        ("host.json", RECORD, {"files": 2}, "damaged"),
        ("host.json", RECORD, {"made": "today"}, "damaged"),
        ("store.json", b'{"store": {"1": {"format": 99}}}', {}, "newer wordgames"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_backup_is_refused_before_anything_is_written(
    tmp_path, name, data, manifest, message
):
    with zipfile.ZipFile(file := tmp_path / "bad.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, data)
        archive.writestr(MANIFEST, json.dumps({"format": 1, "made": 10**9, "files": 1} | manifest))
    with pytest.raises(Mistake, match=message):
        restore(file, tmp_path / "new" / "data", 0)
    assert list(tmp_path.iterdir()) == [file]


def test_a_mangled_backup_is_refused_or_restores_the_same(backup, ann, tmp_path):
    chance, whole, refused = random.Random(1), backup.read_bytes(), 0
    for attempt in range(150):
        data = bytearray(whole)
        data[chance.randrange(len(data))] ^= chance.randrange(1, 256)
        backup.write_bytes(data)
        try:
            restore(backup, tmp_path / str(attempt), 0)
        except Mistake:
            refused += 1
        else:
            assert files_in(tmp_path / str(attempt)) == files_in(ann.store.root)
    assert refused > 75


def test_a_record_that_was_already_damaged_is_kept_and_named(ann, tmp_path):
    (ann.store.root / "groups" / "oak" / "roster.json").write_text("{")
    save_backup(ann.store, tmp_path / "backup.zip", ann.clock())
    assert check_backup(tmp_path / "backup.zip").unreadable == ["groups/oak/roster.json"]
