"""What every request must pass, and the headers that every answer carries."""

import socket
from functools import lru_cache
from ipaddress import ip_address
from wsgiref.types import WSGIEnvironment

from flask import Flask, Response, request
from werkzeug.exceptions import BadRequest, Forbidden

from wordgames.web.http.limits import LARGEST_BODY
from wordgames.web.site import site

# Nobody can register a name under these, so a hostile site can't rebind one to this server.
_LOCAL_ENDINGS = (
    ".local",
    ".localhost",
    ".localdomain",
    ".lan",
    ".home",
    ".home.arpa",
    ".internal",
    ".test",
)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def install(app: Flask) -> None:
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_BODY
    app.before_request(_check)
    app.after_request(_add_headers)


def _check() -> None:
    host = request.host
    if not _is_ours(host, site().names):
        raise BadRequest(
            "This server doesn't answer to that name. Its host can add it with `serve --name`."
        )
    _check_origin(request.environ, host)


@lru_cache(maxsize=64)
def _is_ours(host: str, names: tuple[str, ...]) -> bool:
    name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
    name = name.lower().removesuffix(".")
    try:
        ip_address(name)
    except ValueError:
        local = name.endswith(_LOCAL_ENDINGS) or (bool(name) and "." not in name)
        return local or name in (socket.gethostname().lower(), *map(str.lower, names))
    return True


def _check_origin(environ: WSGIEnvironment, host: str) -> None:
    """A browser names the site behind every write. A script names none, and needs no check."""
    if environ["REQUEST_METHOD"] in ("GET", "HEAD", "OPTIONS"):
        return
    origin = environ.get("HTTP_ORIGIN")
    elsewhere = origin is not None and origin.partition("://")[2].lower() != host.lower()
    if elsewhere or environ.get("HTTP_SEC_FETCH_SITE") in ("cross-site", "same-site"):
        raise Forbidden("That request came from another site.")


def _add_headers(response: Response) -> Response:
    response.headers.extend(_HEADERS.items())
    return response
