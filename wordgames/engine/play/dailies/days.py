"""A player's days: today's puzzles, and the Archive with its published solutions."""

from collections.abc import Sequence
from datetime import date
from typing import TypedDict

from wordgames.engine.core.bands import Band
from wordgames.engine.core.dates import FIRST_DAY, end_of, ended_everywhere
from wordgames.engine.core.errors import Forbidden
from wordgames.engine.core.views import Details
from wordgames.engine.games import daily_games, game_named
from wordgames.engine.play.dailies.calendar import Calendar, Slot
from wordgames.engine.play.seat import Seat
from wordgames.engine.play.standings.streaks import Streak, streak_of
from wordgames.engine.records.results import Result, history, month_history


class DailyView(TypedDict):
    """One of a date's puzzles, and how the player's round of it stands."""

    game: str
    title: str
    level: str
    status: str  # "new" before a first move
    solved: bool
    secured: bool  # it is solved, or would be if it were left as it stands
    score: int | None
    origin: str | None


class Today(TypedDict):
    date: str
    band: Band
    next_in: int  # seconds
    puzzles: list[DailyView]
    streaks: dict[str, Streak]
    warnings: list[str]


class MonthDay(TypedDict):
    date: str
    published: bool
    rounds: list[DailyView]


class ArchiveMonth(TypedDict):
    month: str
    first: str
    today: str
    days: list[MonthDay]
    warnings: list[str]


class ArchivedPuzzle(DailyView):
    solution: Details | None


class ArchiveDay(TypedDict):
    date: str
    published: bool
    puzzles: list[ArchivedPuzzle]


def today(seat: Seat) -> Today:
    now, day = seat.clock(), seat.today()
    results, damaged = history(seat.store, seat.player, now)
    streaks = {
        name: streak_of((r for r in results if r.game == name), seat, day)
        for name in (game.name for game in daily_games())
    }
    return {
        "date": day.isoformat(),
        "band": seat.band,
        "next_in": round(end_of(day, seat.zone) - now),
        "puzzles": _puzzles(seat.calendar(), day, results),
        "streaks": streaks,
        "warnings": [str(damage) for damage in damaged],
    }


def archive_month(seat: Seat, days: Sequence[date]) -> ArchiveMonth:
    """Return the days of a month that have come, each with the player's rounds of its puzzles."""
    now, this_day, calendar = seat.clock(), seat.today(), seat.calendar()
    month = f"{days[0]:%Y-%m}"
    results, damaged = month_history(seat.store, seat.player, month, now)
    return {
        "month": month,
        "first": FIRST_DAY.isoformat(),
        "today": this_day.isoformat(),
        "days": [
            {
                "date": day.isoformat(),
                "published": ended_everywhere(day, now),
                "rounds": [_state(r) for r in _rounds_on(day, calendar, results).values()],
            }
            for day in days
            if day <= this_day
        ],
        "warnings": [str(damage) for damage in damaged],
    }


def archive_day(seat: Seat, day: date) -> ArchiveDay:
    """Return one date's puzzles, with their solutions if the date has ended everywhere."""
    if day > seat.last_open_day():
        raise Forbidden("That date hasn't come yet.")
    now, calendar = seat.clock(), seat.calendar()
    published = ended_everywhere(day, now)
    results = month_history(seat.store, seat.player, f"{day:%Y-%m}", now).results
    puzzles: list[ArchivedPuzzle] = [
        {**puzzle, "solution": calendar.solution(day, slot) if published else None}
        for slot, puzzle in zip(calendar.slots(), _puzzles(calendar, day, results), strict=True)
    ]
    return {"date": day.isoformat(), "published": published, "puzzles": puzzles}


def _puzzles(calendar: Calendar, day: date, results: Sequence[Result]) -> list[DailyView]:
    begun = _rounds_on(day, calendar, results)
    return [
        _state(begun[slot]) if slot in begun else _unplayed(slot, calendar.level_on(day, slot))
        for slot in calendar.slots()
    ]


def _rounds_on(day: date, calendar: Calendar, results: Sequence[Result]) -> dict[Slot, Result]:
    """Return the round that opening each of a date's puzzles would resume."""
    text = day.isoformat()
    return {
        Slot.of(game_named(result.game), result.level): result
        for result in results
        if result.day == text and result.dated
        if (result.calendar, result.band) == (calendar.group.id, calendar.band)
    }


def _unplayed(slot: Slot, level: str) -> DailyView:
    return {
        "game": slot.game,
        "title": game_named(slot.game).title,
        "level": level,
        "status": "new",
        "solved": False,
        "secured": False,
        "score": None,
        "origin": None,
    }


def _state(result: Result) -> DailyView:
    state = _unplayed(Slot(result.game), result.level)
    state["origin"] = result.origin
    if result.turn or result.ended:
        state |= {"status": result.status, "solved": result.solved, "score": result.score}
        state["secured"] = result.secured
    return state
