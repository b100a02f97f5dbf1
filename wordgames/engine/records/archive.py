"""A group's archive, which keeps each daily puzzle once it is played, pinned or made ahead."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import NamedTuple

from wordgames.engine.core.game import AnyGame, Json
from wordgames.engine.core.setter import Puzzle
from wordgames.engine.core.views import Details
from wordgames.engine.games import game_named
from wordgames.engine.records.disk.caching import inside
from wordgames.engine.records.disk.tables import Stored, Table, editing_records, read_records
from wordgames.engine.records.groups import group_folder
from wordgames.engine.records.store import Store, malformed_as_damaged, stems_in


class Entry(NamedTuple):
    """A puzzle in the archive."""

    puzzle: Puzzle
    played: bool = False  # after which nothing may replace it
    pinned: bool = False
    solution: Details | None = None  # as first published


class _StoredEntry(Stored, frozen=True):
    puzzle: Json
    played: bool
    pinned: bool
    solution: Json | None
    slot: str


_PUZZLES = Table("puzzles", _StoredEntry, key="slot")


def archive_folder(store: Store, group_id: str) -> Path:
    return inside(group_folder(store, group_id), "archive")


def load_entry(store: Store, group_id: str, day: date, slot: str, game: AnyGame) -> Entry | None:
    """Return what is kept in a date's slot, or None. Raises Damaged."""
    path = _path(store, group_id, day)
    stored = read_records(store, path).get(_PUZZLES, slot)
    if stored is None:
        return None
    with malformed_as_damaged(path):
        return Entry(game.load(stored.puzzle), stored.played, stored.pinned, stored.solution)


def save_entry(store: Store, group_id: str, day: date, slot: str, entry: Entry) -> None:
    """Put an entry in a date's slot. The caller holds the archive's lock."""
    solution = None if entry.solution is None else dict(entry.solution)
    stored = _StoredEntry(entry.puzzle._asdict(), entry.played, entry.pinned, solution, slot)
    with editing_records(store, _path(store, group_id, day)) as file:
        file.put(_PUZZLES, stored)


def delete_entry(store: Store, group_id: str, day: date, slot: str) -> None:
    """Empty a date's slot. The caller holds the archive's lock."""
    with editing_records(store, _path(store, group_id, day)) as file:
        file.remove(_PUZZLES, slot)


def unplayed_pins(
    store: Store, group_id: str, first: date
) -> Iterator[tuple[str, AnyGame, Puzzle]]:
    """Yield the date, game and puzzle of each pin from a date on. Raises Damaged."""
    for day in sorted(stems_in(archive_folder(store, group_id))):
        path = archive_folder(store, group_id) / f"{day}.json"
        for stored in read_records(store, path).all(_PUZZLES) if day >= str(first) else ():
            if stored.pinned and not stored.played:
                with malformed_as_damaged(path):
                    game = game_named(stored.slot.rpartition("/")[2].partition("-")[0])
                    puzzle = game.load(stored.puzzle)
                yield day, game, puzzle


def _path(store: Store, group_id: str, day: date) -> Path:
    return inside(group_folder(store, group_id), "archive", f"{day}.json")
