"""The rules, puzzles and records. Nothing here prints or knows which front is calling."""
