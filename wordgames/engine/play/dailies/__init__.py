"""Each group's calendar of daily puzzles."""
