"""Checking a backup, and putting it in place of the data folder's records."""

import json
import os
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.dice import token
from wordgames.engine.core.errors import Mistake, StoreError
from wordgames.engine.hosting.backup.writing import MANIFEST, SET_ASIDE, is_record, record_names
from wordgames.engine.hosting.zips import read_part
from wordgames.engine.records.disk.files import make_folder
from wordgames.engine.records.disk.serving import is_served
from wordgames.engine.records.store import FORMAT, parse_tables

LARGEST_BACKUP = 2 * 2**30  # packed or unpacked
LARGEST_RECORD = 16 * 2**20
MOST_FILES = 500_000
MOST_SQUEEZED = 100  # records pack to about a quarter; a zip bomb, to a thousandth

_DAMAGED = "That backup is damaged, or is not a wordgames backup."


class Backup(NamedTuple):
    made: Moment
    files: int
    unreadable: list[str]  # records that were already damaged when it was made


def check_backup(path: Path) -> Backup:
    """Read all of a backup and write nothing. Raises a Mistake if it can't be restored."""
    with _opened(path) as archive:
        return _check(archive)


def restore(
    path: Path, root: Path, now: Moment, *, replace: bool = False
) -> tuple[Backup, Path | None]:
    """Restore a backup. Any records that it replaces are kept, in the folder that is returned."""
    with _opened(path) as archive:
        backup = _check(archive)
        if is_served(root):
            raise Mistake(f"A server is running on {root}. Stop it, and then restore.")
        old = {name.partition("/")[0] for name in record_names(root)}
        if old and not replace:
            raise Mistake(
                f"{root} already holds records, so nothing was changed. Add --replace to set "
                "them aside, or restore into an empty folder with --data-dir."
            )
        stage = root / f".restoring-{token(4)}"
        aside = root / f"{SET_ASIDE}-{datetime.fromtimestamp(now):%Y-%m-%d}-{token(2)}"
        try:
            _unpack(archive, stage)
            new = sorted(entry.name for entry in stage.iterdir())
            leaving = sorted(old.union(name for name in new if (root / name).exists()))
            moves = [(root / name, aside / name) for name in leaving]
            _move_all(moves + [(stage / name, root / name) for name in new])
        except OSError as error:
            where = f" Some of the old records are in {aside}." if any(aside.glob("*")) else ""
            reason = error.strerror or error
            raise StoreError(
                f"Can't restore into {root}: {reason}. Nothing was lost.{where}"
            ) from error
        finally:
            shutil.rmtree(stage, ignore_errors=True)
    return backup, aside if leaving else None


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    if path.stat().st_size > LARGEST_BACKUP:
        raise Mistake(f"That file is too large. The limit is {LARGEST_BACKUP // 2**30} GB.")
    with path.open("rb") as file:
        with _reading():
            archive = zipfile.ZipFile(file)
        yield archive


@contextmanager
def _reading() -> Iterator[None]:
    """Turn the many errors that zipfile and json raise for damage into one Mistake."""
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError) as error:
        raise Mistake(_DAMAGED) from error
    except (ArithmeticError, LookupError, TypeError, ValueError) as error:
        raise Mistake(_DAMAGED) from error


def _check(archive: zipfile.ZipFile) -> Backup:
    _check_sizes(archive.infolist())
    names = [name for name in archive.namelist() if name != MANIFEST]
    with _reading():
        manifest = json.loads(_read(archive, MANIFEST))
        if max([manifest["format"], *_formats(archive)]) > FORMAT:
            raise Mistake("That backup is from a newer wordgames. Upgrade to restore it.")
        if not all(map(is_record, names)):
            raise Mistake("That backup holds a file that is not a record, so it was not restored.")
        if not 0 < manifest["files"] == len(names) == len(set(names)):
            raise Mistake(_DAMAGED)
        unreadable = [name for name in names if parse_tables(_read(archive, name)) is None]
        made = datetime.fromtimestamp(manifest["made"]).timestamp()
    return Backup(made, len(names), unreadable)


def _formats(archive: zipfile.ZipFile) -> list[int]:
    """Return the formats that the backup's own `store.json` states."""
    marker = _read(archive, "store.json") if "store.json" in archive.namelist() else b""
    return [mark["format"] for mark in (parse_tables(marker) or {}).get("store", {}).values()]


def _check_sizes(parts: list[zipfile.ZipInfo]) -> None:
    """Refuse a backup whose declared sizes are too large. `read_part` holds it to them."""
    unpacked = sum(part.file_size for part in parts)
    packed = sum(part.compress_size for part in parts)
    if (
        len(parts) > MOST_FILES
        or unpacked > min(LARGEST_BACKUP, MOST_SQUEEZED * packed)
        or any(part.file_size > LARGEST_RECORD for part in parts)
    ):
        raise Mistake(
            f"That backup unpacks to too much. The limits are {LARGEST_BACKUP // 2**30} GB, "
            f"{MOST_SQUEEZED} times its own size, {MOST_FILES:,} files, and "
            f"{LARGEST_RECORD // 2**20} MB for one file."
        )


def _read(archive: zipfile.ZipFile, name: str) -> bytes:
    return read_part(archive, archive.getinfo(name))


def _unpack(archive: zipfile.ZipFile, stage: Path) -> None:
    for name in archive.namelist():
        if name != MANIFEST:
            make_folder((stage / name).parent)
            (stage / name).touch(mode=0o600, exist_ok=False)
            with (stage / name).open("wb") as file:
                file.write(_read(archive, name))
                file.flush()
                os.fsync(file.fileno())


def _move_all(moves: list[tuple[Path, Path]]) -> None:
    """Make every move, or take back those that were made. Nothing is ever deleted."""
    done = []
    try:
        for source, target in moves:
            make_folder(target.parent)
            source.rename(target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            target.rename(source)
        raise
