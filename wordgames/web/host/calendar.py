"""A group's dailies, for any date: looking ahead, pinning, and printing."""

from datetime import date
from typing import TypedDict

from msgspec import Struct

from wordgames.engine.core.dates import read_date
from wordgames.engine.games import game_named
from wordgames.engine.hosting.lessons.paper import Sheets, group_sheets
from wordgames.engine.hosting.lessons.steps import StepView, dailies
from wordgames.engine.play.dailies.calendar import Calendar
from wordgames.engine.play.dailies.schedule import pin_words
from wordgames.engine.play.seat import calendar_for
from wordgames.web.host import host, hosted_group
from wordgames.web.host.arguments import band_asked, day_asked
from wordgames.web.http.bodies import read_body
from wordgames.web.http.heavy import heavy
from wordgames.web.site import site


class CalendarPuzzle(StepView):
    played: bool
    pinned: bool


class CalendarDay(TypedDict):
    date: str
    puzzles: list[CalendarPuzzle]


class _SlotBody(Struct, frozen=True):
    date: str
    game: str
    level: str = ""


class _PinBody(_SlotBody, frozen=True):
    words: tuple[str, ...] = ()


@host.get("/groups/<group_id>/calendar")
@heavy
def show_calendar(group_id: str) -> CalendarDay:
    calendar = _calendar(group_id)
    return _shown(calendar, day_asked(calendar.group))


@host.post("/groups/<group_id>/pins")
@heavy
def pin_puzzle(group_id: str) -> CalendarDay:
    calendar, body = _calendar(group_id), read_body(_PinBody)
    day, game = read_date(body.date), game_named(body.game)
    pin_words(calendar, day, game, body.words, body.level)
    return _shown(calendar, day)


@host.delete("/groups/<group_id>/pins")
@heavy
def unpin_puzzle(group_id: str) -> CalendarDay:
    calendar, body = _calendar(group_id), read_body(_SlotBody)
    day = read_date(body.date)
    calendar.unpin(day, calendar.slot(game_named(body.game), body.level))
    return _shown(calendar, day)


@host.get("/groups/<group_id>/sheets")
@heavy
def daily_sheets(group_id: str) -> Sheets:
    calendar = _calendar(group_id)
    day = day_asked(calendar.group)
    steps = (step for step, _ in dailies(calendar, day))
    return group_sheets(f"{calendar.group.name}, {day}", steps, calendar.judge)


def _calendar(group_id: str) -> Calendar:
    return calendar_for(site().store, hosted_group(group_id), site().clock(), band_asked())


def _shown(calendar: Calendar, day: date) -> CalendarDay:
    puzzles: list[CalendarPuzzle] = [
        {**step.shown(), "played": entry.played, "pinned": entry.pinned}
        for step, entry in dailies(calendar, day)
    ]
    return {"date": day.isoformat(), "puzzles": puzzles}
