"""The signed cookie that says who a browser is. It is all that ties a guest to their rounds."""

import json
from functools import lru_cache
from hashlib import sha256

from flask import Flask, Request, Response, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import BadData, URLSafeTimedSerializer
from msgspec.json import decode
from werkzeug.http import parse_cookie

_LIFETIME = 400 * 24 * 3600  # the longest that browsers allow
_MOST_OPENED = 2000


class _Unread(SecureCookieSession):
    """Stands in for a cookie that was sent, but can't be read."""


class _Cookies(SecureCookieSessionInterface):
    """No clock is consulted, since a laptop's may be set back, or be years out."""

    def __init__(self, name: str) -> None:
        self._name = name
        # Checking a signature costs a tenth of a move, and a player sends the same one each time.
        self._opened: dict[str, str] = {}

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        # A browser sends two if the server has been at two paths.
        cookies = _values_in(request.environ.get("HTTP_COOKIE", ""), self._name)
        for cookie in cookies[:4]:
            if contents := self._opened.get(cookie) or self._open(app, cookie):
                return self.session_class(decode(contents))
        return _Unread() if any(cookies) else self.session_class()

    def _open(self, app: Flask, cookie: str) -> str | None:
        try:
            contents = json.dumps(self._signer(app).loads(cookie))
        except BadData:
            return None
        if len(self._opened) >= _MOST_OPENED:
            self._opened.clear()
        self._opened[cookie] = contents
        return contents

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        if session.accessed or session.modified:
            response.headers.add("Vary", "Cookie")
        if not (session and session.modified):
            return
        # An unread cookie may be good again later. It gives way only when something is done.
        if isinstance(session, _Unread) and (
            request.method in ("GET", "HEAD") or response.status_code >= 400
        ):
            return
        response.set_cookie(
            self._name,
            self._signer(app).dumps(dict(session)),
            max_age=_LIFETIME,  # which a browser counts by its own clock
            path=request.script_root or "/",
            secure=request.is_secure,  # a browser would drop a Secure cookie on a LAN's plain http
            httponly=True,
            samesite="Lax",
        )

    def _signer(self, app: Flask) -> URLSafeTimedSerializer:
        signer = self.get_signing_serializer(app)
        if signer is None:
            raise RuntimeError("The app has no secret key.")
        return signer


@lru_cache(maxsize=1024)
def _values_in(header: str, name: str) -> list[str]:
    return parse_cookie(header).getlist(name)


def install(app: Flask, key: str) -> None:
    # Cookies ignore ports, so two servers on one machine must not share a name.
    name = f"wordgames-{sha256(key.encode()).hexdigest()[:6]}"
    app.secret_key, app.session_interface = key, _Cookies(name)
    app.config["SESSION_COOKIE_NAME"] = name
