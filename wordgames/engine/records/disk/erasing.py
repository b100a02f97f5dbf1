"""Deleting records for good."""

import shutil
from contextlib import suppress
from pathlib import Path

from wordgames.engine.records.store import Store


def erase_folder(store: Store, folder: Path, *, last: str = "") -> None:
    """Delete a folder that has a lock. The file named `last` stays until the rest has gone."""
    with store.lock(folder):
        # Again until it is empty: a reader may be writing a summary, which takes no lock.
        while paths := [path for path in folder.iterdir() if path.name != ".lock"]:
            for path in sorted(paths, key=lambda path: path.name == last):
                _delete(path)
    # Windows won't delete a lock while it is held.
    with suppress(OSError):
        (folder / ".lock").unlink(missing_ok=True)
        folder.rmdir()


def erase_drafts(folder: Path) -> None:
    """Delete the drafts that a crash left in a folder. The caller holds its lock."""
    for draft in folder.glob(".*.tmp"):
        draft.unlink()


def _delete(path: Path) -> None:
    if not path.is_dir():
        path.unlink(missing_ok=True)
        return
    shutil.rmtree(path, ignore_errors=True)
    if path.exists():
        shutil.rmtree(path)
