"""Deleting records for good."""

import shutil
from contextlib import suppress
from pathlib import Path

from wordgames.engine.records.store import Store


def erase_folder(store: Store, folder: Path, *, last: str = "") -> None:
    """Delete a folder that has a lock. The file named `last` stays until the rest has gone."""
    with store.lock(folder):
        for path in sorted(folder.iterdir(), key=lambda path: path.name == last):
            if path.is_dir():
                shutil.rmtree(path)
            elif path.name != ".lock":
                path.unlink()
    # Windows won't delete a lock while it is held.
    with suppress(OSError):
        (folder / ".lock").unlink(missing_ok=True)
        folder.rmdir()
