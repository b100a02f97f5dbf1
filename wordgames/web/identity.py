"""Who is calling. A signed cookie names the player, and the first call makes a guest."""

from datetime import timedelta
from hashlib import sha256

from flask import Flask, request, session
from flask.sessions import SecureCookieSessionInterface

from wordgames.engine.dates import zone_named
from wordgames.engine.records.groups import HOME, load_group
from wordgames.engine.records.players import Player, new_guest
from wordgames.engine.service.seat import Seat
from wordgames.web.limits import NEW_PLAYERS
from wordgames.web.site import site


class _Cookies(SecureCookieSessionInterface):
    def get_cookie_secure(self, app: Flask) -> bool:
        # A browser would drop a Secure cookie on a LAN's plain http.
        return request.is_secure

    def get_cookie_path(self, app: Flask) -> str:
        return request.script_root or "/"


def install(app: Flask, key: str) -> None:
    app.secret_key = key
    app.session_interface = _Cookies()
    app.config.update(
        # Cookies ignore ports, so two servers on one machine must not share a name.
        SESSION_COOKIE_NAME=f"wordgames-{sha256(key.encode()).hexdigest()[:6]}",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(days=400),  # the longest that browsers allow
    )


def current_guest() -> Player:
    """This browser's own guest."""
    if "guest" not in session:
        site().limiter.spend(NEW_PLAYERS, request.remote_addr or "")
        session.permanent = True
        session["guest"] = new_guest().id
    return Player(HOME, session["guest"])


def current_seat(zone: str | None = None) -> Seat:
    """The caller's seat. A time zone, given here or as `?tz=`, is remembered for later calls."""
    zone = zone or request.args.get("tz")
    if zone and zone != session.get("tz"):
        zone_named(zone)
        session["tz"] = zone
    store, player = site().store, current_guest()
    group = load_group(store, player.group)
    return Seat(store, group, player, site().clock, session.get("tz"), on_web=True)


def renew_cookie() -> None:
    """Start its 400 days again."""
    session.modified = True
