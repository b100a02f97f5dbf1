"""Compressing answers, and saying how long they keep."""

import gzip
import mimetypes
from functools import lru_cache

from flask import Flask, Response, request
from flask.json.provider import DefaultJSONProvider

from wordgames.engine.core.text.json_bytes import to_json

_TEXT = ("text/", "application/json", "image/svg")
# A view of a round is below this, and costs more to compress than to send.
_SMALL_ANSWER = 8192


class _QuickJson(DefaultJSONProvider):
    def response(self, *args: object, **kwargs: object) -> Response:
        data = to_json(self._prepare_response_obj(args, kwargs), sort_keys=True)
        return Response(data + b"\n", content_type="application/json")


def install(app: Flask) -> None:
    app.json = _QuickJson(app)
    # Windows takes types from a registry that other programs often get wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("image/svg+xml", ".svg")
    mimetypes.add_type("image/png", ".png")
    mimetypes.add_type("font/woff2", ".woff2")
    app.after_request(_deliver)


def _deliver(response: Response) -> Response:
    static = request.endpoint in ("static", "styles", "icons")
    if not static:
        # On a shared device, the back button must not show the last player's page.
        response.headers["Cache-Control"] = "no-store"
    if response.is_json and (response.content_length or 0) < _SMALL_ANSWER:
        return response
    if response.status_code == 200 and (response.mimetype or "").startswith(_TEXT):
        response.vary.add("Accept-Encoding")
        if request.accept_encodings["gzip"]:
            response.direct_passthrough = False
            response.set_data((_gzip_file if static else _gzip)(response.get_data()))
            response.content_encoding = "gzip"
    return response


def _gzip(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=6, mtime=0)


_gzip_file = lru_cache(maxsize=256)(_gzip)
