"""A player's appeals against refused links."""

from typing import TypedDict

from flask import Blueprint
from msgspec import Struct

from wordgames.engine.core.views import AppealNews
from wordgames.engine.play.rounds.appeals import AppealReceipt, appeal, recent_appeals
from wordgames.web.http.bodies import read_body
from wordgames.web.http.limits import PUZZLES
from wordgames.web.identity import current_seat, seat_within

appeals = Blueprint("appeals", __name__, url_prefix="/api")


class MyAppeals(TypedDict):
    appeals: list[AppealNews]


class _AppealBody(Struct, frozen=True):
    word: str
    to: str | None = None


@appeals.post("/rounds/<round_id>/appeals")
def lodge(round_id: str) -> AppealReceipt:
    body, seat = read_body(_AppealBody), seat_within(PUZZLES)
    return appeal(seat, round_id, body.word, body.to)


@appeals.get("/appeals")
def mine() -> MyAppeals:
    return {"appeals": recent_appeals(current_seat())}
