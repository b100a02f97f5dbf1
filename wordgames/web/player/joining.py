"""Joining a group: by its code, by a personal link, or by asking the host."""

from flask import Blueprint, request, session

from wordgames.engine.core.game import Json
from wordgames.engine.hosting.roster import approvals
from wordgames.engine.hosting.roster import joining as door
from wordgames.engine.hosting.roster.groups import group_with_code
from wordgames.engine.records.groups import Group
from wordgames.web.http.bodies import Body
from wordgames.web.http.limits import JOINS
from wordgames.web.player.devices import admit
from wordgames.web.site import site

joining = Blueprint("joining", __name__, url_prefix="/api")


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
    return admit(door.join(site().store, group, name, pin, site().clock()), claim)


@joining.post("/join/key")
def join_by_key() -> Json:
    body = Body.read()
    key, claim = body.need("key", str), body.get("claim", bool)
    site().limiter.spend(JOINS, request.remote_addr or "")
    return admit(door.join_by_key(site().store, key), claim)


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
    claim = Body.optional().get("claim", bool)
    if "asking" not in session:
        return {"status": "declined"}
    group_id, asking_id = session["asking"]
    outcome = approvals.answer(site().store, group_id, asking_id, site().clock())
    if isinstance(outcome, approvals.Asking):
        return {"status": "waiting"}
    del session["asking"]
    return {"status": "joined", **admit(outcome, claim)} if outcome else {"status": "declined"}


def _group(code: str) -> Group:
    site().limiter.spend(JOINS, request.remote_addr or "")
    return group_with_code(site().store, code)
