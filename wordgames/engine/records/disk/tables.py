"""The typed layer over TinyDB. Every record is read and written through it.

A record is checked against its schema as it is read. Fields that the schema lacks are ignored.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Generic, TypeVar

from msgspec import Struct, convert, to_builtins
from tinydb import TinyDB
from tinydb.table import Document

from wordgames.engine.records.store import Store, malformed_as_damaged

Number = int | float  # A field typed `float` would read a stored 3 back as 3.0.


class Stored(Struct, frozen=True):
    """The base of every schema. A new field needs a default, which older records will have."""


T = TypeVar("T", bound=Stored)


class Table(Generic[T]):
    """A table's name and the schema of its records.

    `key` is the field that tells its records apart; a table of one record has none. The `implied`
    fields are not written, because a record's place gives them, so a reader must pass them in.
    """

    def __init__(
        self, name: str, schema: type[T], *, key: str = "", implied: tuple[str, ...] = ()
    ) -> None:
        self.name, self.schema, self.key, self.implied = name, schema, key, implied


class RecordFile:
    """One open file. Its methods raise Damaged if a record doesn't fit its schema."""

    def __init__(self, db: TinyDB, path: Path) -> None:
        self._db, self._path = db, path

    def all(self, table: Table[T], **implied: object) -> list[T]:
        documents = [document | implied for document in self._db.table(table.name)]
        with malformed_as_damaged(self._path):
            return [convert(document, table.schema) for document in documents]

    def get(self, table: Table[T], key: str = "", **implied: object) -> T | None:
        """Return the record with this key, or a table's only record, or None."""
        with malformed_as_damaged(self._path):
            document = self._find(table, key)
            return None if document is None else convert(document | implied, table.schema)

    def add(self, table: Table[T], records: Iterable[T]) -> None:
        self._db.table(table.name).insert_multiple(_document(table, each) for each in records)

    def put(self, table: Table[T], record: T) -> None:
        """Update the record that has this one's key, keeping its unknown fields, or add it."""
        with malformed_as_damaged(self._path):
            old = self._find(table, getattr(record, table.key) if table.key else "")
        if old is None:
            self.add(table, [record])
        else:
            self._db.table(table.name).update(_document(table, record), doc_ids=[old.doc_id])

    def remove(self, table: Table[T], key: str) -> None:
        """Remove the record with this key, if there is one."""
        with malformed_as_damaged(self._path):
            old = self._find(table, key)
        if old is not None:
            self._db.table(table.name).remove(doc_ids=[old.doc_id])

    def _find(self, table: Table[T], key: str) -> Document | None:
        documents = self._db.table(table.name)
        return next((each for each in documents if not table.key or each[table.key] == key), None)


def read_records(store: Store, path: Path) -> RecordFile:
    """Return a file as it is now, for reading only. A missing file has no records."""
    return RecordFile(store.read(path), path)


@contextmanager
def editing_records(
    store: Store, path: Path, *, blank: bool = False, cache: bool = False
) -> Iterator[RecordFile]:
    """Open a file in a transaction. `Store.edit` explains the options."""
    with store.edit(path, blank=blank, cache=cache) as db:
        yield RecordFile(db, path)


def replace_records(store: Store, path: Path, table: Table[T], records: Iterable[T]) -> None:
    """Make these records all that a file holds, even if it was damaged."""
    with editing_records(store, path, blank=True) as file:
        file.add(table, records)


def _document(table: Table[T], record: T) -> dict[str, object]:
    document: dict[str, object] = to_builtins(record)
    for field in table.implied:
        del document[field]
    return document
