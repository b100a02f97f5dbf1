"""At the front. Its rounds have the paths of a player's, so a game's page can play either."""

from typing import TypedDict

from flask import request
from msgspec import Struct, field

from wordgames.engine.core.bands import Band
from wordgames.engine.core.errors import NotFound
from wordgames.engine.core.text.words import read_word
from wordgames.engine.games import every_game
from wordgames.engine.hosting.front.match import load_match
from wordgames.engine.hosting.front.playing import Front
from wordgames.engine.hosting.front.starting import MatchRequest, start_match
from wordgames.engine.hosting.front.views import FrontView, MatchView, match_view
from wordgames.engine.play.definitions import Lookup
from wordgames.web.host import host, hosted_group, require_host
from wordgames.web.http.bodies import read_body
from wordgames.web.http.heavy import heavy
from wordgames.web.site import site

_FRONT = "/groups/<group_id>/front"
_ROUND = f"{_FRONT}/rounds/<front_id>"
FRONT_ROUND = f"{host.url_prefix}{_ROUND}"  # for a game's own routes, which call `front_round`


class LatestMatch(TypedDict):
    match: MatchView | None


class Room(TypedDict):
    """What a game's page asks about its player, who here is the whole group."""

    name: str
    band: Band
    can: dict[str, bool]
    levels: dict[str, tuple[str, ...]]


class _StartBody(Struct, frozen=True):
    teams: list[str]
    lesson: str | None = None
    list_name: str | None = field(name="list", default=None)
    game: str | None = None


class _MoveBody(Struct, frozen=True):
    move: str
    turn: int | None = None


class _PassBody(Struct, frozen=True):
    team: int | None = None


def front_round(group_id: str, front_id: str) -> Front:
    """Return the round that a path names. Raises Unauthorized for anyone but the host."""
    require_host()
    return Front(site().store, hosted_group(group_id), front_id, site().clock())


@host.get(_FRONT)
def show_match(group_id: str) -> LatestMatch:
    group = hosted_group(group_id)
    try:
        return {"match": match_view(load_match(site().store, group.id))}
    except NotFound:
        return {"match": None}


@host.post(_FRONT)
@heavy
def begin_match(group_id: str) -> LatestMatch:
    group, body = hosted_group(group_id), read_body(_StartBody)
    wanted = MatchRequest(body.teams, body.lesson, body.list_name, body.game)
    return {"match": match_view(start_match(site().store, group, wanted, site().clock()))}


@host.get(f"{_FRONT}/me")
def show_room(group_id: str) -> Room:
    group = hosted_group(group_id)
    return {
        "name": group.name,
        "band": group.band,
        "can": dict.fromkeys(("endless", "archive", "choose_band"), False),
        "levels": {game.name: game.levels_for(group.band) for game in every_game()},
    }


@host.get(_ROUND)
def look_at_front(group_id: str, front_id: str) -> FrontView:
    return front_round(group_id, front_id).look()


@host.post(f"{_ROUND}/moves")
def move_at_front(group_id: str, front_id: str) -> FrontView:
    body = read_body(_MoveBody)
    return front_round(group_id, front_id).move(body.move, body.turn)


@host.post(f"{_ROUND}/pass")
def pass_turn(group_id: str, front_id: str) -> FrontView:
    return front_round(group_id, front_id).pass_turn(read_body(_PassBody, optional=True).team)


@host.post(f"{_ROUND}/take-back")
def take_back(group_id: str, front_id: str) -> FrontView:
    return front_round(group_id, front_id).take_back()


@host.post(f"{_ROUND}/next")
def next_puzzle(group_id: str, front_id: str) -> FrontView:
    return front_round(group_id, front_id).move_on()


@host.get(f"{_ROUND}/define")
def define_at_front(group_id: str, front_id: str) -> Lookup:
    beside = read_word(request.args["beside"]) if request.args.get("beside") else None
    return front_round(group_id, front_id).define(request.args.get("word", ""), beside)
