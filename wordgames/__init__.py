"""Daily word games for a terminal, a household or a classroom."""

__version__ = "1.1.0"
