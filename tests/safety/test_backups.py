"""Which files a backup holds, the forms that it comes back in, and restores that are killed."""

import itertools
import json
import shutil
import zipfile

import pytest

from tests.safety.disks import files_in, was_killed
from wordgames.engine.core.errors import Mistake
from wordgames.engine.hosting.backup.restoring import restore
from wordgames.engine.hosting.backup.writing import MANIFEST, save_backup
from wordgames.engine.records.disk.layout import RECORDS, matcher
from wordgames.engine.records.store import Store

THEIRS = {
    "package.json": b"{}",
    "photos/trip.json": b"[]",
    "lessons/week1.json": b"{}",
    "lessons/Plan.docx": b"PK",
    "lists/shopping.txt": b"eggs",
    "groups/reading/notes.json": b"{}",
}


def one_of_everything(room, group):
    """A new kind of record needs a line here."""
    ann = room.pupil(group, "Ann", pin="1234")
    ladder = ann.daily("zzzq", "/giveup", game="ladder")
    ann.post(f"/rounds/{ladder['id']}/appeals", word="zzzq")
    ann.post("/me/words", word="glacier")
    room.device().daily("/draw")
    room.device().post("/join/ask", code=group["code"], name="Ann")
    room.host.post("/lists", name="Sky", text="comet")
    room.host.post(f"{group['path']}/rules", action="block", words=["comet"])
    room.host.post(f"{group['path']}/front", teams=["Owls", "Foxes"], game="ladder")
    room.run(group)
    ann.lesson("/draw")
    room.host.post("/lists", name="Sea", text="wave")
    room.host.post(f"{group['path']}/homework", lists=["Sea"], players=[ann.id])


def put(root, files):
    for name, data in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)


@pytest.fixture
def backup(room, oak, tmp_path):
    room.pupil(oak, "Ann").daily("/draw")
    room.host.post("/lists", name="Sky", text="comet")
    save_backup(room.store, tmp_path / "backup.zip", room.clock())
    return tmp_path / "backup.zip"


def test_a_store_with_one_of_everything_comes_back_whole(store, room, oak, tmp_path):
    one_of_everything(room, oak)
    stored = files_in(store.root)
    assert [kind for kind in RECORDS if not any(map(matcher(kind).fullmatch, stored))] == []
    save_backup(store, tmp_path / "backup.zip", 0)
    restore(tmp_path / "backup.zip", tmp_path / "new", 0)
    assert files_in(tmp_path / "new") == stored


def test_a_record_that_backups_would_miss_cant_be_written(store):
    with pytest.raises(ValueError, match="RECORDS"), store.edit(store.root / "pets.json") as db:
        db.table("pets").insert({"id": "cat"})


def test_other_files_in_the_data_folder_are_neither_packed_nor_moved(backup, store, oak):
    ours = files_in(store.root)
    theirs = THEIRS | {f"groups/{oak['id']}/seating.txt": b"Ann by the door"}
    put(store.root, theirs)
    save_backup(store, backup, 0, replace=True)
    with zipfile.ZipFile(backup) as archive:
        assert set(archive.namelist()) == {*ours, MANIFEST}
    _, aside = restore(backup, store.root, 0, replace=True)
    assert files_in(aside) == ours
    shutil.rmtree(aside)
    assert files_in(store.root) == ours | theirs


def test_a_folder_with_only_other_files_needs_no_replace(backup, store, tmp_path):
    put(tmp_path / "Documents", THEIRS)
    assert restore(backup, tmp_path / "Documents", 0)[1] is None
    assert files_in(tmp_path / "Documents") == files_in(store.root) | THEIRS


def test_other_files_that_an_earlier_release_packed_are_named_and_left_out(backup, store, cli):
    ours = files_in(store.root)
    with zipfile.ZipFile(backup, "w") as archive:
        for name, data in (ours | {"package.json": b"{}"}).items():
            archive.writestr(name, data)
        archive.writestr(MANIFEST, json.dumps({"format": 1, "made": 10**9, "files": len(ours) + 1}))
    put(store.root, {"package.json": b"mine"})
    ran = cli(["restore", str(backup), "--replace"])
    assert (ran.status, "package.json is not a record" in ran.err) == (0, True)
    assert (store.root / "package.json").read_bytes() == b"mine"


@pytest.mark.parametrize("form", ["folder", "its parent", "zipped", "contents zipped", "Windows"])
def test_a_backup_that_safari_unzipped_restores(backup, store, tmp_path, cli, form):
    folder = given = tmp_path / "Downloads" / "wordgames-backup-2026-03-10 2"
    shutil.unpack_archive(backup, folder)
    put(folder, {".DS_Store": b"\0", "groups/.DS_Store": b"\0", "._host.json": b"\0"})
    if form == "its parent":
        given = folder.parent
    elif form == "zipped":
        put(folder.parent, {f"__MACOSX/{folder.name}/._{MANIFEST}": b"\0"})
        given = shutil.make_archive(str(tmp_path / "again"), "zip", folder.parent)
    elif form == "contents zipped":
        given = shutil.make_archive(str(tmp_path / "again"), "zip", folder)
    elif form == "Windows":
        with zipfile.ZipFile(given := tmp_path / "again.zip", "w") as archive:
            for name, data in (files_in(folder) | {"desktop.ini": b""}).items():
                archive.writestr(f"{folder.name}/{name}".replace("/", "\\"), data)
    assert cli(["restore", str(given), "--data-dir", str(tmp_path / "new")]).status == 0
    assert files_in(tmp_path / "new") == files_in(store.root)


def test_a_folder_that_is_not_a_whole_backup_is_refused(backup, tmp_path):
    shutil.unpack_archive(backup, folder := tmp_path / "unzipped")
    with pytest.raises(Mistake, match="not a backup"):
        restore(folder / "groups", tmp_path / "new", 0)
    (folder / "host.json").unlink()
    with pytest.raises(Mistake, match="damaged"):
        restore(folder, tmp_path / "new", 0)
    assert not (tmp_path / "new").exists()


def test_a_restore_killed_at_any_step_is_whole_or_nothing_and_hides_nothing(backup, room, tmp_path):
    then = files_in(room.store.root) | THEIRS
    room.group("Elm")
    put(room.store.root, THEIRS)
    now, outcomes = files_in(room.store.root), set()
    for step in itertools.count():
        root = shutil.copytree(room.store.root, tmp_path / str(step))
        killed = was_killed(lambda root=root: restore(backup, root, 0, replace=True), step)
        Store(root)
        for aside in root.glob("before-restore*"):
            assert files_in(aside) | THEIRS == now
            shutil.rmtree(aside)
        assert files_in(root) in (then, now), step
        assert not list(root.glob(".restoring*"))
        outcomes.add(files_in(root) == then)
        if not killed:
            break
    assert outcomes == {True, False}


def test_a_backup_can_be_taken_when_the_clock_says_1970(backup, store, monkeypatch, tmp_path):
    monkeypatch.setattr("time.localtime", lambda *_: (1970, 1, 1, 0, 0, 0, 3, 1, 0))
    save_backup(store, backup, 0, replace=True)
    restore(backup, tmp_path / "new", 0)
    assert files_in(tmp_path / "new") == files_in(store.root)
