"""Streaks: runs of days with a daily that is solved, or would be if left as it stands."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import TypedDict

from wordgames.engine.records.groups import Group
from wordgames.engine.records.results import Result
from wordgames.engine.records.rounds import Origin


class Streak(TypedDict):
    current: int
    best: int


def streak_of(results: Iterable[Result], group: Group, today: date) -> Streak:
    """Return the streak in one game's results. Today breaks nothing until it is over."""
    daily = Origin.DAILY.value
    days = dict.fromkeys([r.day for r in results if r.secured and r.origin == daily])
    run = best = 0
    previous = None
    for day in map(date.fromisoformat, sorted(days)):
        run = run + 1 if previous and _unbroken(previous, day, group) else 1
        best = max(best, run)
        previous = day
    return Streak(current=run if previous and _unbroken(previous, today, group) else 0, best=best)


def _unbroken(earlier: date, later: date, group: Group) -> bool:
    """Return whether every day between the two is a day off."""
    if (later - earlier).days <= 1:
        return True
    between = (earlier + timedelta(days=gap) for gap in range(1, (later - earlier).days))
    return all(
        day.weekday() in group.weekdays_off or day.isoformat() in group.dates_off for day in between
    )
