"""Who is playing, and what is open to them."""

from wordgames.engine.core.game import Json
from wordgames.engine.games import every_game
from wordgames.engine.play.seat import Seat
from wordgames.engine.play.standings.guest_names import guest_name
from wordgames.engine.records.groups import HOME


def profile(seat: Seat) -> Json:
    calendar, group = seat.calendar(), seat.group
    return {
        "name": seat.player.name or guest_name(seat.player.id),
        "group": None if group.id == HOME else {"id": group.id, "name": group.name},
        "can": dict.fromkeys(("endless", "archive"), not seat.dailies_only),
        "levels": {
            game.name: calendar.levels(game) if game.levels else () for game in every_game()
        },
    }
