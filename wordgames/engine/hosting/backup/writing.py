"""Every record in the data folder as one zip file."""

import io
import json
import os
import time
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO

from wordgames import __version__
from wordgames.engine.core.dates import Moment
from wordgames.engine.core.dice import token
from wordgames.engine.core.errors import Forbidden, Mistake, NotFound, StoreError
from wordgames.engine.records.disk.files import read_file, rename, sync, sync_folder
from wordgames.engine.records.disk.layout import RECORDS, matcher
from wordgames.engine.records.disk.unfinished import erasure_mark
from wordgames.engine.records.groups import HOME
from wordgames.engine.records.store import FORMAT, Store, names_in

MANIFEST = "wordgames-backup"
_TRIES = 5

Owner = tuple[str, ...]  # a group's id, and perhaps a player's


def write_backup(store: Store, file: IO[bytes], now: Moment) -> int:
    """Pack every record into a file that can seek, and return the number of records.

    It takes no lock, so nobody waits: a record is only ever replaced whole. If a group or a
    player is erased meanwhile, it starts again rather than hold a part of them.
    """
    for _ in range(_TRIES):
        file.seek(0)
        file.truncate()
        count, owners = _pack(store, file, now)
        if not any(_is_erased(store, owner) for owner in owners):
            return count
    raise Mistake("Records kept being erased while the backup was made. Try again.")


def temporary_backup(store: Store, now: Moment) -> IO[bytes]:
    """Return a backup to be read and closed. If the disk is full, it is made in memory."""
    file: IO[bytes] | None = None
    try:
        file = TemporaryFile()  # noqa: SIM115 - the caller closes it
        write_backup(store, file, now)
        file.flush()
    except OSError:
        with suppress(OSError):
            if file:
                file.close()
        file = io.BytesIO()
        write_backup(store, file, now)
    file.seek(0)
    return file


def save_backup(store: Store, path: Path, now: Moment, *, replace: bool = False) -> int:
    """Write a backup file, whole or not at all, for this user's eyes only."""
    if next(record_names(store.root), None) is None:
        raise Mistake(f"There are no records in {store.root} to back up.")
    if path.exists() and not replace:
        raise Mistake(f"{path} already exists. Choose another name, or add --replace.")
    # Not hidden: if this is killed, the draft holds names, and someone should see it.
    draft = path.with_name(f"unfinished-backup-{token(4)}.tmp")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            count = write_backup(store, file, now)
            file.flush()
            sync(file.fileno())
        rename(draft, path)
        sync_folder(path.parent)
    except OSError as error:
        raise StoreError(f"Can't write {path}: {error.strerror}.") from error
    finally:
        with suppress(OSError):
            draft.unlink()
    return count


def record_names(root: Path) -> Iterator[str]:
    """Yield the path of every record, in the order of `RECORDS`."""
    for pattern in RECORDS:
        yield from _matching(root, "", pattern.split("/"))


def _matching(root: Path, within: str, parts: list[str]) -> Iterator[str]:
    for name in filter(matcher(parts[0]).fullmatch, names_in(root / within)):
        if parts[1:]:
            yield from _matching(root, f"{within}{name}/", parts[1:])
        else:
            yield within + name


def _pack(store: Store, file: IO[bytes], now: Moment) -> tuple[int, list[Owner]]:
    """Write the zip. Return its number of records, and whose they are."""
    count = 0
    kept: dict[Owner, bool] = {}
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name in record_names(store.root):
            owner = _owner_of(name)
            if owner not in kept:
                kept[owner] = not _is_erased(store, owner)
            if kept[owner] and (data := _read(store.root / name)) is not None:
                # A zip can't hold a date before 1980, which a clock with a flat battery may give.
                archive.writestr(zipfile.ZipInfo(name, _zip_time()), data, zipfile.ZIP_DEFLATED)
                count += 1
        manifest = {"format": FORMAT, "version": __version__, "made": round(now), "files": count}
        archive.writestr(zipfile.ZipInfo(MANIFEST, _zip_time()), json.dumps(manifest))
    return count, [owner for owner in kept if kept[owner]]


def _zip_time() -> tuple[int, int, int, int, int, int]:
    return max(time.localtime()[:6], (1980, 1, 1, 0, 0, 0))


def _read(path: Path) -> bytes | None:
    try:
        return read_file(path)
    except FileNotFoundError:
        return None  # deleted since it was listed
    except OSError as error:
        raise StoreError(f"Can't read {path}: {error.strerror}.") from error


def _owner_of(name: str) -> Owner:
    match name.split("/"):
        case ["groups", group_id, "players", player_id, *_] if group_id != HOME:
            return group_id, player_id
        case ["groups", group_id, *_] if group_id != HOME:
            return (group_id,)
    return ()


def _is_erased(store: Store, owner: Owner) -> bool:
    if not owner:
        return False
    folder = store.root / "groups" / "/players/".join(owner)
    marked = any(erasure_mark(store.root, *ids).exists() for ids in (owner[:1], owner))
    if marked:
        try:
            store.check_owner(folder)
        except (NotFound, Forbidden):
            return True
    return not folder.exists()
