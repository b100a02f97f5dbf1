"""Stored rounds. A round's id names its *sheet*, the file that it is kept in.

A player's rounds of one date's puzzles share a sheet. Any other round has a sheet to itself, so a
move costs the same however much they have played.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import to_builtins
from tinydb import TinyDB
from tinydb.table import Document

from wordgames.engine.core.dates import Moment
from wordgames.engine.core.dice import token
from wordgames.engine.core.errors import NotFound
from wordgames.engine.core.game import Json, Modes
from wordgames.engine.core.round import Round
from wordgames.engine.games import game_named
from wordgames.engine.records.disk.caching import inside
from wordgames.engine.records.players import Player, player_folder
from wordgames.engine.records.store import Store, malformed_as_damaged

_ID = re.compile(r"(\d{4}-\d\d-\d\d)([dx])([0-9a-f]{12})", re.ASCII)

# Rounds as this process last left them. The file is still read, but needn't be folded again.
_IN_PLAY: dict[str, Round] = {}
_MOST_IN_PLAY = 2000


class Origin(StrEnum):
    DAILY = "daily"  # the only rounds that count for streaks and boards
    ARCHIVE = "archive"
    REPLAY = "replay"
    ENDLESS = "endless"
    CODE = "code"
    CHOSEN = "chosen"
    LESSON = "lesson"

    @property
    def dated(self) -> bool:
        """Whether the puzzle is one of a calendar's, unless it is a lesson's being replayed."""
        return self in (Origin.DAILY, Origin.ARCHIVE, Origin.REPLAY)


class Record(NamedTuple):
    """A round, with where it came from."""

    id: str
    origin: Origin
    calendar: str  # the group that it was played in
    day: date  # its puzzle's date, or else the day that it began
    began: Moment
    round: Round
    lesson: str | None = None  # which lesson's which puzzle

    @property
    def dated(self) -> bool:
        return self.origin.dated and not self.lesson


def new_round_id(origin: Origin, day: date) -> str:
    return f"{day}{'d' if origin.dated else 'x'}{token(6)}"


def day_file(store: Store, player: Player, day: date) -> Path:
    return _sheet(store, player, day.isoformat())


def round_file_of(store: Store, player: Player, round_id: str) -> Path:
    match = _ID.fullmatch(round_id)
    if not match:
        raise NotFound("There is no such round.")
    return _sheet(store, player, match[1] if match[2] == "d" else round_id)


def _sheet(store: Store, player: Player, name: str) -> Path:
    return inside(player_folder(store, player), name[:7], f"{name}.json")


def read_round_file(store: Store, path: Path) -> list[Record]:
    documents = store.read(path).table("rounds").all()
    with malformed_as_damaged(path):
        return [_load(document) for document in documents]


def load_round(store: Store, player: Player, round_id: str) -> Record:
    path = round_file_of(store, player, round_id)
    document = _find(store.read(path), path, round_id)
    with malformed_as_damaged(path):
        return _load(document)


def add_round(store: Store, player: Player, record: Record) -> None:
    """The caller holds the player's lock."""
    with store.edit(round_file_of(store, player, record.id)) as db:
        db.table("rounds").insert(_dump(record))


class Revision:
    """Holds a record for `revising`: put a new one in to have it saved."""

    def __init__(self, record: Record) -> None:
        self.record = record

    def update(self, round_: Round) -> None:
        if round_ is not self.record.round:
            self.record = self.record._replace(round=round_)


@contextmanager
def revising(store: Store, player: Player, round_id: str) -> Iterator[Revision]:
    """A stored round, under its player's lock. A change is on disk when the block ends."""
    path = round_file_of(store, player, round_id)
    if not path.exists():  # so that a wrong id makes no folder
        raise NotFound("There is no such round.")
    with store.lock(player_folder(store, player)), store.edit(path) as db:
        document = _find(db, path, round_id)
        with malformed_as_damaged(path):
            record = _load(document, _IN_PLAY.pop(round_id, None))
        revision = Revision(record)
        yield revision
        if revision.record is not record:
            db.table("rounds").update(_play(revision.record.round), doc_ids=[document.doc_id])
    if len(_IN_PLAY) >= _MOST_IN_PLAY:
        _IN_PLAY.clear()
    if not revision.record.round.ended:
        _IN_PLAY[round_id] = revision.record.round


def _find(db: TinyDB, path: Path, round_id: str) -> Document:
    documents: list[Document] = db.table("rounds").all()
    with malformed_as_damaged(path):
        for document in documents:
            if document["id"] == round_id:
                return document
    raise NotFound("There is no such round.")


def _dump(record: Record) -> Json:
    round_ = record.round
    return {
        "id": record.id,
        "origin": record.origin.value,
        "calendar": record.calendar,
        "date": record.day.isoformat(),
        "began": record.began,
        "lesson": record.lesson,
        "game": round_.game.name,
        "puzzle": round_.puzzle._asdict(),
        "salt": round_.salt,
        **_play(round_),
    }


def _play(round_: Round) -> Json:
    """The only parts of a stored round that ever change."""
    return {"modes": round_.modes._asdict(), "events": to_builtins(list(round_.events))}


def _load(stored: Mapping[str, Any], last_seen: Round | None = None) -> Record:
    return Record(
        stored["id"],
        Origin(stored["origin"]),
        stored["calendar"],
        date.fromisoformat(stored["date"]),
        float(stored["began"]),
        last_seen if last_seen and _is_as_stored(last_seen, stored) else _fold(stored),
        stored["lesson"] and str(stored["lesson"]),
    )


def _is_as_stored(round_: Round, stored: Mapping[str, Any]) -> bool:
    return {"salt": round_.salt, **_play(round_)}.items() <= stored.items()


def _fold(stored: Mapping[str, Any]) -> Round:
    game = game_named(stored["game"])
    opening = Round.begin(
        game, game.load(stored["puzzle"]), Modes(**stored["modes"]), stored["salt"]
    )
    return opening.after(*game.load_events(stored["events"]))
