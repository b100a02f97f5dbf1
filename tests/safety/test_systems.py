"""What Windows and macOS do differently, simulated by standing in for their system calls."""

import errno
import os

import pytest

from tests.support import begin, moves
from wordgames.engine.core.errors import NotFound, StoreError
from wordgames.engine.play.rounds import moving
from wordgames.engine.records.disk import caching, files
from wordgames.engine.records.groups import load_group, save_group

fcntl = pytest.importorskip("fcntl")
F_FULLFSYNC = 51


def refuse(monkeypatch, call, times):
    """Make a call on a record fail as Windows' does while another process has the file."""
    real, left = getattr(os, call), iter(range(times))

    def refusing(*args, **options):
        if any(str(arg).endswith(".json") for arg in args) and next(left, None) is not None:
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(*args, **options)

    monkeypatch.setattr(os, call, refusing)
    monkeypatch.setattr(files, "_PAUSES", [0] * len(files.WINDOWS_PAUSES))
    return left


@pytest.mark.parametrize("call", ["open", "replace"])
def test_on_windows_a_read_and_a_write_wait_for_each_other(seat, monkeypatch, call):
    view = begin(seat, "trimtram")
    left = refuse(monkeypatch, call, 20)
    assert moves(seat, view, "/draw")["turn"] == 1
    assert list(left) == []


def test_on_windows_a_file_that_stays_closed_is_reported(seat, monkeypatch):
    view = begin(seat, "trimtram")
    refuse(monkeypatch, "open", 1000)
    with pytest.raises(StoreError, match="Can't read"):
        moving.look(seat, view["id"])


def test_on_windows_a_file_that_is_being_replaced_is_not_taken_for_missing(
    store, class_group, monkeypatch
):
    assert caching.stamp_of(store.root / "groups/oak/group.json") == ()
    with pytest.raises(NotFound):
        load_group(store, "oak")
    save_group(store, class_group)
    refuse(monkeypatch, "stat", 1)
    assert load_group(store, "oak") == class_group


@pytest.fixture
def macos(monkeypatch):
    """Notes each sync and rename. `fails_with` is the error that a full sync then gives."""

    class Calls(list):
        fails_with = None

    calls, replace = Calls(), os.replace

    def full_sync(_descriptor, command):
        assert command == F_FULLFSYNC
        if calls.fails_with:
            raise OSError(calls.fails_with, os.strerror(calls.fails_with))
        calls.append("full")

    monkeypatch.setattr(fcntl, "F_FULLFSYNC", F_FULLFSYNC, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", full_sync)
    monkeypatch.setattr(os, "fsync", lambda _: calls.append("plain"))
    monkeypatch.setattr(os, "replace", lambda *paths: calls.append("rename") or replace(*paths))
    return calls


@pytest.mark.parametrize(("error", "sync"), [(None, "full"), (errno.ENOTSUP, "plain")])
def test_on_macos_a_move_is_flushed_from_the_drives_cache_if_it_can_be(seat, macos, error, sync):
    view = begin(seat, "trimtram")
    macos.clear()
    macos.fails_with = error
    moves(seat, view, "/draw")
    assert macos == [sync, "rename", sync]


def test_on_macos_a_flush_that_fails_is_not_acknowledged(seat, macos):
    view = begin(seat, "trimtram")
    macos.fails_with = errno.EIO
    with pytest.raises(StoreError):
        moves(seat, view, "/draw")
    assert moving.look(seat, view["id"])["turn"] == 0
