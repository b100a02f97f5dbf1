"""Three daily word games: TrimTram, Polyphonia and the Synonym Ladder."""

__version__ = "1.0.0"
