"""The solver. It sees only the clues that a player would, and never the puzzle."""
