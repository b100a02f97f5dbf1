"""The registry of games. A game's parts are loaded only when they are asked for."""

from importlib import import_module
from typing import TYPE_CHECKING

from wordgames.engine.core.bands import Band
from wordgames.engine.core.errors import Mistake

if TYPE_CHECKING:
    from wordgames.engine.core.game import AnyGame

# Each game's name, and the package that holds its parts: ROOT.engine.games.NAME,
# ROOT.cli.games.NAME and so on. Puzzle codes count on this order, so add new games at the end.
REGISTRY = {
    "trimtram": "wordgames",
    "polyphonia": "wordgames",
    "ladder": "wordgames",
    "practice": "wordgames",
}

_LOADED: dict[str, "AnyGame"] = {}


def package_of(name: str, layer: str) -> str:
    """Return the name of a game's package in a layer. Raises a Mistake if there is no such game."""
    if name not in REGISTRY:
        raise Mistake(f"There is no such game. Choose from {', '.join(REGISTRY)}.")
    return f"{REGISTRY[name]}.{layer}.games.{name}"


def game_named(name: str) -> "AnyGame":
    """Return a game's descriptor. Raises a Mistake if there is no such game."""
    package = package_of(name, "engine")
    if package not in _LOADED:
        _LOADED[package] = import_module(f"{package}.game").GAME
    return _LOADED[package]


def every_game() -> list["AnyGame"]:
    return [game_named(name) for name in REGISTRY]


def daily_games() -> list["AnyGame"]:
    """Return the games that have dailies, and so streaks, boards, an Archive and codes."""
    return [game for game in every_game() if not game.on_lists]


def game_on_lists(name: str = "") -> "AnyGame":
    """Return the named game if it is played on lists, or else the first game that is."""
    games = {game.name: game for game in every_game() if game.on_lists}
    return games.get(name) or next(iter(games.values()))


def check_has_daily(game: "AnyGame") -> None:
    if game.on_lists:
        raise Mistake(
            f"{game.title} is played on a word list. It has no daily, Endless, code or board."
        )


def game_with_level_boards(name: str) -> "AnyGame":
    """Return the named game if it has boards of best rounds, or else the first game that does."""
    games = {game.name: game for game in every_game() if game.has_level_boards}
    return games.get(name) or next(iter(games.values()))


def check_level(game: "AnyGame", level: str) -> None:
    """Raise a Mistake for a level that the game doesn't have. No level at all is fine."""
    if level and level not in game.levels:
        choices = f"Choose from {', '.join(game.levels)}." if game.levels else "It has just one."
        raise Mistake(f"{game.title} has no such level. {choices}")


def check_dealt_level(game: "AnyGame", level: str, band: Band) -> None:
    """Raise a Mistake for a level that the game has no puzzles at in this band."""
    check_level(game, level)
    levels = game.levels_for(band)
    if level and level not in levels:
        raise Mistake(
            f"{game.title} has no {level} puzzles for {band.label.lower()}. "
            f"Choose {' or '.join(levels)}."
        )
