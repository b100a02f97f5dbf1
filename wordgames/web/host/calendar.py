"""A group's dailies, for any date: looking ahead, pinning, and printing."""

from datetime import date

from wordgames.engine.core.dates import read_date
from wordgames.engine.core.game import Json
from wordgames.engine.games import game_named
from wordgames.engine.hosting.lessons.paper import sheets
from wordgames.engine.hosting.lessons.steps import dailies
from wordgames.engine.play.dailies.calendar import Calendar
from wordgames.engine.play.dailies.schedule import pin_words
from wordgames.engine.play.seat import calendar_for
from wordgames.web.host import host, hosted_group
from wordgames.web.host.arguments import day_asked
from wordgames.web.http.bodies import Body
from wordgames.web.site import site


@host.get("/groups/<group_id>/calendar")
def show_calendar(group_id: str) -> Json:
    calendar = _calendar(group_id)
    return _shown(calendar, day_asked(calendar.group))


@host.post("/groups/<group_id>/pins")
def pin_puzzle(group_id: str) -> Json:
    calendar, body = _calendar(group_id), Body.read()
    day, game = read_date(body.need("date", str)), game_named(body.need("game", str))
    pin_words(calendar, day, game, body.texts("words"), body.get("level", str) or "")
    return _shown(calendar, day)


@host.get("/groups/<group_id>/sheets")
def daily_sheets(group_id: str) -> Json:
    calendar = _calendar(group_id)
    day = day_asked(calendar.group)
    return sheets(f"{calendar.group.name}, {day}", (step for step, _ in dailies(calendar, day)))


def _calendar(group_id: str) -> Calendar:
    return calendar_for(site().store, hosted_group(group_id), site().clock())


def _shown(calendar: Calendar, day: date) -> Json:
    puzzles = [
        step.shown() | {"played": entry.played, "pinned": entry.pinned}
        for step, entry in dailies(calendar, day)
    ]
    return {"date": day.isoformat(), "puzzles": puzzles}
