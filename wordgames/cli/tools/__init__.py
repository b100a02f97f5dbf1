"""The commands that look into the judge and the puzzles."""
