"""Puzzles as rows of a table, for the commands that list them."""

from wordgames.cli.games import screen_for
from wordgames.engine.core.views import Details
from wordgames.engine.games import game_named


def name_of(puzzle: Details) -> str:
    """Return the title of a listed puzzle's game, and then its level if it has one."""
    game = game_named(str(puzzle["game"]))
    level = puzzle.get("level") or puzzle.get(game.level_name)
    return f"{game.title}, {level}" if level else game.title


def words_of(game: str, puzzle: Details) -> str:
    """Return as much of a puzzle's words as its listing holds."""
    return screen_for(game).words(puzzle) if puzzle else ""
