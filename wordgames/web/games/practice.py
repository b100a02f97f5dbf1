"""Practice's own route: the word to say aloud, which no view holds."""

from flask import Blueprint

from wordgames.engine.core.errors import NotFound
from wordgames.engine.core.judge import Judge
from wordgames.engine.core.round import Round
from wordgames.engine.games.practice import views
from wordgames.engine.games.practice.game import GAME
from wordgames.engine.play.blocks import masked
from wordgames.engine.play.rounds.moving import current_record
from wordgames.web.host.front import FRONT_ROUND, front_round
from wordgames.web.http.limits import MOVES
from wordgames.web.identity import seat_within

routes = Blueprint("practice", __name__)


@routes.get("/api/rounds/<round_id>/speech")
def speech(round_id: str) -> views.Speech:
    seat = seat_within(MOVES)
    record = current_record(seat, round_id)
    return _speech(record.round, seat.judge_of(record))


@routes.get(f"{FRONT_ROUND}/speech")
def speech_at_front(group_id: str, front_id: str) -> views.Speech:
    front = front_round(group_id, front_id)
    round_ = front.round()
    return _speech(round_, front.judge(round_))


def _speech(round_: Round, judge: Judge) -> views.Speech:
    if round_.game is not GAME:
        raise NotFound("That round has no word to say.")
    return masked(views.speech(round_.state), judge)
