"""A player's latest rounds, and discarding or moving those that someone else played."""

from typing import TypedDict

from msgspec import Struct

from wordgames.engine.hosting.roster import misplayed
from wordgames.web.host import host, hosted_member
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
    player = hosted_member(group_id, player_id).player
    return {"rounds": misplayed.latest_rounds(site().store, player, site().clock())}


@host.post("/groups/<group_id>/players/<player_id>/rounds/discard")
def discard_rounds(group_id: str, player_id: str) -> RoundsTaken:
    player, body = hosted_member(group_id, player_id).player, read_body(_DiscardBody)
    count = misplayed.discard_rounds(site().store, player, body.rounds, site().clock())
    return {**list_rounds(group_id, player_id), "count": count}


@host.post("/groups/<group_id>/players/<player_id>/rounds/move")
def move_rounds(group_id: str, player_id: str) -> RoundsTaken:
    player, body = hosted_member(group_id, player_id).player, read_body(_MoveBody)
    to = hosted_member(group_id, body.to).player
    count = misplayed.move_rounds(site().store, player, body.rounds, to, site().clock())
    return {**list_rounds(group_id, player_id), "count": count}
