"""A device that players share: who it knows, and switching between them."""

from typing import TypedDict

from flask import Blueprint, session
from msgspec import Struct

from wordgames.engine.core.errors import Forbidden, NotFound
from wordgames.engine.hosting.roster import approvals, joining
from wordgames.engine.hosting.roster.attendance import note_arrival
from wordgames.engine.hosting.roster.claims import claim_rounds, has_rounds
from wordgames.engine.hosting.roster.signed_out import SignedOut
from wordgames.engine.play.profile import GroupName
from wordgames.engine.play.standings.guest_names import guest_name
from wordgames.engine.records.groups import load_group
from wordgames.engine.records.roster import Member
from wordgames.web import identity
from wordgames.web.http.bodies import read_body
from wordgames.web.site import site

devices = Blueprint("devices", __name__, url_prefix="/api")


class KnownPlayer(TypedDict):
    id: str
    name: str
    pin: bool
    group: GroupName


class DeviceGuest(TypedDict):
    name: str
    rounds: bool


class Device(TypedDict):
    player: str | None
    players: list[KnownPlayer]
    guest: DeviceGuest
    code: str | None
    signed_out: SignedOut | None


class _SwitchBody(Struct, frozen=True):
    player: str | None = None
    pin: str = ""


class _PinBody(Struct, frozen=True):
    old: str = ""
    pin: str = ""


@devices.get("/device")
def device() -> Device:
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
        "signed_out": identity.signed_out(),
    }


@devices.post("/device/switch")
def switch() -> Device:
    body = read_body(_SwitchBody)
    player_id, pin = body.player, body.pin or None
    if player_id is None:
        identity.play_as(None)
        return device()
    member, device_id = _known(player_id), identity.current_guest().id
    member = joining.switch_to(site().store, member, pin, site().clock(), device_id)
    return admit(member, claim=False)


@devices.delete("/device/players/<player_id>")
def forget(player_id: str) -> Device:
    identity.forget(_known(player_id))
    return device()


@devices.post("/device/claim")
def claim() -> Device:
    return admit(_member(), claim=True)


@devices.post("/device/pin")
def change_pin() -> Device:
    body = read_body(_PinBody)
    old, new = body.old or None, body.pin or None
    joining.change_pin(
        site().store, _member(), old, new, site().clock(), identity.current_guest().id
    )
    return device()


def admit(member: Member, claim: bool) -> Device:
    identity.play_as(member)
    identity.note_address(member)
    withdraw_request()
    note_arrival(site().store, member, site().clock())
    if claim:
        claim_rounds(site().store, identity.current_guest(), member.player)
    return device()


def withdraw_request() -> None:
    """Withdraw this device's request to the host, if it has made one."""
    if asking := session.pop("asking", None):
        approvals.withdraw(site().store, *asking)


def _known(player_id: str) -> Member:
    for member in identity.known_members():
        if member.id == player_id:
            return member
    raise NotFound("This device doesn't know that player. Join with the group's code.")


def _member() -> Member:
    member = identity.current_member()
    if member is None:
        lapsed = identity.signed_out()
        raise Forbidden(lapsed["message"] if lapsed else "Join a group first.")
    return member
