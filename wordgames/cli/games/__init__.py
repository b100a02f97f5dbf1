"""Each game's parts on a terminal: its `screen`, and its `play` and `solve` commands."""

from collections.abc import Callable, Iterable
from importlib import import_module
from typing import Any, Generic, NamedTuple, TypeVar

from wordgames.engine.core.views import Review, RoundView
from wordgames.engine.games import REGISTRY, package_of

V = TypeVar("V", bound=RoundView)
R = TypeVar("R", bound=Review)


class Screen(NamedTuple, Generic[V, R]):
    """How a game looks and reads. Lines fit 80 columns, and colour never says anything alone."""

    board: Callable[[V], list[str]]  # shared code draws the heading and `last`
    review: Callable[[R], list[str]]  # shared code draws the summary
    words: Callable[[Any], str]  # one line of what the game describes, and perhaps reveals
    welcome: str  # a few lines for a first round
    moves: str  # what /help shows, less the moves common to all games
    reminder: str  # the moves in one line, shown above the prompt
    rules: str  # what `wordgames rules` shows
    expand: Callable[[str], str] = str  # writes out a move's short form
    on_enter: Callable[[V], str] = lambda _: ""  # the move that Enter alone makes on a terminal
    time_left: Callable[[V], float | None] = lambda _: None  # until the round ends by itself
    board_columns: tuple[str, ...] = ()  # the facts that a board of players shows


AnyScreen = Screen[Any, Any]


def screen_for(game: str) -> AnyScreen:
    screen: AnyScreen = import_module(f"{package_of(game, 'cli')}.screen").SCREEN
    return screen


def game_commands(verb: str, games: Iterable[str] = REGISTRY) -> dict[str, str]:
    """Return the module of each game's `play` or `solve` command."""
    return {game: f"{package_of(game, 'cli')}.{verb}" for game in games}
