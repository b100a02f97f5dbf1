"""Disks that fill up, and processes that die part way through their work."""

import errno
import itertools
import os
import signal
import tempfile
from contextlib import suppress

import pytest


class SmallDisk:
    """A real file system, which also holds the temporary folder once it is full."""

    def __init__(self, folder, monkeypatch):
        self.filler, self.monkeypatch = folder / "filler", monkeypatch

    def fill(self):
        self.monkeypatch.setattr(tempfile, "tempdir", str(self.filler.parent))
        with suppress(OSError), self.filler.open("wb", buffering=0) as file:
            while file.write(bytes(4096)):
                pass

    def empty(self):
        self.filler.unlink()


class FailingDisk:
    def __init__(self, monkeypatch):
        self.full, write = False, os.write

        def write_if_room(descriptor, data):
            if self.full:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            return write(descriptor, data)

        monkeypatch.setattr(os, "write", write_if_room)

    def fill(self):
        self.full = True

    def empty(self):
        self.full = False


def was_killed(work, step):
    """Run `work` in a child, and kill it if it reaches this step of its changes to the disk."""
    if not hasattr(os, "fork"):
        pytest.skip("needs fork")
    if child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert status in (0, -signal.SIGKILL)
        return status != 0
    steps = itertools.count()

    def fatal(call):
        def counted(*args, **options):
            if next(steps) == step:
                os.kill(os.getpid(), signal.SIGKILL)
            return call(*args, **options)

        return counted

    try:
        for name in ("replace", "unlink", "rmdir", "mkdir", "write"):
            setattr(os, name, fatal(getattr(os, name)))
        os.fsync = lambda _descriptor: None  # a kill, unlike a power cut, loses nothing written
        work()
        os._exit(0)
    finally:
        os._exit(1)


def files_in(root):
    """Every file's bytes by its path, less locks and what can be rebuilt."""
    files = (path for path in root.rglob("*") if path.is_file() and path.name != ".lock")
    kept = (path for path in files if "summaries" not in path.parts)
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in kept}
