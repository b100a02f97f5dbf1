"""A member's lesson."""

from flask import Blueprint

from wordgames.engine.core.game import Json
from wordgames.engine.hosting.lessons import playing
from wordgames.web import identity
from wordgames.web.http.bodies import Body
from wordgames.web.http.limits import PUZZLES

lesson = Blueprint("lesson", __name__, url_prefix="/api")


@lesson.get("/lesson")
def my_lesson() -> Json:
    return {"lesson": playing.my_lesson(identity.current_seat())}


@lesson.post("/lesson/rounds")
def lesson_round() -> Json:
    seat = identity.seat_within(PUZZLES)
    return playing.open_puzzle(seat, Body.optional().get("number", int))


@lesson.get("/lesson/board")
def lesson_board() -> Json:
    return playing.my_board(identity.current_seat())
