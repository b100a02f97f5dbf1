"""The players' API. Each route reads its request, calls the service and returns the answer."""

from flask import Blueprint, request

from wordgames.engine.core.dates import read_date, read_month
from wordgames.engine.core.game import AnyGame, Json
from wordgames.engine.games import every_game, game_named, game_with_level_boards
from wordgames.engine.play.dailies import days
from wordgames.engine.play.profile import profile
from wordgames.engine.play.rounds import moving, reviews
from wordgames.engine.play.rounds.starting import RoundRequest, start
from wordgames.engine.play.standings import boards
from wordgames.engine.play.standings.grimoire import grimoire
from wordgames.web.http.bodies import Body
from wordgames.web.http.errors import discreet
from wordgames.web.http.limits import MOVES, PUZZLES
from wordgames.web.identity import current_seat, renew_cookie, seat_within

api = Blueprint("api", __name__, url_prefix="/api")


@api.post("/rounds")
def start_round() -> Json:
    body = Body.read()
    day = body.get("date", str)
    levels = (body.get(game.level_name, str) for game in every_game() if game.levels)
    wanted = RoundRequest(
        game=body.get("game", str),
        level=next(filter(None, levels), ""),
        day=None if day is None else read_date(day),
        endless=body.get("endless", bool) or False,
        code=body.get("code", str),
        choices=body.choices(),
    )
    return start(seat_within(PUZZLES, body.get("tz", str)), wanted)


@api.get("/rounds/<round_id>")
def look(round_id: str) -> Json:
    return moving.look(current_seat(), round_id)


@api.post("/rounds/<round_id>/moves")
def move(round_id: str) -> Json:
    body = Body.read()
    return moving.move(seat_within(MOVES), round_id, body.need("move", str), body.need("turn", int))


@api.post("/rounds/<round_id>/modes")
def switch_modes(round_id: str) -> Json:
    return moving.switch_modes(seat_within(MOVES), round_id, Body.read().choices())


@api.get("/rounds/<round_id>/review")
def review(round_id: str) -> Json:
    return reviews.review(seat_within(PUZZLES), round_id)


@api.get("/me")
def me() -> Json:
    renew_cookie()
    return profile(current_seat())


@api.get("/today")
def today() -> Json:
    return discreet(days.today(current_seat()))


@api.get("/archive")
def archive_month() -> Json:
    seat = current_seat()
    month = request.args.get("month") or f"{seat.today():%Y-%m}"
    return discreet(days.archive_month(seat, read_month(month)))


@api.get("/archive/<day>")
def archive_day(day: str) -> Json:
    return days.archive_day(seat_within(PUZZLES), read_date(day))


@api.get("/stats")
def stats() -> Json:
    return discreet(grimoire(current_seat(), every_game()))


@api.get("/boards/today")
def todays_board() -> Json:
    level = request.args.get("level", "")
    return boards.todays_board(boards.BoardScope.of(current_seat()), _game(), level)


@api.get("/boards/tiers")
def tier_boards() -> Json:
    game = game_with_level_boards(request.args.get("game", ""))
    return boards.tier_boards(boards.BoardScope.of(current_seat()), game)


@api.get("/boards/all-time")
def all_time_board() -> Json:
    return boards.all_time_board(boards.BoardScope.of(current_seat()), _game())


def _game() -> AnyGame:
    return game_named(request.args.get("game", ""))
