"""How each game looks and reads on a terminal: one module for each game."""

from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple

from wordgames.engine.core.game import Json


class Screen(NamedTuple):
    """Lines fit 80 columns, and colour never says anything that a symbol doesn't."""

    board: Callable[[Json], list[str]]  # from a view; the heading and `last` are drawn for it
    review: Callable[[Json], list[str]]  # from a review; its summary is drawn for it
    welcome: str  # a few lines for a first round
    moves: str  # what /help shows, less the moves common to all games
    reminder: str  # the moves in one line, shown above the prompt
    rules: str  # what `wordgames rules` shows
    expand: Callable[[str], str] = str  # writes out a move's short form


def screen_for(game: str) -> Screen:
    screen: Screen = import_module(f"{__name__}.{game}.screen").SCREEN
    return screen
