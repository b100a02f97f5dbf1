"""Work of many steps, which leaves a mark so that a crash can't leave it half done.

A restore is undone by whoever next opens the store. An erasure is finished, by `hosting`.
"""

import json
import os
from contextlib import suppress
from pathlib import Path

from wordgames.engine.records.disk.files import (
    delete_tree,
    lock_file,
    make_folder,
    read_file,
    rename,
    replace_file,
    sync_folder,
)

RESTORING = ".restoring-"  # begins the name of the folder that a backup is unpacked into
SET_ASIDE = "before-restore"  # begins the name of the folder of records that it replaced
# This begins the name of a file, which goes on GROUP, GROUP-PLAYER or, for a move, FROM-PLAYER-TO.
ERASING = ".erasing-"
_PLAN = ".moves"

Move = tuple[str, str]  # from and to, both given from the data folder


def marks(root: Path, kind: str) -> list[str]:
    """Return the name of each mark of this kind."""
    try:
        return [name for name in os.listdir(root) if name.startswith(kind)]  # noqa: PTH208
    except OSError:
        return []


def erasure_mark(root: Path, *ids: str) -> Path:
    return root / (ERASING + "-".join(ids))


def move_all(root: Path, stage: Path, moves: list[Move]) -> None:
    """Make every move. Until the last is made, `undo_restores` would take them all back."""
    replace_file(stage / _PLAN, json.dumps(moves).encode())
    for source, target in moves:
        make_folder((root / target).parent)
        rename(root / source, root / target)
    for folder in {(root / name).parent for move in moves for name in move}:
        sync_folder(folder)
    (stage / _PLAN).unlink()
    sync_folder(stage)


def undo_restores(root: Path) -> None:
    """Take back any unfinished restore, and delete what it unpacked. The caller holds the lock."""
    for stage in (root / name for name in marks(root, RESTORING)):
        if (stage / _PLAN).exists():
            for source, target in reversed(json.loads(read_file(stage / _PLAN))):
                if (root / target).exists() and not (root / source).exists():
                    rename(root / target, root / source)
                _remove_empty_parents(root, target)
            (stage / _PLAN).unlink()
        with suppress(OSError):
            delete_tree(stage)


def recover(root: Path) -> None:
    """Wait for a restore that is under way, or undo one that was killed."""
    if marks(root, RESTORING):
        with lock_file(root / ".lock"):
            undo_restores(root)


def _remove_empty_parents(root: Path, name: str) -> None:
    if name.startswith(SET_ASIDE):
        with suppress(OSError):
            for parent in Path(name).parents[:-1]:
                (root / parent).rmdir()
