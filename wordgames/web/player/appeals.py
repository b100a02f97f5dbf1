"""A member's appeal against a refused link."""

from flask import Blueprint
from msgspec import Struct

from wordgames.engine.play.rounds.appeals import AppealReceipt, appeal
from wordgames.web.http.bodies import read_body
from wordgames.web.http.limits import PUZZLES
from wordgames.web.identity import seat_within

appeals = Blueprint("appeals", __name__, url_prefix="/api")


class _AppealBody(Struct, frozen=True):
    word: str
    to: str | None = None


@appeals.post("/rounds/<round_id>/appeals")
def lodge(round_id: str) -> AppealReceipt:
    body, seat = read_body(_AppealBody), seat_within(PUZZLES)
    return appeal(seat, round_id, body.word, body.to)
