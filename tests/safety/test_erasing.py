"""An erasure is whole or nothing, and nothing brings back what it took."""

import errno
import itertools
import shutil
from concurrent.futures import ThreadPoolExecutor
from threading import Semaphore

import pytest

from tests.hosting.room import stored_text
from tests.safety.disks import files_in, was_killed
from tests.support import begin, moves
from wordgames.engine.core.errors import Forbidden, NotFound
from wordgames.engine.hosting.backup import writing
from wordgames.engine.hosting.backup.restoring import restore
from wordgames.engine.hosting.roster import erasing
from wordgames.engine.play.seat import Seat
from wordgames.engine.records import store as store_module
from wordgames.engine.records.groups import load_group
from wordgames.engine.records.roster import find_player
from wordgames.engine.records.store import Store
from wordgames.web import create_app

NAME = "Ann Zed"
WHAT = pytest.mark.parametrize("what", ["group", "player"])


@pytest.fixture
def elm(room):
    return room.group("Elm", [NAME, "Bob"])


@pytest.fixture
def ann(room, elm):
    room.pupil(elm, NAME).daily("/draw")
    room.device().post("/join/ask", code=elm["code"], name=NAME)
    store = room.store
    return Seat(
        store, load_group(store, elm["id"]), find_player(store, elm["id"], NAME), room.clock
    )


def erase(what, seat, store=None):
    if what == "group":
        erasing.erase_group(store or seat.store, seat.group, "Elm")
    else:
        erasing.erase_member(store or seat.store, seat.group.id, seat.player.id)


def assert_gone(what, seat, store=None):
    text = stored_text(store or seat.store)
    assert NAME not in text
    assert seat.player.id not in text
    assert (seat.group.id in text) == (what == "player")


@WHAT
@pytest.mark.parametrize("next_start", ["command", "server"])
def test_an_erasure_killed_at_any_step_is_whole_or_nothing(ann, tmp_path, cli, what, next_start):
    before, outcomes = files_in(ann.store.root), set()
    for step in itertools.count():
        copy = Store(shutil.copytree(ann.store.root, tmp_path / str(step)))
        killed = was_killed(lambda copy=copy: erase(what, ann, copy), step)
        if next_start == "server":
            create_app(copy)
        else:
            assert cli(["group", "list", "--data-dir", str(copy.root)]).status == 0
        outcomes.add(untouched := files_in(copy.root) == before)
        if not untouched:
            assert_gone(what, ann, copy)
        if not killed:
            break
    assert outcomes == {True, False}


@WHAT
def test_an_erasure_during_play_leaves_nothing_and_no_call_blames_the_disk(ann, what):
    playing = Semaphore(0)

    def play_on():
        with pytest.raises((NotFound, Forbidden)):  # noqa: PT012
            for _ in range(2000):
                moves(ann, begin(ann, "trimtram", endless=True), "/giveup")
                playing.release()

    with ThreadPoolExecutor(6) as pool:
        players = [pool.submit(play_on) for _ in range(6)]
        for _ in range(12):
            assert playing.acquire(timeout=60)
        erase(what, ann)
    for player in players:
        player.result()
    assert_gone(what, ann)


@WHAT
@pytest.mark.parametrize("call", ["lock_file", "replace_file", "make_folder"])
def test_an_erasure_in_the_middle_of_a_write_is_not_undone_by_it(ann, monkeypatch, what, call):
    shutil.rmtree(ann.store.root / "groups" / ann.group.id / "players")
    real = getattr(store_module, call)

    def erase_first(path, *args, **options):
        if ann.player.id in path.parts:
            monkeypatch.setattr(store_module, call, real)
            erase(what, ann)
        return real(path, *args, **options)

    monkeypatch.setattr(store_module, call, erase_first)
    with pytest.raises((NotFound, Forbidden)):
        begin(ann, "trimtram")
    assert_gone(what, ann)


def test_files_that_cant_be_deleted_are_owned_up_to_and_tried_again(ann, host, elm, monkeypatch):
    def refuse(_folder):
        raise OSError(errno.EIO, "Input/output error")

    with monkeypatch.context() as broken:
        broken.setattr(erasing, "delete_tree", refuse)
        error = host.delete(elm["path"], 507, name="Elm")["error"]
    assert error.startswith("The group is erased, but some files are left.")
    assert host.get("/groups")["groups"] == []
    create_app(ann.store)
    assert_gone("group", ann)


@WHAT
def test_erasing_takes_the_copy_that_an_earlier_releases_killed_restore_left(ann, what):
    root = ann.store.root
    shutil.copytree(root / "groups", root / ".restoring-0a1b2c3d" / "groups")
    erase(what, ann)
    assert_gone(what, ann)


@WHAT
def test_a_backup_taken_during_an_erasure_holds_no_part_of_it(ann, tmp_path, monkeypatch, what):
    read = writing.read_file

    def erase_after_the_rounds(path):
        if path.name == "roster.json":
            monkeypatch.setattr(writing, "read_file", read)
            erase(what, ann)
        return read(path)

    monkeypatch.setattr(writing, "read_file", erase_after_the_rounds)
    writing.save_backup(ann.store, tmp_path / "backup.zip", 0)
    restore(tmp_path / "backup.zip", tmp_path / "new", 0)
    assert_gone(what, ann, Store(tmp_path / "new"))


@WHAT
def test_an_unfinished_erasure_spares_what_a_restore_brings_back(ann, tmp_path, monkeypatch, what):
    before = files_in(ann.store.root)
    writing.save_backup(ann.store, tmp_path / "backup.zip", 0)
    with monkeypatch.context() as cut_short:
        cut_short.setattr(erasing, "_finish", lambda *_: None)
        erase(what, ann)
        _, aside = restore(tmp_path / "backup.zip", ann.store.root, 0, replace=True)
    shutil.rmtree(aside)
    create_app(ann.store)
    assert files_in(ann.store.root) == before
