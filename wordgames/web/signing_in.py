"""The host's signing in and out. Their cookie is apart from the player's, and can be revoked."""

from typing import TypedDict

from flask import Blueprint, Response, current_app, jsonify, request, session
from msgspec import Struct

from wordgames.engine.core.dice import token
from wordgames.engine.hosting.accounts import account
from wordgames.engine.hosting.accounts.attempts import TooSoon
from wordgames.web.http.answers import Failure
from wordgames.web.http.bodies import read_body
from wordgames.web.http.lanes import PASSWORDS, in_lane
from wordgames.web.site import site

signing_in = Blueprint("signing_in", __name__, url_prefix="/api/session")


class SessionView(TypedDict):
    claimed: bool
    host: bool


class _SetupBody(Struct, frozen=True):
    token: str
    password: str


class _SignInBody(Struct, frozen=True):
    password: str


def is_host() -> bool:
    cookie = request.cookies.get(_cookie_name())
    return cookie is not None and account.is_signed_in(site().store, cookie, site().clock())


@signing_in.get("")
def look() -> SessionView:
    return {"claimed": account.is_claimed(site().store), "host": is_host()}


@signing_in.post("/setup")
@in_lane(PASSWORDS)
def set_up() -> Response:
    body = read_body(_SetupBody)
    return _signed_in(account.claim(site().store, body.token, body.password, site().clock()))


@signing_in.post("")
@in_lane(PASSWORDS)
def sign_in() -> Response:
    return try_password(read_body(_SignInBody).password)


@signing_in.delete("")
def sign_out() -> Response:
    if is_host():
        account.sign_out(site().store, request.cookies[_cookie_name()])
    response = jsonify(look())
    response.delete_cookie(_cookie_name(), path=request.script_root or "/")
    return response


@signing_in.app_errorhandler(TooSoon)
def _too_soon(error: TooSoon) -> tuple[Failure, int, dict[str, str]]:
    return {"error": str(error)}, 429, {"Retry-After": str(error.wait)}


def try_password(password: str, new: str | None = None) -> Response:
    # A class may share the teacher's address, and its guesses must not keep the teacher waiting.
    caller = session.get("hosted") or request.remote_addr or ""
    return _signed_in(account.sign_in(site().store, password, caller, site().clock(), new))


def _signed_in(cookie: str) -> Response:
    session.permanent = True
    session.setdefault("hosted", token())
    response = jsonify(claimed=True, host=True)
    response.set_cookie(
        _cookie_name(),
        cookie,
        max_age=account.SESSION_SECONDS,
        path=request.script_root or "/",
        secure=request.is_secure,
        httponly=True,
        samesite="Strict",
    )
    return response


def _cookie_name() -> str:
    return f"{current_app.config['SESSION_COOKIE_NAME']}-host"
