"""TrimTram on a terminal."""
