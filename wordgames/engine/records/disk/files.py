"""Writing and locking files so that a crash, a full disk or a second process loses nothing."""

import os
import sys
from _thread import get_ident
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

# Descriptors, not file objects: each call that those add lets another thread in, and a move waits.
_READ = os.O_RDONLY | getattr(os, "O_BINARY", 0)
_CREATE = _READ | os.O_WRONLY | os.O_CREAT | os.O_TRUNC
_CHUNK = 2**16


def read_file(path: Path) -> bytes:
    descriptor = os.open(path, _READ)
    try:
        chunks = [os.read(descriptor, _CHUNK)]
        while chunks[-1]:
            chunks.append(os.read(descriptor, _CHUNK))
        return b"".join(chunks)
    finally:
        os.close(descriptor)


def replace_file(path: Path, data: bytes, *, durable: bool = True, parents: bool = True) -> None:
    """Give the file these contents, whole or not at all. If `durable`, they outlast a power cut."""
    draft = path.with_name(f".{path.name}.{os.getpid()}-{get_ident()}.tmp")
    try:
        try:
            descriptor = os.open(draft, _CREATE, 0o600)
        except FileNotFoundError:
            if not parents:
                raise
            make_folder(path.parent)
            descriptor = os.open(draft, _CREATE, 0o600)
        try:
            while data:
                data = data[os.write(descriptor, data) :]
            if durable:
                os.fsync(descriptor)
        finally:
            os.close(descriptor)
        _rename(draft, path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    if durable:
        _sync_folder(path.parent)


def make_folder(folder: Path) -> None:
    """Make a folder and its parents, for this user's eyes only: they will hold answers."""
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(mode=0o700, exist_ok=True)
        _sync_folder(folder.parent)


if sys.platform == "win32":
    import time

    def _rename(draft: Path, path: Path) -> None:
        # Windows won't replace a file while someone is reading it, which is never for long.
        for _ in range(50):
            with suppress(PermissionError):
                draft.replace(path)
                return
            time.sleep(0.02)
        draft.replace(path)

    def _sync_folder(folder: Path) -> None:
        """Windows has no way to ask for this."""

    @contextmanager
    def lock_file(path: Path) -> Iterator[None]:
        from filelock import FileLock

        make_folder(path.parent)
        with FileLock(path):
            yield

else:
    import fcntl

    def _rename(draft: Path, path: Path) -> None:
        draft.replace(path)

    def _sync_folder(folder: Path) -> None:
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            # Some shared drives can't. By now the change is made, so this must not report failure.
            with suppress(OSError):
                os.fsync(descriptor)
        finally:
            os.close(descriptor)

    @contextmanager
    def lock_file(path: Path) -> Iterator[None]:
        """Keep out other threads and processes. The lock dies with its holder, and doesn't nest."""
        try:
            descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
        except FileNotFoundError:
            make_folder(path.parent)
            descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX)
            yield
        finally:
            os.close(descriptor)
