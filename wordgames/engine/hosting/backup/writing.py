"""The whole data folder as one zip file."""

import json
import os
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO

from wordgames import __version__
from wordgames.engine.core.dates import Moment
from wordgames.engine.core.dice import token
from wordgames.engine.core.errors import Mistake, StoreError
from wordgames.engine.records.store import FORMAT, Store, names_in

MANIFEST = "wordgames-backup"
SET_ASIDE = "before-restore"  # begins the name of a folder of records that a restore replaced
DEEPEST = 8

# Every record's path is made of ids and dates. Nothing else in the folder is the store's.
_FOLDER = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")
_FILE = re.compile(rf"{_FOLDER.pattern}\.json")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.json)?")


def is_record(name: str) -> bool:
    """Return whether a backup holds this path, given from the data folder with slashes."""
    *folders, file = parts = name.split("/")
    return (
        len(parts) <= DEEPEST
        and _FILE.fullmatch(file) is not None
        and all(map(_is_kept, folders))
        and not any(map(_WINDOWS_DEVICE.fullmatch, parts))
    )


def write_backup(store: Store, file: IO[bytes], now: Moment) -> int:
    """Pack every record, and return the number of files.

    It takes no lock, so nobody waits: a record is only ever replaced whole.
    """
    count = 0
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name in record_names(store.root):
            try:
                data = (store.root / name).read_bytes()
            except FileNotFoundError:
                continue  # erased since it was listed
            except OSError as error:
                raise StoreError(f"Can't read {store.root / name}: {error.strerror}.") from error
            archive.writestr(name, data)
            count += 1
        manifest = {"format": FORMAT, "version": __version__, "made": round(now), "files": count}
        archive.writestr(MANIFEST, json.dumps(manifest))
    return count


def save_backup(store: Store, path: Path, now: Moment, *, replace: bool = False) -> int:
    """Write a backup file, whole or not at all, for this user's eyes only."""
    if next(record_names(store.root), None) is None:
        raise Mistake(f"There are no records in {store.root} to back up.")
    if path.exists() and not replace:
        raise Mistake(f"{path} already exists. Choose another name, or add --replace.")
    draft = path.with_name(f".{token()}.tmp")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            count = write_backup(store, file, now)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise StoreError(f"Can't write {path}: {error.strerror}.") from error
    finally:
        with suppress(OSError):
            draft.unlink()
    return count


def record_names(root: Path, within: str = "") -> Iterator[str]:
    """Yield the path of every record, with rounds before the rosters and puzzles they refer to.

    So whatever is played during a backup, no round in it lacks its player or its puzzle.
    """
    if within.count("/") >= DEEPEST:
        return
    players = within.startswith("groups/") and within.count("/") == 2
    if players:
        yield from record_names(root, f"{within}players/")
    for name in names_in(root / within):
        if is_record(within + name):
            yield within + name
        elif _is_kept(name) and not (players and name == "players"):
            yield from record_names(root, f"{within}{name}/")


def _is_kept(folder: str) -> bool:
    """Return whether a backup holds this folder. Summaries can be rebuilt, so it doesn't."""
    return bool(_FOLDER.fullmatch(folder)) and not folder.startswith(("summaries", SET_ASIDE))
