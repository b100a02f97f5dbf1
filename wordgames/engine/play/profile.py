"""Who is playing, and what is open to them."""

from typing import TypedDict

from wordgames.engine.core.bands import Band, Spelling
from wordgames.engine.games import daily_games
from wordgames.engine.play.seat import Seat
from wordgames.engine.play.standings.guest_names import guest_name
from wordgames.engine.records.groups import HOME


class GroupName(TypedDict):
    id: str
    name: str


class Permissions(TypedDict):
    endless: bool
    archive: bool
    choose_band: bool  # a member's is set by their host


class Profile(TypedDict):
    name: str
    group: GroupName | None
    can: Permissions
    band: Band
    spelling: Spelling
    levels: dict[str, tuple[str, ...]]  # for each game, the levels that have a daily


def profile(seat: Seat) -> Profile:
    calendar, group = seat.calendar(), seat.group
    return {
        "name": seat.player.name or guest_name(seat.player.id),
        "group": None if group.id == HOME else {"id": group.id, "name": group.name},
        "can": {
            "endless": not seat.dailies_only,
            "archive": not seat.dailies_only,
            "choose_band": group.id == HOME,
        },
        "band": seat.band,
        "spelling": group.spelling,
        "levels": {
            game.name: calendar.levels(game) if game.levels else () for game in daily_games()
        },
    }
