"""Opening and checking a backup: its zip, the folder that it unzips to, or that zipped again."""

import json
import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.errors import Mistake
from wordgames.engine.hosting.backup.writing import MANIFEST
from wordgames.engine.hosting.zips import read_part
from wordgames.engine.records.disk.layout import is_record
from wordgames.engine.records.store import FORMAT, parse_tables

LARGEST_BACKUP = 2 * 2**30  # packed or unpacked
LARGEST_RECORD = 16 * 2**20
MOST_FILES = 500_000
MOST_SQUEEZED = 100  # records pack to about a quarter; a zip bomb, to a thousandth

_DAMAGED = "That backup is damaged, or is not a wordgames backup."
_TOO_MUCH = (
    f"That backup unpacks to too much. The limits are {LARGEST_BACKUP // 2**30} GB, "
    f"{MOST_SQUEEZED} times its own size, {MOST_FILES:,} files, and "
    f"{LARGEST_RECORD // 2**20} MB for one file."
)
# Any release's backup holds only paths of this form.
_PACKABLE = re.compile(r"([a-z0-9][a-z0-9_-]{0,63}/){0,7}[a-z0-9][a-z0-9_-]{0,63}\.json")
_WINDOWS_DEVICE = re.compile(r"(^|/)(con|prn|aux|nul|com\d|lpt\d)(/|\.json)")
# What macOS and Windows add to a folder that has been looked at or zipped.
_CLUTTER = re.compile(r"(^|/)(__MACOSX/.*|\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini)$")


class Backup(NamedTuple):
    made: Moment
    files: int
    unreadable: list[str]  # records that were already damaged when it was made
    foreign: list[str]  # files that it holds but that are no record of this release


class Part(NamedTuple):
    name: str
    size: int
    read: Callable[[], bytes]


Parts = dict[str, Part]  # by path from the manifest's folder


def check_backup(path: Path) -> Backup:
    """Read all of a backup and write nothing. Raises a Mistake if it can't be restored."""
    with opened(path) as parts:
        return check_parts(parts)


@contextmanager
def opened(path: Path) -> Iterator[Parts]:
    if path.is_dir():
        with _reading():
            parts = _by_name(list(_files_in(_manifests_folder(path))), LARGEST_BACKUP)
        yield parts
        return
    if path.stat().st_size > LARGEST_BACKUP:
        raise Mistake(f"That file is too large. The limit is {LARGEST_BACKUP // 2**30} GB.")
    with path.open("rb") as file:
        with _reading():
            archive = zipfile.ZipFile(file)
        listed = [
            Part(
                each.filename.replace("\\", "/"), each.file_size, partial(read_part, archive, each)
            )
            for each in archive.infolist()
        ]
        packed = sum(each.compress_size for each in archive.infolist())
        yield _by_name(listed, min(LARGEST_BACKUP, MOST_SQUEEZED * packed))


def check_parts(parts: Parts) -> Backup:
    names = [name for name in parts if name != MANIFEST]
    with _reading():
        manifest = json.loads(parts[MANIFEST].read())
        if max([manifest["format"], *_formats(parts)]) > FORMAT:
            raise Mistake("That backup is from a newer wordgames. Upgrade to restore it.")
        for name in names:
            if not _PACKABLE.fullmatch(name) or _WINDOWS_DEVICE.search(name):
                raise Mistake(
                    f"That backup holds {name[:80]!a}, which is not a record, "
                    "so it was not restored."
                )
        records = list(filter(is_record, names))
        if manifest["files"] != len(names) or not records:
            raise Mistake(_DAMAGED)
        # All are read, since damage to a zip's index can make a record look like another file.
        unreadable = [n for n in names if parse_tables(parts[n].read()) is None and is_record(n)]
        made = datetime.fromtimestamp(manifest["made"]).timestamp()
    return Backup(made, len(records), unreadable, [name for name in names if not is_record(name)])


@contextmanager
def _reading() -> Iterator[None]:
    """Turn the many errors that zipfile and json raise for damage into one Mistake."""
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError) as error:
        raise Mistake(_DAMAGED) from error
    except (ArithmeticError, LookupError, TypeError, ValueError) as error:
        raise Mistake(_DAMAGED) from error


def _manifests_folder(folder: Path) -> Path:
    """Return this folder, or the only one in it that is a backup."""
    if (folder / MANIFEST).is_file():
        return folder
    inner = [path.parent for path in folder.glob(f"*/{MANIFEST}") if path.is_file()]
    if len(inner) != 1:
        raise Mistake(f"That folder is not a backup. A backup's has a file named {MANIFEST}.")
    return inner[0]


def _files_in(folder: Path, within: str = "") -> Iterator[Part]:
    with os.scandir(folder / within) as listing:
        entries = list(listing)
    for entry in entries:
        if entry.is_dir(follow_symlinks=False):
            yield from _files_in(folder, f"{within}{entry.name}/")
        elif entry.is_file(follow_symlinks=False):
            yield Part(within + entry.name, entry.stat().st_size, Path(entry).read_bytes)
        else:
            raise Mistake(_DAMAGED)


def _by_name(listed: list[Part], most_bytes: int) -> Parts:
    """Return the parts that count. Their declared sizes are checked, and reading holds to them."""
    sizes = [part.size for part in listed]
    if len(sizes) > MOST_FILES or sum(sizes) > most_bytes or max(sizes, default=0) > LARGEST_RECORD:
        raise Mistake(_TOO_MUCH)
    files = [part for part in listed if not (part.name.endswith("/") or _CLUTTER.search(part.name))]
    manifests = [part.name for part in files if part.name.rpartition("/")[2] == MANIFEST]
    folder = min(manifests, key=len, default="").removesuffix(MANIFEST)
    parts = {part.name.removeprefix(folder): part for part in files}
    if len(parts) != len(files):
        raise Mistake(_DAMAGED)
    return parts


def _formats(parts: Parts) -> list[int]:
    """Return the formats that the backup's own `store.json` states."""
    marker = parts["store.json"].read() if "store.json" in parts else b""
    return [mark["format"] for mark in (parse_tables(marker) or {}).get("store", {}).values()]
