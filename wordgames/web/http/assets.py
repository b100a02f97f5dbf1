"""Scripts, styles, icons and fonts. Their address changes when they do, so browsers keep them."""

from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from pathlib import Path

from flask import Flask, Response, abort, request, send_file

from wordgames.engine.games import REGISTRY

_YEAR = 365 * 24 * 3600


class _Assets:
    """The files of several `static` folders, served as if they were in one."""

    def __init__(self, folders: Iterable[Path]) -> None:
        self.files = {
            path.relative_to(folder).as_posix(): path
            for folder in folders
            for path in sorted(folder.rglob("*"))
            if path.is_file()
        }
        self.digest = sha256(_joined(self.files.values())).hexdigest()[:8]

    def file(self, filename: str) -> Response:
        if filename not in self.files:
            abort(404)
        return send_file(self.files[filename], max_age=_YEAR)

    def styles(self) -> Response:
        """Join the stylesheets in `?of=a,b`, which saves their headers and compresses better."""
        paths: list[Path] = []
        for name in dict.fromkeys(request.args.get("of", "").split(",")):
            wanted = dict.fromkeys(f"css/{name.replace('*', game)}.css" for game in REGISTRY)
            found = [self.files[each] for each in wanted if each in self.files]
            if not found:
                abort(404)
            paths += found
        return _lasting(_joined(paths), "text/css")

    def icons(self) -> Response:
        """Join the site's icons and the games' into one picture."""
        symbols = _joined(path for name, path in self.files.items() if name.startswith("icons/"))
        picture = b'<svg xmlns="http://www.w3.org/2000/svg">%b</svg>' % symbols
        return _lasting(picture, "image/svg+xml")


# The digest is taken once, so restart the server to see an edit.
_assets_of = cache(_Assets)


def install(app: Flask, web_folders: Iterable[Path]) -> None:
    assets = _assets_of(tuple(folder / "static" for folder in web_folders))
    address = app.static_url_path = f"/static/{assets.digest}"
    app.add_url_rule(f"{address}/<path:filename>", "static", assets.file)
    app.add_url_rule(f"{address}/css/joined", "styles", assets.styles)
    app.add_url_rule(f"{address}/icons.svg", "icons", assets.icons)


def _joined(paths: Iterable[Path]) -> bytes:
    return b"\n".join(path.read_bytes() for path in paths)


def _lasting(content: bytes, mimetype: str) -> Response:
    response = Response(content, mimetype=mimetype)
    response.cache_control.max_age = _YEAR
    return response
