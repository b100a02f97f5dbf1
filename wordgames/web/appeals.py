"""A member's appeal against a refused link."""

from flask import Blueprint

from wordgames.engine.game import Json
from wordgames.engine.service.appeals import appeal
from wordgames.web.bodies import Body
from wordgames.web.identity import current_seat
from wordgames.web.limits import PUZZLES
from wordgames.web.site import site

appeals = Blueprint("appeals", __name__, url_prefix="/api")


@appeals.post("/rounds/<round_id>/appeals")
def lodge(round_id: str) -> Json:
    body, seat = Body.read(), current_seat()
    site().limiter.spend(PUZZLES, seat.player.id)
    return appeal(seat, round_id, body.need("word", str), body.get("to", str))
