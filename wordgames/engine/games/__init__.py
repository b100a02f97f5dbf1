"""The games there are. Each is loaded only when it is asked for."""

from functools import cache
from importlib import import_module

from wordgames.engine.core.errors import Mistake
from wordgames.engine.core.game import AnyGame

# Puzzle codes count on this order: add new games at the end.
NAMES = ("trimtram", "polyphonia", "ladder")


@cache
def game_named(name: str) -> AnyGame:
    if name not in NAMES:
        raise Mistake(f"There is no such game. Choose from {', '.join(NAMES)}.")
    game: AnyGame = import_module(f"wordgames.engine.games.{name}.game").GAME
    return game


def every_game() -> list[AnyGame]:
    return [game_named(name) for name in NAMES]


def check_level(game: AnyGame, level: str) -> None:
    """Refuse a difficulty or tier that the game doesn't have. None at all is fine."""
    if level and level not in game.levels:
        choices = f"Choose from {', '.join(game.levels)}." if game.levels else "It has just one."
        raise Mistake(f"{game.title} has no such level. {choices}")
