"""Daily word games for a terminal, a household or a classroom."""

__version__ = "1.0.0"
