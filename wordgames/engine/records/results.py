"""Results: rounds summarised for stats and boards.

They are kept in summaries beside each player's round files. A summary is checked against those
files' stamps whenever it is read, so a move never writes one, and deleting one loses nothing.
"""

import time
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from msgspec.json import Decoder

from wordgames.engine.core.bands import Band
from wordgames.engine.core.dates import Moment
from wordgames.engine.core.errors import Damaged
from wordgames.engine.core.game import Json
from wordgames.engine.core.learning.outcomes import WordOutcome
from wordgames.engine.core.views import Status
from wordgames.engine.records.disk.caching import remembered, stamp_of
from wordgames.engine.records.disk.files import read_file
from wordgames.engine.records.disk.tables import (
    Number,
    Stored,
    Table,
    editing_records,
)
from wordgames.engine.records.players import Player, player_folder
from wordgames.engine.records.rounds import Origin, Record, day_file, read_round_file
from wordgames.engine.records.store import Store, malformed_as_damaged, names_in

# Raise this when Result or any game's facts change: old summaries are then rebuilt.
EDITION = 5
_PLAYING = Status.PLAYING.value
_IN_USE_NS = 3600 * 10**9


class Result(Stored, frozen=True, array_like=True, gc=False):
    """What stats and boards know of a round. It is stored as a list, so thousands load quickly."""

    id: str
    game: str
    level: str
    origin: str
    calendar: str
    day: str
    began: Moment
    lesson: str | None
    key: str  # holds the puzzle's words: not for other players' eyes
    status: str
    stopped: str | None
    score: int
    solved: bool
    turn: int
    par: Number | None
    hard: bool
    seconds: int | None
    deadline: Moment | None  # when it will end by itself, if it will
    facts: Json
    band: Band
    secured: bool  # it is solved, or would be if it were left as it stands
    test: bool
    words: tuple[WordOutcome, ...]  # not for other players' eyes
    moved: Moment  # when its last move was made, or else when it began

    @property
    def ended(self) -> bool:
        return self.status != _PLAYING

    @property
    def dated(self) -> bool:
        return Origin(self.origin).dated and not self.lesson

    def is_held_test(self, live_run: str | None) -> bool:
        """Return whether it is a test in the lesson that is running, so its marks are secret."""
        return self.test and self.lesson is not None and self.lesson.partition("/")[0] == live_run

    def counts_in(self, group_id: str) -> bool:
        """Return whether it is a counted round of one of that group's dailies."""
        return self.origin == Origin.DAILY and self.calendar == group_id


class SummaryPart(Stored, frozen=True):
    """A part of a summary. It is stale once its source has another stamp."""

    name: str
    edition: int
    stamp: tuple[int | str, ...] | None


class FileResults(SummaryPart, frozen=True):
    results: list[Result]


Part = TypeVar("Part", bound=SummaryPart)

FILE_RESULTS = Table("parts", FileResults, key="name")
_DECODERS: dict[object, Decoder[Any]] = {}


class History(NamedTuple):
    results: list[Result]  # by date, and then by when they began
    damaged: list[Damaged]  # the round files that had to be left out


def result_of(record: Record, now: Moment) -> Result:
    round_ = record.round_at(now)
    game, puzzle, standing = round_.game, round_.puzzle, round_.standing
    return Result(
        id=record.id,
        game=game.name,
        level=puzzle.level,
        origin=record.origin.value,
        calendar=record.calendar,
        day=record.day.isoformat(),
        began=record.began,
        lesson=record.lesson,
        key=game.key(puzzle),
        status=standing.status.value,
        stopped=round_.stopped,
        score=standing.score,
        solved=standing.solved,
        turn=round_.turn,
        par=puzzle.par,
        hard=round_.modes.hard,
        seconds=round_.modes.seconds,
        deadline=None if round_.ended else record.deadline,
        facts=game.facts(round_.state),
        band=puzzle.band,
        secured=round_.as_left().standing.solved,
        test=round_.modes.test,
        words=tuple(game.word_outcomes(round_.state)),
        moved=round_.events[round_.turn - 1].at if round_.turn else record.began,
    )


