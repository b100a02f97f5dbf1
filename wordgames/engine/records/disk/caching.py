"""What a server need not work out again on every move: paths, and files that haven't changed."""

import os
import time
from collections.abc import Callable, Hashable
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
S = TypeVar("S", bound=Hashable)  # the store
Reader = Callable[[S, Path], T]
Stamp = tuple[int, ...]

# File times are coarse, so a second change this soon after the first might leave the same stamp.
_TICK_NS = 20 * 10**6


@lru_cache(maxsize=16384)
def inside(folder: Path, *names: str) -> Path:
    """Return `folder.joinpath(*names)` from a cache, since each move builds a dozen paths."""
    return folder.joinpath(*names)


def stamp_of(path: str | Path) -> Stamp:
    """Return a value that changes whenever the file or folder does. It is empty if none exists."""
    try:
        stat = os.stat(path)  # noqa: PTH116 - thousands are checked, and pathlib is slow
    except (FileNotFoundError, NotADirectoryError):
        return ()
    except OSError:
        # Windows may refuse to say while the file is being replaced. This stamp matches no other.
        return (time.time_ns(), -1, -1)
    return (stat.st_mtime_ns, stat.st_size, stat.st_ino)


def is_settled(stamp: Stamp) -> bool:
    """Return whether the next change is sure to give another stamp."""
    return not stamp or abs(time.time_ns() - stamp[0]) > _TICK_NS


def remembered(files: int) -> Callable[[Reader[S, T]], Reader[S, T]]:
    """Cache a reader's answer for each file until it changes. Callers must not alter one."""

    def decorate(read: Reader[S, T]) -> Reader[S, T]:
        @lru_cache(maxsize=files)
        def at_stamp(store: S, path: Path, _stamp: Stamp) -> T:
            return read(store, path)

        def recall(store: S, path: Path) -> T:
            stamp = stamp_of(path)
            return at_stamp(store, path, stamp) if is_settled(stamp) else read(store, path)

        return recall

    return decorate
