"""A member's lesson and homework."""

from typing import TypedDict

from flask import Blueprint
from msgspec import Struct

from wordgames.engine.core.views import RoundView
from wordgames.engine.hosting.homework import doing
from wordgames.engine.hosting.lessons import playing
from wordgames.engine.hosting.lessons.progress import LessonBoard
from wordgames.engine.hosting.roster.attendance import note_arrival
from wordgames.web import identity
from wordgames.web.http.bodies import read_body
from wordgames.web.http.errors import discreet
from wordgames.web.http.limits import PUZZLES

lesson = Blueprint("lesson", __name__, url_prefix="/api")


class CurrentLesson(TypedDict):
    lesson: playing.MyLesson | None


class _PuzzleBody(Struct, frozen=True):
    number: int | None = None


@lesson.get("/lesson")
def my_lesson() -> CurrentLesson:
    seat = identity.current_seat()
    # A member's front page asks for this every few seconds while it is open.
    if member := identity.current_member():
        note_arrival(seat.store, member, seat.clock())
    return {"lesson": playing.my_lesson(seat)}


@lesson.post("/lesson/rounds")
def lesson_round() -> RoundView:
    seat = identity.seat_within(PUZZLES)
    return playing.open_puzzle(seat, read_body(_PuzzleBody, optional=True).number)


@lesson.get("/lesson/board")
def lesson_board() -> LessonBoard:
    return playing.my_board(identity.current_seat())


@lesson.get("/homework")
def my_homework() -> doing.MyHomeworks:
    return discreet(doing.my_homework(identity.current_seat()))


@lesson.post("/homework/<homework_id>/rounds")
def homework_round(homework_id: str) -> RoundView:
    seat = identity.seat_within(PUZZLES)
    return doing.open_homework(seat, homework_id, read_body(_PuzzleBody, optional=True).number)
