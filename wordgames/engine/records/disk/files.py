"""Writing and locking files so that a crash, a full disk or a second process loses nothing."""

import errno
import os
import sys
import time
from _thread import get_ident
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

# Descriptors, not file objects: each call that those add lets another thread in, and a move waits.
_READ = os.O_RDONLY | getattr(os, "O_BINARY", 0)
_CREATE = _READ | os.O_WRONLY | os.O_CREAT | os.O_TRUNC
_CHUNK = 2**16

# Windows refuses to read a file that is being replaced, or to replace or delete one that is being
# read. Neither lasts long, so there a refusal is tried again after each of these pauses.
WINDOWS_PAUSES = (0.001, 0.002, 0.005, 0.01, *[0.02] * 100)
_PAUSES = WINDOWS_PAUSES if sys.platform == "win32" else ()


def read_file(path: Path) -> bytes:
    descriptor = _patiently(lambda: os.open(path, _READ))
    try:
        chunks = [os.read(descriptor, _CHUNK)]
        while chunks[-1]:
            chunks.append(os.read(descriptor, _CHUNK))
        return b"".join(chunks)
    finally:
        os.close(descriptor)


def replace_file(path: Path, data: bytes, *, durable: bool = True) -> None:
    """Give the file these contents, whole or not at all. If `durable`, they outlast a power cut."""
    draft = path.with_name(f".{path.name}.{os.getpid()}-{get_ident()}.tmp")
    descriptor = os.open(draft, _CREATE, 0o600)
    try:
        try:
            while data:
                data = data[os.write(descriptor, data) :]
            if durable:
                sync(descriptor)
        finally:
            os.close(descriptor)
        rename(draft, path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    if durable:
        sync_folder(path.parent)


def rename(source: Path, target: Path) -> None:
    _patiently(lambda: os.replace(source, target))  # noqa: PTH105 - pathlib would parse it again


def make_folder(folder: Path, *, parents: bool = True) -> None:
    """Make a folder, for this user's eyes only: it will hold answers."""
    if not folder.is_dir():
        if parents:
            make_folder(folder.parent)
        folder.mkdir(mode=0o700, exist_ok=True)
        sync_folder(folder.parent)


def delete_tree(folder: Path) -> None:
    """Delete a folder and all in it, even while calls that began earlier are writing there."""
    import shutil

    for pause in WINDOWS_PAUSES:
        shutil.rmtree(folder, ignore_errors=True)
        if not folder.exists():
            return
        time.sleep(pause)
    shutil.rmtree(folder)


def _patiently(action: Callable[[], T]) -> T:
    for pause in _PAUSES:
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


if sys.platform == "win32":

    def sync(descriptor: int) -> None:
        os.fsync(descriptor)

    def sync_folder(folder: Path) -> None:
        """Windows has no way to ask for this."""

    @contextmanager
    def lock_file(path: Path) -> Iterator[None]:
        """Hold the lock, as below. filelock would make its folder, even one that was erased."""
        import msvcrt

        descriptor = _patiently(lambda: os.open(path, os.O_RDWR | os.O_CREAT))
        try:
            while True:
                try:
                    msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
                    break
                except OSError as error:
                    if error.errno not in (errno.EACCES, 0):  # Wine gives no number
                        raise
                    time.sleep(0.005)
            try:
                yield
            finally:
                msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)
        finally:
            os.close(descriptor)

else:
    import fcntl

    def sync(descriptor: int) -> None:
        """Wait until a file is on the disk. On macOS, `fsync` leaves it in the drive's cache."""
        if command := getattr(fcntl, "F_FULLFSYNC", None):
            try:
                fcntl.fcntl(descriptor, command)
            except OSError as error:
                # Some shared drives don't know the command.
                if error.errno not in (errno.ENOTSUP, errno.EOPNOTSUPP, errno.EINVAL, errno.ENOTTY):
                    raise
            else:
                return
        os.fsync(descriptor)

    def sync_folder(folder: Path) -> None:
        # Some shared drives can't. By now the change is made, so this must not report failure.
        with suppress(OSError):
            descriptor = os.open(folder, os.O_RDONLY)
            try:
                sync(descriptor)
            finally:
                os.close(descriptor)

    @contextmanager
    def lock_file(path: Path) -> Iterator[None]:
        """Keep out other threads and processes. The lock dies with its holder, and doesn't nest."""
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX)
            yield
        finally:
            os.close(descriptor)
