"""Puzzles as rows of a table, for the commands that list them."""

from wordgames.engine.core.game import Json
from wordgames.engine.games import game_named


def name_of(puzzle: Json) -> str:
    """`Polyphonia, easy`."""
    level = puzzle.get("difficulty") or puzzle.get("tier") or puzzle.get("level")
    return ", ".join(filter(None, [game_named(puzzle["game"]).title, level]))


def words_of(puzzle: Json) -> str:
    """As much of the puzzle as the row holds: its ends, or its whole solution."""
    if puzzle.get("route"):
        return " → ".join(puzzle["route"])
    if "start" in puzzle:
        return f"{puzzle['start']} → {puzzle['goal']}"
    if "tiles" in puzzle:
        return f"{puzzle['word']}, from {puzzle['tiles']}"
    return str(puzzle.get("word", ""))
