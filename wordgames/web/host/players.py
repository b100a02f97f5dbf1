"""A group's roster."""

from flask import Response

from wordgames.engine.core.dates import read_date
from wordgames.engine.core.game import Json
from wordgames.engine.games import game_named
from wordgames.engine.hosting.importing.rosters import read_roster
from wordgames.engine.hosting.lessons.playing import my_lesson
from wordgames.engine.hosting.lessons.replays import grant_lesson_replay, grant_replay
from wordgames.engine.hosting.roster import approvals, editing
from wordgames.engine.hosting.roster.members import Member, member_of, members_of, present
from wordgames.engine.play.dailies import days
from wordgames.engine.play.seat import Seat
from wordgames.web.host import host, hosted_group
from wordgames.web.host.uploads import uploaded
from wordgames.web.http.bodies import Body
from wordgames.web.serving.reach import qr_picture, site_url
from wordgames.web.site import site


@host.post("/rosters")
def read_roster_file() -> Json:
    return {"names": read_roster(uploaded()[0])}


@host.get("/groups/<group_id>/players")
def show_roster(group_id: str) -> Json:
    members = members_of(site().store, hosted_group(group_id).id)
    return {
        "players": [member.shown() for member in present(members)],
        "removed": [member.shown() for member in members.values() if member.removed],
        "requests": approvals.waiting(site().store, group_id, site().clock()),
    }


@host.post("/groups/<group_id>/players")
def add_players(group_id: str) -> Json:
    editing.add_members(site().store, hosted_group(group_id).id, Body.read().texts("names"))
    return show_roster(group_id)


@host.post("/groups/<group_id>/requests")
def decide_requests(group_id: str) -> Json:
    group, body = hosted_group(group_id), Body.read()
    approve = body.need("approve", bool)
    approvals.decide(site().store, group.id, body.texts("ids"), approve=approve)
    return show_roster(group_id)


@host.get("/groups/<group_id>/players/<player_id>")
def show_player(group_id: str, player_id: str) -> Json:
    member = _member(group_id, player_id)
    seat = _seat(member)
    playing = {"dailies": days.today(seat)["puzzles"], "lesson": my_lesson(seat)}
    return member.shown() | {"rejoin_url": _rejoin_url(member), **playing}


@host.patch("/groups/<group_id>/players/<player_id>")
def change_player(group_id: str, player_id: str) -> Json:
    group, body = hosted_group(group_id), Body.read()
    name, removed = body.get("name", str), body.get("removed", bool)
    editing.change_member(site().store, group.id, player_id, name=name, removed=removed)
    return show_roster(group_id)


@host.delete("/groups/<group_id>/players/<player_id>")
def erase_player(group_id: str, player_id: str) -> Json:
    editing.erase_member(site().store, hosted_group(group_id).id, player_id)
    return show_roster(group_id)


@host.post("/groups/<group_id>/players/<player_id>/reset")
def reset_player(group_id: str, player_id: str) -> Json:
    pin = Body.optional().get("pin", str) or None
    editing.reset_member(site().store, hosted_group(group_id).id, player_id, pin)
    return show_roster(group_id)


@host.get("/groups/<group_id>/players/<player_id>/qr.svg")
def rejoin_qr(group_id: str, player_id: str) -> Response:
    return qr_picture(_rejoin_url(_member(group_id, player_id)))


@host.post("/groups/<group_id>/players/<player_id>/replays")
def replay(group_id: str, player_id: str) -> Json:
    seat, body = _seat(_member(group_id, player_id)), Body.read()
    if (number := body.get("number", int)) is not None:
        grant_lesson_replay(seat, number)
    else:
        game, level, day = body.need("game", str), body.get("level", str), body.get("date", str)
        grant_replay(seat, game_named(game), level or "", read_date(day) if day else None)
    return show_player(group_id, player_id)


def _member(group_id: str, player_id: str) -> Member:
    return member_of(members_of(site().store, hosted_group(group_id).id), player_id)


def _seat(member: Member) -> Seat:
    return Seat(site().store, hosted_group(member.group), member.player, site().clock)


def _rejoin_url(member: Member) -> str:
    # After a #, so that the key is never in a proxy's log.
    return f"{site_url()}join#key={editing.rejoin_key(site().store, member.group, member.id)}"
