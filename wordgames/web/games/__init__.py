"""Joins each registered game to the web front: its descriptor, templates and routes.

A game that needs routes of its own has a module here, with a Blueprint called `routes`.
"""

from importlib import import_module
from pathlib import Path

from flask import Flask
from jinja2 import FileSystemLoader
from werkzeug.routing import AnyConverter, Map

from wordgames.engine.core.views import GameInfo
from wordgames.engine.games import REGISTRY, every_game, package_of


class _GameName(AnyConverter):
    """Matches the name of any registered game in an address."""

    def __init__(self, url_map: Map) -> None:
        super().__init__(url_map, *REGISTRY)


def web_folders() -> tuple[Path, ...]:
    """Return the `web` folder of each package that holds a game, with the site's own first."""
    roots = dict.fromkeys(["wordgames", *REGISTRY.values()])
    return tuple(map(_web_folder, roots))


def install(app: Flask) -> None:
    described: dict[str, GameInfo] = {game.name: game.info() for game in every_game()}
    app.url_map.converters["game"] = _GameName
    app.jinja_loader = FileSystemLoader([folder / "templates" for folder in web_folders()])
    app.jinja_env.globals["games"] = described
    app.add_url_rule("/api/games", "games", lambda: {"games": list(described.values())})
    for name, root in REGISTRY.items():
        if (_web_folder(root) / "games" / f"{name}.py").exists():
            app.register_blueprint(import_module(package_of(name, "web")).routes)


def _web_folder(root: str) -> Path:
    return Path(next(iter(import_module(root).__path__))) / "web"
