"""Joining a group: by its code, by a personal link, or by asking the host."""

import time
from typing import TypedDict

from flask import Blueprint, request, session
from msgspec import Struct

from wordgames.engine.core.errors import NotFound
from wordgames.engine.hosting.roster import approvals
from wordgames.engine.hosting.roster.groups import group_with_code
from wordgames.engine.hosting.roster.joining import (
    JoinView,
    ProofNeeded,
    join,
    join_by_key,
    join_view,
)
from wordgames.engine.records.device_requests import DeviceRequest
from wordgames.engine.records.groups import Group
from wordgames.web.http.answers import Done, Failure
from wordgames.web.http.bodies import read_body
from wordgames.web.http.limits import JOINS, WRONG_CODES
from wordgames.web.identity import known_device, known_members
from wordgames.web.player.devices import Device, admit, withdraw_request
from wordgames.web.site import site

joining = Blueprint("joining", __name__, url_prefix="/api")

_WATCHED_FOR = 3600  # seconds


class ProofFailure(Failure):
    needs: str


class RequestMark(TypedDict):
    mark: str


class RequestStatus(TypedDict):
    status: str


class Joined(RequestStatus, Device):
    pass


class _NameBody(Struct, frozen=True):
    code: str
    name: str


class _JoinBody(_NameBody, frozen=True):
    pin: str = ""
    claim: bool = False


class _KeyBody(Struct, frozen=True):
    key: str
    claim: bool = False


class _AnswerBody(Struct, frozen=True):
    claim: bool = False


@joining.app_errorhandler(ProofNeeded)
def _proof_needed(error: ProofNeeded) -> tuple[ProofFailure, int]:
    return {"error": str(error), "needs": error.needs}, 403


@joining.get("/join")
def show_names() -> JoinView:
    return join_view(site().store, _group(request.args.get("code", "")))


@joining.post("/join")
def join_by_name() -> Device:
    body = read_body(_JoinBody)
    group, known = _group(body.code), known_device()
    member = join(site().store, group, body.name, body.pin or None, site().clock(), known)
    return admit(member, body.claim)


@joining.post("/join/key")
def join_by_link() -> Device:
    body = read_body(_KeyBody)
    return admit(join_by_key(site().store, body.key), body.claim)


@joining.post("/join/ask")
def ask() -> RequestMark:
    body = read_body(_NameBody)
    group = _group(body.code)
    withdraw_request()
    asked = approvals.ask(site().store, group.id, body.name, site().clock())
    session["asking"] = (group.id, asked.id)
    return {"mark": asked.mark}


@joining.delete("/join/ask")
def stop_asking() -> Done:
    withdraw_request()
    return {"ok": True}


@joining.post("/join/answer")
def answer() -> RequestStatus:
    claim = read_body(_AnswerBody, optional=True).claim
    if "asking" not in session:
        return {"status": "declined"}
    group_id, request_id = session["asking"]
    outcome = approvals.answer(site().store, group_id, request_id, site().clock())
    if isinstance(outcome, DeviceRequest):
        return {"status": "waiting"}
    del session["asking"]
    if outcome is None:
        return {"status": "declined"}
    joined: Joined = {"status": "joined", **admit(outcome, claim)}
    return joined


def _group(code: str) -> Group:
    """Return the group with this code. Raises NotFound, or a 429."""
    limiter, address = site().limiter, request.remote_addr or ""
    try:
        group = group_with_code(site().store, code)
    except NotFound:
        limiter.spend(WRONG_CODES, address)
        raise
    # A guesser's right code must be refused too, or the limit would slow nobody.
    if not _is_expected(group):
        limiter.spend(WRONG_CODES, address, uses=0)
    limiter.spend(JOINS, f"{address} {group.id}")
    return group


def _is_expected(group: Group) -> bool:
    """Return whether this caller is likelier one of the class than a guesser at its address."""
    watched = site().watched.get(group.id)
    return (
        group.live_run is not None
        or (watched is not None and time.monotonic() - watched < _WATCHED_FOR)
        or any(member.group == group.id for member in known_members())
    )
