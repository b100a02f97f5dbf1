"""Streaks: runs of days with a daily that is solved, or would be if left as it stands."""

from collections.abc import Callable, Iterable
from datetime import date, timedelta
from typing import TypedDict

from wordgames.engine.play.seat import Seat
from wordgames.engine.records.groups import HOME
from wordgames.engine.records.results import Result, months_played
from wordgames.engine.records.roster import members_of
from wordgames.engine.records.rounds import Origin


class Streak(TypedDict):
    current: int
    best: int


def streak_of(results: Iterable[Result], seat: Seat, today: date) -> Streak:
    """Return the streak in one game's results. Today breaks nothing until it is over."""
    daily, is_off = Origin.DAILY.value, _day_off_test(seat)
    days = dict.fromkeys([r.day for r in results if r.secured and r.origin == daily])
    run = best = 0
    previous = None
    for day in map(date.fromisoformat, sorted(days)):
        run = run + 1 if previous and _unbroken(previous, day, is_off) else 1
        best = max(best, run)
        previous = day
    return Streak(current=run if previous and _unbroken(previous, today, is_off) else 0, best=best)


def days_off_so_far(seat: Seat) -> tuple[str, ...]:
    """Return the player's days off since they first played, to keep their streaks in a move."""
    months, is_off = months_played(seat.store, seat.player), _day_off_test(seat)
    today = seat.today()
    first = date.fromisoformat(f"{months[0]}-01") if months else today
    days = (first + timedelta(days=gap) for gap in range((today - first).days + 1))
    return tuple(day.isoformat() for day in days if is_off(day))


def _day_off_test(seat: Seat) -> Callable[[date], bool]:
    member = None
    if seat.group.id != HOME:  # Nobody moves there, so its roster need not be read.
        member = members_of(seat.store, seat.group.id).get(seat.player.id)
    dates = {*seat.group.dates_off, *(member.days_off if member else ())}
    return lambda day: day.weekday() in seat.group.weekdays_off or day.isoformat() in dates


def _unbroken(earlier: date, later: date, is_off: Callable[[date], bool]) -> bool:
    """Return whether every day between the two is a day off."""
    gap = (later - earlier).days
    return gap <= 1 or all(is_off(earlier + timedelta(days=days)) for days in range(1, gap))
