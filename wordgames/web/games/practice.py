"""Practice's own route: the word to say aloud, which no view holds."""

from flask import Blueprint

from wordgames.engine.core.errors import NotFound
from wordgames.engine.games.practice import views
from wordgames.engine.games.practice.game import GAME
from wordgames.engine.play.blocks import masked
from wordgames.engine.play.rounds.moving import current_record
from wordgames.web.http.limits import MOVES
from wordgames.web.identity import seat_within

routes = Blueprint("practice", __name__)


@routes.get("/api/rounds/<round_id>/speech")
def speech(round_id: str) -> views.Speech:
    seat = seat_within(MOVES)
    record = current_record(seat, round_id)
    if record.round.game is not GAME:
        raise NotFound("That round has no word to say.")
    return masked(views.speech(record.round.state), seat.judge_of(record))
