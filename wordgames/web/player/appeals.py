"""A member's appeal against a refused link."""

from flask import Blueprint

from wordgames.engine.core.game import Json
from wordgames.engine.play.rounds.appeals import appeal
from wordgames.web.http.bodies import Body
from wordgames.web.http.limits import PUZZLES
from wordgames.web.identity import seat_within

appeals = Blueprint("appeals", __name__, url_prefix="/api")


@appeals.post("/rounds/<round_id>/appeals")
def lodge(round_id: str) -> Json:
    body, seat = Body.read(), seat_within(PUZZLES)
    return appeal(seat, round_id, body.need("word", str), body.get("to", str))
