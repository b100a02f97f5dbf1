"""A group's roster."""

from typing import TypedDict

from flask import Response
from msgspec import Struct
from werkzeug.exceptions import BadRequest

from wordgames.engine.core.bands import Band
from wordgames.engine.core.dates import read_date
from wordgames.engine.games import game_named
from wordgames.engine.hosting.importing.account import AccountView, check_settled
from wordgames.engine.hosting.importing.rosters import read_roster
from wordgames.engine.hosting.lessons.playing import MyLesson, my_lesson
from wordgames.engine.hosting.lessons.replays import grant_lesson_replay, grant_replay
from wordgames.engine.hosting.roster import approvals, editing, erasing
from wordgames.engine.hosting.roster.approvals import RequestView
from wordgames.engine.hosting.roster.attendance import is_here_today
from wordgames.engine.hosting.roster.members import MemberView, member_view, present
from wordgames.engine.hosting.sharing.transfers import transfer_member
from wordgames.engine.play.dailies import days
from wordgames.engine.play.seat import Seat
from wordgames.engine.records.roster import Member, members_of
from wordgames.web.host import host, hosted_group, hosted_member
from wordgames.web.host.uploads import uploaded
from wordgames.web.http.bodies import read_body
from wordgames.web.http.heavy import heavy
from wordgames.web.serving.reach import qr_picture, rejoin_url
from wordgames.web.site import site


class RosterNames(TypedDict):
    names: list[str]
    account: AccountView


class RosterView(TypedDict):
    players: list[MemberView]
    removed: list[MemberView]
    requests: list[RequestView]
    here: list[str]  # the ids of those who have come today


class AddedPlayers(RosterView):
    added: list[str]
    already: list[str]
    notes: list[str]


class PlayerDetails(MemberView):
    rejoin_url: str
    dailies: list[days.DailyView]
    lesson: MyLesson | None


class _NamesBody(Struct, frozen=True):
    names: tuple[str, ...] = ()


class _DecisionBody(Struct, frozen=True):
    approve: bool
    ids: tuple[str, ...] = ()
    player: str | None = None


class _TransferBody(Struct, frozen=True):
    to: str


class _BandBody(Struct, frozen=True):
    band: Band | None = None  # None: the group's


class _ChangeBody(Struct, frozen=True):
    name: str | None = None
    removed: bool | None = None


class _ResetBody(Struct, frozen=True):
    pin: str = ""


class _ReplayBody(Struct, frozen=True):
    """Names a puzzle of the lesson by its `number`, or else a daily by its `game`."""

    number: int | None = None
    game: str | None = None
    level: str = ""
    date: str = ""


@host.post("/rosters")
@heavy
def read_roster_file() -> RosterNames:
    names, account = read_roster(*uploaded())
    check_settled(account, len(names), "names")
    return {"names": names, "account": account}


@host.post("/rosters/read")
@heavy
def preview_roster_file() -> RosterNames:
    names, account = read_roster(*uploaded())
    return {"names": names, "account": account}


@host.get("/groups/<group_id>/players")
def show_roster(group_id: str) -> RosterView:
    group, now = hosted_group(group_id), site().clock()
    members = members_of(site().store, group.id)
    return {
        "players": [member_view(member) for member in present(members)],
        "removed": [member_view(member) for member in members.values() if member.removed],
        "requests": approvals.waiting(site().store, group_id, now),
        "here": [member.id for member in present(members) if is_here_today(member, group, now)],
    }


@host.post("/groups/<group_id>/players")
def add_players(group_id: str) -> AddedPlayers:
    group, body = hosted_group(group_id), read_body(_NamesBody)
    added, already, notes = editing.add_members(site().store, group.id, body.names)
    return {**show_roster(group_id), "added": added, "already": already, "notes": notes}


@host.post("/groups/<group_id>/requests")
def decide_requests(group_id: str) -> RosterView:
    group, body = hosted_group(group_id), read_body(_DecisionBody)
    approvals.decide(site().store, group.id, body.ids, approve=body.approve, player=body.player)
    return show_roster(group_id)


@host.get("/groups/<group_id>/players/<player_id>")
def show_player(group_id: str, player_id: str) -> PlayerDetails:
    member = hosted_member(group_id, player_id)
    seat = _seat(member)
    return {
        **member_view(member),
        "dailies": days.today(seat)["puzzles"],
        "lesson": my_lesson(seat),
        "rejoin_url": _rejoin_url(member),
    }


@host.patch("/groups/<group_id>/players/<player_id>")
def change_player(group_id: str, player_id: str) -> RosterView:
    group, body = hosted_group(group_id), read_body(_ChangeBody)
    editing.change_member(site().store, group.id, player_id, name=body.name, removed=body.removed)
    return show_roster(group_id)


@host.put("/groups/<group_id>/players/<player_id>/band")
def set_players_band(group_id: str, player_id: str) -> RosterView:
    band = read_body(_BandBody).band
    editing.set_band(site().store, hosted_group(group_id).id, player_id, band)
    return show_roster(group_id)


@host.post("/groups/<group_id>/players/<player_id>/transfer")
@heavy
def transfer_player(group_id: str, player_id: str) -> MemberView:
    source = hosted_group(group_id)
    member = hosted_member(group_id, player_id)
    target = hosted_group(read_body(_TransferBody).to)
    return member_view(transfer_member(site().store, source, member.id, target, site().clock()))


@host.delete("/groups/<group_id>/players/<player_id>")
def erase_player(group_id: str, player_id: str) -> RosterView:
    erasing.erase_member(site().store, hosted_group(group_id).id, player_id)
    return show_roster(group_id)


@host.post("/groups/<group_id>/players/<player_id>/reset")
def reset_player(group_id: str, player_id: str) -> RosterView:
    pin = read_body(_ResetBody, optional=True).pin or None
    editing.reset_member(site().store, hosted_group(group_id).id, player_id, pin)
    return show_roster(group_id)


@host.get("/groups/<group_id>/players/<player_id>/qr.svg")
def rejoin_qr(group_id: str, player_id: str) -> Response:
    return qr_picture(_rejoin_url(hosted_member(group_id, player_id)))


@host.post("/groups/<group_id>/players/<player_id>/replays")
def replay(group_id: str, player_id: str) -> PlayerDetails:
    seat, body = _seat(hosted_member(group_id, player_id)), read_body(_ReplayBody)
    if body.number is not None:
        grant_lesson_replay(seat, body.number)
    elif body.game is None:
        raise BadRequest("`game` is missing.")
    else:
        game = game_named(body.game)
        grant_replay(seat, game, body.level, read_date(body.date) if body.date else None)
    return show_player(group_id, player_id)


def _seat(member: Member) -> Seat:
    return Seat(site().store, hosted_group(member.group), member.player, site().clock)


def _rejoin_url(member: Member) -> str:
    return rejoin_url(editing.rejoin_key(site().store, member.group, member.id))
