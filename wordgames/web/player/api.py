"""The players' API. Each route reads its request, calls the service and returns the answer."""

from typing import TypedDict

from flask import Blueprint, request
from msgspec import Struct, field

from wordgames.engine.core.bands import Band, read_band
from wordgames.engine.core.dates import read_date, read_month
from wordgames.engine.core.game import AnyGame
from wordgames.engine.core.modes import ModeChoices
from wordgames.engine.core.views import RoundView
from wordgames.engine.games import every_game, game_named, game_on_lists, game_with_level_boards
from wordgames.engine.hosting.wordlists.list_rounds import (
    ListChoices,
    endless_words,
    list_choices,
    start_on_list,
)
from wordgames.engine.play.dailies import days
from wordgames.engine.play.learning.my_words import save_word, unsave_word
from wordgames.engine.play.profile import Profile, profile
from wordgames.engine.play.rounds import moving, reviews
from wordgames.engine.play.rounds.starting import RoundRequest, start
from wordgames.engine.play.standings import boards
from wordgames.engine.play.standings.grimoire import Grimoire, grimoire
from wordgames.web.http.bodies import ModesBody, parse_body, read_body, sent_object
from wordgames.web.http.errors import discreet
from wordgames.web.http.heavy import heavy
from wordgames.web.http.levels import level_sent
from wordgames.web.http.limits import MOVES, PUZZLES
from wordgames.web.identity import choose_band, current_seat, renew_cookie, seat_within

api = Blueprint("api", __name__, url_prefix="/api")


class _StartBody(ModesBody, frozen=True):
    game: str | None = None
    date: str | None = None
    endless: bool = False
    code: str | None = None
    again: bool = False
    list_name: str | None = field(default=None, name="list")
    tz: str | None = None


class _WordBody(Struct, frozen=True):
    word: str


class Saved(TypedDict):
    word: str


class _BandBody(Struct, frozen=True):
    band: Band


class _MoveBody(Struct, frozen=True):
    move: str
    turn: int


@api.post("/rounds")
def start_round() -> RoundView:
    sent = sent_object()
    body = parse_body(sent, _StartBody)
    wanted = RoundRequest(
        game=body.game,
        level=level_sent(sent),
        day=None if body.date is None else read_date(body.date),
        endless=body.endless,
        code=body.code,
        choices=body.choices(),
        again=body.again,
    )
    seat, game = seat_within(PUZZLES, body.tz), game_named(body.game) if body.game else None
    plain = wanted._replace(choices=ModeChoices()) == RoundRequest(body.game)
    if game and game.on_lists and plain:
        return start_on_list(seat, game, body.list_name, body.choices())
    if body.list_name is not None:
        wanted = wanted._replace(among=endless_words(seat, body.list_name))
    return start(seat, wanted)


@api.get("/lists")
def my_lists() -> ListChoices:
    return discreet(list_choices(seat_within(MOVES), game_on_lists(request.args.get("game", ""))))


@api.post("/me/words")
def save_my_word() -> Saved:
    return {"word": save_word(seat_within(MOVES), read_body(_WordBody).word)}


@api.delete("/me/words")
def unsave_my_word() -> Saved:
    return {"word": unsave_word(seat_within(MOVES), read_body(_WordBody).word)}


@api.get("/rounds/<round_id>")
def look(round_id: str) -> RoundView:
    return moving.look(current_seat(), round_id)


@api.post("/rounds/<round_id>/moves")
def move(round_id: str) -> RoundView:
    body = read_body(_MoveBody)
    return moving.move(seat_within(MOVES), round_id, body.move, body.turn)


@api.post("/rounds/<round_id>/modes")
def switch_modes(round_id: str) -> RoundView:
    return moving.switch_modes(seat_within(MOVES), round_id, read_body(ModesBody).choices())


@api.get("/rounds/<round_id>/review")
@heavy
def review(round_id: str) -> reviews.ReviewView:
    return reviews.review(seat_within(PUZZLES), round_id)


@api.get("/me")
def me() -> Profile:
    renew_cookie()
    return profile(current_seat())


@api.put("/me/band")
def set_band() -> Profile:
    choose_band(read_body(_BandBody).band)
    return profile(current_seat())


@api.get("/today")
def today() -> days.Today:
    return discreet(days.today(current_seat()))


@api.get("/archive")
def archive_month() -> days.ArchiveMonth:
    seat = current_seat()
    month = request.args.get("month") or f"{seat.today():%Y-%m}"
    return discreet(days.archive_month(seat, read_month(month)))


@api.get("/archive/<day>")
@heavy
def archive_day(day: str) -> days.ArchiveDay:
    return days.archive_day(seat_within(PUZZLES), read_date(day))


@api.get("/stats")
def stats() -> Grimoire:
    return discreet(grimoire(current_seat(), every_game(), whole="whole" in request.args))


@api.get("/boards/today")
def todays_board() -> boards.TodaysBoard:
    level = request.args.get("level", "")
    scope = boards.BoardScope.of(current_seat())
    if day := request.args.get("date"):
        scope = scope._replace(today=read_date(day))
    band = request.args.get("band")
    return boards.todays_board(scope, _game(), level, read_band(band) if band else None)


@api.get("/boards/tiers")
def tier_boards() -> boards.TierBoards:
    game = game_with_level_boards(request.args.get("game", ""))
    return boards.tier_boards(boards.BoardScope.of(current_seat()), game)


@api.get("/boards/all-time")
def all_time_board() -> boards.AllTimeBoard:
    return boards.all_time_board(boards.BoardScope.of(current_seat()), _game())


def _game() -> AnyGame:
    return game_named(request.args.get("game", ""))
