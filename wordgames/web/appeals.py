"""A member's appeal against a refused link."""

from flask import Blueprint

from wordgames.engine.game import Json
from wordgames.engine.service.appeals import appeal
from wordgames.web.bodies import Body
from wordgames.web.identity import seat_within
from wordgames.web.limits import PUZZLES

appeals = Blueprint("appeals", __name__, url_prefix="/api")


@appeals.post("/rounds/<round_id>/appeals")
def lodge(round_id: str) -> Json:
    body, seat = Body.read(), seat_within(PUZZLES)
    return appeal(seat, round_id, body.need("word", str), body.get("to", str))
