"""The Synonym Ladder on a terminal."""
