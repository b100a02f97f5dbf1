"""Answers that several routes give."""

import io
import re
from datetime import date
from typing import TypedDict

from flask import Response, send_file

from wordgames.engine.core.text.words import fold


class Done(TypedDict):
    ok: bool


class Failure(TypedDict):
    error: str


def download(data: bytes, kind: str, name: str) -> Response:
    return send_file(io.BytesIO(data), kind, as_attachment=True, download_name=name)


def csv_download(data: bytes, title: str, day: date) -> Response:
    """Return a CSV with a name like `class-5-results-2026-03-10.csv`."""
    name = "-".join([*re.findall("[a-z0-9]+", fold(title)), f"{day}.csv"])
    return download(data, "text/csv", name)
