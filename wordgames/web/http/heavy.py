"""Routes that compute for long. A server runs them in its background process."""

import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import wraps
from io import BytesIO
from tempfile import SpooledTemporaryFile, gettempdir
from typing import NamedTuple, ParamSpec, TypeVar, cast

from flask import Flask, Response, current_app, request, session
from werkzeug.wsgi import wrap_file

from wordgames.web.http.lanes import PLAYERS_HEAVY, in_lane
from wordgames.web.serving.background import background_of

P = ParamSpec("P")
R = TypeVar("R")

_LARGEST_IN_MEMORY = 8 * 2**20
_ROOM_TO_SPOOL = 2**31


class _Call(NamedTuple):
    environ: dict[str, str | bool]
    body: bytes
    session: dict[str, object]


class _Head(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    session: dict[str, object] | None  # None if the route left it alone


def heavy(view: Callable[P, R]) -> Callable[P, R | Response]:
    """Keep a route from holding up moves. Write `@heavy` under the line that gives its address.

    The guards still run in the server. The route itself sees the request, the cookie and the store,
    but nothing that the server keeps in memory. With no server, as in a test, it runs in place.
    """

    @in_lane(PLAYERS_HEAVY)
    @wraps(view)
    def handed_over(*args: P.args, **kwargs: P.kwargs) -> R | Response:
        background = background_of(current_app)
        if background is None:
            return view(*args, **kwargs)
        environ = {k: v for k, v in request.environ.items() if isinstance(v, str | bool)}
        pieces = background.run(_answer, _Call(environ, request.input_stream.read(), dict(session)))
        head = cast(_Head, next(pieces))
        if head.session is not None:
            session.clear()
            session.update(head.session)
        return _response(head, cast(Iterator[bytes], pieces))

    return handed_over


def _answer(app: Flask, call: _Call) -> Iterator[_Head | bytes]:
    """Run the route in the background process, and yield the answer's head and then its body."""
    streams = {"wsgi.input": BytesIO(call.body), "wsgi.errors": sys.stderr}
    with app.request_context(call.environ | streams):
        session.clear()
        session.update(call.session)
        try:
            response = app.make_response(app.dispatch_request())
        except Exception as error:
            response = app.make_response(app.handle_user_exception(error))
        changed = None if dict(session) == call.session else dict(session)
        session.modified = session.accessed = False  # The server sets the cookie.
        response = app.process_response(response)
        with response:
            yield _Head(response.status_code, list(response.headers), changed)
            yield from response.iter_encoded()


def _response(head: _Head, body: Iterable[bytes]) -> Response:
    """Take the whole answer now, so that the background process never waits for a client."""
    file = SpooledTemporaryFile(_spooled_above())  # noqa: SIM115 - the response closes it
    for piece in body:
        file.write(piece)
    size = file.tell()
    file.seek(0)
    response = Response(wrap_file(request.environ, file), head.status, head.headers)
    response.direct_passthrough, response.content_length = True, size
    return response


def _spooled_above() -> int:
    """Return the size at which an answer goes to disk, or 0 for never if the disk is short."""
    with suppress(OSError):
        if shutil.disk_usage(gettempdir()).free > _ROOM_TO_SPOOL:
            return _LARGEST_IN_MEMORY
    return 0
