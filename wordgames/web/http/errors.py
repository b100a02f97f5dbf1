"""Mistakes as answers: `{error}` for the API, and a page for a person."""

from typing import TypeVar, cast

from flask import Flask, Response, current_app, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException
from werkzeug.exceptions import NotFound as NoSuchPage

from wordgames.engine.core.errors import Damaged, Forbidden, Mistake, NotFound, StoreError
from wordgames.engine.core.views import Details, with_details
from wordgames.engine.play.rounds.moving import StaleTurn
from wordgames.web.site import site

# Not 503, which the pages take for a restart and retry without end.
_STORE_FAILED = 507

V = TypeVar("V", bound=Details)


def install(app: Flask) -> None:
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(Mistake, _mistake)
    app.register_error_handler(StaleTurn, _stale_turn)
    app.register_error_handler(StoreError, _store_error)


def _http_error(error: HTTPException) -> Response:
    standard = error.description == NoSuchPage.description
    message = "There is nothing at this address." if standard else error.description
    response = _answer(error.code or 500, message or error.name)
    response.headers.extend(h for h in error.get_headers() if h[0] in ("Allow", "Retry-After"))
    return response


def _mistake(error: Mistake) -> Response:
    status = 404 if isinstance(error, NotFound) else 403 if isinstance(error, Forbidden) else 400
    return _answer(status, str(error))


def _stale_turn(error: StaleTurn) -> Response:
    return make_response({**error.view, "error": str(error)}, 409)


def _store_error(error: StoreError) -> Response:
    current_app.logger.error("%s", error)
    return _answer(409 if isinstance(error, Damaged) else _STORE_FAILED, _without_root(str(error)))


def discreet(answer: V) -> V:
    """Return an answer whose `warnings` don't say where the records are."""
    warnings = cast(list[str], answer["warnings"])
    return with_details(answer, {"warnings": [_without_root(warning) for warning in warnings]})


def _without_root(message: str) -> str:
    """Hide the data folder's path, which only the host's log should show."""
    return message.replace(str(site().store.root), "(data folder)")


def _answer(status: int, message: str) -> Response:
    # A page's links need a trusted host name, which a 400 may mean there isn't.
    if request.path.startswith("/api/") or status == 400 or request.method != "GET":
        return make_response(jsonify(error=message), status)
    return make_response(render_template("error.html", status=status, message=message), status)
