"""Telling whether a server is running on a data folder. The mark dies with its process."""

import os
import sys
from contextlib import suppress
from pathlib import Path

_MARK = ".serving"

if sys.platform == "win32":

    def _hold_mark(root: Path) -> int:
        return os.open(root / _MARK, os.O_RDWR | os.O_CREAT)

    def is_served(root: Path) -> bool:
        """Return whether the mark is held open, in which case Windows won't delete it."""
        try:
            (root / _MARK).unlink(missing_ok=True)
        except PermissionError:
            return True
        return False

else:
    import fcntl

    def _hold_mark(root: Path) -> int:
        descriptor = os.open(root / _MARK, os.O_RDWR | os.O_CREAT, 0o600)
        fcntl.flock(descriptor, fcntl.LOCK_SH)
        return descriptor

    def is_served(root: Path) -> bool:
        with suppress(FileNotFoundError), (root / _MARK).open("rb") as mark:
            try:
                fcntl.flock(mark, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                return True
        return False


def mark_served(root: Path, address: str = "") -> None:
    """Mark the folder for as long as this process or its children live, if possible."""
    with suppress(OSError):
        descriptor = _hold_mark(root)
        os.ftruncate(descriptor, os.write(descriptor, address.encode()))


def served_at(root: Path) -> str:
    """Return the address of the server last started on the folder, or "" if none is running."""
    with suppress(OSError):
        if is_served(root):
            return (root / _MARK).read_text(encoding="ascii", errors="replace")
    return ""
