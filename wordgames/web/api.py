"""The players' API. Each route reads its request, calls the service and returns the answer."""

from flask import Blueprint, request

from wordgames.engine.dates import read_date, read_month
from wordgames.engine.game import AnyGame, Json
from wordgames.engine.games import check_level, every_game, game_named
from wordgames.engine.modes import Wishes
from wordgames.engine.service import boards, days, play
from wordgames.engine.service.grimoire import grimoire
from wordgames.engine.service.profile import profile
from wordgames.engine.service.seat import Seat
from wordgames.engine.service.starting import Request, start
from wordgames.engine.trimtram import lists
from wordgames.web.bodies import Body
from wordgames.web.errors import without_root
from wordgames.web.identity import current_seat, renew_cookie
from wordgames.web.limits import MOVES, PUZZLES, Rate
from wordgames.web.site import site

api = Blueprint("api", __name__, url_prefix="/api")


@api.post("/rounds")
def start_round() -> Json:
    body = Body.read()
    day = body.get("date", str)
    wanted = Request(
        game=body.get("game", str),
        level=body.get("difficulty", str) or body.get("tier", str) or "",
        day=None if day is None else read_date(day),
        endless=body.get("endless", bool) or False,
        code=body.get("code", str),
        wishes=_wishes(body),
    )
    return start(_seat(PUZZLES, body.get("tz", str)), wanted)


@api.get("/rounds/<round_id>")
def look(round_id: str) -> Json:
    return play.look(current_seat(), round_id)


@api.post("/rounds/<round_id>/moves")
def move(round_id: str) -> Json:
    body = Body.read()
    return play.move(_seat(MOVES), round_id, body.need("move", str), body.need("turn", int))


@api.post("/rounds/<round_id>/modes")
def switch_modes(round_id: str) -> Json:
    return play.switch_modes(_seat(MOVES), round_id, _wishes(Body.read()))


@api.get("/rounds/<round_id>/review")
def review(round_id: str) -> Json:
    return play.review(_seat(PUZZLES), round_id)


@api.get("/me")
def me() -> Json:
    renew_cookie()
    return profile(current_seat())


@api.get("/today")
def today() -> Json:
    return _discreet(days.today(current_seat()))


@api.get("/archive")
def archive_month() -> Json:
    seat = current_seat()
    month = request.args.get("month") or f"{seat.today():%Y-%m}"
    return _discreet(days.archive_month(seat, read_month(month)))


@api.get("/archive/<day>")
def archive_day(day: str) -> Json:
    return days.archive_day(_seat(PUZZLES), read_date(day))


@api.get("/stats")
def stats() -> Json:
    return _discreet(grimoire(current_seat(), every_game()))


@api.get("/bank")
def bank() -> Json:
    return {"themes": [{"theme": theme, "words": words} for theme, words in lists.bank().items()]}


@api.get("/boards/today")
def todays_board() -> Json:
    seat, game = current_seat(), _game()
    level = request.args.get("level") or seat.calendar().levels(game)[0]
    check_level(game, level)
    return boards.todays_board(boards.Roll.of(seat), game, level)


@api.get("/boards/tiers")
def tier_boards() -> Json:
    return boards.tier_boards(boards.Roll.of(current_seat()), game_named("ladder"))


@api.get("/boards/all-time")
def all_time_board() -> Json:
    return boards.all_time_board(boards.Roll.of(current_seat()), _game())


def _seat(rate: Rate, zone: str | None = None) -> Seat:
    seat = current_seat(zone)
    site().limiter.spend(rate, seat.player.id)
    return seat


def _game() -> AnyGame:
    return game_named(request.args.get("game", ""))


def _wishes(body: Body) -> Wishes:
    return Wishes(body.get("hard", bool), body.get("blitz", bool), body.get("seconds", int))


def _discreet(answer: Json) -> Json:
    return answer | {"warnings": [without_root(warning) for warning in answer["warnings"]]}
