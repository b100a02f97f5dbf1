"""The data folder: many small TinyDB files, each replaced whole.

Reading needs no lock. To change a file, hold the lock of the folder that owns it. Locks are taken
in one order: the store's, then a group's, then a player's, then an archive's.
"""

import json
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tinydb import TinyDB
from tinydb.storages import Storage

from wordgames.engine.core.errors import Damaged, Mistake, StoreError
from wordgames.engine.records.disk.files import lock_file, read_file, replace_file

FORMAT = 1

Tables = dict[str, dict[str, Any]]


def default_folder() -> Path:
    """The platform's place for a user's data."""
    if sys.platform == "win32":
        base = os.environ.get("LOCALAPPDATA") or Path.home() / "AppData" / "Local"
    elif sys.platform == "darwin":
        base = Path.home() / "Library" / "Application Support"
    else:
        base = os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share"
    return Path(base, "wordgames")


@contextmanager
def malformed_as_damaged(path: Path) -> Iterator[None]:
    """Around code that interprets a file's documents: a wrong shape means a damaged file."""
    try:
        yield
    except StoreError:
        raise
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError, Mistake) as error:
        raise Damaged(path) from error


class _Draft(Storage):
    """A file's tables in memory, so that a transaction reads once and commits once."""

    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.changed = False

    def read(self) -> Tables:
        return self.tables

    def write(self, data: Tables) -> None:
        self.tables = data
        self.changed = True


class Store:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._marker = root / "store.json"
        self._marked = self._check_format()

    def read(self, path: Path) -> TinyDB:
        """The file as it is now, or an empty database. Don't keep it: its caches go stale."""
        return TinyDB(_load(path), storage=_Draft)

    @contextmanager
    def edit(self, path: Path) -> Iterator[TinyDB]:
        """A transaction: all its changes are on disk when it ends, or none is."""
        db = self.read(path)
        yield db
        draft = db.storage
        if isinstance(draft, _Draft) and draft.changed:
            self.write(path, draft.tables)

    def write(self, path: Path, tables: Tables) -> None:
        """Replace a file outright."""
        try:
            if not self._marked:
                replace_file(self._marker, _dump({"store": {"1": {"format": FORMAT}}}))
                self._marked = True
            replace_file(path, _dump(tables))
        except OSError as error:
            raise self._unwritable(error) from error

    def cache(self, path: Path, tables: Tables) -> None:
        """Write what can be worked out again, or raise an OSError if its owner has been erased."""
        path.parent.mkdir(mode=0o700, exist_ok=True)
        replace_file(path, _dump(tables), durable=False, parents=False)

    @contextmanager
    def lock(self, folder: Path) -> Iterator[None]:
        try:
            with lock_file(folder / ".lock"):
                yield
        except OSError as error:
            raise self._unwritable(error) from error

    def _unwritable(self, error: OSError) -> StoreError:
        return StoreError(
            f"Can't save in {self.root}: {error.strerror or error}. What was saved before is safe."
        )

    def _check_format(self) -> bool:
        """Whether the folder says what format it has. A newer one is refused."""
        marks = self.read(self._marker).table("store").all()
        with malformed_as_damaged(self._marker):
            newer = any(mark["format"] > FORMAT for mark in marks)
        if newer:
            raise StoreError(
                f"The records in {self.root} were written by a newer wordgames. "
                "Upgrade to open them; nothing was changed."
            )
        return bool(marks)


def names_in(folder: Path) -> list[str]:
    """What a folder holds, in order, less locks and drafts. A missing folder holds nothing."""
    try:
        with os.scandir(folder) as entries:
            return sorted(entry.name for entry in entries if not entry.name.startswith("."))
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise StoreError(f"Can't read {folder}: {error.strerror}.") from error


def stems_in(folder: Path) -> list[str]:
    """The names of a folder's record files, less their `.json`."""
    return [name.removesuffix(".json") for name in names_in(folder) if name.endswith(".json")]


def table_of(documents: Iterable[dict[str, Any]]) -> dict[str, Any]:
    """Documents numbered from 1, as TinyDB numbers them."""
    return {str(number): document for number, document in enumerate(documents, 1)}


def _dump(tables: Tables) -> bytes:
    return json.dumps(tables, separators=(",", ":")).encode()


def _load(path: Path) -> Tables:
    try:
        tables = parse_tables(read_file(path))
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise StoreError(f"Can't read {path}: {error.strerror}.") from error
    if tables is None:
        raise Damaged(path)
    return tables


def parse_tables(data: bytes) -> Tables | None:
    """A record file's tables, or None if it is damaged."""
    try:
        tables = json.loads(data)
    except (ValueError, RecursionError):
        return None
    whole = isinstance(tables, dict) and tables and all(map(_is_table, tables.values()))
    return tables if whole else None


def _is_table(table: object) -> bool:
    return isinstance(table, dict) and all(
        key.isdecimal() and isinstance(document, dict) for key, document in table.items()
    )
