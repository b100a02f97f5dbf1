"""The data folder: many small TinyDB files, each replaced whole.

Reading needs no lock. To change a file, hold the lock of the folder that owns it. Locks are taken
in one order: the store's, then a group's, then a player's, then an archive's.
"""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from msgspec import Struct, convert, to_builtins
from tinydb import TinyDB
from tinydb.storages import Storage

from wordgames.engine.core.errors import Damaged, Forbidden, Mistake, NotFound, StoreError
from wordgames.engine.core.text.json_bytes import from_json, to_json
from wordgames.engine.records.disk.caching import inside, remembered, stamp_of
from wordgames.engine.records.disk.files import (
    delete_tree,
    lock_file,
    make_folder,
    read_file,
    replace_file,
)
from wordgames.engine.records.disk.guest_space import BLOCK, GuestSpace
from wordgames.engine.records.disk.layout import GUESTS_GROUP, is_record
from wordgames.engine.records.disk.unfinished import recover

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
        self.guest_space: GuestSpace | None = None  # a server sets this; a terminal has no bound
        self._depth = len(root.parts)
        self._marker = root / "store.json"
        try:
            recover(root)
        except OSError as error:
            raise StoreError(
                f"A restore into {root} was cut short, and can't be undone: {error.strerror}."
            ) from error
        self._marked = self._check_format()

    def read(self, path: Path) -> TinyDB:
        """Return the file as it is now, or an empty database. Raises Damaged or StoreError."""
        return TinyDB(_load(path)[0], storage=_Draft)

    @contextmanager
    def edit(self, path: Path, *, blank: bool = False, cache: bool = False) -> Iterator[TinyDB]:
        """Open a transaction, which is the only way to write. All of it is saved, or none.

        With `blank` it starts empty, whatever the file holds. A `cache` can be worked out again,
        so it isn't synced, and it raises OSError rather than bring back an erased folder.
        Any other failure raises StoreError, or what `check_owner` raises.
        """
        tables, size = ({}, 0) if blank else _load(path)
        db = TinyDB(tables, storage=_Draft)
        yield db
        draft = db.storage
        if not (isinstance(draft, _Draft) and draft.changed):
            return
        if cache:
            path.parent.mkdir(mode=0o700, exist_ok=True)
            replace_file(path, to_json(draft.tables), durable=False)
        else:
            self._commit(path, to_json(draft.tables), size)

    def _commit(self, path: Path, data: bytes, old_size: int) -> None:
        name = "/".join(path.parts[self._depth :])
        if not is_record(name):
            raise ValueError(f"Add {name} to RECORDS in records/disk/layout.py, for backups.")
        if self.guest_space:
            self.guest_space.take(name, old_size, len(data))
        if not self._marked and path != self._marker:
            with self.edit(self._marker, blank=True) as db:
                db.table("store").insert(to_builtins(_Marker(FORMAT)))
            self._marked = True
        try:
            try:
                replace_file(path, data)
            except FileNotFoundError:
                if path.name == "group.json":
                    make_folder(path.parent)
                else:
                    self._make_folder(path.parent)
                replace_file(path, data)
        except OSError as error:
            if isinstance(error, FileNotFoundError):
                self.check_owner(path.parent)
            raise self._unwritable(error) from error

    @contextmanager
    def lock(self, folder: Path) -> Iterator[None]:
        try:
            with ExitStack() as held:
                try:
                    held.enter_context(lock_file(inside(folder, ".lock")))
                except FileNotFoundError:
                    self._make_folder(folder)
                    held.enter_context(lock_file(inside(folder, ".lock")))
                yield
        except OSError as error:
            if isinstance(error, FileNotFoundError):
                self.check_owner(folder)
            raise self._unwritable(error) from error

    def check_owner(self, folder: Path) -> None:
        """Raise NotFound if this folder's group is gone, or Forbidden if its player is."""
        match folder.parts[self._depth :]:
            case ("groups", group_id, *within) if group_id != GUESTS_GROUP:
                if not stamp_of(inside(self.root, "groups", group_id, "group.json")):
                    raise NotFound("There is no such group.")
                is_players = len(within) > 1 and within[0] == "players"
                roster = inside(self.root, "groups", group_id, "roster.json")
                if is_players and within[1] not in _ids_in(self, roster):
                    raise Forbidden("That player is no longer in the group.")

    def _make_folder(self, folder: Path) -> None:
        """Make a folder and its parents, unless their group or player has been erased."""
        self.check_owner(folder)
        if folder == self.root:
            make_folder(folder)
            return
        if not folder.parent.is_dir():
            self._make_folder(folder.parent)
        if self.guest_space:
            self.guest_space.take("/".join(folder.parts[self._depth :]), 0, BLOCK)
        make_folder(folder, parents=False)
        try:
            self.check_owner(folder)
        except (NotFound, Forbidden):
            # The erasure came just now, and may already have swept past.
            delete_tree(folder)
            raise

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


@remembered(16)
def _ids_in(_store: Store, roster: Path) -> frozenset[str]:
    """Return the ids on a roster, which is asked for each new folder when a class begins."""
    tables = _load(roster)[0].values()
    return frozenset(str(member.get("id")) for table in tables for member in table.values())


def _load(path: Path) -> tuple[Tables, int]:
    """Return a file's tables, and its size."""
    try:
        data = read_file(path)
    except FileNotFoundError:
        return {}, 0
    except OSError as error:
        raise StoreError(f"Can't read {path}: {error.strerror}.") from error
    tables = parse_tables(data)
    if tables is None:
        raise Damaged(path)
    return tables, len(data)


def parse_tables(data: bytes) -> Tables | None:
    """Return a record file's tables, or None if it is damaged."""
    try:
        tables = from_json(data)
    except (ValueError, RecursionError):
        return None
    if isinstance(tables, dict) and tables and all(map(_is_table, tables.values())):
        return tables
    return None


def _is_table(table: object) -> bool:
    return isinstance(table, dict) and all(
        key.isdecimal() and isinstance(document, dict) for key, document in table.items()
    )
