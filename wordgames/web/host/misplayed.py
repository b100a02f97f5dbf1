"""A player's latest rounds, and discarding or moving those that someone else played."""

from typing import TypedDict

from msgspec import Struct

from wordgames.engine.hosting.roster import misplayed
from wordgames.engine.hosting.roster.members import member_of
from wordgames.engine.records.players import Player
from wordgames.engine.records.roster import members_of
from wordgames.web.host import host, hosted_group
from wordgames.web.http.bodies import read_body
from wordgames.web.site import site


class RoundList(TypedDict):
    rounds: list[misplayed.PlayedRound]


class RoundsTaken(RoundList):
    count: int


class _DiscardBody(Struct, frozen=True):
    rounds: tuple[str, ...]


class _MoveBody(_DiscardBody, frozen=True):
    to: str


@host.get("/groups/<group_id>/players/<player_id>/rounds")
def list_rounds(group_id: str, player_id: str) -> RoundList:
    player = _player(group_id, player_id)
    return {"rounds": misplayed.latest_rounds(site().store, player, site().clock())}


@host.post("/groups/<group_id>/players/<player_id>/rounds/discard")
def discard_rounds(group_id: str, player_id: str) -> RoundsTaken:
    player, body = _player(group_id, player_id), read_body(_DiscardBody)
    count = misplayed.discard_rounds(site().store, player, body.rounds, site().clock())
    return {**list_rounds(group_id, player_id), "count": count}


@host.post("/groups/<group_id>/players/<player_id>/rounds/move")
def move_rounds(group_id: str, player_id: str) -> RoundsTaken:
    player, body = _player(group_id, player_id), read_body(_MoveBody)
    to = _player(group_id, body.to)
    count = misplayed.move_rounds(site().store, player, body.rounds, to, site().clock())
    return {**list_rounds(group_id, player_id), "count": count}


def _player(group_id: str, player_id: str) -> Player:
    return member_of(members_of(site().store, hosted_group(group_id).id), player_id).player
