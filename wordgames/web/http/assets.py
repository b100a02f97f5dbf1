"""Scripts, styles and fonts. Their address changes when they do, so browsers can keep them."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from flask import Flask, Response, abort, request

_FOLDER = Path(__file__).parents[1] / "static"
_SHEETS = {path.stem: path for path in _FOLDER.glob("css/*.css")}
_YEAR = 365 * 24 * 3600


@cache
def address() -> str:
    """`/static/` and a digest of every file, taken once: restart the server to see an edit."""
    files = sorted(path for path in _FOLDER.rglob("*") if path.is_file())
    return f"/static/{sha256(b''.join(path.read_bytes() for path in files)).hexdigest()[:8]}"


def install(app: Flask) -> None:
    app.config["SEND_FILE_MAX_AGE_DEFAULT"] = _YEAR
    app.add_url_rule(f"{address()}/css/joined", "styles", _styles)


def _styles() -> Response:
    """The sheets named in `?of=a,b` as one, which saves their headers and compresses better."""
    names = dict.fromkeys(request.args.get("of", "").split(","))
    if not names.keys() <= _SHEETS.keys():
        abort(404)
    joined = Response(b"\n".join(_SHEETS[name].read_bytes() for name in names), mimetype="text/css")
    joined.cache_control.max_age = _YEAR
    return joined
