"""The results table: each member's dailies, lessons, homework and replays, by date."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date, timedelta
from typing import TypedDict

from msgspec.structs import replace

from wordgames.engine.core.bands import Band
from wordgames.engine.core.dates import FIRST_DAY, LAST_DAY, Moment
from wordgames.engine.core.errors import Damaged, Mistake
from wordgames.engine.core.events import StopReason
from wordgames.engine.core.text.names import name_key
from wordgames.engine.games import game_named
from wordgames.engine.hosting.homework.assignments import every_homework
from wordgames.engine.hosting.lessons.runs import Run, every_run, load_run, replays_in, results_in
from wordgames.engine.hosting.results.cells import csv_file
from wordgames.engine.play.dailies.calendar import Slot
from wordgames.engine.play.dailies.schedule import played_par
from wordgames.engine.play.seat import calendar_for
from wordgames.engine.records.groups import Group
from wordgames.engine.records.players import Player
from wordgames.engine.records.results import Result, month_history, months_played
from wordgames.engine.records.roster import Member, members_of
from wordgames.engine.records.rounds import Origin
from wordgames.engine.records.store import Store

LONGEST_PAGE = 31
_ROUND = ("name", "date", "source", "lesson", "puzzle", "game", "level", "mode")
COLUMNS = (*_ROUND, "result", "score", "par", "moves", "hints", "band", "removed", "late")
_SOURCES = (Origin.DAILY, Origin.LESSON, Origin.HOMEWORK, Origin.REPLAY)


class ResultRow(TypedDict):
    player: str
    name: str
    date: str
    source: str
    lesson: str | None
    puzzle: int | None
    game: str
    level: str
    mode: str
    result: str
    score: int | None
    par: float | None
    moves: int
    hints: int
    band: Band
    removed: bool
    late: bool


class PlayerName(TypedDict):
    id: str
    name: str
    removed: bool


ResultsPage = TypedDict(
    "ResultsPage",
    {
        "from": str | None,
        "to": str | None,
        "earlier": str | None,
        "later": str | None,
        "dates": list[str],
        "players": list[PlayerName],
        "rows": list[ResultRow],
        "warnings": list[str],
    },
)


class ResultsTable:
    """A group's results. `warnings` gains a sentence for each damaged file that is left out."""

    def __init__(self, store: Store, group: Group, now: Moment) -> None:
        self._store, self._group, self._now = store, group, now
        members = members_of(store, group.id).values()
        self._members = sorted(members, key=lambda member: (member.removed, name_key(member.name)))
        self._pars: dict[tuple[str, ...], float | None] = {}
        self.warnings: list[str] = []

    def page(self, last: date | None, days: int, lesson: str | None = None) -> ResultsPage:
        """Return the days that end with `last`, by default today, or all of a lesson's rows."""
        if not 1 <= days <= LONGEST_PAGE:
            raise Mistake(f"A page of results has from 1 to {LONGEST_PAGE} days.")
        today = self._group.today(self._now)
        last, span = last or today, timedelta(days=days)
        first = last - span + timedelta(days=1)
        rows = self.rows(first, last, lesson)
        dates = sorted({row["date"] for row in rows})
        played = {row["player"] for row in rows}
        if not lesson:
            dates = [str(first + timedelta(days=offset)) for offset in range(days)]
        return {
            "from": dates[0] if dates else None,
            "to": dates[-1] if dates else None,
            "earlier": str(last - span) if not lesson and self._reaches_before(first) else None,
            "later": str(min(last + span, today)) if not lesson and last < today else None,
            "dates": dates,
            "players": [
                {"id": member.id, "name": member.name, "removed": member.removed}
                for member in self._members
                if member.id in played or not member.removed
            ],
            "rows": rows,
            "warnings": self.warnings,
        }

    def rows(
        self, first: date | None = None, last: date | None = None, lesson: str | None = None
    ) -> list[ResultRow]:
        """Return the rows between two dates, or else those of one lesson or homework."""
        start, end = str(first or FIRST_DAY), str(last or LAST_DAY)
        if start > end:
            raise Mistake("The first date comes after the last.")
        runs, warnings = every_run(self._store, self._group.id)
        homeworks, more = every_homework(self._store, self._group.id)
        self.warnings += warnings + more
        homework = {each.run.id: each for each in homeworks}
        titles = {run.id: run.title for run in (*runs, *(each.run for each in homeworks))}
        run = None
        if lesson in homework:
            run = homework[lesson].run
        elif lesson:
            run = load_run(self._store, self._group.id, lesson)

        def is_late(result: Result) -> bool:
            run_id = place_of(result)[0]
            if run_id in homework:
                return homework[run_id].is_late([result], self._group)
            return result.origin == Origin.HOMEWORK and run_id in titles  # they caught up

        return [
            _row(member, self._with_par(result), titles, late=is_late(result))
            for member in self._members
            for result in (
                self._in_run(member.player, run)
                if run
                else self._results(member.player, start, end)
            )
            # A replay is stored when it is granted, but is no result until it has a move.
            if result.turn or result.origin != Origin.REPLAY
        ]

    def _with_par(self, result: Result) -> Result:
        """Fill in the par of a daily that was begun before its par had been worked out."""
        if result.par is not None or not result.dated:
            return result
        puzzle = (result.day, result.game, result.level, result.band)
        if puzzle not in self._pars:
            calendar = calendar_for(self._store, self._group, self._now, result.band)
            slot = Slot.of(game_named(result.game), result.level)
            self._pars[puzzle] = played_par(calendar, date.fromisoformat(result.day), slot)
        return replace(result, par=self._pars[puzzle])

    def _in_run(self, player: Player, run: Run) -> list[Result]:
        try:
            counted = results_in(self._store, run, player, self._now)
            return [*counted.values(), *replays_in(self._store, run, player, self._now)]
        except Damaged as damage:
            self.warnings.append(str(damage))
            return []

    def _results(self, player: Player, start: str, end: str) -> Iterator[Result]:
        for month in months_played(self._store, player):
            if start[:7] <= month <= end[:7]:
                results, damaged = month_history(self._store, player, month, self._now)
                self.warnings += map(str, damaged)
                yield from (
                    result
                    for result in results
                    if start <= result.day <= end
                    and result.origin in _SOURCES
                    and result.calendar == self._group.id
                )

    def _reaches_before(self, day: date) -> bool:
        """Return whether anyone played in a month that began before this day."""
        months = (
            month for each in self._members for month in months_played(self._store, each.player)
        )
        return any(f"{month}-01" < str(day) for month in months)


