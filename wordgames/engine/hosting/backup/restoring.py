"""Putting a backup in place of the data folder's records, whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.dice import token
from wordgames.engine.core.errors import Mistake, StoreError
from wordgames.engine.hosting.backup.reading import Backup, Parts, check_parts, opened
from wordgames.engine.hosting.backup.writing import record_names
from wordgames.engine.hosting.roster.erasing import finish_erasures
from wordgames.engine.records.disk.files import lock_file, make_folder
from wordgames.engine.records.disk.layout import RECORDS, is_ours, is_record
from wordgames.engine.records.disk.serving import is_served
from wordgames.engine.records.disk.unfinished import (
    RESTORING,
    SET_ASIDE,
    move_all,
    undo_restores,
)
from wordgames.engine.records.store import Store


def restore(
    path: Path, root: Path, now: Moment, *, replace: bool = False
) -> tuple[Backup, Path | None]:
    """Restore a backup. Any records that it replaces are kept, in the folder that is returned."""
    with opened(path) as parts:
        backup = check_parts(parts)
        _refuse_if_served(root)
        with suppress(Mistake):  # a damaged store can be restored over
            finish_erasures(Store(root))
        aside = root / f"{SET_ASIDE}-{datetime.fromtimestamp(now):%Y-%m-%d}-{token(2)}"
        try:
            make_folder(root)
            with lock_file(root / ".lock"):
                undo_restores(root)
                if not replace and next(record_names(root), None):
                    raise Mistake(
                        f"{root} already holds records, so nothing was changed. Add --replace to "
                        "set them aside, or restore into an empty folder with --data-dir."
                    )
                try:
                    _swap_in(parts, root, aside.name)
                finally:
                    undo_restores(root)
        except OSError as error:
            where = f" Some of the old records are in {aside}." if aside.exists() else ""
            reason = error.strerror or error
            raise StoreError(
                f"Can't restore into {root}: {reason}. Nothing was lost.{where}"
            ) from error
    return backup, aside if aside.exists() else None


def _refuse_if_served(root: Path) -> None:
    if is_served(root):
        raise Mistake(f"A server is running on {root}. Stop it, and then restore.")


def _swap_in(parts: Parts, root: Path, aside: str) -> None:
    stage = root / f"{RESTORING}{token(4)}"
    _unpack(parts, stage)
    _refuse_if_served(root)  # one may have started meanwhile
    tops = dict.fromkeys(pattern.partition("/")[0] for pattern in RECORDS)
    leaving = [name for top in tops if (root / top).exists() for name in _ours(root, top)]
    arriving = _arriving(root, stage, set(leaving))
    moves = [(name, f"{aside}/{name}") for name in leaving]
    move_all(root, stage, moves + [(f"{stage.name}/{name}", name) for name in arriving])


def _unpack(parts: Parts, stage: Path) -> None:
    for name in filter(is_record, parts):
        make_folder((stage / name).parent)
        (stage / name).touch(mode=0o600, exist_ok=False)
        with (stage / name).open("wb") as file:
            file.write(parts[name].read())
            file.flush()
            # On macOS, the full sync of the plan then empties the drive's cache for all of these.
            os.fsync(file.fileno())


def _ours(root: Path, name: str) -> list[str]:
    """Return the fewest paths that hold all of our files at this path, and nobody else's."""
    if not (root / name).is_dir():
        return [name] if is_ours(name) else []
    inside = [f"{name}/{entry.name}" for entry in (root / name).iterdir()]
    ours = [path for each in inside for path in _ours(root, each)]
    return [name] if ours and ours == inside else ours


def _arriving(root: Path, stage: Path, leaving: set[str], within: str = "") -> Iterator[str]:
    """Yield the fewest paths that bring in all of the stage, around the folders that stay."""
    for name in sorted(within + entry.name for entry in (stage / within).iterdir()):
        if name not in leaving and (root / name).is_dir():
            yield from _arriving(root, stage, leaving, f"{name}/")
        else:
            yield name
