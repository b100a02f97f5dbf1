"""Stored rounds. A round's id names the *round file* that it is kept in.

A player's rounds of one date's puzzles share a file. Any other round has a file to itself, so a
move costs the same however much they have played.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from msgspec import field, to_builtins
from msgspec.structs import asdict, replace

from wordgames.engine.core.dates import Moment, end_everywhere
from wordgames.engine.core.dice import token
from wordgames.engine.core.errors import NotFound
from wordgames.engine.core.game import Json, Modes
from wordgames.engine.core.round import Round
from wordgames.engine.games import game_named
from wordgames.engine.records.disk.caching import inside
from wordgames.engine.records.disk.tables import (
    RecordFile,
    Stored,
    Table,
    editing_records,
    read_records,
)
from wordgames.engine.records.players import Player, player_folder
from wordgames.engine.records.store import Store, malformed_as_damaged

_ID = re.compile(r"(\d{4}-\d\d-\d\d)([dx])([0-9a-f]{12})", re.ASCII)

_GONE = "There is no such round in your records. Your host may have moved or discarded it."

# Rounds as this process last left them. The file is still read, but needn't be folded again.
_IN_PLAY: dict[str, Round] = {}
_MOST_IN_PLAY = 2000
# A daily that has been played within this many seconds has not been left, whatever the date.
_LONGEST_PAUSE = 3600


class Origin(StrEnum):
    DAILY = "daily"  # the only rounds that count for streaks and boards
    ARCHIVE = "archive"
    REPLAY = "replay"
    ENDLESS = "endless"
    CODE = "code"
    CHOSEN = "chosen"
    LESSON = "lesson"
    HOMEWORK = "homework"  # or a missed lesson's puzzle, played after it ended
    LIST = "list"
    AGAIN = "again"  # a second playing that the player chose, which counts for nothing

    @property
    def dated(self) -> bool:
        """Whether the puzzle is one of a calendar's, unless it is a lesson's being replayed."""
        return self in (Origin.DAILY, Origin.ARCHIVE, Origin.REPLAY)


class StoredModes(Stored, frozen=True):
    hard: bool = False
    seconds: int | None = None
    test: bool = False

    @staticmethod
    def of(modes: Modes) -> "StoredModes":
        return StoredModes(**modes._asdict())

    def loaded(self) -> Modes:
        return Modes(**asdict(self))


class _StoredRound(Stored, frozen=True):
    """A round as it is written. Its game checks the puzzle and the events."""

    id: str
    origin: Origin
    calendar: str
    day: date = field(name="date")
    began: Moment
    lesson: str | None
    game: str
    puzzle: Json
    salt: str
    modes: StoredModes
    events: list[object]


_ROUNDS = Table("rounds", _StoredRound, key="id")


class Record(NamedTuple):
    """A round, with where it came from."""

    id: str
    origin: Origin
    calendar: str  # the group that it was played in
    day: date  # its puzzle's date, or else the day that it began
    began: Moment
    round: Round
    lesson: str | None = None  # which lesson's or homework's which puzzle

    @property
    def dated(self) -> bool:
        return self.origin.dated and not self.lesson

    @property
    def deadline(self) -> Moment | None:
        """When the round will end by itself, if it will.

        A daily that is left with enough done to count ends once its date has ended everywhere.
        """
        round_ = self.round
        if round_.ended:
            return None
        if round_.standing.deadline is not None:
            return round_.standing.deadline
        if self.origin is Origin.DAILY and round_.as_left().standing.solved:
            return max(end_everywhere(self.day), round_.clock(0) + _LONGEST_PAUSE)
        return None

    def round_at(self, now: Moment) -> Round:
        """Return the round at this time. It is the same object unless its deadline has passed."""
        if self.round.standing.deadline is None and now < end_everywhere(self.day):
            return self.round  # This is most moves, and `deadline` is slower to say so.
        deadline = self.deadline
        return self.round if deadline is None or now < deadline else self.round.at(now).as_left()


def new_round_id(origin: Origin, day: date) -> str:
    return f"{day}{'d' if origin.dated else 'x'}{token(6)}"


def day_file(store: Store, player: Player, day: date) -> Path:
    return _round_file(store, player, day.isoformat())


def round_file_of(store: Store, player: Player, round_id: str) -> Path:
    match = _ID.fullmatch(round_id)
    if not match:
        raise NotFound("There is no such round.")
    return _round_file(store, player, match[1] if match[2] == "d" else round_id)


def _round_file(store: Store, player: Player, name: str) -> Path:
    return inside(player_folder(store, player), name[:7], f"{name}.json")


def read_round_file(store: Store, path: Path) -> list[Record]:
    stored = read_records(store, path).all(_ROUNDS)
    with malformed_as_damaged(path):
        return [_load(each) for each in stored]


def load_round(store: Store, player: Player, round_id: str) -> Record:
    """Return one of a player's rounds. Raises NotFound or Damaged."""
    path = round_file_of(store, player, round_id)
    stored = _find(read_records(store, path), round_id)
    with malformed_as_damaged(path):
        return _load(stored)