def as_csv(rows: Iterable[ResultRow], separator: str = ",") -> bytes:
    lines = []
    for row in rows:
        titled: Mapping[str, object] = {
            **row,
            "game": game_named(row["game"]).title,
            "band": row["band"].label,
            "removed": "yes" if row["removed"] else "",
            "late": "yes" if row["late"] else "",
        }
        lines.append([titled[column] for column in COLUMNS])
    return csv_file([column.title() for column in COLUMNS], lines, separator)


def _row(member: Member, result: Result, titles: Mapping[str, str], *, late: bool) -> ResultRow:
    lesson, number = place_of(result)
    return {
        "player": member.id,
        "name": member.name,
        "date": result.day,
        "source": result.origin,
        "lesson": titles.get(lesson, "") if lesson else None,
        "puzzle": number,
        "game": result.game,
        "level": result.level,
        "mode": _mode(result),
        "result": outcome_of(result),
        "score": score_of(result),
        "par": result.par,
        "moves": result.turn - (result.stopped == StopReason.GIVE_UP),
        "hints": result.facts.get("hints", 0),
        "band": result.band,
        "removed": member.removed,
        "late": late,
    }


def score_of(result: Result) -> int | None:
    # Where lower is better, the score of a round that wasn't solved would look like a good one.
    fair = outcome_of(result) != "unfinished" and not game_named(result.game).lower_is_better
    # A round that was left, or cut short by the lesson's end, may still have points on the board.
    return result.score if fair or result.secured else None


def _mode(result: Result) -> str:
    modes = {"hard": result.hard, "blitz": result.seconds is not None, "test": result.test}
    return next((name for name, chosen in modes.items() if chosen), "")


def outcome_of(result: Result) -> str:
    if not result.ended or result.stopped == StopReason.CLOSED:
        return "unfinished"
    if result.solved:
        return "solved"
    return "gave up" if result.stopped == StopReason.GIVE_UP else "not solved"


def place_of(result: Result) -> tuple[str, int | None]:
    """Return the run of a lesson that a round was in, and the number of its puzzle."""
    run, _, number = (result.lesson or "").partition("/")
    return run, int(number) + 1 if number.isdecimal() else None
