"""The data folder: many small TinyDB files, each replaced whole.

Reading needs no lock. To change a file, hold the lock of the folder that owns it. Locks are taken
in one order: the store's, then a group's, then a player's, then an archive's.
"""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from msgspec import Struct, convert, to_builtins
from tinydb import TinyDB
from tinydb.storages import Storage

from wordgames.engine.core.errors import Damaged, Mistake, StoreError
from wordgames.engine.records.disk.files import lock_file, read_file, replace_file

FORMAT = 1

Tables = dict[str, dict[str, Any]]


@contextmanager
def malformed_as_damaged(path: Path) -> Iterator[None]:
    """Raise Damaged if the code inside finds that a file's records have a wrong shape."""
    try:
        yield
    except StoreError:
        raise
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError, Mistake) as error:
        raise Damaged(path) from error


class _Marker(Struct, frozen=True):
    format: int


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
        """Return the file as it is now, or an empty database. Raises Damaged or StoreError."""
        return TinyDB(_load(path), storage=_Draft)

    @contextmanager
    def edit(self, path: Path, *, blank: bool = False, cache: bool = False) -> Iterator[TinyDB]:
        """Open a transaction, which is the only way to write. All of it is saved, or none.

        With `blank` it starts empty, whatever the file holds. A `cache` can be worked out again,
        so it isn't synced, and it raises OSError rather than bring back an erased folder.
        Any other failure raises StoreError.
        """
        db = TinyDB({}, storage=_Draft) if blank else self.read(path)
        yield db
        draft = db.storage
        if not (isinstance(draft, _Draft) and draft.changed):
            return
        if cache:
            path.parent.mkdir(mode=0o700, exist_ok=True)
            replace_file(path, _dump(draft.tables), durable=False, parents=False)
        else:
            self._commit(path, draft.tables)

    def _commit(self, path: Path, tables: Tables) -> None:
        if not self._marked and path != self._marker:
            with self.edit(self._marker, blank=True) as db:
                db.table("store").insert(to_builtins(_Marker(FORMAT)))
            self._marked = True
        try:
            replace_file(path, _dump(tables))
        except OSError as error:
            raise self._unwritable(error) from error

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
        """Return whether the folder states its format. Raises StoreError for a newer one."""
        marks = self.read(self._marker).table("store").all()
        with malformed_as_damaged(self._marker):
            newer = any(convert(dict(mark), _Marker).format > FORMAT for mark in marks)
        if newer:
            raise StoreError(
                f"The records in {self.root} were written by a newer wordgames. "
                "Upgrade to open them; nothing was changed."
            )
        return bool(marks)


def names_in(folder: Path) -> list[str]:
    """Return a folder's names in order, without locks and drafts. A missing folder has none."""
    try:
        with os.scandir(folder) as entries:
            return sorted(entry.name for entry in entries if not entry.name.startswith("."))
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise StoreError(f"Can't read {folder}: {error.strerror}.") from error


def stems_in(folder: Path) -> list[str]:
    """Return the names of a folder's record files, without their `.json`."""
    return [name.removesuffix(".json") for name in names_in(folder) if name.endswith(".json")]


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
    """Return a record file's tables, or None if it is damaged."""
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
