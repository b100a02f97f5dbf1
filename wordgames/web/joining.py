"""Joining a group, switching player on a shared device, and a member's lesson."""

from flask import Blueprint, request, session

from wordgames.engine.errors import Forbidden, NotFound
from wordgames.engine.game import Json
from wordgames.engine.hosting import approvals, attending
from wordgames.engine.hosting import joining as door
from wordgames.engine.hosting.claims import claim_rounds, has_rounds
from wordgames.engine.hosting.groups import group_with_code
from wordgames.engine.hosting.members import Member
from wordgames.engine.nicknames import guest_name
from wordgames.engine.records.groups import Group, load_group
from wordgames.web import identity
from wordgames.web.bodies import Body
from wordgames.web.limits import PUZZLES, Rate
from wordgames.web.site import site

joining = Blueprint("joining", __name__, url_prefix="/api")

JOINS = Rate("tries at joining", 3000, 5)  # for each address


@joining.app_errorhandler(door.Unproven)
def _unproven(error: door.Unproven) -> tuple[Json, int]:
    return {"error": str(error), "needs": error.needs}, 403


@joining.get("/join")
def doorway() -> Json:
    return door.doorway(site().store, _group(request.args.get("code", "")))


@joining.post("/join")
def join() -> Json:
    body = Body.read()
    group, name = _group(body.need("code", str)), body.need("name", str)
    pin, claim = body.get("pin", str) or None, body.get("claim", bool)
    return _admit(door.join(site().store, group, name, pin, site().clock()), claim)


@joining.post("/join/key")
def join_by_key() -> Json:
    body = Body.read()
    key, claim = body.need("key", str), body.get("claim", bool)
    site().limiter.spend(JOINS, request.remote_addr or "")
    return _admit(door.join_by_key(site().store, key), claim)


@joining.post("/join/ask")
def ask() -> Json:
    body = Body.read()
    group, name = _group(body.need("code", str)), body.need("name", str)
    _, earlier = session.get("asking", ("", ""))
    asking = approvals.ask(site().store, group.id, name, site().clock(), earlier)
    session["asking"] = (group.id, asking.id)
    return {"mark": asking.mark}


@joining.post("/join/answer")
def answer() -> Json:
    claim = optional_body().get("claim", bool)
    if "asking" not in session:
        return {"status": "declined"}
    group_id, asking_id = session["asking"]
    outcome = approvals.answer(site().store, group_id, asking_id, site().clock())
    if isinstance(outcome, approvals.Asking):
        return {"status": "waiting"}
    del session["asking"]
    return {"status": "joined", **_admit(outcome, claim)} if outcome else {"status": "declined"}


@joining.get("/device")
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


@joining.post("/device/switch")
def switch() -> Json:
    body = Body.read()
    player_id, pin = body.get("player", str), body.get("pin", str) or None
    if player_id is None:
        identity.play_as(None)
    else:
        identity.play_as(door.take_turn(site().store, _known(player_id), pin, site().clock()))
    return device()


@joining.delete("/device/players/<player_id>")
def forget(player_id: str) -> Json:
    identity.forget(_known(player_id))
    return device()


@joining.post("/device/claim")
def claim() -> Json:
    return _admit(_member(), claim=True)


@joining.post("/device/pin")
def change_pin() -> Json:
    body = Body.read()
    old, new = body.get("old", str) or None, body.get("pin", str) or None
    door.change_pin(site().store, _member(), old, new, site().clock())
    return device()


@joining.get("/lesson")
def lesson() -> Json:
    return {"lesson": attending.my_lesson(identity.current_seat())}


@joining.post("/lesson/rounds")
def lesson_round() -> Json:
    seat = identity.current_seat()
    site().limiter.spend(PUZZLES, seat.player.id)
    return attending.open_puzzle(seat, optional_body().get("number", int))


@joining.get("/lesson/board")
def lesson_board() -> Json:
    return attending.my_board(identity.current_seat())


def optional_body() -> Body:
    """For a call whose fields are all optional, and so may come with no body at all."""
    sent = request.content_length or "Transfer-Encoding" in request.headers
    return Body.read() if sent else Body({})


def _group(code: str) -> Group:
    site().limiter.spend(JOINS, request.remote_addr or "")
    return group_with_code(site().store, code)


def _admit(member: Member, claim: bool | None) -> Json:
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