def file_results(store: Store, path: Path, now: Moment) -> list[Result]:
    """Return one round file's results. They are cached, so this is cheap enough to poll."""
    results = _as_stored(store, path)
    if any(r.deadline is not None and now >= r.deadline for r in results):
        return _read(store, path, now)
    return results


@remembered(4096)
def _as_stored(store: Store, path: Path) -> list[Result]:
    return _read(store, path, 0)


def _read(store: Store, path: Path, now: Moment) -> list[Result]:
    records = read_round_file(store, path)
    with malformed_as_damaged(path):
        return [result_of(record, now) for record in records]


def day_results(store: Store, player: Player, day: date, now: Moment) -> list[Result]:
    """Return a player's results on one date's puzzles."""
    return file_results(store, day_file(store, player, day), now)


def months_played(store: Store, player: Player) -> list[str]:
    return [name for name in names_in(player_folder(store, player)) if name[:4].isdigit()]


def history(store: Store, player: Player, now: Moment) -> History:
    """Return the result of every round that the player has begun."""
    months = [month_history(store, player, month, now) for month in months_played(store, player)]
    return History(
        [result for month in months for result in month.results],
        [damage for month in months for damage in month.damaged],
    )


def month_history(store: Store, player: Player, month: str, now: Moment) -> History:
    """Return the player's results in one month, which is named like `2026-12`."""
    folder = player_folder(store, player) / month
    known = read_summary(store, player, month, FILE_RESULTS)
    parts: dict[str, FileResults] = {}
    found = History([], [])
    prefix = f"{folder}/"
    for name in [name for name in names_in(folder) if name.endswith(".json")]:
        stamp, part = stamp_of(prefix + name), known.get(name)
        if part and part.stamp == stamp:
            found.results.extend(part.results)
            parts[name] = part
            continue
        try:
            results = (file_results if _is_in_use(stamp) else _read)(store, folder / name, now)
        except Damaged as damage:
            found.damaged.append(damage)
            continue
        found.results.extend(results)
        if all(result.deadline is None for result in results):
            parts[name] = FileResults(name, EDITION, stamp, results)
    update_summary(store, player, month, FILE_RESULTS, known, parts)
    found.results.sort(key=attrgetter("day", "began"))
    return found


def read_summary(store: Store, player: Player, name: str, table: Table[Part]) -> dict[str, Part]:
    """Return a summary's parts by name, or none if it can't be read."""
    try:
        parts = _decoder(table).decode(read_file(_summary(store, player, name)))[table.name]
    except (OSError, ValueError, LookupError, RecursionError):
        return {}
    return {part.name: part for part in parts.values() if part.edition == EDITION}


def _decoder(table: Table[Part]) -> Decoder[dict[str, dict[str, Part]]]:
    """Return a reader that goes from bytes straight to the schema: a page may need thousands."""
    if table not in _DECODERS:
        _DECODERS[table] = Decoder(dict[str, dict[str, table.schema]])  # type: ignore[name-defined]
    return _DECODERS[table]


def update_summary(
    store: Store,
    player: Player,
    name: str,
    table: Table[Part],
    old: Mapping[str, Part],
    new: Mapping[str, Part],
) -> None:
    """Save a summary that has changed, if possible. A full disk must not stop anyone reading."""
    changed = [part for key, part in new.items() if old.get(key) is not part]
    # One part that is still being played would soon be stale again, so it isn't worth a write.
    passing = old and len(changed) == 1 and _is_in_use(changed[0].stamp)
    if old.keys() <= new.keys() and (passing or new == old):
        return
    path = _summary(store, player, name)
    with suppress(OSError), editing_records(store, path, blank=True, cache=True) as file:
        file.add(table, new.values())


def _is_in_use(stamp: tuple[int | str, ...] | None) -> bool:
    return not stamp or abs(time.time_ns() - int(stamp[0])) < _IN_USE_NS


def _summary(store: Store, player: Player, name: str) -> Path:
    return player_folder(store, player).joinpath("summaries", f"{name}.json")
