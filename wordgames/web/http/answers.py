"""Answers that several routes give."""

import io
from typing import TypedDict

from flask import Response, send_file


class Done(TypedDict):
    ok: bool


class Failure(TypedDict):
    error: str


def download(data: bytes, kind: str, name: str) -> Response:
    return send_file(io.BytesIO(data), kind, as_attachment=True, download_name=name)
