"""A device that players share: who it knows, and switching between them."""

from flask import Blueprint

from wordgames.engine.core.errors import Forbidden, NotFound
from wordgames.engine.core.game import Json
from wordgames.engine.hosting.roster import joining as door
from wordgames.engine.hosting.roster.claims import claim_rounds, has_rounds
from wordgames.engine.hosting.roster.members import Member
from wordgames.engine.play.standings.guest_names import guest_name
from wordgames.engine.records.groups import load_group
from wordgames.web import identity
from wordgames.web.http.bodies import Body
from wordgames.web.site import site

devices = Blueprint("devices", __name__, url_prefix="/api")


@devices.get("/device")
def device() -> Json:
    store, guest = site().store, identity.current_guest()
    member, known = identity.current_member(), identity.known_members()
    groups = {group_id: load_group(store, group_id) for group_id in {m.group for m in known}}
    group = groups.get(member.group) if member else None
    return {
        "player": member.id if member else None,
        "players": [
            {
                "id": each.id,
                "name": each.name,
                "pin": each.pin is not None,
                "group": {"id": each.group, "name": groups[each.group].name},
            }
            for each in known
        ],
        "guest": {"name": guest_name(guest.id), "rounds": has_rounds(store, guest)},
        "code": group.code if group and group.joining else None,
    }


@devices.post("/device/switch")
def switch() -> Json:
    body = Body.read()
    player_id, pin = body.get("player", str), body.get("pin", str) or None
    if player_id is None:
        identity.play_as(None)
    else:
        identity.play_as(door.take_turn(site().store, _known(player_id), pin, site().clock()))
    return device()


@devices.delete("/device/players/<player_id>")
def forget(player_id: str) -> Json:
    identity.forget(_known(player_id))
    return device()


@devices.post("/device/claim")
def claim() -> Json:
    return admit(_member(), claim=True)


@devices.post("/device/pin")
def change_pin() -> Json:
    body = Body.read()
    old, new = body.get("old", str) or None, body.get("pin", str) or None
    door.change_pin(site().store, _member(), old, new, site().clock())
    return device()


def admit(member: Member, claim: bool | None) -> Json:
    identity.play_as(member)
    if claim:
        claim_rounds(site().store, identity.current_guest(), member.player)
    return device()


def _known(player_id: str) -> Member:
    for member in identity.known_members():
        if member.id == player_id:
            return member
    raise NotFound("This device doesn't know that player. Join with the group's code.")


def _member() -> Member:
    member = identity.current_member()
    if member is None:
        raise Forbidden("Join a group first.")
    return member