def add_round(store: Store, player: Player, record: Record) -> None:
    """Store a new round. The caller holds the player's lock."""
    with editing_records(store, round_file_of(store, player, record.id)) as file:
        file.add(_ROUNDS, [_dump(record)])


def delete_round(store: Store, player: Player, round_id: str) -> None:
    """Delete a round for good. The caller holds the player's lock."""
    path = round_file_of(store, player, round_id)
    if all(stored.id == round_id for stored in read_records(store, path).all(_ROUNDS)):
        path.unlink(missing_ok=True)
        return
    with editing_records(store, path) as file:
        file.remove(_ROUNDS, round_id)


def copy_rounds(store: Store, source: Path, target: Path) -> None:
    """Add to one round file the rounds of another that it lacks. The caller holds both locks."""
    held = {record.id for record in read_round_file(store, target)}
    if new := [each for each in read_records(store, source).all(_ROUNDS) if each.id not in held]:
        with editing_records(store, target) as file:
            file.add(_ROUNDS, new)


class Revision:
    """Holds the record that `revising` will save, if `update` has changed it."""

    def __init__(self, record: Record) -> None:
        self.record = record

    def update(self, round_: Round) -> None:
        if round_ is not self.record.round:
            self.record = self.record._replace(round=round_)


@contextmanager
def revising(store: Store, player: Player, round_id: str) -> Iterator[Revision]:
    """Yield a round under its player's lock, and save any change. Raises NotFound."""
    path = round_file_of(store, player, round_id)
    if not path.exists():  # so that a wrong id makes no folder
        raise NotFound(_GONE)
    with store.lock(player_folder(store, player)), editing_records(store, path) as file:
        stored = _find(file, round_id)
        with malformed_as_damaged(path):
            record = _load(stored, _IN_PLAY.pop(round_id, None))
        revision = Revision(record)
        yield revision
        if revision.record is not record:
            file.put(_ROUNDS, _revised(stored, revision.record.round))
    if len(_IN_PLAY) >= _MOST_IN_PLAY:
        _IN_PLAY.clear()
    if not revision.record.round.ended:
        _IN_PLAY[round_id] = revision.record.round


def _find(file: RecordFile, round_id: str) -> _StoredRound:
    stored = file.get(_ROUNDS, round_id)
    if stored is None:
        raise NotFound(_GONE)
    return stored


def _dump(record: Record) -> _StoredRound:
    round_ = record.round
    return _StoredRound(
        id=record.id,
        origin=record.origin,
        calendar=record.calendar,
        day=record.day,
        began=record.began,
        lesson=record.lesson,
        game=round_.game.name,
        puzzle=round_.puzzle._asdict(),
        salt=round_.salt,
        modes=StoredModes.of(round_.modes),
        events=list(round_.events),
    )


def _revised(stored: _StoredRound, round_: Round) -> _StoredRound:
    """Return a stored round with new modes and events. A new salt means a new puzzle too."""
    if round_.salt != stored.salt:
        stored = replace(stored, puzzle=round_.puzzle._asdict(), salt=round_.salt)
    return replace(stored, modes=StoredModes.of(round_.modes), events=list(round_.events))


def _load(stored: _StoredRound, last_seen: Round | None = None) -> Record:
    round_ = last_seen if last_seen and _is_as_stored(last_seen, stored) else _fold(stored)
    return Record(
        stored.id, stored.origin, stored.calendar, stored.day, stored.began, round_, stored.lesson
    )


def _is_as_stored(round_: Round, stored: _StoredRound) -> bool:
    return (
        round_.salt == stored.salt
        and round_.modes == stored.modes.loaded()
        and to_builtins(list(round_.events)) == stored.events
    )


def _fold(stored: _StoredRound) -> Round:
    game = game_named(stored.game)
    opening = Round.begin(game, game.load(stored.puzzle), stored.modes.loaded(), stored.salt)
    return opening.after(*game.load_events(stored.events))
