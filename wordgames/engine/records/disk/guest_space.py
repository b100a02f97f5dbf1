"""The bound on what guests may store. Anyone can be a new guest, so it covers them all together."""

import os
import time
from contextlib import suppress
from pathlib import Path
from threading import Lock

from wordgames.engine.core.errors import StoreError

MOST_BYTES = 500 * 2**20
KEPT_FREE = 100 * 2**20  # for groups; on a small disk, a tenth of it
BLOCK = 4096  # what the smallest file or folder takes up
_TO_FINISH = 1.1  # rounds in play may grow this far past the bound
_MEASURE_AGAIN = 60  # seconds

# Guests' rounds, and the puzzles that they have opened.
_FOLDERS = ("groups/home/players/", "groups/home/archive/")


class GuestsFull(StoreError):
    def __init__(self) -> None:
        super().__init__(
            "This server has no more room for guests' rounds. "
            "Join a group to play on, or ask the host to make room."
        )


class GuestSpace:
    """A running total of guests' bytes, so that a write needn't look at the disk."""

    def __init__(self, root: Path) -> None:
        self._root, self._lock = root, Lock()
        self.measure()

    def measure(self) -> None:
        self._measured = time.monotonic()
        self._found = self.used = sum(_size_of(str(self._root / folder)) for folder in _FOLDERS)

    def is_full(self) -> bool:
        """Return whether a guest would be refused a new round."""
        from shutil import disk_usage

        with suppress(OSError):
            disk = disk_usage(self._root)
            if disk.free < min(KEPT_FREE, disk.total // 10):
                return True
        return self.used >= MOST_BYTES

    def take(self, name: str, old: int, new: int) -> None:
        """Count the growth of the file at this path, if it is guests'. Raises GuestsFull."""
        growth = _rounded(new) - _rounded(old)
        if growth <= 0 or not name.startswith(_FOLDERS):
            return
        if self._is_stale():
            self.measure()
        if self.used >= MOST_BYTES * _TO_FINISH if old else self.is_full():
            raise GuestsFull
        with self._lock:
            self.used += growth

    def _is_stale(self) -> bool:
        """Return whether to measure again: other processes write too, and rounds get deleted."""
        if self.used >= MOST_BYTES:
            return time.monotonic() - self._measured > _MEASURE_AGAIN
        return self.used - self._found > MOST_BYTES / 20


def _rounded(size: int) -> int:
    return -(-size // BLOCK) * BLOCK


def _size_of(folder: str) -> int:
    total = 0
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            with suppress(OSError):
                is_folder = entry.is_dir(follow_symlinks=False)
                total += (
                    BLOCK + _size_of(entry.path) if is_folder else _rounded(entry.stat().st_size)
                )
    return total
