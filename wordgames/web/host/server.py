"""What concerns the whole server: the password, the network, and guests."""

from typing import TypedDict

from flask import Response
from msgspec import Struct
from msgspec.structs import replace

from wordgames.engine.hosting.roster.erasing import erase_guests
from wordgames.engine.records.disk import guest_space
from wordgames.engine.records.groups import HOME, change_group, load_group
from wordgames.web.host import host
from wordgames.web.http.bodies import read_body
from wordgames.web.http.lanes import PASSWORDS, in_lane
from wordgames.web.serving import reach
from wordgames.web.signing_in import try_password
from wordgames.web.site import site


class GuestRoom(TypedDict):
    """The bytes that guests' records take up, and may."""

    used: int
    most: int
    full: bool


class GuestSettings(TypedDict):
    dailies_only: bool
    room: GuestRoom


class _GuestsBody(Struct, frozen=True):
    dailies_only: bool


class _PasswordBody(Struct, frozen=True):
    old: str
    password: str


@host.post("/password")
@in_lane(PASSWORDS)
def change_password() -> Response:
    body = read_body(_PasswordBody)
    return try_password(body.old, body.password)


@host.get("/network")
def network() -> reach.Network:
    return reach.network()


@host.get("/guests")
def guest_settings() -> GuestSettings:
    store = site().store
    space = store.guest_space or guest_space.GuestSpace(store.root)
    return {
        "dailies_only": load_group(store, HOME).dailies_only,
        "room": {"used": space.used, "most": guest_space.MOST_BYTES, "full": space.is_full()},
    }


@host.delete("/guests/rounds")
def erase_guests_rounds() -> GuestSettings:
    erase_guests(site().store)
    return guest_settings()


@host.patch("/guests")
def change_guest_settings() -> GuestSettings:
    wanted = read_body(_GuestsBody).dailies_only
    change_group(site().store, HOME, lambda home: replace(home, dailies_only=wanted))
    return guest_settings()
